package console

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/term"
)

// editor is a line editor that can go on after Ctrl-D.
type editor struct {
	io.Reader
	io.Writer
	line    *term.Terminal
	history history
	hint    string // what Ctrl-C says on an empty line
}

func newEditor(in io.Reader, out io.Writer) *editor {
	e := &editor{Reader: keys{in}, Writer: out, hint: "Ctrl-D quits."}
	e.reset()
	return e
}

func (e *editor) reset() {
	e.line = term.NewTerminal(e, "")
	e.line.History = &e.history
	e.line.AutoCompleteCallback = e.interrupt
}

// interrupt makes Ctrl-C clear the line, as a shell does, or tell how to leave.
func (e *editor) interrupt(line string, _ int, key rune) (string, int, bool) {
	if key == interrupted && line == "" {
		fmt.Fprintln(e.line, e.hint)
	}
	return "", 0, key == interrupted
}

func (e *editor) readLine() (string, error) {
	line, err := e.line.ReadLine()
	if errors.Is(err, io.EOF) {
		// A term.Terminal keeps the Ctrl-D, and would end every later line with it.
		e.reset()
		fmt.Fprint(e, "\r\n")
	}
	return line, err
}

// interrupted replaces Ctrl-C, on which term.Terminal would end the input and
// lose an unsaved game. It is Ctrl-G, which has no other use.
const interrupted = '\a'

// keys is the keyboard, with Ctrl-C replaced.
type keys struct{ io.Reader }

func (k keys) Read(p []byte) (int, error) {
	const ctrlC = 3
	n, err := k.Reader.Read(p)
	for i, key := range p[:n] {
		if key == ctrlC {
			p[i] = interrupted
		}
	}
	return n, err
}

// history holds the lines typed, without blank ones and repeats.
type history []string

func (h *history) Add(line string) {
	if strings.TrimSpace(line) != "" && (h.Len() == 0 || h.At(0) != line) {
		*h = append(*h, line)
	}
}

func (h *history) Len() int           { return len(*h) }
func (h *history) At(back int) string { return (*h)[len(*h)-1-back] }
