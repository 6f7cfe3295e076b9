package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/ultimate"
)

func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, (&app{in: strings.NewReader(input), out: &out}).run(t.Context(), args))
	return out.String()
}

func TestAdvise(t *testing.T) {
	const want = "bet1x   -2.100000000 antes  (-21/10)\nfold    -2.000000000 antes  (-2)\nbest: fold\n"
	assert.Equal(t, want, output(t, "", "advise", "Th 3c", "As Kd 8c 6h 2s"))
	assert.Equal(t, want, output(t, "", strings.Fields("advise 10H 3C as rd 8c 6h 2s -blind 1,1,1,1,1,1")...))
	assert.Equal(t, want, output(t, "", "advise", "-blind", "1 1 1 1 1 1", "Th 3c As Kd 8c 6h 2s"))
	assert.Contains(t, output(t, "", "advise", "7h2c", "KsKdKc9h4s", "-progressive", "-ante", "500"), "(-95/66)\nfold")
}

func TestDeadCardsTurnAFoldIntoABet(t *testing.T) {
	assert.Contains(t, output(t, "", "advise", "Th 3c", "As Kd 8c 6h 2s", "-dead", "Ah Ad", "-dead", "Kc Kh 8d 8h"), "best: bet1x")
	assertInOrder(t, output(t, "\nTh 3c\nc\nAs Kd 8c\nc\n6h 2s\nhint\nhint Ah Ad Kc Kh 8d 8h", "play", "-typed"), "best: fold", "best: bet1x")
}

