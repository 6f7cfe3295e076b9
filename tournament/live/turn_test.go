package live_test

import (
	"bytes"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

func TestAnActionNeedsItsOwnTurn(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		_, err := r.Act(1, live.Choice{Action: fold})
		requireRefused(r.t, table.Untimely, err)
		r.start()
		turn := r.turn(1)
		other := turn.Player%3 + 1
		for _, c := range []struct {
			player tournament.PlayerID
			choice live.Choice
			kind   table.Refusal
		}{
			{other, live.Choice{Turn: turn.Token, Action: fold}, table.Untimely},
			{turn.Player, live.Choice{Action: fold}, table.Untimely},
			{turn.Player, live.Choice{Turn: turn.Token, Action: table.RaiseTo(150)}, table.Illegal},
			{4, live.Choice{Turn: turn.Token, Action: fold}, table.Impossible},
		} {
			_, err := r.Act(c.player, c.choice)
			requireRefused(r.t, c.kind, err)
		}
		assert.Equal(r.t, turn, r.turn(1))
		assert.Empty(r.t, r.actions())
	})
}

func TestARetryGetsTheFirstAnswerEvenAfterARestart(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.start()
		turn := r.turn(1)
		r.restartAfter(time.Hour) // the token outlasts it
		choice := live.Choice{Turn: turn.Token, Action: call}
		want := table.Acted{Street: table.Preflop, Seat: turn.Legal.Seat, Action: table.Action{Move: table.Call, To: 100}}
		for _, meanwhile := range []func(){
			func() {}, func() {},
			func() { r.play(1, table.RaiseTo(500), fold) }, // the same player is on turn again
			func() { r.restartAfter(time.Hour) },
		} {
			meanwhile()
			got, err := r.Act(turn.Player, choice)
			require.NoError(r.t, err)
			assert.Equal(r.t, want, got)
		}
		_, err := r.Act(turn.Player, live.Choice{Turn: turn.Token, Action: fold})
		requireRefused(r.t, table.Untimely, err)
		_, err = r.Act(turn.Player%3+1, choice)
		requireRefused(r.t, table.Untimely, err)
		assert.Len(r.t, r.actions(), 3)
		assert.Equal(r.t, turn.Player, r.turn(1).Player)
	})
}

func TestAnUndoneActionIsNotTakenAgainByItsRetry(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.start()
		turn := r.turn(1)
		r.play(1, call)
		r.Close()
		last, _ := r.journal.Last()
		require.NoError(r.t, r.journal.Undo(time.Now(), last.Number))
		r.open()
		_, err := r.Act(turn.Player, live.Choice{Turn: turn.Token, Action: call})
		requireRefused(r.t, table.Untimely, err)
		assert.Equal(r.t, turn.Player, r.turn(1).Player)
	})
}

func TestAnActionThatIsNotRecordedCanBeGivenAgain(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.start()
		turn := r.turn(1)
		r.disk.refuse(func([]byte) bool { return true })
		pass(20 * time.Second)
		_, err := r.Act(turn.Player, live.Choice{Turn: turn.Token, Action: call})
		require.ErrorIs(r.t, err, journal.ErrNotRecorded)
		r.disk.refuse(nil)
		pass(20 * time.Second)
		assert.Equal(r.t, turn.Token, r.turn(1).Token, "their time has started again")
		r.play(1, call)
		assert.Len(r.t, r.actions(), 1)
	})
}

func TestTheClockChecksOrFoldsOnceTheLimitAndTheBankAreSpent(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{Limit: 10 * time.Second, Bank: time.Minute}, func(r *rig) {
		r.start()
		feed, button := r.listen(1), r.turn(1)
		assert.Equal(r.t, 10*time.Second, time.Until(button.Limit))
		pass(35 * time.Second)
		r.play(1, call)
		assert.Equal(r.t, 35*time.Second, r.view(button.Player).Bank)

		small := r.turn(1)
		pass(70*time.Second - 1)
		assert.Equal(r.t, small, r.turn(1))
		pass(1)
		assert.True(r.t, feed.last().TimedOut)
		assert.Zero(r.t, r.view(small.Player).Bank)
		_, err := r.Act(small.Player, live.Choice{Turn: small.Token, Action: fold})
		requireRefused(r.t, table.Untimely, err)

		pass(70 * time.Second)
		var moves []table.Move
		for _, acted := range played[table.Acted](feed.all()...) {
			moves = append(moves, acted.Action.Move)
		}
		assert.Equal(r.t, []table.Move{table.Call, table.Fold, table.Check}, moves)

		r.play(1, check)
		assert.Equal(r.t, 45*time.Second, time.Until(r.turn(1).Expires), "the button has what is left of their bank")
	})
}

