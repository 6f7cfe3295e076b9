package engine

import (
	"math"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// noteFacts records what the incident has already changed, whatever the ruling:
// time that has passed, and cards that have been seen.
func (m *Machine) noteFacts(in *table.Incident) error {
	switch in.Kind {
	case table.TimePassed:
		if f := &m.Floor; f.Clock > 0 {
			f.Elapsed += min(in.Elapsed, time.Duration(math.MaxInt64)-f.Elapsed)
		}
	case table.Away:
		m.Floor.Absent |= in.Seat.Set()
	case table.Discarded:
		m.Floor.Discarded |= in.Seat.Set()
	case table.CardFlashed:
		if m.Street == table.Showdown {
			m.Floor.PartlyShown |= in.Seat.Set()
		}
		return m.noteHeldCardSeen(in)
	case table.CardExposed, table.CardDropped:
		return m.noteHeldCardSeen(in)
	case table.AskedToSee, table.ShownToOne:
		return m.name(in.Seat, in.Seen)
	case table.BurnExposed:
		return m.noteBurnSeen(in)
	case table.Premature:
		return m.noteEarlyCardsSeen(in)
	}
	return nil
}

func (m *Machine) noteHeldCardSeen(in *table.Incident) error {
	held := &m.Hands[in.Seat].Cards()[in.Nth-1]
	if len(in.Seen) > 1 {
		return Impossible(in.Seat, "one card was seen, not %d", len(in.Seen))
	}
	if seen := in.Seen.Set(); seen != 0 && seen != held.Set() {
		if *held != card.Unknown {
			return Impossible(in.Seat, "seat %d's card %d is not %v", in.Seat, in.Nth, seen)
		}
		if !m.Stub.Name(in.Seen[0]) {
			return m.notInStub(in.Seat, in.Seen[0])
		}
		*held = in.Seen[0]
		m.TellRedealt(in.Seat)
	}
	m.Expose(in.Seat, *held)
	return nil
}

// noteBurnSeen exposes the next burn or, on the last street, the one just made.
func (m *Machine) noteBurnSeen(in *table.Incident) error {
	if m.Dealt < len(m.variant.Streets) {
		if !m.Stub.Typed {
			m.Expose(table.NoSeat, m.Stub.Upcoming(-1))
			return nil
		}
		m.Stub.Burn()
	}
	burns := m.Stub.Burns.Cards()
	if len(burns) == 0 {
		return nil
	}
	burn := &burns[len(burns)-1]
	if *burn == card.Unknown && len(in.Seen) > 0 && in.Seen[0] != card.Unknown {
		if !m.Stub.Name(in.Seen[0]) {
			return m.notInStub(table.NoSeat, in.Seen[0])
		}
		*burn = in.Seen[0]
	}
	m.Expose(table.NoSeat, *burn)
	return nil
}

func (m *Machine) noteEarlyCardsSeen(in *table.Incident) error {
	if m.Stub.Standing() != 0 {
		return Impossible(table.NoSeat, "cards of the %v have been seen already, and stand", m.variant.Streets[m.Dealt])
	}
	seen := make(card.List, in.Count)
	for i := range seen {
		seen[i] = m.Stub.Upcoming(i)
	}
	if m.Stub.Typed {
		copy(seen, in.Seen)
		if gone := seen.Set() &^ m.Stub.Deck.Cards().Set(); gone != 0 {
			return m.notInStub(table.NoSeat, gone.List()[0])
		}
	}
	in.Seen = seen
	if next := m.variant.Cards[m.Dealt]; next.Down == 0 {
		m.Expose(table.NoSeat, seen...)
	}
	return nil
}

// Expose lets everybody see cards, which are seat's or else the stub's.
func (m *Machine) Expose(seat table.Seat, cards ...card.Card) {
	var known card.List
	for _, c := range cards {
		if c.Known() {
			known = append(known, c)
		}
	}
	m.Stub.Seen |= known.Set()
	if len(known) > 0 {
		Emit(m, table.Exposed{Seat: seat, Cards: known})
	}
}
