package stub

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
)

// PileSize is the most cards that a [Pile] holds.
const PileSize = 7

// Pile is a flat list of cards: a hand, a board or the burns.
type Pile struct {
	cards [PileSize]card.Card
	n     uint8
}

// Cards returns the cards in the order added, to read or change.
func (p *Pile) Cards() card.List { return p.cards[:p.n] }

// Copy returns the cards in a list of their own.
func (p *Pile) Copy() card.List { return slices.Clone(p.Cards()) }

// CopyTo makes list a copy of the cards, in its own memory if it can, of which it overwrites all.
func (p *Pile) CopyTo(list *card.List) { *resize(list, p.n) = p.cards }

// CopyFaceDown is [Pile.CopyTo] with every card unknown.
func (p *Pile) CopyFaceDown(list *card.List) { *resize(list, p.n) = [PileSize]card.Card{} }

// resize gives list n cards, and returns the whole array under them.
func resize(list *card.List, n uint8) *[PileSize]card.Card {
	if cap(*list) != PileSize {
		*list = make(card.List, PileSize)
	}
	*list = (*list)[:n]
	return (*[PileSize]card.Card)((*list)[:PileSize])
}

// Len returns the number of cards, known or not.
func (p *Pile) Len() int { return int(p.n) }

// Set returns the known cards.
func (p *Pile) Set() (set card.Set) {
	for _, c := range p.Cards() {
		set |= bit(c)
	}
	return set & card.All
}

// Places are some places of a pile, with bit 0 for the first card.
type Places uint8

// AllPlaces is every place.
const AllPlaces Places = 1<<PileSize - 1

// Find returns the places that hold any of cards.
func (p *Pile) Find(cards card.Set) (places Places) {
	for nth, c := range p.Cards() {
		if cards.Has(c) {
			places |= 1 << nth
		}
	}
	return places
}

// filled returns the places that hold a card. There are under eight, and saying so spares the shift a check.
func (p *Pile) filled() Places { return 1<<(p.n%8) - 1 }

// Subset returns the known cards in places.
func (p *Pile) Subset(places Places) (set card.Set) {
	for places &= p.filled(); places != 0; places &= places - 1 {
		set |= bit(p.cards[bits.TrailingZeros8(uint8(places))])
	}
	return set & card.All
}

// TurnUp is [Pile.Subset], and also writes those cards into a copy that is face down.
func (p *Pile) TurnUp(copied card.List, places Places) (set card.Set) {
	for places &= p.filled(); places != 0; places &= places - 1 {
		nth := bits.TrailingZeros8(uint8(places))
		copied[nth] = p.cards[nth]
		set |= bit(copied[nth])
	}
	return set & card.All
}

// bit is [card.Card.Set] without its mask, so that one mask serves for all the cards.
func bit(c card.Card) card.Set { return 1 << ((c - 1) % 64) }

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
