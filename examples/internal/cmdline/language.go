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
	value := new(languageFlag)
	flags.Var(value, "lang", Help("the `language` of the answers: en, fr or a .po file"))
	return &value.Language
}

type languageFlag struct{ lang.Language }

func (f *languageFlag) Set(name string) error {
	if !strings.EqualFold(filepath.Ext(name), ".po") {
		return f.UnmarshalText([]byte(name))
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it is only read
	f.Language, err = lang.Load(file)
	return err
}

func languageOf(flags *flag.FlagSet) lang.Language {
	if f := flags.Lookup("lang"); f != nil {
		if value, ok := f.Value.(*languageFlag); ok {
			return value.Language
		}
	}
	return lang.English
}
