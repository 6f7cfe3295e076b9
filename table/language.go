package table

import (
	"embed"
	"io/fs"

	"github.com/croupier/croupier/table/internal/lang"
)

// Language is a language in which a house speaks: one of the two below, or one
// that package lang has loaded from a file. The number of a loaded language
// holds only within the process, so store its text form.
type Language uint8

// The built-in languages. Their text forms are "en" and "fr".
const (
	English Language = iota
	French
)

//go:embed lang/fr/*.po
var frenchFiles embed.FS

func init() {
	lang.Files, _ = fs.Sub(frenchFiles, "lang") // fails only for a malformed name
	lang.TextOf = func(value any, l lang.Language) (string, bool) {
		if v, ok := value.(interface{ Text(Language) string }); ok {
			return v.Text(Language(l)), true
		}
		return "", false
	}
}

// Sprintf translates a message, as package lang describes, and fills it in with
// arguments that [Language.Sprint] translates. If the language lacks the
// message, all of it is in English.
func (l Language) Sprintf(format string, args ...any) string {
	return lang.Language(l).Sprintf(format, args...)
}

// Sprint translates one value: an error of the library or of a file, cards, a
// hand's description, a value such as a [Move], a lang.Text or lang.Phrase, or
// anything with a method Text(Language). It prints any other as package fmt does.
func (l Language) Sprint(value any) string { return lang.Language(l).Sprint(value) }

// String returns the language's code, such as "fr" or "pt-BR".
func (l Language) String() string { return lang.Language(l).String() }

// MarshalText implements [encoding.TextMarshaler].
func (l Language) MarshalText() ([]byte, error) { return lang.Language(l).MarshalText() }

// UnmarshalText reads the code of a built-in or loaded language, in either letter case.
func (l *Language) UnmarshalText(text []byte) error { return (*lang.Language)(l).UnmarshalText(text) }
