package sheet

import (
	"cmp"
	"slices"
	"strings"
)

// headerWithin is how many rows of titles and notes may come before the header.
const headerWithin = 30

// header is one row, read as the headings of a table.
type header struct {
	line, lastLine int // a heading may hold a line break
	end            int // the offset of what follows it
	separator      rune
	width          int // its cells, the empty ones at the end included
	cells          []string

	places map[*Column]int
	strong int    // how many of the places are not by a weak spelling
	twice  string // a heading whose column another has taken
}

// findHeader tries each early line with each separator, and keeps the one that
// names the most columns. If none names any, the error offers example as a heading.
func findHeader(text string, words lexicon, example string) (*header, error) {
	best, refusal := new(header), Errorf(1, "the file is empty")
	number, start, tried := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		if !isBlank(line) {
			if tried++; tried == 1 {
				refusal = Errorf(number, "there is no header: add a first row that names the columns, such as %.60q", example)
			}
			for _, separator := range []rune{noSeparator, ',', ';', '\t', '|'} {
				if h := headerAt(text, start, number, separator); h != nil && h.place(words) && h.beats(best) {
					best = h
				}
			}
		}
		if start += len(line); tried > headerWithin {
			break
		}
	}
	switch {
	case best.places == nil:
		return nil, refusal
	case best.twice != "":
		return nil, Errorf(best.line, "the column %.60q repeats another: remove or rename one", best.twice)
	}
	return best, nil
}

func isBlank(line string) bool { return strings.Trim(line, " \t,;\n") == "" }

// headerAt reads the row that starts at an offset of text, or returns nil if separator is not in it.
func headerAt(text string, start, line int, separator rune) *header {
	reader := newReader(text[start:min(start+MaxLine, len(text))], separator, true)
	cells, err := reader.Read()
	end := start + int(reader.InputOffset())
	if err != nil || text[end-1] != '\n' || len(cells) == 1 && separator != noSeparator {
		return nil
	}
	return &header{
		line: line, lastLine: line + strings.Count(text[start:end-1], "\n"), end: end,
		separator: separator, width: len(cells), cells: tidy(cells),
	}
}

// place gives each column its best heading, and reports whether there is any.
func (h *header) place(words lexicon) bool {
	h.places = map[*Column]int{}
	taken := map[*Column]meaning{}
	for at, cell := range h.cells {
		s := words.lookUp(cell)
		if s.column == nil {
			continue
		}
		rival, contested := taken[s.column]
		switch {
		case !contested || s.weakness < rival.weakness:
			taken[s.column], h.places[s.column] = s, at
		case s == rival:
			h.twice = cell
		}
	}
	for _, s := range taken {
		if s.weakness == 0 {
			h.strong++
		}
	}
	return len(taken) > 0
}

// beats compares h with an earlier candidate, which may be a title such as "Players".
func (h *header) beats(other *header) bool {
	const longestTitle = 3 // lines
	if order := cmp.Or(len(h.places)-len(other.places), h.strong-other.strong); order != 0 {
		return order > 0
	}
	if h.line == other.line {
		return h.width > other.width
	}
	isTitle := len(other.cells) == 1 && other.cells[0] != h.cells[0]
	return isTitle && (len(h.cells) > 1 || h.line <= other.line+longestTitle)
}

// isLike reports whether a row has a heading wherever h has one, and for the same column.
func (h *header) isLike(row Row, words lexicon) bool {
	for column := range h.places {
		if words.lookUp(row.Cell(column)).column != column {
			return false
		}
	}
	return true
}

func (h *header) ignored() []string {
	headings := slices.Clone(h.cells)
	for _, at := range h.places {
		headings[at] = ""
	}
	return slices.DeleteFunc(headings, func(heading string) bool { return heading == "" })
}
