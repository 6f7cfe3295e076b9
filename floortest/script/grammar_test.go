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
	claim := func(k typed, place int) {
		prefix := strings.Repeat("expect ", place)
		for _, spelling := range k.spellings(place) {
			if other, taken := owners[prefix+spelling]; taken {
				assert.Equal(t, other, k.spellings(place)[0], "%q", spelling)
			}
			owners[prefix+spelling] = k.spellings(place)[0]
		}
	}
	for _, k := range append(moves.keywords(), steps.keywords()...) {
		claim(k.typed, 0)
	}
	for _, s := range grammar().sections {
		for _, v := range s.verbs {
			if strings.HasPrefix(string(v.usage), "expect ") {
				claim(v.usage, 1)
			} else if v.read != nil {
				claim(v.usage, 0)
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

func TestHelpListsEveryOffence(t *testing.T) {
	for _, language := range []table.Language{table.English, table.French} {
		listed := strings.Fields(strings.ReplaceAll(Help("offence", language)[0].Entries[0].Meaning, ",", ""))
		for _, offence := range offences {
			assert.Contains(t, listed, offence.in(language))
		}
	}
}

func TestHelpFindsAWordInEitherLanguage(t *testing.T) {
	topics := Help("POUSSE", table.English)
	require.Len(t, topics, 1)
	assert.Equal(t, []Entry{{"N pushes 500 2x100", "chips added in one motion"}}, topics[0].Entries)
	assert.Empty(t, Help("nonsense", table.English))
}

func TestEveryBettingWordCanAlsoBeSaid(t *testing.T) {
	words := map[table.Move]table.Word{
		table.Fold: table.WordFold, table.Check: table.WordCheck, table.Call: table.WordCall, table.Raise: table.WordRaise, table.AllIn: table.WordAllIn,
	}
	for _, move := range moves {
		for _, spelling := range move.spellings() {
			if want, spoken := words[move.value]; spoken {
				speech, err := table.ParseSpeech(spelling)
				require.NoError(t, err)
				assert.Equal(t, want, speech.Word, spelling)
			}
		}
	}
}

func TestSpokenFormsAndNumberWords(t *testing.T) {
	for _, line := range []string{
		"3 se couche; expect live 1 2",
		"3 dit se couche; expect live 1 2",
		"3 suit; 1 suit; 2 checke; expect street flop",
		"3 fait tapis; expect wager 3 5000",
		"3 dit relance mille; expect wager 3 1000",
		"3 relance à deux mille cinq cents; expect wager 3 2500",
		"3 raises to fifteen hundred; 1 calls fifteen hundred; expect wager 1 1500",
		"3 says raise two hundred and fifty and pushes 100; expect wager 3 250",
		"3 dit relance trois cent vingt et un; expect wager 3 321",
	} {
		cases, err := Read("", strings.NewReader("blinds 50 100; stacks 5000 5000 5000; button 3; deal; "+line))
		require.NoError(t, err)
		assert.NoError(t, cases[0].Run(Options{}))
	}
}
