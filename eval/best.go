package eval

import (
	"fmt"
	"math/bits"

	"github.com/croupier/croupier/card"
)

// BestHigh returns the five cards that make the best high hand, or all the
// cards if there are fewer. Where either of two cards would do, it takes the
// higher suit. It refuses more than seven cards.
func BestHigh(hand card.Set) (card.Set, error) {
	if err := validate(hand); err != nil {
		return 0, err
	}
	return High(hand).reading().pick(withinFlush(hand)).set(), nil
}

// BestLow is [BestHigh] for the lowest hand.
func BestLow(hand card.Set) (card.Set, error) {
	if err := validate(hand); err != nil {
		return 0, err
	}
	return Low(hand).reading().pick(hand).set(), nil
}

func validate(hand card.Set) error {
	if stray := hand &^ card.All; stray != 0 {
		return fmt.Errorf("the hand has bits that are no card: %#x", uint64(stray))
	}
	if n := hand.Len(); n > maxCards {
		return fmt.Errorf("a hand has at most %d cards, not %d", maxCards, n)
	}
	return nil
}

// withinFlush narrows a hand to its flush suit, if it has one.
func withinFlush(hand card.Set) card.Set {
	for s := range card.Spades + 1 {
		if suited := lane(hand, s); suited.count() >= handSize {
			return card.Set(suited) << (laneBits * s)
		}
	}
	return hand
}

// A reading is the ranks that play, in the order one reads them out.
type reading struct {
	ranks [handSize]card.Rank
	size  int
}

// copies gives the cards that each main rank and each kicker stands for.
var copies = [...]struct{ main, kicker int }{
	HighCard:  {0, 1},
	Pair:      {2, 1},
	TwoPair:   {2, 1},
	Trips:     {3, 1},
	Flush:     {0, 1},
	FullHouse: {3, 2},
	Quads:     {4, 1},
}

func (v value) reading() (r reading) {
	c := v.category()
	if c == Straight || c == StraightFlush {
		top := bits.Len32(uint32(v.main())) - 1
		for i := range handSize {
			r.add(card.Rank((top-i+rankCount)%rankCount), 1)
		}
		return r
	}
	for rank := range v.main().descending() {
		r.add(rank, copies[c].main)
	}
	for rank := range v.kickers().descending() {
		r.add(rank, copies[c].kicker)
	}
	return r
}

func (r HighRank) reading() reading { return value(r).reading() }

func (r LowRank) reading() reading {
	read := value(-r).reading()
	for i, rotated := range read.ranks {
		read.ranks[i] = (rotated + card.Ace) % rankCount
	}
	return read
}

func (r *reading) add(rank card.Rank, n int) {
	for range min(n, handSize-r.size) {
		r.ranks[r.size] = rank
		r.size++
	}
}

// five is the cards that play, followed by unknown ones in a short hand.
type five [handSize]card.Card

func (f five) set() card.Set { return card.SetOf(f[:]...) }

const deuces card.Set = 0x0001_0001_0001_0001

// pick takes from hand a card for each rank read, the higher suits first.
func (r reading) pick(hand card.Set) (picked five) {
	for i, rank := range r.ranks[:r.size] {
		top := bits.Len64(uint64(hand&(deuces<<rank))) - 1
		picked[i] = card.New(rank, card.Suit(top/laneBits))
		hand &^= picked[i].Set()
	}
	return picked
}
