package lang

import (
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/table"
	core "github.com/croupier/croupier/table/internal/lang"
)

// Language is [table.Language], whose Sprintf and Sprint do the translating.
type Language = table.Language

// The built-in languages.
const (
	English = table.English
	French  = table.French
)

// Phrase is a string that is a message, such as "the meter", to be translated
// when it is printed. A plain string, such as a player's name, never is.
type Phrase = core.Phrase

// Text is one message, filled in, in every language. Its fields English, French
// and Others are those that a [table.RefusedError] takes.
type Text = core.Text

// Format is [table.Language.Sprintf] in every language.
func Format(format string, args ...any) Text { return core.Format(format, args...) }

// Errorf is [Format] for an error, which [table.Language.Sprint] translates. It wraps what %w prints.
func Errorf(format string, args ...any) error { return core.Errorf(format, args...) }

// Each returns the text that say gives in each language.
func Each(say func(Language) string) Text {
	return core.Each(func(l core.Language) string { return say(Language(l)) })
}

// OneOf lists choices: "fold, call or raise".
func OneOf[T any](choices []T) Text { return core.OneOf(choices) }

// Capitalise returns text with its first letter in upper case, to open a sentence.
func Capitalise(text string) string { return core.Capitalise(text) }

// Load reads a gettext PO file of at most 4 MiB, and returns the language that
// its header names. If that language is already known, as French is, the file's
// messages are added to it, and win. A file that is refused changes nothing,
// and the error gives the line and the cause.
//
// Load is safe for concurrent use, but belongs at the start of a program: an
// error is worded when it is made, in the languages known by then.
func Load(r io.Reader) (Language, error) {
	language, err := core.Load(r)
	return Language(language), err
}

var (
	// The linker drops these from a program that does not ask for them.
	//go:embed fr/examples/*.po
	exampleFiles embed.FS
	examplesOnce sync.Once
)

// LoadExamples adds the French of the programs in this module's examples folder.
func LoadExamples() { examplesOnce.Do(func() { core.AddFrench(exampleFiles, "fr/examples") }) }

func entries() []core.Entry {
	return slices.Concat(core.Entries(core.Files, "fr"), core.Entries(exampleFiles, "fr/examples"))
}

// WriteTemplate writes a PO file for a translator to fill in. It has every
// message of the library and of the example programs, each under its French.
func WriteTemplate(w io.Writer) error {
	var out strings.Builder
	out.WriteString(`# Put the code of your language, such as de or pt-BR, after "Language:".
msgid ""
msgstr ""
"Language: \n"
"Content-Type: text/plain; charset=UTF-8\n"
`)
	for _, e := range entries() {
		if e.Context == "typed" {
			continue // commands are typed in English or French alone
		}
		fmt.Fprintf(&out, "\n#. %s: %s\n", e.File, quote(e.French))
		if e.Context != "" {
			fmt.Fprintf(&out, "msgctxt %s\n", quote(e.Context))
		}
		fmt.Fprintf(&out, "msgid %s\nmsgstr \"\"\n", quote(e.English))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// quote escapes only what gettext's own tools can read back.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`).Replace(text) + `"`
}
