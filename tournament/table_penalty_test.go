package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

type absentPlayOn struct{ rules.Seated }

func (absentPlayOn) Name() string { return "absent-play-on" }
func (absentPlayOn) Judge(table.Incident, rules.Situation) rules.Verdict {
	return rules.Verdict{Articles: []table.Article{"P17"}}
}

func TestTDA71APenaltyIsNotAnAbsence(t *testing.T) {
	house, err := rules.Partouche().With(absentPlayOn{})
	require.NoError(t, err)
	tb := seatedTable(t, house, 500, 500, 500)
	require.NoError(t, tb.SetPresence(2, tournament.Away))
	decide(t, tb, penalty(1, table.Penalty{Sanction: table.MissedHands, Count: 1}))
	var grounds []table.Article
	tb.Listen(func(event table.Event) {
		if ruled, ok := event.(table.Ruled); ok {
			grounds = append(grounds, ruled.Ruling.Articles[0])
		}
	})
	assert.Equal(t, table.Seats(2, 3), deal(t, tb, "").Live)
	assert.Equal(t, []table.Article{"TDA71", "P17"}, grounds)
}
