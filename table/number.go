package table

import (
	"slices"
	"strconv"
	"strings"
)

// numberWords are the words for numbers under a hundred, the English one first.
var numberWords = [...][]string{
	1: {"one", "un", "une"}, 2: {"two", "deux"}, 3: {"three", "trois"}, 4: {"four", "quatre"}, 5: {"five", "cinq"},
	6: {"six"}, 7: {"seven", "sept"}, 8: {"eight", "huit"}, 9: {"nine", "neuf"}, 10: {"ten", "dix"},
	11: {"eleven", "onze"}, 12: {"twelve", "douze"}, 13: {"thirteen", "treize"}, 14: {"fourteen", "quatorze"},
	15: {"fifteen", "quinze"}, 16: {"sixteen", "seize"}, 17: {"seventeen", "dix sept"}, 18: {"eighteen", "dix huit"},
	19: {"nineteen", "dix neuf"}, 20: {"twenty", "vingt"}, 30: {"thirty", "trente"}, 40: {"forty", "quarante"},
	50: {"fifty", "cinquante"}, 60: {"sixty", "soixante"}, 70: {"seventy", "septante"},
	80: {"eighty", "quatre vingt", "quatre vingts", "huitante", "octante"}, 90: {"ninety", "nonante"},
}

// scale is a word that multiplies a number under its limit.
type scale struct {
	value, limit Chips
	words        []string
}

var scales = []scale{
	{1_000_000, 1000, []string{"million", "millions"}},
	{1000, 1000, []string{"thousand", "grand", "k", "mille", "milles"}},
	{100, 100, []string{"hundred", "cent", "cents"}}, // as in "fifteen hundred"
}

func startsNumber(word string) bool {
	first, _, _ := strings.Cut(word, "-")
	return strings.ContainsAny(word, "0123456789") || indexOf(numberWords[:], first) >= 0 ||
		slices.ContainsFunc(scales, func(s scale) bool { return slices.Contains(s.words, first) })
}

// parseNumber reads an amount in digits or words. Words for less than a hundred are a shorthand.
func parseNumber(text string) (Speech, bool) {
	if n := inDigits(text); n > 0 {
		return Speech{Amount: n}, n <= MaxChips
	}
	if n := withDecimals(text); n > 0 {
		return Speech{Amount: n}, true
	}
	if digits, ok := strings.CutSuffix(text, "k"); ok && inDigits(digits) > 0 {
		text = digits + " k"
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' || r == ',' })
	if strings.Contains(text, " -") || text[0] == '-' || strings.HasSuffix(text, " and") || strings.HasSuffix(text, " et") || isClipped(words) {
		return Speech{}, false
	}
	n := inWords(slices.DeleteFunc(words, func(word string) bool { return word == "and" || word == "et" }), scales)
	return Speech{Amount: n, Shorthand: n < 100}, n > 0
}

// isClipped reports whether words end as "deux mille cinq" does, which is 2005 at school and 2500 at a table.
func isClipped(words []string) bool {
	large, hundreds := scales[:len(scales)-1], scales[len(scales)-1:]
	return slices.ContainsFunc(large, func(s scale) bool {
		i := slices.IndexFunc(words, func(word string) bool { return slices.Contains(s.words, word) })
		rest := inWords(words[i+1:], hundreds)
		return i >= 0 && rest > 0 && rest < s.value/100
	})
}

// inDigits reads "1500", "1,500" or "1 500". Like the functions below, it returns 0 for no number.
func inDigits(text string) Chips {
	groups := strings.Split(strings.ReplaceAll(text, ",", " "), " ")
	for i, group := range groups {
		inThousands := i == 0 || len(group) == 3 && len(groups[0]) <= 3
		if !inThousands || strings.Trim(group, "0123456789") != "" {
			return 0
		}
	}
	n, err := strconv.ParseInt(strings.Join(groups, ""), 10, 64)
	if err != nil {
		return 0
	}
	return Chips(n)
}

// withDecimals reads "1.5k" or "2,25 millions". Three decimals might be thousands, so it takes two at most.
func withDecimals(text string) Chips {
	whole, rest, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	word := strings.TrimLeft(rest, "0123456789")
	decimals := rest[:len(rest)-len(word)]
	i := slices.IndexFunc(scales, func(s scale) bool { return s.value > 100 && slices.Contains(s.words, strings.TrimSpace(word)) })
	if i < 0 || len(whole) > 3 || len(decimals) < 1 || len(decimals) > 2 {
		return 0
	}
	return inDigits(whole+(decimals + "0")[:2]) * scales[i].value / 100
}

// inWords splits words at the largest of the scales, and reads both sides with the smaller ones.
func inWords(words []string, scales []scale) Chips {
	if len(scales) == 0 {
		return underHundred(words)
	}
	s, smaller := scales[0], scales[1:]
	i := slices.IndexFunc(words, func(word string) bool { return slices.Contains(s.words, word) })
	if i < 0 {
		return inWords(words, smaller)
	}
	times, rest := Chips(1), inWords(words[i+1:], smaller)
	if i > 0 {
		times = inWords(words[:i], smaller)
	}
	if times >= s.limit || times == 0 || rest >= s.value || rest == 0 && i < len(words)-1 {
		return 0
	}
	return times*s.value + rest
}

// underHundred also reads the digits that go with a scale, as in "250 mille".
func underHundred(words []string) Chips {
	value := func(words []string) Chips { return Chips(max(indexOf(numberWords[:], strings.Join(words, " ")), 0)) }
	if len(words) == 1 {
		return max(value(words), inDigits(words[0]))
	}
	for i := len(words); i > 0; i-- {
		tens, units := value(words[:i]), value(words[i:])
		countsOn := words[0] == "soixante" || words[0] == "quatre" // to nineteen: "soixante-douze"
		if i == len(words) && tens > 0 || tens >= 20 && units > 0 && (units < 10 || countsOn && units < 20) {
			return tens + units
		}
	}
	return 0
}

// spellShorthand returns the English for a number from 1 to 99.
func spellShorthand(n Chips) string {
	if n < 20 || n%10 == 0 {
		return numberWords[n][0]
	}
	return numberWords[n-n%10][0] + "-" + numberWords[n%10][0]
}
