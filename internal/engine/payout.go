package engine

import (
	"slices"

	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// settle finds the winners of every pot that has none, pays them all, and ends the hand.
func (m *Machine) settle() {
	var ranks [table.MaxSeats + 1]uint32
	board := m.Board.Set()
	for seat := range (m.Live & m.Shown).All() {
		if m.Hands[seat].Known() { // or else the director has awarded the pots
			cards, err := m.plays(seat, m.Hands[seat].Set()|board)
			m.Note(err)
			ranks[seat] = m.variant.Rank(cards)
		}
	}
	for i := range m.Pots.All() {
		if pot := &m.Pots.All()[i]; pot.Winners == 0 {
			m.split(pot, best(&ranks, pot.Claims))
		}
	}
	if m.record != nil {
		m.payAsRecorded()
	}
	if m.fault != nil {
		return
	}
	m.passTurn(table.NoSeat)
	m.Street, m.Waiting, m.legal = table.Over, table.WaitNothing, table.Legal{}
	m.Floor.WrongBet = rules.WrongBet{}
	m.pay(+1)
	m.tellResult()
}

func best(ranks *[table.MaxSeats + 1]uint32, among table.SeatSet) (winners table.SeatSet) {
	var top uint32
	for seat := range among.All() {
		if ranks[seat] > top {
			top, winners = ranks[seat], 0
		}
		if ranks[seat] == top {
			winners |= seat.Set()
		}
	}
	return winners
}

// split gives a pot its winners, and has the house hand out the odd chips.
func (m *Machine) split(pot *pots.Pot, winners table.SeatSet) {
	pot.Winners, pot.OddChips = winners, 0
	for range pot.SpareChips(m.Stakes.Chip) {
		seat, err := m.nextOddChip(winners &^ pot.OddChips)
		m.Note(err)
		pot.OddChips |= seat.Set()
	}
}

func (m *Machine) nextOddChip(winners table.SeatSet) (table.Seat, error) {
	if !m.variant.Stud {
		return m.House.NextOddChip(winners, m.Positions.Button)
	}
	hands := rules.StudHands{Seats: winners}
	for seat := range winners.All() {
		hands.Cards[seat] = m.public(seat) | m.Board.Set()
	}
	return m.House.NextStudOddChip(hands)
}

// pay moves the pots to their winners' stacks, or with a sign of -1 takes them back.
func (m *Machine) pay(sign table.Chips) {
	for i := range m.Pots.All() {
		pot := &m.Pots.All()[i]
		for seat := range pot.Winners.All() {
			m.Stacks[seat] += sign * pot.Share(seat, m.Stakes.Chip)
		}
	}
}

func (m *Machine) tellResult() {
	if m.sink == nil {
		return
	}
	for i, pot := range slices.Backward(m.describePots(&m.Pots)) { // side pots are paid first (TDA21)
		m.sink(table.Awarded{Number: i + 1, Pot: pot})
	}
	m.sink(table.Ended{Stacks: m.Stacks})
}

// award gives one pot, or with 0 every pot, to winners, whatever the cards say (P1).
func (m *Machine) award(number int, winners table.SeatSet) error {
	switch {
	case m.Street == table.Misdeal:
		return noRemedy("the hand is void")
	case winners&^m.DealtIn != 0:
		return noRemedy("seats %v were not all dealt in", winners)
	case number != 0 && m.Street < table.Showdown:
		return noRemedy("one pot cannot be awarded before the showdown fixes them: award them all, as pot 0")
	case number < 0 || number > len(m.Pots.All()):
		return noRemedy("there is no pot %d", number)
	case m.Street == table.Over:
		m.pay(-1)
	default:
		m.fixPots()
	}
	for i := range m.Pots.All() {
		if number == 0 || number == i+1 {
			m.split(&m.Pots.All()[i], winners)
		}
	}
	if number == 0 || m.Street == table.Over {
		m.settle()
	}
	return nil
}
