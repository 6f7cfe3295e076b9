package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func threeHanded(t *testing.T) played {
	t.Helper()
	return seated(t, rules.Partouche(), 500, 500, 500).deal("")
}

func (p played) decide(seat table.Seat, outcome table.Outcome) table.Ruling {
	return p.ruled(p.Decide(table.Decision{Seat: seat, Outcome: outcome, Reason: "test"}))
}

func TestARemedyNeedsAHandThatItFits(t *testing.T) {
	kill, clock := table.Outcome{Remedy: table.KillHand}, table.Outcome{Remedy: table.StartClock, Time: time.Minute}
	for _, c := range []struct {
		hand    played
		seat    table.Seat
		outcome table.Outcome
		want    string
	}{
		{typedOver(t), 1, kill, "no live hand"},
		{threeHanded(t).act(foldAction), 3, kill, "no live hand"},
		{threeHanded(t), 1, clock, "seat 1 is not on turn"},
		{threeHanded(t), 1, table.Outcome{Remedy: table.ShowHand}, "has not begun"},
		{threeHanded(t).pass(), 1, table.Outcome{Remedy: table.FoldAndForfeit, Amount: 50}, "no betting to forfeit"},
		{threeHanded(t), 1, table.Take(table.Action{Move: table.Call}), "not seat 1's turn"},
	} {
		decision := table.Decision{Seat: c.seat, Outcome: c.outcome, Reason: "test"}
		requireRefused(t, c.hand.Hand, floortest.Step{Call: floortest.Decide, Decision: decision}, c.want)
	}
}

func TestTDA52ACorrectionStatesTheRightBet(t *testing.T) {
	hand := threeHanded(t)
	hand.ruled(hand.Report(table.Incident{Kind: table.WrongBet, Amount: 15}))
	assert.Equal(t, table.Chips(20), hand.ruled(hand.Report(table.Incident{Kind: table.WrongBetNoticed})).Amount)
}

func TestP30ADeadHandThatIsShownIsNotTabled(t *testing.T) {
	hand := typedOver(t)
	require.NoError(t, hand.Reveal(2, cards(t, "As Ah")...))
	events := hand.events()
	hand.decide(2, table.Outcome{Remedy: table.ShowHand})
	assert.Contains(t, *events, table.Exposed{Seat: 2, Cards: cards(t, "As Ah")})
	assert.Zero(t, hand.OpenView().Shown)
}

func TestA5OnlyTheSeatsOwnUnpaidFinesLowerTheCap(t *testing.T) {
	fine := func(amount table.Chips) table.Outcome { return table.Outcome{Remedy: table.Fine, Amount: amount} }
	hand := threeHanded(t)
	hand.decide(3, fine(100))
	hand.act(foldAction, foldAction)
	hand.decide(1, fine(200))
	hand.decide(3, table.Outcome{Remedy: table.PlayOn, Amount: 50})
	assert.Equal(t, table.Chips(400), hand.decide(3, fine(1000)).Amount)
}

func TestTDA37GivingACardChangesNothingElse(t *testing.T) {
	hand := threeHanded(t)
	hand.decide(3, table.Outcome{Remedy: table.GiveCard})
	assert.True(t, hand.Legal().Can(table.Raise))
}

func TestP13AClockOrderedInPlaceOfAnAbsenceRuns(t *testing.T) {
	setup := holdem.Setup{Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}, Stacks: table.Stacks{1: 500, 2: 500, 3: 500, 4: 500}, Away: table.Seats(3, 4)}
	hand, err := holdem.New(setup)
	require.NoError(t, err)
	require.NoError(t, hand.Deal())
	_, err = hand.Decide(table.Decision{Overrules: 2, Outcome: table.Outcome{Remedy: table.StartClock, Time: time.Minute}, Reason: "test"})
	require.NoError(t, err)
	assert.Equal(t, table.Seat(4), hand.Turn())
	assert.Equal(t, time.Minute, hand.OpenView().Clock)
}

func TestP11AForfeitIsCappedAtTheStack(t *testing.T) {
	ruling := threeHanded(t).decide(1, table.Outcome{Remedy: table.FoldAndForfeit, Amount: 9000})
	assert.Equal(t, [2]table.Chips{500, 495}, [2]table.Chips{ruling.Amount, ruling.Forfeited})
}

