package rules_test

import (
	"testing"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func exposed(nth int) table.Incident {
	return table.Incident{Kind: table.CardExposed, Seat: 2, Nth: nth}
}

// dealtTo is a fresh deal to six, of whom the incident's seat comes at order.
func dealtTo(order int) rules.Situation {
	return rules.Situation{Street: table.Preflop, DealtIn: table.Seats(1, 2, 3, 4, 5, 6), DealOrder: order}
}

var (
	flashed       = table.Incident{Kind: table.CardFlashed, Seat: 2, Nth: 1}
	secondExposed = rules.Situation{Street: table.Preflop, DealOrder: 3, Exposed: table.Seats(1)}
	underWay      = rules.Situation{Street: table.Preflop, DealOrder: 1, Round: foldAndCall}
)

func TestP36ToP39ExposedCards(t *testing.T) {
	misdeal, replaced, kept := remedies(table.VoidHand), remedies(table.ReplaceCard), remedies(table.PlayOn)
	checkJudgements(t, rules.Partouche(), []judgement{
		{"the small blind's first", exposed(1), dealtTo(1), misdeal, "P37"},
		{"the big blind's first", exposed(1), dealtTo(2), replaced, "P37"},
		{"the button's first", exposed(1), dealtTo(6), misdeal, "P37"},
		{"the small blind's second", exposed(2), dealtTo(1), replaced, "P37"},
		{"the button's second", exposed(2), dealtTo(6), replaced, "P37"},
		{"two in one deal", exposed(2), secondExposed, misdeal, "P37"},
		{"after substantial action", exposed(1), underWay, kept, "TDA35"},
		{"by the player", flashed, dealtTo(1), kept, "P36"},
		{"by the player at the showdown", flashed, rules.Situation{Street: table.Showdown}, kept, "P29"},
		{"a burn", table.Incident{Kind: table.BurnExposed}, dealtTo(0), kept, "P39"},
	})
}

func TestTDA35ExposedCards(t *testing.T) {
	misdeal, replaced, kept := remedies(table.VoidHand), remedies(table.ReplaceCard), remedies(table.PlayOn)
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"the first off the deck", exposed(1), dealtTo(1), misdeal, "TDA35"},
		{"the second", exposed(1), dealtTo(2), misdeal, "TDA35"},
		{"the third", exposed(1), dealtTo(3), replaced, "RR-exposed-card"},
		{"the first player's second", exposed(2), dealtTo(1), replaced, "RR-exposed-card"},
		{"any two", exposed(2), secondExposed, misdeal, "TDA35"},
		{"after substantial action", exposed(1), underWay, kept, "TDA35"},
		{"by the player", flashed, dealtTo(1), kept, "TDA68"},
		{"by the player at the showdown", flashed, rules.Situation{Street: table.Showdown}, kept, "TDA13"},
	})
}

func TestP38AWrongNumberOfCards(t *testing.T) {
	three := table.Incident{Kind: table.Miscount, Seat: 2, Count: 3}
	on := func(street table.Street, acted ...table.Seat) rules.Situation {
		return rules.Situation{Street: street, Live: table.Seats(1, 2), Acted: table.Seats(acted...)}
	}
	checkJudgements(t, rules.Partouche(), []judgement{
		{"one has acted", three, on(table.Preflop, 3), remedies(table.VoidHand), "P38"},
		{"two have", three, on(table.Preflop, 3, 4), remedies(table.KillHand), "P38"},
		{"in a hand that is dead already", table.Incident{Kind: table.Miscount, Seat: 3}, on(table.Preflop, 3, 4), remedies(table.PlayOn), "P38"},
		{"an all-in has reached the flop", three, on(table.Flop, 3), remedies(table.KillHand), "P38"},
	})
}

func TestTDA37AWrongNumberOfCards(t *testing.T) {
	holds := func(seat table.Seat, count int) table.Incident {
		return table.Incident{Kind: table.Miscount, Seat: seat, Count: count}
	}
	on := func(street table.Street, round rules.Tally, acted ...table.Seat) rules.Situation {
		return rules.Situation{Street: street, Live: table.Seats(5, 6), Button: 6, CardsDue: 2, Round: round, Acted: table.Seats(acted...)}
	}
	dead := remedies(table.KillHand)
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"after two folds", holds(5, 1), on(table.Preflop, rules.Tally{Actions: 2}, 3, 4), remedies(table.VoidHand), "TDA35"},
		{"after a fold and a call", holds(5, 1), on(table.Preflop, foldAndCall, 3, 4), dead, "TDA37"},
		{"the button lacks one", holds(6, 1), on(table.Preflop, foldAndCall, 3, 4), remedies(table.GiveCard, table.KillHand), "TDA37"},
		{"the button has one too many", holds(6, 3), on(table.Preflop, foldAndCall, 3, 4), dead, "TDA37"},
		{"the button has acted", holds(6, 1), on(table.Preflop, foldAndCall, 5, 6), dead, "TDA37"},
		{"the button is all-in and has seen the flop", holds(6, 1), on(table.Flop, rules.Tally{}, 3, 4), dead, "TDA37"},
	})
}
