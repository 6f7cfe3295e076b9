package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

func refuse(kind table.Refusal, seat table.Seat, article table.Article, format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.RefusedError{Kind: kind, Seat: seat, Article: article, Cause: why.English, French: why.French, Others: why.Others}
}

// Impossible refuses input that cannot be so.
func Impossible(seat table.Seat, format string, args ...any) error {
	return refuse(table.Impossible, seat, "C11", format, args...)
}

// untimely refuses a call by saying what the hand is waiting for instead.
func (m *Machine) untimely(seat table.Seat) error {
	switch {
	case m.variant == nil:
		return refuse(table.Untimely, seat, "", "no hand has been started")
	case m.Street == table.Misdeal:
		return refuse(table.Untimely, seat, "", "the hand is void")
	case m.Waiting == table.WaitNothing:
		return refuse(table.Untimely, seat, "", "the hand is over")
	case m.Waiting == table.WaitCards:
		return refuse(table.Untimely, seat, "", "the hand is waiting for the %v cards", m.variant.Streets[m.Dealt])
	case m.Waiting == table.WaitReveal:
		return refuse(table.Untimely, seat, "", "the hand is waiting for seat %d's cards to be named", m.Turn)
	case m.Waiting == table.WaitShow:
		return refuse(table.Untimely, seat, "", "it is seat %d's turn to show", m.Turn)
	}
	return refuse(table.Untimely, seat, "", "it is seat %d's turn to act", m.Turn)
}

func (m *Machine) checkDealtIn(seat table.Seat) error {
	switch {
	case m.variant == nil:
		return m.untimely(seat)
	case !seat.Valid():
		return Impossible(seat, "there is no seat %d", seat)
	case !m.DealtIn.Has(seat):
		return Impossible(seat, "seat %d was not dealt in", seat)
	}
	return nil
}

func (m *Machine) checkLive(seat table.Seat) error {
	if err := m.checkDealtIn(seat); err != nil {
		return err
	}
	if m.over() {
		return m.untimely(seat)
	}
	if !m.Live.Has(seat) {
		return Impossible(seat, "seat %d's hand is dead", seat)
	}
	return nil
}

func (m *Machine) notInStub(seat table.Seat, c card.Card) error {
	if !c.Known() {
		return Impossible(seat, "%d is not a card", uint8(c))
	}
	if !m.variant.Deck.Has(c) {
		return Impossible(seat, "the card %s is not in the deck", c)
	}
	return Impossible(seat, "the card %v is already out", c)
}

// BadSetup refuses a setup.
func BadSetup(format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.SetupError{Cause: why.English, French: why.French, Others: why.Others}
}
