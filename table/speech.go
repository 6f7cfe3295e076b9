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
	NoWord: {""},
	WordFold: spellings("fold, folds, folded, folding, pass, passes, passed, passing, passe, passer, couche, couchee, coucher, " +
		"suis couche, suis couchee, jette, jete, jeter, folde, folder"),
	WordCheck: spellings("check, checks, checked, checking, parole, checke, checker"),
	WordCall:  spellings("call, calls, called, calling, suivi, suis, suit, suivre, paye, paie, payer, egalise, egaliser, calle, caller"),
	WordRaise: spellings("raise, raises, raised, raising, bet, bets, betting, re raise, re raises, re raised, reraise, reraises, reraised, " +
		"complete, completes, completed, make it, makes it, made it, open, opens, opened, " +
		"relance, relancer, mise, miser, surrelance, surrelancer, sur relance, sur relancer, ouvre, ouvert, ouvrir, completer"),
	WordAllIn: spellings("all in, allin, move all in, moves all in, moved all in, shove, shoves, shoved, jam, jams, jammed, " +
		"tapis, suis tapis, suis all in, envoie tapis, pars tapis, part tapis"),
	WordPot: spellings("pot, bet pot, bets pot, raise pot, raises pot, raised pot, mise pot, relance pot"),
}

func spellings(list string) []string { return strings.Split(list, ", ") }

// fillers add nothing to a phrase: "I'm all in", "il s'est couché", "je fais tapis".
// "By" and "de" are not among them, since a raise by 500 is no raise to 500.
var fillers = strings.Fields("i im ill ive he hes she shes they am is are has have will just go goes going went to a the " +
	"je j il elle on me se sest ai est vais va fais fait faire le au")

var plainSpelling = strings.NewReplacer("é", "e", "è", "e", "à", "a", "\u0300", "", "\u0301", "", "\u2011", "-",
	"j'", "j ", "j’", "j ", "'", "", "’", "", "!", " ",
	"suis le ", "suit le ") // "je suis le tapis" calls an all-in, and "je suis tapis" is one

// ParseSpeech reads what a player said, in English or French and in either
// letter case: "fold", "je passe", "raise to 1,500", "relance à 1 500",
// "tapis", "300", "1.5k", "fifteen hundred" or "deux mille cinq cents". Words for less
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
