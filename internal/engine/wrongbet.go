package engine

import (
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func (m *Machine) checkWrongBet(seat table.Seat, to table.Chips) error {
	legal := m.legal
	allowed := to == m.Stakes.Nearest(to, legal.RaiseRange)
	miscountedPot := m.Stakes.Limit == table.PotLimit && to != legal.MaxRaise
	switch {
	case !legal.Can(table.Raise) && m.record == nil:
		return Impossible(seat, "seat %d may not bet or raise at all", seat)
	case to <= m.Round.ToMatch || to > m.Reach(seat) || to%m.Stakes.Chip != 0:
		return Impossible(seat, "seat %d cannot have bet or raised to %d", seat, to)
	case allowed && !miscountedPot && m.record == nil:
		return Impossible(seat, "a total of %d is no wrong bet: take it as an action", to)
	}
	return nil
}

// letWrongBetStand takes a bet as it was made. In pot-limit, one within the
// legal range was meant as the pot, and miscounted (TDA52).
func (m *Machine) letWrongBetStand(seat table.Seat, made table.Chips) {
	legal := m.offer(seat)
	right := legal.MaxRaise
	if made < legal.MinRaise || made < right && m.Stakes.Limit == table.FixedLimit {
		right = legal.MinRaise
	}
	m.play(seat, table.RaiseTo(made))
	m.Floor.WrongBet = rules.WrongBet{Made: made, Right: right}
}

// correctBet brings those who are in for the wrong bet to the right one, and
// takes the round up again in case it had closed.
func (m *Machine) correctBet() error {
	wrong := m.Floor.WrongBet
	if wrong.Made == 0 {
		return noRemedy("there is no wrong bet to correct")
	}
	m.Floor.WrongBet = rules.WrongBet{}
	for seat := range m.DealtIn.All() {
		switch wager := m.Round.Wagers[seat]; {
		case wager > wrong.Right && wrong.Made > wrong.Right:
			m.GiveBack(seat, wager-wrong.Right)
		case wager == wrong.Made && wager < wrong.Right && m.Live.Has(seat):
			m.PostLive(table.Post{Seat: seat, Kind: table.PostCorrection, Amount: wrong.Right - wager})
		}
	}
	m.Resize(wrong.Right)
	m.Round.Full = max(m.Round.Full, wrong.Right)
	if m.Waiting != table.WaitAction {
		m.Street, m.Waiting, m.Pots = m.variant.Streets[m.Dealt-1], table.WaitAction, pots.Pots{}
		m.passTurn(m.Leader)
	}
	return nil
}
