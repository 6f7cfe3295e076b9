package sheet

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// A mark before exactly three digits groups thousands. Before any other
	// number of digits it is the decimal mark.
	grouped     = regexp.MustCompile(`^([1-9]\d{0,2}(?:(?: \d{3})+|(?:,\d{3})+|(?:\.\d{3})+|(?:['’]\d{3})+))(?:[.,](\d{1,2}))?$`)
	plain       = regexp.MustCompile(`^(\d+)(?:[.,](\d{1,2}))?$`)
	inThousands = regexp.MustCompile(`^(\d+)(?:[.,](\d{1,3}))? ?[kK]$`)
	inMillions  = regexp.MustCompile(`^(\d+)(?:[.,](\d{1,6}))? ?[mM]$`)
	scientific  = regexp.MustCompile(`^(\d)(?:[.,](\d+))?[eE]\+?(\d\d?)$`)
)

// expand writes out a number such as "2.5E+01". It is rounded if some of its
// whole digits are not written, since 1.13E+04 may have been 11250.
func expand(text string) (_ string, rounded bool) {
	parts := scientific.FindStringSubmatch(text)
	if parts == nil {
		return text, false
	}
	exponent, _ := strconv.Atoi(parts[3]) // it is two digits at most
	if exponent > len(parts[2]) {
		return text, true
	}
	decimals := strings.TrimRight(parts[2][exponent:], "0")
	if len(decimals) > 2 {
		return text, false // written out, three decimals would pass for thousands
	}
	return strings.TrimSuffix(parts[1]+parts[2][:exponent]+"."+decimals, "."), false
}

// IsRounded reports whether text is a number of which a spreadsheet has saved only the first digits, such as "1.13E+04".
func IsRounded(text string) bool {
	_, rounded := expand(text)
	return rounded
}

// Hundredths reads an amount that may have two decimals, such as "1 500",
// "$1,500.50", "12,5 €", "2.5k" or "2.5E+01", and returns a hundred times its value.
func Hundredths(text string) (int64, bool) {
	text, _ = expand(strings.Trim(strings.Join(strings.Fields(text), " "), "€$£ "))
	for _, form := range []struct {
		*regexp.Regexp
		decimals int
	}{{grouped, 2}, {plain, 2}, {inThousands, 5}, {inMillions, 8}} {
		if parts := form.FindStringSubmatch(text); parts != nil {
			n, err := strconv.ParseInt(Fold(parts[1])+parts[2]+strings.Repeat("0", form.decimals-len(parts[2])), 10, 64)
			return n, err == nil
		}
	}
	return 0, false
}

// Whole reads a whole number, in any form that [Hundredths] does.
func Whole(text string) (int64, bool) {
	n, ok := Hundredths(text)
	return n / 100, ok && n%100 == 0
}
