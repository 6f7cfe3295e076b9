package eval_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

var flushOverFullHouse = eval.Ranking{
	Goal: eval.HighHand, Lowest: card.Six,
	Order: eval.Order{eval.Pair, eval.TwoPair, eval.Trips, eval.Straight, eval.FullHouse, eval.Flush, eval.Quads},
}

// The counts are combinatorial: nine ranks, with six straights.
func TestRankingEveryFiveOfAShortDeck(t *testing.T) {
	deck, counts := card.All.List()[:36], map[eval.Category]int{}
	lowest, highest := map[eval.Category]uint32{}, map[eval.Category]uint32{}
	var deal func(five card.Set, rest card.List)
	deal = func(five card.Set, rest card.List) {
		if five.Len() == 5 {
			category, rank := flushOverFullHouse.Category(five, 0), flushOverFullHouse.Rank(five, 0)
			if counts[category]++; counts[category] == 1 {
				lowest[category] = rank
			}
			lowest[category], highest[category] = min(lowest[category], rank), max(highest[category], rank)
			return
		}
		for i, c := range rest {
			deal(five|c.Set(), rest[i+1:])
		}
	}
	deal(0, deck)
	assert.Equal(t, map[eval.Category]int{
		eval.StraightFlush: 6 * 4, eval.Quads: 9 * 32, eval.Flush: (126 - 6) * 4, eval.FullHouse: 9 * 4 * 8 * 6,
		eval.Straight: 6 * 1020, eval.Trips: 9 * 4 * 28 * 16, eval.TwoPair: 36 * 36 * 28, eval.Pair: 9 * 6 * 56 * 64,
		eval.HighCard: (126 - 6) * 1020,
	}, counts)
	below := eval.HighCard
	for _, category := range append(flushOverFullHouse.Order[:], eval.StraightFlush) {
		assert.Less(t, highest[below], lowest[category], category)
		below = category
	}
}

func TestRankingPicksTheFiveThatMayPlay(t *testing.T) {
	eight, twoHigh := eval.Ranking{Goal: eval.EightOrBetter}, eval.Ranking{Goal: eval.HighHand, MustPlay: 2}
	for _, c := range []struct {
		ranking           eval.Ranking
		hole, board, want string
	}{
		{eight, "8s 7s 6s 5s 4s", "Kd 4d", "8s 7s 6s 5s 4s"},
		{eight, "9s 4s 3s 2s As", "Ad 2d", ""},
		{eight, "4s 3s 2s As", "", ""},
		{eval.Ranking{Goal: eval.EightOrBetter, MustPlay: 2}, "As Ks Qs Js", "2d 3d 4d 5d 6d", ""},
		{twoHigh, "9c 9d 9h 9s", "Ah Kh Qh Jh Th", "9s 9h Ah Kh Qh"},
		{twoHigh, "As Ad Ah 2c", "", "As Ah"},
		{eval.Ranking{Goal: eval.HighHand}, "As Ad 2c", "Ah Ac Kd Ks 2d", "As Ah Ad Ac Ks"},
		{flushOverFullHouse, "Ad 6s", "7s 8h 9c Kc Kd", "9c 8h 7s 6s Ad"},
	} {
		hole, err := card.ParseSet(c.hole)
		require.NoError(t, err)
		board, err := card.ParseSet(c.board)
		require.NoError(t, err)
		described := c.ranking.Describe(hole, board)
		assert.Equal(t, c.want, described.Cards.String())
		assert.Equal(t, described.Cards.Set(), c.ranking.Best(hole, board))
		assert.Equal(t, c.want == "", c.ranking.Rank(hole, board) == 0)
	}
}
