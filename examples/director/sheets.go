package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/sheet"
)

// sheetReader reads one spreadsheet. What it cannot read for certain is an
// error, and what it reads but doubts, or passes over, is a notice.
type sheetReader struct {
	words
	path    string
	notices []string
}

// column returns a column with those spellings, which have bars between them.
func column(names string, weak ...string) *sheet.Column {
	return &sheet.Column{Names: strings.Split(names, "|"), Weak: weak}
}

func (w words) lineError(line int, english, french string, args ...any) error {
	return w.errorf("line %d: %s", "ligne %d : %s", line, w.sprintf(english, french, args...))
}

// atLine puts a line's number before an error that is already in the language.
func (w words) atLine(line int, err error) error { return w.lineError(line, "%v", "%v", err) }

func (r *sheetReader) notice(line int, english, french string, args ...any) {
	const mostNotices = 20
	if len(r.notices) < mostNotices {
		r.notices = append(r.notices, fmt.Sprintf("%s, %v", r.path, r.lineError(line, english, french, args...)))
	}
}

var remarkRow = regexp.MustCompile("(?i)^(# |```|(grand |sous-|sub)?tota(l|ls|ux)\\b[^\\pL]*((players|joueurs)[^\\pL]*)?$)")

// table reads a table, without its totals and comments.
func (r *sheetReader) table(file io.Reader, first *sheet.Column, others ...*sheet.Column) (sheet.Sheet, error) {
	s, err := sheet.Read(file, first, others...)
	if refused := (*sheet.Error)(nil); errors.As(err, &refused) {
		return s, r.atLine(refused.Line, errors.New(refused.Explain(r.language)))
	}
	if len(s.Ignored) > 0 {
		ignored := strings.Join(s.Ignored, ", ")
		r.notice(s.Header.Line, "these columns are not read: %.200s", "ces colonnes ne sont pas lues : %.200s", ignored)
	}
	s.Rows = slices.DeleteFunc(s.Rows, func(row sheet.Row) bool {
		text := cmp.Or(row.Cells...)
		isRemark := remarkRow.MatchString(text)
		if isRemark {
			r.notice(row.Line, "%.60q is passed over", "%.60q est laissé de côté", text)
		}
		return isRemark
	})
	return s, err
}

// readFile gives read the file at path, and names the file in any error.
func readFile[T any](path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return content, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	if content, err = read(file); err != nil {
		return content, fmt.Errorf("%s, %w", path, err)
	}
	return content, nil
}
