package rulebook

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

// Search returns the house's articles that a query is about, the best first.
// The query is an article's number, with or without its book, or words in English,
// in French or in language, of which it reads the first 200 bytes. Accents, plurals
// and slips of the fingers do not matter, and it knows what players call things: "string bet".
func Search(house rules.House, query string, language table.Language) []rules.Article {
	const longestQuery = 200
	query = query[:min(len(query), longestQuery)]
	if found, isNumber := byNumber(house, query); isNumber {
		return found
	}
	entries := index(house, language)
	for _, t := range termsOf(query, entries) {
		t.score(entries)
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(b.rank(), a.rank()) })
	var clubs, found []rules.Article
	for _, e := range entries {
		switch {
		case e.terms == 0:
		case e.clubs && e.terms >= entries[0].terms:
			clubs = append(clubs, e.Article)
		case e.rank() >= entries[0].rank()/4:
			found = append(found, e.Article)
		}
	}
	return append(clubs, found...)
}

// stems is text as it is searched: the stems of its words, with a space before and after each.
type stems string

func stemsOf(text string) stems {
	words := spelling.Words(text)
	for i, word := range words {
		for _, ending := range [...]string{"s", "ing", "ed", "er", "e", "e"} {
			if stem := strings.TrimSuffix(word, ending); len(stem) > 3 || len(stem) == 3 && ending == "s" {
				word = stem
			}
		}
		words[i] = word
	}
	return stems(" " + strings.Join(words, " ") + " ")
}

func (s stems) has(phrase stems) bool { return strings.Contains(string(s), string(phrase)) }

// entry is an article, and how well it answers the query so far.
type entry struct {
	rules.Article
	text   stems
	labels stems // the names of what it decides
	clubs  bool  // it is the club's own, which comes first if it has as many terms as the best

	terms int // that it has
	score float64
}

func (e *entry) rank() float64 { return e.score * float64(e.terms) }

// index labels each article with the topics and the incidents for which the house
// cites it, so that it is found by them however it is worded.
func index(house rules.House, language table.Language) []*entry {
	labels, clubs := map[table.Article]stems{}, map[table.Article]bool{}
	for topic := rules.Topic(0); house.Rule(topic) != nil; topic++ {
		labels[house.Cite(topic)] += stemsOf(topic.String()) + stemsOf(house.Rule(topic).Name())
	}
	for _, a := range house.ClubArticles() {
		clubs[a.ID] = true
		labels[a.ID] += stemsOf(a.Keywords) + stemsOf(cost(a, lang.English)) + stemsOf(cost(a, lang.French))
	}
	for family, kind := range incidents {
		labels[citeFor(house, family, kind)] += stemsOf(kind.String()) + stemsOf(lang.French.Sprint(kind))
	}
	var entries []*entry
	for _, a := range house.Articles() {
		text := stemsOf(a.English) + stemsOf(a.French) + stemsOf(a.Text(language))
		entries = append(entries, &entry{Article: a, text: text, labels: labels[a.ID], clubs: clubs[a.ID]})
	}
	return entries
}

// incidents yields every kind of incident, in each family of games.
func incidents(yield func(family table.Game, kind table.IncidentKind) bool) {
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		if !yield(table.Holdem, kind) || !yield(table.Razz, kind) {
			return
		}
	}
}

// citeFor returns the article that decides a typical incident of that kind, if the house will say.
func citeFor(house rules.House, family table.Game, kind table.IncidentKind) table.Article {
	seats := table.Seat(1).Set() | table.Seat(2).Set() | table.Seat(3).Set()
	typical := rules.Situation{Game: family, Street: table.Preflop, Turn: 1, Button: 3, DealtIn: seats, Live: seats, DealOrder: 2, CardsDue: 2}
	if family == table.Razz {
		typical.Street = table.Third
	}
	verdict, err := house.Judge(table.Incident{Kind: kind, Seat: 2, Nth: 2, Count: 1}, typical)
	if err != nil {
		return ""
	}
	return verdict.Articles[0]
}

// term is a word or a phrase of a query, and then its synonyms.
type term []stems

// score adds to the entries that have the term, and adds more if few do.
func (t term) score(entries []*entry) {
	const mostHits = 7
	hits := map[*entry]int{}
	for _, e := range entries {
		for _, phrase := range t { // the query's own words stand twice, and so count double
			if e.labels.has(phrase) {
				hits[e] += 3
			} else if e.text.has(phrase) {
				hits[e]++
			}
		}
	}
	for e, n := range hits {
		e.terms++
		e.score += float64(1+min(n, mostHits)) * math.Log(1+float64(len(entries))/float64(len(hits)))
	}
}

//go:embed synonyms.txt
var synonymsFile string

// synonyms gives each phrase all the phrases of its line.
var synonyms = sync.OnceValue(func() map[stems][]stems {
	all := map[stems][]stems{}
	for line := range strings.Lines(synonymsFile) {
		if strings.HasPrefix(line, "#") || !strings.Contains(line, ",") {
			continue
		}
		var group []stems
		for phrase := range strings.SplitSeq(line, ",") {
			group = append(group, stemsOf(phrase))
		}
		slices.Sort(group)
		group = slices.Compact(group)
		for _, phrase := range group {
			all[phrase] = append(all[phrase], group...)
		}
	}
	return all
})

const smallWords lang.Phrase = "{search}a an and are as at be by can do does for from has have i if in is it of on or rule that the their they to what when who with"

// termsOf cuts a query into the longest phrases that have synonyms, and single words.
func termsOf(query string, entries []*entry) (terms []term) {
	small := spelling.Words(lang.English.Sprint(smallWords) + " " + lang.French.Sprint(smallWords))
	words, known := spelling.Words(query), vocabulary(entries)
	for i, word := range words {
		stem := strings.TrimSpace(string(stemsOf(word)))
		if _, isKnown := slices.BinarySearch(known, stem); !isKnown && len(stem) > 3 && !slices.Contains(small, word) {
			words[i] = corrected(word, stem, known)
		}
	}
	for len(words) > 0 {
		n := len(words)
		for n > 1 && synonyms()[stemsOf(strings.Join(words[:n], " "))] == nil {
			n--
		}
		if phrase := stemsOf(strings.Join(words[:n], " ")); n > 1 || !slices.Contains(small, words[0]) {
			terms = append(terms, append(term{phrase}, synonyms()[phrase]...))
		}
		words = words[n:]
	}
	return terms
}

// corrected returns the known stem that word is a slip for, or else word.
func corrected(word, stem string, known []string) string {
	alike := slices.DeleteFunc(slices.Clone(known), func(other string) bool { return other[0] != stem[0] })
	if near, slip := spelling.Nearest(stem, alike); slip {
		return near
	}
	return word
}

// vocabulary returns every stem of the articles and the synonyms, in order.
func vocabulary(entries []*entry) (all []string) {
	for _, e := range entries {
		all = append(all, strings.Fields(string(e.text+e.labels))...)
	}
	for phrase := range synonyms() {
		all = append(all, strings.Fields(string(phrase))...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}