func TestTheClockPostsABringInAndShowsAHand(t *testing.T) {
	inRoom(t, 2, games(t)["razz"], live.Options{Timeouts: 100, Rest: time.Hour}, func(r *rig) {
		r.start()
		feed := r.listen(1)
		pass(30 * time.Second)
		assert.Equal(r.t, table.BringIn, played[table.Acted](feed.last())[0].Action.Move)
		r.play(1, call)
		pass(10 * 30 * time.Second)
		assert.Len(r.t, played[table.Shown](feed.all()...), 2)
	})
}

func TestARulingThatChangesNothingLeavesTheTurnAndItsClock(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.start()
		turn := r.turn(1)
		pass(20 * time.Second)
		warning := table.Decision{Seat: turn.Legal.Seat, Outcome: table.Outcome{Remedy: table.Penalise}, Reason: "language"}
		r.apply(tournament.Decide{Table: 1, Decision: warning}, tournament.Rename{Player: 1, Name: "Ada"})
		assert.Equal(r.t, turn, r.turn(1))

		r.apply(tournament.Act{Table: 1, Seat: turn.Legal.Seat, Action: call})
		assert.NotEqual(r.t, turn.Token, r.turn(1).Token)
	})
}

func TestTimeoutsInARowSitAPlayerOutUntilTheyComeBack(t *testing.T) {
	inRoom(t, 2, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
		r.start()
		r.checkDown(1, table.Flop)
		slow := r.turn(1).Player
		away := func() bool { return r.view(slow).Player.Presence == tournament.Away }
		pass(30 * time.Second)
		r.play(1, check, check, check) // their action on the turn starts the count again
		pass(30 * time.Second)
		assert.False(r.t, away())

		r.restartAfter(time.Minute)
		r.play(1, table.RaiseTo(100))
		pass(30 * time.Second)
		assert.True(r.t, away())

		feed := r.listen(slow)
		pass(time.Second)
		assert.Len(r.t, played[table.Killed](feed.all()...), 1, "nobody waits for them (P17)")
		require.NoError(r.t, r.SitIn(slow))
		pass(time.Second)
		assert.Equal(r.t, 2, r.view(slow).Hand.Live.Len())
		assert.False(r.t, away())
	})
}

func TestSittingOutGivesUpTheTurnAtOnce(t *testing.T) {
	inRoom(t, 2, terms(9), live.Options{}, func(r *rig) {
		r.start()
		turn := r.turn(1)
		require.NoError(r.t, r.SitOut(3-turn.Player))
		r.play(1, call)
		assert.Equal(r.t, table.Flop, r.watch(1).Hand.Street)
		assert.Equal(r.t, turn.Player, r.turn(1).Player)

		require.NoError(r.t, r.SitOut(turn.Player))
		pass(10 * time.Second)
		assert.Equal(r.t, 11, r.watch(1).Clock.Hands, "an empty table plays a hand a second")
	})
}

func TestPlans(t *testing.T) {
	call100 := table.Action{Move: table.Call, To: 100}
	for name, c := range map[string]struct {
		big          bool // the plan is the big blind's, and not the small blind's
		plan, button table.Action
		want         table.Action // zero if it lapses
	}{
		"a call stands":                {false, call100, call, call100},
		"a call lapses":                {false, call100, table.RaiseTo(300), table.Action{}},
		"a check stands":               {true, check, call, check},
		"a check lapses":               {true, check, table.RaiseTo(300), table.Action{}},
		"a check proves illegal":       {false, check, call, table.Action{}},
		"check or fold checks":         {true, fold, call, check},
		"check or fold folds to a bet": {true, fold, table.RaiseTo(300), fold},
		"a raise stands":               {false, table.RaiseTo(900), call, table.RaiseTo(900)},
		"a raise lapses":               {false, table.RaiseTo(900), table.RaiseTo(300), table.Action{}},
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
				r.start()
				view := r.watch(1)
				seat := view.Hand.Positions.SmallBlind
				if c.big {
					seat = view.Hand.Positions.BigBlind
				}
				status, _ := r.journal.Status(1)
				id := status.Players[seat]
				own, others := r.listen(id), r.listen(view.Turn.Player)
				require.NoError(r.t, r.Plan(id, live.Choice{Turn: view.Turn.Token, Action: c.plan}))
				assert.Equal(r.t, c.plan, r.view(id).Plan)
				if r.play(1, c.button); c.big {
					r.play(1, call)
				}
				var got table.Action
				for _, acted := range played[table.Acted](own.all()...) {
					if acted.Seat == seat {
						got = acted.Action
					}
				}
				assert.Equal(r.t, c.want.Move, got.Move)
				assert.Equal(r.t, c.want.Move == table.NoMove, lapsed(own))
				assert.False(r.t, lapsed(others))
				assert.Zero(r.t, r.view(id).Plan)
			})
		})
	}
}

