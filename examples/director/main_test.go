package main

import (
	"bytes"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/tournament/journal"
)

// club is a folder with a journal, and a clock that the test moves.
type club struct {
	*testing.T
	dir   string
	now   time.Time
	flags []string
}

func newClub(t *testing.T, flags ...string) *club {
	t.Helper()
	return &club{t, t.TempDir(), time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC), append(flags, "-seed", "1")}
}

func (c *club) path(name string) string { return filepath.Join(c.dir, name) }

func (c *club) write(name, content string) string {
	require.NoError(c, os.WriteFile(c.path(name), []byte(content), 0o600))
	return c.path(name)
}

func (c *club) read(name string) string {
	content, err := os.ReadFile(c.path(name))
	require.NoError(c, err)
	return string(content)
}

// try runs the program once, with commands piped in.
func (c *club) try(commands string, flags ...string) (out, errs string, status int) {
	var stdout, stderr bytes.Buffer
	args := slices.Concat([]string{"-journal", c.path("journal")}, c.flags, flags)
	status = run(args, strings.NewReader(commands), &stdout, &stderr, func() time.Time { return c.now })
	require.NotContains(c, stdout.String()+stderr.String(), "%!")
	return squeeze(stdout.String()), stderr.String(), status
}

func (c *club) do(commands string, flags ...string) string {
	c.Helper()
	out, errs, status := c.try(commands, flags...)
	require.Empty(c, errs)
	require.Equal(c, succeeded, status)
	return out
}

func (c *club) refuse(commands string, flags ...string) string {
	c.Helper()
	_, errs, status := c.try(commands, flags...)
	require.Equal(c, failed, status, commands)
	return errs
}

// squeeze takes out the padding of columns.
func squeeze(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(lines, "\n")
}

const sixPlayers = "add Ada\nadd Bo\nadd Cy\nadd Di\nadd Ed\nadd Flo\n"

// Each line is a run of its own, so the journal carries the whole evening.
func TestAnEvening(t *testing.T) {
	c := newClub(t, "-seats", "3", "-buy-in", "10", "-prizes", "50/30/20", "-late", "1")
	assert.Contains(t, c.do(sixPlayers+"draw\nstart"), "Table 2: 3 of 3 seats")

	c.now = c.now.Add(5 * time.Minute)
	assert.Contains(t, c.do("pause"), "Level 1, 25/50, 15:00 (clock stopped)")
	c.now = c.now.Add(time.Hour)
	assert.Contains(t, c.do("resume\ntime -4"), "Level 1, 25/50, 11:00.")
	assert.Contains(t, c.do("bust ada\nreenter ada\nprizes"), "Prize pool: 70. Places paid: 3.\nPlace Prize\n1st 35\n2nd 21\n3rd 14")

	c.now = c.now.Add((11 + 60) * time.Minute)
	assert.Contains(t, c.do("count Ada 10 025; Bo 19,975"), "Proposal: race table 1 up to chips of 100")
	assert.Contains(t, c.refuse("add Late"), "have closed")
	assert.Contains(t, c.do("ok\nok"), "wins a chip")

	assert.Contains(t, c.do("bust Cy\nundo\nbust Di"), "Di finishes 6th.")
	out := c.do("bust Ed 300, Flo 400")
	assert.Contains(t, out, "Ed finishes 5th.\nFlo finishes 4th.")
	assert.Contains(t, out, "Proposal: draw the final table")
	c.do("ok")
	assert.Contains(t, c.do("deal"), `"count" every stack`)
	assert.Contains(t, c.refuse("agree icm"), `"count" every stack`)
	assert.Contains(t, c.do("count Ada 35000; Bo 21000; Cy 13900\nagree icm\nundo"), "The tournament is over", "a slip in the count is no bar")

	// By ICM, Ada has 35/2 + 21*0.339 + 14*0.161. By chips, 14 and half of the other 28.
	assert.Contains(t, c.do("count Ada 35000; Bo 21000; Cy 14000\ndeal"), "Ada 35,000 27 28")
	assert.Contains(t, c.do("bust Cy\nbust Bo"), "The tournament is over")
	c.do("export " + c.path("results.csv"))
	assert.Regexp(t, "^\uFEFFPlace,Name,Prize,.*\r\n1,Ada,35,\\d+,1,0,0,,20,0,35,15,0,\r\n2,Bo,21,0,.*\r\n3,Cy,14,0,.*\r\n4,Flo,0,", c.read("results.csv"))
}

