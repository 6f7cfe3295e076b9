package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table"
)

func TestTitles(t *testing.T) {
	var game table.Game
	require.NoError(t, game.UnmarshalText([]byte("holdem/pays=high-low")))
	var n narrate.Narrator
	assert.Equal(t, "Pot-limit holdem/pays=high-low", n.Game(game, table.PotLimit))
	assert.Equal(t, "Stud à sept cartes", narrate.Narrator{Language: table.French}.Game(table.Stud, table.FixedLimit))
}

func TestHalvesScoopsAndQuarters(t *testing.T) {
	high, low := table.Winner{Seat: 1, Amount: 6}, table.Winner{Seat: 1, Amount: 6, Low: true}
	for want, winners := range map[string][]table.Winner{
		"Seat 1 wins 6.":                  {high},
		"Seat 1 scoops 12, with the low.": {high, low},
		"Seat 1 wins 6 for high, half the pot. Seat 1 wins 3 for low, a quarter of the pot. Seat 2 wins 3 for low, a quarter of the pot.": {
			high, {Seat: 1, Amount: 3, Low: true}, {Seat: 2, Amount: 3, Low: true},
		},
	} {
		assert.Equal(t, want, narrate.Narrator{}.Tell(table.Awarded{Number: 1, Pot: table.Pot{Winners: winners}}))
	}
}
