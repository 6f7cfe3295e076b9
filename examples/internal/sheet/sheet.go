// Package sheet reads and writes CSV as French and English spreadsheets do.
//
// [Read] finds the encoding, the separator and the header for itself. What it
// cannot read for certain it refuses, with an error that names the line.
package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

// The limits of a file that is read.
const (
	MaxBytes = 16 << 20
	MaxRows  = 100_000
	MaxLine  = 64 << 10 // bytes
)

// noSeparator reads each line as one cell, as a file of one column is meant.
const noSeparator = '\x1f'

// Errorf returns an error about a line of a file.
func Errorf(line int, format string, args ...any) error {
	return lang.Errorf("line %d: %s", line, lang.Format(format, args...))
}

const badQuote lang.Phrase = "a quotation mark is not closed, or text follows it: quote the whole cell, and double the marks inside"

// Sheet is a table.
type Sheet struct {
	Header  Row
	Rows    []Row    // without the blank ones
	Ignored []string // the headings that are no column's
	legacy  bool     // some of it was read as Windows-1252
}

// Row is one row of a [Sheet].
type Row struct {
	Line   int
	Cells  []string // trimmed, with each run of white space as one space
	Short  bool     // it has fewer cells than the header, even counting the empty ones
	places map[*Column]int
}

// Has reports whether the header has column.
func (s Sheet) Has(column *Column) bool { return s.Header.Cell(column) != "" }

// OtherReading returns a name as it may have been meant, if its accents look
// like those of another encoding than the one in which it was read.
func (s Sheet) OtherReading(name string) (string, bool) { return spelling.OtherReading(name, s.legacy) }

// Cell returns the row's text in column, which is empty if the header lacks it.
func (r Row) Cell(column *Column) string {
	if at, ok := r.places[column]; ok && at < len(r.Cells) {
		return r.Cells[at]
	}
	return ""
}

// Read reads the table whose header has the most of columns. If there is no
// header, the error offers the first of them as an example.
func Read(r io.Reader, first *Column, others ...*Column) (Sheet, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Sheet{}, err
	}
	text, legacy, err := decode(data)
	if err != nil {
		return Sheet{}, err
	}
	words := lexiconOf(slices.Concat([]*Column{first}, others))
	head, err := findHeader(text, words, Spellings(first.Names)[0]+" / "+Spellings(first.Names)[1])
	if err != nil {
		return Sheet{}, err
	}
	body := text[head.end:]
	if err := head.checkSeparator(body); err != nil {
		return Sheet{}, err
	}
	rows, err := head.readRows(body, words, false)
	if errors.Is(err, csv.ErrBareQuote) { // typed by hand, as in: Jo "Ace" Smith
		rows, err = head.readRows(body, words, true)
	}
	if parse := (*csv.ParseError)(nil); errors.As(err, &parse) {
		err = Errorf(head.lastLine+parse.StartLine, string(badQuote))
	}
	if err != nil {
		return Sheet{}, err
	}
	return Sheet{Header: Row{Line: head.line, Cells: head.cells, places: head.places}, Rows: rows, Ignored: head.ignored(), legacy: legacy}, nil
}

func newReader(text string, separator rune, lazyQuotes bool) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, lazyQuotes, -1
	reader.TrimLeadingSpace, reader.ReuseRecord = separator != '\t', true
	return reader
}

// divided matches a line of several cells. A comma before a space may be a name's: "Dupont, Jo".
var divided = regexp.MustCompile(`^[^"\x1b]*?[^\s,;]([;\t]+ *|,+)[^\s,;]`)

// checkSeparator refuses rows that are all divided, and by none of the header's separators.
func (h *header) checkSeparator(body string) error {
	number, first, rows := h.lastLine, 0, 0
	for line := range strings.Lines(body) {
		if number++; isBlank(line) {
			continue
		}
		if strings.ContainsRune(line, h.separator) || !divided.MatchString(line) {
			return nil
		}
		if rows++; rows == 1 {
			first = number
		}
	}
	if rows < 2 {
		return nil
	}
	return Errorf(first, "the rows are not divided as the header is: give each column a heading, with the same separator")
}

func (h *header) readRows(body string, words lexicon, lazyQuotes bool) ([]Row, error) {
	var rows []Row
	for reader := newReader(body, h.separator, lazyQuotes); ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		line += h.lastLine
		if lazyQuotes && strings.Contains(strings.Join(cells, ""), "\n") {
			return nil, Errorf(line, string(badQuote))
		}
		if h.separator == noSeparator {
			cells[0] = strings.TrimRight(cells[0], ",; \t")
		}
		switch row := (Row{line, tidy(cells), len(cells) < len(h.cells), h.places}); {
		case len(row.Cells) == 0 || slices.Equal(row.Cells, h.cells): // a header may repeat on each page
		case len(row.Cells) > h.width:
			return nil, Errorf(line, "there are more cells than headings, up to %.60q: quote any name or number that holds the separator", row.Cells[len(row.Cells)-1])
		case h.isLike(row, words):
			return nil, Errorf(line, "this looks like a second header: keep one table, with one header")
		case len(rows) == MaxRows:
			return nil, Errorf(line, "there are more than 100,000 rows")
		default:
			rows = append(rows, row)
		}
	}
}

// tidy returns a clean copy of the cells, without the empty ones at the end.
func tidy(cells []string) []string {
	for i, cell := range cells {
		cells[i] = unguard(strings.Join(strings.Fields(cell), " "))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return slices.Clone(cells)
}
