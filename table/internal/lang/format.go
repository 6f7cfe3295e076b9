package lang

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
)

// piece is the start of a format: some literal text, and then a verb, a plural or neither.
type piece struct {
	literal string
	verb    string // such as "%.9q", without any index
	forms   string // such as "hand|hands"
	arg     int    // which the verb prints or the plural agrees with, from 0
}

// scanner cuts a format into pieces.
type scanner struct {
	rest string
	used int // the number of the argument last printed, from 1
}

func piecesOf(format string) (pieces []piece) {
	for s := (scanner{rest: format}); s.rest != ""; {
		pieces = append(pieces, s.next())
	}
	return pieces
}

func (s *scanner) next() piece {
	format := s.rest
	i := strings.IndexAny(format, "%{")
	if i < 0 {
		s.rest = ""
		return piece{literal: format}
	}
	if format[i] == '{' {
		if body, rest, ok := strings.Cut(format[i+1:], "}"); ok && strings.Contains(body, "|") {
			n, forms := cutIndex(body, max(s.used, 1))
			s.rest = rest
			return piece{literal: format[:i], forms: forms, arg: n - 1}
		}
	} else {
		afterFlags := strings.TrimLeft(format[i+1:], "+-#.0123456789")
		if n, rest := cutIndex(afterFlags, s.used+1); rest != "" && 'a' <= rest[0]|' ' && rest[0]|' ' <= 'z' {
			verb := format[i : len(format)-len(rest)+1]
			if len(rest) != len(afterFlags) {
				verb = format[i:len(format)-len(afterFlags)] + rest[:1]
			}
			s.rest, s.used = rest[1:], n
			return piece{literal: format[:i], verb: verb, arg: n - 1}
		}
	}
	s.rest = format[i+1:]
	if format[i] == '%' {
		s.rest = strings.TrimPrefix(s.rest, "%")
	}
	return piece{literal: format[:i+1]}
}

// cutIndex reads an argument's number, such as "[2]", from the start of text.
func cutIndex(text string, otherwise int) (n int, rest string) {
	if inside, ok := strings.CutPrefix(text, "["); ok {
		digits, rest, _ := strings.Cut(inside, "]")
		if n, err := strconv.Atoi(digits); err == nil && n > 0 {
			return n, rest
		}
	}
	return otherwise, text
}

// HasWords is false of a format such as "%s (%d)", which only arranges its arguments.
func HasWords(format string) bool {
	return slices.ContainsFunc(piecesOf(format), func(p piece) bool { return p.forms != "" || strings.ContainsFunc(p.literal, unicode.IsLetter) })
}

// template is a format that has been translated and cut into pieces.
type template struct {
	pieces   []piece
	grammar  *grammar
	language Language // of its arguments
}

// templates holds a language's templates by their English.
type templates struct {
	sync.Map
	size atomic.Int64
}

func (l Language) template(format string) *template {
	const maxKept = 10_000 // in case a caller makes up formats without end
	c := l.catalogue()
	if t, ok := c.templates.Load(format); ok {
		return t.(*template)
	}
	translation, found := l.lookUp(keyOf(format))
	t := &template{pieces: piecesOf(translation), language: l}
	if found {
		t.grammar = c.grammar()
	} else if HasWords(translation) {
		t.language = English
	}
	if c.templates.size.Add(1) <= maxKept {
		c.templates.Store(strings.Clone(format), t)
	}
	return t
}

func (l Language) sprintf(format string, args []any) string {
	t := l.template(format)
	l, g, out := t.language, t.grammar, make([]byte, 0, 256)
	for i := range t.pieces {
		p := &t.pieces[i]
		out = append(out, p.literal...)
		switch {
		case p.arg >= len(args):
			out = append(out, p.verb...)
		case p.forms != "":
			out = append(out, g.choose(p.forms, count(args[p.arg]))...)
		case p.verb == "%d":
			out = appendNumber(out, args[p.arg])
		case p.verb == "%s" || p.verb == "%v" || p.verb == "%w":
			_, plain := args[p.arg].(string)
			out = g.join(out, l.Sprint(args[p.arg]), !plain)
		case strings.HasSuffix(p.verb, "s") || strings.HasSuffix(p.verb, "q"):
			out = fmt.Appendf(out, p.verb, l.Sprint(args[p.arg]))
		case p.verb != "":
			out = fmt.Appendf(out, p.verb, args[p.arg])
		}
	}
	return string(out)
}

func appendNumber(out []byte, arg any) []byte {
	switch v := reflect.ValueOf(arg); {
	case v.CanInt():
		return strconv.AppendInt(out, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(out, v.Uint(), 10)
	}
	return fmt.Appendf(out, "%d", arg)
}

// count returns the number that a plural agrees with. It may be in print already, as "1,000" is.
func count(arg any) (n uint64) {
	switch v := reflect.ValueOf(arg); {
	case v.CanInt():
		return uint64(max(v.Int(), -v.Int()))
	case v.CanUint():
		return v.Uint()
	}
	for _, r := range fmt.Sprint(arg) {
		if '0' <= r && r <= '9' {
			n = n*10 + uint64(r-'0')
		}
	}
	return n
}

// checkFormat refuses a translation that would not print what the English does.
func (g *grammar) checkFormat(english, translation string) error {
	want, args := verbsOf(english)
	if got, _ := verbsOf(translation); !slices.Equal(got, want) {
		return fmt.Errorf("the translation prints %v, but the English prints %v", got, want)
	}
	for _, p := range piecesOf(translation) {
		switch {
		case p.forms == "":
		case p.arg >= args:
			return fmt.Errorf("{%.40s} has no number to agree with", p.forms)
		case strings.Count(p.forms, "|")+1 != len(g.forms()):
			return fmt.Errorf("a plural in %v has %d forms, unlike {%.40s}", g.tag, len(g.forms()), p.forms)
		}
	}
	return nil
}

// verbsOf returns how a format prints each argument, such as "%[2]d", and how many it takes.
func verbsOf(format string) (verbs []string, args int) {
	for _, p := range piecesOf(format) {
		if last := len(p.verb) - 1; last > 0 {
			verbs = append(verbs, fmt.Sprintf("%s[%d]%s", p.verb[:last], p.arg+1, p.verb[last:]))
		}
		if p.verb != "" || p.forms != "" {
			args = max(args, p.arg+1)
		}
	}
	slices.Sort(verbs)
	return slices.Compact(verbs), args
}
