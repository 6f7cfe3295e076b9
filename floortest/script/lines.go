package script

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

// MaxLine is the length in bytes of the longest line that is read.
const MaxLine = 64 << 10

// Lines that cannot be read. Reading can go on with the next line.
var (
	ErrLongLine error = &commandError{malformed, lang.Phrase("a line has at most 65536 bytes")}
	ErrNotText  error = &commandError{malformed, lang.Phrase("the line holds a NUL byte: this is not text, or is UTF-16 with no byte order mark")}
)

// accentsError is [ErrNotText] for a line in an encoding that is not read.
type accentsError struct{}

func (e accentsError) Error() string { return e.Text(lang.English) }

func (accentsError) Is(target error) bool { return target == ErrNotText }

func (accentsError) Text(language lang.Language) string {
	return language.Sprintf("the accents are in neither UTF-8 nor Windows-1252: save the file as UTF-8")
}

// Lines reads text as people save it: in UTF-8, in Windows-1252, or in UTF-16
// with a byte order mark, and with any system's line ends. A line whose accents
// are plainly in another encoding is [ErrNotText].
type Lines struct {
	in      *bufio.Reader
	number  int
	afterCR bool
}

// NewLines returns a reader of the lines of r. A nil r has none.
func NewLines(r io.Reader) *Lines {
	if r == nil {
		r = bytes.NewReader(nil)
	}
	return &Lines{in: bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
}

// Number returns the number, from 1, of the line last read.
func (l *Lines) Number() int { return l.number }

// ReadLine returns the next line in UTF-8 and without its end, or [io.EOF].
func (l *Lines) ReadLine() (string, error) {
	var line []byte
	for {
		c, err := l.in.ReadByte()
		if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		secondHalf := l.afterCR && c == '\n'
		switch l.afterCR = c == '\r'; {
		case secondHalf:
		case err != nil, c == '\r', c == '\n':
			l.number++
			return decode(line)
		case len(line) <= MaxLine:
			line = append(line, c)
		}
	}
}

func decode(line []byte) (string, error) {
	switch {
	case bytes.IndexByte(line, 0) >= 0:
		return "", ErrNotText
	case len(line) > MaxLine:
		return "", ErrLongLine
	}
	text, ok := spelling.DecodeProse(string(line))
	if !ok {
		return "", accentsError{}
	}
	return text, nil
}
