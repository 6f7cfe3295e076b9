package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func (p played) order(seat table.Seat, overrules int, remedy table.Remedy) table.Ruling {
	return p.ruled(p.Decide(table.Decision{Seat: seat, Overrules: overrules, Outcome: table.Outcome{Remedy: remedy}, Reason: "they insist"}))
}

func TestP1ARulingThatLeftPlayAloneIsReplacedWithoutBackingUp(t *testing.T) {
	for _, first := range []table.Remedy{table.PlayOn, table.Deny, table.Penalise, table.CountStack} {
		for _, second := range []table.Remedy{table.PlayOn, table.Fine, table.ShowHand} {
			hand := seated(t, rules.Partouche(), 500, 500, 500).checkDown()
			number := hand.order(2, 0, first).Number
			hand.act(table.Action{Move: table.Muck}).order(table.NoSeat, number, second)
			assert.Equal(t, table.Seats(2, 3), hand.View(table.NoSeat).Live, "%v for %v", second, first)
		}
	}
}

func TestP1BackingUpShufflesInTheCardsSeenSince(t *testing.T) {
	for name, since := range map[string]func(played){
		"a street":      func(p played) { p.pass().deal("As Ks Qs") },
		"an early card": func(p played) { p.ruled(p.Report(table.Incident{Kind: table.Premature})) },
	} {
		hand := seated(t, rules.Partouche(), 500, 500, 500).deal("")
		call := hand.ruled(hand.Gesture(3, table.Says(table.WordCall, 0)))
		since(hand)
		events := hand.events()
		hand.order(table.NoSeat, call.Number, table.PlayOn)
		assert.Contains(t, *events, table.Reshuffled{}, name)
	}
}