func TestStartingHandsAreSpeltOut(t *testing.T) {
	for name, want := range map[string]string{"AKs": "Ac Kc", "t9o": "Tc 9d", "77": "7d 7c", "A10s": "Ac Tc", "AsKd": "As Kd"} {
		spot, err := readSpot([]string{name})
		require.NoError(t, err)
		assert.Equal(t, want, spot.Hole.String())
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for want, args := range map[string][]string{
		"a command is needed":         {},
		`no command "deal"`:           {"deal"},
		"needs a hole":                {"advise"},
		"a hole is 2 cards, not 3":    {"advise", "As Kd 2c", "7h 8h"},
		"a hole is 2 cards, not 1":    {"advise", "As"},
		"write AKs or AKo":            {"advise", "AK"},
		"AKs needs its suits":         {"advise", "AKs", "2c 3c 4c"},
		"0, 3 or 5 cards, not 4":      {"advise", "As Kd", "2c 3c 4c 5c"},
		"As":                          {"advise", "As Kd", "As 3c 4c"},
		"only with -progressive":      {"advise", "As Kd", "-meter", "5"},
		"with dead cards, AKs":        {"advise", "AKs", "-dead", "2c"},
		"within quotes":               {"advise", "Th", "3c", "-dead", "7c", "7d", "8c", "9c"},
		"put the dead cards":          {"advise", "--dead=7c", "7d", "Th"},
		"is needed":                   {"-seats", "2"},
		"needs 6 odds":                {"edge", "-blind", "500,50"},
		"needs 7 odds":                {"edge", "-trips", "50"},
		"the meter must be":           {"edge", "-meter", "1e16"},
		"want a whole number":         {"simulate", "-seed", "-1"},
		"takes only flags":            {"edge", "500,50,10,3,3:2,1"},
		"-rounds must be from 1":      {"simulate", "-rounds", "0"},
		"-seats must be from 1 to 7":  {"play", "-seats", "8"},
		"seat 1: the Ante must be":    {"play", "-ante", "1e16"},
		"not defined: -no-such-thing": {"play", "-no-such-thing"},
	} {
		var out strings.Builder
		require.ErrorContains(t, (&app{out: &out}).run(t.Context(), args), want)
		assert.Empty(t, out.String())
	}
}

func TestAPayTableIsRefusedInFrench(t *testing.T) {
	for blind, want := range map[string]string{
		"500,50":                  "la mise BLINDE demande 6 cotes",
		"500,x,10,3,3:2,1":        `« quinte couleur » : "x" n'est pas une cote`,
		"1.000;50;10;3;1,5;1":     "le point peut marquer les milliers",
		"1:997,1:991,1:983,1,1,1": "pas de dénominateur commun",
	} {
		a := &app{out: io.Discard}
		err := a.run(t.Context(), []string{"-lang", "fr", "card", "-blind", blind})
		assert.Contains(t, a.Sprint(err), want)
	}
}

func TestAPayTableThatRisesIsTakenWithAWarning(t *testing.T) {
	for flag, warned := range map[string]bool{
		"-trips=3,5,6,7,20,40,50": true, "-blind=2,500,50,10,3,1": true, "-blind=500,50,10,3,3:2,2": true, "-blind=500,50,10,3,3:2,3:2": false,
	} {
		var warnings strings.Builder
		require.NoError(t, (&app{in: strings.NewReader(""), out: io.Discard, warnings: &warnings}).run(t.Context(), []string{"play", flag}))
		assert.Equal(t, warned, strings.Contains(warnings.String(), "pays more than a better one"), flag)
	}
}

func TestOneSeatsChangeIsEchoedAlone(t *testing.T) {
	out := output(t, "seat 2 trips 10\nseat 3 off\n\n", "play", "-typed", "-seats", "3")
	opening, out, _ := strings.Cut(out, "Enter to deal")
	assert.Equal(t, 3, strings.Count(opening, "Ante 100, Blind 100."))
	assertInOrder(t, out, "Next round, seat 2: Ante 100, Blind 100, Trips 10.", "Next round, seat 3 is empty.", "Seat 1: check, bet3x")
	assert.NotContains(t, out, "Next round, seat 1")
}

func TestOneLinePlacesSeveralBets(t *testing.T) {
	for line, want := range map[string]string{
		"ante 200, trips 50, progressive on":    "seat 1: Ante 200, Blind 200, Trips 50, the Progressive.",
		"seat 5 trips 1 000 ante 1,500 side 20": "seat 5: Ante 1500, Blind 1500, Trips 1000, Bad Beat 20.",
		"siège 2 MISE 50, BLINDE 50, bonus 5dh": "seat 2: Ante 50, Blind 50, Trips 5.",
		"progressive, trips 10":                 "seat 1: Ante 100, Blind 100, Trips 10, the Progressive.",
		"mise 100 blinde 200":                   "Refused: the line gives one bet two different stakes.",
		"ante 200 trips\ndeal":                  "Seat 1 puts up Ante 100, Blind 100.",
	} {
		assert.Contains(t, output(t, line, "play", "-typed", "-side", "bad-beat"), want, line)
	}
}

func TestADroppedCardIsRuledAsAnExposedOne(t *testing.T) {
	assert.Contains(t, output(t, "seat 1 dropped", "play"), "It is a misdeal.\nU11: ")
	assert.Contains(t, output(t, "siège 1 carte tombée", "play", "-exposed-card-plays"), "The round goes on.\nU11: ")
}

// FuzzReadSpot checks that a spot is read again from its own spelling.
func FuzzReadSpot(f *testing.F) {
	for _, seed := range []string{"Th 3c|As Kd 8c 6h 2s", "10H|3C|as|rd|8♣", "A10s", "77"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, operands string) {
		spot, err := readSpot(strings.Split(operands, "|"))
		if err != nil {
			return
		}
		again, err := readSpot([]string{spot.Hole.String(), spot.Board.String()})
		require.NoError(t, err)
		assert.Equal(t, spot.Hole.String(), again.Hole.String())
		assert.Equal(t, spot.Board.String(), again.Board.String())
	})
}

// FuzzPlay checks that no typing stops the table or garbles its words.
func FuzzPlay(f *testing.F) {
	f.Add("seat 7 ante 50\nside 10\nprogressive on\n\nAs Kd\nbet 350\nseat 7 bet\nc\nQh Jh Th\nundo\nQh Jh Th\n2\n2c 2d\n9c 8c\n3s 4s\nAh Kh\n", true)
	f.Add("siège 2 tient 3\npasser\npasser\nse coucher\nmise 1e15\nbonus non\n\nbanque exposée\n\nmaldonne\naide\nquitter", false)
	f.Fuzz(func(t *testing.T, typed string, realDeck bool) {
		// A hint before the flop solves the whole game, which is too slow to fuzz.
		for line := range strings.Lines(typed) {
			if first, _ := cut(strings.Fields(strings.ToLower(line))); sheet.Means(first, hintWords) {
				t.Skip()
			}
		}
		args := []string{"play", "-seats", "2", "-side", "bad-beat", "-miscount-voids-seat", "-seed=1"}
		if realDeck {
			args[len(args)-1] = "-typed"
		}
		out := output(t, typed, args...)
		assert.Contains(t, out, " leave at")
		assert.NotContains(t, out, "\x1b")
		if !strings.Contains(typed, "%") {
			assert.NotContains(t, out, "%!")
		}
	})
}

