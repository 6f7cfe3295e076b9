package console

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest/script"
)

func allLines(t *testing.T, next func() (string, error)) []string {
	t.Helper()
	var lines []string
	for {
		line, err := next()
		if errors.Is(err, io.EOF) {
			return lines
		}
		require.NoError(t, err)
		lines = append(lines, line)
	}
}

func TestLinesAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":        "é\n\nb\n",
		"no last end":  "é\n\nb",
		"Windows":      "\ufeffé\r\n\r\nb\r\n",
		"old Mac":      "é\r\rb\r",
		"Windows-1252": "\xe9\n\nb\n",
		"UTF-16LE":     "\xff\xfe\xe9\x00\n\x00\n\x00b\x00",
		"UTF-16BE":     "\xfe\xff\x00\xe9\x00\n\x00\n\x00b",
	} {
		lines := script.NewLines(iotest.OneByteReader(strings.NewReader(text)))
		assert.Equal(t, []string{"é", "", "b"}, allLines(t, lines.ReadLine), name)
		assert.Equal(t, 3, lines.Number(), name)
	}
}

func TestReadingGoesOnAfterABadLine(t *testing.T) {
	var out bytes.Buffer
	c := Open(strings.NewReader(strings.Repeat("x", script.MaxLine+1)+"\na\x00\nnext\n"), &out)
	_, err := c.ReadLine("> ")
	require.ErrorIs(t, err, script.ErrLongLine)
	_, err = c.ReadLine("> ")
	require.ErrorIs(t, err, script.ErrNotText)
	line, err := c.ReadLine("> ")
	require.NoError(t, err)
	assert.Equal(t, "next", line)
	assert.Equal(t, 3, c.Number())
	assert.False(t, c.Interactive())
	assert.Empty(t, out.String(), "a pipe gets no prompt")
}

func TestAReadErrorIsNotTheEnd(t *testing.T) {
	_, err := script.NewLines(iotest.ErrReader(assert.AnError)).ReadLine()
	assert.ErrorIs(t, err, assert.AnError)
}

func TestEditingAndHistory(t *testing.T) {
	const up, left, ctrlC = "\x1b[A", "\x1b[D", "\x03"
	typed := "cal\r" + "\r" + up + "l\r" + up + "\r" + up + up + "\r" + "oops" + left + ctrlC + "dal" + left + left + "e\r"
	editor := newEditor(strings.NewReader(typed), io.Discard)
	assert.Equal(t, []string{"cal", "", "call", "call", "cal", "deal"}, allLines(t, editor.readLine))
}

func TestTypingGoesOnAfterCtrlD(t *testing.T) {
	editor := newEditor(iotest.OneByteReader(strings.NewReader("deal\r\x04save\r\x1b[A\x1b[A\r")), io.Discard)
	assert.Equal(t, []string{"deal"}, allLines(t, editor.readLine))
	assert.Equal(t, []string{"save", "deal"}, allLines(t, editor.readLine))
}

func TestCtrlCOnAnEmptyLineTellsHowToLeave(t *testing.T) {
	var screen bytes.Buffer
	editor := newEditor(strings.NewReader("oops\x03\x03deal\r"), &screen)
	assert.Equal(t, []string{"deal"}, allLines(t, editor.readLine))
	assert.Equal(t, 1, strings.Count(screen.String(), "Ctrl-D quits."))
}

func TestSafe(t *testing.T) {
	assert.Equal(t, "Zoé\\x1b[2J\\r\nnext", Safe("Zoé\x1b[2J\r\nnext"))
}
