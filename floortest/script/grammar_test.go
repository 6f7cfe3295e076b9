package script

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
)

func TestNoWordBeginsTwoCommands(t *testing.T) {
	owners := map[string]string{}
	claim := func(k keyword, prefix string) {
		for _, spelling := range k.spellings {
			if other, taken := owners[prefix+spelling]; taken {
				assert.Equal(t, other, k.english, "%q", spelling)
			}
			owners[prefix+spelling] = k.english
		}
	}
	for _, k := range append(moves.keywords(), steps.keywords()...) {
		claim(k, "")
	}
	for _, s := range grammar().sections {
		for _, v := range s.verbs {
			english, french := strings.Fields(v.usage.english), strings.Fields(v.usage.french)
			if english[0] == expectWord.english {
				claim(word(english[1], french[1], v.synonyms...), "expect ")
			} else if v.read != nil {
				claim(word(english[0], french[0], v.synonyms...), "")
			}
		}
	}
	for spelling := range owners {
		assert.False(t, spellsCards(spelling), spelling)
	}
}

func TestTheManualHasEveryWordInBothLanguages(t *testing.T) {
	text, err := os.ReadFile("../../docs/script.md")
	require.NoError(t, err)
	manual := strings.ReplaceAll(string(text), `\|`, "|")
	for _, language := range []table.Language{table.English, table.French} {
		for _, topic := range Help("", language) {
			for _, entry := range topic.Entries {
				assert.True(t, strings.Contains(manual, "`"+entry.Usage+"`"), entry.Usage) //nolint:testifylint // Contains would print the manual
			}
		}
		for _, remedy := range remedies {
			assert.True(t, strings.Contains(manual, "`"+remedy.in(language)), remedy.in(language)) //nolint:testifylint // as above
		}
	}
}

func TestHelpFindsAWordInEitherLanguage(t *testing.T) {
	topics := Help("POUSSE", table.English)
	require.Len(t, topics, 1)
	assert.Equal(t, []Entry{{"N pushes 500 2x100", "chips added in one motion"}}, topics[0].Entries)
	assert.Empty(t, Help("nonsense", table.English))
}
