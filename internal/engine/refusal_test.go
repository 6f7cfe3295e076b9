package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

func cards(t *testing.T, text string) card.List {
	t.Helper()
	list, err := card.ParseList(text)
	require.NoError(t, err)
	return list
}

// typedIn returns a three-handed hand in which seat 1 is known to hold As Ah.
func typedIn(t *testing.T) *holdem.Hand {
	t.Helper()
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}, Stacks: table.Stacks{1: 500, 2: 500, 3: 500}, Typed: true,
	})
	require.NoError(t, err)
	require.NoError(t, hand.DealCards(table.Cards{Seats: map[table.Seat]card.List{1: cards(t, "As Ah")}}))
	return hand
}

func requireRefused(t *testing.T, hand table.Hand, step floortest.Step, want string) {
	t.Helper()
	before, err := hand.Save()
	require.NoError(t, err)
	_, err = step.Apply(hand)
	var refusal *table.RefusedError
	require.ErrorAs(t, err, &refusal, want)
	assert.Contains(t, refusal.Cause, want)
	after, err := hand.Save()
	require.NoError(t, err)
	assert.Equal(t, before, after, want)
}

func TestC11AnImpossibleIncidentIsRefusedByName(t *testing.T) {
	ace, king := cards(t, "As"), cards(t, "Ks")
	for _, c := range []struct {
		incident table.Incident
		want     string
	}{
		{table.Incident{}, "there is no incident none"},
		{table.Incident{Kind: table.TimePassed, Elapsed: -time.Second}, "time cannot go back by 1s"},
		{table.Incident{Kind: table.ClockCalled, By: 11}, "there is no seat 11"},
		{table.Incident{Kind: table.Miscount, Seat: 1, Count: 2}, "2 cards is what seat 1 should hold"},
		{table.Incident{Kind: table.CountAsked, Seat: 1}, "seat 1 is not all-in"},
		{table.Incident{Kind: table.CardExposed, Seat: 1, Nth: 3}, "seat 1 has no card 3"},
		{table.Incident{Kind: table.CardExposed, Seat: 1, Nth: 2, Seen: king}, "seat 1's card 2 is not Ks"},
		{table.Incident{Kind: table.CardExposed, Seat: 2, Nth: 2, Seen: ace}, "the card As is already out"},
		{table.Incident{Kind: table.CardExposed, Seat: 2, Nth: 2, Seen: cards(t, "Ks Kh")}, "one card was seen, not 2"},
		{table.Incident{Kind: table.CardExposed, Seat: 2, Nth: 2, Replacement: ace[0]}, "the card As is already out"},
		{table.Incident{Kind: table.Talked, Seat: 2, Replacement: 200}, "200 is not a card"},
		{table.Incident{Kind: table.BurnExposed, Seen: ace}, "the card As is already out"},
		{table.Incident{Kind: table.Premature, Seen: ace}, "the card As is already out"},
		{table.Incident{Kind: table.Premature, Count: 4}, "at most 3 cards of the flop"},
		{table.Incident{Kind: table.FourCardFlop}, "not on the flop"},
		{table.Incident{Kind: table.WrongBet, Amount: 20}, "a total of 20 is no wrong bet"},
		{table.Incident{Kind: table.AskedToSee, Seat: 1}, "cannot be seen before the showdown"},
	} {
		requireRefused(t, typedIn(t), floortest.Step{Call: floortest.Report, Incident: c.incident}, c.want)
	}
}

func TestC11ImpossibleCardsAreRefusedByName(t *testing.T) {
	reveal := func(seat table.Seat, text string) floortest.Step {
		return floortest.Step{Call: floortest.Reveal, Seat: seat, Revealed: cards(t, text)}
	}
	hand := typedIn(t)
	requireRefused(t, hand, reveal(1, "Ks"), "seat 1 has no unknown card left to be Ks")
	requireRefused(t, hand, reveal(2, "Ks As"), "the card As is already out")
	require.NoError(t, hand.Reveal(1, cards(t, "Ah ??")...), "known cards may be repeated")

	for hand.Waiting() == table.WaitAction {
		require.NoError(t, hand.Act(hand.Turn(), hand.Legal().Passive()))
	}
	for want, named := range map[string]table.Cards{
		"the board is due 3, not 4 cards": {Board: cards(t, "2c 3c 4c 5c")},
		"that lie face up must be named":  {Board: cards(t, "2c 3c ??")},
		"the card As is already out":      {Board: cards(t, "2c 3c As")},
		"seat 2 is due no flop card":      {Seats: map[table.Seat]card.List{2: cards(t, "2c")}},
	} {
		requireRefused(t, hand, floortest.Step{Call: floortest.DealCards, Cards: named}, want)
	}
	requireRefused(t, hand, floortest.Step{Call: floortest.Deal}, "name them with DealCards")
}

func TestP1AnImpossibleDecisionIsRefusedByName(t *testing.T) {
	for want, outcome := range map[string]table.Outcome{
		"there is no remedy(99)":     {Remedy: 99},
		"there is no move(99)":       {Action: table.Action{Move: 99}},
		"there is no category 99":    {Action: table.Action{Category: 99}},
		"there is no sanction(9)":    {Penalty: table.Penalty{Sanction: 9}},
		"has no move":                {Remedy: table.TakeAction},
		"needs some time to run":     {Remedy: table.StartClock},
		"at a depth of 1 or more":    {Remedy: table.BurnEarlyCard},
		"a pot needs a winner":       {Remedy: table.AwardPot},
		"from 1 to 1000 hands":       {Remedy: table.Penalise, Penalty: table.Penalty{Sanction: table.MissedHands}},
		"were not all dealt in":      {Remedy: table.AwardPot, Winners: table.Seats(1, 7)},
		"before the showdown fixes":  {Remedy: table.AwardPot, Pot: 1, Winners: table.Seats(1)},
		"must raise to at least 20":  table.Take(table.RaiseTo(15)),
		"no wrong bet to correct":    {Remedy: table.CorrectBet},
		"does not fit what happened": {Remedy: table.ReplaceCard},
		"the showdown has not begun": {Remedy: table.ShowHand},
	} {
		decision := table.Decision{Seat: 3, Outcome: outcome, Reason: "they insist"}
		requireRefused(t, typedIn(t), floortest.Step{Call: floortest.Decide, Decision: decision}, want)
	}
	for want, decision := range map[string]table.Decision{
		"needs their reason":           {Reason: " "},
		"at most 1000 bytes of UTF-8":  {Reason: "\xff"},
		"ruling 1 cannot be overruled": {Reason: "they insist", Overrules: 1},
	} {
		requireRefused(t, typedIn(t), floortest.Step{Call: floortest.Decide, Decision: decision}, want)
	}
}

func TestAnEmptyActionIsRefusedAsEmpty(t *testing.T) {
	var refusal *table.RefusedError
	require.ErrorAs(t, typedIn(t).Act(3, table.Action{}), &refusal)
	assert.Equal(t, "the action has no move: seat 3 may fold, call, raise or all-in", refusal.Cause)
	assert.Contains(t, refusal.French, "l'action est vide")
}
