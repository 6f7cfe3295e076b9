package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table"
)

func TestADescribedGameAndItsLowHalf(t *testing.T) {
	var game table.Game
	require.NoError(t, game.UnmarshalText([]byte("holdem/pays=high-low")))
	var n narrate.Narrator
	assert.Equal(t, "Pot-limit holdem/pays=high-low", n.Game(game, table.PotLimit))
	pot := table.Pot{Winners: []table.Winner{{Seat: 1, Amount: 6}, {Seat: 2, Amount: 5, Low: true}}}
	assert.Equal(t, "Seat 1 wins 6. Seat 2 wins 5 for low.", n.Tell(table.Awarded{Number: 1, Pot: pot}))
}
