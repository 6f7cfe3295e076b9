package engine

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// checkIncident refuses what cannot have happened, and fills in the seat that it concerns.
func (m *Machine) checkIncident(in *table.Incident) error {
	switch {
	case !in.Kind.Valid():
		return Impossible(in.Seat, "there is no incident %v", in.Kind)
	case m.variant == nil || m.Street == table.Misdeal && !in.Kind.Offence():
		return m.untimely(in.Seat)
	case in.By != table.NoSeat && !in.By.Valid():
		return Impossible(in.By, "there is no seat %d", in.By)
	case in.Replacement != card.Unknown && !in.Replacement.Known():
		return m.notInStub(in.Seat, in.Replacement)
	case (in.Amount < 0 || in.Amount > table.MaxChips) && m.record == nil:
		return Impossible(in.Seat, "an amount is from 0 to %d", table.MaxChips)
	case in.Count < 0 || in.Count > card.DeckSize || len(in.Seen) > card.DeckSize:
		return Impossible(in.Seat, "a count of cards is from 0 to %d", card.DeckSize)
	}
	if err := in.Seen.Validate(); err != nil {
		return Impossible(in.Seat, "%v", err)
	}
	switch in.Kind {
	case table.ClockCalled, table.TimePassed, table.Skipped, table.Premature, table.WrongBet, table.TokenPushed:
		return m.checkTurnIncident(in)
	case table.RabbitHunt, table.BurnExposed, table.BoxedCards, table.WrongSeat, table.ForeignCard, table.FouledDeck,
		table.FourCardFlop, table.UnburntFlop, table.StubDropped, table.WrongBetNoticed,
		table.PotAsked, table.BurnMissed, table.BurnDoubled, table.OldLevel:
		in.Seat = table.NoSeat
		return m.checkDeckIncident(in)
	case table.AskedToSee, table.ShownToOne, table.CardFlashed:
		return m.checkShowing(in)
	case table.ChipsBehind:
		if err := m.checkDealtIn(in.Seat); err != nil || m.excludable(in.Seat, in.Amount) && in.Amount < m.Paid[in.Seat] {
			return err
		}
		return Impossible(in.Seat, "seat %d has no all-in that %d could be part of", in.Seat, in.Amount)
	}
	if in.Kind.Offence() {
		return m.checkDealtIn(in.Seat)
	}
	// A faulty first deal may come to light in a hand that has died since.
	misdealt := in.Kind == table.Miscount || in.Kind == table.CardExposed || in.Kind == table.CardDropped
	mayBeDead := misdealt && m.Dealt == 1 && !m.over() && m.DealtIn.Has(in.Seat)
	if err := m.checkLive(in.Seat); err != nil && !mayBeDead {
		return err
	}
	return m.checkSeatIncident(in)
}

func (m *Machine) checkTurnIncident(in *table.Incident) error {
	holder := in.Seat // of an early stud card
	in.Seat = m.legal.Seat
	switch isClock := in.Kind == table.ClockCalled || in.Kind == table.TimePassed; {
	case in.Elapsed < 0:
		return Impossible(in.Seat, "time cannot go back by %v", -in.Elapsed)
	case in.Kind == table.TimePassed:
		return nil
	case in.Seat == table.NoSeat, !isClock && m.Waiting != table.WaitAction:
		return m.untimely(in.Seat)
	case in.Kind == table.WrongBet:
		return m.checkWrongBet(in.Seat, in.Amount)
	case in.Kind != table.Premature:
		return nil
	case m.Dealt == len(m.variant.Streets):
		return Impossible(in.Seat, "no card is left to come early")
	}
	most := m.variant.Cards[m.Dealt].Board
	if m.variant.HasUpcards() {
		most = m.Live.Len()
		// After substantial action the ruling is on a skipped player, which an all-in cannot be.
		if m.Live.Has(holder) && (m.Funded.Has(holder) || !in.Substantial || m.record.nextIsFor(holder)) {
			in.Seat = holder
		}
	}
	in.Count = max(in.Count, len(in.Seen), 1)
	if in.Count > most {
		return Impossible(in.Seat, "at most %d cards of the %v can come early, not %d", most, m.variant.Streets[m.Dealt], in.Count)
	}
	return nil
}

