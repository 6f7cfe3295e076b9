package script

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// maxFile is the size in bytes of the largest script that is read.
const maxFile = 16 << 20

// Case is the commands from one "case" to the next. Those before a file's first make a case with no name.
type Case struct {
	File     string
	Name     string
	Line     int // where it begins, from 1
	Commands []Command
}

// Command is one command of a file, not yet read for its meaning.
type Command struct {
	Line int
	Text string
}

// Read splits a script into its cases. File is its path, for errors and to find the house files that it names.
func Read(file string, r io.Reader) ([]Case, error) {
	if r == nil {
		return nil, malformedf("there is no file")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFile+1))
	if errors.As(err, new(*fs.PathError)) {
		return nil, err // which names the file
	}
	if err != nil {
		return nil, lang.Errorf("%s: %w", file, err)
	}
	if len(data) > maxFile {
		return nil, malformedf("%s: a script has at most %d bytes", file, maxFile)
	}
	var cases []Case
	lines := NewLines(bytes.NewReader(data))
	for {
		line, err := lines.ReadLine()
		if errors.Is(err, io.EOF) {
			return cases, nil
		}
		if err != nil {
			return nil, &Failure{File: file, Command: Command{Line: lines.Number()}, Err: err}
		}
		for _, text := range Split(line) {
			first, name := cutToken(text)
			if caseWord.is(plain(first)) {
				cases = append(cases, Case{File: file, Name: name, Line: lines.Number()})
				continue
			}
			if cases == nil {
				cases = []Case{{File: file, Line: lines.Number()}}
			}
			last := &cases[len(cases)-1]
			last.Commands = append(last.Commands, Command{lines.Number(), text})
		}
	}
}

// Run plays the case at a fresh table. It stops at the first command that
// fails, and returns a [*Failure].
func (c Case) Run(options Options) error { return NewSession(options).play(c) }

// Play is [Case.Run] as the session's next case, after which it can carry on.
func (s *Session) Play(c Case) error {
	if _, err := s.Do(join(caseWord.String(), c.Name)); err != nil {
		return err
	}
	s.earlier = nil // as in a file, undo stops at the case's start
	return s.play(c)
}

func (s *Session) play(c Case) error {
	s.folder = filepath.Dir(c.File)
	defer func() { s.folder = "" }()
	for _, command := range c.Commands {
		if _, err := s.Do(command.Text); err != nil {
			return &Failure{File: c.File, Case: c.Name, Command: command, Err: err}
		}
	}
	return nil
}

// Failure is a line or a command that could not be read, was refused, or did not hold.
type Failure struct { //nolint:errname // it is a test's failure first
	File    string
	Case    string
	Command Command
	Err     error
}

func (f *Failure) Error() string { return f.Text(table.English) }

func (f *Failure) Unwrap() error { return f.Err }

// Text returns the failure in that language, as one line that is safe to print.
func (f *Failure) Text(language table.Language) string {
	const longest = 200
	where := fmt.Sprintf("%s:%d", f.File, f.Command.Line)
	if f.Case != "" {
		where += fmt.Sprintf(": %s %.*s", caseWord.in(language), longest, f.Case)
	}
	if f.Command.Text != "" {
		where += fmt.Sprintf(": %.*s", longest, f.Command.Text)
	}
	return narrate.Text(where + ": " + language.Sprint(f.Err))
}
