package equity

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
)

func razz(t require.TestingT, dead string, players ...string) Razz {
	return Razz{sets(t, players...), cards(t, dead)}
}

func TestRazzMatchesDealingEveryCard(t *testing.T) {
	for _, r := range []Razz{
		razz(t, "", "Ac 2c 3d Kh Ks", "4c 5d 6h 7s Qd"),
		razz(t, "4d 4h 5c", "Ac Ad 2c 2d 3c 3d", "8c 7d 6h Ks Kd Qc", "Ah 2h 3h 9s Js Jd"),
		razz(t, "", "8c 6d 4h 2s Ac Kd Kh", "8d 6c 4s 2h Ad Qd Qh"),
		razz(t, "", "9c 7d 4h 2s Ac Kd Kh", "3c 5d 6h"),
	} {
		got, err := r.Compute(t.Context(), Options{})
		require.NoError(t, err)
		requireSame(t, naiveRazz(r), got)
	}
}

func TestRazzMatchesDealingEveryCardOfAShortDeck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(2, 4).Draw(t, "players")
		deck := rapid.Permutation(card.All.List()[:8*players]).Draw(t, "deck") // few ranks, so many pairs
		r := Razz{Dead: card.All &^ deck.Set()}
		for p := range players {
			known := rapid.IntRange([]int{2: 0, 3: 4, 4: 6}[players], 7).Draw(t, "known")
			r.Players = append(r.Players, deck[7*p:][:known].Set())
		}
		got, err := r.Compute(t.Context(), Options{Method: Exact})
		require.NoError(t, err)
		requireSame(t, naiveRazz(r), got)
	})
}

// Sixth street with five cards left, one too few for R8 to deal four players a card each.
func TestRazzPlayersShareTheLastCardOfAShortDeck(t *testing.T) {
	r := razz(t, "", "Ac 2c 3c 4c Kc Kd", "Ad 2d 3d 6d 7d Qd", "8c 8d 9c 9d Tc Td", "8h 8s 9h 9s Th Ts")
	alive := cards(t, "5h 5s 4h Jh Js")
	for _, known := range r.Players {
		alive |= known
	}
	r.Dead = card.All &^ alive
	got, err := r.Compute(t.Context(), Options{})
	require.NoError(t, err)
	assert.Equal(t, uint64(5), got.Deals)
	assert.Equal(t, uint64(2), got.Players[0].Wins, "a five makes the wheel")
	assert.Equal(t, uint64(3), got.Players[1].Wins)

	sampled, err := r.Compute(t.Context(), Options{Method: Sampled, Samples: 10_000})
	require.NoError(t, err)
	assert.InDelta(t, 0.4, sampled.Players[0].Equity, 4*sampled.Players[0].StdErr)

	r.Dead &^= cards(t, "Jc")
	got, err = r.Compute(t.Context(), Options{})
	require.NoError(t, err)
	requireSame(t, naiveRazz(r), got)
}

func TestRazzTakesAFullTable(t *testing.T) {
	got, err := Razz{Players: make([]card.Set, 8)}.Compute(t.Context(), Options{Samples: 20_000})
	require.NoError(t, err)
	for _, share := range got.Players {
		assert.InDelta(t, 1.0/8, share.Equity, 4*share.StdErr)
	}
}

func TestRazzThirdStreetHeadsUpIsCountedExactly(t *testing.T) {
	got, err := razz(t, "", "Ac 2c 3c", "Ad 2d 3d").Compute(t.Context(), Options{})
	require.NoError(t, err)
	assert.True(t, got.Exact)
	assert.Equal(t, uint64(163_185*111_930), got.Deals) // four of 46, then four of 42
	assert.Equal(t, got.Players[0], got.Players[1])
}

func TestRazzRefusals(t *testing.T) {
	for cause, r := range map[string]Razz{
		"2 to 8 players, not 1":       {Players: make([]card.Set, 1)},
		"2 to 8 players, not 9":       {Players: make([]card.Set, 9)},
		"needs 49 cards, and only 48": {Players: make([]card.Set, 8), Dead: 0xf},
		"needs 56 cards, and only 52": {Players: []card.Set{0: 0x7f, 7: 0}},
		"player 2 has 8 cards":        {Players: []card.Set{0, 0xff}},
		"bits that are no card":       {Players: []card.Set{0, 1 << 63}},
		"the card Ac appears twice":   razz(t, "", "Ac 2c", "Ac 3c"),
		"the card 2c appears twice":   razz(t, "2c", "Ac 2c", "3c"),
	} {
		_, err := r.Compute(t.Context(), Options{})
		require.ErrorContains(t, err, cause)
	}
}
