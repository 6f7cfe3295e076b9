package equity

import (
	"context"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
)

type question interface {
	Compute(context.Context, Options) (Result, error)
}

// Over many seeds, the errors in units of StdErr must have a mean of 0 and a
// spread of 1. The overlapping ranges catch a sampler that redraws one player.
func TestSamplesAreUnbiasedAndTheirErrorIsTrue(t *testing.T) {
	for name, q := range map[string]question{
		"hands":              Holdem{Players: ranges(t, "AhKh", "QsQd")},
		"overlapping ranges": Holdem{Players: ranges(t, "AsAh,7c2d", "AsKs,AhQh,AsJd,3c3d", "KK,AK")},
		"unknown opponent":   Holdem{Players: ranges(t, "random", "JJ"), Board: cards(t, "2c 7c Qd"), Dead: cards(t, "Qs")},
		"weights":            Holdem{Players: ranges(t, "AsAh:0.1,7c2d", "AsKs,AhQh:0.3,3c3d:0.05", "KK:0.5,Ad??"), Board: cards(t, "2c 7h Qd")},
		"one card known":     Holdem{Players: ranges(t, "Ah??", "AK,QQ"), Board: cards(t, "2c 7h Qd")},
		"short deck":         ShortDeck{Players: ranges(t, "AK,22+", "random"), Board: cards(t, "6c 7h 8d"), TripsHigh: true},
		"omaha hi-lo":        Omaha{Players: sets(t, "As 2s 3h", "Ad 2c 4d Qc", "Kh Ks 5c 6c"), Board: cards(t, "7c 8d Kd"), HiLo: true},
		"stud hi-lo":         Stud{Players: sets(t, "As 2s 3h 9s 7d", "Ad 2c 4d Qc Qd"), HiLo: true},
		"razz":               razz(t, "4c", "Ac 2c 9d Kh", "5d 6h 7s Qd"),
	} {
		t.Run(name, func(t *testing.T) {
			exact, err := q.Compute(t.Context(), Options{Method: Exact})
			require.NoError(t, err)
			const seeds = 100
			var sum, squares float64
			for seed := range uint64(seeds) {
				got, err := q.Compute(t.Context(), Options{Method: Sampled, Samples: 10_000, Seed: seed})
				require.NoError(t, err)
				require.False(t, got.Exact)
				require.Equal(t, uint64(10_000), got.Deals)
				z := (got.Players[0].Equity - exact.Players[0].Equity) / got.Players[0].StdErr
				sum, squares = sum+z, squares+z*z
			}
			assert.InDelta(t, 0, sum/seeds, 4/math.Sqrt(seeds))
			assert.InDelta(t, 1, math.Sqrt(squares/seeds), 4/math.Sqrt(2*seeds))
		})
	}
}

func TestSamplesThatAllAgreeStillStateAnError(t *testing.T) {
	got, err := Holdem{Players: ranges(t, "AA", "KK")}.Compute(t.Context(), Options{Method: Sampled, Samples: 1})
	require.NoError(t, err)
	assert.InDelta(t, 0.5, got.Players[0].StdErr, 1e-9) // the most that a share can stray
}

func TestASeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	for _, q := range []question{
		Holdem{Players: ranges(t, "QQ+,AKs", "random", "random", "22+")},
		Holdem{Players: slices.Repeat([]Range{AnyHand()}, 10)},
		Razz{Players: make([]card.Set, 7), Dead: 0b111},
		Omaha{Players: make([]card.Set, 10), HiLo: true},
		Stud{Players: make([]card.Set, 8), HiLo: true},
	} {
		want, err := q.Compute(t.Context(), Options{Samples: 50_001, Seed: 3, Workers: 1})
		require.NoError(t, err)
		require.False(t, want.Exact)
		var pot float64
		for _, s := range want.Players {
			pot += s.Equity
		}
		assert.InDelta(t, 1, pot, 1e-9)

		got, err := q.Compute(t.Context(), Options{Samples: 50_001, Seed: 3})
		require.NoError(t, err)
		assert.Equal(t, want, got)
		got, err = q.Compute(t.Context(), Options{Samples: 50_001, Seed: 4})
		require.NoError(t, err)
		assert.NotEqual(t, want, got)
	}
}

