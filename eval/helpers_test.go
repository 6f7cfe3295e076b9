package eval

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func (k kernel) String() string {
	return [...]string{portable: "portable", sse: "SSE4.1", avx2: "AVX2", avx512: "AVX-512", avx512BITALG: "AVX-512-BITALG"}[k]
}

func parse(t *testing.T, text string) card.Set {
	t.Helper()
	hand, err := card.ParseSet(text)
	require.NoError(t, err)
	return hand
}

// eachHand visits every way to add n cards of pool to hand.
func eachHand(hand, pool card.Set, n int, visit func(card.Set)) {
	if n == 0 {
		visit(hand)
		return
	}
	for ; pool != 0; pool &= pool - 1 {
		eachHand(hand|pool&-pool, pool&(pool-1), n-1, visit)
	}
}

// cardsOf is a quicker Set.List, in no particular order.
func cardsOf(hand card.Set) card.List {
	cards := make(card.List, 0, 7)
	for ; hand != 0; hand &= hand - 1 {
		bit := bits.TrailingZeros64(uint64(hand))
		cards = append(cards, card.New(card.Rank(bit%16), card.Suit(bit/16)))
	}
	return cards
}

func randomHands(n int) []card.Set {
	random := rand.New(rand.NewPCG(1, 7))
	hands := make([]card.Set, n)
	for i := range hands {
		for hands[i].Len() < 7 {
			hands[i] |= 1 << random.UintN(64) & card.All
		}
	}
	return hands
}

// anyHand draws from a few neighbouring ranks and suits, so that rare
// categories come up often.
var anyHand = rapid.Custom(func(t *rapid.T) (hand card.Set) {
	from := rapid.IntRange(0, 12).Draw(t, "lowest rank")
	ranks := rapid.IntRange(from, from+rapid.IntRange(1, 12).Draw(t, "span"))
	suits := rapid.IntRange(0, rapid.IntRange(0, 3).Draw(t, "last suit"))
	size := rapid.SampledFrom([]int{7, 6, 5, 4, 3, 2, 1}).Draw(t, "size")
	for tries := 0; hand.Len() < size && tries < 30; tries++ {
		hand |= card.New(card.Rank(ranks.Draw(t, "rank")%13), card.Suit(suits.Draw(t, "suit"))).Set()
	}
	return hand
})

// A kernelCheck compares every kernel that this CPU has with the single calls.
type kernelCheck struct {
	t     *testing.T
	hands []card.Set
	high  [4096]HighRank
	low   [4096]LowRank
}

func (c *kernelCheck) add(hand card.Set) {
	if c.hands = append(c.hands, hand); len(c.hands) == len(c.high) {
		c.flush()
	}
}

func (c *kernelCheck) flush() {
	for k := range fastest + 1 {
		clear(c.high[:])
		clear(c.low[:])
		k.highBatch(c.high[:], c.hands)
		k.lowBatch(c.low[:], c.hands)
		for i, hand := range c.hands {
			if c.high[i] != High(hand) || c.low[i] != Low(hand) {
				c.t.Fatalf("%v ranks %v as %v and %v, not %v and %v", k, hand, c.high[i], c.low[i], High(hand), Low(hand))
			}
		}
	}
	c.hands = c.hands[:0]
}
