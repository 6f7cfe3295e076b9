package script

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/table"
)

// phrase is one text in both languages.
type phrase struct{ english, french string }

func (p phrase) in(language table.Language) string {
	if language == table.French {
		return p.french
	}
	return p.english
}

// with fills in both texts as [fmt.Sprintf] does. An argument may be a phrase too.
func (p phrase) with(args ...any) phrase {
	fill := func(language table.Language) string {
		local := slices.Clone(args)
		for i, arg := range args {
			if nested, ok := arg.(phrase); ok {
				local[i] = nested.in(language)
			}
		}
		return fmt.Sprintf(p.in(language), local...)
	}
	return phrase{fill(table.English), fill(table.French)}
}
