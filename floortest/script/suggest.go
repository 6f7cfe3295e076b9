package script

import (
	"strings"
)

// closest returns the candidate that a slip of the fingers would have made token, if any.
func closest(token string, candidates []string) (best string, found bool) {
	const longestWord = 30
	if len(token) > longestWord {
		return "", false
	}
	// Distances count double, to leave room for preferring a word that was only cut short.
	tolerance := 2 * min(len(token)/3, 2)
	for _, candidate := range candidates {
		d := 2 * editDistance(token, plain(candidate))
		if strings.HasPrefix(plain(candidate), token) {
			d--
		}
		if d <= tolerance {
			best, found, tolerance = candidate, true, d-1
		}
	}
	return best, found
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

// unknownWord fails, and suggests the one of words that was most likely meant.
func (p *parser) unknownWord(words []string, want string, args ...any) {
	if near, found := closest(p.peek(), words); found && !p.done() {
		p.fail(malformedf("unknown word %q: did you mean %q?", p.next(), near))
	}
	p.want(want, args...)
}
