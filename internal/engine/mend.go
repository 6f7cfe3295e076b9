package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/stub"
	"github.com/croupier/croupier/table"
)

func (m *Machine) remedyForDealing(what subject, outcome table.Outcome) error {
	switch early := what.Incident.Kind == table.Premature; {
	case outcome.Remedy == table.LetStand && what.Incident.Kind == table.WrongBet:
		m.letWrongBetStand(what.Seat, what.Incident.Amount)
	case outcome.Remedy == table.Reshuffle:
		if early {
			m.Stub.Burn()
		}
		m.Reshuffle(0)
	case outcome.Remedy == table.ReshuffleWithMuck:
		m.Stub.ReturnBurns()
		m.Reshuffle(m.DealtIn &^ m.Live)
	default:
		mended := new(Machine) // so that m itself stays off the heap
		*mended = *m
		err := m.variant.Mend(mended, what.Seat, what.Incident, outcome)
		*m = *mended
		return err
	}
	return nil
}

// Reshuffle shuffles the stub, with these dead hands in it.
func (m *Machine) Reshuffle(muck table.SeatSet) {
	for seat := range muck.All() {
		m.Stub.Return(m.Hands[seat].Cards()...)
		m.Hands[seat] = stub.Pile{}
	}
	m.Stub.Shuffle()
	Emit(m, table.Reshuffled{Muck: muck})
}

// Replace gives seat a new nth card, from 1, and returns the old one.
func (m *Machine) Replace(seat table.Seat, nth int, named card.Card) (card.Card, error) {
	if named != card.Unknown && !m.Stub.Take(named) {
		return card.Unknown, m.notInStub(seat, named)
	}
	held := &m.Hands[seat].Cards()[nth-1]
	old := *held
	*held = m.namedOrDrawn(card.List{named}, 0)
	m.Floor.Exposed |= seat.Set()
	m.TellRedealt(seat)
	return old, nil
}

// DiscardEarly burns a card if need be, and sets aside the next n, the first of which were seen.
func (m *Machine) DiscardEarly(seen card.List, n int) {
	for _, c := range seen {
		if m.Stub.Typed {
			m.Stub.Deck.Remove(c)
		}
	}
	m.Stub.Burn()
	for i := range n {
		if m.Stub.Typed {
			m.Stub.SetAside(m.namedOrDrawn(seen, i))
		} else {
			m.Stub.SetAside(m.Stub.Draw())
		}
	}
}
