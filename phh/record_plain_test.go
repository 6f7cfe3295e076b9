package phh_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func kill(seat table.Seat) floortest.Step {
	return decision(seat, 0, table.Outcome{Remedy: table.KillHand})
}

// checkedDown is that many streets, each dealt and then checked by seats 1 and 2.
func checkedDown(streets int) (steps []floortest.Step) {
	for range streets {
		steps = append(steps, deal, act(1, table.Check, 0), act(2, table.Check, 0))
	}
	return steps
}

// A reader who ignores the keys with an underscore must reach the same stacks. The
// texts follow the PHH specification, and the stacks the rulebook.
func TestPlainReadersReachTheSameStacks(t *testing.T) {
	headsUp := table.Stacks{1: 100, 2: 100}
	called := limped[:len(limped)-1]
	razzDown := then([]floortest.Step{deal, act(3, table.BringIn, 0), act(1, table.Call, 0), act(2, table.Call, 0), deal,
		act(1, table.Check, 0), act(2, table.Check, 0), act(3, table.Fold, 0)}, checkedDown(3)...)
	for name, c := range map[string]struct {
		played
		text string
		want []table.Chips
	}{
		"an absent player folds in turn": {
			played{floortest.Setup{Away: table.Seats(1)}, []floortest.Step{deal, act(3, table.Raise, 30), act(2, table.Fold, 0)}},
			"'p3 cbr 30', 'p1 f # the hand is dead', 'p2 f']", []table.Chips{95, 90, 115},
		},
		"a hand killed after its turn folds in the next round": {
			played{tda, []floortest.Step{deal, act(3, table.Call, 0), kill(3), act(1, table.Call, 0), act(2, table.Check, 0), deal,
				act(1, table.Check, 0), act(2, table.Raise, 10), act(1, table.Fold, 0)}},
			"'p1 cc', 'p2 cbr 10', 'p3 f # the hand is dead', 'p1 f']", []table.Chips{90, 120, 90},
		},
		"a killed hand ends the play": {
			played{tda, then(limped, kill(1))},
			"'p1 f # the hand is dead']", []table.Chips{90, 110, 100},
		},
		"a hand killed at the showdown is mucked": {
			played{tda, then(then(called, checkedDown(3)...), kill(1))},
			"'p1 sm # the hand is dead']", []table.Chips{90, 110, 100},
		},
		"the small blind calls, for an absent big blind to fold": {
			played{floortest.Setup{Away: table.Seats(2)}, []floortest.Step{deal, act(3, table.Fold, 0)}},
			"'p3 f', 'p1 cc # wins without acting', 'p2 f # the hand is dead']", []table.Chips{110, 90, 100},
		},
		"the last player raises, for a dead raiser to fold": {
			played{tda, []floortest.Step{deal, act(3, table.Raise, 30), act(1, table.Fold, 0), kill(3)}},
			"'p2 cbr 50 # wins without acting', 'p3 f # the hand is dead']", []table.Chips{95, 135, 70},
		},
		"a forfeit is an ante": {
			played{tda, []floortest.Step{deal, decision(3, 0, table.Outcome{Remedy: table.FoldAndForfeit, Amount: 8}), act(1, table.Fold, 0)}},
			"antes = [0, 0, 8]", []table.Chips{95, 113, 92},
		},
		"the first caller posts a short big blind whole": {
			played{floortest.Setup{Stacks: table.Stacks{1: 100, 2: 4, 3: 100}},
				[]floortest.Step{deal, act(3, table.Call, 0), act(1, table.Raise, 20), act(3, table.Fold, 0), deal}},
			"blinds_or_straddles = [5, 10, -10]", []table.Chips{114, 0, 90},
		},
		"a short big blind that nobody else calls stays as it is": {
			played{floortest.Setup{Stacks: table.Stacks{1: 100, 2: 4, 3: 100}},
				[]floortest.Step{deal, act(3, table.Call, 0), act(1, table.Fold, 0), deal}},
			"blinds_or_straddles = [5, 10, 0]", []table.Chips{95, 12, 97},
		},
		"an all-in call of a short big blind is a raise": {
			played{floortest.Setup{Stacks: table.Stacks{1: 100, 2: 4, 3: 8}}, []floortest.Step{deal, act(3, table.Call, 0), act(1, table.Call, 0), deal}},
			"'p3 cbr 8 # calls the big blind, which is short', 'p1 cc'", []table.Chips{112, 0, 0},
		},
		"so is a call that covers everybody": {
			played{floortest.Setup{Stacks: table.Stacks{1: 8, 2: 4, 3: 100}}, []floortest.Step{deal, act(3, table.Call, 0), act(1, table.Call, 0), deal}},
			"'p3 cbr 15 # calls the big blind, which is short', 'p1 cc'", []table.Chips{20, 0, 92},
		},
		"a caller who covers everybody posts nothing": {
			played{floortest.Setup{Stacks: table.Stacks{1: 100, 2: 4, 3: 8}}, []floortest.Step{deal, act(3, table.Call, 0), act(1, table.Call, 0), deal}},
			"blinds_or_straddles = [5, 10, 0]", []table.Chips{112, 0, 0},
		},
		"a bring-in of a whole bet is a completion": {
			played{floortest.Setup{Game: table.Razz, Stakes: table.Stakes{BringIn: 10}},
				[]floortest.Step{deal, act(3, table.BringIn, 0), act(1, table.Raise, 20), act(2, table.Fold, 0), act(3, table.Fold, 0)}},
			"'p3 cbr 10', 'p1 cbr 20'", []table.Chips{110, 100, 90},
		},
		"an exposed stud card is dealt as the upcard": {
			played{razz, []floortest.Step{deal, report(table.Incident{Kind: table.CardExposed, Seat: 2, Nth: 1}),
				act(2, table.BringIn, 0), act(3, table.Fold, 0), act(1, table.Raise, 10), act(2, table.Fold, 0)}},
			"'d dh p2 9h6hKs'", []table.Chips{105, 95, 100},
		},
		"a fine is an ante": {
			played{floortest.Setup{House: rules.AEMB()}, then([]floortest.Step{report(table.Incident{Kind: table.Peeked, Seat: 3})}, walk...)},
			"antes = [0, 0, 5]", []table.Chips{95, 110, 95},
		},
		"a fine in mid-hand is one too": {
			played{tda, then(limped, decision(3, 0, table.Outcome{Remedy: table.Fine, Amount: 7}), act(1, table.Fold, 0))},
			"antes = [0, 0, 7]", []table.Chips{90, 117, 93},
		},
		"the last Razz hand is named": {
			played{razz, then(razzDown, act(1, table.Muck, 0))},
			"'p1 sm', 'p2 sm Ks6h9hThJhQhKh # wins without showing']", []table.Chips{95, 110, 95},
		},
		"so is the last Omaha hand": {
			played{floortest.Setup{Game: table.Omaha}, then(then(called, checkedDown(3)...), act(1, table.Muck, 0))},
			"'p1 sm', 'p2 sm KsKh2c5s # wins without showing']", []table.Chips{90, 110, 100},
		},
		"the first call stands for the bring-in of an all-in": {
			played{floortest.Setup{Game: table.Razz, Stakes: table.Stakes{Ante: 1}, Stacks: table.Stacks{1: 100, 2: 100, 3: 1}},
				[]floortest.Step{deal, act(1, table.Call, 0), act(2, table.Raise, 10)}},
			"'d dh p3 7c8cQc', 'p1 pb # calls, as the player who must bring in is all-in', 'p2 cbr 10']", []table.Chips{94, 89, 0},
		},
		"a fixed limit under a pot-limit code has a min_bet": {
			played{floortest.Setup{Game: table.Omaha, Stakes: table.Stakes{Limit: table.FixedLimit}, Stacks: headsUp}, []floortest.Step{deal, act(2, table.Fold, 0)}},
			"small_bet = 10\nbig_bet = 20\nmin_bet = 10\n", []table.Chips{105, 95},
		},
		"a pot limit under a fixed-limit code has both bets": {
			played{floortest.Setup{Game: table.OmahaHiLo, Stakes: table.Stakes{Limit: table.PotLimit}, Stacks: headsUp}, []floortest.Step{deal, act(2, table.Fold, 0)}},
			"min_bet = 10\nsmall_bet = 10\nbig_bet = 10\n", []table.Chips{105, 95},
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := c.record(t)
			text := marshal(t, h)
			assert.Contains(t, text, c.text)
			assert.Equal(t, text, marshal(t, readOne(t, text)))
			assert.Equal(t, c.want, stacksAfter(t, h))
			assert.Equal(t, c.want, stacksAfter(t, withoutOurKeys(t, text)))
		})
	}
}

