package script

import "github.com/croupier/croupier/table/spelling"

// unknownWord fails, and suggests the one of words that was most likely meant.
func (p *parser) unknownWord(words []string, want string, args ...any) {
	if near, found := spelling.Nearest(p.peek(), words); found && !p.done() {
		p.fail(malformedf("unknown word %q: did you mean %q?", p.next(), near))
	}
	p.want(want, args...)
}