func (m *Machine) checkDeckIncident(in *table.Incident) error {
	kind := in.Kind
	needsNoDeal := kind == table.BoxedCards || kind == table.WrongSeat || kind == table.OldLevel
	switch {
	case kind == table.RabbitHunt, kind == table.FouledDeck, kind == table.ForeignCard:
		return nil
	case m.over(), m.Dealt == 0 && !needsNoDeal:
		return m.untimely(table.NoSeat)
	case kind == table.StubDropped && m.Dealt == len(m.variant.Streets):
		return Impossible(table.NoSeat, "the last card is out, and the stub is no longer needed")
	case (kind == table.FourCardFlop || kind == table.UnburntFlop) && m.Street != table.Flop:
		return Impossible(table.NoSeat, "the hand is not on the flop")
	case (kind == table.BurnMissed || kind == table.BurnDoubled) && m.Dealt == 1:
		return Impossible(table.NoSeat, "no card is burnt before the first deal")
	case kind == table.BurnMissed && m.Street == table.Flop:
		in.Kind = table.UnburntFlop
	}
	return nil
}

func (m *Machine) checkShowing(in *table.Incident) error {
	if err := m.checkDealtIn(in.Seat); err != nil {
		return err
	}
	switch {
	case in.Kind == table.CardFlashed:
		return m.checkDownCard(in)
	case m.Street < table.Showdown:
		return refuse(table.Untimely, in.Seat, "", "seat %d's cards cannot be seen before the showdown", in.Seat)
	}
	return nil
}

func (m *Machine) checkDownCard(in *table.Incident) error {
	switch {
	case in.Nth < 1 || in.Nth > m.Hands[in.Seat].Len():
		return Impossible(in.Seat, "seat %d has no card %d: they hold %d", in.Seat, in.Nth, m.Hands[in.Seat].Len())
	case m.variant.faceUp(in.Nth - 1):
		return Impossible(in.Seat, "seat %d's card %d is dealt face up", in.Seat, in.Nth)
	}
	return nil
}

func (m *Machine) checkSeatIncident(in *table.Incident) error {
	switch seat := in.Seat; {
	case m.Dealt == 0:
		return m.untimely(seat)
	case in.Kind == table.CardExposed, in.Kind == table.CardDropped:
		return m.checkDownCard(in)
	case in.Kind == table.Miscount && in.Count == m.Hands[seat].Len():
		return Impossible(seat, "%d cards is what seat %d should hold", in.Count, seat)
	case in.Kind == table.CountAsked && m.Funded.Has(seat):
		return Impossible(seat, "seat %d is not all-in", seat)
	case in.Kind == table.Discarded && (m.Street != table.Showdown || m.Shown.Has(seat)):
		return Impossible(seat, "seat %d has no face-down hand at a showdown to discard", seat)
	case in.Kind == table.WrongBringIn && (m.Round.BringIn == table.NoSeat || m.Round.BringIn == seat || !m.Funded.Has(seat)):
		return Impossible(seat, "seat %d cannot have brought in out of place", seat)
	case in.Kind == table.PickedUpCards && !m.variant.HasUpcards():
		return Impossible(seat, "seat %d has no upcards", seat)
	case isAbsence(in.Kind) && (m.Dealt > 1 || m.Floor.Acted.Has(seat)):
		return Impossible(seat, "seat %d has played on since the deal", seat)
	}
	return nil
}

func isAbsence(kind table.IncidentKind) bool {
	return kind == table.Away || kind == table.Standing || kind == table.MissedDeal
}
