package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// played is a typed-in Hold'em hand at 5/10, with the button on the last seat.
type played struct {
	*holdem.Hand
	t *testing.T
}

func seated(t *testing.T, house rules.House, stacks ...table.Chips) played {
	t.Helper()
	setup := holdem.Setup{House: house, Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}, Typed: true}
	copy(setup.Stacks[1:], stacks)
	hand, err := holdem.New(setup)
	require.NoError(t, err)
	return played{hand, t}
}

func (p played) deal(board string) played {
	require.NoError(p.t, p.DealCards(table.Cards{Board: cards(p.t, board)}))
	return p
}

func (p played) act(actions ...table.Action) played {
	for _, action := range actions {
		require.NoError(p.t, p.Act(p.Turn(), action))
	}
	return p
}

// pass checks and calls to the end of the round.
func (p played) pass() played {
	for p.Waiting() == table.WaitAction {
		p.act(p.Legal().Passive())
	}
	return p
}

func (p played) checkDown() played {
	return p.deal("").pass().deal("As Ks Qs").pass().deal("Js").pass().deal("Ts").pass()
}

func (p played) ruled(ruling table.Ruling, err error) table.Ruling {
	require.NoError(p.t, err)
	return ruling
}

func (p played) events() *[]table.Event {
	var all []table.Event
	p.Listen(func(e table.Event) { all = append(all, e) })
	return &all
}

var (
	foldAction  = table.Action{Move: table.Fold}
	allInAction = table.Action{Move: table.AllIn}
	saysFold    = table.Says(table.WordFold, 0)
	saysRaise   = table.Says(table.WordRaise, 0)
)

func TestARulingSaysWhetherItsRaiseOpensTheBetting(t *testing.T) {
	preflop := func() played { return seated(t, rules.Partouche(), 13, 500, 500).deal("") }
	flop := func() played { return preflop().pass().deal("As Ks Qs") }
	for name, c := range map[string]struct {
		hand played
		did  table.Gesture
		want bool
	}{
		"the first bet":       {flop(), table.Says(table.WordAllIn, 0), true},
		"a check":             {flop(), table.Says(table.WordCheck, 0), false},
		"over the blind":      {preflop(), table.Says(table.WordRaise, 50), false},
		"over a short all-in": {flop().act(allInAction), table.Says(table.WordRaise, 50), false},
	} {
		assert.Equal(t, c.want, c.hand.ruled(c.hand.Gesture(c.hand.Turn(), c.did)).Opening, name)
	}
}

func TestARulingThatTakesNoChipsIsNotAllIn(t *testing.T) {
	hand := seated(t, rules.Partouche(), 10, 500, 500).deal("").pass().deal("As Ks Qs")
	assert.False(t, hand.ruled(hand.Gesture(1, saysFold)).AllIn)

	warning := table.Outcome{Remedy: table.Penalise, Action: table.RaiseTo(490)}
	assert.False(t, hand.ruled(hand.Decide(table.Decision{Seat: 2, Outcome: warning, Reason: "slow play"})).AllIn)
}

func TestARulingGivesTheChoicesOfASeatStillOnTurn(t *testing.T) {
	hand := seated(t, rules.TDA2024(), 500, 500, 500).deal("")
	choices := hand.ruled(hand.Gesture(3, table.Says(table.WordCheck, 0))).Choices
	assert.Equal(t, table.Legal{Seat: 3, Moves: table.Fold.Set() | table.Call.Set(), Call: 10}, choices, "TDA55")

	hand.act(foldAction)
	hand.ruled(hand.Report(table.Incident{Kind: table.WrongBet, Amount: 15}))
	assert.Zero(t, hand.pass().ruled(hand.Report(table.Incident{Kind: table.WrongBetNoticed})).Choices, "the round is over")
}

func TestP11IsCitedOnlyForAnActionOutOfTurn(t *testing.T) {
	preflop := func() played { return seated(t, rules.Partouche(), 5, 500, 500, 500).deal("") }
	for name, c := range map[string]struct {
		hand played
		seat table.Seat
		did  table.Gesture
		want []table.Article
	}{
		"it decides a raise":   {preflop(), 4, saysRaise, []table.Article{"P11", "P8"}},
		"P6 decides a fold":    {preflop(), 4, saysFold, []table.Article{"P6", "P11"}},
		"an all-in has no say": {preflop(), 1, saysRaise, []table.Article{"C11"}},
		"between two streets":  {preflop().pass(), 4, saysFold, []table.Article{"P6"}},
	} {
		assert.Equal(t, c.want, c.hand.ruled(c.hand.Gesture(c.seat, c.did)).Articles, name)
	}
}

func TestAHandGivenUpOutOfOrderIsKilledRatherThanMucked(t *testing.T) {
	hand := seated(t, rules.Partouche(), 500, 500, 500).checkDown()
	events := hand.events()
	hand.ruled(hand.Gesture(3, saysFold))
	assert.Contains(t, *events, table.Killed{Seat: 3})
}

