// Package rulebook is for reading a house: it finds an article by its words,
// prints the house on one page, and lists where two houses differ. It works from
// the articles that a house has, so a user's rules need nothing more.
//
// Start with [Search], which finds articles, and [Quote], which words one. [WritePage] prints a house, and [Diff] compares two.
package rulebook

import (
	_ "embed"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Section is a part of a rulebook, in one language.
type Section struct {
	Title   string
	Entries []Entry
}

// Entry is an article as a rulebook prints it.
type Entry struct {
	ID   table.Article
	Text string
	Note string // a club article's fine or penalty, or the name of a rule that was swapped in
}

func (e Entry) String() string {
	if e.Note == "" {
		return string(e.ID) + ": " + e.Text
	}
	return string(e.ID) + ": " + e.Text + " (" + e.Note + ")"
}

// Quote returns one of the house's articles as its rulebook prints it.
func Quote(house rules.House, article rules.Article, language table.Language) Entry {
	return quote(article, notesOn(house, language), language)
}

func quote(article rules.Article, notes map[table.Article][]string, language table.Language) Entry {
	return Entry{article.ID, article.Text(language), strings.Join(notes[article.ID], ", ")}
}

func notesOn(house rules.House, language table.Language) map[table.Article][]string {
	notes := map[table.Article][]string{}
	for _, own := range house.ClubArticles() {
		notes[own.ID] = []string{cost(own, language)}
	}
	// An article does not give its rule's parameter, as the name "raise-cap-3" does.
	definition, _ := house.Definition() // with none, no rule is noted
	for _, rule := range house.Rules() {
		if !slices.Contains(definition.Rules, rule.Name()) {
			continue
		}
		if cited := articlesOf(house, rule); len(cited) > 0 {
			notes[cited[0].ID] = append(notes[cited[0].ID], rule.Name())
		}
	}
	return notes
}

func cost(a rules.ClubArticle, say table.Language) string {
	switch {
	case a.Fine.Chips > 0:
		return say.Sprintf("fine: %d {chip|chips}", a.Fine.Chips)
	case a.Fine.SmallBlinds > 0:
		return say.Sprintf("fine: %d small {blind|blinds}", a.Fine.SmallBlinds)
	case a.Fine.BigBlinds > 0:
		return say.Sprintf("fine: %d big {blind|blinds}", a.Fine.BigBlinds)
	case a.Penalty.Sanction == table.MissedHands:
		return say.Sprintf("penalty: %d {hand|hands}", a.Penalty.Count)
	case a.Penalty.Sanction == table.MissedRounds:
		return say.Sprintf("penalty: %d {round|rounds}", a.Penalty.Count)
	case a.Penalty.Sanction == table.Disqualification:
		return say.Sprintf("penalty: disqualification")
	}
	return say.Sprintf("a warning, or more if the director so decides")
}

// Sections returns every article of the house once: first what the club has added
// or swapped in, then the house's book, and last what that borrows from others.
func Sections(house rules.House, language table.Language) []Section {
	sections := []Section{
		{Title: language.Sprintf("Our own rules, which come first")},
		{Title: language.Sprintf("The rules of play")},
		{Title: language.Sprintf("From other books, only where those above are silent")},
	}
	notes := notesOn(house, language)
	for _, article := range house.Articles() {
		entry, section := quote(article, notes, language), &sections[1]
		if borrowed, _ := house.Borrows(article.ID); entry.Note != "" { // a faulty charter borrows nothing
			section = &sections[0]
		} else if borrowed {
			section = &sections[2]
		}
		section.Entries = append(section.Entries, entry)
	}
	return slices.DeleteFunc(sections, func(s Section) bool { return len(s.Entries) == 0 })
}

//go:embed page.html
var pageSource string

var page = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageSource)) })

// WritePage writes the house's [Sections] as a web page that needs no other file.
// It prints on one sheet of A4 or Letter, in type that shrinks to fit, but not below 5 points.
func WritePage(w io.Writer, house rules.House, language table.Language) error {
	const (
		// A sheet holds about this many characters of 1-point type, and an entry's last line wastes half a line.
		sheet, wasted     = 620_000, 30
		smallest, largest = 5, 11
	)
	sections, characters := Sections(house, language), 0
	for _, section := range sections {
		for _, entry := range section.Entries {
			characters += utf8.RuneCountInString(entry.String()) + wasted
		}
	}
	return page().Execute(w, struct {
		Language lang.Language
		Title    string
		Points   float64
		Sections []Section
	}{
		language, language.Sprintf("House rules: %s", house.Name()),
		min(max(math.Floor(10*math.Sqrt(sheet/float64(characters)))/10, smallest), largest), sections,
	})
}
