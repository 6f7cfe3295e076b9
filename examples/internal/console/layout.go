package console

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table/lang"
)

// Table lays rows out in columns, which alignment sets left (<) or right (>).
// A column with nothing under its heading is left out.
func Table(alignment string, rows [][]string) (lines []string) {
	widths, used := make([]int, len(alignment)), make([]bool, len(alignment))
	for n, row := range rows {
		for i, cell := range row {
			widths[i], used[i] = max(widths[i], columns(cell)), used[i] || n > 0 && cell != ""
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			switch padding := strings.Repeat(" ", widths[i]-columns(cell)); {
			case !used[i]:
			case alignment[i] == '>':
				line.WriteString("  " + padding + cell)
			default:
				line.WriteString("  " + cell + padding)
			}
		}
		lines = append(lines, strings.TrimPrefix(strings.TrimRight(line.String(), " "), "  "))
	}
	return lines
}

// Headings translates a table's headings, which have bars between them. It
// keeps the English if the translation has too many or too few.
func Headings(l lang.Language, row lang.Phrase) []string {
	english, translated := strings.Split(row.String(), "|"), strings.Split(l.Sprint(row), "|")
	if len(translated) != len(english) {
		return english
	}
	return translated
}

// columns returns how wide text is on a terminal.
func columns(text string) int {
	n := 0
	for _, r := range narrate.Text(text) {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Join_Control):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// Wrap breaks text at spaces, into lines of at most so many columns.
func Wrap(text string, most int) []string {
	var lines []string
	line := ""
	for word := range strings.SplitAfterSeq(text, " ") {
		if line != "" && columns(line+strings.TrimSuffix(word, " ")) > most {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line += word
	}
	return append(lines, line)
}

// Grouped writes a number with its thousands set apart.
func Grouped[N ~int | ~int64](l lang.Language, n N) string {
	text := strconv.FormatInt(int64(n), 10)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + l.Sprintf("{thousands},") + text[at:]
	}
	return text
}

// Place writes a finishing place, such as "22nd".
func Place(l lang.Language, n int) string {
	if n == 1 {
		return l.Sprintf("{place}1st")
	}
	format := lang.Phrase("{place}%sth")
	if last := n % 10; last >= 1 && last <= 3 && n/10%10 != 1 {
		format = [...]lang.Phrase{"{place}%sst", "{place}%snd", "{place}%srd"}[last-1]
	}
	return l.Sprintf(string(format), Grouped(l, n))
}
