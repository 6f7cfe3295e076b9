package rules

import (
	"fmt"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Rule is one rule of a house. It takes effect through the hook interfaces that
// it also implements, such as [MinRaiseRule]. A rule must be immutable, and its
// answers must depend on its arguments alone.
type Rule interface {
	// Name identifies the rule and its parameters. Saved state records it.
	Name() string
	// Articles returns every article that the rule cites, the main one first.
	Articles() []Article
}

// Article is an article of a rulebook: one sentence that a dealer could say
// aloud, in each language.
type Article struct {
	ID      table.Article
	English string
	French  string
}

// Text returns the article in that language. A loaded language gives its
// translation of the English text, if it has one, and otherwise the English.
func (a Article) Text(language table.Language) string {
	return language.Sprint(lang.Text{English: a.English, French: a.French})
}

// Error reports a faulty rule: one that does not fit into a house, that gave
// an impossible answer, or that panicked.
type Error struct {
	Rule  string // its name
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("rule %q %s", e.Rule, e.Cause) }

func faulty(rule Rule, format string, args ...any) error {
	return &Error{Rule: rule.Name(), Cause: fmt.Sprintf(format, args...)}
}

func panicked(rule Rule, with any) error { return faulty(rule, "panicked: %v", with) }

// Verdict is a rule's answer to something irregular.
type Verdict struct {
	table.Outcome
	// Articles are the grounds, the deciding one first. There must be one.
	Articles []table.Article
	// Alternatives are the director's other options. If there are any, the
	// ruling is a referral and Outcome is its default.
	Alternatives []table.Outcome
}

func verdict(remedy table.Remedy, articles ...table.Article) Verdict {
	return Verdict{Outcome: table.Outcome{Remedy: remedy}, Articles: articles}
}

func take(move table.Move, articles ...table.Article) Verdict {
	return Verdict{Outcome: table.Take(table.Action{Move: move}), Articles: articles}
}

// or leaves the director these remedies as well.
func (v Verdict) or(remedies ...table.Remedy) Verdict {
	for _, remedy := range remedies {
		v.Alternatives = append(v.Alternatives, table.Outcome{Remedy: remedy})
	}
	return v
}
