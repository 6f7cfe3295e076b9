package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// adding returns the commands that register the first so many of twenty players.
func adding(players int) string {
	names := strings.Fields("Ada Bo Cy Di Ed Flo Gil Hal Ivy Jo Kim Lu Mo Ned Oz Pat Quin Roy Sam Tom")
	return "add " + strings.Join(names[:players], "\nadd ") + "\n"
}

// lines turns commands between commas into lines.
func lines(commands string) string { return strings.ReplaceAll(commands, ", ", "\n") + "\n" }

// byTable returns the one-word names at each table.
func (c *club) byTable() (at [4][]string) {
	for line := range strings.Lines(c.do("standings")) {
		if cells := strings.Fields(line); len(cells) == 5 && cells[0][0] == '#' {
			at[cells[3][0]-'0'] = append(at[cells[3][0]-'0'], cells[1])
		}
	}
	return at
}

const fiveHundred = "50/30/20" // of a pool of 1,000

// TestEvenings types each evening, and looks for lines in what it prints.
func TestEvenings(t *testing.T) {
	for name, e := range map[string]struct {
		flags    string
		players  int
		commands string
		want     []string
	}{
		"places paid by people": {"-buy-in 40", 7, "start, bust ada, reenter ada, bust bo, reenter bo, prizes, clock",
			[]string{"1st 234\n2nd 126\n", "Players: 7 of 7. Entries: 9."}},
		"a race on odd chips alone": {"", 4, "start, bust di, level 5, count ada 10075, race 1 anyway draw, next",
			[]string{`type "race TABLE anyway"`, "Ada 10,075 10,100", "There is nothing to do."}},
		"a flight that is played down to one": {"-flight", 2, "start, bust bo, bag, account",
			[]string{`type "bag" to end the flight.`, "The flight is over.", "Carried to the next day 40"}},
		"no place is final while others wait": {"-seats 3 -tables 1 -late 0 -prizes 50/30/20", 4, "start, bust ada, ok, standings",
			[]string{"Ada is 3rd for now: others wait for a seat.", "4th #1 Ada\n"}},
		"time taken off ends the announced hand": {"-house tda2024 -seats 2 -late 0 -prizes 50/30/20", 4,
			"start, bubble on, time -2, bust ada 500; bo 300", []string{"Ada finishes 3rd, and wins 16.", "Bo finishes 4th."}},
		"places paid by entries": {"-buy-in 40 -by-entries", 7, "start, bust ada, reenter ada, bust bo, reenter bo, prizes", []string{"1st 180\n2nd 108\n3rd 72"}},
		"a fee and a guaranteed first prize": {"-buy-in 40 -fee 5 -prizes 50/30/20 -min-prizes 300", 10, "start, prizes, account",
			[]string{"1st 300\n2nd 120\n3rd 80\nThe house adds 100, and takes 50 in fees.", "Paid by the players 450", "Total 550 550"}},
		"a guarantee, and added money": {"-buy-in 60+10 -guarantee 500 -prizes 100", 6, "start, account, change added 25, change guarantee 0",
			[]string{"Overlay, paid by the house 140\nFees 60\nStill to be won 500", "Prize pool: 385."}},
		"fixed prizes":           {"-prizes 70/30 -fixed-prizes 0/0/20", 6, "start, prizes", []string{"1st 70\n2nd 30\n3rd 20"}},
		"a prize for the bubble": {"-prizes 70/30 -bubble-prize 20", 6, "start, prizes", []string{"1st 70\n2nd 30\n3rd 20"}},
		"a chip-count deal is capped": {"-buy-in 200 -stack 20000 -prizes " + fiveHundred, 5,
			"start, count ada 80000; bo 8000; cy 5000; di 4000; ed 3000, agree chips, undo, agree chips uncapped",
			[]string{"Ada 80,000 500\n2nd #2 Bo 8,000 200\n", "nobody gets more than the first prize", "Ada 80,000 800\n2nd #2 Bo 8,000 80\n"}},
		"a small deal is capped too": {"-prizes 50/30/20", 3, "start, count ada 28000; bo 1000; cy 1000, deal, agree chips", []string{"Uncapped", "1st #1 Ada 28,000 30\n"}},
		"an abandoned event": {"", 12, "start, count ada 15000; bo 5000, deal, agree chips",
			[]string{"ICM is sampled: each share is within", "1st #1 Ada 15,000 30\n", "12th #2 Bo 5,000 10\n"}},
		"money left to play for": {"-buy-in 250 -stack 25000 -round 0.01 -late 0 -prizes " + fiveHundred, 4,
			"start, bust di, count ada 50000; bo 30000; cy 20000, deal 100, agree icm 100, bust ada, bust bo",
			[]string{"Ada 50,000 333.93 350 300", "Ada is sure of 333.93.\nBo is sure of 297.50.\nCy is sure of 268.57.", "Ada finishes 3rd, and wins 333.93", "Cy 100,000 368.57"}},
		"typed and even deals": {"-buy-in 250 -late 0 -prizes " + fiveHundred, 4,
			"start, bust di, agree 350/330/320, undo, agree 350 330 320, undo, agree cy 400.50; ada 299.50; bo 300, undo, agree even, undo, agree 300/300/300 keep 100",
			[]string{"Ada 10,000 350\n2nd #2 Bo 10,000 330\n3rd #3 Cy 10,000 320", "1st #3 Cy 10,000 400.50", "Ada 10,000 334\n2nd #2 Bo 10,000 333", "Cy is sure of 300."}},
		"a bounty": {"-bounty 10", 3, "start, bust bo by cy, bust cy by ada, export", []string{"Done: bust Bo by Cy.", "Cy collects 10 in bounties.", "1,Ada,60,30000,0,0,0,,30,20,80,50,1,\n"}},
		"a shared bounty, named late": {"-bounty 10", 5, "start, bust ada, knockout ada by bo and cy and di, bust ed 500 by bo; di 300 by cy",
			[]string{"A bounty is unclaimed", "Bo collects 3.34", "Di collects 3.33", "Done: bust Ed 500 by Bo; Di 300 by Cy."}},
		"progressive bounties": {"-bounty 10 -progressive", 3, "start, bust bo by ada, bust ada by cy",
			[]string{"Ada collects 5, and now has 15 on their head.", "Cy collects 25 in bounties."}},
		"net results": {"-buy-in 20", 3, "start, bust ada, reenter ada, bust ada, export",
			[]string{"Remark,Spent,Bounties,Won,Net,Knockouts,Points\n", "3,Ada,0,0,1,0,0,,40,0,0,-40,0,\n"}},
		"late entries buy a seat": {"-buy-in 35 -seat-prize 100", 10, "start, add Yan, add Zed, prizes", []string{"4th 100\n5th 20\n"}},
		"a satellite stops": {"-buy-in 35 -seat-prize 100 -late 0 -seats 10", 10, "start, bust jo, bust ivy, bust hal, bust gil, bust flo, bust ed, bust di, export",
			[]string{"The tournament is over", "1,Ada,100,", "1,Bo,100,", "1,Cy,100,", "wins a seat", "4,Di,50,"}},
		"Day 2 from typed stacks": {"", 0, "qualify Ada 61000; Bo Li 42 000; Cy 27k; pool 1500, start, standings, rename bo; Bo Lee, history",
			[]string{"Average: 43,333. Prize pool: 1,500.", "Bo Li 42,000", "rename Bo Li to Bo Lee"}},
		"a given stack": {"", 2, "add Cy with 12000, start, chips", []string{"Chips in play: 32,000."}},
		"bonus chips": {"-rebuy 10000/30", 4, "start, bust ada, rebuy ada, bonus bo 2000; cy 2000; di 2000, count bo 22000; cy 12000; di 12000, chips, agree chips",
			[]string{"Chips in play: 56,000. Average: 14,000.\nThe counts come to the chips in play.", "The tournament is over"}},
		"chips are corrected": {"", 3, "start, bonus all 500, bonus ada -1000, count bo 12000, chips 32000, chips -100",
			[]string{"Chips in play: 31,500.", "Chips in play: 30,500.", "32,000. Average: 10,666.\nThe counts come to", "Chips in play: 31,900."}},
		"a player goes home": {"-prizes 50/30/20 -late 0", 6, "start, bust ada, bust bo, bust cy, withdraw flo, chips, export",
			[]string{"Flo finishes 3rd, and wins 24.", "Chips in play: 50,000.", "3,Flo,24,0,0,0,0,went home,"}},
		"a player leaves early":          {"-late 0", 3, "start, leave cy, clock", []string{"Cy finishes 3rd.", "Prize pool: 60."}},
		"a no-show":                      {"", 3, "start, withdraw cy, clock, account", []string{"20 to refund", "Players: 2 of 2. Entries: 2. Average: 10,000. Prize pool: 40.", "Refunds 20"}},
		"the wrong player was busted":    {"-late 0", 3, "start, bust ada, hand 1, reinstate ada, bust bo, history", []string{"Ada is back at table 1", "Bo finishes 3rd.", "count a hand"}},
		"reinstated after a table broke": {"-late 0 -seats 3", 7, "start, bust ada, ok, bust bo, reinstate ada 4000", []string{"Done: break table 3", "Bo finishes 7th."}},
		"names and places are mended": {"-late 0", 5, "start, bust ada, bust bo, swap ada; cy, place cy 4th, history",
			[]string{"Cy finishes 4th.\nBo finishes 5th.", "bust Ada\n", "swap the names Ada and Cy\n", "place Cy 4th"}},
		"the end is taken back": {"", 2, "start, bust bo, reopen reenter bo, clock", []string{"Players: 2 of 2. Entries: 3."}},
		"a waiting list": {"-seats 3 -tables 1", 5, "start, waiting, bust ada, ok, withdraw ed, add Flo, change tables 2, admit flo, clock",
			[]string{"1st #4 Di\n2nd #5 Ed", "Done: admit Di from the waiting list.", "1st on the waiting list", "Players: 4 of 5."}},
		"the levels to come": {"", 3, "start, change minutes 15, change level 2 75/150/25 12, change level 17 30000/60000, change late 1, level 2",
			[]string{"1 25/50 20:00 20:00\n2 75/150 ante 25 12:00 20:20\n3 75/150 15:00 20:32", "17 30,000/60,000", "Entries are closed."}},
	} {
		t.Run(name, func(t *testing.T) {
			registered := ""
			if e.players > 0 {
				registered = adding(e.players)
			}
			out := newClub(t, strings.Fields(e.flags)...).do(registered + lines(e.commands))
			for _, want := range e.want {
				assert.Contains(t, out, want)
			}
		})
	}
}

