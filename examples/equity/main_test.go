package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func command(t *testing.T, line string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status = run(t.Context(), strings.Fields(line), &out, &errs)
	return status, out.String(), errs.String()
}

func TestTwoHands(t *testing.T) {
	status, out, errs := command(t, "AhKh QsQd")
	assert.Zero(t, status)
	assert.Empty(t, errs)
	assert.Equal(t, `Player  Equity  Wins             Ties          Losses
AhKh    46.21%  787966 (46.02%)  6732 (0.39%)  917606 (53.59%)
QsQd    53.79%  917606 (53.59%)  6732 (0.39%)  787966 (46.02%)
Exact. Deals counted: 1712304.
`, out)
}

func TestFlagsMayStandAnywhere(t *testing.T) {
	for _, line := range []string{
		"AhKh QsQd -board 2h7h9c3s",
		"-board 2h7h9c3s AhKh vs QsQd",
		"AhKh -board 2h7h9c QsQd --board=3s",
	} {
		_, out, _ := command(t, line)
		assert.Contains(t, out, "Board: 2h7h9c", line)
		assert.Contains(t, out, "AhKh    34.09%  15 (34.09%)", line) // nine hearts, three aces, three kings, of 44
	}
}

func TestInFrench(t *testing.T) {
	_, out, _ := command(t, "AhKh QsQd -board 2h7h9c3s -lang fr")
	assert.Regexp(t, `^Tableau : 2h7h9c3s\nJoueur  Équité  Gains(?s:.*)Donnes comptées : 44\.`, out)
	_, _, errs := command(t, "AA KK -samples x -lang fr")
	assert.Contains(t, errs, `valeur "x" incorrecte pour l'option -samples : il faut un nombre entier`)
}

func TestRazz(t *testing.T) {
	_, out, _ := command(t, "-game razz Ac2c3d7hKsKd?? 8c6d6h3s2dAh8d -dead 4c")
	assert.Contains(t, out, "9 (23.68%)") // three fours, four fives, two sixes, of 38
	_, out, _ = command(t, "-game razz a237kk 8c6d6h3s2dAh8d -dead 4")
	assert.Contains(t, out, "9 (23.68%)")
}

func TestSamplingStatesItsErrorAndRepeats(t *testing.T) {
	const line = "AA random random random -samples 2000 -seed 7"
	_, out, _ := command(t, line)
	assert.Regexp(t, `AA +6\d\.\d\d% ± 2\.\d `, out)
	assert.Contains(t, out, "seed 7; ± is two standard errors. Deals sampled: 2000.")
	_, again, _ := command(t, line)
	assert.Equal(t, out, again)
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]struct {
		status int
		cause  string
	}{
		"":                                   {2, "usage:"},
		"-h":                                 {0, "usage:"},
		"AA KK -board 2x":                    {1, `-board: cannot read "2x"`},
		"AA KK -game stud":                   {2, "want holdem or razz"},
		"AA KK -method guess":                {2, "want one of auto, exact, sampled"},
		"AA KK -board Js 7h 2c":              {1, "7h stands alone"},
		"AA KK -samples 0":                   {1, "at least 1"},
		"-game razz AAA2 As3c -dead A":       {1, "player 1: more than four cards have the rank A"},
		"AA":                                 {1, "2 to 10 players, not 1"},
		"AA Kx":                              {1, `player 2: cannot read "Kx"`},
		"AhKh QsQd -board Ah2c3c":            {1, "the card Ah appears twice"},
		"AA any any any -method exact":       {1, "too many deals"},
		"-game razz Ac2c random -board 5s":   {1, "no board in Razz"},
		"-game razz Ac2c3c4c5c6c7c?? random": {1, "player 1: a hand has 1 to 7 cards, not 8"},
		"-game razz Ac2c3c QQ+":              {1, "player 2: cannot read"},
	} {
		status, out, errs := command(t, line)
		assert.Equal(t, want.status, status, line)
		assert.Empty(t, out, line)
		assert.Contains(t, errs, want.cause, line)
	}
}
