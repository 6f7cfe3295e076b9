package script

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// Request is a command that a console answers, and that changes nothing at the
// table. A script may hold none, so running one never writes a file.
type Request uint8

// The requests. Any other command is the zero Request.
const (
	GiveHelp Request = iota + 1
	Draw
	Compare
	ListRules
	ReadArticle
	Save
	Overwrite
	Quit
	FindArticles
	PrintRulebook
	ListDifferences
)

func consoleOnly(p *parser) command {
	p.usage = ""
	p.fail(malformedf("that command is for the console alone"))
	return nil
}

// consoleVerbs returns the verb of each request.
func consoleVerbs() []verb {
	return []verb{
		GiveHelp:    {"help [WORD], ?", consoleOnly, "explain a command, a group of them, or all"},
		Draw:        {"draw", consoleOnly, "draw the table again"},
		Compare:     {"compare GESTURE|INCIDENT", consoleOnly, "say how each house would rule on it here, and change nothing"},
		ListRules:   {"rules", consoleOnly, "list the rules in force, and those that can be swapped in"},
		ReadArticle: {"article ID", consoleOnly, "read an article out"},
		Save:        {"save [FILE]", consoleOnly, "write the play as a script, every hand as .phhs, or the last as .phh"},
		Overwrite:   {"overwrite FILE", consoleOnly, "the same, over a file that exists"},
		Quit:        {"quit, exit", consoleOnly, "leave the console"},

		FindArticles:    {"find WORDS, search", consoleOnly, "find the house's articles on a subject, such as string bet"},
		PrintRulebook:   {"rulebook [FILE]", consoleOnly, "list every article, or write them as a .html page or the house as .toml"},
		ListDifferences: {"differences HOUSE [HOUSE], diff", consoleOnly, "list where another house differs from this one, or two from each other"},
	}
}

// ParseRequest returns the request that a command makes, if any, and the rest
// of its text, which may have been in double quotes.
func ParseRequest(text string) (request Request, argument string) {
	first, argument := cutToken(text)
	if v := grammar().byWord[plain(first)]; v != nil {
		request = Request(max(slices.IndexFunc(consoleVerbs(), func(each verb) bool { return each.usage == v.usage }), 0))
	}
	// No escapes are read, because a Windows path is full of backslashes.
	if inner, ok := strings.CutPrefix(argument, `"`); ok {
		argument = strings.TrimSuffix(inner, `"`)
	}
	return request, argument
}

// IsBet reports whether text is a strict betting action, which a gesture could stand in for.
func (s *Session) IsBet(text string) bool {
	cmd, _ := parse(text, &s.names) // nil if it is malformed
	a, ok := cmd.(act)
	return ok && a.action.Move < table.BringIn
}