func TestKnockoutsAreTypedAsTheyAreSaid(t *testing.T) {
	c := newClub(t)
	c.do(sixPlayers + "add Stand By Me\nstart")
	for typed, want := range map[string]string{
		"ada by bo, cy, di 500 by ed": "Ada by Bo, Cy; Di 500 by Ed",
		"ada, bo BY cy & di":          "Ada by Cy, Di; Bo by Cy, Di",
		"ada par bo; cy":              "Ada by Bo; Cy",
		"stand by me":                 "Stand By Me",
		"stand by me by ada":          "Stand By Me by Ada",
	} {
		assert.Contains(t, c.do("bust "+typed+"\nundo"), "Done: bust "+want+".")
	}
}

func TestPointsAreExported(t *testing.T) {
	c := newClub(t, "-rebuy", "10000/20", "-seats", "10")
	commands := adding(18) + "start\nrebuy bo\n"
	for name := range strings.FieldsSeq("Cy Di Ed Flo Gil Hal Ivy Jo Kim Lu Mo Ned Oz Pat Quin Roy Bo") {
		commands += "bust " + name + "\n"
	}
	assert.Regexp(t, `\n2,Bo,.*,4\.47\n`, c.do(commands+"export", "-points", "neau"))
	assert.Regexp(t, `\n2;Bo;.*;69,19\n`, c.do("exporter", "-points", "stars", "-lang", "fr"), "10 × 3 × (1 + log 20.25)")
	assert.Contains(t, c.do("points reverse\npoints 10/6.5"), "2nd Bo 17\n")
}

