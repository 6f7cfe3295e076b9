package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// Family is what a state machine supplies for every game that it deals.
type Family struct {
	Game    table.Game // the value through which a house is asked
	Streets []table.Street
	Posts   []table.PostKind // those that a setup may list

	// Mend carries out a remedy for one of the family's dealing errors, or
	// returns [WrongRemedy].
	Mend func(m *Machine, seat table.Seat, incident table.Incident, outcome table.Outcome) error
}

// Variant is a game's description, worked out once into what play needs. It
// never changes, so copies of a hand share it.
type Variant struct {
	Family
	Played     table.Game
	Opener     table.Opener
	MaxPlayers int
	Deck       card.Set
	Cards      []Allotment    // for each street
	Rankings   []eval.Ranking // for each share of a pot
	Announced  bool           // an announcement may change what a hand is worth
}

// Allotment is the cards of one street.
type Allotment struct {
	Down, Up, Board int
}

// Variant returns the variant of a game of this family.
func (f Family) Variant(game table.Game) *Variant {
	d := game.Description()
	v := &Variant{
		Family: f, Played: game, Opener: d.Opener, MaxPlayers: int(d.Players), Deck: d.Deck(),
		Rankings: d.Rankings(), Announced: d.Announced(),
	}
	for _, s := range d.Streets[:len(f.Streets)] {
		v.Cards = append(v.Cards, Allotment{int(s.Down), int(s.Up), int(s.Board)})
	}
	return v
}

// Choose makes a machine that has not been used deal game, and not its family's own.
func (m *Machine) Choose(game table.Game) { m.chosen = game }

// NextVariant returns the variant of the next hand: the last hand's, or the
// one chosen, or else usual.
func (m *Machine) NextVariant(usual *Variant) *Variant {
	switch {
	case m.variant != nil:
		return m.variant
	case m.chosen == 0 || m.chosen == usual.Played:
		return usual
	}
	return usual.Variant(m.chosen)
}

// Variant returns the variant being played, or nil before the first hand.
func (m *Machine) Variant() *Variant { return m.variant }

// HasUpcards reports whether the game has upcards and no button.
func (v *Variant) HasUpcards() bool { return v.Cards[0].Up > 0 }

// trim takes the cards that the game does not use out of a deck.
func (v *Variant) trim(deck *card.Deck) {
	for c := range (card.All &^ v.Deck).Cards() {
		deck.Remove(c)
	}
}

// faceUp reports whether the nth card of a hand, from 0, is dealt face up.
func (v *Variant) faceUp(nth int) bool {
	for _, street := range v.Cards {
		if nth < street.Down+street.Up {
			return nth >= street.Down
		}
		nth -= street.Down + street.Up
	}
	return false
}
