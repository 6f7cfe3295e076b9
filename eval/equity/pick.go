package equity

import (
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
)

// A ring lists equally likely choices in a random order, twice over, so that a
// whole round can be read from any starting point.
type ring []card.Set

func newRing(choices []card.Set) ring {
	// A short list is repeated. With few ways to turn a ring, batches would resemble
	// one another, and large errors be more common than the standard error suggests.
	const shortest = 256
	r := slices.Repeat(choices, 2*((shortest-1)/len(choices)+1))
	round := r[:len(r)/2]
	shuffle(0, round, len(round))
	copy(r[len(round):], round)
	return r
}

// A picker makes one choice for each deal of a batch. Its pattern gives each deal
// a random place on the ring, and each batch turns the ring by a random amount.
type picker struct {
	ring   ring
	places [batchSize]uint16
}

func (p *picker) drawPattern(random generator) generator {
	for i := 0; i <= batchSize-2; i += 2 {
		random = random.next()
		x, y := random.numbers()
		p.places[i], p.places[i+1] = uint16(x.below(len(p.ring)/2)), uint16(y.below(len(p.ring)/2))
	}
	return random
}

// turn returns one round of the ring, from a random start.
func (r ring) turn(x number) []card.Set { return r[x.below(len(r)/2):][:len(r)/2] }

// An aliasTable picks weighted hands in one step, by Walker's method: its slots
// are equally likely, and each is divided between two hands at most.
type aliasTable []aliasSlot

type aliasSlot struct {
	hand, alias card.Set
	part        uint64 // of the slot that is the hand's, out of 2^64
}

func newAliasTable(r Range) aliasTable {
	// The weights are scaled so that a slot holds a whole number.
	t, capacity := make(aliasTable, r.Len()), r.totalWeight()
	left := make([]uint64, r.Len())
	var light, heavy []int
	for i, hand := range r.hands {
		t[i], left[i] = aliasSlot{hand: hand, alias: hand}, r.weight(i)*uint64(r.Len())
		if left[i] < capacity {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for ; len(light) > 0; light = light[1:] {
		i, filler := light[0], heavy[0]
		t[i].alias = r.hands[filler]
		t[i].part, _ = bits.Div64(left[i], 0, capacity)
		if left[filler] -= capacity - left[i]; left[filler] < capacity {
			light, heavy = append(light, filler), heavy[1:]
		}
	}
	return t
}

// pick returns the hand for a random word.
func (t aliasTable) pick(word uint64) card.Set {
	i, fraction := bits.Mul64(word, uint64(len(t)))
	hand, alias := t[i].hand, t[i].alias // both, so that the choice needs no branch
	if fraction >= t[i].part {
		hand = alias
	}
	return hand
}
