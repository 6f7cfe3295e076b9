package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/table"
)

// drawBetting draws a hand in which somebody is to bet.
func drawBetting(t *rapid.T) table.Hand {
	game := rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")
	setup := floortest.Setups(floortest.Houses().Draw(t, "house"), game).Draw(t, "setup")
	hand, err := setup.Start(nil)
	require.NoError(t, err)
	var betting []table.Hand
	for _, step := range floortest.Plays(setup, floortest.Irregular).Draw(t, "steps") {
		_, err := step.Apply(hand)
		require.NoError(t, err)
		if hand.Waiting() == table.WaitAction {
			betting = append(betting, hand.Clone())
		}
	}
	if len(betting) == 0 {
		t.Skip("nobody had to bet")
	}
	return betting[rapid.IntRange(0, len(betting)-1).Draw(t, "moment")]
}

func TestPropertyAStatedTotalMustBeWhatTheMoveComesTo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hand := drawBetting(t)
		view := hand.OpenView()
		me := view.Seat(view.Turn)
		all := me.Wager + me.Stack
		for move, total := range map[table.Move]table.Chips{
			table.Check: me.Wager, table.Call: min(view.ToMatch, all), table.BringIn: min(view.ToMatch, all), table.AllIn: all,
		} {
			if !view.Legal.Can(move) {
				continue
			}
			for _, to := range []table.Chips{0, total - 1, total, total + 1} {
				action := table.Action{Move: move, To: to}
				_, ordered := hand.Clone().Decide(table.Decision{Seat: view.Turn, Outcome: table.Take(action), Reason: "test"})
				for _, err := range []error{hand.Clone().Act(view.Turn, action), ordered} {
					var refused *table.RefusedError
					if to == 0 || to == total {
						require.NoError(t, err, "%+v", action)
					} else {
						require.ErrorAs(t, err, &refused, "%+v", action)
					}
				}
			}
		}
	})
}

func TestPropertyP6AFoldAfterAnyStepIsAsTwoGestures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		one := drawBetting(t)
		view, two := one.OpenView(), one.Clone()
		seat := view.Turn
		if rapid.Bool().Draw(t, "out of turn") {
			seat = view.Live.After(seat)
		}
		first := floortest.Gestures(view, seat).Draw(t, "first")
		for _, m := range first.Motions {
			if m.ThrowsCards || m.Says.Word == table.WordFold {
				t.Skip("it folds already")
			}
		}
		if _, err := two.Gesture(seat, first); err != nil || len(first.Motions) == 0 {
			t.Skip("it is no step")
		}
		fold := rapid.SampledFrom([]table.Gesture{saysFold, {Motions: []table.Motion{{ThrowsCards: true}}}}).Draw(t, "fold")
		_, _ = two.Gesture(seat, fold) // refused if the first step ended the hand

		_, err := one.Gesture(seat, first.Then(fold))
		require.NoError(t, err)
		require.Equal(t, two.OpenView(), one.OpenView())
	})
}

func TestPropertyP8AHandThatDiesAfterRaiseIsAsAfterTheSmallestRaise(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bound := drawBetting(t)
		view, raised := bound.OpenView(), bound.Clone()
		seat := view.Turn
		if ruling, err := bound.Gesture(seat, saysRaise); err != nil || ruling.Remedy != table.MustRaise || view.Held != 0 {
			t.Skip("the seat is not bound, or others would answer at once")
		}
		require.NoError(t, raised.Act(seat, table.RaiseTo(view.Legal.MinRaise)))
		death := rapid.SampledFrom([]floortest.Step{
			{Call: floortest.Gesture, Seat: seat, Gesture: saysFold},
			{Call: floortest.Report, Incident: table.Incident{Kind: table.HandKilled, Seat: seat}},
			{Call: floortest.Decide, Decision: table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.KillHand}, Reason: "test"}},
		}).Draw(t, "death")
		for _, hand := range []table.Hand{bound, raised} {
			_, err := death.Apply(hand)
			require.NoError(t, err)
		}
		require.False(t, bound.OpenView().Live.Has(seat))
		require.Equal(t, raised.OpenView(), bound.OpenView())
	})
}
