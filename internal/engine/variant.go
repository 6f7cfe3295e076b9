package engine

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/stub"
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
	TripsHigh  []eval.Ranking // the same with trips above a straight, if the deck is short (D4)
	Announced  bool           // an announcement may change what a hand is worth

	upcards stub.Places // those of a hand that are dealt face up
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
	if d.Lowest > card.Two && d.Pays != table.PaysLow {
		d.Order = tripsAboveStraight(d.Order)
		v.TripsHigh = d.Rankings()
	}
	var held uint8
	for _, s := range d.Streets[:len(f.Streets)] {
		v.upcards |= (1<<s.Up - 1) << (held + s.Down)
		held += s.Down + s.Up
		v.Cards = append(v.Cards, Allotment{int(s.Down), int(s.Up), int(s.Board)})
	}
	return v
}

func tripsAboveStraight(order eval.Order) eval.Order {
	order = cmp.Or(order, eval.Order{eval.Pair, eval.TwoPair, eval.Trips, eval.Straight, eval.Flush, eval.FullHouse, eval.Quads})
	trips, straight := slices.Index(order[:], eval.Trips), slices.Index(order[:], eval.Straight)
	order[min(trips, straight)], order[max(trips, straight)] = eval.Straight, eval.Trips
	return order
}

// rankings returns how this house compares hands, for each share of a pot.
func (m *Machine) rankings() []eval.Ranking {
	if m.variant.TripsHigh != nil {
		if trips, _ := m.House.TripsBeatStraight(); trips { // a faulty rule has refused the setup
			return m.variant.TripsHigh
		}
	}
	return m.variant.Rankings
}

// BringInArticle returns the article that says who must bring in.
func (v *Variant) BringInArticle() table.Article {
	if v.Opener == table.HighBoard {
		return "S2"
	}
	return "R3"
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
func (v *Variant) faceUp(nth int) bool { return v.upcards>>nth&1 != 0 }