func withoutOurKeys(t *testing.T, text string) *phh.History {
	t.Helper()
	var plain strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "_") {
			plain.WriteString(line)
		}
	}
	return readOne(t, plain.String())
}

// recordTyped returns the history of a heads-up hand at blinds of 10 and 10, whose cards play types in.
func recordTyped(t *testing.T, play func(table.Hand) []error) *phh.History {
	t.Helper()
	setup := floortest.Setup{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 10}, Stacks: table.Stacks{1: 100, 2: 100}, Typed: true}
	recorder := phh.NewRecorder(setup.House)
	hand, err := setup.Start(recorder.Record)
	require.NoError(t, err)
	for _, err := range play(hand) {
		require.NoError(t, err)
	}
	h, err := recorder.History()
	require.NoError(t, err)
	return h
}

func cards(t *testing.T, text string) card.List {
	t.Helper()
	list, err := card.ParseList(text)
	require.NoError(t, err)
	return list
}

func errorOf[T any](_ T, err error) error { return err }

func TestEqualBlindsHeadsUpLeaveTheActionWithTheButton(t *testing.T) {
	h := recordTyped(t, func(hand table.Hand) []error {
		return []error{hand.DealCards(table.Cards{}), hand.Act(2, table.RaiseTo(30)), hand.Act(1, table.Action{Move: table.Fold})}
	})
	text := marshal(t, h)
	assert.Contains(t, text, "blinds_or_straddles = [-10, 10]")
	assert.Equal(t, []table.Chips{90, 110}, stacksAfter(t, h))
	assert.Equal(t, []table.Chips{90, 110}, stacksAfter(t, withoutOurKeys(t, text)))
}