func TestOnlyTheAnnouncedRoundTies(t *testing.T) {
	c := newClub(t, "-house", "tda2024", "-seats", "4", "-late", "0", "-buy-in", "100", "-prizes", "30/22/16/12/10/5/5")
	c.do(adding(8) + "start\nok")
	at := c.byTable()
	c.now = c.now.Add(25 * time.Minute)
	out := c.do("bust " + at[1][0] + " 3000; " + at[1][1] + " 500")
	assert.Contains(t, out, at[1][0]+" finishes 7th, and wins 40.")
	assert.Contains(t, out, at[1][1]+" finishes 8th.")

	c = newClub(t, "-house", "tda2024", "-seats", "2", "-late", "0", "-prizes", "50/30/20")
	out = c.do(adding(4) + lines("start, bubble on, level, level, bust ada 500; bo 300"))
	assert.Contains(t, out, "Ada finishes 3rd, and wins 16.")
	assert.Contains(t, out, "Bo finishes 4th.")
}

func TestRebuyPricesAndTimesOfDay(t *testing.T) {
	c := newClub(t, "-rebuy", "10000/10")
	levels := c.write("s.csv", "Level,Small blind,Big blind,Minutes,Rebuy price\n1,25,50,20,10\n2,50,100,20,15\n3,500,1000,20,\n")
	assert.Contains(t, c.do(adding(3)+"structure 19h30", "-structure", levels), "1 25/50 20:00 10 19:30\n2 50/100 20:00 15 19:50\n3 500/1,000 20:00 20:10\nLikely end: 20:25")
	out := c.do(lines("start, rebuy ada, level, rebuy bo, clock"))
	assert.Contains(t, out, "Prize pool: 85. Entries are open. A rebuy costs 15.")
}

