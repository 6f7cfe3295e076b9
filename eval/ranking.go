package eval

import (
	"slices"

	"github.com/croupier/croupier/card"
)

// Goal is what the players of a game, or of one half of its pots, try to make.
type Goal uint8

// The goals.
const (
	AceToFive     Goal = iota // the lowest hand, as [Low] ranks it
	EightOrBetter             // the same, but only five different ranks up to the eight make a hand
	HighHand                  // the highest hand, as [High] ranks it
)

// Order lists the seven categories from [Pair] to [Quads], weakest first. A high
// card is always below them, and a straight flush above. The zero Order is the usual one.
type Order [7]Category

// Ranking compares the hands of any game, made of hole cards and a board. Where
// no function of this package serves, it tries every five cards. The zero Ranking is Razz's.
type Ranking struct {
	Goal Goal
	// MustPlay is exactly how many of the five are hole cards. Zero means any number.
	MustPlay uint8
	// Lowest is the deck's lowest rank. In a straight, the ace also plays just below it.
	Lowest card.Rank
	Order  Order // of high hands
}

// Rank returns the strength of the best hand: the greater wins, and 0 is no hand.
// The number is otherwise opaque. Fewer than five cards rank as they are.
func (r Ranking) Rank(hole, board card.Set) uint32 {
	switch cards := hole | board; {
	case r.direct(cards) && r.Goal == HighHand:
		return uint32(High(cards))
	case r.direct(cards):
		return r.rank(cards)
	case r.omaha(hole, board) && r.Goal == HighHand:
		return uint32(OmahaHigh(hole, board))
	case r.omaha(hole, board) && r.Goal == EightOrBetter:
		return uint32(OmahaLow(hole, board))
	case r.shortDeck(cards, straightOverTrips):
		return r.reorder(shortDeckValue(cards))
	case r.shortDeck(cards, tripsOverStraight):
		return r.reorder(tripsHighValue(cards))
	}
	return r.search(hole, board).rank
}

// Best returns the cards that make the best hand, or none if there is no hand.
// Where either of two cards would do, it takes the higher suit.
func (r Ranking) Best(hole, board card.Set) card.Set { return r.search(hole, board).cards }

// Category returns the kind of the best hand.
func (r Ranking) Category(hole, board card.Set) Category {
	cards := hole | board
	if !r.direct(cards) {
		cards = r.Best(hole, board)
	}
	if r.Goal == HighHand {
		return High(r.aceBelow(cards)).Category()
	}
	return Low(cards).Category()
}

// Describe describes the best hand. It returns the zero Description if there is none.
func (r Ranking) Describe(hole, board card.Set) (d Description) {
	cards := (hole | board) & card.All
	if !r.direct(cards) {
		cards = r.Best(hole, board)
	}
	switch {
	case r.rank(cards) == 0:
	case r.Goal != HighHand:
		d, _ = DescribeLow(cards) // no more than seven cards
	default:
		counted := r.aceBelow(cards)
		if d, _ = DescribeHigh(counted); counted != cards {
			d.Cards[handSize-1] = (cards &^ counted).List()[0]
		}
	}
	return d
}

// direct reports whether the cards can be ranked all at once.
func (r *Ranking) direct(cards card.Set) bool {
	return r.MustPlay == 0 && r.Lowest == card.Two && r.Order[0] == NoCategory && cards.Len() <= maxCards
}

// omaha reports whether the cards are ones that [OmahaHigh] and [OmahaLow] take.
func (r *Ranking) omaha(hole, board card.Set) bool {
	return r.MustPlay == 2 && r.Lowest == card.Two && r.Order[0] == NoCategory &&
		hole.Len() <= maxCards && board.Len() <= handSize && hole&board|(hole|board)&^card.All == 0
}

// shortDeck reports whether the cards are a short-deck hand, ranked in that order.
func (r *Ranking) shortDeck(cards card.Set, order Order) bool {
	return *r == Ranking{Goal: HighHand, Lowest: card.Six, Order: order} && cards&^sixToAce == 0 && cards.Len() <= maxCards
}

// rank ranks five cards or fewer, or else cards that are [Ranking.direct].
func (r *Ranking) rank(cards card.Set) uint32 {
	switch r.Goal {
	case HighHand:
		return r.reorder(value(High(r.aceBelow(cards))))
	case EightOrBetter:
		return uint32(EightLow(cards))
	}
	return uint32(Low(cards))
}

// reorder ranks a high hand by its category's place in the order.
func (r *Ranking) reorder(high value) uint32 {
	if r.Order[0] == NoCategory {
		return uint32(high)
	}
	place := slices.Index(r.Order[:], high.category()) + 1
	if high.category() == StraightFlush {
		place = len(r.Order) + 1
	}
	return uint32(place)<<(2*rankCount) | uint32(high.main())<<rankCount | uint32(high.kickers())
}

// aceBelow turns the ace of a short deck's lowest straight into the card that it stands for.
func (r *Ranking) aceBelow(cards card.Set) card.Set {
	if r.Lowest == card.Two {
		return cards
	}
	const fourInARow = 0b1111
	if held, _ := repeats(cards); held != aceHigh|fourInARow<<r.Lowest {
		return cards
	}
	ace := cards & (deuces << card.Ace)
	return cards&^ace | ace>>(card.Ace+1-r.Lowest)
}

// candidate is some cards and their rank.
type candidate struct {
	cards card.Set
	rank  uint32
}

func (r *Ranking) search(hole, board card.Set) (best candidate) {
	hole, board = hole&card.All, board&card.All&^hole
	own := int(r.MustPlay)
	if own == 0 {
		hole, board, own = hole|board, 0, handSize
	}
	for mine := range subsets(hole, own) {
		for shared := range subsets(board, max(handSize-own, 0)) {
			// Of two equal hands, the greater set has the higher suits.
			five := mine | shared
			if rank := r.rank(five); rank > best.rank || rank == best.rank && rank != 0 && five > best.cards {
				best = candidate{five, rank}
			}
		}
	}
	return best
}

// subsets yields every way to choose n of the cards, or all of them if there are fewer.
func subsets(cards card.Set, n int) func(yield func(card.Set) bool) {
	return func(yield func(card.Set) bool) { choose(0, cards, min(n, cards.Len()), yield) }
}

func choose(chosen, from card.Set, n int, yield func(card.Set) bool) bool {
	if n == 0 {
		return yield(chosen)
	}
	for from.Len() >= n {
		next := from & -from
		if from &^= next; !choose(chosen|next, from, n-1, yield) {
			return false
		}
	}
	return true
}
