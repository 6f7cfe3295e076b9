package journal_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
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

// The tables are interleaved, so they wait for one another's all-ins, and some decisions come too late.
func TestHeldAllInsAndClocksSurviveReopening(t *testing.T) {
	const players = 7
	config := terms(table.Holdem, 1)
	config.Entry.Chips = 200
	var err error
	config.House, err = rules.WSOP2026().With(rules.ShotClock{Limit: time.Second})
	require.NoError(t, err)
	var storage journal.Memory
	j := open(t, &storage, config)
	play(t, j, players, players+1)
	_, err = j.Apply(evening, tournament.HandForHand{On: true})
	require.NoError(t, err)
	given := map[string]bool{}
	for n := players + 3; !given["turn-up"] || !given["decide"]; n++ {
		require.Less(t, n, 500, "only %v were given", given)
		command := nextCommand(j, players, n)
		require.NotNil(t, command, "only %v were given", given)
		if _, err = j.Apply(timeOf(n), command); err != nil {
			var refused *tournament.RefusedError
			require.ErrorAs(t, err, &refused)
			require.Equal(t, tournament.WaitingForOthers, refused.Reason)
			continue
		}
		given[tournament.CommandName(command)] = true
		require.Equal(t, state(t, j), state(t, open(t, &storage, config)))
	}
}
