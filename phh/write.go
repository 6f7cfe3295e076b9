package phh

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// Writer writes a .phhs file, a hand at a time.
type Writer struct {
	file  io.Writer
	hands int
}

// NewWriter returns a writer that numbers its hands from 1.
func NewWriter(file io.Writer) *Writer { return &Writer{file: file} }

// Write adds a hand to the file with one write. It writes nothing of a hand that it refuses.
func (w *Writer) Write(h *History) error {
	if w == nil || w.file == nil {
		return errors.New("the writer has no file: make it with NewWriter")
	}
	text, err := h.MarshalText()
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w.file, "[%d]\n%s\n", w.hands+1, text); err != nil {
		return err
	}
	w.hands++
	return nil
}

// MarshalText returns the hand as a .phh file.
func (h *History) MarshalText() ([]byte, error) {
	if err := h.validate(); err != nil {
		return nil, h.fault(err)
	}
	keys, err := h.encode()
	if err != nil {
		return nil, h.fault(err)
	}
	const headerRoom = 32 // for what a Writer adds
	text := bytes.Repeat([]byte{'\n'}, headerRoom)
	for _, item := range keys.items {
		text = fmt.Appendf(text, "%s = %s\n", quoteKey(item.key), item)
	}
	if _, err := parseTable(text, nil); err != nil { // it is past a limit of the reader
		return nil, h.fault(err)
	}
	return text[headerRoom:], nil
}
