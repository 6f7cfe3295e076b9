package eval

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
)

func TestARankingsShortcutsAgreeWithTryingEveryFive(t *testing.T) {
	const lowCards card.Set = 0x10ff_10ff_10ff_10ff
	random := rand.New(rand.NewPCG(8, 9))
	for _, c := range []struct {
		Ranking
		deck card.Set
		hole int
	}{
		{Ranking{Goal: HighHand, MustPlay: 2}, lowCards, 6},
		{Ranking{Goal: EightOrBetter, MustPlay: 2}, lowCards, 6},
		{Ranking{Goal: EightOrBetter}, lowCards, 2},
		{Ranking{Goal: HighHand, Lowest: card.Six, Order: straightOverTrips}, sixToAce, 2},
		{Ranking{Goal: HighHand, Lowest: card.Six, Order: tripsOverStraight}, sixToAce, 2},
		{Ranking{Goal: HighHand, Lowest: card.Six, Order: tripsOverStraight}, sixToAce & lowCards, 2},
	} {
		for range 3000 {
			hole := drawCards(random, c.deck, 2+random.IntN(c.hole-1))
			board := drawCards(random, c.deck&^hole, min(5, random.IntN(10)))
			require.Equal(t, c.search(hole, board).rank, c.Rank(hole, board), "%v: %v on %v", c.Ranking, hole, board)
		}
	}
}
