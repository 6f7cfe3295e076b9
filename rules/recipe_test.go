package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func TestTheNearestHouseIsTheBase(t *testing.T) {
	house, err := rules.Partouche().With(rules.ClubBlinds{}, rules.ClubFines{}, rules.Announcements{}, rules.RaceHalfUp{})
	require.NoError(t, err)
	got, found := house.Recipe()
	require.True(t, found)
	require.Equal(t, rules.Recipe{Base: rules.AEMB(), Swaps: []string{"race-half-up"}}, got)
}

func TestARecipeMakesItsHouse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := floortest.Houses().Draw(t, "house")
		steps, found := want.Recipe()
		require.True(t, found)
		got := steps.Base
		for _, name := range steps.Swaps {
			rule, err := rules.RuleByName(name)
			require.NoError(t, err)
			got, err = got.With(rule)
			require.NoError(t, err)
		}
		require.Equal(t, want.Identity().Rules, got.Identity().Rules)
		for kind := table.ClockCalled; kind.Valid(); kind++ {
			for _, game := range []table.Game{table.Holdem, table.Razz} {
				require.Equal(t, want.IncidentRule(game, kind).Name(), got.IncidentRule(game, kind).Name(), "%v in %v", kind, game)
			}
		}
	})
}
