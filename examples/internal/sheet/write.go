package sheet

import (
	"encoding/csv"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/table"
)

// Mark is the byte-order mark. Excel needs it at the start of a file to read UTF-8.
const Mark = "\uFEFF"

// Format returns rows as CSV for a spreadsheet set to language, so with
// semicolons in French. A cell that a spreadsheet would run as a formula gets
// an apostrophe in front, which [Read] takes off again.
func Format(language table.Language, rows [][]string) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	if language == table.French {
		writer.Comma = ';'
	}
	guarded := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			guarded[i] = append(guarded[i], guard(cell))
		}
	}
	_ = writer.WriteAll(guarded) // a Builder cannot fail
	return text.String()
}

// isFormula looks past apostrophes, so that guarding can always be undone.
func isFormula(cell string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(cell, "' \t\r\n"))
	return strings.ContainsRune("=+-@＝＋－＠", first)
}

func guard(cell string) string {
	if isFormula(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if isFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
