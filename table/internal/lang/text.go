package lang

import (
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
)

// Phrase is a message with no arguments, such as "the meter", to be translated
// when it is printed. A plain string, such as a player's name, never is.
type Phrase string

// String returns the English.
func (p Phrase) String() string { return keyOf(string(p)).english }

// Text is one message, filled in, in every language.
type Text struct {
	English, French string
	Others          Others
}

// Others holds a text in the loaded languages, and is nil if there are none. It
// is a pointer so that a struct that holds it stays comparable.
type Others *map[Language]string

// String returns the English.
func (t Text) String() string { return t.English }

func (t Text) in(l Language) string {
	switch {
	case l == English:
		return t.English
	case l == French && t.French != "":
		return t.French
	case t.Others != nil && (*t.Others)[l] != "":
		return (*t.Others)[l]
	}
	translation, _ := l.lookUp(key{english: t.English})
	return translation
}

// Each returns the text that say gives in each language.
func Each(say func(Language) string) Text {
	text := Text{English: say(English), French: say(French)}
	if n := len(catalogues()); n > int(French)+1 {
		others := map[Language]string{}
		for l := int(French) + 1; l < n; l++ {
			others[Language(l)] = say(Language(l))
		}
		text.Others = &others
	}
	return text
}

// Format is [Language.Sprintf] in every language.
func Format(format string, args ...any) Text {
	return Each(func(l Language) string { return l.Sprintf(format, args...) })
}

// Errorf is [Format] for an error, which [Language.Sprint] translates. It wraps
// what %w prints.
func Errorf(format string, args ...any) error {
	err := &textError{text: Each(func(l Language) string { return l.sprintf(format, args) })}
	if strings.Contains(format, "%w") {
		err.wrapped = fmt.Errorf(format, args...)
	}
	return err
}

type textError struct {
	text    Text
	wrapped error
}

func (e *textError) Error() string          { return e.text.English }
func (e *textError) Unwrap() error          { return e.wrapped }
func (e *textError) Text(l Language) string { return e.text.in(l) }

// OneOf lists choices: "fold, call or raise".
func OneOf[T any](choices []T) Text {
	return Each(func(l Language) string {
		words := make([]string, len(choices))
		for i, choice := range choices {
			words[i] = l.Sprint(choice)
		}
		if last := len(words) - 1; last > 0 {
			return l.Sprintf("%s or %s", strings.Join(words[:last], ", "), words[last])
		}
		return strings.Join(words, "")
	})
}

// Sprintf translates format, and fills it in with arguments that
// [Language.Sprint] translates. If the language lacks the format, the whole
// message is in English.
func (l Language) Sprintf(format string, args ...any) string {
	if false {
		_ = fmt.Sprintf(format, args...) // has go vet check our callers
	}
	return l.sprintf(format, args)
}

// Sprint translates one value: a [Text], a [Phrase], anything with a method
// Text(Language), cards, a hand's description, an error of the library or of a
// file, or a value such as a table.Move. It prints any other as package fmt does.
func (l Language) Sprint(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case []byte:
		return string(v)
	case Text:
		return v.in(l)
	case Phrase:
		translation, _ := l.lookUp(keyOf(string(v)))
		return translation
	case interface{ Text(Language) string }:
		return v.Text(l)
	}
	if text, ok := TextOf(value, l); ok {
		return text
	}
	if text, ok := l.cards(value); ok {
		return text
	}
	switch v := value.(type) {
	case error:
		return l.systemError(v)
	case fmt.Stringer:
		if t := reflect.TypeOf(v); t.Kind() == reflect.Uint8 {
			translation, _ := l.lookUp(key{t.String(), v.String()})
			return translation
		}
	}
	return fmt.Sprint(value)
}

func (l Language) systemError(err error) string {
	if l == English {
		return err.Error()
	}
	switch e := err.(type) { //nolint:errorlint // to look inside a wrapper would lose its words
	case *fs.PathError:
		return l.Sprintf("%s: %s", e.Path, e.Err)
	case *os.LinkError:
		return l.Sprintf("%s: %s", e.New, e.Err)
	}
	translation, _ := l.lookUp(key{"error", err.Error()})
	return translation
}
