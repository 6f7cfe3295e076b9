//go:build exhaustive

package eval

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/card"
)

// eachRankPattern visits every choice of n ranks, with repeats, that the deck
// can supply. It deals suits in rotation, so that flushes are rare.
func eachRankPattern(hand, deck card.Set, from card.Rank, n int, visit func(card.Set)) {
	if n == 0 {
		visit(hand)
		return
	}
	for rank := from; rank <= card.Ace; rank++ {
		for i := range 4 {
			if c := card.New(rank, card.Suit((n+i)%4)); deck.Has(c) {
				eachRankPattern(hand|c.Set(), deck&^c.Set(), rank, n-1, visit)
				break
			}
		}
	}
}

// Apart from flushes, an Omaha hand depends on its ranks alone.
func TestEveryOmahaRankPattern(t *testing.T) {
	for boardSize := range 6 {
		eachRankPattern(0, card.All, card.Two, 4, func(hole card.Set) {
			eachRankPattern(0, card.All&^hole, card.Two, boardSize, func(board card.Set) { requirePlainOmaha(t, hole, board) })
		})
	}
}

func TestEveryOmahaFlush(t *testing.T) {
	for suit := range card.Spades + 1 {
		suited := card.Set(allRanks) << (laneBits * suit)
		for _, sizes := range [][2]int{{2, 3}, {2, 4}, {2, 5}, {3, 3}, {3, 4}, {3, 5}, {4, 3}, {4, 4}, {4, 5}} {
			eachHand(0, suited, sizes[0], func(hole card.Set) {
				eachHand(0, suited&^hole, sizes[1], func(board card.Set) { requirePlainOmaha(t, hole, board) })
			})
		}
	}
}

func TestEightLowOnEverySevenCards(t *testing.T) {
	lows := 0
	eachHand(0, card.All, 7, func(hand card.Set) {
		if requirePlainEightLow(t, hand) != 0 {
			lows++
		}
	})
	assert.Equal(t, 24_530_944, lows)
}

func TestEveryShortDeckHand(t *testing.T) {
	for _, rules := range shortDeckRules {
		for _, size := range []int{6, 7} {
			eachHand(0, sixToAce, size, func(hand card.Set) { requireBestShortDeckPart(t, rules.rank, hand) })
		}
	}
	var counts [StraightFlush + 1]int
	eachHand(0, sixToAce, 7, func(hand card.Set) { counts[ShortDeck(hand).Category()]++ })
	assert.Equal(t, [...]int{
		HighCard: 233_100, Pair: 2_316_600, TwoPair: 3_157_056, Trips: 607_200, Straight: 1_169_940,
		FullHouse: 633_024, Flush: 175_560, Quads: 44_640, StraightFlush: 10_560,
	}, counts)
}
