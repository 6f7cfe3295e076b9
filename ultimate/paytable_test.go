package ultimate_test

import (
	"encoding"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/ultimate"
)

func TestBlindTablesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"500,50,10,3,3:2,1", " 500, 50, 10, 3, 3/2, 1\r\n", "500;50;10;3;1.5;1", "500/50/10/3/3:2/1",
		"500:1,50 à 1,10,3,3 TO 2,1.0", "500;50;10;3;1,5;1", "500 50 10 3 3/2 1", "500-50-10-3-1.5-1",
		"500 / 50 / 10 / 3 / 3:2 / 1", "500,50,10,3,3:2,1,",
		"\ufeff500,50,10,3,3 contre 2,1", "500 à 1\r\n50 à 1\r\n10 à 1\r\n3 à 1\r\n3\u00a0à\u00a02\r\n1 à 1\r\n",
	} {
		var blind ultimate.BlindTable
		require.NoError(t, blind.UnmarshalText([]byte(text)), text)
		assert.Equal(t, ultimate.DefaultBlindTable(), blind, text)
	}
}

func TestZeroTablesAreTheDefaults(t *testing.T) {
	assert.Equal(t, "500,50,10,3,3:2,1", ultimate.BlindTable{}.String())
	assert.Equal(t, "50,40,20,7,6,5,3", ultimate.TripsTable{}.String())

	var nothing ultimate.BlindTable
	require.NoError(t, nothing.UnmarshalText([]byte("0,0,0,0,0,0")))
	assert.Equal(t, "0,0,0,0,0,0", nothing.String(), "a table that pays nothing is not the zero table")
}

func TestBadTablesAreRefusedByRow(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "needs 6 odds",
		"500,50,10,3,1,5,1":              "from royal flush down to straight, not 7",
		"500;50;10;3;1,5":                "from royal flush down to straight, not 5",
		"1,000;50;10;3;1,5;1":            `at royal flush: "1,000" is not odds`,
		"1,000,50,10,3,1":                `at straight flush: "000" is not odds`,
		"500,50,10,3,3:0,1":              "at flush: odds of 3 to 0 are out of range",
		"500,-50,10,3,3:2,1":             `at straight flush: "-50" is not odds`,
		"500,50,,3,3:2,1":                `at four of a kind: "" is not odds`,
		"1e9,50,10,3,3:2,1":              `at royal flush: "1e9" is not odds`,
		"1000001,50,10,3,3:2,1":          "out of range",
		"999999999999999999.5,5,1,3,3,1": "out of range",
		"1.000;50;10;3;1,5;1":            "may mark thousands or decimals",
		"1 000 50 10 3 1":                `at straight flush: "000" is not odds`,
		"\ufeff\r\n":                     "not 0",
		"500/50/10/3/3/2/1":              "not 7",
		strings.Repeat("9", 100) + ",50,10,3,3:2,1": "is not odds",
		strings.Repeat("9,", 1e5):                   "at most 1024 bytes",
	} {
		blind := ultimate.DefaultBlindTable()
		require.ErrorContains(t, blind.UnmarshalText([]byte(text)), want)
		assert.Equal(t, ultimate.DefaultBlindTable(), blind)
	}
	_, err := ultimate.NewSolver(ultimate.BlindTable{Royal: ultimate.Odds{Win: 500, Stake: 1}})
	require.ErrorContains(t, err, "the Blind table, at straight flush")
	_, err = ultimate.TripsTable{Trips: ultimate.Odds{Win: 3, Stake: 1}}.HouseEdge(t.Context())
	require.ErrorContains(t, err, "the Trips table, at royal flush")

	var awkward ultimate.BlindTable
	require.NoError(t, awkward.UnmarshalText([]byte("1:997,1:991,1:983,3,3:2,1")))
	_, err = ultimate.NewSolver(awkward)
	require.ErrorContains(t, err, "no common denominator up to 1000000")
}

func TestTripsEdge(t *testing.T) {
	edge, err := ultimate.TripsTable{}.HouseEdge(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "22717/367540", edge.RatString())
}

func TestProgressiveAnalysis(t *testing.T) {
	// Of 2,598,960 hands, 40 win the meter and 192 a quarter. The fixed prizes add up to 64,492,000.
	a, err := ultimate.ProgressiveTable{}.Analyse(100_000)
	require.NoError(t, err)
	assert.Equal(t, "6219/216580", a.HitRate.RatString())
	assert.Equal(t, "16123/32487", a.FixedReturn.RatString())
	assert.Equal(t, "8182000/11", a.BreakEven.RatString())
	assert.Equal(t, big.NewRat(64_492_000+88*100_000, 50*2_598_960), a.Return)

	a, err = ultimate.ProgressiveTable{}.Analyse(1000)
	require.NoError(t, err)
	assert.Equal(t, big.NewRat(64_492_000+40*1000+192*5000, 50*2_598_960), a.Return, "high quads get the prize of low ones")

	a, err = ultimate.ProgressiveTable{Stake: 1, Quads: 4000}.Analyse(0)
	require.NoError(t, err)
	assert.Equal(t, big.NewRat(2_598_960-624*4000, 40).RatString(), a.BreakEven.RatString(), "a quarter is below the prize for quads")

	a, err = ultimate.ProgressiveTable{Stake: 1, Trips: 500}.Analyse(0)
	require.NoError(t, err)
	assert.Zero(t, a.BreakEven.Sign(), "the fixed prizes alone return the stake")

	_, err = ultimate.ProgressiveTable{}.Analyse(-1)
	require.ErrorContains(t, err, "the meter")
}

// checkRoundTrip checks that whatever text is read writes text that reads as the same.
func checkRoundTrip[T fmt.Stringer, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, text string) {
	t.Helper()
	var read, again T
	if P(&read).UnmarshalText([]byte(text)) == nil {
		require.NoError(t, P(&again).UnmarshalText([]byte(read.String())))
		assert.Equal(t, read, again)
	}
}

func FuzzPayTables(f *testing.F) {
	for _, seed := range []string{"500,50,10,3,3:2,1", "1.25;3/2;7 to 5;0;0;0", "1:0,,,,,", "500;50;10;3;1,5;1", "50 à 1 40 20 7 6 5 3", "3:2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkRoundTrip[ultimate.Odds](t, text)
		checkRoundTrip[ultimate.BlindTable](t, text)
		checkRoundTrip[ultimate.TripsTable](t, text)
	})
}

func FuzzSideBet(f *testing.F) {
	for _, seed := range []string{"bad-beat", "Bad Beat=beaten:7500,500,50,30,20,9", "Paire+ = flop : 100;50;1,5;0", "X=player-beaten:3 to 2"} {
		f.Add(seed)
	}
	f.Fuzz(checkRoundTrip[ultimate.SideBet])
}
