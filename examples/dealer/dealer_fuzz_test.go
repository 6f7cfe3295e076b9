package main

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

// Whatever is typed, the console answers in plain text, and what it saves plays again.
func FuzzConsole(f *testing.F) {
	for _, text := range []string{
		"article tda 45\nfind string bet\nrules\nhelp raise\ndifferences aemb\nrulebook a.toml\nhouse a.toml",
		"compare Cy says raise 150\nCy a suivi; 1 pousse 2x100\nundo\ncheckdown\nsave a.phh",
	} {
		f.Add(text, false)
		f.Add(text, true)
	}
	leavesFolder := regexp.MustCompile(`(^|\D)/|\.\.|\\`)
	f.Fuzz(func(t *testing.T, text string, inFrench bool) {
		if leavesFolder.MatchString(text) {
			t.Skip("several commands read or write the file that they name")
		}
		t.Chdir(t.TempDir())
		language := map[bool]string{false: "en", true: "fr"}[inFrench]
		output, _ := dealerSays(threeDealt+"\n"+text+"\noverwrite last.txt", "-seed", "1", "-lang", language)
		require.True(t, utf8.ValidString(output))
		require.NotRegexp(t, `[\x00-\x09\x0b-\x1f]|%!\w\(`, strings.ReplaceAll(output, text, ""))
		if _, err := readScript("last.txt"); err == nil { // unless they quit
			output, status := dealerSays("", "-seed", "2", "last.txt")
			require.Equal(t, allHeld, status, output)
		}
	})
}
