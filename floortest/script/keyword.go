package script

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/table"
)

// keyword is a word of the language, with every spelling that it has.
type keyword struct {
	phrase
	spellings []string
}

func word(english, french string, synonyms ...string) keyword {
	return keyword{phrase{english, french}, append([]string{english, plain(french)}, synonyms...)}
}

func (k keyword) is(token string) bool { return slices.Contains(k.spellings, token) }

// oneOf lists keywords as a message does: "fold, check or call".
func oneOf(keywords ...keyword) phrase {
	list := func(language table.Language, or string) string {
		names := make([]string, len(keywords))
		for i, k := range keywords {
			names[i] = k.in(language)
		}
		if last := len(names) - 1; last > 0 {
			return strings.Join(names[:last], ", ") + or + names[last]
		}
		return strings.Join(names, "")
	}
	return phrase{list(table.English, " or "), list(table.French, " ou ")}
}
