//go:build exhaustive

package ultimate_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/ultimate"
)

func TestWholeGame(t *testing.T) {
	solver := newSolver(t, "500,50,10,3,3:2,1")
	a, err := solver.Analyse(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "50643648973/2317817502000", a.HouseEdge.RatString())
	// The Wizard of Odds' published figures, to as many places as are given.
	assert.Equal(t, "4.152252", a.AverageWager.FloatString(6))
	assert.Equal(t, "0.0053", a.ElementOfRisk.FloatString(4))
	assert.InDelta(t, 4.94, a.StandardDeviation(), 0.005)
	assert.Equal(t, int64(1326*19600*1081*990), a.Deals)
	var deals int64
	for _, count := range a.Distribution {
		deals += count.Deals
	}
	assert.Equal(t, a.Deals, deals)
	// A royal flush wins unless it lies on the board, and a fold never throws one away.
	var royals int64
	for _, count := range a.Distribution {
		if count.Net.Cmp(big.NewRat(500, 1)) > 0 {
			royals += count.Deals
		}
	}
	assert.Equal(t, int64(4324*20*10*990), royals)

	t.Run("the flops that are looked up are as they are counted", func(t *testing.T) {
		rapid.Check(t, func(t *rapid.T) {
			seen := anyCards(t, 5)
			spot := ultimate.Spot{Hole: seen[:2], Board: seen[2:]}
			counted, err := solver.Advise(t.Context(), spot)
			require.NoError(t, err)
			best, err := solver.Best(t.Context(), spot)
			require.NoError(t, err)
			assert.Equal(t, counted.Best, best)
		})
	})

	t.Run("the chart is the reference's", func(t *testing.T) {
		ref := readReference(t)
		require.Len(t, ref.Preflop, 169)
		for _, row := range a.Chart {
			for _, hand := range row {
				ref.Preflop[hand.Name].assertEquals(t, hand.Advice, hand.Name)
				delete(ref.Preflop, hand.Name)
			}
		}
		assert.Empty(t, ref.Preflop)
	})
}

func TestWholeGameWhenTheBlindPushesOnAStraight(t *testing.T) {
	a, err := newSolver(t, "500,50,10,3,3:2,0").Analyse(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "10542144541/178293654000", a.HouseEdge.RatString())
}

// The chart comes from the first pass and the edge from the second, so a sum
// that overflowed in either would set them apart.
func TestWholeGameAtTheLimitsOfTheOdds(t *testing.T) {
	a, err := newSolver(t, "1000000,1000000,1:1000000,1000000,999999:1000000,1000000").Analyse(t.Context())
	require.NoError(t, err)
	mean := new(big.Rat)
	for _, row := range a.Chart {
		for _, hand := range row {
			share := big.NewRat(map[string]int64{"": 6, "s": 4, "o": 12}[hand.Name[2:]], 1326)
			mean.Add(mean, share.Mul(share, hand.Value()))
		}
	}
	assert.Equal(t, a.HouseEdge.RatString(), mean.Neg(mean).RatString())
}

func TestReferenceTripsTables(t *testing.T) {
	ref := readReference(t)
	require.NotEmpty(t, ref.Trips)
	for name, want := range ref.Trips {
		var trips ultimate.TripsTable
		require.NoError(t, trips.UnmarshalText([]byte(name)))
		edge, err := trips.HouseEdge(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want.Exact.RatString(), edge.RatString(), name)
	}
}

// Seven ranks are the fewest with which the bank can fail to qualify.
func TestSevenRanksEqualBruteForce(t *testing.T) { checkShortDeck(t, "2589JQA") }
