package lang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// cards translates the values of packages card and eval, which lie below this
// one and so cannot do it themselves.
func (l Language) cards(value any) (text string, ok bool) {
	switch v := value.(type) {
	case card.Rank:
		if v < card.Ten {
			return v.String(), true
		}
	case card.Card:
		if v.Known() {
			return l.Sprint(v.Rank()) + l.Sprint(v.Suit()), true
		}
	case card.Set:
		return l.cards(v.List())
	case card.List:
		names := make([]string, len(v))
		for i, c := range v {
			names[i] = l.Sprint(c)
		}
		return strings.Join(names, " "), true
	case eval.Description:
		if l == French && v.French != "" {
			return v.French, true
		}
		return l.hand(v.English), true
	case eval.HighRank:
		return l.hand(v.String()), true
	case eval.LowRank:
		return l.hand(v.String()), true
	case eval.ShortDeckRank:
		return l.hand(v.String()), true
	case *card.DuplicateError:
		return l.Sprintf("the card %s appears twice", v.Card), true
	case *card.SyntaxError:
		return l.Sprintf("cannot read %.24q as cards: %s", v.Text, l.syntaxCause(v.Cause)), true
	case interface{ Message() (string, []any) }:
		return l.sprintf(v.Message()), true
	}
	return "", false
}

// syntaxCause translates a cause, which holds one number at most.
func (l Language) syntaxCause(cause string) string {
	words := strings.Fields(cause)
	var args []any
	if !strings.Contains(cause, ":") {
		for i, word := range words {
			if n, err := strconv.Atoi(word); err == nil {
				words[i], args = "%d", append(args, n)
			}
		}
	}
	return l.sprintf("{card.SyntaxError}"+strings.Join(words, " "), args)
}

var rankWords = [...]string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"}

// hand translates a hand's English name, such as "Pair of twos (2-2-8-6-4)". It
// takes the ranks out, so that a translator has a dozen patterns and not every hand.
func (l Language) hand(name string) string {
	words := strings.Fields(name)
	last := len(words) - 1
	if last >= 0 && (last == 0 || words[last][0] == '(') {
		ranks := words[last]
		var out strings.Builder
		for _, r := range ranks {
			translation := string(r)
			if r >= 'A' {
				translation, _ = l.lookUp(key{"card.Rank", translation})
			}
			out.WriteString(translation)
		}
		return strings.TrimSpace(l.hand(strings.TrimSuffix(name, ranks)) + " " + out.String())
	}
	var args []any
	for i, word := range words {
		if slices.ContainsFunc(rankWords[:], func(rank string) bool { return strings.HasPrefix(word, rank) }) {
			if words[last] == "high" {
				word, words[last] = word+" high", ""
			}
			words[i], args = "%s", append(args, Phrase("{hand}"+word))
		}
	}
	return l.sprintf("{hand}"+strings.TrimSpace(strings.Join(words, " ")), args)
}