func TestAnActionThatARulingBarsIsRefusedAsSuch(t *testing.T) {
	for _, c := range []struct {
		did    table.Gesture
		action table.Action
		want   string
	}{
		{saysRaise, foldAction, "is held by a ruling"},
		{saysRaise, table.RaiseTo(15), "must raise to at least 20"},
		{table.Says(table.WordCheck, 0), allInAction, "is held by a ruling"},
		{table.Says(table.WordCheck, 0), table.Action{Move: table.Check}, "cannot check"},
	} {
		hand := seated(t, rules.TDA2024(), 500, 500, 500).deal("")
		hand.ruled(hand.Gesture(3, c.did))
		require.ErrorContains(t, hand.Act(3, c.action), c.want)
	}

	hand := seated(t, rules.TDA2024(), 500, 500, 500).deal("").act(table.RaiseTo(100), foldAction)
	hand.ruled(hand.Gesture(2, table.Gesture{Withdrawn: []table.Chips{10}}))
	hand.ruled(hand.Decide(table.Decision{Seat: 3, Outcome: table.Outcome{Remedy: table.Fine, Amount: 400}, Reason: "abuse"}))
	require.ErrorContains(t, hand.Act(2, allInAction), "no opponent could call", "only folding is barred")
}

func TestNobodyActsWhileCardsAreDue(t *testing.T) {
	assert.ErrorContains(t, seated(t, rules.Partouche(), 500, 500).Act(table.NoSeat, foldAction), "there is no seat 0")
}

// onTalk is a house's own rule, which answers table talk with whatever its function says.
type onTalk struct {
	rules.Seated
	answer func(rules.Situation) table.Outcome
}

func (onTalk) Name() string                                      { return "on-talk" }
func (onTalk) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.Talked }
func (r onTalk) Judge(_ table.Incident, s rules.Situation) rules.Verdict {
	return rules.Verdict{Outcome: r.answer(s), Articles: []table.Article{"P17"}}
}

func swapping(t *testing.T, rule rules.Rule) rules.House {
	t.Helper()
	house, err := rules.Partouche().With(rule)
	require.NoError(t, err)
	return house
}

func TestC11ARulesActionBecomesTheNearestLegalOne(t *testing.T) {
	facing := func(p played) played { return p.deal("").act(table.RaiseTo(300)) }
	announce := table.Action{Move: table.Announce, Category: eval.Flush}
	for name, c := range map[string]struct {
		reach         func(played) played
		ordered, want table.Action
	}{
		"a check that faces a bet":  {facing, table.Action{Move: table.Check}, table.Action{Move: table.Call, To: 200}},
		"an all-in that only calls": {facing, allInAction, table.Action{Move: table.Call, To: 200}},
		"a check at the showdown":   {played.checkDown, table.Action{Move: table.Check}, table.Action{Move: table.Show}},
		"a legal one is kept":       {played.checkDown, announce, announce},
	} {
		house := swapping(t, onTalk{answer: func(rules.Situation) table.Outcome { return table.Take(c.ordered) }})
		hand := c.reach(seated(t, house, 200, 500, 500))
		assert.Equal(t, c.want, hand.ruled(hand.Report(table.Incident{Kind: table.Talked, Seat: 1})).Action, name)
	}
}

func TestTheBettingIsNotOverBeforeTheDeal(t *testing.T) {
	var over []bool
	hand := seated(t, swapping(t, onTalk{answer: func(s rules.Situation) table.Outcome {
		over = append(over, s.BettingOver)
		return table.Outcome{}
	}}), 10, 5)
	talk := table.Incident{Kind: table.Talked, Seat: 1}
	hand.ruled(hand.Report(talk))
	hand.deal("").ruled(hand.Report(talk))
	assert.Equal(t, []bool{false, true}, over)
}

type oddChipToNobody struct{ rules.LeftOfButton }

func (oddChipToNobody) NextOddChip(table.SeatSet, table.Seat) table.Seat { return table.NoSeat }

func TestNoPotIsPaidOnAFaultyRulesWord(t *testing.T) {
	hand := seated(t, swapping(t, oddChipToNobody{}), 500, 500, 500).deal("")
	hand.act(table.Action{Move: table.Call}, foldAction).pass().deal("As Ks Qs").pass().deal("Js").pass().deal("Ts").pass()
	require.NoError(t, hand.Reveal(2, cards(t, "2c 3c")...))
	require.NoError(t, hand.Reveal(3, cards(t, "2d 3d")...))
	show := table.Action{Move: table.Show}
	events := hand.act(show).events()

	var fault *rules.Error
	require.ErrorAs(t, hand.Act(3, show), &fault)
	for _, event := range *events {
		_, awarded := event.(table.Awarded)
		assert.False(t, awarded, "%+v", event)
	}
	assert.Equal(t, table.Stacks{1: 500, 2: 500, 3: 500}, hand.Stacks())
}

