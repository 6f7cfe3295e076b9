package card

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxText is far more than any way of typing a whole deck needs.
const maxText = 4096

// Parse reads one card, spelt as for [ParseList].
func Parse(text string) (Card, error) {
	cards, err := ParseList(text)
	if err != nil {
		return Unknown, err
	}
	if len(cards) != 1 {
		return Unknown, &SyntaxError{text, fmt.Sprintf("want one card, got %d", len(cards))}
	}
	return cards[0], nil
}

// ParseSet reads known cards, spelt as for [ParseList].
func ParseSet(text string) (Set, error) {
	cards, err := ParseList(text)
	if err != nil {
		return 0, err
	}
	set := cards.Set()
	if set.Len() != len(cards) {
		return 0, &SyntaxError{"??", "a set cannot hold an unknown card"}
	}
	return set, nil
}

// ParseList reads cards in either letter case, run together or separated by
// spaces, commas or semicolons. A card is a rank (2-9, T or 10, J, Q, K, A, or
// the French V, D, R) and then a suit (c, d, h, s or a symbol), or "??" for an
// unknown one. Suit letters are always the English ones. It refuses a card
// named twice, more than 52 cards, and more than 4,096 bytes.
func ParseList(text string) (List, error) {
	if len(text) > maxText {
		return nil, &SyntaxError{text, fmt.Sprintf("longer than %d bytes", maxText)}
	}
	var cards List
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		for word != "" {
			c, rest, err := cutCard(word)
			if err != nil {
				return nil, err
			}
			cards, word = append(cards, c), rest
		}
	}
	if err := cards.Validate(); err != nil {
		return nil, err
	}
	if len(cards) > DeckSize {
		return nil, &SyntaxError{text, fmt.Sprintf("more than %d cards", DeckSize)}
	}
	return cards, nil
}

func isSeparator(r rune) bool {
	// Phones put a variation selector after a suit symbol, and editors a byte
	// order mark before the first card.
	return unicode.IsSpace(r) || strings.ContainsRune(",;\ufe0e\ufe0f\ufeff", r)
}

func cutCard(word string) (c Card, rest string, err error) {
	if rest, ok := strings.CutPrefix(word, "??"); ok {
		return Unknown, rest, nil
	}
	rank, rest, ok := cutRank(word)
	if !ok {
		return Unknown, "", &SyntaxError{word, "a card starts with a rank: 2-9, T or 10, J, Q, K or A"}
	}
	symbol, size := utf8.DecodeRuneInString(rest)
	suit, ok := suitOf(symbol)
	if !ok {
		return Unknown, "", &SyntaxError{word, "a rank is followed by its suit: c, d, h, s or ♣ ♦ ♥ ♠"}
	}
	return New(rank, suit), rest[size:], nil
}

func cutRank(word string) (r Rank, rest string, ok bool) {
	if rest, ok := strings.CutPrefix(word, "10"); ok {
		return Ten, rest, true
	}
	letter, size := utf8.DecodeRuneInString(word)
	letter = unicode.ToUpper(letter)
	i := max(strings.IndexRune(rankLetters, letter), strings.IndexRune(frenchRankLetters, letter))
	return Rank(i), word[size:], i >= 0
}

func suitOf(symbol rune) (Suit, bool) {
	switch symbol {
	case 'c', 'C', '♣', '♧':
		return Clubs, true
	case 'd', 'D', '♦', '♢':
		return Diamonds, true
	case 'h', 'H', '♥', '♡':
		return Hearts, true
	case 's', 'S', '♠', '♤':
		return Spades, true
	}
	return 0, false
}
