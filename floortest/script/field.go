package script

import (
	"fmt"
	"slices"
	"strings"
)

// field is one field of an incident or a decision, read and written in one
// place so that the two agree. A command takes a few fields by position, and
// any other after its keyword.
type field[T any] struct {
	keyword
	read  func(*parser, *T)
	write func(*T) (text string, set bool)
}

func newField[T any, V comparable](k keyword, in func(*T) *V, read func(*parser) V, write func(V) string) *field[T] {
	var zero V
	return &field[T]{
		keyword: k,
		read:    func(p *parser, t *T) { *in(t) = read(p) },
		write:   func(t *T) (string, bool) { return write(*in(t)), *in(t) != zero },
	}
}

func printed[V any](value V) string { return fmt.Sprint(value) }

// newFlag returns a field that its keyword alone sets.
func newFlag[T any](k keyword, in func(*T) *bool) *field[T] {
	return newField(k, in, func(*parser) bool { return true }, func(bool) string { return "" })
}

type fields[T any] []*field[T]

func (f fields[T]) index(token string) int {
	return slices.IndexFunc(f, func(each *field[T]) bool { return each.is(token) })
}

// read takes each field in its position.
func (f fields[T]) read(p *parser, t *T) {
	for _, each := range f {
		each.read(p, t)
	}
}

// readNamed takes fields for as long as the next word is the keyword of one.
func (f fields[T]) readNamed(p *parser, t *T) {
	for {
		i := f.index(p.peek())
		if i < 0 {
			return
		}
		p.next()
		f[i].read(p, t)
	}
}

// spell writes the fields that have a position, and then those of the rest that are set.
func (f fields[T]) spell(t *T, positional fields[T]) string {
	var words []string
	for _, each := range positional {
		text, _ := each.write(t)
		words = append(words, text)
	}
	for _, each := range f {
		if text, set := each.write(t); set && !slices.Contains(positional, each) {
			words = append(words, each.String(), text)
		}
	}
	return join(words...)
}

// join puts a space between those of words that are not empty.
func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}
