package rules_test

import (
	"testing"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func razzOn(street table.Street, round rules.Tally) rules.Situation {
	return rules.Situation{Game: table.Razz, Street: street, Round: round}
}

func TestR7AndTDARP10AnExposedDownCard(t *testing.T) {
	kept := remedies(table.PlayOn)
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"on the first deal", exposed(1), razzOn(table.Third, rules.Tally{}), remedies(table.TurnCardUp), "R7"},
		{"noticed too late", exposed(1), razzOn(table.Third, foldAndCall), kept, "TDA35"},
		{"both of one player's", exposed(2), rules.Situation{Game: table.Razz, Street: table.Third, Exposed: table.Seats(2)}, remedies(table.VoidHand), "TDA35"},
		{"the seventh", exposed(7), razzOn(table.Seventh, rules.Tally{}), remedies(table.ReplaceCard), "TDA-RP10"},
		{"after substantial action on it", exposed(7), razzOn(table.Seventh, foldAndCall), kept, "TDA-RP10"},
		{"with no betting left", exposed(7), rules.Situation{Game: table.Razz, Street: table.Seventh, BettingOver: true}, kept, "TDA-RP10"},
	})
}

func TestRobertsEarlyStudCards(t *testing.T) {
	checkJudgements(t, with(t, rules.SetAsideEarlyCards{}), []judgement{
		{"an upcard", early, razzOn(table.Fourth, rules.Tally{}), remedies(table.SetAside), "RR-early-card"},
		{"the seventh", early, razzOn(table.Sixth, rules.Tally{}), remedies(table.NoRaise), "RR-early-card"},
		{"with the stub in the muck", earlyAndMixed, razzOn(table.Fourth, rules.Tally{}), remedies(table.ReshuffleWithMuck), "RR-early-card"},
	})
}

func TestRobertsWrongBringIn(t *testing.T) {
	third := razzOn(table.Third, rules.Tally{})
	checkJudgements(t, rules.TDA2024(), []judgement{
		{"caught at once", table.Incident{Kind: table.WrongBringIn}, third, remedies(table.PlayOn), "RR-bring-in"},
		{"the next player has acted", table.Incident{Kind: table.WrongBringIn, Acted: true}, third, remedies(table.LetStand), "RR-bring-in"},
		{"several have", table.Incident{Kind: table.WrongBringIn, Substantial: true}, third, remedies(table.LetStand), "RR-bring-in"},
	})
}
