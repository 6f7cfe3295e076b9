package sheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Column is a column to look for.
type Column struct {
	// Names are its spellings, the usual English one first and the French second.
	// Case, accents, punctuation and a remark in brackets do not matter.
	Names []string
	// Weak are spellings that count only if no heading is among the Names, the likeliest first.
	Weak []string
}

// spelling is what a heading means. The zero spelling is no column.
type spelling struct {
	column   *Column
	weakness int // zero for one of the Names
}

// lexicon holds the spellings of some columns, folded.
type lexicon map[string]spelling

func lexiconOf(columns []*Column) lexicon {
	words := lexicon{}
	for _, column := range columns {
		for _, name := range column.Names {
			words[Fold(name)] = spelling{column, 0}
		}
		for i, name := range column.Weak {
			words[Fold(name)] = spelling{column, 1 + i}
		}
	}
	return words
}

// fillers add nothing to a heading, as in "Prénom du joueur" or "Level duration".
var fillers = strings.Fields("d de des du en l la le par in of per s the joueur player niveau level montant amount")

// lookUp reads a heading as it stands, then without its remark, then without
// its fillers, and last as one word in two languages: "Nom / Name".
func (words lexicon) lookUp(heading string) spelling {
	const longestHeading = 100
	if len(heading) > longestHeading {
		return spelling{}
	}
	bare, _, _ := strings.Cut(heading, "(")
	kept := slices.DeleteFunc(Words(bare), func(word string) bool { return slices.Contains(fillers, word) })
	for _, reading := range []string{Fold(heading), Fold(bare), strings.Join(kept, "")} {
		if s, ok := words[reading]; ok {
			return s
		}
	}
	one, other, _ := strings.Cut(bare, "/")
	if s := words[Fold(one)]; s.column == words[Fold(other)].column {
		return s
	}
	return spelling{}
}

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss")

// Words returns the runs of letters and digits in text, in lower case and
// without accents, so that two ways of typing them compare equal.
func Words(text string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsMark(r):
			return -1
		}
		return ' '
	}, norm.NFKD.String(text))
	return strings.Fields(ligatures.Replace(plain))
}

// Fold returns the [Words] of text, run together.
func Fold(text string) string { return strings.Join(Words(text), "") }