func TestFlightsGoIntoADayTwo(t *testing.T) {
	a, b, final := newClub(t, "-flight", "-stack", "20000"), newClub(t, "-flight", "-stack", "30000"), newClub(t)
	assert.Contains(t, a.do(adding(3)+lines("start, bust cy, count ada 42000; bo 18000, bag")), "The flight is over")
	b.do(adding(3) + lines("start, bust bo, count ada 61000; cy 29000"))
	assert.Contains(t, final.refuse("qualify "+b.path("journal")), "not been bagged")
	b.do("bag\nexport " + b.path("bags.csv"))

	out := final.do("qualify " + a.path("journal") + "\nqualify " + b.path("journal") + "\nclock")
	assert.Contains(t, out, "Chips in play: 108,000.")
	assert.Regexp(t, `Players: 3 of 3\. .* Prize pool: 120\.`, out)
	assert.Contains(t, final.refuse("qualify "+a.path("journal")), "already been brought in")
	assert.Contains(t, final.refuse("qualify "+a.path("absent")), "no such file")
	assert.NoFileExists(t, a.path("absent"))

	out, _, status := newClub(t).try("qualify " + b.path("bags.csv") + " pool 60")
	assert.Equal(t, succeeded, status)
	assert.Contains(t, out, "bring in 2 qualifiers, and a pool of 60.\nChips in play: 90,000.")
}

