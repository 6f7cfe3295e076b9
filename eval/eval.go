package eval

import "github.com/croupier/croupier/card"

//go:generate go run -C internal/gen . -dir ../..

// High ranks the best five of up to seven cards. It checks nothing: more than
// seven cards, or bits that are no card, give an unspecified rank.
func High(hand card.Set) HighRank {
	// The upper half of the sum is a key to the hand's ranks, which a perfect
	// hash turns into its value without suits. The lower half is its value as
	// a flush, or 0. The compiler inlines all of it.
	const m = card.Set(allRanks)
	sum := suitKeys[hand&m] + suitKeys[hand>>laneBits&m] + suitKeys[hand>>(2*laneBits)&m] + suitKeys[hand>>(3*laneBits)&m]
	return max(HighRank(sum), unsuitedRanks[uint16(sum>>32)^bucketSalts[sum>>(64-bucketBits)]])
}

// Low ranks the lowest five of up to seven cards: aces are low, straights and
// flushes do not count, and pairs count against. Like [High], it checks nothing.
func Low(hand card.Set) LowRank {
	folded := hand | hand>>(2*laneBits)
	if five := lowestFives[ranks(folded|folded>>laneBits)&allRanks]; five != 0 {
		return -LowRank(five)
	}
	return -LowRank(shortLow(hand))
}

// shortLow values a low hand of fewer than five distinct ranks. They all play,
// and the places left take the least bad repeats.
func shortLow(hand card.Set) value {
	c, d, h, s := lane(hand, card.Clubs), lane(hand, card.Diamonds), lane(hand, card.Hearts), lane(hand, card.Spades)
	once := (c | d | h | s).aceLow()
	twice := (c&d | h&s | (c|d)&(h|s)).aceLow()
	thrice := (c&d&(h|s) | h&s&(c|d)).aceLow()
	pair, secondPair := twice.lowest(), twice.dropLowest().lowest()

	category, main := Quads, thrice.lowest()
	switch places := handSize - once.count(); {
	case twice == 0:
		category = HighCard
	case places == 1 || thrice == 0 && secondPair == 0:
		category, main = Pair, pair
	case secondPair != 0 && (places == 2 || thrice == 0):
		category, main = TwoPair, pair|secondPair
	case secondPair != 0:
		category = FullHouse
	case places == 2 || c&d&h&s == 0:
		category = Trips
	}
	return newValue(category, main, once&^main)
}
