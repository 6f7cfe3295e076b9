package table

import "github.com/croupier/croupier/table/enum"

// Language is a language in which a house speaks.
type Language uint8

// The languages. Their text forms are "en" and "fr".
const (
	English Language = iota
	French
)

var languageNames = enum.New[Language]("language", "en", "fr")

func (l Language) String() string { return languageNames.String(l) }

// MarshalText implements [encoding.TextMarshaler].
func (l Language) MarshalText() ([]byte, error) { return languageNames.Marshal(l) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *Language) UnmarshalText(text []byte) error { return languageNames.Unmarshal(l, text) }
