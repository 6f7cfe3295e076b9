package league

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// spelling returns a name without what nobody can hear: letter case, runs of spaces, and how its accents are encoded.
func spelling(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))), " ")
}

// plainLetters undoes the accents and ligatures that Unicode does not decompose.
var plainLetters = strings.NewReplacer("\u0153", "oe", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "'", "", "’", "")

// words returns the words of a name without their accents. Outside the Latin and
// Greek scripts a mark makes another letter, so it stays.
func words(name string) []string {
	var base rune
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Dash) || r == '.' || r == ',' || r == '_':
			return ' '
		case !unicode.IsMark(r):
			base = r
		case unicode.In(base, unicode.Latin, unicode.Greek):
			return -1
		}
		return r
	}, norm.NFD.String(spelling(name)))
	return strings.Fields(plainLetters.Replace(plain))
}

// key is equal for two names that differ only in case, accents, spacing and punctuation.
func key(name string) string {
	if joined := strings.Join(words(name), ""); joined != "" {
		return joined
	}
	return spelling(name)
}

// nearMiss reports whether two names, as [words], may well be one person's: they
// are a slip of the keyboard apart, or one is the other shortened or reordered.
func nearMiss(a, b []string) bool {
	return abbreviates(a, b) || abbreviates(b, a) || oneSlipApart([]rune(strings.Join(a, "")), []rune(strings.Join(b, "")))
}

// abbreviates reports whether each word of short begins a word of its own in full. A number must be whole.
func abbreviates(short, full []string) bool {
	full = slices.Clone(full)
	for _, word := range slices.SortedFunc(slices.Values(short), func(a, b string) int { return len(b) - len(a) }) {
		at := slices.IndexFunc(full, func(whole string) bool {
			return whole == word || strings.HasPrefix(whole, word) && !strings.ContainsFunc(whole, unicode.IsDigit)
		})
		if at < 0 {
			return false
		}
		full = slices.Delete(full, at, at+1)
	}
	return len(short) > 0
}

// oneSlipApart reports whether a letter added, dropped, changed or swapped turns a into b.
func oneSlipApart(a, b []rune) bool {
	const shortest = 3
	if min(len(a), len(b)) < shortest {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return (swapped || len(a) <= 1 && len(b) <= 1) && !slices.ContainsFunc(slices.Concat(a, b), unicode.IsDigit)
}
