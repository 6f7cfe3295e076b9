package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table"
)

// voice writes in one language. All that the program prints goes through it,
// and so no name, reason or file can send the terminal a command.
type voice struct {
	out      io.Writer
	language table.Language
	width    int // at which sentences wrap; zero is never
}

func (v voice) text(format string, args ...any) string { return v.language.Sprintf(format, args...) }

// line prints text as it is laid out.
func (v voice) line(text string) { fmt.Fprintln(v.out, console.Safe(text)) }

// sentence prints text, wrapped. Later lines are indented by two more than the first.
func (v voice) sentence(text string) {
	words := strings.TrimLeft(text, " ")
	v.hang(text[:len(text)-len(words)], words, len(text)-len(words)+2)
}

func (v voice) sentencef(format string, args ...any) { v.sentence(v.text(format, args...)) }

// hang prints head and then text, wrapped between its words.
func (v voice) hang(head, text string, indent int) {
	v.wrap(head, strings.SplitAfter(text, " "), indent)
}

// wrap prints head and then pieces, each whole, going on to lines with that indent.
func (v voice) wrap(head string, pieces []string, indent int) {
	line := head
	for i, piece := range pieces {
		if v.width > 0 && i > 0 && utf8.RuneCountInString(strings.TrimRight(line+piece, " ")) >= v.width {
			v.line(strings.TrimRight(line, " "))
			line = strings.Repeat(" ", indent)
		}
		line += piece
	}
	v.line(line)
}

func (v voice) explain(err error) string {
	var file *fs.PathError
	if errors.As(err, &file) && errors.Is(err, fs.ErrNotExist) {
		return v.text("%s: no such file", file.Path)
	}
	return v.language.Sprint(err)
}
