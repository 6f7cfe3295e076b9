package eval

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
)

// plainOmaha tries every two hole cards with every three board cards.
func plainOmaha(hole, board card.Set) (high HighRank, low LowRank) {
	eachHand(0, hole, min(2, hole.Len()), func(two card.Set) {
		eachHand(two, board, min(3, board.Len()), func(five card.Set) {
			high = max(high, High(five))
			if qualifies(five) {
				low = max(low, Low(five))
			}
		})
	})
	return high, low
}

// qualifies reports whether the cards have five different ranks of eight or under.
func qualifies(cards card.Set) bool {
	n := 0
	for _, r := range [...]card.Rank{card.Ace, card.Two, card.Three, card.Four, card.Five, card.Six, card.Seven, card.Eight} {
		if cards&(0x0001_0001_0001_0001<<r) != 0 {
			n++
		}
	}
	return n >= 5
}

func requirePlainOmaha(t *testing.T, hole, board card.Set) { //nolint:thelper // too slow for millions of calls
	if high, low := plainOmaha(hole, board); OmahaHigh(hole, board) != high || OmahaLow(hole, board) != low {
		t.Fatalf("%v on %v ranks %v (%#[3]x) and %v, not %v (%#[5]x) and %v", hole, board, OmahaHigh(hole, board), OmahaLow(hole, board), high, low)
	}
}

// drawCards takes n cards of pool at random.
func drawCards(random *rand.Rand, pool card.Set, n int) (cards card.Set) {
	for cards.Len() < n {
		cards |= 1 << random.UintN(64) & pool
	}
	return cards
}

func TestOmahaMatchesEveryCombination(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3))
	// Small decks make the rare categories common.
	for _, deck := range []card.Set{card.All, 0x1fff_1fff, 0x1fff, 0x100f_100f_100f_100f, 0x0124_0124_0124_0124, 0x107f_107f_107f} {
		for i := range 30_000 {
			holeSize, boardSize := 4, 5
			if i%2 == 0 {
				holeSize, boardSize = random.IntN(8), random.IntN(6)
			}
			hole := drawCards(random, deck, holeSize)
			requirePlainOmaha(t, hole, drawCards(random, deck&^hole, boardSize))
		}
	}
}

func TestOmahaShowdownsOverEveryBoard(t *testing.T) {
	points := func(mine, theirs uint32) int {
		switch {
		case mine > theirs:
			return 2
		case mine == theirs:
			return 1
		}
		return 0
	}
	for _, c := range []struct {
		first, second string
		high          [3]int // losses, ties and wins
		quarters      [5]int // boards by the quarters of the pot won in hi-lo
	}{
		{"AsAhKsKh", "8c7c6d5d", [3]int{450_442, 0, 635_566}, [5]int{450_442, 0, 292_196, 0, 343_370}},
		{"As2s3hKh", "Ad2c4dQc", [3]int{453_172, 52_433, 580_403}, [5]int{238_884, 142_169, 139_914, 177_014, 388_027}},
	} {
		a, b := parse(t, c.first), parse(t, c.second)
		var highs [3]int
		var quarters [5]int
		eachHand(0, card.All&^(a|b), 5, func(board card.Set) {
			high := points(uint32(OmahaHigh(a, board)), uint32(OmahaHigh(b, board)))
			low := high
			if mine, theirs := OmahaLow(a, board), OmahaLow(b, board); mine|theirs != 0 {
				low = points(uint32(mine), uint32(theirs))
			}
			highs[high]++
			quarters[high+low]++
		})
		assert.Equal(t, c.high, highs)
		assert.Equal(t, c.quarters, quarters)
	}
}

func TestEightLowOnEveryFiveCards(t *testing.T) {
	lows, hands := map[LowRank]bool{}, 0
	eachHand(0, card.All, 5, func(hand card.Set) {
		if low := requirePlainEightLow(t, hand); low != 0 {
			lows[low] = true
			hands++
		}
	})
	assert.Len(t, lows, 56)
	assert.Equal(t, 57_344, hands)
}

func requirePlainEightLow(t *testing.T, hand card.Set) (want LowRank) { //nolint:thelper // too slow for millions of calls
	if qualifies(hand) {
		want = Low(hand)
	}
	if got := EightLow(hand); got != want {
		t.Fatalf("%v ranks %v, not %v", hand, got, want)
	}
	return want
}

func TestAnyBitsAreRankedWithoutPanicOrAllocation(t *testing.T) {
	rankAll := func(a, b card.Set) {
		_, _, _ = OmahaHigh(a, b), OmahaLow(a, b), EightLow(a)
		_, _ = ShortDeck(a), ShortDeckTripsHigh(a)
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := card.Set(rapid.Uint64().Draw(t, "a")), card.Set(rapid.Uint64().Draw(t, "b"))
		require.NotPanics(t, func() {
			rankAll(a, b)
			_, _ = ShortDeckRank(a).String(), ShortDeckRank(a).Category()
		})
	})
	hole, board := parse(t, "As Ad 7s 6s"), parse(t, "Ah Ac 8s 9s Ts")
	assert.Zero(t, testing.AllocsPerRun(10, func() { rankAll(hole, board) }))
}

// sixtyCombinations is the usual way to rank an Omaha hand, written to be fast.
func sixtyCombinations(hole, board card.Set) (best HighRank) {
	var h [4]card.Set
	var b [5]card.Set
	for i := range h {
		h[i], hole = hole&-hole, hole&(hole-1)
	}
	for i := range b {
		b[i], board = board&-board, board&(board-1)
	}
	threes := [...]card.Set{
		b[0] | b[1] | b[2], b[0] | b[1] | b[3], b[0] | b[1] | b[4], b[0] | b[2] | b[3], b[0] | b[2] | b[4],
		b[0] | b[3] | b[4], b[1] | b[2] | b[3], b[1] | b[2] | b[4], b[1] | b[3] | b[4], b[2] | b[3] | b[4],
	}
	for _, two := range [...]card.Set{h[0] | h[1], h[0] | h[2], h[0] | h[3], h[1] | h[2], h[1] | h[3], h[2] | h[3]} {
		for _, three := range &threes {
			best = max(best, High(two|three))
		}
	}
	return best
}

// BenchmarkOmaha ranks more deals than a branch predictor can learn.
func BenchmarkOmaha(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 7))
	deals := make([][2]card.Set, 1<<18)
	for i := range deals {
		hole := drawCards(random, card.All, 4)
		deals[i] = [2]card.Set{hole, drawCards(random, card.All&^hole, 5)}
	}
	b.Run("high", benchmarkDeals(deals, OmahaHigh))
	b.Run("sixty-combinations", benchmarkDeals(deals, sixtyCombinations))
	b.Run("low", benchmarkDeals(deals, OmahaLow))
}

func benchmarkDeals[R anyRank](deals [][2]card.Set, rank func(hole, board card.Set) R) func(*testing.B) {
	return func(b *testing.B) {
		for b.Loop() {
			for _, deal := range deals {
				rank(deal[0], deal[1])
			}
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(len(deals)), "ns/hand")
	}
}
