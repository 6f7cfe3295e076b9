// Package suits finds the sets of cards that differ only in the names of
// their suits, so that one of each is analysed in place of all.
package suits

import (
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
)

const (
	laneBits = 16
	laneMask = 1<<13 - 1
)

// Ranks returns the ranks that s holds in one suit, as a mask.
func Ranks(s card.Set, suit card.Suit) uint16 { return uint16(s>>(laneBits*suit)) & laneMask }

// Whole returns the thirteen cards of a suit, or none if it is no suit.
func Whole(suit card.Suit) card.Set { return laneMask << (laneBits * suit) }

// OfRank returns the four cards of a rank.
func OfRank(rank card.Rank) card.Set { return 0x0001_0001_0001_0001 << rank }

// AnyRanks returns the ranks that s holds in any suit, as a mask.
func AnyRanks(s card.Set) uint16 {
	return uint16(s|s>>laneBits|s>>(2*laneBits)|s>>(3*laneBits)) & laneMask
}

// Renaming is a permutation of the suits: r[s] is the new name of suit s.
type Renaming [4]card.Suit

// Renamings returns all 24 renamings.
func Renamings() []Renaming {
	var all []Renaming
	for code := range 1 << 8 {
		r := Renaming{card.Suit(code & 3), card.Suit(code >> 2 & 3), card.Suit(code >> 4 & 3), card.Suit(code >> 6)}
		if r.Apply(card.All) == card.All {
			all = append(all, r)
		}
	}
	return all
}

// Apply returns s with its suits renamed.
func (r Renaming) Apply(s card.Set) card.Set {
	var renamed card.Set
	for from, to := range r {
		renamed |= card.Set(Ranks(s, card.Suit(from))) << (laneBits * to)
	}
	return renamed
}

// precedence orders suits by length, then by ranks.
func precedence(ranks uint16) int { return bits.OnesCount16(ranks)<<laneBits | int(ranks) }

// Class is some sets of cards that play alike.
type Class struct {
	Cards card.Set // one of them
	Size  int64
}

// Classes sorts the sets of n cards, from a deck whose suits are alike, into
// those that a renaming turns into one another.
func Classes(deck card.Set, n int) []Class {
	var holdings []uint16 // what one suit may hold, in order of precedence
	for ranks := range uint16(laneMask + 1) {
		if ranks&^Ranks(deck, card.Clubs) == 0 && bits.OnesCount16(ranks) <= n {
			holdings = append(holdings, ranks)
		}
	}
	slices.SortFunc(holdings, func(a, b uint16) int { return precedence(a) - precedence(b) })

	var classes []Class
	var fill func(cards card.Set, suit card.Suit, allowed []uint16)
	fill = func(cards card.Set, suit card.Suit, allowed []uint16) {
		missing := n - cards.Len()
		if missing == 0 {
			classes = append(classes, Class{cards, classSize(cards)})
			return
		}
		for i, ranks := range allowed {
			length := bits.OnesCount16(ranks)
			if length > missing {
				break
			}
			// Later suits are no longer than this one, and must make up the rest.
			if length*int(card.Spades+1-suit) >= missing {
				fill(cards|card.Set(ranks)<<(laneBits*suit), suit+1, allowed[:i+1])
			}
		}
	}
	fill(0, card.Clubs, holdings)
	return classes
}

// classSize divides the 24 renamings by those that only swap suits with the
// same ranks, which are neighbours in the sets that Classes makes.
func classSize(cards card.Set) int64 {
	size, run := int64(24), int64(1)
	for suit := card.Diamonds; suit <= card.Spades; suit++ {
		run++
		if Ranks(cards, suit) != Ranks(cards, suit-1) {
			run = 1
		}
		size /= run
	}
	return size
}
