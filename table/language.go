package table

import "github.com/croupier/croupier/table/lang"

// Language is a language in which a house speaks: one of the two below, or one
// that [lang.Load] has read from a file.
type Language = lang.Language

// The built-in languages. Their text forms are "en" and "fr".
const (
	English = lang.English
	French  = lang.French
)
