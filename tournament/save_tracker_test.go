package tournament_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// The journal's tests put trackers through whole events. These are the edges that it never reaches.

func tracked(t *testing.T) (*tournament.Tournament, *tournament.Tracker) {
	t.Helper()
	event, err := tournament.New(tournament.Config{
		Entry: tournament.Purchase{Chips: 1000}, Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}}},
	})
	require.NoError(t, err)
	return event, tournament.Track(event)
}

func TestAChangeCanBeCopiedAndTakenBack(t *testing.T) {
	event, tracker := tracked(t)
	clone := event.Clone()
	_, err := event.Apply(time.Time{}, tournament.Register{Name: "Ada"})
	require.NoError(t, err)
	change, err := tracker.Change()
	require.NoError(t, err)
	assert.JSONEq(t, `{"event":{"ledger":{"bought":1000}},"player 1":{"name":"Ada"}}`, string(change.Patch))

	require.NoError(t, change.CopyTo(clone))
	assert.Equal(t, event.Standings(), clone.Standings())

	before, err := change.Before()
	require.NoError(t, err)
	require.NoError(t, tracker.Put(before))
	assert.Empty(t, event.Standings())
}

func TestPartsThatDoNotAddUpAreRefused(t *testing.T) {
	for name, text := range map[string]string{
		"player 2": `{"name":"Bo"}`, "player 0": `{}`, "player 01": `{}`, "round 1": `[{"player":1,"round":1}]`,
		"table 1": `{"chip":1}`, "payout": `{"prizes":[5]}`, "event": `{"ledger":{"pool":5}}`, "waiter 1": `{}`,
	} {
		_, tracker := tracked(t)
		var refused *table.RestoreError
		assert.ErrorAs(t, tracker.Put(tournament.Parts{name: []byte(text)}), &refused, name)
	}
}

func TestTheZeroTrackerIsRefused(t *testing.T) {
	for _, tracker := range []*tournament.Tracker{{}, tournament.Track(nil), tournament.Track(new(tournament.Tournament))} {
		_, noParts := tracker.Parts()
		change, noChange := tracker.Change()
		_, noReplay := tournament.Replay(nil, time.Time{}, tournament.Start{}, tournament.Outcome{})
		for _, err := range []error{noParts, noChange, noReplay, tracker.Put(nil), change.CopyTo(nil)} {
			require.ErrorContains(t, err, "New or Restore")
		}
	}
}

// One decoder reads all the parts, so nothing of one may reach the next.
func TestEachPartIsReadByItself(t *testing.T) {
	n := start(t, tournament.Config{}, 20)
	put := func(after string) (*night, error) {
		parts, err := tournament.Track(n.Tournament).Parts()
		require.NoError(t, err)
		for _, name := range []string{"player 2", "player 9", "table 1"} {
			parts[name] = append(parts[name], after...)
		}
		copied := register(t, tournament.Config{}, 0)
		return copied, tournament.Track(copied.Tournament).Put(parts)
	}
	for _, space := range []string{"", " ", "\r\n" + strings.Repeat(" ", 10_000)} {
		copied, err := put(space)
		require.NoError(t, err)
		require.Equal(t, n.saved(), copied.saved())
	}
	_, err := put("{}")
	require.ErrorContains(t, err, "something follows the JSON")
}
