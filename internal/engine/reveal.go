package engine

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/stub"
	"github.com/croupier/croupier/table"
)

// Upcards returns the cards that seat was dealt face up.
func (m *Machine) Upcards(seat table.Seat) card.Set { return m.Hands[seat].Subset(m.variant.upcards) }

// public returns the cards of seat's that everybody sees.
func (m *Machine) public(seat table.Seat) card.Set { return m.Hands[seat].Subset(m.publicPlaces(seat)) }

func (m *Machine) publicPlaces(seat table.Seat) stub.Places {
	switch {
	case m.Shown.Has(seat):
		return stub.AllPlaces
	case m.Stub.Seen != 0:
		return m.variant.upcards | m.Hands[seat].Find(m.Stub.Seen)
	}
	return m.variant.upcards
}

// TellRedealt gives seat's cards anew to the sink.
func (m *Machine) TellRedealt(seat table.Seat) {
	if m.sink != nil {
		m.sink(table.Redealt{Seat: seat, Cards: m.Hands[seat].Copy(), Up: m.public(seat).List()})
	}
	if m.Shown.Has(seat) {
		m.tellCards(seat)
	}
}

func (m *Machine) tellCards(seat table.Seat) {
	if m.sink != nil {
		m.sink(table.Shown{Seat: seat, Cards: m.Hands[seat].Copy()})
	}
}

// Reveal names cards of seat's that were typed in as unknown.
func (m *Machine) Reveal(seat table.Seat, cards card.List) error {
	if err := m.checkDealtIn(seat); err != nil {
		return err
	}
	return m.Attempt(func() error {
		err := m.name(seat, cards)
		if err == nil {
			m.Advance()
		}
		return err
	})
}

// name fills seat's unknown cards in. A list of the whole hand puts each in its own place.
func (m *Machine) name(seat table.Seat, cards card.List) error {
	if err := cards.Validate(); err != nil {
		return Impossible(seat, "%v", err)
	}
	held, before := m.Hands[seat].Cards(), m.Hands[seat]
	for i, c := range cards {
		if c == card.Unknown || slices.Contains(held, c) {
			continue
		}
		if len(cards) != len(held) || held[i] != card.Unknown {
			i = slices.Index(held, card.Unknown)
		}
		if i < 0 {
			return Impossible(seat, "seat %d has no unknown card left to be %v", seat, c)
		}
		if !m.Stub.Name(c) {
			return m.notInStub(seat, c)
		}
		held[i] = c
	}
	if m.Hands[seat] != before {
		m.TellRedealt(seat)
	}
	return nil
}
