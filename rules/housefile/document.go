package housefile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

// document is a file's values, and its text, in which to find their lines.
type document struct {
	text   string
	values map[string]any
}

const (
	comment  = `#.*`
	straight = `"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`
	blank    = `\pZ|\x{feff}|\x{200b}|^\x60{3}.*` // the last is the fence round a file copied from a chat
	bareWord = `[\pL\d_-]+`
	// A string in a word processor's quotes ends at the first that a value could end with.
	curly = `(?:["\x{201c}-\x{201e}\x{ab}](.*?)["\x{201c}\x{201d}\x{bb}]|['\x{2018}\x{2019}](.*?)['\x{2018}\x{2019}])\pZ*([,\]}]|#.*|$)`
)

var (
	untidy = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)` + comment + `|` + straight + `|` + curly + `|(` + blank + `)|(` + bareWord + `)\pZ*=`)
	})
	token = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(comment + `|(` + straight + `|` + bareWord + `)[ \t]*([=.\]]?)`)
	})
)

// parse reads TOML as people save it: in UTF-8, Windows-1252 or UTF-16, with any line ends.
func parse(data []byte) (*document, error) {
	data, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return nil, &Error{1, lang.Errorf("this is not plain text: save it as text, in UTF-8")}
	}
	var text strings.Builder
	// Line by line, because a file that two editors have added to can be in both encodings.
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		line, ok := spelling.DecodeProse(line)
		if !ok {
			return nil, &Error{1 + strings.Count(text.String(), "\n"), lang.Errorf("the accents are in neither UTF-8 nor Windows-1252: save the file as UTF-8")}
		}
		text.WriteString(line)
	}
	doc := &document{text: tidy(text.String())}
	if err := toml.Unmarshal([]byte(doc.text), &doc.values); err != nil {
		return nil, doc.syntaxError(err)
	}
	return doc, nil
}

// tidy straightens the quotes and the spaces that are syntax, and leaves those of the club's text.
func tidy(text string) string {
	var out strings.Builder
	end := 0
	for _, at := range untidy().FindAllStringSubmatchIndex(text, -1) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		out.WriteString(text[end:at[0]])
		switch end = at[1]; {
		case at[2] >= 0 || at[4] >= 0:
			out.WriteString(`"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(group(1)+group(2)) + `"` + group(3))
		case group(4) != "":
			out.WriteString(" ")
		case group(5) != "": // quoted, so that a key with an accent is unknown rather than not TOML
			out.WriteString(`"` + group(5) + `" =`)
		default:
			out.WriteString(group(0))
		}
	}
	return out.String() + text[end:]
}

func (d *document) syntaxError(err error) error {
	line, lines := 1, strings.Split(strings.TrimRightFunc(d.text, unicode.IsSpace), "\n")
	if syntax := (*toml.DecodeError)(nil); errors.As(err, &syntax) {
		line, _ = syntax.Position()
		line = min(line, len(lines))
	}
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.Contains(cause, "already") {
		return &Error{line, lang.Errorf("not TOML: this is already given above. Each article begins with [[articles]]")}
	}
	return &Error{line, notTOMLError(cause)}
}

// notTOMLError holds go-toml's cause, which is only in English.
type notTOMLError string

func (e notTOMLError) Error() string { return e.Text(lang.English) }

func (e notTOMLError) Text(language lang.Language) string {
	text := language.Sprintf(`not TOML: write key = "text", with the quotes, and begin a remark with #`)
	if language == lang.English {
		text += fmt.Sprintf(" (%.120q)", string(e))
	}
	return text
}

// line returns the line of a key's nth use, from 0, or with an item above 0 that of the key's item.
func (d *document) line(key string, nth, item int) int {
	offset, found := 0, false
	for _, at := range token().FindAllStringSubmatchIndex(d.text, -1) {
		if at[2] < 0 {
			continue // a comment
		}
		word, after := d.text[at[2]:at[3]], d.text[at[4]:at[5]]
		bare := strings.Trim(word, `"'`)
		switch isKey := after == "=" || after != "" && bare == word; {
		case found:
			offset, item = at[0], item-1
		case isKey && bare == key:
			offset, found, nth = at[0], nth == 0, nth-1
		}
		if found && item == 0 {
			break
		}
	}
	return 1 + strings.Count(d.text[:offset], "\n")
}
