package live_test

import (
	"bytes"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

// meddled is a plain tournament whose commands a test may change or fail.
type meddled struct {
	*tournament.Tournament
	meddle func(tournament.Command) (tournament.Command, error)
}

func (m meddled) Apply(at time.Time, command tournament.Command) (tournament.Outcome, error) {
	command, err := m.meddle(command)
	if err != nil {
		return tournament.Outcome{}, err
	}
	return m.Tournament.Apply(at, command)
}

// meddle puts the rig's room over a copy of its tournament, with no journal.
func (r *rig) meddle(meddle func(tournament.Command) (tournament.Command, error)) {
	r.meddleWith(r.journal.Clone(), meddle)
}

func (r *rig) meddleWith(event *tournament.Tournament, meddle func(tournament.Command) (tournament.Command, error)) {
	r.Close()
	var err error
	r.Room, err = live.Open(meddled{event, meddle}, r.options)
	require.NoError(r.t, err)
}

// playAsBot takes two seconds over each of a player's turns, and checks the shuffle.
func (r *rig) playAsBot(id tournament.PlayerID, saw func(live.Event, *live.Verdict)) {
	var checker live.Checker
	require.NoError(r.t, r.Seed(id, checker.Pledge()))
	events, err := r.Feed(r.t.Context(), id, 0)
	require.NoError(r.t, err)
	go func() {
		for event := range events {
			seed, verdict := checker.Observe(event)
			if saw(event, verdict); seed != nil {
				_ = r.Seed(id, *seed) // the verdicts show whether it was taken
			}
			if event.Turn == nil || event.Turn.Player != id {
				continue
			}
			select {
			case <-time.After(2 * time.Second):
			case <-r.t.Context().Done():
			}
			if view, _ := r.View(id); view.Turn != nil {
				_, _ = r.Act(id, live.Choice{Turn: event.Turn.Token, Action: bot.Bot(id).Action(*view.Hand)})
			}
		}
	}()
	synctest.Wait()
}

// tally is what the players of a whole tournament saw.
type tally struct{ places, hands, seeded atomic.Int64 }

func (s *tally) witness(t *testing.T) func(live.Event, *live.Verdict) {
	t.Helper()
	var breakEnds time.Time
	var reshuffled bool // as a full stud table can need
	return func(event live.Event, verdict *live.Verdict) {
		if clock := event.Clock; clock != nil && clock.Level.Break {
			breakEnds = clock.At.Add(clock.TimeLeft)
		}
		assert.False(t, len(played[table.Started](event)) > 0 && event.At.Before(breakEnds), "a hand starts during the break")
		assert.False(t, event.TimedOut)
		reshuffled = reshuffled && len(played[table.Started](event)) == 0 || len(played[table.Reshuffled](event)) > 0
		if event.View != nil && event.View.Clock.Finished && event.View.Player.Place > 0 {
			s.places.Add(1)
		}
		if verdict != nil && assert.NoError(t, verdict.Err) {
			assert.True(t, reshuffled || verdict.Unchecked == 0, "%v is unchecked", verdict.Unchecked)
			if s.hands.Add(1); verdict.Seeded && verdict.Checked != 0 {
				s.seeded.Add(1)
			}
		}
	}
}

func TestAPlainTournamentOfAnyGameRunsByItselfWithEveryShuffleChecked(t *testing.T) {
	const players = 20
	configs := games(t)
	mixed := configs["holdem"]
	mixed.Mix = tournament.Mix{Games: []table.Game{table.OmahaHiLo, configs["short omaha"].Game, table.Holdem}, Hands: 2}
	configs["mixed"] = mixed
	for _, house := range rules.Houses() {
		horse := configs["razz"]
		horse.House, horse.Game, horse.Mix, horse.Levels = house, table.Holdem, tournament.HORSE(), slices.Clone(horse.Levels)
		horse.Mix.Hands = 1
		for i := range horse.Levels {
			level := &horse.Levels[i]
			level.Stakes, level.StudStakes = blinds(level.Stakes.SmallBet), level.Stakes
		}
		configs["horse under "+house.Name()] = horse
	}
	wsop := configs["holdem"]
	wsop.House = rules.WSOP2026()
	configs["wsop"] = wsop
	for name, config := range configs {
		config.Levels = slices.Insert(slices.Clone(config.Levels), 1, tournament.Level{Break: true, Duration: 5 * time.Minute, Race: 100})
		t.Run(name, func(t *testing.T) {
			inRoom(t, players, config, live.Options{Rest: time.Second}, func(r *rig) {
				given, seen := new(sync.Map), new(tally)
				r.meddle(func(c tournament.Command) (tournament.Command, error) {
					given.Store(tournament.CommandName(c), true)
					return c, nil
				})
				for id := range tournament.PlayerID(players) {
					r.playAsBot(id+1, seen.witness(r.t))
				}
				r.start()
				select {
				case <-r.Done():
				case <-time.After(5 * time.Hour):
					require.Fail(r.t, "it does not end")
				}
				synctest.Wait()
				assert.EqualValues(r.t, players, seen.places.Load())
				assert.Greater(r.t, seen.seeded.Load(), seen.hands.Load()*3/4, "only a player who has just been moved has no seed in a deck")
				for _, name := range []string{"race", "break-table", "final-table"} {
					_, found := given.Load(name)
					assert.True(r.t, found, name)
				}
			})
		})
	}
}

func TestALateEntryOpensATableThatPlays(t *testing.T) {
	config := timed()
	config.Seats, config.LateLevels = 3, 1
	inRoom(t, 3, config, live.Options{Rest: time.Second}, func(r *rig) {
		r.start()
		r.apply(tournament.Register{Name: "Late"})
		late := r.listen(4)
		assert.Nil(r.t, r.watch(2).Turn)
		r.play(1, fold, fold)
		pass(time.Second)
		assert.Len(r.t, r.watch(2).Players, 2)
		assert.NotNil(r.t, r.watch(1).Turn)
		assert.Equal(r.t, r.turn(2), *late.last().Turn)
	})
}

func TestAPlayerWhoWithdrawsLeavesTheTable(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.apply(tournament.DrawSeats{})
		feed := r.listen(1)
		r.apply(tournament.Withdraw{Player: 2})
		assert.Len(r.t, feed.last().Players, 2)
		r.start()
		assert.Nil(r.t, r.view(2).Hand)
	})
}

