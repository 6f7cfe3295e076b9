package card

import (
	"iter"
	"math/bits"
	"slices"
)

// Set is a set of cards as a bitmask: a 16-bit lane for each [Suit], and in it
// a bit for each [Rank]. Sets join with |, meet with & and subtract with &^.
type Set uint64

// All is the whole deck.
const All Set = 0x1fff_1fff_1fff_1fff

// SetOf returns the set of the known cards among cards.
func SetOf(cards ...Card) Set {
	var s Set
	for _, c := range cards {
		s |= c.Set()
	}
	return s
}

// Len returns the number of cards in s.
func (s Set) Len() int { return bits.OnesCount64(uint64(s & All)) }

// Has reports whether c is in s.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// Cards yields the cards of s from the highest down: by rank, then by suit.
func (s Set) Cards() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		const deuces Set = 0x0001_0001_0001_0001
		for rest := s & All; rest != 0; {
			ranks := rest | rest>>(2*laneBits)
			top := bits.Len16(uint16(ranks|ranks>>laneBits)) - 1
			c := Card(bits.Len64(uint64(rest & (deuces << (top % laneBits)))))
			if rest &^= c.Set(); !yield(c) {
				return
			}
		}
	}
}

// List returns the cards of s in the order of [Set.Cards].
func (s Set) List() List { return slices.Collect(s.Cards()) }

// String returns the cards from the highest down, such as "As Kd 2c".
func (s Set) String() string { return s.List().String() }

// French is [Set.String] with French ranks.
func (s Set) French() string { return s.List().French() }

// MarshalText writes the set as [Set.String] does.
func (s Set) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the set as [ParseSet] does.
func (s *Set) UnmarshalText(text []byte) error {
	parsed, err := ParseSet(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}
