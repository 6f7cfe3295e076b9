package engine

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/stub"
	"github.com/croupier/croupier/table"
)

// Redraw puts a card from deck, a whole shuffled one, in the place of each that
// viewer may not know. What it does depends on no such card.
func (m *Machine) Redraw(viewer table.Seat, deck card.Deck) error {
	if m.variant == nil {
		return m.untimely(table.NoSeat)
	}
	known := m.Board.Set() | m.Stub.Seen
	for seat := range m.DealtIn.All() {
		known |= m.Visible(viewer, seat)
	}
	for c := range (known | card.All&^m.variant.Deck).Cards() {
		deck.Remove(c)
	}
	redraw := func(cards card.List) card.List {
		for i, c := range cards {
			if !known.Has(c) {
				cards[i] = deck.Draw()
			}
		}
		return cards
	}
	for seat := range m.DealtIn.All() {
		redraw(m.Hands[seat].Cards())
	}
	redraw(m.Stub.Burns.Cards())
	aside, undealt := redraw(m.Stub.Aside.Cards()), redraw(m.undealt())
	for _, c := range slices.Backward(undealt) {
		deck.Put(c)
	}
	m.Stub = stub.Stub{Deck: deck, Burns: m.Stub.Burns, Burnt: m.Stub.Burnt, Aside: stub.Discards(aside), Seen: m.Stub.Seen}
	m.undoPoints = nil // each holds the real cards

	if m.Waiting == table.WaitReveal { // the cards that it waited for now have names
		m.Advance()
	}
	return m.Conclude()
}

// undealt returns the stub from the top down. Typed in, it is unknown but for
// any cards that came early and stand, which follow the burn.
func (m *Machine) undealt() card.List {
	if !m.Stub.Typed {
		return m.Stub.Deck.Cards()
	}
	cards, standing := make(card.List, m.Stub.Len()), m.Stub.Standing().List()
	if m.Stub.Burnt || len(standing) == len(cards) {
		copy(cards, standing)
	} else {
		copy(cards[1:], standing)
	}
	return cards
}
