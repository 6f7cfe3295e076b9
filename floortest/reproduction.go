package floortest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/script"
)

// reproduction is a way to break a property.
type reproduction struct {
	setup   Setup
	steps   []Step
	refused []bool
	loose   []looseStep
	breach  *breach
}

// script returns the reproduction as a table script, which names no more of the deck than matters.
func (r *reproduction) script(tamper tampering) string {
	const cardsAtATime = 4
	anyDeck := r.setup
	anyDeck.Deck = card.Deck{}
	commands := script.FormatSetup(script.Setup(anyDeck))
	for n := 0; n < r.setup.Deck.Len(); n += cardsAtATime {
		partial := commands
		if n > 0 {
			partial = slices.Insert(slices.Clip(commands), len(commands)-1, fmt.Sprint("deck ", r.setup.Deck.Cards()[:n]))
		}
		if text := r.spell(partial); r.reproducedBy(text, tamper) {
			return text
		}
	}
	return r.spell(script.FormatSetup(script.Setup(r.setup)))
}

// reproducedBy reports whether the script fails alike however the rest of its deck falls.
func (r *reproduction) reproducedBy(text string, tamper tampering) bool {
	const shuffles = 6
	for seed := range uint64(shuffles) {
		var failure *PropertyError
		if err := (runner{r.setup.House, seed, tamper}).run(text); !errors.As(err, &failure) || failure.Cause != r.breach.cause {
			return false
		}
	}
	return true
}

// spell puts the table's settings on one line, and the hand's start and each step on their own.
func (r *reproduction) spell(setup []string) string {
	var text strings.Builder
	last := len(setup) - 1
	fmt.Fprintf(&text, "%s\n%s\n", strings.Join(setup[:last], "; "), setup[last])
	for i, step := range r.steps {
		if r.refused[i] {
			text.WriteString("! ")
		}
		fmt.Fprintln(&text, step)
	}
	return text.String()
}