func TestHelpListsTheFlags(t *testing.T) {
	assert.Contains(t, output(t, "", "-h"), "advise HOLE [BOARD]")
	assert.Contains(t, output(t, "", "simulate", "-h"), "-rounds")
	assert.Contains(t, output(t, "", "help", "-lang", "fr"), "advise MAIN [TABLEAU]")
	assert.Contains(t, output(t, "", "-lang", "fr", "-help"), "advise MAIN [TABLEAU]")
}

func TestPlay(t *testing.T) {
	input := strings.Join([]string{"fold", "xyz", "CHECK", "c", "hint", "f", "ante x", "ante 1 500", "trips off", "trips 20", "", "bet 3", ""}, "\r\n")
	rest := output(t, input, "play", "-seed", "3")
	beforeShowdown, _, _ := strings.Cut(rest, "folds")
	assert.NotContains(t, beforeShowdown, "bank")
	assertInOrder(t, rest,
		"Refused: seat 1 may check, bet3x or bet4x, not fold, U2.",
		"Type one of those words", "Seat 1 checks.", "The flop is", "best:", "Seat 1 folds.", "The bank shows",
		"The bank: Pair of eights (8s 8d Ah Kc Js).",
		"You stand at -200 dh.", "ante needs an amount", "Blind 1500.", "Blind 1500.",
		"Seat 1 puts up Ante 1500, Blind 1500, Trips 20.",
		"Seat 1 bets 4500.", "You leave at")
}

// In the casino's text "passer" is a check, though elsewhere it is a fold.
func TestPlayInFrench(t *testing.T) {
	out := output(t, "se coucher\npasser\nparole\nconseil\nse coucher\nprogressive oui\nsiège 1 bonus 20\naide\n\njouer 3 fois\nquitter\n", "play", "-seed", "3", "-lang", "fr")
	assertInOrder(t, out, "peut passer, jouer 3 fois la MISE ou jouer 4 fois la MISE, mais pas se coucher", "Le siège 1 passe.", "meilleur choix", "Le siège 1 se couche.", "La Banque",
		"MISE 100, BLINDE 100, BONUS 20, la PROGRESSIVE.", "Le siège 1 met 300 sur JOUER.", "  JOUER", "  MISE", "  BLINDE", "  BONUS", "  PROGRESSIVE")
	assert.NotRegexp(t, `\b(the|The|of|Seat|You|won|lost|[Aa]ntes?|Blind|Play|Trips)\b|%!`, out)
}

func TestARealDeckIsTypedInAndPaidFromTheLastSeat(t *testing.T) {
	out := output(t, strings.Join([]string{
		"seat 7 ante 50", "seat 7 trips 10", "seat 2 off", "",
		"hint", "As Kx", "As Kd", "bet", "check", "Qh Jh", "Qh Jh As", "Qh Jh Th", "bet", "2c 2d",
		"9c 8c", "3s 4s", "undo", "Ah Kh",
	}, "\n"), "play", "-typed", "-seats", "2")
	assertInOrder(t, out, "type the two cards of seat 1 first", `cannot read "kx" as cards`, "Seat 1, with As Kd", "Seat 1 bets 400.",
		"the board gets 3 cards at the flop, not 2", "As cannot be dealt twice",
		"Seat 7 bets 100.", "Type the bank's two cards.", "Type the two cards of seat 7.", "Seat 7 stands at -210 dh.", `"3s 4s" is taken back`, `
Seat 7: Royal flush (Ah Kh Qh Jh Th).
  play            100  won          +100  U4
  ante             50  won           +50  U4
  blind            50  won        +25000  U6
  trips            10  won          +500  U7
Seat 1: Straight`, "Seat 1 stands at +600 dh.", "The players stand at +26250 dh.")
}

func TestTheDealerIsToldWhatToPay(t *testing.T) {
	out := output(t, "deal\nbet\nQh 9h 2h\n3c 4d\nQs 8c\nAh 5h\n", "play", "-typed", "-progressive", "-ante", "25", "-chip", "5")
	assertInOrder(t, out, "  blind            25  won           +35  U6", "won         +1950  U8\n  The Progressive pays 2000,")
}

