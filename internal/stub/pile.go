package stub

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
)

// Pile is a flat list of up to seven cards: a hand, a board or the burns.
type Pile struct {
	cards [7]card.Card
	n     uint8
}

// Cards returns the cards in the order added, to read or change.
func (p *Pile) Cards() card.List { return p.cards[:p.n] }

// Copy returns the cards in a list of their own.
func (p *Pile) Copy() card.List { return slices.Clone(p.Cards()) }

// Len returns the number of cards, known or not.
func (p *Pile) Len() int { return int(p.n) }

// Set returns the known cards.
func (p *Pile) Set() (set card.Set) {
	for _, c := range p.Cards() {
		set |= 1 << ((c - 1) % 64) // as [card.Card.Set], with one mask for all the cards
	}
	return set & card.All
}

// Known reports whether every card is known.
func (p *Pile) Known() bool { return !slices.Contains(p.Cards(), card.Unknown) }

// Add puts c last. No game deals an eighth card to one place.
func (p *Pile) Add(c card.Card) {
	p.cards[p.n] = c
	p.n++
}

func (p *Pile) removeLast() (c card.Card) {
	p.n--
	c, p.cards[p.n] = p.cards[p.n], card.Unknown
	return c
}

// MarshalText writes the cards as a [card.List].
func (p Pile) MarshalText() ([]byte, error) { return p.Cards().MarshalText() }

// UnmarshalText reads a [card.List].
func (p *Pile) UnmarshalText(text []byte) error {
	cards, err := card.ParseList(string(text))
	if err != nil {
		return err
	}
	if len(cards) > len(p.cards) {
		return fmt.Errorf("%d cards are in one place: want at most %d", len(cards), len(p.cards))
	}
	*p = Pile{}
	p.n = uint8(copy(p.cards[:], cards))
	return nil
}
