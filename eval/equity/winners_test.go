package equity

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestWinnersAreThoseWithTheGreatestRank(t *testing.T) {
	// Few ranks make many ties, and these would show a signed or a narrow comparison.
	values := []uint32{0, 0, 1, 2, 1 << 16, math.MaxInt32, 1 << 31, math.MaxUint32}
	rapid.Check(t, func(t *rapid.T) {
		ranks := make([][batchSize]uint32, rapid.IntRange(1, maxPlayers).Draw(t, "players"))
		deals := rapid.OneOf(rapid.IntRange(0, batchSize), rapid.Just(batchSize)).Draw(t, "deals")
		random, want := generator(rapid.Uint64().Draw(t, "seed")), make([]columnSet, batchSize)
		for i := range batchSize {
			var deal []uint32
			for p := range ranks {
				random = random.next()
				x, _ := random.numbers()
				ranks[p][i] = values[x.below(1+i%len(values))]
				deal = append(deal, ranks[p][i])
			}
			for p, r := range deal {
				if r > 0 && r == slices.Max(deal) {
					want[i] |= 1 << p
				}
			}
		}
		for _, find := range []func(*[batchSize]columnSet, [][batchSize]uint32, int){findWinners[uint32], winnersPortable[uint32]} {
			var won [batchSize]columnSet
			find(&won, ranks, deals)
			require.Equal(t, want[:deals], won[:deals])
		}
	})
}
