package holdem_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

func TestTheZeroHandRefusesEverything(t *testing.T) {
	var hand holdem.Hand
	_, gestureErr := hand.Gesture(1, table.Pushes(5))
	_, reportErr := hand.Report(table.Incident{Kind: table.Talked, Seat: 1})
	_, decideErr := hand.Decide(table.Decision{Reason: "why not"})
	_, resultErr := hand.Result()
	_, saveErr := hand.Save()
	for _, err := range []error{
		hand.Deal(), hand.DealCards(table.Cards{}), hand.Reveal(1), hand.Act(1, table.Action{Move: table.Fold}),
		gestureErr, reportErr, decideErr, resultErr, saveErr,
	} {
		require.EqualError(t, err, "no hand has been started")
	}
	assert.Equal(t, table.View{Viewer: 1}, hand.Clone().View(1))
	assert.Zero(t, hand.Due())
}

func TestARefusalNamesItsCauseAndArticle(t *testing.T) {
	hand := dealt(t, fourHanded())
	for _, c := range []struct {
		seat   table.Seat
		action table.Action
		kind   table.Refusal
		want   string
	}{
		{3, table.RaiseTo(15), table.Illegal, "seat 3 must raise to at least 20, TDA43"},
		{3, table.RaiseTo(22), table.Illegal, "seat 3 must raise to a multiple of the smallest chip, 5, C1"},
		{3, table.RaiseTo(505), table.Illegal, "seat 3 has only enough to make it 500, C11"},
		{3, table.Action{Move: table.Check}, table.Illegal, "seat 3 cannot check: they must call 10 or fold, C4"},
		{3, table.Action{Move: table.Show}, table.Illegal, "seat 3 cannot show now: they may fold, call, raise or all-in"},
		{4, table.Action{Move: table.Fold}, table.Untimely, "it is seat 3's turn to act"},
		{7, table.Action{Move: table.Fold}, table.Impossible, "seat 7 was not dealt in, C11"},
		{200, table.Action{Move: table.Fold}, table.Impossible, "there is no seat 200, C11"},
	} {
		var refusal *table.RefusedError
		require.ErrorAs(t, hand.Act(c.seat, c.action), &refusal)
		assert.Equal(t, c.want, refusal.Error())
		assert.Equal(t, c.kind, refusal.Kind, c.want)
	}
}
