package idset

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestSetAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Near the edges of words, and of blocks.
		number := rapid.Custom(func(t *rapid.T) int32 {
			return rapid.SampledFrom([]int32{2, 64, 128, 4096, 8192, 20_000}).Draw(t, "near") + int32(rapid.IntRange(-1, 1).Draw(t, "by"))
		})
		var set Set[int32]
		model := map[int32]bool{}
		for range 30 {
			n, in := number.Draw(t, "number"), rapid.Bool().Draw(t, "in")
			set.Put(n, in)
			if delete(model, n); in {
				model[n] = true
			}
			want := slices.Sorted(maps.Keys(model))
			require.Equal(t, want, slices.Collect(set.All()))
			require.Equal(t, len(want), set.Len())
			for i, member := range append(want, 0) {
				require.Equal(t, member, set.Nth(i))
			}
			for i, member := range want {
				require.Equal(t, want[(i+1)%len(want)], set.After(member))
			}
			require.Equal(t, slices.Max(append(want, 0)), set.Last())
		}
	})
}
