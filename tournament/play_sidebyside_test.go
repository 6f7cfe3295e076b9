package tournament_test

import (
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// playByCommands gives the commands that PlayHands stands for, and returns their outcomes as one.
func (n *night) playByCommands(tables []tournament.TableID, choose chooser) (all tournament.Outcome) {
	do := func(command tournament.Command) {
		o := n.do(command)
		all.Tables, all.Players = append(all.Tables, o.Tables...), append(all.Players, o.Players...)
		all.Eliminations, all.Change, all.NewLevel = append(all.Eliminations, o.Eliminations...), all.Change+o.Change, all.NewLevel || o.NewLevel
	}
	for _, id := range slices.DeleteFunc(slices.Clone(tables), func(id tournament.TableID) bool { return n.Ready(n.now, id) != nil }) {
		do(tournament.StartHand{Table: id})
	}
	for _, id := range tables {
		for s := n.status(id); s.Waiting != table.WaitNothing && !s.FaceDown; s = n.status(id) {
			if s.Waiting == table.WaitCards {
				do(tournament.Deal{Table: id})
				continue
			}
			view := n.view(id, s.Turn)
			action := choose(id, s.Players[s.Turn], &view)
			if action == (table.Action{}) {
				break
			}
			do(tournament.Act{Table: id, Seat: s.Turn, Action: action})
		}
	}
	slices.Sort(all.Tables)
	slices.Sort(all.Players)
	all.Tables, all.Players = slices.Compact(all.Tables), slices.Compact(all.Players)
	return all
}

// moody bots now and then claim a hand that they do not have, or leave their turn for later.
func moody(mood int) chooser {
	return func(id tournament.TableID, player tournament.PlayerID, view *table.View) table.Action {
		switch luck := mood + int(id) + int(player) + int(view.Pot/5); {
		case luck%23 == 0:
			return table.Action{}
		case view.Legal.Can(table.Announce) && !view.Legal.Can(table.Show):
			return table.Action{Move: table.Announce}
		}
		return bot.Bot(player).Action(*view)
	}
}

// timeIsUp reports whether the floor has to end a turn.
func (n *night) timeIsUp() bool {
	switch n.Proposal(n.now).(type) {
	case tournament.Report, tournament.Decide:
		return true
	}
	return false
}

func TestPlayHandsIsItsCommands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := anyNight(t)
		tracker, copied := tournament.Track(w.Tournament), w.Clone()
		steps := 0
		w.run(t, func(tournament.Command, tournament.Outcome) {
			clock := w.Clock(w.now)
			if steps++; steps%4 != 0 || w.resultsOnly || !clock.Started || clock.Finished || clock.Waiting > 0 || w.timeIsUp() {
				return
			}
			twin, choose := &night{w.Clone(), t, w.now}, moody(steps)
			tables := slices.DeleteFunc(w.Tables(), func(tournament.TableID) bool { return w.IntN(5) == 4 })
			outcome, err := w.PlayHands(w.now, tables, onEveryCore(choose))
			require.NoError(t, err)
			require.Equal(t, twin.playByCommands(tables, choose), outcome)
			require.Equal(t, twin.saved(), w.saved())
			require.Equal(t, twin.Proposal(w.now), w.Proposal(w.now))
		})
		change, err := tracker.Change()
		require.NoError(t, err)
		require.NoError(t, change.CopyTo(copied))
		require.Equal(t, w.saved(), (&night{copied, t, w.now}).saved(), "a tracker misses nothing")
	})
}

func TestTheSameSeedGivesTheSameEventOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	levels := risingLevels(tournament.Level{Hands: 3})
	levels[2].Race = 5
	for _, house := range rules.Houses() {
		play := func(hands func(*night)) string {
			n := start(t, tournament.Config{House: house, Seats: 3, Levels: levels}, 120)
			n.do(tournament.HandForHand{On: true})
			for !n.wait(time.Minute).Finished {
				n.confirm()
				hands(n)
			}
			return n.saved()
		}
		want := play(func(n *night) { n.playByCommands(n.Tables(), chooseLikeBots) })
		for _, cores := range []int{1, 2, 5} {
			runtime.GOMAXPROCS(cores)
			require.Equal(t, want, play(func(n *night) { n.playHands(n.Tables()...) }), "%s on %d cores", house.Name(), cores)
		}
	}
}

func TestASmallBatchHasATableForEachGoroutine(t *testing.T) {
	n := start(t, tournament.Config{}, 27)
	synctest.Test(t, func(t *testing.T) {
		var thinking atomic.Int32
		decided := make(chan struct{})
		slowly := func(id tournament.TableID, player tournament.PlayerID, view *table.View) table.Action {
			thinking.Add(1)
			<-decided
			return chooseLikeBots(id, player, view)
		}
		_, err := n.PlayHands(n.now, n.Tables(), func(batch *tournament.Batch) {
			for range 3 {
				go batch.Play(slowly)
			}
			synctest.Wait()
			assert.EqualValues(t, 3, thinking.Load())
			close(decided)
		})
		require.NoError(t, err)
	})
}