func TestARedrawnFlopIsWrittenAsItWasPlayed(t *testing.T) {
	check := table.Action{Move: table.Check}
	h := recordTyped(t, func(hand table.Hand) []error {
		return []error{
			hand.DealCards(table.Cards{}), hand.Act(2, check), hand.Act(1, check), hand.DealCards(table.Cards{Board: cards(t, "2c7d9h")}),
			errorOf(hand.Report(table.Incident{Kind: table.FourCardFlop, Seen: cards(t, "Ks"), Replacement: cards(t, "7d")[0]})),
		}
	})
	text := marshal(t, h)
	require.Contains(t, text, "'d db 2cKs9h'")
	asFirstDealt := strings.Replace(text, "2cKs9h", "2c7d9h", 1) // which is how the first release writes it
	for _, h := range []*phh.History{readOne(t, text), readOne(t, asFirstDealt), withoutOurKeys(t, text)} {
		replayed, err := h.Replay(rules.Partouche(), nil)
		require.NoError(t, err)
		assert.ElementsMatch(t, cards(t, "2cKs9h"), replayed.Hand.View(table.NoSeat).Board)
	}
}

func TestAReplacementThatIsNamedLaterIsFilledIn(t *testing.T) {
	h := recordTyped(t, func(hand table.Hand) []error {
		return []error{
			hand.DealCards(table.Cards{}),
			errorOf(hand.Report(table.Incident{Kind: table.CardExposed, Seat: 1, Nth: 2, Seen: cards(t, "Ah")})),
			hand.Reveal(1, cards(t, "Ks4s")...),
		}
	})
	assert.Contains(t, marshal(t, h), "nth = 2, card = 'Ah', replacement = '4s'")
	assert.Equal(t, []table.Chips{90, 90}, stacksAfter(t, h))
}