func TestWhatCannotBeRightIsRefused(t *testing.T) {
	for _, e := range []struct{ flags, before, command, cause string }{
		{"", adding(2) + "start\nbust bo", "add Cy", `over: to play on`},
		{"", adding(3) + lines("start, count ada 10025; bo 9975; cy 10000, bust cy, level 5"), "ok", "count"},
		{"-rebuy 10000/20", adding(3) + "start\ncount ada 25000", "rebuy ada", "only with 10000 or fewer"},
		{"", adding(3) + "start", "agree 20/20/10", `comes to 50, and the prizes left to 60: to play on for the rest, add "keep 10"`},
		{"-late 0", adding(3) + lines("start, bust ada, hand 1"), "undo 5", `type "reinstate NAME"`},
		{"", adding(3) + "start", "agree 30/30", "2 players"},
		{"-prizes 50/30/20", adding(3) + "start", "agree icm 20", "at most 12 can"},
	} {
		c := newClub(t, strings.Fields(e.flags)...)
		c.do(e.before)
		assert.Contains(t, c.refuse(e.command), e.cause, e.command)
	}

	c := newClub(t, "-bounty", "5")
	c.do(sixPlayers + "start\nbust ada\nlevel")
	before := c.read("journal")
	for command := range strings.SplitSeq("reinstate bo, reinstate, reinstate ada; bo, swap ada, swap ada; ada, place bo 6, place ada 1, place ada x, leave ada, "+
		"bust bo by bo, bust bo by zed, bust bo by, bust by bo, knockout bo by cy, knockout ada, bonus bo, bonus bo 7, bonus bo -99999, bonus ada 100, chips 0, chips x, "+
		"change, change stack 5, change prizes 20/80, change prizes x, change late -1, change level 1 50/100, change level 99 50/100, change level 3 10/20, "+
		"change level 3, change minutes 0, change structure absent, change seat-prize -1, admit bo, qualify Zed 500, qualify Zed Zed, bag, reopen bo, "+
		"deal x, deal 5000, agree even x, agree bo 5; bo 5, points x, league absent, structure 19:30, structure x", ", ") {
		english, french := c.refuse(command), c.refuse(command, "-lang", "fr")
		assert.NotEqual(t, english[len("director: line 1: "):], french[len("director : ligne 1 : "):], command)
		assert.NotRegexp(t, `\b(the|is|of|want|cannot|not)\b`, french, command)
	}
	assert.Equal(t, before, c.read("journal"))
}

func TestTheFirstFlagsCarryOnAfterAChange(t *testing.T) {
	c := newClub(t, "-prizes", "50/30/20", "-late", "2", "-fee", "2", "-structure", "structure.csv")
	c.do(adding(5) + lines("start, change prizes 60/40, change late 3, change minutes 10"))
	assert.Contains(t, c.do("prizes"), "1st 60\n2nd 40\n")
	assert.Contains(t, c.refuse("", "-fee", "3"), "another -fee")
}

func TestASeasonInFrench(t *testing.T) {
	c := newClub(t, "-lang", "fr", "-bounty", "5", "-late", "0")
	out := c.do(adding(6) + lines("départ, retirer flo, sortant ada par bo, réintégrer ada, sortant cy, prime cy par di, partir ed, échanger cy; ed, classer cy 5e, "+
		"bonus tous 100, jetons, changer prix 50/30/20, changer niveau 3 100/200, attente, caisse, compte ada 20100, accord 10, conclure jetons sans plafond, annuler, "+
		"conclure égal garder 10, sortant ada par bo, sortant bo par di, points inverse, championnat"))
	for _, want := range []string{"éliminer Ada par Bo", "Remboursements 25", "Di a 30 d'assurés", "Soirées comptées : 1", "1er Di 5 1 1 2 25"} {
		assert.Contains(t, out, want)
	}
}

// alone runs the program with no journal.
func (c *club) alone(flags ...string) (out, errs string, status int) {
	return c.try("", append(flags, "-journal", "")...)
}

func TestALeagueTable(t *testing.T) {
	c := newClub(t)
	require.NoError(t, os.Mkdir(c.path("season"), 0o700))
	for name, commands := range map[string]string{
		"1": "add Zoé, add Robert, add Kate, start, bust kate by zoe, bust robert by zoe",
		"2": "add ZOE, add Bob, add Cate, start, bust zoe, bust cate",
		"3": "add Zoé, add Bob, start",
	} {
		c.now = time.Date(2026, time.March, int(name[0]-'0'), 20, 0, 0, 0, time.UTC)
		c.do(lines(commands), "-journal", c.path("season/"+name))
	}
	c.write("season/notes.txt", "bring cards")
	for _, members := range []string{"Name,Alias\nRobert,Bob\n", "Membres\r\n\r\nNom;Alias 1;Alias 2\r\nRobert;Rob;BOB\r\n", "member\taliases\nRobert\tRob / Bob\n", "Name,Alias\nRobert,Rob\nRobert,Bob"} {
		out, errs, status := c.alone("-league", c.path("season"), "-members", c.write("members.csv", members), "-knockout-points", "0.25", "-out", c.path("table.csv"))
		require.Equal(t, succeeded, status, errs)
		assert.Contains(t, out, "1st Robert 5 2 1 40 60 20\n2nd Zoé 4.50 2 1 2 40 60 20\n")
		assert.Contains(t, c.read("table.csv"), "Net,Night 1,Night 2\r\n1,Robert,5,2,1,0,40,60,20,2,3\r\n")
		for _, note := range []string{"3 is not counted: that night is not finished", "notes.txt is not counted: it is not a journal", `"Zoé" and "ZOE" count as one`, `"Kate" and "Cate" count as two`} {
			assert.Contains(t, errs, note)
		}
		assert.NotContains(t, errs, "not read")
	}
	out, _, _ := c.try("bust bob\nleague", "-journal", c.path("season/3"), "-best", "2")
	assert.Contains(t, out, "1st Zoé 5 3 2", "tonight counts as soon as it is over")
	_, errs, _ := c.alone("-league", c.path("season"), "-out", c.path("season/1"))
	assert.Contains(t, errs, "something other than results")
}

