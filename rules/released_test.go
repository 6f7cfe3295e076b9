package rules_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// releasedRules made a whole house in the first release. Never add to the list.
const releasedRules = `tda-charter full-increment full-raise-reopens raise-cap-4 blind-first antes-cut dead-button
	left-of-button final-aggressor-shows all-in-shows cards-speak first-signal declarations-bind every-chip-needed
	half-raise undercall-referred change-releases checking-clock-30s count-on-turn within-reach skipped-player
	caller-may-see discards-live no-rabbit-hunting first-two-cards substantial-action sound-deck reshuffle-early-cards
	irregular-flops uncalled-refund correct-bets penalties high-suit-leads high-card-odd-chip exposed-becomes-upcard
	bring-in-corrected posted-levels starting-stacks shared-bubble spare-small-blind race-half-up rescue-on-top race-unwitnessed`

func releasedRuleList(t *testing.T) []rules.Rule {
	t.Helper()
	var list []rules.Rule
	for name := range strings.FieldsSeq(releasedRules) {
		rule, err := rules.RuleByName(name)
		require.NoError(t, err)
		list = append(list, rule)
	}
	return list
}

func TestTheFirstReleasesRulesStillMakeAHouse(t *testing.T) {
	house, err := rules.New("club", releasedRuleList(t)...)
	require.NoError(t, err)
	require.NoError(t, house.Check(rules.Identity{Name: "club", Rules: strings.Fields(releasedRules)}))

	for topic := rules.TopicRaceWitness + 1; rules.TDA2024().Rule(topic) != nil; topic++ {
		assert.Equal(t, rules.TDA2024().Rule(topic), house.Rule(topic), topic)
	}
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		assert.NotNil(t, house.IncidentRule(table.Holdem, kind), kind)
		assert.NotNil(t, house.IncidentRule(table.Razz, kind), kind)
	}
	limit, err := house.RaceLimit()
	require.NoError(t, err)
	assert.Equal(t, 1, limit)
}

func TestNoneOfTheFirstReleasesRulesHasADefault(t *testing.T) {
	list := releasedRuleList(t)
	for i, missing := range list {
		_, err := rules.New("club", slices.Delete(slices.Clone(list), i, i+1)...)
		assert.ErrorContains(t, err, "has no rule for", missing.Name())
	}
}

func TestAGivenRuleTakesThePlaceOfADefault(t *testing.T) {
	house, err := rules.New("club", append(releasedRuleList(t), rules.ColourUp{})...)
	require.NoError(t, err)
	assert.Equal(t, rules.ColourUp{}, house.Rule(rules.TopicRaceDeal))
	assert.NotContains(t, house.Identity().Rules, "card-per-odd-chip")
}

func TestReleasedTopicsKeepTheirValues(t *testing.T) {
	assert.Equal(t, "race witness", rules.Topic(25).String())
	assert.Equal(t, "topic(200)", rules.Topic(200).String())
}

// Every numeric field of every built-in rule is tried, so a new rule is held to this too.
func TestAHouseTakesABuiltInRuleOnlyIfItsNameReadsBack(t *testing.T) {
	refused := 0
	for _, builtin := range rules.Builtin() {
		changed := reflect.New(reflect.TypeOf(builtin))
		for i := range changed.Elem().NumField() {
			field := changed.Elem().Field(i)
			if !field.CanInt() {
				continue
			}
			for _, n := range []int64{-int64(time.Second), -1, 0, 1, 1500, int64(time.Second)} {
				field.SetInt(n)
				rule := changed.Elem().Interface().(rules.Rule)
				back, _ := rules.RuleByName(rule.Name())
				for _, given := range []rules.Rule{rule, changed.Interface().(rules.Rule)} {
					_, err := rules.Partouche().With(given)
					if back == rule {
						require.NoError(t, err)
						continue
					}
					var fault *rules.Error
					require.ErrorAs(t, err, &fault, rule.Name())
					assert.Equal(t, rule.Name(), fault.Rule)
					refused++
				}
			}
		}
	}
	assert.Positive(t, refused)
}

type ownClock struct{ rules.FoldingClock }

func (ownClock) Name() string { return "own-clock" }

func TestARuleWithANameOfItsOwnMayEmbedAnyParameter(t *testing.T) {
	_, err := rules.Partouche().With(ownClock{})
	require.NoError(t, err)
}

type answersEverything struct{ rules.IncidentRule }

func (answersEverything) Name() string                               { return "answers-everything" }
func (answersEverything) Covers(table.Game, table.IncidentKind) bool { return true }

func TestARuleForEveryIncidentIsNotAskedAboutNewKinds(t *testing.T) {
	base := rules.Partouche()
	house, err := base.With(answersEverything{base.IncidentRule(table.Holdem, table.Talked)})
	require.NoError(t, err)
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		asked := house.IncidentRule(table.Holdem, kind).Name() == "answers-everything"
		require.Equal(t, kind <= table.LeftLiveHand, asked, "%v", kind)
	}
}
