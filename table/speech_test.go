package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
)

var spoken = map[string]table.Speech{
	"FOLD":                  {Word: table.WordFold},
	"Je passe.":             {Word: table.WordFold},
	"je me couche":          {Word: table.WordFold},
	"parole":                {Word: table.WordCheck},
	"I call":                {Word: table.WordCall},
	"payé":                  {Word: table.WordCall},
	"suivi":                 {Word: table.WordCall},
	"raise":                 {Word: table.WordRaise},
	"re-raise to 900":       {Word: table.WordRaise, Amount: 900},
	"raise, 8,000":          {Word: table.WordRaise, Amount: 8000},
	"Relance à 1 500":       {Word: table.WordRaise, Amount: 1500},
	"mise 1\u202f500":       {Word: table.WordRaise, Amount: 1500},
	"I'm all in!":           {Word: table.WordAllIn},
	"tapis":                 {Word: table.WordAllIn},
	"I bet the pot":         {Word: table.WordPot},
	"il se couche":          {Word: table.WordFold},
	"checke":                {Word: table.WordCheck},
	"je fais tapis":         {Word: table.WordAllIn},
	"relance mille":         {Word: table.WordRaise, Amount: 1000},
	"raise to a thousand":   {Word: table.WordRaise, Amount: 1000},
	"deux mille cinq cents": {Amount: 2500},
	"fifteen hundred":       {Amount: 1500},
	"quinze cents":          {Amount: 1500},
	"bet 25k":               {Word: table.WordRaise, Amount: 25000},
	"two thousand and five": {Amount: 2005},
	"250 mille":             {Amount: 250000},
	"two hundred and fifty": {Amount: 250},
	"twenty-five":           {Amount: 25, Shorthand: true},
	"soixante et onze":      {Amount: 71, Shorthand: true},
	"quatre-vingt-dix-sept": {Amount: 97, Shorthand: true},
	"un million deux cent quatre-vingts mille": {Amount: 1280000},
	"elle s’est couchée":                       {Word: table.WordFold},
	"je me suis couché":                        {Word: table.WordFold},
	"j'ai suivi":                               {Word: table.WordCall},
	"je suis":                                  {Word: table.WordCall},
	"je suis à tapis":                          {Word: table.WordAllIn},
	"she has checked":                          {Word: table.WordCheck},
	"make it 1.5k":                             {Word: table.WordRaise, Amount: 1500},
	"relance\u0301 a\u0300 2,25 millions":      {Word: table.WordRaise, Amount: 2250000},
	"300":                                      {Amount: 300},
	"cinq":                                     {Amount: 5, Shorthand: true},
}

func TestParseSpeech(t *testing.T) {
	for text, want := range spoken {
		got, err := table.ParseSpeech(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestParseSpeechRefusesWhatItCannotBeSureOf(t *testing.T) {
	for _, text := range []string{"", "to", "limp", "raise 1.5", "raise 1,50", "raise -5", "raise 0", "300 raise",
		"call and raise", "9999999999999999999", "two fifty", "mille mille", "cent deux cents", "two thousand fifteen hundred", "twenty twelve",
		"deux mille cinq", "mille deux", "two thousand five", "2 k 5", "un million deux", "un million deux cents",
		"five hundred and", "raise - 5", "raise hundred chips", "1.500k", "1.5 cents", "1.k", "raise by 500", "relance de 500", "je ne suis pas", "je suis le tapis", "I don't call", "check or fold", "1-5", strings.Repeat("fold ", 100)} {
		_, err := table.ParseSpeech(text)
		assert.ErrorContains(t, err, "cannot read", text)
	}
}

// spellFrench is the schoolbook's way, for a number under a million.
func spellFrench(n int) string {
	small := strings.Fields("- un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize")
	part := func(times int, word string, rest int) string {
		if times > 1 {
			word = spellFrench(times) + " " + word
		}
		return strings.TrimSuffix(word+" "+spellFrench(rest), " -")
	}
	switch {
	case n >= 1000:
		return part(n/1000, "mille", n%1000)
	case n >= 100:
		return part(n/100, "cent", n%100)
	case n >= 80:
		return part(4, "vingt", n-80)
	case n >= 60:
		return part(1, "soixante", n-60)
	case n >= 17:
		return part(1, []string{1: "dix", "vingt", "trente", "quarante", "cinquante"}[n/10], n%10)
	}
	return small[n]
}

func TestNumbersInWords(t *testing.T) {
	for n := 1; n < 1_000_000; n += 1 + n/200 {
		speech, err := table.ParseSpeech(spellFrench(n))
		if units := n % 1000; n > 1000 && units > 0 && units < 10 { // players say that for so many hundreds
			require.Error(t, err, spellFrench(n))
			continue
		}
		require.NoError(t, err)
		require.Equal(t, table.Speech{Amount: table.Chips(n), Shorthand: n < 100}, speech, spellFrench(n))
		again, err := table.ParseSpeech(speech.String())
		require.NoError(t, err)
		require.Equal(t, speech, again)
	}
}

func FuzzParseSpeech(f *testing.F) {
	for text := range spoken {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		speech, err := table.ParseSpeech(text)
		if err != nil {
			return
		}
		require.NoError(t, table.Gesture{Motions: []table.Motion{{Says: speech}}}.Validate(1))
		again, err := table.ParseSpeech(speech.String())
		require.NoError(t, err)
		assert.Equal(t, speech, again)
	})
}
