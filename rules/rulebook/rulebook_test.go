package rulebook_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/rules/rulebook"
	"github.com/croupier/croupier/table"
)

var phone = rules.ClubArticle{ID: "F1", Text: "No <script>phones</script> & 100% {a|b}.", Keywords: "ringtone", Fine: rules.ClubFine{BigBlinds: 2}}

func with(t *testing.T, base rules.House, added ...rules.Rule) rules.House {
	t.Helper()
	house, err := base.With(added...)
	require.NoError(t, err)
	return house
}

func ids(articles []rules.Article) (all []table.Article) {
	for _, a := range articles {
		all = append(all, a.ID)
	}
	return all
}

func TestSearchFindsTheRuleByWhatPlayersCallIt(t *testing.T) {
	for query, want := range map[string][2]table.Article{ // in Partouche's book, and in TDA's
		"string bet":                {"P5", "TDA56"},
		"Relance en deux temps":     {"P5", "TDA56"},
		"STRING-BETS":               {"P5", "TDA56"},
		"min raise":                 {"P3", "TDA43"},
		"oversized chip":            {"P9", "TDA44"},
		"jeton seul":                {"P9", "TDA44"},
		"out of turn":               {"P11", "TDA53"},
		"qui montre en premier":     {"P31", "TDA17"},
		"rabbit hunting":            {"P46", "TDA28"},
		"bouton mort":               {"P20", "TDA32"},
		"tete a tete":               {"P22", "TDA34"},
		"te\u0302te-à-tête":         {"P22", "TDA34"},
		"the dealer mucked my hand": {"P48", "TDA65"},
		"clokc":                     {"P13", "TDA29"},
		"short all-in reopens":      {"P7", "TDA47"},
		"odd chip":                  {"P15", "TDA20"},
		"c 4":                       {"C4", "C4"},
	} {
		for i, house := range []rules.House{rules.Partouche(), rules.TDA2024()} {
			found := ids(rulebook.Search(house, query, table.English))
			assert.Contains(t, found[:min(len(found), 2)], want[i], query)
		}
	}
	for _, query := range []string{"", "the", "zzzz", "\xff", strings.Repeat("qq ", 1<<20)} {
		assert.Empty(t, rulebook.Search(rules.Partouche(), query, table.French))
	}
	for _, query := range []string{"ringtone", "telephone", "amende"} {
		assert.Contains(t, ids(rulebook.Search(with(t, rules.TDA2024(), phone), query, table.English)), phone.ID, query)
	}
}

func TestSearchPutsTheRightArticleFirst(t *testing.T) {
	tda, wsop := rules.TDA2024(), rules.WSOP2026()
	for _, c := range []struct {
		house rules.House
		query string
		want  table.Article
	}{
		{tda, "44", "TDA44"}, {tda, "Rule 44", "TDA44"}, {tda, "TDA rule 11-B", "TDA11"}, {tda, "RP-9", "TDA-RP9"},
		{rules.Partouche(), "article 5", "P5"}, {wsop, "règle 85", "WSOP85"}, {wsop, "TDA 49", "WSOP104"},
		{tda, "final table", "TDA-RP9"}, {wsop, "table finale", "WSOP68"},
		{tda, "frozen button", "TDA11"}, {wsop, "bouton gelé", "WSOP67"}, {wsop, "re-entry", "WSOP13"},
		{with(t, tda, phone), "phone", phone.ID},
	} {
		found := ids(rulebook.Search(c.house, c.query, table.English))
		assert.Equal(t, []table.Article{c.want}, found[:min(len(found), 1)], c.query)
	}
	assert.Contains(t, ids(rulebook.Search(tda, "hidden chip", table.English)), table.Article("TDA62"))
	assert.Subset(t, ids(rulebook.Search(tda, "jetons trouvés", table.English)), []table.Article{"TDA62", "TDA64"})
	assert.Empty(t, rulebook.Search(tda, "TDA 444", table.English))
}

func TestEveryArticleOfEveryHouseIsPrintedOnceAndFoundByItsText(t *testing.T) {
	for _, house := range rules.Houses() {
		var printed []table.Article
		for _, section := range rulebook.Sections(house, table.French) {
			for _, entry := range section.Entries {
				printed = append(printed, entry.ID)
			}
		}
		assert.ElementsMatch(t, ids(house.Articles()), printed)
	}
	for _, a := range rules.WSOP2026().Articles() {
		assert.Contains(t, ids(rulebook.Search(rules.WSOP2026(), a.French, table.English)), a.ID)
	}
}

func TestThePageBeginsWithTheClubsRulesAndKeepsThemText(t *testing.T) {
	house := with(t, rules.Partouche(), rules.RaiseCap{Raises: 3}, phone).Named("</title>")
	own := rulebook.Sections(house, table.French)[0].Entries
	require.Len(t, own, 2)
	assert.Equal(t, "raise-cap-3", own[0].Note)
	assert.Equal(t, "F1: "+phone.Text+" (amende : 2 grosses blindes)", own[1].String())

	var page strings.Builder
	require.NoError(t, rulebook.WritePage(&page, house, table.French))
	assert.Contains(t, page.String(), `<html lang="fr">`)
	assert.Contains(t, page.String(), "No &lt;script&gt;phones&lt;/script&gt; &amp; 100% {a|b}.")
	assert.Equal(t, 1, strings.Count(page.String(), "</title>"))
	assert.Regexp(t, `font-size: \d+(\.\d)?pt`, page.String())
}

func TestDiffListsWhatWasSwappedAndNothingElse(t *testing.T) {
	list := func(a, b rules.House) (lines []string) {
		for _, d := range rulebook.Diff(a, b) {
			line := d.A.Rule + ">" + d.B.Rule
			for _, id := range append(ids(d.A.Articles), ids(d.B.Articles)...) {
				line += " " + string(id)
			}
			lines = append(lines, line)
		}
		return lines
	}
	advice, dearer := rules.ClubArticle{ID: "F2", Text: "No advice.", Offence: table.Advised}, phone
	dearer.Fine.BigBlinds++
	friday := with(t, rules.Partouche(), rules.RaiseCap{Raises: 3}, phone, advice)
	assert.Equal(t, []string{"raise-cap-4>raise-cap-3 C10 C10", "showing-kills>article-F2 P47 F2", ">article-F1 F1"}, list(rules.Partouche(), friday))
	assert.Equal(t, []string{"article-F1>article-F1 F1 F1"}, list(friday, with(t, friday, dearer)))
	assert.Empty(t, list(friday, friday.Named("other")))
	assert.Empty(t, list(rules.TDA2024(), with(t, rules.TDA2024(), rules.DeadButton{})), "it is only numbered otherwise")
}