func TestAnEveningInFrench(t *testing.T) {
	c := newClub(t, "-lang", "fr", "-seats", "3", "-buy-in", "7,50", "-round", "0,5", "-rebuy", "5000/5", "-add-on", "2000/2", "-house", "tda2024")
	out := c.do(strings.ReplaceAll(sixPlayers, "add", "inscrire") + `inscrire Gil
		retirer gil
		aide
		tirage
		DEPART
		pause
		reprendre
		temps +2
		temps -1
		niveau 2
		bouton 1 2
		main 1
		recave Ada
		add-on Ada
		sortant Bo
		réentrée Bo
		bulle oui
		bulle non
		disqualifier Cy; triche
		sortant Di; Ed
		suite
		finale
		compte Ada 40 000; Bo 20 000; Flo 7 000
		accord
		conclure jetons
		annuler
		historique tout
		structure
		tables
		horloge
		conclure icm
		prix
		exporter`)
	for _, want := range []string{
		"Niveau 1, 25/50, 21:00", "Cagnotte : 59,50", "Les comptes font bien les jetons en jeu", "] conclure un accord",
		"6e #3 Cy disqualifié", "4e #4 Di\n4e #5 Ed", "Place;Nom;Gain;", "1;Ada;",
	} {
		assert.Contains(t, out, want)
	}
}

func TestBalancingAndBreakingAreProposed(t *testing.T) {
	c := newClub(t, "-players", "players.csv", "-seats", "7")
	c.do("start")
	at := c.seating()
	require.Len(t, at[1], 6)
	assert.Regexp(t, "Proposal: move .* to table 1", c.do("bust "+at[1][0]))
	assert.Contains(t, c.do("ok"), "goes to table 1")

	at = c.seating()
	assert.Contains(t, c.do("bust "+strings.Join(at[1][:2], ";")+";"+strings.Join(at[2][:3], ";")), "Proposal: break table 3")
	c.do("ok")
	at = c.seating()
	assert.Equal(t, []int{7, 7, 0}, []int{len(at[1]), len(at[2]), len(at[3])})
	assert.Contains(t, c.refuse("ok"), "nothing is proposed")
}

// seating returns the names at each table.
func (c *club) seating() (at [4][]string) {
	for line := range strings.Lines(c.do("standings")) {
		if cells := strings.Fields(line); len(cells) == 6 && cells[0][0] == '#' {
			n := cells[4][0] - '0'
			at[n] = append(at[n], cells[1]+" "+cells[2])
		}
	}
	return at
}

func TestARaceWithRealCards(t *testing.T) {
	c := newClub(t)
	assert.NotContains(t, c.do("add Ada\nadd Bo\nstart\nrace 1 to 100"), "Done: race")
	c.do("count Ada 10025; Bo 9975")
	assert.Contains(t, c.refuse("race 1"), "race TABLE to CHIP")
	assert.Contains(t, c.do("race 1 to 100"), "Cards: 4.")
	assert.Contains(t, c.refuse("race 1 to 100 As Ks"), "needs 4 cards, not 2")
	out := c.do("race 1 to 100 2c 3c As 4c")
	assert.Contains(t, out, "wins a chip")
	assert.Contains(t, out, "Level 1, 100/100, 20:00. Next: 100/100.")
}

func TestARaceByLot(t *testing.T) {
	c := newClub(t)
	assert.Contains(t, c.do("add Ada\nadd Bo\nstart\ncount Ada 12500; Bo 7500\nrace 1 to 5000"), "lots 101 to 200")
	assert.Contains(t, c.refuse("race 1 to 5000 201"), "no lot 201")
	assert.Contains(t, c.do("race 1 to 5000 150"), "wins a chip 150")
}

func TestUndoNamesWhatDependsOnACommand(t *testing.T) {
	c := newClub(t)
	c.do(sixPlayers + "start\nbust Ada\nreenter Ada\nbust Bo")
	assert.Contains(t, c.refuse("undo 8"), "command 9 (re-entry for Ada) came later, and it concerns the same player")
	assert.Contains(t, c.do("undo\nundo\nundo 8\nclock"), "Players: 6 of 6")
	assert.Contains(t, c.refuse("undo 8"), "no such command")
}

func TestUndoSaysWhatItChanges(t *testing.T) {
	c := newClub(t, "-late", "0")
	seat := regexp.MustCompile(`(\d) Ada`).FindStringSubmatch(c.do(sixPlayers + "start"))[1]
	out := c.do("bust Ada\nbust Bo\nundo [8]")
	assert.Contains(t, out, "Undone: [8] bust Ada.\nAda is back at table 1, seat "+seat+".\nBo finishes 6th.")
	assert.Contains(t, newClub(t).do(sixPlayers+"start\nbust Cy\nreenter Cy\nundo"), "re-entry for Cy.\nCy is 6th for now")
	assert.Contains(t, c.do("pause\nundo"), "stop the clock.\nLevel 1, 25/50, 20:00. Next")
}

