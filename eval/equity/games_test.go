package equity

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

func TestOmahaOverEveryBoard(t *testing.T) {
	for _, c := range []struct {
		first, second string
		wantHigh      [3]uint64 // wins, ties and losses
		wantHiLo      [5]uint64 // all, three quarters, half, a quarter and nothing
	}{
		{"AsAhKsKh", "8c7c6d5d", [3]uint64{635_566, 0, 450_442}, [5]uint64{343_370, 0, 292_196, 0, 450_442}},
		{"As2s3hKh", "Ad2c4dQc", [3]uint64{580_403, 52_433, 453_172}, [5]uint64{388_027, 177_014, 139_914, 142_169, 238_884}},
	} {
		high, err := Omaha{Players: sets(t, c.first, c.second)}.Compute(t.Context(), Options{})
		require.NoError(t, err)
		s := high.Players[0]
		got := [3]uint64{s.Wins, s.Ties, s.Losses}
		assert.Equal(t, c.wantHigh, got)
		assert.Zero(t, s.HiLo)

		split, err := Omaha{Players: sets(t, c.first, c.second), HiLo: true}.Compute(t.Context(), Options{})
		require.NoError(t, err)
		s = split.Players[0]
		parts := [5]uint64{s.Wins, s.HiLo.ThreeQuarters, s.HiLo.Halves, s.HiLo.Quarters, s.Losses}
		assert.Equal(t, c.wantHiLo, parts)
		assert.Equal(t, c.wantHigh[0], s.HiLo.HighWins)
		assert.Equal(t, c.wantHigh[1], s.HiLo.HighTies)
	}
}

func TestShortDeckAceKingAgainstQueens(t *testing.T) {
	got, err := ShortDeck{Players: ranges(t, "AhKh", "QsQd")}.Compute(t.Context(), Options{})
	require.NoError(t, err)
	s := got.Players[0]
	assert.Equal(t, [3]uint64{108_298, 2007, 91_071}, [3]uint64{s.Wins, s.Ties, s.Losses})
}

func TestShortDeckMatchesDealingEveryBoard(t *testing.T) {
	const belowSix card.Set = 0x000f_000f_000f_000f
	for _, s := range []ShortDeck{
		{Players: ranges(t, "Ac6c", "7c7d", "Th9h")},
		{Players: ranges(t, "22+", "A2s+"), Board: cards(t, "7c 8c 9d"), Dead: cards(t, "Kd")},
		{Players: ranges(t, "random", "random"), Board: cards(t, "7c 8c 9c 9d 6h")},
	} {
		for tripsHigh, rank := range map[bool]func(card.Set) eval.ShortDeckRank{false: eval.ShortDeck, true: eval.ShortDeckTripsHigh} {
			s.TripsHigh = tripsHigh
			got, err := s.Compute(t.Context(), Options{})
			require.NoError(t, err)
			requireSame(t, naiveRanges(Holdem{s.Players, s.Board, s.Dead | belowSix}, rank), got)
		}
	}
}

// dealSome deals from few ranks, so that ties and lows are common. It leaves a
// few cards of the hands unknown, and a few more alive.
func dealSome(t *rapid.T, players, hole, board int) (hands []card.Set, shown, dead card.Set) {
	size := players*hole + board + 2
	deck := rapid.Permutation(card.Set(0x10ff_10ff_10ff_10ff).List()).Draw(t, "deck")[:size]
	unknown := 5
	take := func(from card.List) card.Set {
		n := rapid.IntRange(0, min(unknown, len(from))).Draw(t, "unknown")
		unknown -= n
		return from[n:].Set()
	}
	for p := range players {
		hands = append(hands, take(deck[p*hole:][:hole]))
	}
	return rapid.Permutation(hands).Draw(t, "order"), take(deck[players*hole:][:board]), card.All &^ deck.Set()
}

func TestOmahaMatchesDealingEveryCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := Omaha{HiLo: rapid.Bool().Draw(t, "hi-lo")}
		h.Players, h.Board, h.Dead = dealSome(t, rapid.IntRange(2, 7).Draw(t, "players"), 4, 5)
		plain := naiveGame{hole: 4, board: 5, high: func(hole, board card.Set) uint32 { return uint32(eval.OmahaHigh(hole, board)) }}
		if h.HiLo {
			plain.low = func(hole, board card.Set) uint32 { return uint32(eval.OmahaLow(hole, board)) }
		}
		got, err := h.Compute(t.Context(), Options{Method: Exact})
		require.NoError(t, err)
		requireSame(t, plain.play(h.Players, h.Board, h.Dead), got)
	})
}

func naiveStud(hiLo bool) naiveGame {
	plain := naiveGame{hole: 7, high: func(hole, board card.Set) uint32 { return uint32(eval.High(hole | board)) }}
	if hiLo {
		plain.low = func(hole, board card.Set) uint32 { return uint32(eval.EightLow(hole | board)) }
	}
	return plain
}

func TestStudMatchesDealingEveryCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := Stud{HiLo: rapid.Bool().Draw(t, "hi-lo")}
		h.Players, _, h.Dead = dealSome(t, rapid.IntRange(2, 4).Draw(t, "players"), 7, 0)
		got, err := h.Compute(t.Context(), Options{Method: Exact})
		require.NoError(t, err)
		requireSame(t, naiveStud(h.HiLo).play(h.Players, 0, h.Dead), got)
	})
}

func TestEightStudPlayersShareTheLastCard(t *testing.T) {
	h, plain := Stud{HiLo: true}, naiveStud(true)
	plain.hole, plain.board = 6, 1
	deck, shuffler := make(card.List, 47), card.Seeded(1)
	shuffled := shuffler.Deck()
	for i := range deck {
		deck[i] = shuffled.Draw()
	}
	for hand := range slices.Chunk(deck, 6) {
		h.Players = append(h.Players, hand.Set())
	}
	got, err := h.Compute(t.Context(), Options{})
	require.NoError(t, err)
	assert.Equal(t, uint64(5*4), got.Deals)
	requireSame(t, plain.play(h.Players, 0, 0), got)
}

func TestEachGameRefusesWhatItCannotDeal(t *testing.T) {
	for cause, q := range map[string]question{
		"2 to 9 players, not 10":                       ShortDeck{Players: slices.Repeat([]Range{AnyHand()}, 10)},
		"deck has no 5d":                               ShortDeck{Players: ranges(t, "Ah5d", "KK")},
		"deck has no 2c":                               ShortDeck{Players: ranges(t, "AA", "KK"), Board: cards(t, "2c")},
		"range of player 2 has a card that the deck":   ShortDeck{Players: ranges(t, "AA", "55-22")},
		"2 to 10 players, not 11":                      Omaha{Players: make([]card.Set, 11)},
		"player 1 has 5 cards, and may have at most 4": Omaha{Players: sets(t, "As Ks Qs Js Ts", "")},
		"the card As appears twice":                    Omaha{Players: sets(t, "As", ""), Board: cards(t, "As")},
		"needs 45 cards, and only 44":                  Omaha{Players: make([]card.Set, 10), Dead: 0xff},
		"2 to 8 players, not 0":                        Stud{},
	} {
		_, err := q.Compute(t.Context(), Options{})
		require.ErrorContains(t, err, cause)
	}
}

func TestWeightsCountLikeRepeatedHands(t *testing.T) {
	board := cards(t, "2c 7d 9h Js")
	weighted := ranges(t, "AA:0.25,AsAh:0.75,T8s:0.5", "KK,AKs:0.5")
	repeat := func(r Range, unit float64) (repeated Range) {
		for _, hand := range r.Hands() {
			repeated.hands = append(repeated.hands, slices.Repeat([]card.Set{hand}, int(r.Weight(hand)/unit))...)
		}
		return repeated
	}
	for _, shown := range []card.Set{board, cards(t, "2c 2d 2h")} {
		got, err := Holdem{Players: weighted, Board: shown}.Compute(t.Context(), Options{})
		require.NoError(t, err)
		requireSame(t, naiveHoldem(Holdem{Players: []Range{repeat(weighted[0], 0.25), repeat(weighted[1], 0.5)}, Board: shown}), got)
	}
}

func TestWeightsThatWouldOverflowAreSampled(t *testing.T) {
	got, err := Holdem{Players: ranges(t, "AA,AsAh:0.0001", "KK,KsKh:0.0001", "QQ,QsQh:0.0001")}.Compute(t.Context(), Options{Samples: 100})
	require.NoError(t, err)
	assert.False(t, got.Exact)
}

func TestByHandMatchesAskingForEachHand(t *testing.T) {
	h := Holdem{Players: ranges(t, "Kd??", "QQ+,AKs,76s:0.5", "AsAh,AsAd"), Board: cards(t, "2c 7c Qc")}
	got, err := h.ByHand(t.Context(), 1, Options{})
	require.NoError(t, err)
	want := map[card.Set]Result{}
	for _, hand := range h.Players[1].Hands() {
		alone := Holdem{Players: []Range{h.Players[0], {hands: []card.Set{hand}}, h.Players[2]}, Board: h.Board}
		if r := naiveHoldem(alone); r.Deals > 0 {
			want[hand] = r
		}
	}
	require.Len(t, got, len(want))
	for i, r := range got {
		requireSame(t, want[r.Hand], r.Result)
		assert.LessOrEqual(t, r.Players[1].Equity, got[max(i-1, 0)].Players[1].Equity)
	}

	got, err = Holdem{Players: ranges(t, "AK", "QQ")}.ByHand(t.Context(), 0, Options{})
	require.NoError(t, err)
	require.Len(t, got, 16)
	assert.Equal(t, []string{"As Ks", "Ac Kc"}, []string{got[0].Hand.String(), got[3].Hand.String()}, "the suited hands lead")

	_, err = h.ByHand(t.Context(), 3, Options{})
	require.ErrorContains(t, err, "no player 4")
}
