package sheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/table/lang"
)

// Column is a column to look for.
type Column struct {
	// Names are its spellings, with bars between them and the usual one first.
	// Case, accents, punctuation and a remark in brackets do not matter.
	Names lang.Phrase
	// Weak are spellings that count only if no heading is among the Names, the likeliest first.
	Weak lang.Phrase
}

// Spellings returns the words of a list such as "yes|confirm" in every known
// language: the first of each language, then the second, and so on.
func Spellings(list lang.Phrase) (words []string) {
	lang.LoadExamples()
	var lists [][]string
	longest := 0
	lang.Each(func(l lang.Language) string {
		lists = append(lists, strings.FieldsFunc(l.Sprint(list), func(r rune) bool { return r == '|' }))
		longest = max(longest, len(lists[l]))
		return ""
	})
	for i := range longest {
		for _, list := range lists {
			words = append(words, list[min(i, len(list)):min(i+1, len(list))]...)
		}
	}
	return words
}

// Means reports whether text is one of the [Spellings] of list, whatever its case and accents.
func Means(text string, list lang.Phrase) bool {
	folded := Fold(text)
	return slices.ContainsFunc(Spellings(list), func(word string) bool { return word == text || folded != "" && Fold(word) == folded })
}

// meaning is what a heading stands for. The zero meaning is no column.
type meaning struct {
	column   *Column
	weakness int // zero for one of the Names
}

// lexicon holds the spellings of some columns, folded.
type lexicon map[string]meaning

func lexiconOf(columns []*Column) lexicon {
	words := lexicon{}
	for _, column := range columns {
		for i, name := range slices.Backward(Spellings(column.Weak)) {
			words[Fold(name)] = meaning{column, 1 + i}
		}
		for _, name := range Spellings(column.Names) {
			words[Fold(name)] = meaning{column, 0}
		}
	}
	return words
}

// fillers add nothing to a heading, as in "Name of the player" or "Level duration".
const fillers lang.Phrase = "{any of}in|of|per|s|the|player|level|amount"

// lookUp reads a heading as it stands, then without its remark, then without
// its fillers, and last as one word in two languages: "Nom / Name".
func (words lexicon) lookUp(heading string) meaning {
	const longestHeading = 100
	if len(heading) > longestHeading {
		return meaning{}
	}
	bare, _, _ := strings.Cut(heading, "(")
	skipped := Spellings(fillers)
	kept := slices.DeleteFunc(Words(bare), func(word string) bool { return slices.Contains(skipped, word) })
	for _, reading := range []string{Fold(heading), Fold(bare), strings.Join(kept, "")} {
		if s, ok := words[reading]; ok {
			return s
		}
	}
	one, other, _ := strings.Cut(bare, "/")
	if s := words[Fold(one)]; s.column == words[Fold(other)].column {
		return s
	}
	return meaning{}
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
