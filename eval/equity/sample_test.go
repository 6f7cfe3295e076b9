package equity

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
)

// Over many seeds, the errors in units of StdErr must have a mean of 0 and a
// spread of 1, and be under 2 about 19 times in 20. The overlapping ranges catch a sampler that redraws one player.
func TestSamplesAreUnbiasedAndTheirErrorIsTrue(t *testing.T) {
	for name, q := range map[string]question{
		"hands":              Holdem{Players: ranges(t, "AhKh", "QsQd")},
		"overlapping ranges": Holdem{Players: ranges(t, "AsAh,7c2d", "AsKs,AhQh,AsJd,3c3d", "KK,AK")},
		"unknown opponent":   Holdem{Players: ranges(t, "random", "JJ"), Board: cards(t, "2c 7c Qd"), Dead: cards(t, "Qs")},
		"weights":            Holdem{Players: ranges(t, "AsAh:0.1,7c2d", "AsKs,AhQh:0.3,3c3d:0.05", "KK:0.5,Ad??"), Board: cards(t, "2c 7h Qd")},
		"two hands each":     Holdem{Players: ranges(t, "AsAh,7c2d", "KsKh,8c3d"), Board: cards(t, "Ad Kc 4h 9s Qd")},
		"one card to come":   Holdem{Players: ranges(t, "AhKh", "QsQd"), Board: cards(t, "2h 7h 9c 4d")},
		"one card known":     Holdem{Players: ranges(t, "Ah??", "AK,QQ"), Board: cards(t, "2c 7h Qd")},
		"short deck":         ShortDeck{Players: ranges(t, "AK,22+", "random"), Board: cards(t, "6c 7h 8d"), TripsHigh: true},
		"omaha hi-lo":        Omaha{Players: sets(t, "As 2s 3h", "Ad 2c 4d Qc", "Kh Ks 5c 6c"), Board: cards(t, "7c 8d Kd"), HiLo: true},
		"stud hi-lo":         Stud{Players: sets(t, "As 2s 3h 9s 7d", "Ad 2c 4d Qc Qd"), HiLo: true},
		"razz":               razz(t, "4c", "Ac 2c 9d Kh", "5d 6h 7s Qd"),
	} {
		t.Run(name, func(t *testing.T) {
			exact, err := q.Compute(t.Context(), Options{Method: Exact})
			require.NoError(t, err)
			const seeds = 200
			for _, o := range []Options{{Samples: 500}, {Samples: samplesPerTask}, {StdErr: 0.004}} {
				for p, errs := range sampleErrors(t, q, exact, seeds, o) {
					var sum, squares, large float64
					for _, z := range errs {
						sum, squares, large = sum+z, squares+z*z, large+float64(oneIf(math.Abs(z) > 2))
					}
					assert.InDelta(t, 0, sum/seeds, 4/math.Sqrt(seeds), "player %d, %+v", p, o)
					assert.InDelta(t, 1, math.Sqrt(squares/seeds), 4/math.Sqrt(2*seeds), "player %d, %+v", p, o)
					assert.InDelta(t, 0.0455, large/seeds, 4*math.Sqrt(0.0455*0.9545/seeds), "player %d, %+v", p, o)
				}
			}
		})
	}
}

// sampleErrors returns, for each player, how many standard errors each seed's estimate is off.
func sampleErrors(t *testing.T, q question, exact Result, seeds uint64, o Options) [][]float64 {
	t.Helper()
	errs := make([][]float64, len(exact.Players))
	for seed := range seeds {
		got, err := q.Compute(t.Context(), Options{Method: Sampled, Samples: o.Samples, StdErr: o.StdErr, Seed: seed, Workers: 1})
		require.NoError(t, err)
		require.False(t, got.Exact)
		if o.StdErr == 0 {
			require.EqualValues(t, o.Samples, got.Deals)
		}
		for p, s := range got.Players {
			errs[p] = append(errs[p], (s.Equity-exact.Players[p].Equity)/s.StdErr)
		}
	}
	return errs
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
		Holdem{Players: ranges(t, "QQ+,AKs:0.3", "15%", "Ah??", "random")},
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

// The counts are only what these seeds give. They are written down so that a run on
// another CPU, or with other kernels, is compared with this one.
func TestASeedGivesOneAnswerWithAnyKernel(t *testing.T) {
	for _, c := range []struct {
		players []Range
		wins    uint64
	}{
		{slices.Repeat([]Range{AnyHand()}, 6), 7847},
		{ranges(t, "QQ+,AKs:0.3", "15%", "Ah??", "random"), 25037},
	} {
		got, err := Holdem{Players: c.players}.Compute(t.Context(), Options{Samples: 50_001, Seed: 3})
		require.NoError(t, err)
		assert.Equal(t, c.wins, got.Players[0].Wins)
	}
}

func TestMoreSamplesAllocateNoMore(t *testing.T) {
	for name, c := range map[string]struct {
		question
		most float64
	}{
		"unknown hands": {Holdem{Players: slices.Repeat([]Range{AnyHand()}, 6)}, 80},
		"ranges":        {Holdem{Players: ranges(t, "22+,A2s+", "77+,AJo+:0.5", "random")}, 90},
		"omaha":         {Omaha{Players: make([]card.Set, 3)}, 35},
		"razz":          {Razz{Players: make([]card.Set, 3)}, 35},
	} {
		allocations := func(samples int) float64 {
			return testing.AllocsPerRun(5, func() {
				_, err := c.Compute(t.Context(), Options{Method: Sampled, Samples: samples, Workers: 1})
				require.NoError(t, err)
			})
		}
		few := allocations(1)
		assert.LessOrEqual(t, few, c.most, name)
		assert.LessOrEqual(t, allocations(10*samplesPerTask), few, name)
	}
}
