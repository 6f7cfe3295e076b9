package eval

import (
	"math/bits"

	"github.com/croupier/croupier/card"
)

// OmahaHigh ranks the best hand made of exactly two hole cards and three board
// cards, as [High] would rank those five. Where there are fewer, all of them
// play. It checks nothing: more than seven hole cards or five board cards, or a
// card in both, give an unspecified rank.
func OmahaHigh(hole, board card.Set) HighRank {
	mine, pockets := repeats(hole)
	shared, pairs := repeats(board)
	straight := omahaStraights(mine, shared).highest(1)
	best := ifAny(straight, newValue(Straight, straight, 0))

	if flush := flushSuits(hole, board); flush != 0 {
		shift := bits.TrailingZeros64(uint64(flush)) &^ (laneBits - 1)
		mine, shared := ranks(hole>>shift), ranks(board>>shift)
		straight := omahaStraights(mine, shared).highest(1)
		best = max(newValue(Flush, 0, mine.highest(2)|shared.highest(3)), ifAny(straight, newValue(StraightFlush, straight, 0)))
	}

	// What is left depends on the ranks alone. Each line below values one way to
	// play the cards, or is 0 if the cards do not allow it.
	if trips := thrice(board); mine&pairs|pockets&shared|trips != 0 {
		return HighRank(max(best, tripsOrBetter(mine, pockets, shared, pairs, trips)))
	}
	matched := (mine & shared).highest(2)
	best = max(best, ifAny(matched.dropLowest(), newValue(TwoPair, matched, (shared^matched).highest(1))))

	// The board's top pair, if any, takes the place of two of its kickers, and
	// turns a pair that uses the hole into two pair.
	pair, pocket, hit := pairs.highest(1), pockets.highest(1), matched.highest(1)
	unpaired := ranks(int32(pair-1) >> 31) // all ones or 0, since an if would be mispredicted
	kickers := (shared ^ pair).highest(1) | shared.highest(3)&unpaired
	second := newValue(TwoPair, pair, 0) &^ value(unpaired)
	return HighRank(max(best,
		newValue(Pair, pair, mine.highest(2)|kickers),
		ifAny(pocket, second|newValue(Pair, pocket, kickers)),
		ifAny(hit, second|newValue(Pair, hit, (mine^hit).highest(1)|(shared^hit).highest(2)&unpaired))))
}

// tripsOrBetter values a hand that makes at least trips. mine are the hole's
// ranks and pockets its pairs; the other three are the board's.
func tripsOrBetter(mine, pockets, shared, pairs, trips ranks) value {
	set, pair := (pockets & shared).highest(1), (mine & pairs).highest(1)
	quads, filler, under := (pockets & pairs).highest(1), (mine&shared ^ pair).highest(1), (pairs &^ set).highest(1)
	best := max(
		ifAny(pair, newValue(Trips, pair, (mine^pair).highest(1)|(shared^pair).highest(1))),
		ifAny(pair, ifAny(filler, newValue(FullHouse, pair, filler))),
		ifAny(set, newValue(Trips, set, (shared^set).highest(2))),
		ifAny(set, ifAny(under, newValue(FullHouse, set, under))),
		ifAny(quads, newValue(Quads, quads, (shared^quads).highest(1))))
	if trips != 0 {
		best = max(best,
			newValue(Trips, trips, mine.highest(2)),
			ifAny(pockets, newValue(FullHouse, trips, pockets.highest(1))),
			ifAny(mine&trips, newValue(Quads, trips, (mine^trips).highest(1))))
	}
	return best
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
func (r ranks) highest(n int) ranks { return ranks(highestRanks[n][r&allRanks]) }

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

// flushSuits sets the top bit of the lane of each suit that has two hole cards
// and three board cards. It works on the four lanes at once: adding 0x7fff to
// one both subtracts 1 from its cards and, if it has any, sets its top bit.
func flushSuits(hole, board card.Set) card.Set {
	const less, tops = 0x7fff * deuces, 0x8000 * deuces
	hole &= hole + less // drops the lowest card of each suit
	board &= board + less
	board &= board + less
	return (hole + less) & (board + less) & tops
}
