package script

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// verb is one command of the language: how it is written, what it does, and
// how to read what follows its word. Help and error messages come from here too.
type verb struct {
	usage   typed
	read    func(*parser) command // nil if it is read some other way
	meaning lang.Phrase
}

// section is a group of verbs that help shows together.
type section struct {
	keyword
	title lang.Phrase
	verbs []verb
}

type dictionary struct {
	sections     []section
	byWord       map[string]*verb
	expectations map[string]*verb
}

var (
	expectWord = word("expect")

	// built is filled in on first use, because the verbs' readers look words up in it.
	built     dictionary
	buildOnce sync.Once
)

func grammar() *dictionary {
	buildOnce.Do(func() {
		built = dictionary{sections: sections(), byWord: map[string]*verb{}, expectations: map[string]*verb{}}
		for _, s := range built.sections {
			for i := range s.verbs {
				built.add(&s.verbs[i])
			}
		}
	})
	return &built
}

func (d *dictionary) add(v *verb) {
	if v.read == nil {
		return
	}
	into, place := d.byWord, 0
	if strings.HasPrefix(string(v.usage), "expect ") {
		for _, spelling := range expectWord.spellings() {
			d.byWord[spelling] = &verb{read: (*parser).expect}
		}
		into, place = d.expectations, 1
	}
	for _, spelling := range v.usage.spellings(place) {
		into[spelling] = v
	}
}

// impossible is a command that is well formed but cannot be. It is refused when
// it runs, so that "!" holds for it.
type impossible struct{ err error }

func (i impossible) run(*Session) error { return i.err }

// parse reads one command.
func parse(text string, names *names) (command, error) {
	switch {
	case len(text) > MaxLine:
		return nil, malformedf("a command has at most %d bytes", MaxLine)
	case !utf8.ValidString(text):
		return nil, malformedf("the text is not UTF-8")
	case strings.ContainsAny(text, "\r\n") || len(Split(text)) > 1:
		return nil, malformedf("expected one command, not several")
	}
	p := &parser{rest: strings.TrimFunc(text, isBlank), names: names}
	cmd := p.command()
	if !p.done() {
		p.want(theEnd)
	}
	if _, expected := cmd.(expectation); p.malformed != nil || expected && p.impossible != nil {
		return nil, p.withUsage()
	}
	if p.impossible != nil {
		cmd = impossible{p.impossible}
	}
	return cmd, nil
}

func (p *parser) withUsage() error {
	var own *commandError
	switch {
	case p.malformed == nil:
		return p.impossible
	case p.usage == "" || !errors.As(p.malformed, &own):
		return p.malformed
	}
	return malformedf("%s; write: %s", own, lang.Each(p.usage.in))
}

func (p *parser) command() command {
	token := p.peek()
	switch v := grammar().byWord[token]; {
	case v != nil:
		return p.verb(v)
	case p.atSeat():
		return p.play(p.seat())
	case moves.at(p) || steps.at(p):
		return p.play(table.NoSeat)
	case p.atCards():
		return typedIn(table.NoStreet, p.lastCards())
	}
	if _, ok := p.told(table.NoSeat); ok {
		return p.play(table.NoSeat)
	}
	words := slices.Concat(playWords(), spellings(grammar().byWord), p.names[:])
	p.unknownWord(words, "a command, a seat or a name")
	return nil
}

func (p *parser) verb(v *verb) command {
	p.next()
	p.usage = v.usage
	return v.read(p)
}

func (p *parser) expect() command {
	if v := grammar().expectations[p.peek()]; v != nil {
		return p.verb(v)
	}
	p.unknownWord(spellings(grammar().expectations), "something to expect, such as turn or stacks")
	return nil
}

func spellings(verbs map[string]*verb) []string {
	return slices.Sorted(maps.Keys(verbs))
}
