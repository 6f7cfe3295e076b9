package rules_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// rulesInForce names the house's rule for each question: each topic, and each incident in each family of games.
func rulesInForce(house rules.House) map[string]string {
	inForce := map[string]string{}
	for topic := rules.Topic(0); house.Rule(topic) != nil; topic++ {
		inForce[topic.String()] = house.Rule(topic).Name()
	}
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		for _, family := range []table.Game{table.Holdem, table.Razz} {
			inForce[fmt.Sprint(kind, " in ", family)] = house.IncidentRule(family, kind).Name()
		}
	}
	return inForce
}

// questionsOf lists what a built-in rule answers: some incidents, or exactly one topic.
func questionsOf(t *rapid.T, rule rules.Rule) []string {
	var questions []string
	if judge, ok := rule.(rules.IncidentRule); ok {
		for kind := table.NoIncident + 1; kind.Valid(); kind++ {
			for _, family := range []table.Game{table.Holdem, table.Razz} {
				if judge.Covers(family, kind) {
					questions = append(questions, fmt.Sprint(kind, " in ", family))
				}
			}
		}
		return questions
	}
	for question, name := range rulesInForce(swapIn(t, rules.TDA2024(), rule)) {
		if name == rule.Name() {
			questions = append(questions, question)
		}
	}
	require.Len(t, questions, 1, "the topics of %s", rule.Name())
	return questions
}

func swapIn(t *rapid.T, house rules.House, swaps ...rules.Rule) rules.House {
	house, err := house.With(swaps...)
	require.NoError(t, err)
	return house
}

// wholeHouse draws a house in which each built-in rule has had its chance, in any order.
func wholeHouse(t *rapid.T) rules.House {
	house := rapid.SampledFrom(rules.Houses()).Draw(t, "base")
	all := rapid.Permutation(rules.Builtin()).Draw(t, "rules")
	for _, rule := range all[:rapid.IntRange(0, len(all)).Draw(t, "swaps")] {
		house = swapIn(t, house, rule)
	}
	return house.Named("mixture")
}

// Any mixture of the built-in rules is a sound house: chips are conserved, secrets
// kept, hands end, and so on for every property of package floortest.
func TestPropertyCompositionAnyMixtureKeepsTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := floortest.Options{Seed: rapid.Uint64().Draw(t, "seed"), Hands: 4, Sample: 4}
		require.NoError(t, floortest.Search(wholeHouse(t), options))
	})
}

// A rule that is swapped in answers its own questions, and every other keeps its rule.
// The house that it was swapped into is left as it was.
func TestPropertyCompositionASwapChangesOnlyItsOwnTopic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		house, rule := floortest.Houses().Draw(t, "house"), rapid.SampledFrom(rules.Builtin()).Draw(t, "rule")
		before := rulesInForce(house)
		want := maps.Clone(before)
		for _, question := range questionsOf(t, rule) {
			want[question] = rule.Name()
		}
		swapped := swapIn(t, house, rule)
		require.Equal(t, want, rulesInForce(swapped))
		require.Equal(t, before, rulesInForce(house))
		require.ElementsMatch(t, slices.Compact(slices.Sorted(maps.Values(want))), swapped.Identity().Rules, "a replaced rule lingers")
	})
}

// A rule that a hand never asks about leaves every hand as it was, event for event.
func TestPropertyCompositionASwapBetweenHandsLeavesPlayAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		house := floortest.Houses().Draw(t, "house")
		setup := floortest.Setups(house, rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")).Draw(t, "setup")
		steps := floortest.Plays(setup, floortest.Irregular).Draw(t, "steps")
		play := func() (events []table.Event) {
			hand, err := setup.Start(func(e table.Event) { events = append(events, e) })
			require.NoError(t, err)
			for _, step := range steps {
				_, err := step.Apply(hand)
				require.NoError(t, err)
			}
			return events
		}
		want := play()
		setup.House = swapIn(t, house, rapid.SampledFrom([]rules.Rule{
			rules.ClubBlinds{}, rules.SharedBubble{}, rules.AnySeat{}, rules.RaceHalfUp{}, rules.RescueOnTop{}, rules.ColourUp{}, rules.NoRaceLimit{},
		}).Draw(t, "rule")).Named(house.Name())
		require.Equal(t, want, play())
	})
}

// Two rules with no question in common give one house, whichever comes first or if both
// come together. Two that share a question clash together, and apart the later one wins.
func TestPropertyCompositionTheOrderOfUnrelatedSwapsChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		house := floortest.Houses().Draw(t, "house")
		a, b := rapid.SampledFrom(rules.Builtin()).Draw(t, "a"), rapid.SampledFrom(rules.Builtin()).Draw(t, "b")
		ab, ba := swapIn(t, swapIn(t, house, a), b), swapIn(t, swapIn(t, house, b), a)
		together, err := house.With(a, b)

		ofB := questionsOf(t, b)
		if shared := slices.DeleteFunc(questionsOf(t, a), func(q string) bool { return !slices.Contains(ofB, q) }); len(shared) > 0 {
			require.ErrorContains(t, err, "clashes")
			require.Equal(t, b.Name(), rulesInForce(ab)[shared[0]])
			return
		}
		require.NoError(t, err)
		for _, other := range []rules.House{ba, together} {
			require.Equal(t, rulesInForce(ab), rulesInForce(other))
			require.Equal(t, ab.Rules(), other.Rules())
			require.Equal(t, ab.Articles(), other.Articles())
		}
	})
}
