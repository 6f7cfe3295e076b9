// Package spelling compares words as people type them: in either letter case,
// without their accents, and with slips of the fingers.
//
// Start with [Plain], which gives two ways of typing a word the same text. [Nearest] finds what was meant.
// [DecodeProse] and [DecodeNames] read the accents of a file that was not saved as UTF-8.
package spelling

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words returns the words and numbers of text, in lower case and without accents.
func Words(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
}

// Plain returns the [Words] of text with hyphens between them.
func Plain(text string) string { return strings.Join(Words(text), "-") }

// Nearest returns the first of the candidates that are most like word, and
// whether a slip of the fingers would explain the difference.
func Nearest(word string, candidates []string) (best string, slip bool) {
	const longestWord = 60
	word = Plain(word[:min(len(word), longestWord)])
	least := 0
	for i, candidate := range candidates {
		// Distances count double, to leave room for preferring a word that was only cut short.
		plain := Plain(candidate)
		d := 2 * editDistance(word, plain)
		if strings.HasPrefix(plain, word) {
			d--
		}
		if i == 0 || d < least {
			best, least = candidate, d
		}
	}
	return best, len(candidates) > 0 && least <= 2*min(len(word)/3, 2)
}

// editDistance counts the letters to add, drop, change or swap to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
