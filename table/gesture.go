package table

import (
	"slices"

	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/internal/lang"
)

// Word is what a player says, whatever the language.
type Word uint8

// The words. A bare number is NoWord with an amount.
const (
	NoWord Word = iota
	WordFold
	WordCheck
	WordCall
	WordRaise // or "bet"
	WordAllIn
	WordPot
)

var wordNames = enum.New[Word]("word", "none", "fold", "check", "call", "raise", "all-in", "pot")

func (w Word) String() string { return wordNames.String(w) }

// MarshalText implements [encoding.TextMarshaler].
func (w Word) MarshalText() ([]byte, error) { return wordNames.Marshal(w) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (w *Word) UnmarshalText(text []byte) error { return wordNames.Unmarshal(w, text) }

// Speech is what a player says in one breath. The zero Speech is silence.
type Speech struct {
	Word   Word  `json:"word,omitzero"`
	Amount Chips `json:"amount,omitzero"` // a total for the street (C11)

	// Shorthand marks a number that may stand for its tens, hundreds or
	// thousands, as "five" does (TDA57).
	Shorthand bool `json:"shorthand,omitzero"`
	// Unclear marks words that not everybody heard (TDA40).
	Unclear bool `json:"unclear,omitzero"`
}

// Silent reports whether nothing was said.
func (s Speech) Silent() bool { return s.Word == NoWord && s.Amount == 0 }

// Motion is what a player does at one moment.
type Motion struct {
	Says        Speech  `json:"says,omitzero"`
	Chips       []Chips `json:"chips,omitempty"`      // the value of each chip added
	Splash      bool    `json:"splash,omitzero"`      // the chips fell one by one, in that order
	ThrowsCards bool    `json:"throwsCards,omitzero"` // they threw their cards away
}

// Gesture is what a player really did, in or out of turn. The house rules on it.
type Gesture struct {
	Motions []Motion `json:"motions,omitempty"`

	// Left and Withdrawn are the chips that they already had out on this street:
	// those still there, and those that they took back. With neither, their wager
	// is taken to lie there untouched (TDA46).
	Left      []Chips `json:"left,omitempty"`
	Withdrawn []Chips `json:"withdrawn,omitempty"`
	// Gathered is set if they picked those chips up and pushed them with the new.
	Gathered bool `json:"gathered,omitzero"`
	// Prompted is set if the dealer asked them to act.
	Prompted bool `json:"prompted,omitzero"`
}

// Limits of one gesture.
const (
	maxMotions = 100
	maxPieces  = 10_000 // chips, by number and not by value
)

// Says returns the gesture of saying one word, with an amount or with zero.
func Says(word Word, amount Chips) Gesture {
	return Gesture{Motions: []Motion{{Says: Speech{Word: word, Amount: amount}}}}
}

// Pushes returns the gesture of adding chips of these values in one silent motion.
func Pushes(chips ...Chips) Gesture { return Gesture{Motions: []Motion{{Chips: chips}}} }

// Then returns the gesture of doing g and afterwards next.
func (g Gesture) Then(next Gesture) Gesture {
	g.Motions = slices.Concat(g.Motions, next.Motions)
	return g
}

// Validate refuses a gesture that nobody could make where chip is the smallest
// chip: an empty one, a chip that does not exist, or an absurd size.
func (g Gesture) Validate(chip Chips) error {
	if len(g.Motions) > maxMotions {
		return lang.Errorf("a gesture has at most %d motions, not %d", maxMotions, len(g.Motions))
	}
	if len(g.Motions) == 0 && len(g.Withdrawn) == 0 {
		return lang.Errorf("the gesture is empty")
	}
	piles := [][]Chips{g.Left, g.Withdrawn}
	for _, m := range g.Motions {
		switch {
		case !wordNames.Has(m.Says.Word):
			return lang.Errorf("there is no %v", m.Says.Word)
		case m.Says.Amount < 0 || m.Says.Amount > MaxChips:
			return lang.Errorf("a spoken amount is from 1 to %d, not %d", MaxChips, m.Says.Amount)
		case m.Says.Silent() && len(m.Chips) == 0 && !m.ThrowsCards:
			return lang.Errorf("a motion has no words, no chips and no cards")
		}
		piles = append(piles, m.Chips)
	}
	return validateChips(piles, max(chip, 1))
}

func validateChips(piles [][]Chips, smallest Chips) error {
	count, total := 0, Chips(0)
	for _, pile := range piles {
		count += len(pile)
		if count > maxPieces {
			return lang.Errorf("a gesture has at most %d chips", maxPieces)
		}
		for _, chip := range pile {
			if chip <= 0 || chip%smallest != 0 {
				return lang.Errorf("there is no chip of %d where the smallest is %d", chip, smallest)
			}
			if chip > MaxChips-total {
				return lang.Errorf("the chips come to more than %d", MaxChips)
			}
			total += chip
		}
	}
	return nil
}