func TestP1ADecisionMustFitTheHand(t *testing.T) {
	undealt := func() played { return seated(t, rules.Partouche(), 5, 500, 500) }
	award := func(pot int) table.Outcome {
		return table.Outcome{Remedy: table.AwardPot, Pot: pot, Winners: table.Seats(2)}
	}
	for _, c := range []struct {
		hand    played
		seat    table.Seat
		outcome table.Outcome
		want    string
	}{
		{undealt(), 0, table.Outcome{Remedy: table.Fine, Amount: 5}, "nobody who was dealt in"},
		{undealt(), 0, table.Outcome{Remedy: table.Reshuffle}, "no cards are in play"},
		{typedOver(t), 0, table.Outcome{Remedy: table.Reshuffle}, "no cards are in play"},
		{undealt().deal(""), 1, table.Outcome{Remedy: table.NoRaise}, "seat 1 has no choice to make"},
		{undealt().deal(""), 1, table.Take(table.Action{Move: table.Call}), "seat 1 has no choice to make"},
		{undealt().checkDown(), 2, table.Outcome{Remedy: table.NoRaise}, "not seat 2's turn to bet"},
		{undealt().checkDown(), 0, award(-1), "there is no pot -1"},
		{undealt().checkDown(), 0, award(3), "there is no pot 3"},
	} {
		decision := table.Decision{Seat: c.seat, Outcome: c.outcome, Reason: "they insist"}
		requireRefused(t, c.hand.Hand, floortest.Step{Call: floortest.Decide, Decision: decision}, c.want)
	}
}

func typedOver(t *testing.T) played {
	t.Helper()
	return seated(t, rules.Partouche(), 500, 500).deal("").act(foldAction)
}

func TestP1ADecisionReadsOnlyTheFieldsThatConcernIt(t *testing.T) {
	hand := seated(t, rules.Partouche(), 500, 500, 500).deal("")
	first := hand.ruled(hand.Gesture(3, table.Says(table.WordCall, 0)))
	noRaise := table.Outcome{Remedy: table.NoRaise, Action: foldAction}
	second := hand.ruled(hand.Decide(table.Decision{Seat: 7, Overrules: first.Number, Outcome: noRaise, Reason: "misheard"}))
	assert.Equal(t, table.Seat(3), second.Seat)
	assert.Equal(t, table.Legal{Seat: 3, Moves: table.Fold.Set() | table.Call.Set(), Call: 10}, hand.Legal())
}

func TestAFineOfNothingMakesNoPot(t *testing.T) {
	unblinded, err := holdem.New(holdem.Setup{Stakes: table.Stakes{SmallBet: 10}, Stacks: table.Stacks{1: 500, 2: 500}, Typed: true})
	require.NoError(t, err)
	hand := played{unblinded, t}.checkDown()
	hand.ruled(hand.Decide(table.Decision{Seat: 1, Outcome: table.Outcome{Remedy: table.Fine}, Reason: "a token"}))
	assert.Empty(t, hand.View(table.NoSeat).Pots)
}

func TestTDA39ATypedInFourCardFlopAsksForTheCardPutAside(t *testing.T) {
	hand := seated(t, rules.TDA2024(), 500, 500).deal("").pass().deal("As Ks Qs")
	fourCards := table.Incident{Kind: table.FourCardFlop, Seen: cards(t, "2c")}
	requireRefused(t, hand.Hand, floortest.Step{Call: floortest.Report, Incident: fourCards}, "and the card put aside")
}

func TestP8IsCitedOnlyForARaiseThatWordsForced(t *testing.T) {
	house := swapping(t, onTalk{answer: func(rules.Situation) table.Outcome { return table.Take(allInAction) }})
	hand := seated(t, house, 500, 500, 500).deal("")
	assert.Equal(t, []table.Article{"P10"}, hand.ruled(hand.Gesture(3, table.Pushes(25, 25))).Articles)
	assert.Equal(t, []table.Article{"P17"}, hand.ruled(hand.Report(table.Incident{Kind: table.Talked, Seat: 1})).Articles)
}

func TestAHandAnnouncedWithNoCategoryNeedsNoRuling(t *testing.T) {
	hand := seated(t, rules.AEMB(), 500, 500).checkDown()
	require.NoError(t, hand.Reveal(1, cards(t, "2c 3c")...))
	events := hand.events()
	hand.act(table.Action{Move: table.Announce}, table.Action{Move: table.Show})
	for _, event := range *events {
		_, ruled := event.(table.Ruled)
		assert.False(t, ruled, "%+v", event)
	}
}

func TestARulingSaysWhenItsActionIsAllIn(t *testing.T) {
	for to, want := range map[table.Chips]bool{499: false, 500: true, 9000: true} {
		ruling, err := typedIn(t).Gesture(3, table.Says(table.WordRaise, to))
		require.NoError(t, err)
		assert.Equal(t, want, ruling.AllIn, to)
	}
}
