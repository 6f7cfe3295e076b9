package floortest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// RunScripts runs the table scripts in the files that match pattern, as
// [filepath.Glob] reads it: a subtest for each file, and within it one for each
// case. The cases run as under [RunScript]. A pattern that finds no case fails the test.
func RunScripts(t *testing.T, house rules.House, pattern string) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("cannot run the scripts %q: %v", pattern, cmp.Or(err, os.ErrNotExist))
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.Open(file)
			if err != nil {
				t.Fatal(err)
			}
			cases, err := readCases(file, text)
			if err = errors.Join(err, text.Close()); err != nil {
				t.Fatal(err)
			}
			for _, c := range cases {
				t.Run(cmp.Or(c.Name, fmt.Sprint("line ", c.Line)), func(t *testing.T) {
					if err := (runner{house: house}).runCase(c); err != nil {
						t.Error(err)
					}
				})
			}
		})
	}
}

// RunScript runs a table script, and returns the error of each case that fails.
// Every case starts under house, and draws the same cards each time. A hand
// that the command "single" begins is also held to every [Property], and one
// that it breaks is a [*PropertyError].
func RunScript(house rules.House, text string) error { return runner{house: house}.run(text) }

// runner is what the cases of a script start with.
type runner struct {
	house  rules.House
	seed   uint64
	tamper tampering
}

func (r runner) run(text string) error {
	cases, err := readCases("script", strings.NewReader(text))
	for _, c := range cases {
		err = errors.Join(err, r.runCase(c))
	}
	return err
}

func readCases(file string, r io.Reader) ([]script.Case, error) {
	cases, err := script.Read(file, r)
	if err == nil && len(cases) == 0 {
		return nil, fmt.Errorf("%s: there is no command to run", file)
	}
	return cases, err
}

func (r runner) runCase(c script.Case) error {
	var played []*recorder
	err := c.Run(script.Options{
		House:    r.house,
		Shuffler: card.Seeded(r.seed),
		Start: func(setup script.Setup, sink table.Sink) (table.Hand, error) {
			hand, err := setup.Start(sink)
			if err != nil {
				return nil, err
			}
			played = append(played, &recorder{Hand: hand, setup: Setup(setup), played: &played})
			return played[len(played)-1], nil
		},
	})
	for _, hand := range played {
		a := audit{thorough: true, tamper: r.tamper}
		if b := a.replay(hand.setup, hand.steps); b != nil {
			return fmt.Errorf("%s:%d: %w", c.File, c.Line, &PropertyError{Property: b.property, Cause: b.cause})
		}
	}
	return err
}

func (a *audit) replay(setup Setup, steps []Step) *breach {
	b := a.start(setup)
	for i := 0; b == nil && i < len(steps); i++ {
		_, b = a.step(&steps[i])
	}
	if b != nil {
		return b
	}
	return a.finish()
}