func lapsed(feed *tape) bool {
	return slices.ContainsFunc(feed.all(), func(e live.Event) bool { return e.Lapsed })
}

func TestAPlanThatComesLateIsRefused(t *testing.T) {
	inRoom(t, 4, terms(9), live.Options{}, func(r *rig) {
		r.start()
		opening := r.turn(1)
		status, _ := r.journal.Status(1)
		big := status.Players[status.Positions.BigBlind]
		plan := func(id tournament.PlayerID, action table.Action) error {
			return r.Plan(id, live.Choice{Turn: opening.Token, Action: action})
		}
		requireRefused(r.t, table.Illegal, plan(big, table.Action{Move: table.Call, To: 200}))
		requireRefused(r.t, table.Illegal, plan(big, table.Action{Move: table.Muck}))
		r.play(1, call)
		require.NoError(r.t, plan(big, check), "a call does not change the bet")
		requireRefused(r.t, table.Untimely, plan(opening.Player, fold))
		r.play(1, table.RaiseTo(300))
		requireRefused(r.t, table.Untimely, plan(big, call))
		require.NoError(r.t, plan(big, fold))
		require.NoError(r.t, plan(big, table.Action{}))
		r.checkDown(1, table.Flop)
		requireRefused(r.t, table.Untimely, plan(big, fold))
		assert.Equal(r.t, 4, r.watch(1).Hand.Live.Len())
	})
}

func timed() tournament.Config {
	config := terms(9)
	config.Levels = []tournament.Level{
		{Stakes: blinds(100), Duration: 10 * time.Minute}, {Break: true, Duration: 15 * time.Minute}, {Stakes: blinds(200)},
	}
	return config
}

func TestDowntimeCostsNobodyTheirClockOrALevel(t *testing.T) {
	inRoom(t, 3, timed(), live.Options{Bank: time.Minute}, func(r *rig) {
		r.start()
		slow := r.turn(1).Player
		pass(40 * time.Second)
		r.play(1, call)
		pass(20 * time.Second)
		r.restartAfter(3 * time.Hour)

		view := r.view(slow)
		assert.Equal(r.t, 10*time.Minute-40*time.Second, view.Clock.TimeLeft)
		assert.False(r.t, view.Clock.Paused)
		assert.Equal(r.t, 50*time.Second, view.Bank)
		assert.Equal(r.t, 90*time.Second, time.Until(view.Turn.Expires))

		r.apply(tournament.Pause{})
		r.restartAfter(time.Hour)
		assert.True(r.t, r.view(slow).Clock.Paused, "the director's pause stands")
	})
}

func TestABreakGoesOnFromWhereTheServerStopped(t *testing.T) {
	inRoom(t, 3, timed(), live.Options{Rest: time.Hour}, func(r *rig) {
		r.apply(tournament.Start{})
		pass(20 * time.Minute)
		r.restartAfter(time.Hour)
		left := r.view(1).Clock.TimeLeft
		assert.True(r.t, r.view(1).Clock.Level.Break)
		assert.InDelta(r.t, 5*time.Minute+16*time.Second, left, float64(16*time.Second))

		pass(7 * time.Second)
		r.Close()
		pass(time.Hour)
		r.open()
		assert.Equal(r.t, left-7*time.Second, r.view(1).Clock.TimeLeft, "Close writes the time down")
	})
}

func TestARestartThatDiesHalfwayDoesNotLeaveTheClockPaused(t *testing.T) {
	inRoom(t, 3, timed(), live.Options{Log: slog.New(slog.DiscardHandler)}, func(r *rig) {
		r.start()
		r.crash()
		pass(time.Hour)
		r.disk.refuse(func(line []byte) bool { return bytes.Contains(line, []byte(`"resume"`)) })
		_, err := live.Open(r.journal, r.options)
		require.ErrorIs(r.t, err, journal.ErrNotRecorded)
		r.disk.refuse(nil)
		r.open()
		assert.False(r.t, r.view(1).Clock.Paused)
		assert.Equal(r.t, 10*time.Minute, r.view(1).Clock.TimeLeft)
	})
}

func TestAPlanLapsesAtTheBringIn(t *testing.T) {
	inRoom(t, 2, games(t)["razz"], live.Options{}, func(r *rig) {
		r.start()
		turn := r.turn(1)
		feed := r.listen(3 - turn.Player)
		require.NoError(r.t, r.Plan(3-turn.Player, live.Choice{Turn: turn.Token, Action: call}))
		r.play(1, turn.Legal.Passive())
		assert.True(r.t, lapsed(feed))
		assert.Len(r.t, r.actions(), 1)
	})
}
