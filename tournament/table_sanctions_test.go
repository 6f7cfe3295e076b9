package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestARoundDoesNotCountThoseWhoAreOut(t *testing.T) {
	round := penalty(3, table.Penalty{Sanction: table.MissedRounds, Count: 1})
	bust := seatedTable(t, rules.TDA2024(), 300, 5000, 2000)
	deal(t, bust, acesInSeat3)
	playAll(t, bust, table.AllIn)
	require.Equal(t, [3]int{3, 0, 0}, places(bust))
	decide(t, bust, round)
	assert.Equal(t, 2, bust.Misses(3), "TDA71")

	disqualified := seatedTable(t, rules.TDA2024(), 500, 500, 500, 500)
	decide(t, disqualified, disqualification(1))
	decide(t, disqualified, round)
	assert.Equal(t, 3, disqualified.Misses(3), "TDA71")
}

func TestBackingUpGivesADisqualifiedPlayerNoHand(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500, 500)
	deal(t, tb, "")
	call, err := tb.Hand().Gesture(3, table.Pushes(100))
	require.NoError(t, err)
	require.NoError(t, tb.Hand().Act(4, table.Action{Move: table.Fold}))
	decide(t, tb, disqualification(4))

	decide(t, tb, table.Decision{Overrules: call.Number, Outcome: table.Outcome{Remedy: table.KillHand}})
	assert.Equal(t, table.Seats(1, 2), tb.Hand().OpenView().Live, "the fold is undone, but not the disqualification")
	playAll(t, tb, table.Fold)
	assert.Equal(t, 4, tb.Place(4))
}

func TestAnOverruledDisqualificationLeavesTheHandDeadUntilThatIsOverruled(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500)
	deal(t, tb, "")
	out := decide(t, tb, disqualification(2))
	playOn := table.Outcome{Remedy: table.PlayOn}
	decide(t, tb, table.Decision{Overrules: out.Number, Outcome: playOn})
	assert.Equal(t, table.Seats(1, 3), tb.Hand().OpenView().Live)
	decide(t, tb, table.Decision{Overrules: out.Number + 1, Outcome: playOn})
	assert.Equal(t, table.Seats(1, 2, 3), tb.Hand().OpenView().Live)
	playAll(t, tb, table.Fold)
	assert.Equal(t, table.Stacks{1: 495, 2: 505, 3: 500}, tb.Stacks())
}

func TestOnlyWhatOutlastsAHandIsCarriedToTheNext(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500)
	deal(t, tb, "")
	decide(t, tb, table.Decision{Seat: 3, Outcome: table.Outcome{Remedy: table.Fine, Amount: 100}})
	decide(t, tb, table.Decision{Seat: 3, Outcome: table.Outcome{Remedy: table.PlayOn, Penalty: table.Penalty{Sanction: table.Disqualification}}})
	playAll(t, tb, table.Fold)
	assert.Equal(t, table.Chips(15), deal(t, tb, "").Pot, "the fine was paid in the last hand")
	assert.Equal(t, table.Seats(1, 2, 3), tb.Occupied())
}

func TestAPlayerWhoIsNotDealtInIsRuledOnBesideTheHand(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500, 500)
	require.NoError(t, tb.Leave(2))
	deal(t, tb, "")
	playAll(t, tb, table.Fold)
	require.NoError(t, tb.Sit(2, 300)) // between the button and the small blind (P19)
	require.Equal(t, table.Seats(1, 3, 4), deal(t, tb, "").Live)

	warning, err := tb.Report(table.Incident{Kind: table.Talked, Seat: 2})
	require.NoError(t, err)
	assert.Equal(t, []table.Article{"P47", "P1"}, warning.Articles)
	fine := decide(t, tb, table.Decision{Seat: 2, Outcome: table.Outcome{Remedy: table.Fine, Amount: 9000}})
	assert.Equal(t, table.Chips(300), fine.Amount)
	assert.True(t, fine.NextHand)
	assert.Zero(t, fine.Number, "the numbers are the hand's")

	clock, err := tb.Report(table.Incident{Kind: table.ClockCalled, Seat: 2})
	require.NoError(t, err)
	assert.Equal(t, 2, decide(t, tb, table.Decision{Seat: 2, Overrules: clock.Number}).Number, "both went to the hand")
}

func TestWithNoHandTheFloorRefusesByName(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500)
	decide(t, tb, table.Decision{Seat: 1})
	decide(t, tb, table.Decision{Seat: 2})
	for want, incident := range map[string]table.Incident{
		"only an offence": {Kind: table.HandKilled, Seat: 1},
		"seat 5":          {Kind: table.Talked, Seat: 5},
	} {
		_, err := tb.Report(incident)
		require.ErrorContains(t, err, want)
	}
	for want, decision := range map[string]table.Decision{
		"reason":               {Seat: 1},
		"may fine or penalise": {Seat: 1, Reason: "test", Outcome: table.Outcome{Remedy: table.VoidHand}},
		"only the latest":      {Reason: "test", Overrules: 1},
		"seat 5":               {Seat: 5, Reason: "test"},
	} {
		_, err := tb.Decide(decision)
		require.ErrorContains(t, err, want)
	}
}

func TestAPenaltyShowsWhileTheHandIsStillRunning(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500)
	deal(t, tb, "")
	decide(t, tb, penalty(3, table.Penalty{Sanction: table.MissedHands, Count: 2}))
	assert.Equal(t, 2, tb.Misses(3))
}

func TestAnOffenceInAHandIsTheHandsToRuleOn(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500)
	deal(t, tb, "")
	ruling, err := tb.Report(table.Incident{Kind: table.ShowedHand, Seat: 3})
	require.NoError(t, err)
	assert.Equal(t, table.KillHand, ruling.Remedy, "P45")
}
