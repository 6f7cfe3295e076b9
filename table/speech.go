package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const maxSpeech = 200

// phrases are the ways of saying each word, without accents, hyphens or apostrophes.
var phrases = [...][]string{
	NoWord:    {""},
	WordFold:  {"fold", "folds", "pass", "passes", "passe", "passer", "couche", "coucher"},
	WordCheck: {"check", "checks", "parole", "checke", "checker"},
	WordCall:  {"call", "calls", "suivi", "suis", "suit", "suivre", "paye", "paie", "payer", "egalise"},
	WordRaise: {
		"raise", "raises", "bet", "bets", "re raise", "re raises", "reraise", "reraises", "complete", "completes",
		"relance", "relancer", "mise", "miser", "surrelance", "sur relance", "ouvre",
	},
	WordAllIn: {"all in", "allin", "tapis"},
	WordPot:   {"pot", "bet pot", "bets pot", "raise pot", "raises pot", "mise pot", "relance pot"},
}

// fillers add nothing to a phrase: "I'm all in", "il se couche", "je fais tapis".
var fillers = []string{"i", "im", "ill", "am", "is", "go", "goes", "to", "a", "the", "je", "j", "il", "elle", "me", "se", "fais", "fait", "le"}

var plainSpelling = strings.NewReplacer("é", "e", "è", "e", "à", "a", "j'", "j ", "j’", "j ", "'", "", "’", "", "!", " ")

// ParseSpeech reads what a player said, in English or French and in either
// letter case: "fold", "je passe", "raise to 1,500", "relance à 1 500",
// "tapis", "300", "fifteen hundred" or "deux mille cinq cents". Words for less
// than a hundred, such as "five", are a shorthand.
func ParseSpeech(text string) (Speech, error) {
	if len(text) > maxSpeech {
		return Speech{}, fmt.Errorf("cannot read the words: longer than %d bytes", maxSpeech)
	}
	words := strings.Fields(strings.TrimRight(plainSpelling.Replace(strings.ToLower(text)), ". "))
	var speech Speech
	if i := slices.IndexFunc(words, startsNumber); i >= 0 {
		var ok bool
		if speech, ok = parseNumber(strings.Join(words[i:], " ")); !ok {
			return Speech{}, fmt.Errorf("cannot read %q: an amount is a whole number from 1 to %d, and comes last", text, MaxChips)
		}
		words = words[:i]
	}
	words = strings.Split(strings.ReplaceAll(strings.Join(words, " "), "-", " "), " ")
	phrase := strings.Join(slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) }), " ")
	word := indexOf(phrases[:], strings.Trim(phrase, ","))
	if word < 0 || word == int(NoWord) && speech.Amount == 0 {
		return Speech{}, fmt.Errorf("cannot read %q: want fold, check, call, bet, raise, all-in, pot or an amount "+
			"(passe, parole, suivi, mise, relance, tapis)", text)
	}
	speech.Word = Word(word)
	return speech, nil
}

func indexOf(spellings [][]string, text string) int {
	return slices.IndexFunc(spellings, func(each []string) bool { return slices.Contains(each, text) })
}

// String returns the speech in English, as [ParseSpeech] reads it.
func (s Speech) String() string {
	var words []string
	if s.Word != NoWord {
		words = append(words, s.Word.String())
	}
	switch {
	case s.Shorthand && s.Amount > 0 && s.Amount < 100:
		words = append(words, spellShorthand(s.Amount))
	case s.Amount != 0:
		words = append(words, strconv.FormatInt(int64(s.Amount), 10))
	}
	return strings.Join(words, " ")
}
