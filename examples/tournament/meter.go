package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"github.com/croupier/croupier/table"
)

const meterInterval = 250 * time.Millisecond

// meter shows a long run's progress on a terminal. The output goes through it,
// so that the two never share a line.
type meter struct {
	words
	out      *bufio.Writer
	terminal io.Writer // nil if there is none
	due      time.Time
	shown    int // the width of what is on the terminal's line
}

func newMeter(w words, out *bufio.Writer, stderr io.Writer) *meter {
	m := &meter{words: w, out: out, due: time.Now().Add(meterInterval)}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.terminal = stderr
	}
	return m
}

func (m *meter) Write(text []byte) (int, error) {
	m.clear()
	return m.out.Write(text)
}

func (m *meter) clear() {
	if m.shown > 0 {
		fmt.Fprintf(m.terminal, "\r%*s\r", m.shown, "")
		m.shown = 0
	}
}

func (m *meter) watch(s *step) error {
	if m.terminal == nil || s.Waiting != table.WaitNothing || s.Registered != 0 || time.Now().Before(m.due) {
		return nil
	}
	m.clear()
	if err := m.out.Flush(); err != nil {
		return err
	}
	clock := s.event.Clock(s.at)
	m.shown, _ = fmt.Fprint(m.terminal, m.Sprintf("%s of %s players left, after %s hands",
		m.count(clock.PlayersLeft), m.count(clock.Players), m.count(clock.Hands)))
	m.due = time.Now().Add(meterInterval)
	return nil
}
