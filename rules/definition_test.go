package rules_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func throughJSON(t *testing.T, house rules.House) (back rules.House, err error) {
	t.Helper()
	text, err := json.Marshal(house)
	require.NoError(t, err)
	return back, json.Unmarshal(text, &back)
}

func TestAHouseComesThroughJSONWithEveryRuleInItsPlace(t *testing.T) {
	random, builtin := rand.New(rand.NewPCG(1, 2)), append(rules.Builtin(), rules.RaiseCap{Raises: 3},
		rules.ClubArticle{ID: "F1", Text: `"<&>`, Offence: table.Talked, Fine: rules.ClubFine{Chips: 5}})
	for _, house := range rules.Houses() {
		back, err := throughJSON(t, house)
		require.NoError(t, err)
		assert.True(t, back == house, house) //nolint:testifylint // the very same house, not an equal one

		for swaps := range 120 {
			house, err = house.With(builtin[random.IntN(len(builtin))])
			require.NoError(t, err)
			if swaps%20 != 19 {
				continue
			}
			back, err := throughJSON(t, house)
			require.NoError(t, err)
			assert.Equal(t, house.Name(), back.Name())
			assert.Equal(t, house.Articles(), back.Articles())
			for topic := rules.Topic(0); house.Rule(topic) != nil; topic++ {
				assert.Equal(t, house.Rule(topic), back.Rule(topic))
			}
			for kind := table.NoIncident + 1; kind.Valid(); kind++ {
				assert.Equal(t, house.IncidentRule(table.Holdem, kind), back.IncidentRule(table.Holdem, kind))
				assert.Equal(t, house.IncidentRule(table.Razz, kind), back.IncidentRule(table.Razz, kind))
			}
		}
	}
}

// namesake is a user's rule that has a built-in one's name, and that == would panic on.
type namesake struct {
	rules.NoRaiseCap
	_ []int
}

func TestJSONNeverGivesAnotherHouse(t *testing.T) {
	own, err := rules.TDA2024().With(namesake{})
	require.NoError(t, err)
	fromNothing, err := rules.New("tda2024", releasedRuleList(t)...)
	require.NoError(t, err)
	for _, house := range []rules.House{own, own.Named("partouche"), fromNothing} {
		_, err := throughJSON(t, house)
		require.ErrorContains(t, err, "only the program that wrote it")
	}
	for _, text := range []string{
		`{}`, `""`, `"vegas"`, `3`, `{"name":"x"}`, `{"base":"aemb"}`, `{"name":"x","base":"aemb","swaps":["ante-first"]}`,
		`{"name":"x","base":"aemb","rules":["nonsense"]}`, `{"name":"x","base":"aemb","articles":[{"id":"F1","text":"\u001b[2J"}]}`,
	} {
		house := rules.TDA2024()
		require.Error(t, json.Unmarshal([]byte(text), &house), text)
		assert.Equal(t, "tda2024", house.Name())
	}
}