func TestTheHistoryNamesThePlayerWhoWasMeant(t *testing.T) {
	out := newClub(t).do("add Ada\nwithdraw Ada\nadd Bo\nwithdraw Bo\nundo\nundo\nadd Cy\nhistory")
	assert.Contains(t, out, "2 20:00:00 withdraw Ada")
	assert.Contains(t, out, "(undone: withdraw #2)", "Cy has that number now")
}

func TestTimeIsTypedAsTheClockShowsIt(t *testing.T) {
	c := newClub(t)
	assert.Contains(t, c.do(sixPlayers+"start\ntime +1:30"), "25/50, 21:30")
	assert.Contains(t, c.do("time -0:45"), "25/50, 20:45")
	assert.Contains(t, c.do("time - 15 s"), "25/50, 20:30")
}

func TestPlayersAreFoundByAnyClearName(t *testing.T) {
	c := newClub(t)
	c.do("add Éloïse Martin\nadd Marie Martin\nadd Player 1\nadd Player 12\nadd Dupont, Jo\nadd Jean-Luc\nstart")
	for typed, want := range map[string]string{
		"eloise 500": "Éloïse Martin 500", "mart mari 1 500": "Marie Martin 1,500", "#2 1,500": "Marie Martin 1,500",
		"player 1 500": "Player 1 500", "player 12 2k": "Player 12 2,000", "Dupont, Jo 25": "Dupont, Jo 25",
		"luc 25,jo 1,500": "Jean-Luc 25; Dupont, Jo 1,500", "luc 25 et elo 50": "Jean-Luc 25; Éloïse Martin 50", "ma marie 75": "Marie Martin 75",
		"luc 25, jo 50": "Jean-Luc 25; Dupont, Jo 50",
	} {
		assert.Contains(t, c.do("count "+typed), "Done: count "+want+".")
	}
	c.do("bust eloise")
	assert.Contains(t, c.refuse("bust martin"), "could be 2 players")
	assert.Contains(t, c.refuse("bust mraie"), "did you mean #2 Marie Martin?")
	assert.Contains(t, c.refuse("bsut marie"), `did you mean "bust"?`)
	assert.Contains(t, c.do("add eloise"), "There was already #1 Éloïse Martin.")
	assert.Contains(t, c.refuse("bust zed"), `nobody is called "zed"`)
	assert.Contains(t, c.refuse("bust #9"), "nobody has the number #9")
}

func TestARefusalChangesNothingAndIsTranslated(t *testing.T) {
	c := newClub(t, "-seats", "3")
	c.do(sixPlayers + "start\nbust Ada")
	before := c.read("journal")
	for _, command := range []string{
		"shuffle", "add", "add BO", "add " + strings.Repeat("x", 201), "withdraw Ada", "draw", "start", "start now", "resume", "time 5",
		"level 99", "bust", "bust Ada", "bust Bo; Bo", "count Bo", "count Bo 0", "count Bo 10", "count Bo 1000000", "reenter Bo",
		"rebuy Bo", "add-on Bo", "disqualify Bo", "disqualify Ada; late", "move Bo 9", "move Bo 1 99", "move Bo", "break 1", "break",
		"final", "button 1 9", "button 1", "hand 7", "race 1", "race 1 to 60", "race", "bubble", "agree icm", "agree", "undo x", "history x",
	} {
		english, french := c.refuse(command), c.refuse(command, "-lang", "fr")
		_, cause, found := strings.Cut(english, "line 1: ")
		require.True(t, found, english)
		assert.NotContains(t, french, cause[:12], command)
	}
	assert.Equal(t, before, c.read("journal"))
}

func TestNamesStayTextInEveryOutput(t *testing.T) {
	c := newClub(t)
	players := c.write("players.csv", "Name,Club\n=SUM(A1)\n\"Jo \"\"Ace\"\", Jr\"\n\x1b[2JEve\u009b\n%s %d\n")
	out, errs, _ := c.try("start\nbust #3\nbust #3\nbust \x1b[1m\ntables\nstandings\nhistory\nundo\ndeal\nexport\nexport "+c.path("out.csv"), "-players", players)
	for _, output := range []string{out, errs, c.read("out.csv"), c.read("journal")} {
		assert.NotContains(t, output, "\x1b")
		assert.NotContains(t, output, "\u009b")
	}
	rows, err := csv.NewReader(strings.NewReader(c.read("out.csv"))).ReadAll()
	require.NoError(t, err)
	var names []string
	for _, row := range rows[1:] {
		names = append(names, row[1])
	}
	assert.Equal(t, []string{"'=SUM(A1)", `Jo "Ace", Jr`, `\x1b[2JEve\u009b`, "%s %d"}, names)
}

