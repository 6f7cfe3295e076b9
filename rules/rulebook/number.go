package rulebook

import (
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/spelling"
)

// numbered reads "44", "rule 44", "tda 44" and "tda 44 b", once their spaces are gone.
var numbered = regexp.MustCompile(`^(\pL*?)(?:rule|regle|article|art)?(\d+)\pL?$`)

// byNumber reports whether a query is an article's number, and returns the articles that have it.
// Those of the house's own book come first. Another book's number gives what the house cites in its place.
func byNumber(house rules.House, query string) (found []rules.Article, isNumber bool) {
	all := house.Articles()
	if i := slices.IndexFunc(all, func(a rules.Article) bool { return squeezed(string(a.ID)) == squeezed(query) }); i >= 0 {
		return []rules.Article{all[i]}, true
	}
	book, number := splitNumber(query)
	if number == "" {
		return nil, false
	}
	ownBook, _ := splitNumber(string(house.Cite(rules.TopicCharter)))
	renumbered, _ := house.Renumber(table.Article(strings.ToUpper(book) + number)) // a faulty charter gives none
	var others []rules.Article
	for _, a := range all {
		itsBook, itsNumber := splitNumber(string(a.ID))
		inBook := strings.HasSuffix(itsBook, book) // "RP9" is TDA-RP9
		isNumber = isNumber || inBook
		if slices.Contains(renumbered, a.ID) || inBook && itsNumber == number && itsBook == ownBook {
			found = append(found, a)
		} else if inBook && itsNumber == number {
			others = append(others, a)
		}
	}
	return append(found, others...), isNumber || found != nil
}

func splitNumber(text string) (book, number string) {
	if parts := numbered.FindStringSubmatch(squeezed(text)); parts != nil {
		return parts[1], parts[2]
	}
	return "", ""
}

func squeezed(text string) string { return strings.Join(spelling.Words(text), "") }
