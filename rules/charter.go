package rules

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// CharterRule gives the numbers under which a house cites what the machines
// guarantee in every house.
type CharterRule interface {
	Rule
	// Charter returns those numbers.
	Charter() Charter
	// Borrows reports whether the house takes article from another book, where
	// its own is silent.
	Borrows(article table.Article) bool
}

// Charter is a house's numbers for the articles that all houses share.
type Charter struct {
	Director table.Article // the director may decide anything
	Misdeal  table.Article // a misdeal returns all chips
	Muck     table.Article // a mucked hand cannot win
}

// Charter asks the house's [CharterRule].
func (h House) Charter() (Charter, error) {
	charter, err := ask(h, TopicCharter, func(r *hooks) Charter { return r.charter.Charter() })
	if err != nil {
		return Charter{}, err
	}
	return charter, h.checkCited(h.Rule(TopicCharter), charter.Director, charter.Misdeal, charter.Muck)
}

// Borrows asks the house's [CharterRule].
func (h House) Borrows(article table.Article) (bool, error) {
	return ask(h, TopicCharter, func(r *hooks) bool { return r.charter.Borrows(article) })
}

// Renumberer is a [CharterRule] whose book has numbers of its own for what it shares
// with another. Its house keeps the other book's rules, and cites them by these.
type Renumberer interface {
	// Renumber returns the book's own articles in place of another book's, the main
	// one first, or none. They must be among the charter's Articles.
	Renumber(article table.Article) []table.Article
}

// Renumber returns the articles under the house's own numbers, without repeats.
func (h House) Renumber(cited ...table.Article) ([]table.Article, error) {
	return ask(h, TopicCharter, func(r *hooks) []table.Article { return r.renumber(cited...) })
}

func (r *hooks) renumber(cited ...table.Article) (own []table.Article) {
	book, renumbers := r.charter.(Renumberer)
	for _, article := range cited {
		var numbers []table.Article
		if renumbers {
			numbers = book.Renumber(article)
		}
		if len(numbers) == 0 {
			numbers = []table.Article{article}
		}
		for _, number := range numbers {
			if !slices.Contains(own, number) {
				own = append(own, number)
			}
		}
	}
	return own
}

// dropRenumbered leaves a house that is being built only its own numbers, to list and to cite.
func (c *composition) dropRenumbered() {
	for id := range c.articles {
		if c.renumber(id)[0] != id {
			delete(c.articles, id)
		}
	}
	for topic, id := range c.cited {
		c.cited[topic] = c.renumber(id)[0]
	}
}

// PartoucheCharter cites the Partouche-style book, and marks whatever TDA 2024
// or Robert's Rules decide for it as a fallback (P1).
type PartoucheCharter struct{}

// Name implements [Rule].
func (PartoucheCharter) Name() string { return "partouche-charter" }

// Articles implements [Rule].
func (PartoucheCharter) Articles() []Article {
	return articles("P1", "P14", "P21", "P24", "P25", "P30", "P35")
}

// Charter implements [CharterRule].
func (PartoucheCharter) Charter() Charter {
	return Charter{Director: "P1", Misdeal: "P35", Muck: "P30"}
}

// Borrows implements [CharterRule].
func (PartoucheCharter) Borrows(article table.Article) bool {
	return strings.HasPrefix(string(article), "TDA") || strings.HasPrefix(string(article), "RR")
}

// TDACharter cites TDA 2024.
type TDACharter struct{}

// Name implements [Rule].
func (TDACharter) Name() string { return "tda-charter" }

// Articles implements [Rule].
func (TDACharter) Articles() []Article {
	return articles("TDA1", "TDA14", "TDA24", "TDA35")
}

// Charter implements [CharterRule].
func (TDACharter) Charter() Charter {
	return Charter{Director: "TDA1", Misdeal: "TDA35", Muck: "TDA14"}
}

// Borrows implements [CharterRule].
func (TDACharter) Borrows(table.Article) bool { return false }

// WSOPCharter cites the WSOP's 2026 rules, and marks whatever TDA 2024 or
// Robert's Rules decide for them as a fallback.
type WSOPCharter struct{}

// Name implements [Rule].
func (WSOPCharter) Name() string { return "wsop-charter" }

// Articles implements [Rule].
func (WSOPCharter) Articles() []Article {
	all := make([]Article, len(wsopBook))
	for i, entry := range wsopBook {
		all[i] = entry.article()
	}
	return all
}

// Charter implements [CharterRule].
func (WSOPCharter) Charter() Charter {
	return Charter{Director: "WSOP56", Misdeal: "WSOP88", Muck: "WSOP108"}
}

// Borrows implements [CharterRule].
func (WSOPCharter) Borrows(article table.Article) bool { return PartoucheCharter{}.Borrows(article) }

// Renumber implements [Renumberer].
func (WSOPCharter) Renumber(article table.Article) []table.Article {
	return slices.Clone(wsopNumbers[article])
}
