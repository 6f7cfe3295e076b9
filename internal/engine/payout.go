package engine

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// settle finds the winners of every pot that has none, pays them all, and ends the hand.
func (m *Machine) settle() {
	var ranks [2]seatRanks // high and low, or the only ones
	dealt, rankings := m.Board.Set(), m.rankings()
	for seat := range (m.Live & m.Shown &^ m.unknown()).All() { // with any unknown, the director has awarded the pots
		hole, board := m.Hands[seat].Set(), dealt
		if m.claimCounts(seat) {
			var err error
			hole, board, err = m.plays(seat, board)
			m.Note(err)
		}
		for half := range rankings {
			ranks[half][seat] = rankings[half].Rank(hole, board)
		}
	}
	for i := range m.Pots.All() {
		pot := &m.Pots.All()[i]
		if pot.Winners != 0 {
			continue
		}
		if len(rankings) > 1 && pot.Claims.Len() > 1 {
			pot.Low.Winners = ranks[1].best(pot.Claims, 1) // a hand with no low ranks 0 (H3, H4)
		}
		m.split(pot, ranks[0].best(pot.Claims, 0))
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

type seatRanks [table.MaxSeats + 1]uint32

// best returns the seats that share the greatest rank, if that is at least top.
func (ranks *seatRanks) best(among table.SeatSet, top uint32) (winners table.SeatSet) {
	for seat := range among.All() {
		top = max(top, ranks[seat])
	}
	for seat := range among.All() { // a second pass, so that no branch hangs on a rank
		won := seat.Set()
		if ranks[seat] != top {
			won = 0
		}
		winners |= won
	}
	return winners
}

// split gives a pot its winners, beside any of its low half, and has the house hand out each half's odd chips (H7, H8).
func (m *Machine) split(pot *pots.Pot, winners table.SeatSet) {
	pot.Winners, pot.OddChips, pot.Low.OddChips = winners, 0, 0
	if winners.Len() <= 1 && pot.Low.Winners == 0 {
		return
	}
	amounts := pot.Amounts(m.Stakes.Chip)
	even := false
	if pot.Low.Winners == winners {
		var err error
		even, err = m.House.SplitsWholePot()
		m.Note(err)
	}
	for i, half := range pot.Halves() {
		for range half.SpareChips(amounts[i], m.Stakes.Chip) {
			among, ranking := half.Winners&^half.OddChips, m.rankings()[i]
			if even { // the low half's odd chips go on from where the high half's stopped
				among, ranking = cmp.Or(among&^pot.OddChips, among), m.rankings()[0]
			}
			seat, err := m.nextOddChip(among, ranking)
			m.Note(err)
			half.OddChips |= seat.Set()
		}
	}
}

func (m *Machine) nextOddChip(winners table.SeatSet, ranking eval.Ranking) (table.Seat, error) {
	if !m.variant.HasUpcards() {
		return m.House.NextOddChip(winners, m.Positions.Button)
	}
	hands := rules.StudHands{Seats: winners, Ranking: ranking}
	for seat := range winners.All() {
		hands.Cards[seat] = m.public(seat) | m.Board.Set()
	}
	return m.House.NextStudOddChip(hands)
}

// pay moves the pots to their winners' stacks, or with a sign of -1 takes them back.
func (m *Machine) pay(sign table.Chips) {
	for i := range m.Pots.All() {
		pot := &m.Pots.All()[i]
		amounts := pot.Amounts(m.Stakes.Chip)
		for i, half := range pot.Halves() {
			for seat := range half.Winners.All() {
				m.Stacks[seat] += sign * half.Share(seat, amounts[i], m.Stakes.Chip)
			}
		}
	}
}

func (m *Machine) tellResult() {
	if m.sink == nil {
		return
	}
	for i, pot := range slices.Backward(m.appendPots(nil, &m.Pots)) { // side pots are paid first (TDA21)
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
			pot := &m.Pots.All()[i]
			pot.Low = pots.Half{}
			m.split(pot, winners)
		}
	}
	if number == 0 || m.Street == table.Over {
		m.settle()
	}
	return nil
}
