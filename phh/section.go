package phh

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

const byteOrderMark = "\ufeff"

// section is a table's header, unless the file begins without one, and the lines below it.
type section struct {
	text []byte // cut short soon after maxHandBytes
	line int    // of the first

	path []string
	keys value
	err  error
}

func (s *section) extend(text []byte) {
	if len(s.text) <= maxHandBytes {
		s.text = append(s.text, text...)
	}
}

func (s *section) parse() {
	if header, _, _ := bytes.Cut(s.text, []byte("\n")); startsWithBracket(header) {
		s.path = pathOf(bytes.TrimSpace(header))
	}
	s.keys, s.err = parseTable(s.text, s.path)
}

// isHand reports whether the section is meant for a hand. One that cannot be read may well be.
func (s *section) isHand() bool { return s.err != nil || s.keys.statesHand() }

func (v value) statesHand() bool {
	return slices.ContainsFunc(v.items, func(item value) bool {
		return item.key == "variant" || item.key == "starting_stacks" || item.key == "actions"
	})
}

// isUserTable reports whether the header names one of the keys that PHH leaves to its users.
func (s *section) isUserTable() bool {
	return slices.ContainsFunc(s.path, func(key string) bool { return strings.HasPrefix(key, "_") })
}

// splitter cuts a file into sections.
type splitter struct {
	in     *bufio.Reader
	lines  int
	header []byte // the first line of the next section, once read
	done   bool
}

// next returns the next section, parsed. If that leaves a string or an array open,
// the headers after it may be only text: it reads on, and returns one section if
// together they are sound TOML, or else each by itself.
func (p *splitter) next() ([]section, error) {
	var parts []section
	var whole section
	for lex := (lexer{}); len(parts) == 0 || !lex.closed() && !p.done && len(whole.text) <= maxHandBytes && len(parts) < maxHandKeys; {
		s, err := p.readSection()
		if err != nil {
			return nil, err
		}
		s.parse()
		if parts = append(parts, s); len(parts) == 1 && s.err == nil {
			return parts, nil
		}
		whole.extend(s.text)
		for line := range bytes.Lines(s.text) {
			lex.scan(line, func([]byte, bool) {})
		}
	}
	whole.line = parts[0].line
	if whole.parse(); whole.err == nil {
		return []section{whole}, nil
	}
	return parts, nil
}

// readSection reads up to the next line that looks like a header. A misspelt
// header counts, so that it spoils only its own hand. A comma marks a stray list.
func (p *splitter) readSection() (section, error) {
	s := section{line: max(p.lines, 1), text: append(make([]byte, 0, 512), p.header...)}
	for !p.done {
		line, err := p.readLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return section{}, err
		}
		if startsWithBracket(line) && (bytes.IndexByte(line, ',') < 0 || pathOf(line) != nil) {
			p.header = append(p.header[:0], line...)
			break
		}
		s.extend(line)
		p.done = err != nil
	}
	return s, nil
}

func startsWithBracket(line []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte("["))
}

// readLine returns a line that is valid until the next call. It cuts one short
// that is too long for any hand.
func (p *splitter) readLine() ([]byte, error) {
	line, err := p.in.ReadSlice('\n')
	// Files that are joined end to end have a mark each, before a header or a comment.
	if rest, ok := bytes.CutPrefix(line, []byte(byteOrderMark)); ok && (p.lines == 0 || bytes.IndexAny(rest, "[#\r\n") == 0) {
		line = rest
	}
	p.lines++
	var long section
	for errors.Is(err, bufio.ErrBufferFull) {
		long.extend(line)
		line, err = p.in.ReadSlice('\n')
	}
	if long.text != nil {
		long.extend(line)
		line = long.text
	}
	return line, err
}

// siteHistory matches the first line of a hand, or a seat's line, as online poker rooms write them.
var siteHistory = regexp.MustCompile(`(?im)^(?:[^=#\n]*(?:(?:hand|game|main|stage) ?(?:#|n°|id:)|hand history|history for hand|pokerstars)|seat \d+ ?[:-] )`)

var variantKey = regexp.MustCompile(`variant['"]?\s*=`)

// explain returns the line at fault in a section that cannot be read, and what is wrong there.
func (s *section) explain() (line int, err error) {
	foreign := s.path == nil && !variantKey.Match(s.text)
	if foreign && siteHistory.Match(s.text) {
		return s.line, errors.New("this is a poker site's text history, and only PHH is read: convert it first")
	}
	var syntax *toml.DecodeError
	if !errors.As(s.err, &syntax) {
		return s.line, s.err
	}
	const context = 20 // bytes quoted before the fault
	row, column := syntax.Position()
	lines := bytes.SplitAfter(bytes.TrimRight(s.text, "\r\n"), []byte("\n"))
	row = min(row, len(lines))
	text := lines[row-1]
	column = min(column-1, len(text))
	cause := cmp.Or(editorsMark(text[column:]), strings.ReplaceAll(syntax.Error(), "toml: ", ""))
	if slices.Equal(syntax.Key(), []string{"variant"}) {
		cause += "; in a file of several hands, each needs a header such as [2]"
	}
	err = fmt.Errorf("not TOML: %.200s, in %.40q", cause, bytes.TrimSpace(text[max(column-context, 0):]))
	if foreign {
		err = fmt.Errorf("%w; only PHH is read, so convert a history in another format first", err)
	}
	return s.line + row - 1, err
}

// editorsMark names what an editor may have put at the start of text, where go-toml would name a byte.
func editorsMark(text []byte) string {
	switch r, size := utf8.DecodeRune(text); {
	case r == utf8.RuneError && size == 1:
		return "the file is not UTF-8: save it as UTF-8"
	case r == '\r' && !bytes.HasPrefix(text, []byte("\r\n")):
		return "a line ends in a lone CR: want LF or CRLF"
	case r > unicode.MaxASCII && unicode.IsSpace(r):
		return "a no-break or other special space must be a plain one"
	case unicode.In(r, unicode.Pi, unicode.Pf):
		return "a curly quotation mark must be a straight one"
	}
	return ""
}
