package floortest_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// countsToTwo is sound in Hold'em, and has no answer for a player's third card.
type countsToTwo struct{ sample }

func (countsToTwo) Covers(game table.Game, kind table.IncidentKind) bool {
	return game == table.Holdem && kind == table.CardFlashed
}

func (countsToTwo) Judge(in table.Incident, _ rules.Situation) rules.Verdict {
	if in.Nth > 2 {
		return rules.Verdict{}
	}
	return rules.Verdict{Outcome: table.Outcome{Remedy: table.PlayOn}, Articles: []table.Article{"X1"}}
}

func TestOwnRulesMeetTheOtherGamesOnlyOnRequest(t *testing.T) {
	house, err := rules.Partouche().With(countsToTwo{})
	require.NoError(t, err)
	floortest.Check(t, house)

	var failure *floortest.PropertyError
	require.ErrorAs(t, floortest.Search(house, floortest.Options{Game: table.Omaha}), &failure)
	require.Equal(t, floortest.SoundRules, failure.Property)
}
