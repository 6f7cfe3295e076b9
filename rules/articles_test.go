package rules_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

var articleID = regexp.MustCompile(`WSOP-IX|WSOP\d+|TDA-?RP\d+|TDA\d+|RR(?:-[a-z]+)+|[CPAROHSD]\d+`)

func builtinArticles() map[table.Article]rules.Article {
	all := map[table.Article]rules.Article{}
	for _, house := range rules.Houses() {
		for _, article := range house.Articles() {
			all[article.ID] = article
		}
	}
	for _, rule := range rules.Builtin() {
		for _, article := range rule.Articles() {
			all[article.ID] = article
		}
	}
	return all
}

func TestEachHouseHasItsWholeBook(t *testing.T) {
	for house, books := range map[rules.House]map[string]int{
		rules.Partouche(): {"C": 12, "R": 8, "P": 48},
		rules.AEMB():      {"C": 12, "R": 8, "A": 7},
		rules.TDA2024():   {"C": 12, "R": 8},
	} {
		for book, articles := range books {
			for n := 1; n <= articles; n++ {
				_, ok := house.Article(table.Article(book + strconv.Itoa(n)))
				assert.True(t, ok, "%v lacks %s%d", house, book, n)
			}
		}
	}
}

func TestTheTDAHouseNeverQuotesTheFrenchBooks(t *testing.T) {
	for _, article := range rules.TDA2024().Articles() {
		assert.NotRegexp(t, `^[PA]\d`, article.ID)
	}
}

func TestTheWSOPHouseListsAndCitesOnlyItsOwnNumbers(t *testing.T) {
	house := rules.WSOP2026()
	for _, article := range house.Articles() {
		assert.Empty(t, rules.WSOPCharter{}.Renumber(article.ID), article.ID)
	}
	for topic, want := range map[rules.Topic]table.Article{
		rules.TopicMinRaise: "WSOP96", rules.TopicShortRaise: "WSOP95", rules.TopicRaceRounding: "WSOP77", rules.TopicOddChip: "WSOP73",
	} {
		assert.Equal(t, want, house.Cite(topic), topic)
	}
}

func TestEveryArticleIsOneSentenceInBothLanguages(t *testing.T) {
	for id, article := range builtinArticles() {
		assert.Regexp(t, `^\p{Lu}[^.]+\.$`, article.English, id)
		assert.Regexp(t, `^\p{Lu}[^.]+\.$`, article.French, id)
		assert.NotEqual(t, article.English, article.French, id)
	}
}

// An article has a test if a case's title, a test's name or an expected citation names it.
func TestEveryArticleHasATest(t *testing.T) {
	naming := regexp.MustCompile(`(?m)^case .*|expect cites \S+|^func Test\w+`)
	tested := map[string]bool{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") && filepath.Base(filepath.Dir(path)) != "cases" {
			return err
		}
		text, err := os.ReadFile(path)
		for _, id := range articleID.FindAllString(strings.Join(naming.FindAllString(string(text), -1), "\n"), -1) {
			tested[strings.ReplaceAll(id, "-", "")] = true
		}
		return err
	})
	require.NoError(t, err)
	for id := range builtinArticles() {
		for _, twin := range (rules.WSOPCharter{}).Renumber(id) { // the same rule enforces both
			name := strings.ReplaceAll(string(twin), "-", "")
			tested[name] = tested[name] || tested[strings.ReplaceAll(string(id), "-", "")]
		}
	}
	for id := range builtinArticles() {
		assert.True(t, tested[strings.ReplaceAll(string(id), "-", "")], "no test names %s", id)
	}
}

func TestTheManualNamesEveryArticleAndRule(t *testing.T) {
	var manual string
	for _, page := range []string{"../docs/rules.md", "../docs/razz.md", "../docs/games.md", "../docs/tda.md", "../docs/wsop.md"} {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		manual += string(text)
	}
	named := articleID.FindAllString(manual, -1)
	for id := range builtinArticles() {
		assert.True(t, slices.Contains(named, string(id)), "the manual lacks %s", id)
	}
	quoted := regexp.MustCompile("`\\w+`").FindAllString(manual, -1)
	for _, rule := range rules.Builtin() {
		name := reflect.TypeOf(rule).Name()
		assert.Contains(t, quoted, "`"+name+"`")
	}
}
