package phh

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// kind is the type of a TOML value. Kinds join with | into a set.
type kind uint8

const (
	stringKind kind = 1 << iota
	integerKind
	floatKind
	boolKind
	timeKind // a time of day alone
	dateKind // with or without a time
	arrayKind
	tableKind

	numberKinds = integerKind | floatKind
)

// value is a TOML value in which numbers are text, and tables keep their order.
type value struct {
	key   string // if it is in a table
	kind  kind   // zero if the value is missing
	text  string
	items []value // of an array or a table
}

func stringValue(text string) value { return value{kind: stringKind, text: text} }
func intValue(n int) value          { return value{kind: integerKind, text: strconv.Itoa(n)} }
func boolValue(b bool) value        { return value{kind: boolKind, text: strconv.FormatBool(b)} }

// add appends a key to a table.
func (v *value) add(key string, item value) {
	item.key = key
	v.items = append(v.items, item)
}

// take removes key from the table, and returns its value.
func (v *value) take(key string) value {
	i := indexOfKey(v.items, key)
	if i < 0 {
		return value{key: key}
	}
	item := v.items[i]
	v.items = slices.Delete(v.items, i, i+1)
	return item
}

func indexOfKey(items []value, key string) int {
	return slices.IndexFunc(items, func(v value) bool { return v.key == key })
}

// String returns the value as TOML, on one line.
func (v value) String() string {
	each := make([]string, len(v.items))
	for i, item := range v.items {
		if each[i] = item.String(); v.kind == tableKind {
			each[i] = quoteKey(item.key) + " = " + each[i]
		}
	}
	switch v.kind {
	case arrayKind:
		return "[" + strings.Join(each, ", ") + "]"
	case tableKind:
		return "{" + strings.Join(each, ", ") + "}"
	case stringKind:
		return quote(v.text)
	}
	return v.text
}

func quoteKey(key string) string {
	const bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
	if key != "" && strings.Trim(key, bare) == "" {
		return key
	}
	return quote(key)
}

// quote escapes everything unprintable, which is more than go-toml does, so that
// a file is safe to show in a terminal. A byte that is not UTF-8 becomes U+FFFD.
func quote(text string) string {
	needsEscape := func(r rune) bool { return r == '\'' || r == utf8.RuneError || !unicode.IsGraphic(r) }
	if !strings.ContainsFunc(text, needsEscape) {
		return "'" + text + "'"
	}
	out := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case unicode.IsGraphic(r):
			out = utf8.AppendRune(out, r)
		case r <= 0xffff:
			out = fmt.Appendf(out, `\u%04X`, r)
		default:
			out = fmt.Appendf(out, `\U%08X`, r)
		}
	}
	return string(append(out, '"'))
}
