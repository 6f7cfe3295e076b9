// Package console reads the commands of an interactive program: from a terminal
// with line editing and history, or else line by line from a pipe or a file.
package console

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/game/narrate"
)

// Console is where commands come from, and where their answers go.
type Console struct {
	out   io.Writer
	lines *script.Lines // unless there is an editor

	editor     *editor
	in, screen int // file descriptors
}

// Open returns a console that edits lines if in and out are both a terminal.
// The terminal is in raw mode only while a line is being read, so there is nothing to close.
func Open(in io.Reader, out io.Writer) *Console {
	keyboard, typed := terminal(in)
	screen, shown := terminal(out)
	if !typed || !shown || os.Getenv("TERM") == "dumb" {
		return &Console{out: out, lines: script.NewLines(in)}
	}
	return &Console{out: out, in: keyboard, screen: screen, editor: newEditor(in, out)}
}

func terminal(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// SetHint sets what Ctrl-C says on an empty line: how to leave the program.
func (c *Console) SetHint(text string) {
	if c.Interactive() {
		c.editor.hint = Safe(text)
	}
}

// Interactive reports whether somebody is typing at a terminal.
func (c *Console) Interactive() bool { return c.editor != nil }

// Number returns the number, from 1, of the line last read from a pipe or a file.
func (c *Console) Number() int {
	if c.Interactive() {
		return 0
	}
	return c.lines.Number()
}

// Width returns the number of columns to write in.
func (c *Console) Width() int {
	const usual = 80
	if width, _, err := term.GetSize(c.screen); c.Interactive() && err == nil && width > 0 {
		return width
	}
	return usual
}

// ReadLine returns the next line, or [io.EOF] at the end of the input or on
// Ctrl-D. Only a terminal is shown the prompt. After [script.ErrLongLine] or
// [script.ErrNotText] the next line can still be read.
func (c *Console) ReadLine(prompt string) (line string, err error) {
	if !c.Interactive() {
		return c.lines.ReadLine()
	}
	cooked, err := term.MakeRaw(c.in)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(c.screen); err == nil && width > 0 {
		_ = c.editor.line.SetSize(width, height) // at worst a long line wraps badly
	}
	c.editor.line.SetPrompt(Safe(prompt))
	line, err = c.editor.readLine()
	if restoring := term.Restore(c.in, cooked); restoring != nil {
		return "", restoring
	}
	return line, err
}

// Write sends p to the output as it is.
func (c *Console) Write(p []byte) (int, error) { return c.out.Write(p) }

// Safe returns text that a terminal shows and does not obey. It keeps line ends.
func Safe(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = narrate.Text(line)
	}
	return strings.Join(lines, "\n")
}
