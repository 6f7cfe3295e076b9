package eval

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
)

var shortDeckRules = []struct {
	rank  func(card.Set) ShortDeckRank
	order []Category
}{
	{ShortDeck, []Category{HighCard, Pair, TwoPair, Trips, Straight, FullHouse, Flush, Quads, StraightFlush}},
	{ShortDeckTripsHigh, []Category{HighCard, Pair, TwoPair, Straight, Trips, FullHouse, Flush, Quads, StraightFlush}},
}

func judgeShortDeck(cards card.List) verdict {
	v := judgeHigh(cards)
	if v.faces == [5]int{14, 9, 8, 7, 6} {
		return verdict{map[Category]Category{HighCard: Straight, Flush: StraightFlush}[v.category], [5]int{9, 8, 7, 6, 5}}
	}
	return v
}

func TestShortDeckOrdersEveryFiveCards(t *testing.T) {
	for _, rules := range shortDeckRules {
		var counts [StraightFlush + 1]int
		ranked := map[verdict]ShortDeckRank{}
		eachHand(0, sixToAce, 5, func(hand card.Set) {
			v, rank := judgeShortDeck(cardsOf(hand)), rules.rank(hand)
			if before, ok := ranked[v]; ok && before != rank || rank.Category() != v.category {
				t.Fatalf("%v ranks as %v", hand, rank)
			}
			ranked[v] = rank
			counts[rank.Category()]++
		})
		sorted := slices.SortedFunc(maps.Keys(ranked), func(v, w verdict) int {
			return cmp.Or(slices.Index(rules.order, v.category)-slices.Index(rules.order, w.category), v.compare(w))
		})
		for i, v := range sorted[1:] {
			require.Greater(t, ranked[v], ranked[sorted[i]])
		}
		assert.Equal(t, [...]int{
			HighCard: 122_400, Pair: 193_536, TwoPair: 36_288, Trips: 16_128, Straight: 6120,
			FullHouse: 1728, Flush: 480, Quads: 288, StraightFlush: 24,
		}, counts)
	}
}

// requireBestShortDeckPart checks that a hand ranks as the best left by dropping a card.
func requireBestShortDeckPart(t *testing.T, rank func(card.Set) ShortDeckRank, hand card.Set) { //nolint:thelper // too slow for millions of calls
	var best ShortDeckRank
	for rest := hand; rest != 0; rest &= rest - 1 {
		best = max(best, rank(hand^rest&-rest))
	}
	if rank(hand) != best {
		t.Fatalf("%v ranks as %v, not %v", hand, rank(hand), best)
	}
}

func TestShortDeckPlaysTheBestFive(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 7))
	for _, rules := range shortDeckRules {
		for _, deck := range []card.Set{sixToAce, 0x11f0_11f0_11f0, 0x1ff0_10f0} {
			for range 3000 {
				hand := drawCards(random, deck, 6+random.IntN(2))
				requireBestShortDeckPart(t, rules.rank, hand)
			}
		}
	}
}

func TestARankingNamesAShortDeckHandAndItsFiveCards(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 8))
	for _, rules := range shortDeckRules {
		ranking := Ranking{Goal: HighHand, Lowest: card.Six, Order: Order(rules.order[1:8])}
		for range 2000 {
			hand := drawCards(random, 0x11f0_11f0_11f0_11f0, 7)
			rank, d := rules.rank(hand), ranking.Describe(hand, 0)
			require.Equal(t, Description{rank.Category(), d.Cards, rank.String(), rank.French()}, d)
			require.Equal(t, rank, rules.rank(d.Cards.Set()&hand))
		}
	}
}

func TestShortDeckShowdownOverEveryBoard(t *testing.T) {
	a, b := parse(t, "AhKh"), parse(t, "QsQd")
	var results [3]int
	eachHand(0, sixToAce&^(a|b), 5, func(board card.Set) {
		results[1+cmp.Compare(ShortDeck(b|board), ShortDeck(a|board))]++
	})
	assert.Equal(t, [3]int{108_298, 2007, 91_071}, results)
}
