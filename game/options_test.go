package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func everyOption(t *testing.T) rules.House {
	t.Helper()
	house, err := rules.AEMB().With(
		rules.PotCap{BigBlinds: 7}, rules.HalfBetCompleted{}, rules.AntesCountedFromFlop{}, rules.WholePotSplit{},
		rules.OpenPairDoubles{}, rules.TripsOverStraight{}, rules.DoubleAnteAndBlind{},
	)
	require.NoError(t, err)
	return house
}

func TestTheOptionsKeepEveryProperty(t *testing.T) {
	capped := everyOption(t)
	noAllIn, err := capped.With(rules.NoEarlyAllIn{UpTo: 100}, rules.OrdinaryBlinds{})
	require.NoError(t, err)
	for _, g := range table.Games() {
		for seed, house := range []rules.House{capped, noAllIn} {
			require.NoError(t, floortest.Search(house, floortest.Options{Game: g, Seed: uint64(seed), Hands: 150, Sample: 25}), g)
		}
	}
}

// restricting is a user's rule.
type restricting func(rules.Choice) rules.Restriction

func (restricting) Name() string { return "ours" }

func (restricting) Articles() []rules.Article {
	return []rules.Article{{ID: "X1", English: "Nobody check-raises.", French: "Pas de check-raise."}}
}

func (r restricting) Restrict(c rules.Choice) rules.Restriction { return r(c) }

type ownRule struct{ *restricting } // a rule must be comparable

func houseThat(t *testing.T, restricts restricting) rules.House {
	t.Helper()
	house, err := rules.TDA2024().With(ownRule{&restricts})
	require.NoError(t, err)
	return house
}

func TestAUsersRuleForbidsAMove(t *testing.T) {
	house := houseThat(t, func(c rules.Choice) rules.Restriction { return rules.Restriction{NoRaise: c.Acted && c.Wager == 0} })
	const checkedAndBet = "blinds 5 10; stacks 500 500; button 2; deal; call; check; check; bet 10; "
	require.NoError(t, floortest.RunScript(house, checkedAndBet+"expect raise none; 1 says raise 50; expect cites X1; expect street turn"))
	require.ErrorContains(t, floortest.RunScript(house, checkedAndBet+"raise 50"), "seat 1 may not bet or raise: the house forbids it, X1")
}

func TestAFaultyRestrictionIsNamed(t *testing.T) {
	setup := fourHanded(table.Holdem)
	setup.House = houseThat(t, func(rules.Choice) rules.Restriction { return rules.Restriction{Most: -1} })
	hand, err := setup.Start(nil)
	require.NoError(t, err)
	require.ErrorContains(t, hand.Deal(), `rule "ours" allows a total of at most -1`)
	assert.Equal(t, setup.Stacks, hand.Stacks())
}

func TestARecordedActionOutranksARestriction(t *testing.T) {
	setup := fourHanded(table.Holdem)
	setup.House = everyOption(t)
	hand, err := setup.Start(nil)
	require.NoError(t, err)
	require.NoError(t, hand.Deal())
	allIn := func() error { return hand.Act(3, table.Action{Move: table.AllIn}) }
	require.ErrorContains(t, allIn(), "seat 3 may raise to at most 69, C19")
	require.NoError(t, engine.MachineOf(hand).Follow(engine.NewRecord(nil), allIn))
	assert.Zero(t, hand.Stacks()[3])
}

func TestATypedCardMustBeOfTheDeck(t *testing.T) {
	err := floortest.RunScript(rules.House{}, "game short-deck; ante 1; stacks 9 9; dealing typed; deal; call; check; board 2h 7h 8h")
	require.ErrorContains(t, err, "the card 2h is not in the deck")
}
