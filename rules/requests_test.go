package rules_test

import (
	"testing"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestP12AndTDA60WhoMayHaveAnAllInCounted(t *testing.T) {
	by := func(seat table.Seat) table.Incident { return table.Incident{Kind: table.CountAsked, Seat: 1, By: seat} }
	outsider := table.Incident{Kind: table.CountAsked, Seat: 1, Outsider: true}
	facing := rules.Situation{Live: table.Seats(1, 2, 3), Turn: 2, Facing: true}
	counted, denied := remedies(table.CountStack), remedies(table.Deny)
	checkJudgements(t, rules.Partouche(), []judgement{
		{"a player in the hand", by(3), facing, counted, "P12"},
		{"the director", by(table.NoSeat), facing, counted, "P12"},
		{"a player who has folded", by(4), facing, denied, "P12"},
		{"an outsider", outsider, facing, denied, "P12"},
	})
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"the player on turn", by(2), facing, counted, "TDA60"},
		{"the director", by(table.NoSeat), facing, counted, "TDA60"},
		{"a player behind", by(3), facing, denied, "TDA60"},
		{"one on turn with nothing to call", by(2), rules.Situation{Live: facing.Live, Turn: 2}, denied, "TDA60"},
	})
}

func TestTDA18WhoMaySeeAHand(t *testing.T) {
	asks := func(by, seat table.Seat) table.Incident {
		return table.Incident{Kind: table.AskedToSee, Seat: seat, By: by}
	}
	river := rules.Situation{Street: table.Showdown, Live: table.Seats(1, 2, 3), Aggressor: 3}
	shown, referred := remedies(table.ShowHand), remedies(table.Deny, table.ShowHand)
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"a caller, the last aggressor's", asks(1, 3), river, shown, "TDA18"},
		{"not once the caller has mucked", asks(4, 3), river, remedies(table.Deny), "TDA18"},
		{"another caller's", asks(2, 1), river, referred, "TDA18"},
		{"if its owner agrees", table.Incident{Kind: table.AskedToSee, Seat: 1, By: 2, Consent: true}, river, shown, "TDA18"},
		{"the aggressor has called nobody", asks(3, 3), river, referred, "TDA18"},
		{"the director, any", asks(table.NoSeat, 1), river, shown, "TDA18"},
	})
}