func TestExportReplacesOnlyResults(t *testing.T) {
	c := newClub(t)
	c.do("add Ada\nexport " + c.path("out.csv"))
	c.do("export "+c.path("out.csv"), "-lang", "fr")
	before := c.read("journal")
	assert.Contains(t, c.refuse("export "+c.path("journal")), "something other than results")
	assert.Equal(t, before, c.read("journal"))
}

func TestTheSameFlagsCarryOn(t *testing.T) {
	c := newClub(t, "-structure", "structure.csv", "-stack", "5000")
	players := c.write("players.csv", "Name\nAda\nBo\nCy\n")
	c.do("withdraw Bo\nstart", "-players", players)
	c.write("players.csv", "Name\nAda\nBo\nCy\nDi\n")
	out := c.do("", "-players", players)
	assert.Contains(t, out, "Done: register Di.\nDi goes to table 1")
	assert.Contains(t, out, "Players: 3 of 3")

	for _, flags := range [][]string{{"-stack", "6000"}, {"-house", "tda2024"}, {"-structure", c.write("s.csv", "sb,bb,min\n25,50,5\n")}} {
		assert.Contains(t, c.refuse("", flags...), "begun with another "+flags[0])
	}
}

func TestEveryGameAndHouseStarts(t *testing.T) {
	assert.Contains(t, newClub(t, "-game", "razz").do(sixPlayers+"start\nstructure"), "Level 1, bets 150/300 ante 25 bring-in 50")
	assert.Contains(t, newClub(t, "-house", "aemb").do(sixPlayers+"start\nbust Ada\nstructure"), "Level 1, 20/40")
	assert.Contains(t, newClub(t, "-house", "aemb", "-game", "razz").do(sixPlayers+"start\nclock"), "Level 1, bets 20/40 bring-in 10")
}

func TestTermsThatAreSeldomMeantAreRemarkedOn(t *testing.T) {
	c := newClub(t, "-house", "aemb", "-structure", "structure.csv", "-prizes", "50/30")
	out, errs, _ := c.try("structure")
	assert.Contains(t, errs, "sets the blinds itself")
	assert.Contains(t, errs, "do not come to 100")
	assert.Contains(t, out, "2 set by the house 20:00")
	c.do("")
	assert.Contains(t, newClub(t).refuse("", "-structure", "structure-razz.csv"), "line 2: there is no big blind; for Razz, add -game razz")
}

// Whatever is typed, the console speaks plain text, and leaves a journal that opens.
func FuzzCommands(f *testing.F) {
	for _, v := range slices.Concat(verbs()...) {
		f.Add(v.usage.String() + "\nundo")
	}
	f.Add("count ada 10025, bo 9 975\nrace 1 to 100 draw\nok\nbust cy and #4 50\nmove ed 1\nundo 8\nhistory\ntime -1:30")
	f.Fuzz(func(t *testing.T, commands string) {
		if leavesFolder.MatchString(commands) {
			t.Skip("several commands read or write the file that they name")
		}
		t.Chdir(t.TempDir())
		var storage journal.Memory
		opts, err := parseOptions([]string{"-journal", "unused", "-seed", "1", "-seats", "3", "-rebuy", "500/5"}, io.Discard)
		require.NoError(t, err)
		config, _, err := opts.config()
		require.NoError(t, err)
		event, err := journal.Open(&storage, config)
		require.NoError(t, err)

		var out strings.Builder
		d := &director{opts: opts, event: event, console: console.Open(nil, &out), errs: &out, now: func() time.Time { return time.Time{} }}
		for line := range strings.Lines(sixPlayers + "start\n" + commands) {
			if err := d.do(line); err != nil {
				d.fail(err)
			}
			d.advise()
		}
		require.NotContains(t, out.String(), "\x1b")
		reopened, err := journal.Reopen(&storage)
		require.NoError(t, err)
		require.Equal(t, event.Standings(), reopened.Standings())
	})
}

