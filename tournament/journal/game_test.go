package journal_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

func TestADescribedGameSurvivesAJournalAndASave(t *testing.T) {
	const players = 7
	for _, text := range []string{
		"holdem/streets=3d,3b,1b,1b/players=9", "omaha-hi-lo", "short-deck", "stud-hi-lo",
	} {
		var game table.Game
		require.NoError(t, game.UnmarshalText([]byte(text)))
		var storage journal.Memory
		j := open(t, &storage, terms(game, 1))
		for round := 0; !j.Clock(evening).Finished; round++ {
			require.Less(t, round, 100, "the event does not end")
			play(t, j, players, 67)
			require.Equal(t, state(t, j), reopened(t, &storage))

			restored, err := tournament.Restore(rules.House{}, []byte(state(t, j)))
			require.NoError(t, err)
			require.Equal(t, game, restored.Config().Game)
			require.Equal(t, state(t, j), state(t, restored))
		}
	}
}
