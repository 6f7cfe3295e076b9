package journal

import (
	"bytes"
	"iter"
)

// Storage keeps a journal's lines. [File] and [Memory] are two; a server can
// make another of a database table, with a row for each line.
//
// The journal checksums and verifies the lines, and makes one call at a time.
type Storage interface {
	// Lines yields every line in order, without its line end, and stops at an
	// error. The journal neither changes a line nor keeps it past the next.
	Lines() iter.Seq2[[]byte, error]
	// Append adds a line, which it must copy to keep. It returns nil only once
	// the line would survive a loss of power, and an error only if the line is
	// not there for Lines to yield.
	//
	// The lines are numbered from 1. If number is not the next, somebody else has
	// written since the journal read them, and Append must return [ErrChanged].
	Append(number int, line []byte) error
}

// GroupStorage is a [Storage] that can make many lines durable for the cost of
// one. With it, commands that are given at the same time share a sync.
type GroupStorage interface {
	Storage
	// AppendGroup is Append for lines numbered from first. After an error none of
	// them is there. A crash may keep the first few, but never leaves a gap.
	AppendGroup(first int, lines [][]byte) error
}

// Memory is a [Storage] that lasts as long as the program: for tests, and for
// undo without a file. The zero Memory is empty.
type Memory struct {
	lines [][]byte
}

// Lines implements [Storage].
func (m *Memory) Lines() iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for _, line := range m.lines {
			if !yield(line, nil) {
				return
			}
		}
	}
}

// Append implements [Storage].
func (m *Memory) Append(number int, line []byte) error {
	if number != len(m.lines)+1 {
		return ErrChanged
	}
	m.lines = append(m.lines, bytes.Clone(line))
	return nil
}
