package lang

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A file is refused by its line, or else gives the same messages when it is written out plainly, with any line ends.
func FuzzRead(f *testing.F) {
	spanish, err := os.ReadFile("../../lang/testdata/es.po")
	require.NoError(f, err)
	f.Add(string(spanish))
	f.Add("msgid \"\"\nmsgstr \"Language: pl\\nX-Elisions: a=b\\n\"\n#, fuzzy\nmsgctxt \"a\"\nmsgid \"%d\"\n\"%s\"\nmsgstr \"%[2]s {[1]a|b|c} %[1]d\"")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := read(strings.NewReader(text))
		if err != nil {
			require.Regexp(t, `^line [1-9]`, err.Error())
			return
		}
		plain := fmt.Sprintf("msgid \"\"\nmsgstr \"Language: %v\"\n", file.grammar.tag)
		for k, translation := range file.messages() {
			plain += fmt.Sprintf("msgctxt %q\nmsgid %q\nmsgstr %q\n", k.context, k.english, translation)
		}
		for _, end := range []string{"\n", "\r\n", "\r"} {
			again, err := read(strings.NewReader(strings.ReplaceAll(plain, "\n", end)))
			require.NoError(t, err, plain)
			require.Equal(t, file.messages(), again.messages())
		}
	})
}

// A format with no plural prints as package fmt prints it, wherever fmt finds no fault in it.
func FuzzFormat(f *testing.F) {
	for _, format := range []string{"%d%% of %.2q", "%[2]s, %[1]d", "%03d %-5s.", "%[1]d {a|b} %[2]v"} {
		f.Add(format)
	}
	Files, TextOf = os.DirFS("../../lang"), func(any, Language) (string, bool) { return "", false } // as package table would
	usual := regexp.MustCompile(`^([^%{]|%%|%[-0]?\d?(\.\d)?(\[\d\])?[a-vxz])*$`)
	f.Fuzz(func(t *testing.T, format string) {
		args := []any{7, "text"}
		got, want := English.sprintf(format, args), fmt.Sprintf(format, args...)
		if usual.MatchString(format) && !strings.Contains(want, "%!") {
			require.Equal(t, want, got)
		}
	})
}
