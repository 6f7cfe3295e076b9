package equity

import (
	"context"
	"math"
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
		{"weighted ranges sampled", Holdem{Players: ranges(b, "22+,A2s+:0.5,K9s+,ATo+", "77+,A9s+,KTs+:0.25,AJo+", "22+,A2+,K2+:0.1")}},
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
