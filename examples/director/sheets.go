package main

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table/lang"
)

// sheetReader reads one spreadsheet. What it cannot read for certain is an
// error, and what it reads but doubts, or passes over, is a notice.
type sheetReader struct {
	path    string
	notices []error
}

func (r *sheetReader) notice(line int, format string, args ...any) {
	const mostNotices = 20
	if len(r.notices) < mostNotices {
		r.notices = append(r.notices, lang.Errorf("%s, %v", r.path, sheet.Errorf(line, format, args...)))
	}
}

// anyOf returns a regular expression for the words of a list, in any language.
func anyOf(list lang.Phrase) string {
	words := sheet.Spellings(list)
	for i, word := range words {
		words[i] = regexp.QuoteMeta(word)
	}
	return "(?:" + strings.Join(words, "|") + ")"
}

// table reads a table, without its totals, comments and ruled lines.
func (r *sheetReader) table(file io.Reader, first *sheet.Column, others ...*sheet.Column) (sheet.Sheet, error) {
	s, err := sheet.Read(file, first, others...)
	s.Rows = r.withoutRemarks(s.Rows)
	r.noticeUnread(s)
	return s, err
}

// noticeUnread names each column that is not read: by its heading, or else by its first cell.
func (r *sheetReader) noticeUnread(s sheet.Sheet) {
	if len(s.Ignored) > 0 {
		r.notice(s.Header.Line, "these columns are not read: %.200s", strings.Join(s.Ignored, ", "))
	}
	seen := map[int]bool{}
	for _, row := range s.Rows {
		for at, cell := range row.Cells {
			if cell == "" || seen[at] || at < len(s.Header.Cells) && s.Header.Cells[at] != "" {
				continue
			}
			seen[at] = true
			if _, isNumber := sheet.Whole(cell); at > 0 || !isNumber { // rows are often numbered down the side
				r.notice(row.Line, "the column of %.60q has no heading, and is not read", cell)
			}
		}
	}
}

// noticeShort points out a row that stops before a heading under which the row above has
// something. If a cell was left out in the middle, the later ones are misread.
func (r *sheetReader) noticeShort(row sheet.Row, heading string) {
	r.notice(row.Line, "the row has too few cells, so nothing is under %.40q. Check that each cell is under its heading", heading)
}

func (r *sheetReader) withoutRemarks(rows []sheet.Row) []sheet.Row {
	remarkRow := regexp.MustCompile("(?i)^(# |```|[-=_:]{3,}$|" + anyOf("{any of}total|totals|subtotal|subtotals|grand total|grand totals") + `\PL*(` + anyOf("{any of}players") + `\PL*)?$)`)
	return slices.DeleteFunc(rows, func(row sheet.Row) bool {
		text := cmp.Or(row.Cells...)
		isRemark := remarkRow.MatchString(text)
		if isRemark {
			r.notice(row.Line, "%.60q is passed over", text)
		}
		return isRemark
	})
}

// readFile gives read the file at path, and names the file in any error.
func readFile[T any](path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return content, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	if content, err = read(file); err != nil && !errors.As(err, new(*fs.PathError)) {
		return content, lang.Errorf("%s, %w", path, err)
	}
	return content, err
}
