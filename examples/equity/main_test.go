package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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

func TestFrenchRanksReadLikeEnglishOnes(t *testing.T) {
	for french, english := range map[string]string{
		"ARs DD":                                 "AKs QQ",
		"AD VV+ -board 2c3c4h":                   "AQ JJ+ -board 2c3c4h",
		"-game razz A2V56 34R78 -dead DV":        "-game razz A2J56 34K78 -dead QJ",
		"-game razz a2d56 3-4-10-7-D":            "-game razz A2Q56 34T7Q",
		"-game stud AhRhDhVh2c 3c3d4c4d9s":       "-game stud AhKhQhJh2c 3c3d4c4d9s",
		"-game short-deck RDs V10 -board 6c7c8h": "-game short-deck KQs JT -board 6c7c8h",
	} {
		figures := regexp.MustCompile(`\d+ \(.*?\)`)
		_, got, errs := command(t, french)
		_, want, _ := command(t, english)
		require.Empty(t, errs, french)
		assert.Equal(t, figures.FindAllString(want, -1), figures.FindAllString(got, -1), french)
	}
}

func TestOtherGames(t *testing.T) {
	for line, want := range map[string]string{
		"-game omaha AsAhKsKh 8c7c6d5d":                            `635566 \S+ +0 \S+ +450442`,
		"-game omaha-hi-lo As2s3hKh Ad2c4dQc":                      `388027 \S+ +177014 \S+ +139914 \S+ +142169 \S+ +238884 (?s:.*)580403 \S+ +52433`,
		"-game Short-Deck AhKh QsQd":                               `108298 \S+ +2007 \S+ +91071`,
		"-game short-deck -trips-high AhAd Ts9s -board Ac6c7d8hKs": `AhAd +100.00%`,
		// Nine hearts of 39 cards beat the two pair.
		"-game stud 2h5h9hJhKc3d 4c4d8c8dQsTs6c": `Jh\S+ +23.08% +9 `,
		// The low is made, and the high is lost unless one of four fives comes.
		"-game stud-hi-lo Ac2d3h4s7cJd KcKdQcQh9sTs9h": `Jd +55.13% +4 \S+ +0 \S+ +35 `,
		"AK QQ -by-hand 1":       `^Hand .*\nAs Ks +46.05%`,
		"AA any any -within 0,5": `AA +7\d.\d\d% ± 0\.(5|4\d) `,
	} {
		_, out, errs := command(t, line)
		assert.Empty(t, errs, line)
		assert.Regexp(t, want, out, line)
	}
}

// The catalogue's own test cannot see these messages, which are looked up by value.
func TestEveryErrorOfPackageEquityIsInFrench(t *testing.T) {
	files, err := filepath.Glob("../../eval/equity/*.go")
	require.NoError(t, err)
	var said, translated []string
	find := func(file, pattern string) (found []string) {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			found = append(found, match[1])
		}
		return found
	}
	for _, file := range files {
		said = append(said, find(file, `\berrorf\("(.*?)"[,)]`)...)
	}
	translated = find("../../table/lang/fr/equity.po", `msgid "(.*)"`)
	slices.Sort(said)
	assert.ElementsMatch(t, slices.Compact(said), translated)

	_, _, errs := command(t, "AA AKs:2 -lang fr")
	assert.Contains(t, errs, `joueur 2 : impossible de lire "AKs:2" comme un éventail : un poids va de 0 à 1, comme AKs:0.5 ou AKs:50%`)
}

func TestSamplingStatesItsErrorAndRepeats(t *testing.T) {
	const line = "AA random random random -samples 2000 -seed 7"
	_, out, _ := command(t, line)
	assert.Regexp(t, `AA +6\d\.\d\d% ± 2\.\d `, out)
	assert.Contains(t, out, "seed 7; ± is two standard errors. Deals sampled: 2000.")
	_, again, _ := command(t, line)
	assert.Equal(t, out, again)
}

func TestPercentagesWeightsAndATargetErrorWorkTogether(t *testing.T) {
	status, out, errs := command(t, "QQ+,AKs:0.5 15% random random -by-hand 1 -within 0.5")
	require.Zero(t, status, errs)
	margins := regexp.MustCompile(`(?m)^\w\w \w\w +[\d.]+% ± ([\d.]+) `).FindAllStringSubmatch(out, -1)
	require.Len(t, margins, 3*6+4)
	for _, match := range margins {
		margin, err := strconv.ParseFloat(match[1], 64)
		require.NoError(t, err)
		assert.LessOrEqual(t, margin, 0.5)
	}
}

func TestTheUsageShowsAPercentage(t *testing.T) {
	for _, line := range []string{"-h", "-lang fr -h"} {
		_, _, errs := command(t, line)
		assert.Contains(t, errs, " 15%) ", line)
	}
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]struct {
		status int
		cause  string
	}{
		"":                                     {2, "usage:"},
		"-h":                                   {0, "usage:"},
		"AA KK -board 2x":                      {1, `-board: cannot read "2x"`},
		"AA KK -game pineapple":                {2, "omaha-hi-lo"},
		"AA KK -game badugi":                   {2, "is a draw game"},
		"AA KK -game holdem/players=3":         {2, "games that have names"},
		"AA KK -within 0":                      {2, "from 0.002 to 100"},
		"AA KK -trips-high":                    {1, "is for -game short-deck"},
		"AA KK -by-hand 0":                     {1, "no player 0"},
		"AA KK -by-hand 3":                     {1, "no player 3"},
		"-game razz A2 34 -by-hand 1":          {1, "games with ranges"},
		"-game razz Ad2 345":                   {1, "player 1: cannot read"},
		"-game razz 2d2d 345":                  {1, "appears twice"},
		"-game stud A27 348":                   {1, "player 1: cannot read"},
		"-game omaha AsKsQsJsTs any":           {1, "1 to 4 cards, not 5"},
		"-game omaha AsKs any -board 2c 3c 4c": {1, "3c stands alone"},
		"-game short-deck AhKh 5s5d":           {1, "deck has no 5s"},
		"AA KK -method guess":                  {2, "want one of auto, exact, sampled"},
		"AA KK -board Js 7h 2c":                {1, "7h stands alone"},
		"AA KK -samples 0":                     {1, "at least 1"},
		"-game razz AAA2 As3c -dead A":         {1, "player 1: more than four cards have the rank A"},
		"AA":                                   {1, "2 to 10 players, not 1"},
		"AA Kx":                                {1, `player 2: cannot read "Kx"`},
		"AhKh QsQd -board Ah2c3c":              {1, "the card Ah appears twice"},
		"AA any any any -method exact":         {1, "too many deals"},
		"-game razz Ac2c random -board 5s":     {1, "no board in Razz"},
		"-game razz Ac2c3c4c5c6c7c?? random":   {1, "player 1: a hand has 1 to 7 cards, not 8"},
		"-game razz Ac2c3c QQ+":                {1, "player 2: cannot read"},
	} {
		status, out, errs := command(t, line)
		assert.Equal(t, want.status, status, line)
		assert.Empty(t, out, line)
		assert.Contains(t, errs, want.cause, line)
	}
}