func TestFrenchIsSpokenThroughout(t *testing.T) {
	assertInOrder(t, output(t, "donner\nannuler\n\nannuler\ndonner\nje passe\n", "play", "-typed", "-lang", "fr"),
		`La ligne "donner" est annulée.`, "La donne est annulée.", "Le siège 1 passe.", "Les joueurs partent")

	var out strings.Builder
	a := &app{out: &out}
	err := a.run(t.Context(), []string{"jouer", "-lang", "fr"})
	assert.Contains(t, a.Sprint(err), `il n'y a pas de commande "jouer"`)
	var chart [13][13]ultimate.StartingHand
	chart[4][0].Best = ultimate.Bet4x
	a.printChart(&chart)
	assertInOrder(t, out.String(), "\n      A  R  D  V 10  9", "\n  10  4 ")
}

func TestTheCasinoNamesTheStraightFlushes(t *testing.T) {
	for hole, want := range map[string]string{"Ah Kh": "Siège 1 : Quinte royale", "9h 8h": "Siège 1 : Quinte couleur"} {
		assert.Contains(t, output(t, "\njouer\nQh Jh Th\n2c 2d\n3c 4d\n"+hole, "play", "-typed", "-lang", "fr"), want)
	}
}

func TestALineThatIsRefusedNamesItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"As Kd": "start with -typed", "undo": "start with -typed", "seat 8 check": "a seat is from 1 to 7", "seat 2 check": "no player is in seat 2",
		"misdeal\nbank ante 5": "the bank makes no bets", "misdeal\nseat 1 off": "needs a player", "misdeal\nhint": "no player has a choice",
	} {
		assert.Contains(t, output(t, line, "play"), want)
	}
}

func TestTheFloorRulesAtTheTable(t *testing.T) {
	out := output(t, "5\nseat 3 bet\nseat 2 holds 3 cards\nseat 1 flashed\nbet 350\n\nbank exposed\n", "play", "-seats", "3", "-miscount-voids-seat")
	assertInOrder(t, out, "Type one of those words", "seat 3 stands at 400.\nU14: ", "its stakes go back.\nU12: ", "The round goes on.\nU11: ",
		"takes back 50.\nU13: ", "Seat 2 is out of the round.", "returned       +0  U12", "It is a misdeal.\nU11: ", "\nU10: ", "The round is void")
	assertInOrder(t, output(t, "jouer 250\nsiège 2 carte exposée", "play", "-seats", "2", "-lang", "fr"), "ajoute donc 50.\nU13 : Un montant", "Il y a maldonne.\nU11 : Une carte")
}

func TestASideBetIsPaidUnderItsName(t *testing.T) {
	out := output(t, "side 10\n\nbet\nKh Kc 9h\n7h 4s\nAh 3h\nKs 2d\n", "play", "-typed", "-side", "bad-beat")
	assertInOrder(t, out, "Blind 100, Bad Beat 10.", "  Bad Beat         10  won           +90  U15", "The players leave at -510 dh.")
}

func assertInOrder(t *testing.T, out string, wants ...string) {
	t.Helper()
	rest := out
	for _, want := range wants {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		require.True(t, found, "no %q in its place in:\n%s", want, out)
	}
}

func TestABetIsTypedInAntesOrAsAnAmount(t *testing.T) {
	preflop := ultimate.Legal{Seat: 1, Actions: ultimate.Check.Set() | ultimate.Bet3x.Set() | ultimate.Bet4x.Set()}
	for word, want := range map[string]ultimate.Action{
		"3": ultimate.Bet3x, "bet4x": ultimate.Bet4x, "bet": ultimate.Bet4x, "2x": ultimate.Bet2x,
		"bet300": ultimate.Bet3x, "400dh": ultimate.Bet4x, "350": ultimate.NoAction, "300x": ultimate.NoAction, "0": ultimate.NoAction,
	} {
		assert.Equal(t, want, readAction(word, preflop, 100), word)
	}
	flop := ultimate.Legal{Seat: 1, Actions: ultimate.Check.Set() | ultimate.Bet2x.Set()}
	assert.Equal(t, ultimate.Bet2x, readAction("4", flop, 2))
}

func TestLeavingInMidRoundVoidsIt(t *testing.T) {
	for _, input := range []string{"", "bet\nquit\n"} {
		assert.Contains(t, output(t, input, "play", "-seats", "2"), "every stake goes back.\nYou leave at +0 dh.")
	}
}
