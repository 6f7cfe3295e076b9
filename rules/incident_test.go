package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// outcomes is a verdict's default, and then the director's other options.
type outcomes []table.Outcome

func remedies(all ...table.Remedy) (list outcomes) {
	for _, remedy := range all {
		list = append(list, table.Outcome{Remedy: remedy})
	}
	return list
}

func takes(move table.Move) outcomes { return outcomes{table.Take(table.Action{Move: move})} }

func options(v rules.Verdict) outcomes { return append(outcomes{v.Outcome}, v.Alternatives...) }

// judgement is an incident, with what the book orders and the article that decides it.
type judgement struct {
	name      string
	incident  table.Incident
	situation rules.Situation
	want      outcomes
	article   table.Article
}

func checkJudgements(t *testing.T, house rules.House, all []judgement) {
	t.Helper()
	for _, j := range all {
		verdict, err := house.Judge(j.incident, j.situation)
		require.NoError(t, err, j.name)
		assert.Equal(t, j.want, options(verdict), j.name)
		assert.Equal(t, j.article, verdict.Articles[0], j.name)
	}
}

var foldAndCall = rules.Tally{Actions: 2, WithChips: 1}

func TestTDA36SubstantialAction(t *testing.T) {
	for tally, want := range map[rules.Tally]bool{
		{}:                         false,
		{Actions: 1, WithChips: 1}: false,
		{Actions: 2}:               false,
		{Actions: 2, WithChips: 1}: true,
		{Actions: 3}:               true,
	} {
		assert.Equal(t, want, tally.Substantial(), "%+v", tally)
	}
}

func TestAnUnknownGameOrIncidentHasNoRule(t *testing.T) {
	house := rules.Partouche()
	assert.Nil(t, house.IncidentRule(table.Razz+1, table.Talked))
	assert.Nil(t, house.IncidentRule(table.Razz, table.NoIncident))
	_, err := house.Judge(table.Incident{Kind: 200}, rules.Situation{})
	assert.ErrorContains(t, err, "there is no incident")
}
