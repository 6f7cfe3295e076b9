package lang

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxFile = 4 << 20

// key identifies a message.
type key struct{ context, english string }

// keyOf splits the context from a message such as "{keyword}fold".
func keyOf(message string) key {
	if rest, ok := strings.CutPrefix(message, "{"); ok {
		if context, english, ok := strings.Cut(rest, "}"); ok && !strings.Contains(context, "|") {
			return key{context, english}
		}
	}
	return key{english: message}
}

type messages map[key]string

type entry struct {
	key
	translation string
	line        int  // of its msgstr
	fuzzy       bool // a tool guessed it, and nobody has checked
}

// poFile is a parsed gettext PO file.
type poFile struct {
	grammar *grammar // from its header, if it has one
	entries []entry
}

func (f *poFile) messages() messages {
	m := make(messages, len(f.entries))
	for _, e := range f.entries {
		if e.translation != "" && !e.fuzzy {
			m[e.key] = e.translation
		}
	}
	return m
}

// read parses and checks a user's file.
func read(r io.Reader) (*poFile, error) {
	if r == nil {
		return nil, errors.New("there is no file to read")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFile+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFile {
		return nil, fmt.Errorf("the file is larger than %d MiB", maxFile>>20)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(data), "\ufeff"))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return nil, fmt.Errorf("line %d: this is not UTF-8 text: save the PO file as UTF-8", i+1)
		}
	}
	file, err := parse(text)
	if err != nil {
		return nil, err
	}
	if file.grammar == nil {
		return nil, errors.New(`line 1: the header is missing: begin with msgid "" and msgstr "Language: de\n"`)
	}
	return file, file.check()
}

func (f *poFile) check() error {
	seen := map[key]int{}
	for _, e := range f.entries {
		if first, twice := seen[e.key]; twice {
			return fmt.Errorf("line %d: %.60q is already translated on line %d", e.line, e.english, first)
		}
		seen[e.key] = e.line
		if e.translation == "" || e.fuzzy {
			continue
		}
		if strings.ContainsFunc(e.translation, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			return fmt.Errorf("line %d: the translation holds a control character", e.line)
		}
		if err := f.grammar.checkFormat(e.english, e.translation); err != nil {
			return fmt.Errorf("line %d: %w", e.line, err)
		}
	}
	return nil
}

// poParser reads a PO file line by line.
type poParser struct {
	poFile
	line    int
	keyword string  // the last one read
	field   *string // which a string alone on its line continues
	fuzzy   bool    // the next entry is
}

func parse(text string) (*poFile, error) {
	p := poParser{keyword: "msgstr"}
	p.entries = make([]entry, 0, strings.Count(text, "msgid"))
	for line := range strings.Lines(text) {
		p.line++
		if err := p.readLine(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", p.line, err)
		}
	}
	if p.keyword != "msgstr" {
		return nil, fmt.Errorf("line %d: the file ends before the msgstr", p.line)
	}
	return &p.poFile, p.takeHeader()
}

func (p *poParser) readLine(line string) error {
	if line == "" || line[0] == '#' {
		p.fuzzy = p.fuzzy || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
		p.fuzzy = p.fuzzy && !strings.HasPrefix(line, "#~") // the flag was an obsolete entry's
		return nil
	}
	keyword, _, _ := strings.Cut(line, " ")
	keyword, _, _ = strings.Cut(keyword, `"`)
	keyword = strings.TrimSpace(keyword)
	if err := p.begin(keyword); err != nil {
		return err
	}
	text, err := strconv.Unquote(strings.TrimSpace(line[len(keyword):]))
	if err != nil || line[len(line)-1] != '"' {
		return errors.New(`want one text between straight double quotes, with \" for a quote inside it`)
	}
	*p.field += text
	return nil
}

// begin moves to the field that keyword opens.
func (p *poParser) begin(keyword string) error {
	switch {
	case keyword == "" && p.field != nil:
		return nil
	case keyword == "msgid_plural" || strings.HasPrefix(keyword, "msgstr["):
		return errors.New("write plurals inside the msgstr, as in %d {hand|hands}")
	case p.keyword == "msgid" && keyword != "msgstr":
		return fmt.Errorf("want msgstr, not %.20q", keyword)
	case p.keyword != "msgid" && keyword != "msgid" && (keyword != "msgctxt" || p.keyword == "msgctxt"):
		return fmt.Errorf("want msgid, not %.20q", keyword)
	case p.keyword == "msgstr":
		p.entries, p.fuzzy = append(p.entries, entry{fuzzy: p.fuzzy}), false
	}
	e := &p.entries[len(p.entries)-1]
	switch p.keyword = keyword; keyword {
	case "msgctxt":
		p.field = &e.context
	case "msgid":
		p.field = &e.english
	default:
		p.field, e.line = &e.translation, p.line
	}
	return nil
}

// takeHeader turns the entry with an empty msgid into the file's grammar.
func (f *poFile) takeHeader() (err error) {
	rest := f.entries[:0]
	for _, e := range f.entries {
		switch {
		case e.key != key{}:
			rest = append(rest, e)
		case f.grammar != nil:
			return fmt.Errorf("line %d: the file has a second header", e.line)
		default:
			if f.grammar, err = parseHeader(e.translation); err != nil {
				return fmt.Errorf("line %d: %w", e.line, err)
			}
		}
	}
	f.entries = rest
	return nil
}
