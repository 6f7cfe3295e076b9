package live_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

func TestHandForHandKeepsAnAllInFaceDownUntilEveryTableIsDone(t *testing.T) {
	for name, c := range map[string]struct {
		street  table.Street
		restart bool
	}{
		"before the flop":             {table.Preflop, false},
		"on the river":                {table.River, false},
		"before the flop, restarting": {table.Preflop, true},
		"on the river, restarting":    {table.River, true},
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, 6, terms(3), live.Options{Rest: time.Second, Limit: time.Hour, Delay: time.Second}, func(r *rig) {
				r.apply(tournament.Start{}, tournament.HandForHand{On: true})
				pass(time.Second)
				r.play(1, fold)
				r.checkDown(1, c.street)
				pusher := r.turn(1).Player
				r.play(1, allIn)
				caller := r.turn(1).Player
				r.play(1, call)
				if c.restart {
					r.restartAfter(time.Hour)
				}
				feed, air := r.listen(caller), r.record(r.Broadcast(r.t.Context(), 1, 0))
				r.apply(tournament.Pause{}, tournament.Resume{})
				pass(time.Minute)

				for id := range tournament.PlayerID(6) {
					view := r.view(id + 1)
					assert.Equal(r.t, 6, view.Clock.PlayersLeft)
					assert.Zero(r.t, view.Player.Place)
					if view.Table == 1 {
						assertFaceDown(r.t, view)
					}
				}
				assertFaceDown(r.t, r.watch(1))
				require.NoError(r.t, r.SitOut(pusher))
				for _, p := range r.journal.Standings() {
					assert.Zero(r.t, p.Place)
				}
				for _, event := range feed.all() {
					assert.Empty(r.t, event.Play)
					assert.True(r.t, event.Clock == nil || event.Clock.PlayersLeft == 6)
				}
				assert.Empty(r.t, played[table.Dealt](air.all()...))

				r.play(2, fold, fold)
				assert.Len(r.t, played[table.Shown](feed.all()...), 2)
				assert.Len(r.t, played[table.Ended](feed.all()...), 1)
				assert.Len(r.t, feed.handEnd().Eliminations, 1)
				assert.Equal(r.t, 5, r.view(caller).Clock.PlayersLeft)
			})
		})
	}
}

func assertFaceDown(t *testing.T, view live.View) {
	t.Helper()
	hand := view.Hand
	assert.True(t, view.Held)
	assert.Nil(t, view.Turn)
	assert.Zero(t, hand.Shown)
	assert.Equal(t, hand.Live, hand.AllIn)
	assert.EqualValues(t, 20_000, hand.Pot)
	assert.Contains(t, []int{0, 5}, len(hand.Board))
	for _, pot := range hand.Pots {
		assert.Empty(t, pot.Winners)
	}
	for _, s := range hand.Seats {
		assert.Equal(t, s.Seat == hand.Viewer, s.Cards.Set() != 0)
		assert.Zero(t, s.Up)
	}
	require.Len(t, view.Players, 3)
	for _, p := range view.Players {
		assert.Zero(t, p.Place)
		assert.EqualValues(t, 10_000, p.Stack)
	}
}

func TestHandForHandPlaysOneHandAtEachTableAndTurnsAllInsUpTogether(t *testing.T) {
	inRoom(t, 6, terms(3), live.Options{Limit: time.Hour}, func(r *rig) {
		r.start()
		r.apply(tournament.HandForHand{On: true})
		r.play(1, fold, fold)
		pass(time.Minute)
		assert.Nil(r.t, r.watch(1).Turn)
		r.play(2, fold, fold)

		feeds := []*tape{r.record(r.Watch(r.t.Context(), 1, 0)), r.record(r.Watch(r.t.Context(), 2, 0))}
		r.play(1, fold, allIn, call)
		assert.True(r.t, feeds[0].last().Held)
		assert.Len(r.t, played[table.Acted](feeds[0].last()), 1, "the call is told")
		r.checkDown(2, table.River)
		r.play(2, allIn, fold)
		assert.Empty(r.t, played[table.Shown](feeds[0].all()...))
		r.play(2, call)
		for _, feed := range feeds {
			assert.Len(r.t, played[table.Shown](feed.all()...), 2)
			assert.Len(r.t, played[table.Ended](feed.all()...), 1)
		}
	})
}

func TestHandForHandKeepsUpcardsInSight(t *testing.T) {
	config := games(t)["razz"]
	config.Seats, config.Entry.Chips = 2, 500
	inRoom(t, 4, config, live.Options{}, func(r *rig) {
		r.start()
		r.apply(tournament.HandForHand{On: true})
		before := r.watch(1).Hand
		r.play(1, allIn, call)
		view := r.watch(1)
		require.True(r.t, view.Held)
		for i, s := range view.Hand.Seats {
			assert.Equal(r.t, 1, s.Cards.Set().Len())
			assert.Equal(r.t, before.Seats[i].Cards, s.Cards)
		}
	})
}
