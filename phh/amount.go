package phh

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/table"
)

const (
	centDecimals = 2
	maxDecimals  = 8
)

// decimal is an amount as it was written: digits, of which the last few lie after the point.
type decimal struct {
	digits   int64
	decimals int  // with no trailing zero among them
	pointed  bool // written with a point, as money is, even if whole
}

var decimalSyntax = regexp.MustCompile(`^([+-]?\d+(?:_\d+)*)(?:\.(\d+(?:_\d+)*))?(?:[eE]([+-]?\d{1,3}))?$`)

// parseDecimal reads an amount from its text, so that it is never a binary float.
func parseDecimal(text string) (decimal, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return decimal{digits: n}, nil
	}
	parts := decimalSyntax.FindStringSubmatch(text)
	if parts == nil {
		return decimal{}, fmt.Errorf("%.40q is not an amount such as 250 or 2.50", text)
	}
	whole, fraction := strings.ReplaceAll(parts[1], "_", ""), strings.ReplaceAll(parts[2], "_", "")
	exponent, _ := strconv.Atoi(parts[3]) // none is 0
	digits, decimals := whole+fraction, len(fraction)-exponent
	if strings.Trim(digits, "+-0") == "" {
		return decimal{pointed: fraction != ""}, nil
	}
	for decimals > 0 && strings.HasSuffix(digits, "0") {
		digits, decimals = digits[:len(digits)-1], decimals-1
	}
	if decimals > maxDecimals {
		return decimal{}, fmt.Errorf("%.40s has more than %d decimals", text, maxDecimals)
	}
	n, err := strconv.ParseInt(digits+strings.Repeat("0", max(-decimals, 0)), 10, 64)
	if err != nil {
		return decimal{}, fmt.Errorf("%.40s is too large: the limit is %d", text, table.MaxChips)
	}
	return decimal{digits: n, decimals: max(decimals, 0), pointed: fraction != "" || decimals > 0}, nil
}

// scale returns the amount in units of that many decimals, which are at least its own.
func (d decimal) scale(decimals int) (table.Chips, error) {
	factor := unit(decimals - d.decimals)
	if digits, limit := table.Chips(d.digits), table.MaxChips/factor; digits <= limit && digits >= -limit {
		return digits * factor, nil
	}
	return 0, fmt.Errorf("%s is too large: the limit is %s",
		formatAmount(table.Chips(d.digits), d.decimals), formatAmount(table.MaxChips, decimals))
}

// unit returns one whole, in units of that many decimals.
func unit(decimals int) table.Chips {
	whole := table.Chips(1)
	for range min(decimals, maxDecimals) {
		whole *= 10
	}
	return whole
}

// formatAmount writes a whole amount without a point.
func formatAmount(amount table.Chips, decimals int) string {
	whole := unit(decimals)
	if amount%whole == 0 {
		return strconv.FormatInt(int64(amount/whole), 10)
	}
	sign := ""
	if amount < 0 {
		sign, whole = "-", -whole
	}
	fraction := amount % whole
	return fmt.Sprintf("%s%d.%0*d", sign, amount/whole, min(decimals, maxDecimals), max(fraction, -fraction))
}

// FormatAmount returns an amount in the history's units, such as 250, 2.50 or inf.
func (h *History) FormatAmount(amount table.Chips) string {
	if amount == UnknownStack {
		return "inf"
	}
	return formatAmount(amount, h.Decimals)
}

// spell returns an amount for a file. Where pots split into fractions even a
// whole amount has a point, which is how other readers know.
func (h *History) spell(amount table.Chips) string {
	text := formatAmount(amount, h.Decimals)
	if max(h.Chip, 1)%unit(h.Decimals) != 0 && !strings.Contains(text, ".") {
		text += "." + strings.Repeat("0", h.Decimals)
	}
	return text
}
