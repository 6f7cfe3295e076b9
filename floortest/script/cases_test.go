package script_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/floortest/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func seed(n uint64) script.Options { return script.Options{Shuffler: card.Seeded(n)} }

func readAll(tb testing.TB, pattern string) []script.Case {
	tb.Helper()
	files, err := filepath.Glob(pattern)
	require.NoError(tb, err)
	var all []script.Case
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(tb, err)
		cases, err := script.Read(file, strings.NewReader(string(text)))
		require.NoError(tb, err)
		require.NotEmpty(tb, cases, file)
		all = append(all, cases...)
	}
	return all
}

func writtenCases(tb testing.TB) []script.Case {
	tb.Helper()
	cases := readAll(tb, "../../testdata/cases/*.txt")
	require.NotEmpty(tb, cases)
	return cases
}

// languageCases are the written cases that range widest over the language.
func languageCases(tb testing.TB) []script.Case {
	tb.Helper()
	return slices.DeleteFunc(writtenCases(tb), func(c script.Case) bool {
		return !slices.Contains([]string{"console.txt", "director.txt", "gestures.txt", "incidents.txt"}, filepath.Base(c.File))
	})
}

// Several seeds show that no case leans on a card that it does not name.
func TestWrittenCases(t *testing.T) {
	for _, c := range writtenCases(t) {
		t.Run(filepath.Base(c.File)+"/"+c.Name, func(t *testing.T) {
			for n := range uint64(3) {
				require.NoError(t, c.Run(seed(n)), "seed %d", n)
			}
		})
	}
}

func TestGeneratedCases(t *testing.T) {
	cases := readAll(t, "../../../shared/cases/generated-*.txt")
	if len(cases) == 0 {
		t.Skip("../shared/cases is absent")
	}
	for _, c := range cases {
		assert.NoError(t, c.Run(seed(1)))
	}
}

func TestSavedScriptPlaysTheSameAgain(t *testing.T) {
	for _, c := range writtenCases(t) {
		first := script.NewSession(script.Options{})
		require.NoError(t, first.Play(c))
		saved, err := script.Read("saved", strings.NewReader(first.Script()))
		require.NoError(t, err)
		require.Len(t, saved, 1)

		second := script.NewSession(script.Options{})
		require.NoError(t, second.Play(saved[0]))
		assert.Equal(t, eventsOf(first), eventsOf(second), c.Name)
		assert.Equal(t, first.Script(), second.Script(), c.Name)
	}
}

func TestManualsScriptsHold(t *testing.T) {
	manual, err := os.ReadFile("../../docs/script.md")
	require.NoError(t, err)
	blocks := strings.Split(string(manual), "```script\n")[1:]
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		text, _, _ := strings.Cut(block, "```")
		assert.NoError(t, runText(text))
	}
}
