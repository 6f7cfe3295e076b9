package rules_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestS7TheOddChipGoesByTheCardsAsTheyAreReadOut(t *testing.T) {
	shuffler, dice := card.Seeded(1), rand.New(rand.NewPCG(1, 2))
	for _, ranking := range []eval.Ranking{
		{Goal: eval.HighHand}, {Goal: eval.HighHand, Lowest: card.Six}, {Goal: eval.AceToFive}, {Goal: eval.EightOrBetter},
	} {
		for range 3000 {
			deck, size := shuffler.Deck(), 1+dice.IntN(7)
			hands := rules.StudHands{Seats: table.Seats(2, 5), Ranking: ranking}
			read := hands
			for seat := range hands.Seats.All() {
				for hands.Cards[seat].Len() < size {
					if c := deck.Draw(); c.Rank() >= ranking.Lowest {
						hands.Cards[seat] |= c.Set()
					}
				}
				five := ranking.Describe(hands.Cards[seat], 0)
				if five.Category == eval.Straight || five.Category == eval.StraightFlush {
					five.Cards = five.Cards[:4] // a low ace is read out last
				}
				read.Cards[seat] = five.Cards.Set()
			}
			require.Equal(t, read.HighestCard(), rules.HighCardOddChip{}.NextStudOddChip(hands), "%+v", hands)
		}
	}
}
