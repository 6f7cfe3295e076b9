package eval

import "github.com/croupier/croupier/card"

// ShortDeckRank is the strength of a hand from the 36 cards six to ace. The
// greater wins, equal ranks tie, and only the empty hand ranks 0. Compare only
// ranks from the same function. The number is otherwise opaque.
type ShortDeckRank uint32

// A ShortDeckRank is a value whose top three bits hold the category's place in
// the game's order. The category itself moves to the spare bits above the kickers.
const categoryBits value = 7 << categoryShift

const sixToAce = card.All &^ (deuces<<card.Six - deuces)

var (
	straightOverTrips = Order{Pair, TwoPair, Trips, Straight, FullHouse, Flush, Quads}
	tripsOverStraight = Order{Pair, TwoPair, Straight, Trips, FullHouse, Flush, Quads}
)

// shortDeckRank relies on each order only swapping categories, so that it gives
// the place of a category just as it gives the category at a place.
func shortDeckRank(v value, order *Order) ShortDeckRank {
	place := v >> categoryShift
	if int(place) < len(order) {
		place = value(order[place] - Pair)
	}
	return ShortDeckRank(place<<categoryShift | v&^categoryBits | v&categoryBits>>mainShift)
}

func (r ShortDeckRank) value() value {
	const moved = categoryBits >> mainShift
	return value(r)&^(categoryBits|moved) | value(r)&moved<<mainShift
}

// ShortDeck ranks the best five of up to seven cards in short-deck Hold'em: a
// flush beats a full house, and A-6-7-8-9 is the lowest straight. Like [High],
// it checks nothing, and a card below a six gives an unspecified rank.
func ShortDeck(hand card.Set) ShortDeckRank {
	return shortDeckRank(shortDeckValue(hand), &straightOverTrips)
}

// ShortDeckTripsHigh is [ShortDeck] where three of a kind beats a straight.
func ShortDeckTripsHigh(hand card.Set) ShortDeckRank {
	return shortDeckRank(tripsHighValue(hand), &tripsOverStraight)
}

func tripsHighValue(hand card.Set) value {
	v := shortDeckValue(hand)
	if trips := thrice(hand); trips != 0 && v.category() == Straight {
		held, _ := repeats(hand)
		v = newValue(Trips, trips, (held ^ trips).highest(2))
	}
	return v
}

// shortDeckValue is High with the ace also playing as a five. Seven cards never
// hold both a flush and a full house, so their order does not matter here.
func shortDeckValue(hand card.Set) value {
	const lowStraight = aceHigh | 1<<card.Six | 1<<card.Seven | 1<<card.Eight | 1<<card.Nine
	v := value(High(hand))
	if held, _ := repeats(hand); held&lowStraight == lowStraight {
		aces := hand & (deuces << card.Ace)
		low := value(High(hand ^ aces | aces>>(card.Ace-card.Five)))
		if c := low.category(); c == Straight || c == StraightFlush {
			return max(v, low)
		}
	}
	return v
}

// Category returns the kind of hand. Categories keep the order of a full deck,
// so compare ranks to find the winner.
func (r ShortDeckRank) Category() Category { return r.value().category() }

// String names the hand in English, as [HighRank.String] does.
func (r ShortDeckRank) String() string { return HighRank(r.value()).String() }

// French names the hand in French.
func (r ShortDeckRank) French() string { return HighRank(r.value()).French() }
