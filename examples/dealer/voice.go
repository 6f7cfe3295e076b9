package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
)

// voice writes in one language. All that the program prints goes through it,
// and so no name, reason or file can send the terminal a command.
type voice struct {
	out      io.Writer
	language table.Language
	width    int // at which sentences wrap; zero is never
}

func (v voice) text(english, french string) string {
	if v.language == table.French {
		return french
	}
	return english
}

// line prints text as it is laid out.
func (v voice) line(text string) { fmt.Fprintln(v.out, console.Safe(text)) }

// sentence prints text, wrapped. Later lines are indented by two more than the first.
func (v voice) sentence(text string) {
	words := strings.TrimLeft(text, " ")
	v.hang(text[:len(text)-len(words)], words, len(text)-len(words)+2)
}

func (v voice) sentencef(english, french string, args ...any) {
	v.sentence(fmt.Sprintf(v.text(english, french), args...))
}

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

// problemError is an error that is already in the voice's language.
type problemError string

func (e problemError) Error() string { return string(e) }

func (v voice) problemf(english, french string, args ...any) error {
	return problemError(fmt.Sprintf(v.text(english, french), args...))
}

func (v voice) explain(err error) string {
	var (
		failure *script.Failure
		problem problemError
		file    *fs.PathError
	)
	switch {
	case errors.As(err, &failure):
		return failure.In(v.language)
	case errors.As(err, &problem):
		return problem.Error()
	case errors.As(err, &file) && errors.Is(err, fs.ErrNotExist):
		return file.Path + v.text(": no such file", " : fichier introuvable")
	}
	return script.Explain(err, v.language)
}
