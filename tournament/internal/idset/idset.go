// Package idset is an ordered set of small numbers, such as those of tables.
package idset

import (
	"iter"
	"math/bits"
)

const (
	wordBits   = 64
	blockWords = 64
	blockBits  = blockWords * wordBits
)

// Set is a set of numbers from 1 up. It has a bit for each number and counts the
// members of each block, so that a search skips 4,096 numbers a step. The zero Set is empty.
type Set[ID ~int32] struct {
	words  []uint64
	blocks []int
	size   int
}

// Len returns the number of members.
func (s *Set[ID]) Len() int { return s.size }

// Has reports whether n is a member.
func (s *Set[ID]) Has(n ID) bool {
	w := int(n) / wordBits
	return w < len(s.words) && s.words[w]>>(n%wordBits)&1 != 0
}

// Put adds n to the set, or takes it out.
func (s *Set[ID]) Put(n ID, in bool) {
	if s.Has(n) == in {
		return
	}
	for len(s.words) <= int(n)/wordBits {
		s.words = append(s.words, 0)
	}
	for len(s.blocks) <= int(n)/blockBits {
		s.blocks = append(s.blocks, 0)
	}
	change := 1
	if !in {
		change = -1
	}
	s.words[n/wordBits] ^= 1 << (n % wordBits)
	s.blocks[n/blockBits] += change
	s.size += change
}

// Nth returns the member that has so many others below it, or 0.
func (s *Set[ID]) Nth(below int) ID {
	if below < 0 || below >= s.size {
		return 0
	}
	block := 0
	for ; below >= s.blocks[block]; block++ {
		below -= s.blocks[block]
	}
	w := block * blockWords
	for ; below >= bits.OnesCount64(s.words[w]); w++ {
		below -= bits.OnesCount64(s.words[w])
	}
	word := s.words[w]
	for range below {
		word &= word - 1
	}
	return ID(w*wordBits + bits.TrailingZeros64(word))
}

// First returns the lowest member, or 0.
func (s *Set[ID]) First() ID { return s.Nth(0) }

// Last returns the highest member, or 0.
func (s *Set[ID]) Last() ID { return s.Nth(s.size - 1) }

// After returns the lowest member above n, or else the lowest of all.
func (s *Set[ID]) After(n ID) ID {
	above := ^uint64(0) << (n%wordBits + 1)
	for w := int(n) / wordBits; w < len(s.words); w++ {
		if word := s.words[w] & above; word != 0 {
			return ID(w*wordBits + bits.TrailingZeros64(word))
		}
		above = ^uint64(0)
	}
	return s.First()
}

// All yields the members from the lowest up. The one yielded may be taken out meanwhile.
func (s *Set[ID]) All() iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for w, word := range s.words {
			for ; word != 0; word &= word - 1 {
				if !yield(ID(w*wordBits + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