func TestATornJournalGivesANoticeAndADamagedOneItsLine(t *testing.T) {
	c := newClub(t)
	c.do("add Ada\nadd Bo")
	sound := c.read("journal")
	c.write("journal", sound[:len(sound)-20])
	out, errs, status := c.try("standings")
	assert.Equal(t, succeeded, status)
	assert.Contains(t, errs, "Line 3 of the journal was torn")
	assert.NotContains(t, out, "Bo")

	c.write("journal", sound[:len(sound)-20])
	assert.Contains(t, c.refuse("", "-stack", "500"), "was torn", "even if the evening does not go on")

	damaged := strings.Replace(sound, "Ada", "Ida", 1)
	c.write("journal", damaged)
	assert.Contains(t, c.refuse(""), "line 2 is damaged")
	assert.Contains(t, c.refuse("", "-lang", "fr"), "la ligne 2 est abîmée")
	assert.Equal(t, damaged, c.read("journal"))
}

func TestASecondConsoleIsRefused(t *testing.T) {
	c := newClub(t)
	file, err := journal.OpenFile(c.path("journal"))
	require.NoError(t, err)
	assert.Contains(t, c.refuse(""), "in use by another program")
	assert.Contains(t, c.refuse("", "-lang", "fr"), "déjà ouvert")
	require.NoError(t, file.Close())
}

func TestBadInputLeavesNoJournal(t *testing.T) {
	c := newClub(t)
	assert.Contains(t, c.refuse("", "-players", c.write("p.csv", "Name\nAda\nADA\n")), `p.csv, line 3: "ADA" is already on line 2`)
	assert.Contains(t, c.refuse("", "-structure", c.path("absent.csv")), "no such file")
	assert.Contains(t, c.refuse("", "-seats", "11"), "seats")
	for _, flags := range [][]string{{"-journal", ""}, {"-buy-in", "x"}, {"-prizes", "50/"}, {"-rebuy", "5000"}, {"extra"}} {
		_, _, status := c.try("", flags...)
		assert.Equal(t, misused, status, flags)
	}
	assert.NoFileExists(t, c.path("journal"))
}

func TestADisqualificationNamesThePlayer(t *testing.T) {
	c := newClub(t)
	assert.Contains(t, c.do(sixPlayers+"start\ndisqualify Ada; cheating"), "Done: disqualify Ada (cheating).")
	assert.Contains(t, c.do("add Gil\nhistory\nundo\nundo"), "8 20:00:00 disqualify Ada (cheating)")
	assert.Contains(t, c.do("disqualify Bo; late\nundo"), "] disqualify Bo (late).\nBo is back")
	assert.Contains(t, c.do("historique\nadd Hal", "-lang", "fr"), "(annulé : disqualifier Ada (cheating))")
}

func TestEveryCommandIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/director.md")
	require.NoError(t, err)
	for _, v := range slices.Concat(verbs()...) {
		assert.Contains(t, string(manual), "`"+strings.ReplaceAll(v.usage.String(), "|", `\|`)+"`")
	}
}

func TestAMisspeltNameIsMendedInMidEvening(t *testing.T) {
	c := newClub(t)
	list := c.write("players.csv", "name\nAda\nZeo\nCy\n")
	assert.Contains(t, c.do("start\ncount zeo 500\nrename zeo; Zoé Zéro", "-players", list), "[6] Done: rename Zeo to Zoé Zéro.")
	assert.Equal(t, "director: line 1: \"Ada\" is already registered\n", c.refuse("rename cy; ada"))
	assert.Contains(t, c.refuse("renommer cy", "-lang", "fr"), "écrivez : renommer NOM; NOUVEAU NOM")

	assert.Contains(t, c.do("", "-players", list), "Players: 3 of 3.")
	c.write("players.csv", "name\nAda\nZoé Zéro\nCy\n")
	out := c.do("bust zoe\nhistory\nexport", "-players", list)
	for _, want := range []string{"Players: 3 of 3.", "count Zeo 500\n6 20:00:00 rename Zeo to Zoé Zéro\n7 20:00:00 bust Zoé Zéro", "3,Zoé Zéro,"} {
		assert.Contains(t, out, want)
	}
}

func TestADisqualifiedWinnerGivesWay(t *testing.T) {
	c := newClub(t, "-prizes", "70/30")
	c.do("add Ada\nadd Bo\nadd Cy\nstart\nbust cy\nbust bo")
	assert.Contains(t, c.refuse("disqualify bo; cheating"), "Bo has no seat")
	out := c.do("disqualify ada; cheating")
	assert.Contains(t, out, "1st #2 Bo 42")
	assert.Contains(t, out, "2nd #1 Ada 18 disqualified")
}
