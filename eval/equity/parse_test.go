package equity

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
)

var spellings = []struct {
	text, means string
	hands       int
}{
	{"AhKh", "AhKh", 1},
	{"kh AH", "AhKh", 1},
	{"A♥\ufe0f, R♥", "AhKh", 1},
	{"10s 10h", "TsTh", 1},
	{"Ah Kh, Qs Qd", "AhKh,QsQd", 2},
	{"QQ", "QQ", 6},
	{"AA,RR,DD", "AA,KK,QQ", 18},
	{"RD", "KQ", 16},
	{"ARs, dd+", "AA,AKs,KK,QQ", 22},
	{"DVs-V10s", "QJs,JTs", 8},
	{"AKs:0.5,QQ:25%", "AKs:0.5,QQ:0.25", 10},
	{"Ah Kh : .12345", "AhKh:0.1235", 1},
	{"AK,AKo:0", "AKs", 4},
	{"AA:0.5,AA:0.2,AA:1", "AA", 6},
	{"1 %", "AA,KK", 12},
	{"Top 1%", "AA,KK", 12},
	{"22, 1%", "AA,KK,22", 18},
	{"33-22,1%", "AA,KK,33,22", 24},
	{"22:0.5,1%", "AA,KK,22:0.5", 18},
	{"0.01%", "AA", 6},
	{"2.3%:0.5", "AA:0.5,KK:0.5,QQ:0.5,JJ:0.5,TT:0.5", 30},
	{"100%", "random", 1326},
	{"AKs", "AKs", 4},
	{"kaO", "AKo", 12},
	{"AKs AKo AK AsKs", "AK", 16},
	{"QQ+,AKs", "AA,AKs,KK,QQ", 22},
	{"\ufeff qq + ;\r\n aks,\r\n", "AA,AKs,KK,QQ", 22},
	{"AA+", "AA", 6},
	{"A10s+", "AKs,AQs,AJs,ATs", 16},
	{"T9+", "T9", 16},
	{"JJ-99", "JJ,TT,99", 18},
	{"99 – 1010", "TT,99", 12},
	{"A4s-A2s", "A4s,A3s,A2s", 12},
	{"T8o-86o", "T8o,97o,86o", 36},
	{"AK-AK", "AK", 16},
	{"Random", "random", 1326},
	{"any,AA", "random", 1326},
	{"?? ??", "random", 1326},
	{"22+,32+,42+,52+,62+,72+,82+,92+,T2+,J2+,Q2+,K2+,A2+", "random", 1326},
}

func TestParseRange(t *testing.T) {
	for _, c := range spellings {
		r, err := ParseRange(c.text)
		require.NoError(t, err, c.text)
		assert.Equal(t, c.means, r.String(), c.text)
		assert.Equal(t, c.hands, r.Len(), c.text)
	}
	assert.ElementsMatch(t,
		[]card.Set{cards(t, "7c6c"), cards(t, "7d6d"), cards(t, "7h6h"), cards(t, "7s6s")},
		ranges(t, "76s")[0].Hands())
	oneKnown := ranges(t, "Ah??")[0]
	assert.Equal(t, 51, oneKnown.Len())
	assert.Equal(t, cards(t, "Ah"), oneKnown.certain())
}

var misspellings = map[string]string{
	"":           "the range is empty",
	",;,":        "the range is empty",
	"Ah":         "two cards, not 1",
	"AhKhQh":     "two cards, not 3",
	"AhAh":       "the card Ah appears twice",
	"QQ+,AKx":    `"AKx" as a range: want two cards`,
	"A":          "want two cards",
	"QQ-":        "want two cards",
	"QQ++":       "want two cards",
	"AhKh+":      "want two cards",
	"QQs":        "a pair is written without s or o",
	"AA-AK":      "must be alike",
	"AKs-QQ":     "must be alike",
	"A5s-A2o":    "must be alike",
	"A5s-K2s":    "must be alike",
	"AKs:1.5":    "a weight is from 0 to 1",
	"AKs:NaN":    "a weight is from 0 to 1",
	"AKs:0,25":   "with a decimal point",
	"AA:0":       "the range is empty",
	"33,3%":      "a percentage with a decimal point",
	"AA,12,5 %":  "a percentage with a decimal point",
	"AKs:1,5%":   "a percentage with a decimal point",
	"10%-20%":    "is one number",
	"top":        "want two cards",
	"101%":       "at most 100%",
	"0%":         "above 0%",
	"\x1b[2JAKs": `"\x1b[2JAKs"`,
}

func TestParseRangeNamesTheFault(t *testing.T) {
	for text, cause := range misspellings {
		_, err := ParseRange(text)
		require.ErrorContains(t, err, cause, text)
	}
	_, err := ParseRange(strings.Repeat("AA,", 11_000))
	require.ErrorContains(t, err, "at most 32768 bytes")
}

func TestNewRangeTakesOnlyTwoCardHands(t *testing.T) {
	for _, hand := range []card.Set{0, 0b1, 0b111, 0b11 | 1<<15} {
		_, err := NewRange(0b11, hand)
		require.ErrorContains(t, err, "exactly two cards")
	}
}

func TestARangeSurvivesJSON(t *testing.T) {
	all := AnyHand().Hands()
	rapid.Check(t, func(t *rapid.T) {
		want, err := NewRange(rapid.Permutation(all).Draw(t, "hands")[:rapid.IntRange(1, len(all)).Draw(t, "size")]...)
		require.NoError(t, err)
		data, err := json.Marshal(want)
		require.NoError(t, err)
		var got Range
		require.NoError(t, json.Unmarshal(data, &got))
		require.Equal(t, want, got)
	})
}

func FuzzParseRange(f *testing.F) {
	for _, c := range spellings {
		f.Add(c.text)
	}
	for text := range misspellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := ParseRange(text)
		if err != nil {
			require.Zero(t, r)
			return
		}
		_, err = NewRange(r.Hands()...)
		require.NoError(t, err)
		again, err := ParseRange(r.String())
		require.NoError(t, err)
		require.Equal(t, r, again)
	})
}
