package cmdline

import (
	"flag"
	"os"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/table/lang"
)

// Language defines the flag -lang, which takes en, fr or the name of a PO file.
func Language(flags *flag.FlagSet) *lang.Language {
	lang.LoadExamples()
	language := new(lang.Language)
	usage := lang.Phrase("the `language` of the answers: en, fr or a .po file")
	flags.Func("lang", usage.String(), func(name string) error {
		if !strings.EqualFold(filepath.Ext(name), ".po") {
			return language.UnmarshalText([]byte(name))
		}
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // it is only read
		*language, err = lang.Load(file)
		return err
	})
	return language
}