func TestAStuckTableStopsNoOtherAndRecovers(t *testing.T) {
	var log bytes.Buffer
	inRoom(t, 6, terms(3), live.Options{Log: slog.New(slog.NewTextHandler(&log, nil))}, func(r *rig) {
		var mended atomic.Bool
		r.meddle(func(c tournament.Command) (tournament.Command, error) {
			if deal, ok := c.(tournament.DealCards); ok && deal.Table == 1 && !mended.Load() {
				return nil, errors.New("a faulty rule")
			}
			return c, nil
		})
		r.start()
		for range 5 {
			r.play(2, fold, fold)
			pass(time.Second)
		}
		assert.Equal(r.t, 5, r.watch(2).Clock.Hands)
		assert.Nil(r.t, r.watch(1).Turn)
		mended.Store(true)
		pass(time.Second)
		assert.NotNil(r.t, r.watch(1).Turn)
	})
	assert.Equal(t, 1, strings.Count(log.String(), `table=1 error="a faulty rule"`))
}

func TestARoomTakesUpASavedTournamentInMidHand(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.start()
		r.play(1, call)
		before := r.view(1)
		r.meddle(func(c tournament.Command) (tournament.Command, error) { return c, nil })
		assert.Equal(r.t, before.Hand, r.view(1).Hand)
		r.play(1, fold, fold)
		assert.Equal(r.t, 1, r.view(1).Clock.Hands)
	})
}

func TestBadInputIsRefused(t *testing.T) {
	config := terms(9)
	sound, err := tournament.New(config)
	require.NoError(t, err)
	config.ResultsOnly = true
	resultsOnly, err := tournament.New(config)
	require.NoError(t, err)
	for _, event := range []live.Tournament{nil, (*tournament.Tournament)(nil), (*journal.Journal)(nil), new(tournament.Tournament), new(journal.Journal), resultsOnly} {
		_, err = live.Open(event, live.Options{})
		requireRefused(t, table.Impossible, err)
	}
	for _, options := range []live.Options{{Limit: -1}, {Timeouts: -1}, {Bank: 1 << 62}} {
		_, err = live.Open(sound, options)
		requireRefused(t, table.Impossible, err)
	}
	var zero live.Room
	_, err = zero.Apply(tournament.Start{})
	require.ErrorIs(t, err, live.ErrClosed)
	zero.Close()

	inRoom(t, 2, terms(9), live.Options{}, func(r *rig) {
		_, err := r.Apply(nil)
		requireRefused(r.t, table.Impossible, err)
		requireRefused(r.t, table.Untimely, r.Plan(1, live.Choice{Action: fold}))
		require.Error(r.t, r.SitOut(1))
		r.start()
		_, err = r.Feed(r.t.Context(), 0, 0)
		requireRefused(r.t, table.Impossible, err)
		for _, n := range []tournament.TableID{-1, 0, 2} {
			_, err = r.Watch(r.t.Context(), n, 0)
			requireRefused(r.t, table.Impossible, err)
		}
		_, err = r.Broadcast(r.t.Context(), 1, 0)
		requireRefused(r.t, table.Illegal, err)

		r.Close()
		_, err = r.Apply(tournament.Pause{})
		require.ErrorIs(r.t, err, live.ErrClosed)
		require.ErrorIs(r.t, r.SitOut(1), live.ErrClosed)
		pass(time.Hour)
		assert.Empty(r.t, r.actions())
	})
}

func TestAPlayerWhoIsReinstatedAfterARestartPlaysOn(t *testing.T) {
	for name, restart := range map[string]func(*rig){
		"a journal": func(r *rig) { r.restartAfter(time.Minute) },
		"a plain tournament": func(r *rig) {
			r.meddle(func(c tournament.Command) (tournament.Command, error) { return c, nil })
		},
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, 3, terms(9), live.Options{Rest: time.Minute}, func(r *rig) {
				r.start()
				feed := r.listen(1)
				r.play(1, fold, allIn, call)
				out := feed.handEnd().Eliminations[0].Player
				restart(r)
				void := table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "a fouled deck"}
				r.apply(tournament.Decide{Table: 1, Decision: void})
				pass(time.Minute)
				require.NotNil(r.t, r.view(out).Hand)
				assert.Len(r.t, r.watch(1).Players, 3)
				r.checkDown(1, table.Flop)
			})
		})
	}
}

func TestAPlayerOnTheWaitingListIsKnownAfterARestart(t *testing.T) {
	config := terms(2)
	config.Tables = 1
	inRoom(t, 3, config, live.Options{}, func(r *rig) {
		r.restartAfter(time.Minute)
		feed := r.listen(3)
		r.apply(tournament.DrawSeats{}, tournament.Withdraw{Player: 1})
		assert.EqualValues(r.t, 1, feed.last().Table)
	})
}
