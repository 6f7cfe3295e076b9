package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

func TestHelpListsTheFlags(t *testing.T) {
	assert.Contains(t, output(t, "", "-h"), "advise HOLE [BOARD]")
	assert.Contains(t, output(t, "", "simulate", "-h"), "-rounds")
}

func TestPlay(t *testing.T) {
	input := strings.Join([]string{"fold", "xyz", "CHECK", "c", "hint", "f", "ante x", "ante 1 500", "trips off", "trips 20", "", "bet 3", ""}, "\r\n")
	rest := output(t, input, "play", "-seed", "3")
	beforeShowdown, _, _ := strings.Cut(rest, "folds")
	assert.NotContains(t, beforeShowdown, "bank")
	for _, want := range []string{
		"Refused: seat 1 may check or bet 3 or 4 antes before the flop, not fold, U2.",
		"Type one of those words", "Seat 1 checks.", "The flop is", "best:", "Seat 1 folds.", "The bank shows",
		"The bank: Pair of eights (8s 8d Ah Kc Js).",
		"You stand at -200 dh.", "ante needs an amount", "Blind 1500.", "Blind 1500.",
		"Seat 1 puts up Ante 1500, Blind 1500, Trips 20.",
		"Seat 1 bets 4500.", "You leave at",
	} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		require.True(t, found, want)
	}
}

func TestPlayInFrench(t *testing.T) {
	out := output(t, "passer\nfaire parole\nparole\nconseil\npasser\nprogressif oui\n\nmiser 3 antes\nquitter\n", "play", "-seed", "3", "-lang", "fr")
	for _, want := range []string{"Refusé : avant le flop", "Le siège 1 fait parole.", "meilleur choix", "Le siège 1 passe.", "perdue", "le Progressif.", "Le siège 1 mise 300."} {
		assert.Contains(t, out, want)
	}
	assert.NotRegexp(t, `\b(the|The|of|Seat|You|won|lost)\b|%!`, out)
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
