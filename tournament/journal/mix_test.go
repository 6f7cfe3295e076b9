package journal_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

func TestAMixedEventSurvivesReopeningAndUndo(t *testing.T) {
	const players = 7
	config := terms(table.Holdem, 2)
	config.Mix = tournament.HORSE()
	config.Mix.Hands = 1
	var storage journal.Memory
	j := open(t, &storage, config)
	play(t, j, players, players+1)
	played := map[table.Game]bool{}
	for n := 1; len(played) < len(config.Mix.Games); n++ {
		require.Less(t, n, 2000, "only %v were played", played)
		last, _ := j.Last()
		at, command := timeOf(last.Number+1), nextCommand(j, players, last.Number+1)
		if start, ok := command.(tournament.StartHand); ok {
			before, err := j.Game(at, start.Table)
			require.NoError(t, err)
			play(t, j, players, 1)
			require.NoError(t, j.Undo(at, last.Number+1))
			after, err := j.Game(at, start.Table)
			require.NoError(t, err)
			require.Equal(t, before, after)
			require.Equal(t, state(t, j), reopened(t, &storage))
			played[before.Game] = true
		}
		_, err := j.Apply(at, command)
		require.NoError(t, err)
	}
}