func TestSamplingStopsAtTheErrorAskedFor(t *testing.T) {
	q := Holdem{Players: ranges(t, "AhKh", "QsQd")}
	for _, target := range []float64{0.002, 0.0005} {
		got, err := q.Compute(t.Context(), Options{Method: Sampled, StdErr: target})
		require.NoError(t, err)
		assert.LessOrEqual(t, got.Players[0].StdErr, target)
		assert.InEpsilon(t, 0.2476/(target*target), got.Deals, 0.05) // the variance of the exact counts
		assert.InDelta(t, (787_966+3_366)/1_712_304.0, got.Players[0].Equity, 4*target)
	}
	got, err := q.Compute(t.Context(), Options{Method: Sampled, StdErr: 0.0001, Samples: 20_000})
	require.NoError(t, err)
	assert.Equal(t, uint64(20_000), got.Deals)
}

func TestHopelessCountsAreRefused(t *testing.T) {
	for _, q := range []question{
		Holdem{Players: ranges(t, "AA", "random", "random", "random")},
		Holdem{Players: ranges(t, "22+,A2+,K2+", "22+,A2+,K2+", "22+,A2+,K2+", "22+,A2+,K2+")},
		// On the river, walking up to the limit would itself take minutes.
		Holdem{Players: slices.Repeat(ranges(t, "22+,A2+,K2+"), 6), Board: cards(t, "2c 5d 9h Js Qs")},
		Razz{Players: make([]card.Set, 3)},
	} {
		_, err := q.Compute(t.Context(), Options{Method: Exact})
		require.ErrorIs(t, err, ErrTooManyDeals)
	}
}

// Each of these would run for a minute or more.
func TestAContextStopsTheWork(t *testing.T) {
	for _, c := range []struct {
		question
		Options
	}{
		{Holdem{Players: ranges(t, "random", "random")}, Options{Method: Exact}},
		{Holdem{Players: ranges(t, "AA", "KK")}, Options{Method: Sampled, Samples: math.MaxInt}},
		{Razz{Players: make([]card.Set, 2)}, Options{Method: Exact}},
		{Stud{Players: sets(t, "Ac 2c 7d", "3d 4h 8s")}, Options{Method: Exact}},
		{Omaha{Players: make([]card.Set, 2)}, Options{StdErr: 0.00001}},
		{Razz{Players: make([]card.Set, 2)}, Options{Samples: math.MaxInt}},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		got, err := c.Compute(ctx, c.Options)
		cancel()
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Zero(t, got)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for cause, o := range map[string]Options{"3 is not a method": {Method: 3}, "-1 deals": {Samples: -1}, "-2 workers": {Workers: -2}, "not 1e-09": {StdErr: 1e-9}, "not NaN": {StdErr: math.NaN()}} {
		_, err := Razz{Players: make([]card.Set, 2)}.Compute(t.Context(), o)
		require.ErrorContains(t, err, cause)
	}
}

func BenchmarkCompute(b *testing.B) {
	for _, c := range []struct {
		name string
		question
	}{
		{"AhKh v QsQd", Holdem{Players: ranges(b, "AhKh", "QsQd")}},
		{"AhKh v random", Holdem{Players: ranges(b, "AhKh", "random")}},
		{"ranges", Holdem{Players: ranges(b, "QQ+,AKs", "22+,ATs+,KQs,AQo+")}},
		{"six random sampled", Holdem{Players: slices.Repeat([]Range{AnyHand()}, 6)}},
		{"three ranges sampled", Holdem{Players: ranges(b, "22+,A2s+,K9s+,ATo+", "77+,A9s+,KTs+,AJo+", "22+,A2+,K2+")}},
		{"omaha", Omaha{Players: sets(b, "As 2s 3h Kh", "Ad 2c 4d Qc")}},
		{"omaha hi-lo", Omaha{Players: sets(b, "As 2s 3h Kh", "Ad 2c 4d Qc"), HiLo: true}},
		{"short deck", ShortDeck{Players: ranges(b, "AhKh", "QsQd")}},
		{"stud hi-lo sampled", Stud{Players: sets(b, "Ac 2c 7d", "Kd Kh 8s"), HiLo: true}},
		{"razz third street", razz(b, "", "Ac 2c 7d", "3d 4h 8s")},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, err := c.Compute(b.Context(), Options{Workers: 1})
				require.NoError(b, err)
			}
		})
	}
}
