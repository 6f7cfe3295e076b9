package script

import (
	"strings"

	"github.com/croupier/croupier/table/lang"
)

// parser reads the words of one command. After a malformed word it reads
// nothing more, so a caller checks once, at the end.
type parser struct {
	rest  string
	names *names // which may stand for seats
	usage typed  // of the command being read, once that is known

	malformed  error
	impossible error // a well-formed value that cannot be, such as seat 11
}

func (p *parser) done() bool { return p.rest == "" }

// peek returns the next word in its plain spelling, less any comma after it.
func (p *parser) peek() string {
	token, _ := cutToken(p.rest)
	return strings.TrimSuffix(plain(token), ",")
}

// next returns the next word as it was written, and moves on.
func (p *parser) next() (token string) {
	token, p.rest = cutToken(p.rest)
	return token
}

func (p *parser) fail(err error) {
	if p.malformed == nil {
		p.malformed = err
	}
	p.rest = ""
}

func (p *parser) refuse(err error) {
	if p.impossible == nil {
		p.impossible = err
	}
}

// want fails, because the next word is not what it should be.
func (p *parser) want(format string, args ...any) {
	what := lang.Format(format, args...)
	if p.done() {
		p.fail(malformedf("expected %s", what))
		return
	}
	p.fail(malformedf("expected %s, not %.40q", what, p.next()))
}

// accept moves on if the next word is k.
func (p *parser) accept(k keyword) bool {
	found := k.is(p.peek())
	if found {
		p.next()
	}
	return found
}
