package rules_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// hookless has a name and an article, and answers nothing.
type hookless struct{}

func (hookless) Name() string              { return "hookless" }
func (hookless) Articles() []rules.Article { return tripleRaise{}.Articles() }

type untranslated struct{ tripleRaise }

func (untranslated) Articles() []rules.Article {
	return []rules.Article{{ID: "X1", English: "Only this."}}
}

type uncited struct{ tripleRaise }

func (uncited) Articles() []rules.Article { return nil }

func TestBuildingAHouseFailsOnAGapAClashOrAnUnusableRule(t *testing.T) {
	_, err := rules.New("bare", rules.TDACharter{})
	require.EqualError(t, err, `house "bare" has no rule for minimum raise`)

	var allButTheClock []rules.Rule
	for _, rule := range rules.TDA2024().Rules() {
		if _, isClock := rule.(rules.CheckingClock); !isClock {
			allButTheClock = append(allButTheClock, rule)
		}
	}
	_, err = rules.New("timeless", allButTheClock...)
	require.EqualError(t, err, `house "timeless" has no rule for clock-called in holdem`)
	_, err = rules.New(" ", rules.TDA2024().Rules()...)
	require.ErrorContains(t, err, "needs a name")

	for want, added := range map[string][]rules.Rule{
		"implements no hook":                    {hookless{}},
		`clashes with "seated" on away`:         {rules.Seated{}, rules.WithinReach{}},
		"an English text and a French text":     {untranslated{}},
		"has no article":                        {uncited{}},
		"the rule is nil":                       {nil},
		`"*rules.RaiseCap" cannot be used`:      {(*rules.RaiseCap)(nil)},
		`clashes with "race-up" on race roundi`: {rules.RaceUp{}, rules.RaceHalfUp{}},
	} {
		_, err := rules.Partouche().With(added...)
		assert.ErrorContains(t, err, want)
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	before := rules.Partouche().Identity()
	house, err := rules.Partouche().With(rules.FullIncrement{})
	require.NoError(t, err)

	assert.Empty(t, cmp.Diff(before, rules.Partouche().Identity()))
	assert.Equal(t, rules.FullIncrement{}, house.Rule(rules.TopicMinRaise))
	assert.NotContains(t, house.Rules(), rules.DoubleTotal{})
	_, keepsP3 := house.Article("P3")
	assert.False(t, keepsP3, "a replaced rule takes its article with it")
}

func TestTheZeroHouseIsPartouche(t *testing.T) {
	assert.Equal(t, rules.Partouche().Identity(), rules.House{}.Identity())
}

func TestCheckNamesTheDifference(t *testing.T) {
	impostor, err := rules.Partouche().With(rules.RaiseCap{Raises: 3})
	require.NoError(t, err)
	saved := rules.Partouche().Identity()

	require.NoError(t, rules.Partouche().Check(saved))
	require.ErrorContains(t, rules.AEMB().Check(saved), `the house "partouche", not "aemb"`)
	require.ErrorContains(t, impostor.Named("partouche").Check(saved), `the rule "raise-cap-4"`)
}

func TestHousesAndRulesAreFoundByName(t *testing.T) {
	for _, house := range rules.Houses() {
		found, err := rules.HouseByName(strings.ToUpper(house.Name()))
		require.NoError(t, err)
		assert.Equal(t, house.Name(), found.Name())
	}
	_, err := rules.HouseByName("wsop")
	require.ErrorContains(t, err, "partouche, tda2024, aemb, wsop2026")

	for _, rule := range append(rules.Builtin(), rules.RaiseCap{Raises: 0}, rules.FoldingClock{Limit: 45 * time.Second}) {
		found, err := rules.RuleByName(rule.Name())
		require.NoError(t, err)
		assert.Equal(t, rule, found)
	}
	for _, name := range []string{"", "raise-cap--1", "folding-clock-0s", "sun-clock-5s"} {
		_, err := rules.RuleByName(name)
		assert.ErrorContains(t, err, "no built-in rule", name)
	}
}

func TestClubBlindsRoundUpToTheSmallestChipAndNeverWrap(t *testing.T) {
	stakes, err := rules.AEMB().Blinds(rules.Progress{Level: table.Stakes{Chip: 25}, Eliminations: 2})
	require.NoError(t, err)
	assert.Equal(t, table.Stakes{SmallBlind: 50, BigBlind: 75, Chip: 25}, stakes, "30/60 in chips of 25")

	stakes, err = rules.AEMB().Blinds(rules.Progress{Eliminations: 1, HeadsUpHands: 20})
	require.NoError(t, err)
	assert.Equal(t, table.Stakes{SmallBlind: 80, BigBlind: 160}, stakes, "20/40, doubled twice")

	stakes, err = rules.AEMB().Blinds(rules.Progress{HeadsUpHands: 1 << 30})
	require.NoError(t, err)
	assert.Equal(t, table.MaxChips, stakes.BigBlind)
}

type anyTexts struct {
	tripleRaise
	name    string
	article rules.Article
}

func (r anyTexts) Name() string              { return r.name }
func (r anyTexts) Articles() []rules.Article { return []rules.Article{r.article} }

func TestARuleNeedsANameAndWholeArticles(t *testing.T) {
	for rule, want := range map[anyTexts]string{
		{article: rules.Article{ID: "X1", English: "Yes.", French: "Oui."}}:  "has no name",
		{name: "x", article: rules.Article{English: "Yes.", French: "Oui."}}: "needs a number",
		{name: "x", article: rules.Article{ID: "X1", French: "Oui."}}:        "an English text",
	} {
		_, err := rules.Partouche().With(rule)
		assert.ErrorContains(t, err, want)
	}
}

func TestAHouseOfNoRulesLacksTheFirst(t *testing.T) {
	_, err := rules.New("lawless")
	assert.EqualError(t, err, `house "lawless" has no rule for charter`)
}

func TestAnUnknownTopicHasNoRuleAndNoArticle(t *testing.T) {
	const pastTheLast = rules.Topic(200)
	assert.Nil(t, rules.Partouche().Rule(pastTheLast))
	assert.Empty(t, rules.Partouche().Cite(pastTheLast))
}
