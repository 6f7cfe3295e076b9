package sheet_test

import (
	"math/big"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
)

// Any name that is written starts no formula, however the file is split, and reads back as it was.
func FuzzWrite(f *testing.F) {
	for _, text := range []string{"=1", `a;"'=1",b`, "'007", "3 déc", "Zoé"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
		if len(text) > 200 || !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Skip("no name is like it")
		}
		for _, language := range []table.Language{table.English, table.French} {
			file := sheet.Format(language, [][]string{{"name", "chips"}, {text, "1"}}, 1)
			require.NotRegexp(t, `[,;|\t\n][" ]*[-=+@]`, file)
			cells, err := read(file)
			require.NoError(t, err, file)
			require.Equal(t, []string{text, "1"}, cells, file)
		}
	})
}

// A number with no mark between its thousands has the value that math/big gives it, and as a length it counts minutes.
func FuzzNumbers(f *testing.F) {
	for _, text := range []string{"1500", "7.50", "2.5E+01", "1.2345e2", "1 500,5 €", "1h30", "92233720368547758"} {
		f.Add(text)
	}
	ungrouped := regexp.MustCompile(`^\d+(\.\d\d?|(\.\d+)?[eE]\+?\d\d?)?$`)
	f.Fuzz(func(t *testing.T, text string) {
		n, isNumber := sheet.Hundredths(text)
		length, isLength := sheet.Duration(text, time.Minute)
		require.True(t, !isLength || length >= 0 && length <= 24*time.Hour)
		if isNumber && ungrouped.MatchString(text) {
			want, _ := new(big.Rat).SetString(text)
			require.Equal(t, want.String(), big.NewRat(n, 100).String())
			require.True(t, !isLength || length == time.Duration(n)*time.Minute/100)
		}
	})
}
