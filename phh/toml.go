package phh

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// Limits of one hand's TOML.
const (
	maxHandBytes = 1 << 20
	maxHandKeys  = 20_000 // go-toml's time grows with their square
	maxKeys      = 256    // in one table
	maxItems     = 50_000 // in one array
	maxDepth     = 16     // of arrays, tables and dotted keys
)

var errTooLong = fmt.Errorf("a hand takes at most %d bytes and %d keys", maxHandBytes, maxHandKeys)

// parseTable returns the table at path in a TOML document.
func parseTable(text []byte, path []string) (value, error) {
	l := scanLayout(text, path)
	if len(text) > maxHandBytes || l.keyCount > maxHandKeys {
		return value{}, errTooLong
	}
	var table map[string]any
	if err := toml.Unmarshal(text, &table); err != nil {
		return value{}, err
	}
	for _, key := range path {
		table = subtable(table[key])
	}
	v := l.table(table, 0)
	return v, l.err
}

// subtable returns v if it is a table, or its first table if it is an array of them.
func subtable(v any) map[string]any {
	if array, ok := v.([]any); ok && len(array) > 0 {
		v = array[0]
	}
	table, _ := v.(map[string]any)
	return table
}

// pathOf returns the parts of the key in a header or in "key = 0", or nil if that is not TOML.
func pathOf(line []byte) (path []string) {
	var table map[string]any
	if toml.Unmarshal(line, &table) != nil {
		return nil
	}
	for len(table) > 0 {
		for key, v := range table { // there is only one
			path, table = append(path, key), subtable(v)
		}
	}
	return path
}

// layout is what go-toml's maps lose of a document: the order of its keys, and
// the text of its floats. Each list is in the document's order, and is used up from the front.
type layout struct {
	keyCount int
	places   map[string][]int // of each key among all the keys
	floats   map[float64][]string
	err      error // a limit that was passed
}

// scanLayout returns the layout of the table at path.
func scanLayout(text []byte, path []string) layout {
	l := layout{places: make(map[string][]int, 16), floats: map[float64][]string{}}
	var lex lexer
	for line := range bytes.Lines(text) {
		if lex.closed() && startsWithBracket(line) {
			next, shared := pathOf(line), 0 // the parts shared with the last header are no new keys
			for shared < min(len(path), len(next)) && path[shared] == next[shared] {
				shared++
			}
			path = next
			l.addKeys(path[shared:]...)
			continue
		}
		lex.scan(line, l.addWord)
	}
	return l
}

func (l *layout) addKeys(keys ...string) {
	for _, key := range keys {
		l.places[key] = append(l.places[key], l.keyCount)
		l.keyCount++
	}
}

func (l *layout) addWord(word []byte, isKey bool) {
	switch {
	case isKey && bytes.ContainsAny(word, `.'"`):
		l.addKeys(pathOf(fmt.Appendf(nil, "%s = 0", word))...)
	case isKey:
		l.addKeys(string(word))
	case word[0] != '\'' && word[0] != '"' && bytes.ContainsAny(word, ".eEn"): // n is for inf
		if f, err := strconv.ParseFloat(strings.ReplaceAll(string(word), "_", ""), 64); err == nil {
			l.floats[f] = append(l.floats[f], string(word))
		}
	}
}

// pop removes and returns the first entry of a list, or else returns missing.
func pop[K comparable, V any](lists map[K][]V, key K, missing V) V {
	list := lists[key]
	if len(list) == 0 {
		return missing
	}
	lists[key] = list[1:]
	return list[0]
}

func (l *layout) table(table map[string]any, depth int) value {
	if len(table) > maxKeys {
		l.err = fmt.Errorf("a table has at most %d keys", maxKeys)
		return value{}
	}
	v := value{kind: tableKind, items: make([]value, 0, len(table))}
	keys := slices.AppendSeq(make([]string, 0, len(table)), maps.Keys(table))
	for len(keys) > 0 { // one by one, since an inner table may use up the first place of a later key
		first, least := 0, math.MaxInt
		for i, key := range keys {
			if places := l.places[key]; len(places) > 0 && places[0] < least {
				first, least = i, places[0]
			}
		}
		key := keys[first]
		keys = slices.Delete(keys, first, first+1)
		pop(l.places, key, 0)
		v.add(key, l.value(key, table[key], depth))
	}
	return v
}

// value converts what go-toml decoded for key.
func (l *layout) value(key string, decoded any, depth int) value {
	switch d := decoded.(type) {
	case string:
		return stringValue(d)
	case int64:
		return value{kind: integerKind, text: strconv.FormatInt(d, 10)}
	case float64:
		return value{kind: floatKind, text: pop(l.floats, d, "nan")} // which no map can find
	case bool:
		return boolValue(d)
	case toml.LocalTime:
		return value{kind: timeKind, text: d.String()}
	case time.Time:
		return value{kind: dateKind, text: d.Format(time.RFC3339Nano)}
	case toml.LocalDate, toml.LocalDateTime:
		return value{kind: dateKind, text: fmt.Sprint(d)}
	}
	switch array, isArray := decoded.([]any); {
	case depth == maxDepth:
		l.err = fmt.Errorf("arrays and tables are nested more than %d deep", maxDepth)
	case len(array) > maxItems:
		l.err = fmt.Errorf("%s: an array has at most %d entries", excerpt(key), maxItems)
	case isArray:
		v := value{kind: arrayKind, items: make([]value, len(array))}
		for i, item := range array {
			v.items[i] = l.value(key, item, depth+1)
		}
		return v
	default:
		return l.table(subtable(decoded), depth+1)
	}
	return value{}
}

// lexer finds the keys and values in TOML, and what is still open at the end of
// a line. It checks nothing: go-toml does.
type lexer struct {
	depth int    // of arrays and inline tables
	quote []byte // of the string that is open
}

func (l *lexer) closed() bool { return l.depth == 0 && l.quote == nil }

func (l *lexer) scan(line []byte, visit func(word []byte, isKey bool)) {
	start, inString := 0, l.quote != nil
	endWord := func(end int, isKey bool) {
		if word := bytes.TrimSpace(line[start:end]); len(word) > 0 && !inString {
			visit(word, isKey)
		}
		start, inString = end+1, false
	}
	for i := 0; i < len(line); i++ {
		if l.quote != nil {
			i += l.skipString(line[i:]) - 1
			continue
		}
		switch c := line[i]; c {
		case '\'', '"':
			if l.quote = line[i : i+1]; bytes.HasPrefix(line[i:], []byte{c, c, c}) {
				l.quote, i = line[i:i+3], i+2
			}
		case '#':
			line = line[:i]
		case '[', '{':
			l.depth++
			endWord(i, false)
		case ']', '}':
			l.depth = max(l.depth-1, 0)
			endWord(i, false)
		case ',', '=':
			endWord(i, c == '=')
		}
	}
	endWord(len(line), false)
	if len(l.quote) == 1 { // only three quotes span lines
		l.quote = nil
	}
}

// skipString returns how much of text belongs to the open string.
func (l *lexer) skipString(text []byte) int {
	for i, quote := 0, l.quote[0]; i < len(text); i++ {
		if text[i] == '\\' && quote == '"' {
			i++
		} else if text[i] == quote && bytes.HasPrefix(text[i:], l.quote) {
			l.quote = nil
			for i < len(text) && text[i] == quote { // up to two more may be the string's own
				i++
			}
			return i
		}
	}
	return len(text)
}
