package script

import (
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// typed is what people type: a word, or a command's usage, and then any other
// spellings of it after commas. Its French is in the catalogue in the same form.
// A script must mean the same everywhere, so no other language is typed.
type typed string

func (t typed) forms(language table.Language) []string {
	text := string(t)
	if language == table.French {
		text = language.Sprint(lang.Phrase("{typed}" + t))
	}
	return strings.Split(text, ", ")
}

// in returns the main form.
func (t typed) in(language table.Language) string { return t.forms(language)[0] }

// spellings returns every way to type the word at that place of the usage.
func (t typed) spellings(place int) (all []string) {
	for _, language := range []table.Language{table.English, table.French} {
		forms := t.forms(language)
		all = append(append(all, plain(strings.Fields(forms[0])[place])), forms[1:]...)
	}
	return all
}

// keyword is a word of the script.
type keyword struct {
	typed
	spellings func() []string
}

func word(forms typed) keyword {
	return keyword{forms, sync.OnceValue(func() []string { return forms.spellings(0) })}
}

func (k keyword) is(token string) bool { return slices.Contains(k.spellings(), token) }

func (k keyword) String() string { return k.in(table.English) }

func (k keyword) Text(language table.Language) string { return k.in(language) }
