package showdown

import (
	"math/bits"

	"github.com/croupier/croupier/card"
)

// kind is a card's rank, plus thirteen if it is of the flush suit.
type kind uint8

const (
	ranks    = int(card.Ace) + 1
	maxKinds = 2 * ranks

	// PairKinds is above any [Pair] number.
	PairKinds = maxKinds * (maxKinds + 1) / 2
	// PairRanks is above any [Pair] number with [NoFlush].
	PairRanks = ranks * (ranks + 1) / 2
	// FlopKinds is above any [Flop] number.
	FlopKinds = PairKinds * (maxKinds + 2) / 3
)

// Pair numbers two cards by their kinds, on a board with that [FlushSuit].
func Pair(cards card.Set, flush card.Suit) int {
	a, b := lowestKind(cards, flush), lowestKind(cards&(cards-1), flush)
	return pairIndex(max(a, b), min(a, b))
}

// Flop numbers three cards by their kinds, on a board with that [FlushSuit].
func Flop(cards card.Set, flush card.Suit) int {
	rest := cards & (cards - 1)
	a, b, c := lowestKind(cards, flush), lowestKind(rest, flush), lowestKind(rest&(rest-1), flush)
	low, high := min(a, b, c), max(a, b, c)
	top := int(high)
	return top*(top+1)*(top+2)/6 + pairIndex(a+b+c-low-high, low)
}

func pairIndex(greater, lesser kind) int { return int(uint(greater)*uint(greater+1)/2 + uint(lesser)) }

func lowestKind(cards card.Set, flush card.Suit) kind {
	bit := bits.TrailingZeros64(uint64(cards))
	if card.Suit(bit/16) == flush {
		return kind(bit%16 + ranks)
	}
	return kind(bit % 16)
}