func TestR3TheBringInIsPostedBeforeAForfeit(t *testing.T) {
	for _, kill := range []bool{false, true} {
		hand := razzWithAnAllIn(t, rules.Partouche(), table.Third)
		for engine.MachineOf(hand).Round.BringIn == table.NoSeat { // the all-in had the highest card
			hand = razzWithAnAllIn(t, rules.Partouche(), table.Third)
		}
		seat := hand.Turn()
		var events []table.Event
		hand.Listen(func(e table.Event) { events = append(events, e) })
		_, err := hand.Decide(table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.NoRaise, Amount: 10}, Reason: "test"})
		require.NoError(t, err)
		if kill {
			_, err = hand.Report(table.Incident{Kind: table.HandKilled, Seat: seat})
		} else {
			_, err = hand.Gesture(seat, saysFold)
		}
		require.NoError(t, err)
		assert.Contains(t, events, table.Posted{Post: table.Post{Seat: seat, Kind: table.PostForfeit, Amount: 8}, Due: 8})
	}
}

func TestP30AHandGivenUpInOrderIsMucked(t *testing.T) {
	hand := seated(t, rules.Partouche(), 500, 500, 500).checkDown()
	events := hand.events()
	hand.ruled(hand.Gesture(1, saysFold))
	assert.Contains(t, *events, table.Acted{Street: table.Showdown, Seat: 1, Action: table.Action{Move: table.Muck}})
}

func TestP38FoldsOutOfTurnCount(t *testing.T) {
	hand := seated(t, rules.Partouche(), 500, 500, 500, 500, 500).deal("")
	hand.ruled(hand.Gesture(4, saysFold))
	hand.ruled(hand.Gesture(5, saysFold))
	assert.Equal(t, table.KillHand, hand.ruled(hand.Report(table.Incident{Kind: table.Miscount, Seat: 1, Count: 3})).Remedy)
}

func TestP11ARulingSaysThatItIsHeld(t *testing.T) {
	hand := threeHanded(t)
	assert.True(t, hand.ruled(hand.Gesture(1, table.Says(table.WordCall, 0))).OutOfTurn)
}

func TestARecordedRulingMayBindToARaiseThatIsNowBarred(t *testing.T) {
	hand := threeHanded(t)
	hand.decide(3, table.Outcome{Remedy: table.NoRaise})
	recorded := table.Ruling{Number: 2, Seat: 3, Outcome: table.Outcome{Remedy: table.MustRaise}, Articles: []table.Article{"P8"}}
	record := engine.NewRecord(table.Events{table.Ruled{Ruling: recorded}})
	require.NoError(t, engine.MachineOf(hand.Hand).Follow(record, func() error { return nil }))
	assert.False(t, hand.Legal().Can(table.Fold))
}

func TestARecordOfTwoRulingsOnOneCallIsFollowed(t *testing.T) {
	for name, last := range map[string]floortest.Step{
		"a fold":           {Call: floortest.Gesture, Seat: 3, Gesture: saysFold},
		"a bet and a fold": {Call: floortest.Gesture, Seat: 3, Gesture: table.Pushes(50).Then(saysFold)},
		"a kill":           {Call: floortest.Report, Incident: table.Incident{Kind: table.HandKilled, Seat: 3}},
		"the director":     {Call: floortest.Decide, Decision: table.Decision{Seat: 3, Outcome: table.Outcome{Remedy: table.KillHand}, Reason: "test"}},
	} {
		live := threeHanded(t)
		live.ruled(live.Gesture(3, saysRaise))
		replayed, events := live.Clone(), live.events()
		want := live.ruled(last.Apply(live.Hand))
		require.NoError(t, engine.MachineOf(replayed).Follow(engine.NewRecord(*events), func() error {
			assert.Equal(t, want, live.ruled(last.Apply(replayed)), name)
			return nil
		}))
		engine.MachineOf(live.Hand).Floor.Offences = "" // version 1 kept no record of offences
		assert.Equal(t, engine.MachineOf(live.Hand).State, engine.MachineOf(replayed).State, name)
	}
}

func TestTDA65ARefundedBetNeedsNoCorrection(t *testing.T) {
	hand := seated(t, rules.TDA2024(), 500, 500, 500).deal("")
	hand.ruled(hand.Report(table.Incident{Kind: table.WrongBet, Amount: 15}))
	hand.ruled(hand.Report(table.Incident{Kind: table.HandKilled, Seat: 3}))
	assert.Equal(t, table.PlayOn, hand.ruled(hand.Report(table.Incident{Kind: table.WrongBetNoticed})).Remedy)
}
