package equity

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
)

func TestSuitedAceKingAgainstQueens(t *testing.T) {
	got, err := Holdem{Players: ranges(t, "AhKh", "QsQd")}.Compute(t.Context(), Options{})
	require.NoError(t, err)
	requireSame(t, Result{Exact: true, Deals: 1_712_304, Players: []Share{
		{Wins: 787_966, Ties: 6_732, Losses: 917_606, Equity: (787_966 + 3_366) / 1_712_304.0},
		{Wins: 917_606, Ties: 6_732, Losses: 787_966, Equity: (917_606 + 3_366) / 1_712_304.0},
	}}, got)
}

func TestHoldemMatchesDealingEveryBoard(t *testing.T) {
	for _, c := range []struct{ players, board, dead string }{
		{"2c3c 4c5c", "", ""},
		{"AsAh KdKc 7s6s Th9d", "", "2c"},
		{"AcKc AdKd AhKh AsKs 2c2d 3h3s 4c5d 6h7s 8c9c TdJh", "", ""},
		{"AhKh QsQd", "2h", ""},
		{"AA KQs", "7c 7d", ""},
		{"AhKh QQ+,AKs", "2h 3h 4h", ""}, // a flush already
		{"AsKd random", "2h 7h 9h", ""},
		{"QQ+ AK 76s", "2c 2d 2h", ""},
		{"Ah?? JJ+", "2c 7d Th Js", "Ks Kd"},
		{"random random", "2c 3c 4c 5c 7c", ""},
	} {
		h := Holdem{ranges(t, strings.Fields(c.players)...), cards(t, c.board), cards(t, c.dead)}
		got, err := h.Compute(t.Context(), Options{})
		require.NoError(t, err, c)
		requireSame(t, naiveHoldem(h), got)
	}
}

// shortDeck draws a few ranks in every suit, which keeps the suits symmetric,
// or whole suits, which makes flushes common, or any cards.
var shortDeck = rapid.Custom(func(t *rapid.T) card.List {
	deck := card.All.List()
	switch rapid.IntRange(0, 2).Draw(t, "kind of deck") {
	case 0:
		deck = deck[4*rapid.IntRange(0, 9).Draw(t, "top rank"):][:16]
	case 1:
		deck = slices.DeleteFunc(deck, func(c card.Card) bool { return c.Suit() < card.Hearts })
	}
	return rapid.Permutation(deck).Draw(t, "deck")[:min(len(deck), 18)]
})

func TestHoldemMatchesDealingEveryBoardOfAShortDeck(t *testing.T) {
	wide := ranges(t, "22+", "T9s-54s,A2s+,K2s+", "random")
	rapid.Check(t, func(t *rapid.T) {
		deck := shortDeck.Draw(t, "deck")
		h := Holdem{Board: deck[:rapid.IntRange(0, 5).Draw(t, "board")].Set(), Dead: card.All &^ deck.Set()}
		for p := range rapid.IntRange(1, 3).Draw(t, "known players") {
			h.Players = append(h.Players, Range{hands: []card.Set{deck[5+2*p:][:2].Set()}})
		}
		if rapid.Bool().Draw(t, "symmetric") {
			h.Players = []Range{wide[0]}
		}
		h.Players = append(h.Players, rapid.SampledFrom(wide).Draw(t, "range"))
		h.Players = rapid.Permutation(h.Players).Draw(t, "order")

		got, err := h.Compute(t.Context(), Options{Method: Exact, Workers: rapid.IntRange(0, 3).Draw(t, "workers")})
		if want := naiveHoldem(h); want.Deals == 0 {
			require.Error(t, err)
		} else {
			require.NoError(t, err)
			requireSame(t, want, got)
		}
	})
}

func TestAcesAgainstAnyHandAreCountedExactly(t *testing.T) {
	got, err := Holdem{Players: ranges(t, "AA", "random")}.Compute(t.Context(), Options{})
	require.NoError(t, err)
	assert.True(t, got.Exact)
	assert.Equal(t, uint64(6*1225*1_712_304), got.Deals)
	assert.InDelta(t, 0.8520, got.Players[0].Equity, 0.00005) // the well-known 85.20%
}

func TestHoldemRefusals(t *testing.T) {
	for _, c := range []struct{ players, board, dead, cause string }{
		{"AA", "", "", "2 to 10 players, not 1"},
		{strings.Repeat("random ", 11), "", "", "2 to 10 players, not 11"},
		{"AhKh AhQd", "", "", "the card Ah appears twice"},
		{"Ah?? QQ", "Ah 2c 3c", "", "the card Ah appears twice"},
		{"AA KK", "2c 3c 4c", "2c", "the card 2c appears twice"},
		{"AA KK", "2c 3c 4c 5c 6c 7c", "", "at most 5 cards, not 6"},
		{"KK AA", "Ac Ad", "Ah", "range of player 2 needs a card that is elsewhere"},
		{"AA AA AA", "", "", "the ranges clash: no deal"},
		{"AA AA AA random random random", "", "", "the ranges clash"},
		{"AA KK", "", card.All.List()[8:].String(), "needs 9 cards, and only 8 are not dead"},
	} {
		h := Holdem{ranges(t, strings.Fields(c.players)...), cards(t, c.board), cards(t, c.dead)}
		_, err := h.Compute(t.Context(), Options{})
		require.ErrorContains(t, err, c.cause)
	}
	_, err := Holdem{Players: []Range{AnyHand(), {}}}.Compute(t.Context(), Options{})
	require.ErrorContains(t, err, "player 2 has an empty range")
	_, err = Holdem{Players: ranges(t, "AA", "KK"), Dead: 1 << 15}.Compute(t.Context(), Options{})
	require.ErrorContains(t, err, "no card")

	var duplicate *card.DuplicateError
	_, err = Holdem{Players: ranges(t, "AhKh", "AhQd")}.Compute(t.Context(), Options{})
	require.ErrorAs(t, err, &duplicate)
}
