package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/rules/rulebook"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

const tour = `A first hand:
  stacks 500 500 500; blinds 5 10; deal  seat three players, and deal
  call      raise 40       2 fold        the seat on turn, or the one named
  3 pushes 100 25    1 says raise        what they really did: the house rules
  exposed 2 1        clock               an incident: it rules on that too
  compare 3 pushes 2x100                 how each house would rule
  undo      save game.txt  quit
With a real deck, type "dealing typed" first, and then the cards as they are seen: Ah 7d 2c`

func (d *dealer) help(about string) error {
	if about == "" {
		var names []string
		for _, topic := range script.Help("", d.language) {
			names = append(names, topic.Name)
		}
		for line := range strings.Lines(d.text(tour)) {
			if line = strings.TrimSuffix(line, "\n"); strings.HasPrefix(line, " ") {
				d.line(line)
			} else {
				d.sentence(line)
			}
		}
		d.sentencef("For more, type help and then a command, all, or one of: %s.", strings.Join(names, ", "))
		return nil
	}
	if strings.EqualFold(about, "all") || strings.EqualFold(about, d.text("{help}all")) || strings.EqualFold(about, table.French.Sprintf("{help}all")) {
		about = ""
	}
	topics := script.Help(about, d.language)
	if len(topics) == 0 {
		return lang.Errorf(`no command has that word: "help all" lists them`)
	}
	for _, topic := range topics {
		d.sentence(topic.Title)
		for _, entry := range topic.Entries {
			d.define(entry.Usage, entry.Meaning)
		}
	}
	return nil
}

// define prints a term, and its meaning in a column beside or below it.
func (d *dealer) define(term, meaning string) {
	const column = 31
	if term = "  " + term; utf8.RuneCountInString(term)+2 > column {
		d.sentence(term)
		term = ""
	}
	d.hang(fmt.Sprintf("%-*s", column, term), meaning, column)
}

func (d *dealer) listRules() {
	house := d.session.Table().House()
	inForce := house.Rules()
	others := slices.DeleteFunc(rules.Builtin(), func(rule rules.Rule) bool { return slices.Contains(inForce, rule) })
	list := func(all []rules.Rule) string {
		var names []string
		for _, rule := range all {
			names = append(names, fmt.Sprintf("%s\u00a0(%s)", rule.Name(), rule.Articles()[0].ID))
		}
		return strings.Join(names, ", ")
	}
	d.sentencef("In force in %s: %s.", house.Name(), list(inForce))
	d.sentencef("To swap in with rule NAME: %s.", list(others))
}

var (
	// tdaArticle matches TDA 2024's 71 rules and 22 recommended procedures.
	tdaArticle = regexp.MustCompile(`^TDA(?:[1-9]|[1-6]\d|7[01]|-RP(?:[1-9]|1\d|2[0-2]))$`)
	// typedArticle matches an article's book and number, once its spaces and hyphens are gone.
	typedArticle = regexp.MustCompile(`^(?:(?:TDA)?(RP)|([A-Z]{1,4}?))(?:RULE|REGLE)?0*([1-9]\d{0,2})[A-H]?$`)
)

// usualID returns "TDA45" for "tda 45", "TDA rule 45" or its clause "TDA45-A", and "TDA-RP9" for "RP-9".
func usualID(text string) (id string, ok bool) {
	parts := typedArticle.FindStringSubmatch(strings.ToUpper(strings.Join(spelling.Words(text), "")))
	switch {
	case parts == nil:
		return text, false
	case parts[1] != "":
		return "TDA-RP" + parts[3], true
	}
	return parts[2] + parts[3], true
}

func bookOf(id string) string { return strings.TrimRight(id, "0123456789") }

// readArticle looks in the house first, and then wherever a built-in house or rule has the article.
func (d *dealer) readArticle(id string) error {
	articles := d.session.Table().House().Articles()
	for _, house := range rules.Houses() {
		articles = append(articles, house.Articles()...)
	}
	for _, rule := range rules.Builtin() {
		articles = append(articles, rule.Articles()...)
	}
	usual, numbered := usualID(id)
	i := slices.IndexFunc(articles, func(a rules.Article) bool { return strings.EqualFold(string(a.ID), id) || string(a.ID) == usual })
	switch {
	case i >= 0:
	case tdaArticle.MatchString(usual):
		return lang.Errorf("TDA 2024 has a rule %s, but the library does not hold it", usual)
	case numbered && strings.HasPrefix(usual, "TDA"):
		return lang.Errorf("TDA 2024 has no rule %s", usual)
	case numbered && slices.ContainsFunc(articles, func(a rules.Article) bool { return bookOf(string(a.ID)) == bookOf(usual) }):
		return lang.Errorf("the library holds no article %s", usual)
	default:
		if lines, err := d.book().Find(id); err == nil && !strings.ContainsAny(id, "0123456789") {
			return d.answer(lines, nil)
		}
		return lang.Errorf("expected an article such as P4 or TDA45, not %.40q", id)
	}
	d.sentence(rulebook.Quote(d.session.Table().House(), articles[i], d.language).String())
	return nil
}

func (d *dealer) book() cmdline.Book {
	return cmdline.Book{House: d.session.Table().House(), Language: d.language}
}

// answer prints the book's answer, unless it is an error.
func (d *dealer) answer(lines []string, err error) error {
	if err != nil {
		return err
	}
	for _, line := range lines {
		d.sentence(line)
	}
	return nil
}