func TestATableStopsAtARefusedAction(t *testing.T) {
	n := start(t, tournament.Config{}, 27)
	n.playHands(1, 2, 3)
	twin := &night{n.Clone(), t, n.now}
	atTable2 := func(action func() table.Action) chooser {
		return func(id tournament.TableID, p tournament.PlayerID, view *table.View) table.Action {
			if id == 2 && view.Live.Len() < 5 {
				return action()
			}
			return chooseLikeBots(id, p, view)
		}
	}
	stop := atTable2(func() table.Action { return table.Action{} })

	outcome, err := n.PlayHands(n.now, []tournament.TableID{3, 2, 1, 3}, onEveryCore(atTable2(func() table.Action { return table.RaiseTo(1) })))
	var refused *table.RefusedError
	require.ErrorAs(t, err, &refused)
	require.ErrorContains(t, err, "table 2 stopped")
	assert.Equal(t, table.Illegal, refused.Kind)
	assert.Equal(t, twin.playByCommands([]tournament.TableID{1, 2, 3}, stop), outcome)
	assert.Equal(t, twin.saved(), n.saved())

	assert.Panics(t, func() {
		_, _ = n.PlayHands(n.now, n.Tables(), func(batch *tournament.Batch) { batch.Play(atTable2(func() table.Action { panic("broken") })) })
	})
	twin.playByCommands([]tournament.TableID{1, 2}, stop)
	assert.Equal(t, twin.saved(), n.saved(), "what was played before a panic stands")
}

func TestABatchThatIsRefusedOrOverPlaysNothing(t *testing.T) {
	n := start(t, tournament.Config{}, 27)
	before, kept := n.saved(), new(tournament.Batch)
	kept.Play(chooseLikeBots)
	outcome, err := n.PlayHands(n.now.Add(time.Minute), n.Tables(), func(batch *tournament.Batch) { kept = batch })
	require.NoError(t, err)
	kept.Play(chooseLikeBots)
	assert.Zero(t, outcome)
	assert.Equal(t, before, n.saved())

	for _, missing := range []tournament.TableID{-70, 0, 4, 99_999} {
		_, err = n.PlayHands(n.now.Add(time.Minute), []tournament.TableID{2, missing}, onEveryCore(chooseLikeBots))
		require.ErrorContains(t, err, "there is no table")
		assert.Equal(t, before, n.saved())
	}
	_, err = n.PlayHands(n.now, n.Tables(), nil)
	assert.ErrorContains(t, err, "no function")
}

type faultyPlaces struct{ rules.Rule }

func (faultyPlaces) ComparePlaces(_, _ rules.Bust) int { panic("broken") }

func TestPlayHandsTakesBackACommandWhosePlacesFail(t *testing.T) {
	n := start(t, tournament.Config{House: withRules(t, faultyPlaces{rules.Partouche().Rule(rules.TopicPlacing)})}, 9)
	twin := &night{n.Clone(), t, n.now}
	shove := func(_ tournament.TableID, _ tournament.PlayerID, view *table.View) table.Action {
		if view.Legal.Can(table.AllIn) {
			return table.Action{Move: table.AllIn}
		}
		return view.Legal.Passive()
	}
	last, want := twin.Apply(twin.now, tournament.StartHand{Table: 1})
	for want == nil {
		if view := twin.view(1, last.Turn); last.Waiting == table.WaitCards {
			last, want = twin.Apply(twin.now, tournament.Deal{Table: 1})
		} else {
			last, want = twin.Apply(twin.now, tournament.Act{Table: 1, Seat: last.Turn, Action: shove(1, 0, &view)})
		}
	}
	var faulty *rules.Error
	require.ErrorAs(t, want, &faulty)
	for _, at := range []time.Time{n.now, n.now.Add(time.Minute)} {
		_, err := n.PlayHands(at, n.Tables(), onEveryCore(shove))
		require.EqualError(t, err, "table 1 stopped: "+want.Error())
		assert.Equal(t, twin.saved(), n.saved())
		assert.Equal(t, twin.Ready(at, 1), n.Ready(at, 1))
	}
}

func TestPlayHandsRefusesOrPassesOver(t *testing.T) {
	reason := func(n *night, id tournament.TableID, choose chooser) tournament.Reason {
		before := n.saved()
		outcome, err := n.PlayHands(n.now.Add(time.Minute), []tournament.TableID{id}, onEveryCore(choose))
		assert.Zero(t, outcome)
		assert.Equal(t, before, n.saved())
		refused := new(tournament.RefusedError)
		require.True(t, err == nil || errors.As(err, &refused), "%v", err)
		return refused.Reason
	}
	assert.Equal(t, tournament.NotStarted, reason(register(t, tournament.Config{}, 2), 1, chooseLikeBots))
	assert.Equal(t, tournament.ResultsOnly, reason(start(t, tournament.Config{ResultsOnly: true}, 2), 1, chooseLikeBots))

	n := start(t, tournament.Config{House: withRules(t, rules.ShotClock{Limit: time.Second})}, 18)
	assert.Equal(t, tournament.BadCommand, reason(n, 1, nil))
	assert.Equal(t, tournament.NoSuchTable, reason(n, -1, chooseLikeBots))
	n.do(tournament.StartHand{Table: 1})
	n.do(tournament.Deal{Table: 1})
	assert.Zero(t, reason(n, 1, chooseLikeBots), "the player's time is up")
	n.do(tournament.StartHand{Table: 2, HandCards: tournament.HandCards{Typed: true}})
	assert.Zero(t, reason(n, 2, chooseLikeBots), "the cards are typed in")

	n = start(t, tournament.Config{}, 2)
	n.do(tournament.Pause{})
	assert.Zero(t, reason(n, 1, chooseLikeBots), "the clock is paused")
	n.remove(1, n.status(1).Occupied.First())
	assert.Equal(t, tournament.Finished, reason(n, 1, chooseLikeBots))
}
