package script

import (
	"slices"

	"github.com/croupier/croupier/table/lang"
)

// option is a keyword and what it stands for.
type option[T any] struct {
	keyword
	value T
}

type options[T any] []option[T]

// accept moves on if the next word is one of the options.
func (o options[T]) accept(p *parser) (value T, found bool) {
	i, rest := o.find(p)
	if i < 0 {
		return value, false
	}
	p.rest = rest
	return o[i].value, true
}

// at reports whether the next word is one of the options.
func (o options[T]) at(p *parser) bool {
	i, _ := o.find(p)
	return i >= 0
}

// find takes a space for a hyphen too, as in "all in", and returns the text that would be left.
func (o options[T]) find(p *parser) (i int, rest string) {
	_, rest = cutToken(p.rest)
	second, beyond := cutToken(rest)
	i = o.index(p.peek() + "-" + plain(second))
	if i >= 0 {
		return i, beyond
	}
	return o.index(p.peek()), rest
}

func (o options[T]) index(token string) int {
	return slices.IndexFunc(o, func(each option[T]) bool { return each.is(token) })
}

// read requires one of the options.
func (o options[T]) read(p *parser) T {
	value, found := o.accept(p)
	if !found {
		p.want("%s", lang.OneOf(o.keywords()))
	}
	return value
}

func (o options[T]) keywords() []keyword {
	keywords := make([]keyword, len(o))
	for i, each := range o {
		keywords[i] = each.keyword
	}
	return keywords
}

// spell returns the first keyword for value.
func spell[T comparable](o options[T], value T) keyword {
	for _, each := range o {
		if each.value == value {
			return each.keyword
		}
	}
	return word(typed(printed(value)))
}
