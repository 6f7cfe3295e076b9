package engine

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// forfeitChips takes chips from a stack and out of play (TDA63).
func (m *Machine) forfeitChips(r *table.Ruling) {
	seat := r.Seat
	r.Amount = min(r.Amount.RoundUp(m.Stakes.Chip), m.Stacks[seat])
	if r.Forfeited = r.Amount; r.Amount == 0 {
		return
	}
	m.Stacks[seat] -= r.Amount
	m.Floor.Removed[seat] += r.Amount
	Emit(m, table.Removed{Seat: seat, Amount: r.Amount})
	switch {
	case m.Street == table.Misdeal:
		m.Funded = m.Stacks.Seats()
		Emit(m, table.Ended{Misdeal: true, Stacks: m.Stacks})
	case m.Street == table.Over:
		m.tellResult()
	case m.Stacks[seat] == 0:
		m.Funded &^= seat.Set()
		if m.Live.Has(seat) && m.Paid[seat] == 0 && !m.lastHand() { // they have nothing to play for a pot with
			m.kill(seat)
		}
	}
}

// checkRepaid refuses a new payout that takes back winnings which have since been forfeited.
func (m *Machine) checkRepaid(err error) error {
	if err == nil && slices.Min(m.Stacks[:]) < 0 {
		return noRemedy("some of those winnings have been forfeited")
	}
	return err
}

// excludable reports whether amount could be taken out of seat's all-in, and the pots worked out again.
func (m *Machine) excludable(seat table.Seat, amount table.Chips) bool {
	wentToShowdown := m.Dealt == len(m.variant.Streets) && m.Live&^m.Shown == 0
	return m.AllIn().Has(seat) && amount > 0 && amount <= m.Paid[seat] && m.payable(amount) && (!m.over() || wentToShowdown)
}

// excludeChips makes part of an all-in dead money. It wins nothing from the
// others, and goes back to its owner only with the main pot (TDA62).
func (m *Machine) excludeChips(seat table.Seat, amount table.Chips) error {
	if !m.excludable(seat, amount) {
		return noRemedy("seat %d has no all-in that %d could be part of", seat, amount)
	}
	if m.Street == table.Over {
		m.pay(-1)
	}
	m.Paid[seat] -= amount
	m.Dead += amount
	m.Round.Wagers[seat] = max(m.Round.Wagers[seat]-amount, 0)
	if m.Street < table.Showdown {
		return nil
	}
	contenders := m.Pots.All()[0].Eligible
	m.Pots.Cut(&m.Paid, m.Dead, contenders, contenders&^m.Funded)
	for mucked := range (contenders &^ m.Live).All() {
		m.Pots.Withdraw(mucked)
	}
	if m.Street == table.Over {
		m.settle()
	}
	return nil
}

// restartStreet gives the street's wagers back, and opens its betting again (TDA39).
func (m *Machine) restartStreet() error {
	if m.Dealt < 2 || m.Street >= table.Showdown || m.Shown != 0 {
		return noRemedy("this street's betting cannot begin again")
	}
	for seat := range m.DealtIn.All() {
		m.GiveBack(seat, m.Round.Wagers[seat])
		m.Floor.release(seat)
	}
	m.Floor.FoldedEarly = 0
	m.passTurn(table.NoSeat)
	m.OpenRound(m.Leader, m.Round.Bet != m.Stakes.SmallBet)
	return nil
}
