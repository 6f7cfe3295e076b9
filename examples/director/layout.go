package main

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/croupier/croupier/game/narrate"
)

// tabulate prints rows in columns, which alignment sets left (<) or right (>).
// A column with nothing under its heading is left out.
func (d *director) tabulate(alignment string, rows [][]string) {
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
		d.print(strings.TrimRight(line.String(), " "))
	}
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

// wrap breaks text at spaces, into lines of at most so many columns.
func wrap(text string, most int) []string {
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
