package suits

import (
	"iter"
	"math/bits"

	"github.com/croupier/croupier/card"
)

// The ways to choose so many of four suits, and of the three that are not the flush's.
var ofFour, ofThree = [...]int64{1, 4, 6, 4, 1}, [...]int64{1, 3, 3, 1, 0}

// Families sorts the sets of n cards, from a deck whose suits are alike, by
// their ranks alone. The set that stands for a family is spread evenly over
// the suits, so that it makes no flush.
func Families(deck card.Set, n int) []Class {
	var families []Class
	var fill func(family Class, ranks uint16)
	fill = func(family Class, ranks uint16) {
		held := family.Cards.Len()
		if held == n {
			families = append(families, family)
			return
		}
		for ; ranks != 0; ranks &= ranks - 1 {
			cards := family.Cards
			for copies := 1; copies <= min(4, n-held); copies++ {
				cards |= card.Set(ranks&-ranks) << (laneBits * ((held + copies) % 4))
				fill(Class{cards, family.Size * ofFour[copies]}, ranks&(ranks-1))
			}
		}
	}
	fill(Class{Size: 1}, AnyRanks(deck))
	return families
}

// Flushes yields the sets of a family that hold at least so many cards of one
// suit, which must be more than half of them. A class is the sets that have the
// same ranks in that suit, and in the set that stands for it the suit is clubs.
func Flushes(family Class, least int) iter.Seq[Class] {
	return func(yield func(Class) bool) {
		ranks := AnyRanks(family.Cards)
		for clubs := ranks; clubs != 0; clubs = (clubs - 1) & ranks {
			if bits.OnesCount16(clubs) < least {
				continue
			}
			if flush := withClubs(family.Cards, clubs); flush.Size > 0 && !yield(flush) {
				return
			}
		}
	}
}

// withClubs gives the cards new suits, so that just the given ranks are in clubs.
func withClubs(cards card.Set, clubs uint16) Class {
	flush := Class{card.Set(clubs), 4}
	for ranks := AnyRanks(cards); ranks != 0; ranks &= ranks - 1 {
		rank := card.Rank(bits.TrailingZeros16(ranks))
		others := (cards & OfRank(rank)).Len() - int(clubs>>rank&1)
		flush.Size *= ofThree[others]
		for suit := range others {
			flush.Cards |= OfRank(rank) & Whole(card.Diamonds+card.Suit(suit))
		}
	}
	return flush
}
