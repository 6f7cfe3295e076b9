package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestAClubArticleSetsWhatABreachCosts(t *testing.T) {
	oneRound := table.Penalty{Sanction: table.MissedRounds, Count: 1}
	house, err := rules.AEMB().With(
		rules.ClubArticle{ID: "F1", Text: "No phones.", Fine: rules.ClubFine{BigBlinds: 2}},
		rules.ClubArticle{ID: "F2", Text: "No showing.", Offence: table.ShowedHand, Fine: rules.ClubFine{SmallBlinds: 3}},
		rules.ClubArticle{ID: "F3", Text: "No talk.", Offence: table.Talked, Penalty: oneRound},
		rules.ClubArticle{ID: "F4", Text: "No drinks."},
	)
	require.NoError(t, err)
	house, err = house.With(rules.ShowingKills{}) // which the club's articles outrank
	require.NoError(t, err)
	blinds := rules.Situation{Street: table.Flop, Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}}
	razz := rules.Situation{Game: table.Razz, Street: table.Third, Stakes: table.Stakes{BringIn: 2, SmallBet: 8}}
	own := func(id table.Article) table.Incident { return table.Incident{Kind: table.ClubOffence, Article: id} }
	for _, c := range []struct {
		incident  table.Incident
		situation rules.Situation
		want      table.Outcome
		cites     table.Article
	}{
		{own("f1"), blinds, table.Outcome{Remedy: table.Fine, Amount: 20}, "F1"},
		{own("F1"), razz, table.Outcome{Remedy: table.Fine, Amount: 16}, "F1"},
		{table.Incident{Kind: table.ShowedHand}, blinds, table.Outcome{Remedy: table.Fine, Amount: 15}, "F2"},
		{table.Incident{Kind: table.ShowedHand}, razz, table.Outcome{Remedy: table.Fine, Amount: 6}, "F2"},
		{table.Incident{Kind: table.ShowedHand}, rules.Situation{Street: table.Over}, table.Outcome{}, "F2"},
		{table.Incident{Kind: table.Talked}, blinds, table.Outcome{Remedy: table.Penalise, Penalty: oneRound}, "F3"},
		{own("F3"), blinds, table.Outcome{Remedy: table.Penalise, Penalty: oneRound}, "F3"},
		{own("F4"), blinds, table.Outcome{Remedy: table.Penalise}, "F4"},
	} {
		verdict, err := house.Judge(c.incident, c.situation)
		require.NoError(t, err)
		assert.Equal(t, c.want, verdict.Outcome, c.cites)
		assert.Equal(t, []table.Article{c.cites}, verdict.Articles)
		assert.Equal(t, c.cites == "F4", len(verdict.Alternatives) > 0, "only an article with no cost is referred")
	}
	_, err = house.Judge(own("P4"), blinds)
	var refusal *table.RefusedError
	assert.ErrorAs(t, err, &refusal)
}

func TestAClubArticleReplacesItsRivalOrClashes(t *testing.T) {
	first, second := rules.ClubArticle{ID: "F1", Text: "A.", Offence: table.Talked}, rules.ClubArticle{ID: "F2", Text: "B.", Offence: table.Talked}
	_, err := rules.Partouche().With(first, second)
	require.ErrorContains(t, err, "F1 and F2")

	before, err := rules.Partouche().With(first)
	require.NoError(t, err)
	after, err := before.With(second)
	require.NoError(t, err)
	assert.Equal(t, []rules.ClubArticle{first}, before.ClubArticles())
	assert.Equal(t, []rules.ClubArticle{second}, after.ClubArticles())
	_, kept := after.Article("F1")
	assert.False(t, kept)
}

func TestAHouseMadeFromTheWSOPsKeepsItsNumbers(t *testing.T) {
	house, err := rules.WSOP2026().With(rules.ClubArticle{ID: "Z1", Text: "No phones."})
	require.NoError(t, err)
	assert.Equal(t, append(rules.WSOP2026().Articles(), rules.Article{ID: "Z1", English: "No phones.", French: "No phones."}), house.Articles())
	assert.Equal(t, rules.WSOP2026().Cite(rules.TopicReopening), house.Cite(rules.TopicReopening))
}
