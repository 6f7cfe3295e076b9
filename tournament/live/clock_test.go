package live_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

func underShotClock(t *testing.T, limit time.Duration) tournament.Config {
	t.Helper()
	config := terms(9)
	var err error
	config.House, err = config.House.With(rules.ShotClock{Limit: limit})
	require.NoError(t, err)
	return config
}

func TestATurnExpiresWithTheHousesShotClock(t *testing.T) {
	for _, limit := range []time.Duration{5 * time.Second, time.Minute} {
		inRoom(t, 3, underShotClock(t, 20*time.Second), live.Options{Limit: limit, Bank: time.Minute, Timeouts: 1}, func(r *rig) {
			r.start()
			feed, turn := r.listen(1), r.turn(1)
			assert.Equal(r.t, min(limit, 20*time.Second), time.Until(turn.Limit))
			assert.Equal(r.t, 20*time.Second, time.Until(turn.Expires))
			pass(20 * time.Second)
			assert.True(r.t, feed.all()[1].TimedOut)
			assert.Equal(r.t, tournament.Away, r.view(turn.Player).Player.Presence)
		})
	}
}

func TestATurnExpiresWithAClockThatTheDirectorCalls(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{Limit: time.Hour}, func(r *rig) {
		r.start()
		pass(5 * time.Minute)
		r.apply(tournament.Report{Table: 1, Incident: table.Incident{Kind: table.ClockCalled, By: r.watch(1).Hand.Positions.BigBlind}})
		view := r.watch(1)
		require.NotZero(r.t, view.Hand.Clock)
		assert.Equal(r.t, view.Hand.Clock, time.Until(view.Turn.Expires))
		pass(view.Hand.Clock - time.Second)
		r.apply(tournament.Rename{Player: 1, Name: "Ada"})
		assert.Equal(r.t, *view.Turn, r.turn(1))
		pass(time.Second)
		assert.Equal(r.t, time.Hour, time.Until(r.turn(1).Expires), "the next player has their whole limit")
	})
}

// delayed is a journal that an action reaches late.
type delayed struct{ *journal.Journal }

func (d delayed) ApplyWithNote(at time.Time, command tournament.Command, note journal.Note) (tournament.Outcome, error) {
	if _, acts := command.(tournament.Act); acts {
		at = at.Add(time.Minute)
	}
	return d.Journal.ApplyWithNote(at, command, note)
}

func TestAnActionThatTheHouseFindsLateIsRefused(t *testing.T) {
	inRoom(t, 3, underShotClock(t, 20*time.Second), live.Options{}, func(r *rig) {
		r.Close()
		var err error
		r.Room, err = live.Open(delayed{r.journal}, r.options)
		require.NoError(r.t, err)
		r.start()
		turn := r.turn(1)
		for range 2 {
			_, err = r.Act(turn.Player, live.Choice{Turn: turn.Token, Action: call})
			requireRefused(r.t, table.Untimely, err)
			assert.Equal(r.t, 2, r.watch(1).Hand.Live.Len())
			r.restartAfter(time.Second)
		}
	})
}

func TestDowntimeIsNotCountedByTheHousesClocks(t *testing.T) {
	for name, config := range map[string]tournament.Config{"a shot clock": underShotClock(t, 20*time.Second), "a called clock": terms(9)} {
		inRoom(t, 3, config, live.Options{Limit: time.Hour}, func(r *rig) {
			r.start()
			if name == "a called clock" {
				r.apply(tournament.Report{Table: 1, Incident: table.Incident{Kind: table.ClockCalled, By: r.watch(1).Hand.Positions.BigBlind}})
			}
			before := r.turn(1)
			left := time.Until(before.Expires)
			r.restartAfter(time.Hour)
			pass(left - time.Second)
			assert.Equal(r.t, before.Token, r.turn(1).Token, name)
		})
	}
}