func TestAProposedStructureCanBePlayed(t *testing.T) {
	for _, flags := range [][]string{{"-lang", "en"}, {"-lang", "fr", "-bb-ante"}, {"-game", "razz"}} {
		c := newClub(t, flags[:2]...)
		wish := append([]string{"-hours", "4", "-field", "18", "-chip-set", "25:150,100:150,500:100,1000:150"}, flags...)
		out, errs, status := c.alone(append(wish, "-start", "19:30", "-out", c.path("levels.csv"))...)
		require.Equal(t, succeeded, status, errs)
		assert.Regexp(t, `8 × 25 \+ 8 × 100 \+ 4 × 500 \+ 7 × 1.000`, out)
		assert.Regexp(t, `(Likely end|Fin probable ): 23:[123]`, out)

		evening := newClub(t, wish...)
		direct := evening.do("structure")
		evening.do("")
		assert.Contains(t, evening.refuse("", "-hours", "6", "-lang", "en"), "another -hours")
		saved := c.do("structure", "-structure", c.path("levels.csv"))
		assert.Equal(t, strings.Split(direct, "→")[1], strings.Split(saved, "→")[1])
		_, _, status = c.alone(append(wish, "-out", c.path("levels.csv"))...)
		assert.Equal(t, failed, status, "it replaces no file")
	}
	_, errs, _ := newClub(t).alone("-hours", "4", "-field", "40", "-chip-set", "25:100,100:100")
	assert.Contains(t, errs, "worth 12500, and 40 stacks of 10000 need 400000")
}

func TestLiveBubblesTieAcrossTables(t *testing.T) {
	for want, flags := range map[string][]string{"finishes 7th, and wins 20.": {"-live-ties"}, "finishes 8th.": nil} {
		c := newClub(t, "-house", "tda2024", "-seats", "4", "-late", "0", "-buy-in", "100", "-prizes", "30/22/16/12/10/5/5")
		c.do(adding(8)+lines("start, ok, hand 1, hand 2"), flags...)
		at := c.byTable()
		assert.Contains(t, c.do("bust "+at[1][0]+" 3000; "+at[2][0]+" 500", flags...), at[2][0]+" "+want)
	}
}

func TestARaceShowsRoundingAndExtraChips(t *testing.T) {
	race := func(rule, counts, cards string) string {
		c := newClub(t)
		house := c.write("club.toml", "name = 'club'\nbase = 'partouche'\nrules = ['"+rule+"']")
		return c.do(adding(4)+"start\ncount "+counts+"\nrace 1 to 100\nrace 1 to 100 "+cards, "-house", house)
	}
	out := race("colour-up", "ada 10025; bo 9975", "draw")
	assert.Contains(t, out, "Ada 10,025 1 a chip, rounded up")
	assert.Contains(t, out, "Ada 10,025 10,100 is rounded up")
	assert.Contains(t, race("no-race-limit", "ada 10075; bo 9975; cy 9975; di 9975", "As Ks Qs 2c 3c 4c 5c 6c 7c 8c 9c Tc"), "wins 3 chips")
}
