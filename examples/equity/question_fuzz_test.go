package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A question is read or refused with a message in French, and one in French ranks reads as its English does.
func FuzzQuestion(f *testing.F) {
	for _, line := range []string{"AKs:0.5,QQ+ random -board Js7h2c -dead 3d", "-game razz A2J 34K -dead Q", "-game omaha AhKhQdJd vs random -within 0.1"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if strings.Contains(line, "lang") {
			t.Skip("it may name a file")
		}
		read := func(line string) (hand, error) {
			q, err := parse(append(strings.Fields(line), "-lang", "fr"), io.Discard)
			if err != nil {
				t.Skip("the flags are refused")
			}
			h, err := q.readHand()
			if err != nil {
				require.NotEqual(t, err.Error(), q.language.Sprint(err))
			}
			return h, err
		}
		if english, err := read(line); err == nil {
			french, err := read(strings.NewReplacer("K", "R", "J", "V").Replace(line))
			require.NoError(t, err)
			require.Equal(t, english, french)
		}
	})
}
