package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/croupier/croupier/table/lang"
)

// Mark is the byte-order mark. Excel needs it at the start of a file to read UTF-8.
const Mark = "\uFEFF"

// Format returns rows as CSV for a spreadsheet set to language, so with
// semicolons in French. Every column but those in numbers stays text: what a
// spreadsheet would run or convert gets an apostrophe, which [Read] takes off again.
func Format(language lang.Language, rows [][]string, numbers ...int) string {
	var text strings.Builder
	separator := language.Sprintf("{between CSV cells},")
	for _, row := range rows {
		cells := slices.Clone(row)
		for i, cell := range cells {
			special := separator
			if !slices.Contains(numbers, i) {
				cell, special = guard(cell), separator+",;|\t"
			}
			// Package csv would quote only for its own separator.
			if cells[i] = cell; strings.ContainsAny(cell, special+"\"\r\n") {
				cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
		}
		text.WriteString(strings.Join(cells, separator) + "\r\n")
	}
	return text.String()
}

// A formula may start a cell, or follow a separator: a spreadsheet that splits
// at another one than ours ignores our quotes. The patterns look past
// apostrophes, so that guarding can always be undone.
const cellStart, formulaStart = `(^|[,;|\t\r\n])`, `(['" ]*[-=+@＝＋－＠])`

var (
	formula        = regexp.MustCompile(cellStart + formulaStart)
	guardedFormula = regexp.MustCompile(cellStart + `'` + formulaStart)
	startsFormula  = regexp.MustCompile(`^` + formulaStart)
)

// valueWords may stand in a value, as in 1e3, 8 pm, 2026-03-06T20:00Z, #DIV/0!, 1st May or 5 EUR.
var valueWords = strings.Fields("e a p am pm t z div st nd rd th er eur usd gbp chf cad")

// isValue reports whether a spreadsheet would take a cell for a number, a date, a time, a truth value or an error.
func isValue(cell string) bool {
	if startsFormula.MatchString(cell) {
		return false // it is guarded as a formula
	}
	if !strings.ContainsFunc(cell, unicode.IsNumber) {
		return Means(cell, "{any of}true|false") || strings.HasPrefix(strings.TrimLeft(cell, "'"), "#")
	}
	months := Spellings("{any of}january|february|march|april|may|june|july|august|september|october|november|december")
	words := strings.FieldsFunc(strings.Join(Words(cell), " "), func(r rune) bool { return !unicode.IsLetter(r) })
	return !slices.ContainsFunc(words, func(word string) bool {
		isMonth := len(word) >= 3 && slices.ContainsFunc(months, func(month string) bool { return strings.HasPrefix(Fold(month), word) })
		return !isMonth && !slices.Contains(valueWords, word)
	})
}

func guard(cell string) string {
	if cell = formula.ReplaceAllString(cell, "$1'$2"); isValue(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	if isValue(cell) {
		cell = strings.TrimPrefix(cell, "'")
	}
	return guardedFormula.ReplaceAllString(cell, "$1$2")
}
