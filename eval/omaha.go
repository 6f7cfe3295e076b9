package eval

import (
	"math/bits"

	"github.com/croupier/croupier/card"
)

// OmahaHigh ranks the best hand made of exactly two hole cards and three board
// cards, as [High] would rank those five. Where there are fewer, all of them
// play. It checks nothing: more than four hole cards or five board cards, or a
// card in both, give an unspecified rank.
func OmahaHigh(hole, board card.Set) HighRank {
	// The three board cards that play are all different, or hold a pair, or
	// are trips. In each case the best hand follows from the sets of ranks.
	mine, pockets := repeats(hole)
	shared, pairs := repeats(board)

	// Two different hole cards: those that pair the board, then the highest.
	matched := (mine & shared).highest(2)
	n := matched.count()
	best := value(n/2)<<categoryShift | newValue(Pair, matched, (mine^matched).highest(2-n)|(shared^matched).highest(3-n))

	set := (pockets & shared).highest(1)
	best = max(best,
		newValue(Pair, pockets.highest(1), shared.highest(3)),
		ifAny(set, newValue(Trips, set, (shared^set).highest(2))))
	straight := omahaStraights(mine, shared).highest(1)
	best = max(best, ifAny(straight, newValue(Straight, straight, 0)))

	if pairs != 0 {
		best = max(best, withBoardPair(mine, pockets, shared, pairs.lowest()))
		if second := pairs.dropLowest(); second != 0 {
			best = max(best, withBoardPair(mine, pockets, shared, second))
		}
		if trips := thrice(board); trips != 0 {
			best = max(best, withBoardTrips(mine, pockets, trips))
		}
	}
	if flush := suitsIn(dropLowestOfEachSuit(hole)) & suitsIn(dropLowestOfEachSuit(dropLowestOfEachSuit(board))); flush != 0 {
		suit := card.Suit(bits.TrailingZeros64(uint64(flush)) / laneBits)
		best = max(best, omahaFlush(lane(hole, suit), lane(board, suit)))
	}
	return HighRank(best)
}

// withBoardPair values the best hand that plays the given pair of the board.
// mine are the hole's ranks, pockets its pairs, and shared the board's ranks.
func withBoardPair(mine, pockets, shared, pair ranks) value {
	others := shared ^ pair
	kicker, matched := others.highest(1), (mine & others).highest(1)
	if mine&pair|pockets&others == 0 {
		pocket := pockets.highest(1)
		return max(
			newValue(Pair, pair, mine.highest(2)|kicker),
			ifAny(pocket, newValue(TwoPair, pair|pocket, kicker)),
			ifAny(matched, newValue(TwoPair, pair|matched, (mine^matched).highest(1))))
	}
	set := (pockets & others).highest(1)
	return max(
		ifAny(mine&pair, newValue(Trips, pair, (mine^pair).highest(1)|kicker)),
		ifAny(mine&pair, ifAny(matched, newValue(FullHouse, pair, matched))),
		ifAny(set, newValue(FullHouse, set, pair)),
		ifAny(pockets&pair, newValue(Quads, pair, kicker)))
}

// withBoardTrips values the best hand that plays the board's trips.
func withBoardTrips(mine, pockets, trips ranks) value {
	switch {
	case mine&trips != 0:
		return newValue(Quads, trips, (mine ^ trips).highest(1))
	case pockets != 0:
		return newValue(FullHouse, trips, pockets.highest(1))
	}
	return newValue(Trips, trips, mine.highest(2))
}

// omahaFlush values two or more hole cards and three or more board cards of one suit.
func omahaFlush(mine, shared ranks) value {
	if straights := omahaStraights(mine, shared); straights != 0 {
		return newValue(StraightFlush, straights.highest(1), 0)
	}
	return newValue(Flush, 0, mine.highest(2)|shared.highest(3))
}

// omahaStraights returns the top rank of every straight that can be made. It
// is enough that all five ranks are there, at least two in the hole and at
// least three on the board: a rank in both is taken from the side that needs it.
func omahaStraights(mine, shared ranks) ranks {
	return ranks(straightsWithTwo[mine&allRanks] & straightsWithThree[shared&allRanks] & straightsWithFive[(mine|shared)&allRanks])
}

// OmahaLow ranks the best low of eight or better made of exactly two hole cards
// and three board cards, or returns 0 if there is none. Like [OmahaHigh], it
// checks nothing.
func OmahaLow(hole, board card.Set) LowRank {
	mine, _ := repeats(hole)
	shared, _ := repeats(board)
	return -LowRank(omahaLows[uint8(mine.aceLow())][uint8(shared.aceLow())])
}

// EightLow is [Low] for the low half of a hi-lo game. It returns 0, which
// loses to every low, unless the hand has five different ranks of eight or under.
func EightLow(hand card.Set) LowRank {
	const aceToEight = 1<<8 - 1
	held, _ := repeats(hand)
	five := lowestFives[held]
	if five > aceToEight {
		five = 0
	}
	return -LowRank(five)
}

// ifAny returns v, or 0 if r is empty. It compiles without a branch, which
// matters because no processor can predict cards.
func ifAny(r ranks, v value) value {
	if r == 0 {
		return 0
	}
	return v
}

// highest returns the n highest ranks, for n up to 3.
func (r ranks) highest(n int) ranks { return ranks(highestRanks[n&3][r&allRanks]) }

// repeats returns the ranks held at least once, and at least twice.
func repeats(hand card.Set) (once, twice ranks) {
	either, both := ranks(hand|hand>>(2*laneBits)), ranks(hand&(hand>>(2*laneBits)))
	return (either | either>>laneBits) & allRanks, (both | both>>laneBits | either&(either>>laneBits)) & allRanks
}

// thrice returns the ranks held at least three times.
func thrice(hand card.Set) ranks {
	either, both := ranks(hand|hand>>(2*laneBits)), ranks(hand&(hand>>(2*laneBits)))
	return (both&(either>>laneBits) | either&(both>>laneBits)) & allRanks
}

// Arithmetic on all four suits at once. The spare top bit of each lane stops a
// borrow or catches a carry.
const (
	allDeuces card.Set = 0x0001_0001_0001_0001
	spareBits          = allDeuces << (laneBits - 1)
)

func dropLowestOfEachSuit(hand card.Set) card.Set { return hand & (hand + (spareBits - allDeuces)) }

// suitsIn sets the spare bit of each suit that the hand holds.
func suitsIn(hand card.Set) card.Set { return (hand + (spareBits - allDeuces)) & spareBits }
