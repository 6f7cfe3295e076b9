package rules

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Article returns the house's text of that article, if it has one.
func (h House) Article(id table.Article) (Article, bool) {
	article, ok := h.parts().articles[id]
	return article, ok
}

// Articles returns every article in force, in the order of their numbers.
func (h House) Articles() []Article {
	return slices.SortedFunc(maps.Values(h.parts().articles), func(a, b Article) int {
		bookA, numberA := splitNumber(a.ID)
		bookB, numberB := splitNumber(b.ID)
		return cmp.Or(cmp.Compare(bookA, bookB), cmp.Compare(numberA, numberB), cmp.Compare(a.ID, b.ID))
	})
}

func splitNumber(id table.Article) (book string, number int) {
	book = strings.TrimRight(string(id), "0123456789")
	number, _ = strconv.Atoi(string(id[len(book):])) // an article with no number sorts first
	return book, number
}

// bookEntry is a built-in article. Its translations are in package lang.
type bookEntry struct {
	id   table.Article
	text lang.Phrase
}

func (e bookEntry) article() Article {
	return Article{ID: e.id, English: string(e.text), French: lang.French.Sprint(e.text)}
}

// articles looks up built-in articles. One with no text makes its rule faulty.
func articles(ids ...table.Article) []Article {
	found := make([]Article, len(ids))
	for i, id := range ids {
		found[i].ID = id
		for _, book := range [...][]bookEntry{commonBook, gamesBook, frenchBook, tdaBook} {
			if j := slices.IndexFunc(book, func(e bookEntry) bool { return e.id == id }); j >= 0 {
				found[i] = book[j].article()
			}
		}
	}
	return found
}

// commonArticles are in force in every house, because the machines cite them.
var commonArticles = sync.OnceValue(func() []Article {
	common := articles("TDA43", "TDA46", "TDA55")
	for _, entry := range slices.Concat(commonBook, gamesBook) {
		common = append(common, entry.article())
	}
	return common
})
