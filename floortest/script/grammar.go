package script

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/croupier/croupier/table"
)

// verb is one command of the language: how it is written, what it does, and
// how to read what follows its word. Help and error messages come from here too.
type verb struct {
	usage, meaning phrase
	read           func(*parser) command // nil if it is read some other way
	synonyms       []string
	request        Request
}

// section is a group of verbs that help shows together.
type section struct {
	keyword
	title phrase
	verbs []verb
}

type dictionary struct {
	sections     []section
	byWord       map[string]*verb
	expectations map[string]*verb
}

var (
	expectWord = word("expect", "vérifie", "verifier")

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
	into, english, french := d.byWord, strings.Fields(v.usage.english), strings.Fields(v.usage.french)
	if len(english) > 1 && english[0] == expectWord.english {
		for _, spelling := range expectWord.spellings {
			d.byWord[spelling] = &verb{read: (*parser).expect}
		}
		into, english, french = d.expectations, english[1:], french[1:]
	}
	for _, spelling := range word(english[0], french[0], v.synonyms...).spellings {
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
		return nil, malformedf("a command has at most %d bytes", "une commande compte au plus %d octets", MaxLine)
	case !utf8.ValidString(text):
		return nil, malformedf("the text is not UTF-8", "le texte n'est pas en UTF-8")
	case strings.ContainsAny(text, "\r\n") || len(Split(text)) > 1:
		return nil, malformedf("expected one command, not several", "il faut une seule commande")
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
	case p.usage == phrase{} || !errors.As(p.malformed, &own):
		return p.malformed
	}
	return malformedf("%s; write: %s", "%s ; écrivez : %s", own.text, p.usage)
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
	words := slices.Concat(playWords(), spellings(grammar().byWord), p.names[:])
	p.unknownWord(words, phrase{"a command, a seat or a name", "une commande, un siège ou un nom"})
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
	p.unknownWord(spellings(grammar().expectations), phrase{"something to expect, such as turn or stacks", "quelque chose à vérifier, comme tour ou tapis"})
	return nil
}

func spellings(verbs map[string]*verb) []string {
	return slices.Sorted(maps.Keys(verbs))
}
