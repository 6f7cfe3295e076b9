package equity

import "github.com/croupier/croupier/card"

const (
	boardSize = 5
	flushSize = 5
)

// runouts plays every board against fixed hole cards.
//
// A board gives a flush in one suit at most, since that takes three of its five
// cards. If it gives one, only that suit and the other cards' ranks matter. If
// it gives none, only ranks matter. So some 40,000 boards stand for 1.7 million.
type runouts struct {
	*showdowns
	board card.Set

	holes  []card.Set
	pool   card.Set // the cards that may come
	weight uint64
	needed [suitCount]int // the cards of each suit that must come for somebody's flush

	suited, others []draw // scratch
}

func (r *runouts) play(holes []card.Set, pool card.Set, weight uint64) {
	toCome := boardSize - r.board.Len()
	if toCome <= 1 { // too few to be worth grouping
		r.others = appendSubsets(r.others[:0], 0, pool, toCome)
		r.showdowns.play(holes, everyColumn, r.board, r.others, weight)
		return
	}
	r.holes, r.pool, r.weight = holes, pool, weight
	for suit := range suitCount {
		r.needed[suit] = flushSize
		for _, hole := range holes {
			r.needed[suit] = max(0, min(r.needed[suit], flushSize-((hole|r.board)&suitCards(suit)).Len()))
		}
		r.playFlushes(suit, toCome)
	}
	if r.needed[0]*r.needed[1]*r.needed[2]*r.needed[3] > 0 { // else somebody has a flush already
		r.playPlain(plain{draw{ways: 1}, [suitCount]bySuited{1, 1, 1, 1}}, card.Two, toCome)
	}
}

// playFlushes plays the boards that give somebody a flush in the suit.
func (r *runouts) playFlushes(suit, toCome int) {
	for n := r.needed[suit]; n <= toCome; n++ {
		r.suited = appendSubsets(r.suited[:0], 0, r.pool&suitCards(suit), n)
		r.others = appendDraws(r.others[:0], r.pool&^suitCards(suit), toCome-n)
		short, long := r.others, r.suited
		if len(short) > len(long) {
			short, long = long, short
		}
		for _, d := range short {
			r.showdowns.play(r.holes, everyColumn, r.board|d.cards, long, r.weight*d.ways)
		}
	}
}

// bySuited splits the ways to make a draw by how many of its cards are of one
// suit: a polynomial whose coefficient of x^n counts the ways with n such cards.
// It is held as its value at x = 1024, so that multiplying two combines their
// draws. No coefficient, and no sum of those for n > 0, reaches 1,023.
type bySuited uint64

const coefficientBits = 10

// atLeast sums the coefficients from x^n up, as casting out nines sums digits.
func (b bySuited) atLeast(n int) uint64 {
	return uint64(b) >> (coefficientBits * n) % (1<<coefficientBits - 1)
}

// plain is a draw of ranks, with what it takes to leave out its flushes.
type plain struct {
	draw
	suits [suitCount]bySuited
}

// playPlain plays the boards that give nobody a flush, adding n cards to p.
func (r *runouts) playPlain(p plain, from card.Rank, n int) {
	for rank := from; rank <= card.Ace; rank++ {
		ofRank := r.pool & (deuces << rank)
		available, cards, left := ofRank.Len(), p.cards, ofRank
		for taken := 1; taken <= min(available, n); taken++ {
			cards, left = cards|left&-left, left&(left-1)
			ways := choose[available][taken]
			withSuit := bySuited(choose[available-1][taken] | choose[available-1][taken-1]<<coefficientBits)
			more := plain{draw: draw{cards, p.ways * ways}}
			for suit, b := range &p.suits {
				if ofRank&suitCards(suit) != 0 {
					more.suits[suit] = b * withSuit
				} else {
					more.suits[suit] = b * bySuited(ways)
				}
			}
			if taken == n {
				r.playWithoutFlushes(&more)
			} else {
				r.playPlain(more, rank+1, n-taken)
			}
		}
	}
}

func (r *runouts) playWithoutFlushes(p *plain) {
	ways := p.ways
	for suit, b := range &p.suits {
		ways -= b.atLeast(r.needed[suit])
	}
	i := r.next(r.weight * ways)
	for player, hole := range r.holes {
		r.hands[player][i] = breakFlush(hole | r.board | p.cards)
	}
}

// breakFlush returns seven cards of the same ranks that hold no flush. A flush
// leaves some suit unused, and three of its cards move there.
func breakFlush(hand card.Set) card.Set {
	for suit := range suitCount {
		suited := hand & suitCards(suit)
		if suited.Len() < flushSize {
			continue
		}
		stay := suited
		for range 3 {
			stay &= stay - 1
		}
		unused := 0
		for hand&suitCards(unused) != 0 {
			unused++
		}
		moved := suited ^ stay
		return hand ^ moved | moved>>(laneBits*suit)<<(laneBits*unused)
	}
	return hand
}
