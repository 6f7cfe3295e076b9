package lang

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// grammar is what a file's header says of its language. English has a nil one.
type grammar struct {
	tag          language.Tag
	forms        func() []plural.Form // those that whole numbers take, in the order that a plural lists them
	elisions     map[string]string    // "de" to "d'"
	contractions map[string]string    // "de le" to "du"
}

func parseHeader(header string) (*grammar, error) {
	fields := map[string]string{}
	for line := range strings.Lines(header) {
		name, value, _ := strings.Cut(line, ":")
		fields[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
	}
	tag, err := language.Parse(fields["language"])
	switch {
	case err != nil || tag.IsRoot():
		return nil, fmt.Errorf(`the header needs a code such as de or pt-BR after "Language:", not %.20q`, fields["language"])
	case tag.String() == "en":
		return nil, errors.New("en is the language of the keys: to reword them, name a variant such as en-GB")
	}
	elisions, err1 := parsePairs(fields["x-elisions"])
	contractions, err2 := parsePairs(fields["x-contractions"])
	forms := sync.OnceValue(func() []plural.Form { return formsOf(tag) })
	return &grammar{tag, forms, elisions, contractions}, errors.Join(err1, err2)
}

func parsePairs(list string) (map[string]string, error) {
	pairs := map[string]string{}
	for pair := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		from, to, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("the header needs pairs such as a=b, not %.20q", pair)
		}
		pairs[strings.TrimSpace(from)] = strings.TrimSpace(to)
	}
	return pairs, nil
}

func formOf(tag language.Tag, n uint64) plural.Form {
	const limit = 10_000_000 // MatchPlural's
	if n >= limit {
		n = n%(limit/10) + limit/10
	}
	return plural.Cardinal.MatchPlural(tag, int(n), 0, 0, 0, 0)
}

func formsOf(tag language.Tag) []plural.Form {
	taken := map[plural.Form]bool{}
	for n := range uint64(120) {
		taken[formOf(tag, n)] = true
	}
	all := []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}
	return slices.DeleteFunc(all, func(f plural.Form) bool { return !taken[f] })
}

// choose returns the one of forms, such as "hand|hands", that goes with n.
func (g *grammar) choose(forms string, n uint64) string {
	each := strings.Split(forms, "|")
	i := len(each) - 1
	if g == nil && n == 1 {
		i = 0
	} else if g != nil {
		if at := slices.Index(g.forms(), formOf(g.tag, n)); at >= 0 {
			i = min(i, at)
		}
	}
	return each[i]
}

// join appends an argument to out, and merges it with the word before it where
// the language does. Only our own words contract: a name such as "le Goff" stays whole.
func (g *grammar) join(out []byte, arg string, ours bool) []byte {
	before, spaced := bytes.CutSuffix(out, []byte(" "))
	if g == nil || !spaced {
		return append(out, arg...)
	}
	start := bytes.LastIndexFunc(before, func(r rune) bool { return r == ' ' || r == '(' || r == '\n' }) + 1
	word := before[start:]
	if article, rest, ok := strings.Cut(arg, " "); ok && ours {
		if merged, ok := g.contractions[string(word)+" "+article]; ok {
			return fmt.Append(out[:start], merged, " ", rest)
		}
	}
	if startsWithVowel(arg) {
		if short, ok := g.elisions[strings.ToLower(string(word))]; ok {
			if first, _ := utf8.DecodeRune(word); unicode.IsUpper(first) {
				short = Capitalise(short)
			}
			out = append(out[:start], short...)
		}
	}
	return append(out, arg...)
}

// silentH begins the common French names whose h is never sounded.
var silentH = strings.Fields("hadrien hector hélèn héléna helen hélo henri hermine hervé hilaire hippolyte honor hortense hubert hugue")

// startsWithVowel is true of "Olivier", "Yves", "O'Neil" and "Hélène". It is false of
// "Yann", of "Hugo", whose h may be sounded, and of a lone letter or a card such as "A♠".
func startsWithVowel(word string) bool {
	const vowels = "aeiouàáâãäåæèéêëìíîïòóôõöøœùúûü"
	first, size := utf8.DecodeRuneInString(word)
	second, _ := utf8.DecodeRuneInString(word[size:])
	isVowel := func(r rune) bool { return strings.ContainsRune(vowels, unicode.ToLower(r)) }
	switch unicode.ToLower(first) {
	case 'h':
		return slices.ContainsFunc(silentH, func(name string) bool { return strings.HasPrefix(strings.ToLower(word), name) })
	case 'y':
		return unicode.IsLetter(second) && !isVowel(second)
	}
	return isVowel(first) && (unicode.In(second, unicode.L, unicode.Mn) || second == '\'' || second == '’')
}

// Capitalise returns text with its first letter in upper case, to open a sentence.
func Capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
