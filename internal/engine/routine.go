package engine

import (
	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/table"
)

// Act takes a legal action, or refuses and changes nothing.
//
// Nearly every action is a plain fold, check, call or raise, in a hand that the
// floor has no part in. Those take a short path here, to the same effect as [Machine.act].
func (m *Machine) Act(seat table.Seat, action table.Action) error {
	if seat != m.legal.Seat || !m.routine() {
		return m.act(seat, action)
	}
	legal, round := &m.legal, &m.Round
	switch move, to := action.Move, action.To; {
	case move == table.Call && legal.Can(table.Call) && (to == legal.Call || to == 0):
		m.Wager(seat, legal.Call-round.Wagers[seat])
		round.Pass(seat)
		m.Floor.count(seat, table.Call)
	case move == table.Check && legal.Can(table.Check) && to == 0:
		round.Pass(seat)
		m.Floor.count(seat, table.Check)
	case move == table.Fold && legal.Can(table.Fold):
		m.Live &^= seat.Set()
		m.Floor.forgetAbsence(seat)
		m.Floor.count(seat, table.Fold)
	case move == table.Raise && legal.Can(table.Raise) && m.offersRaise(legal, to) && to < m.Reach(seat) && !round.OpenPair:
		m.Raise(seat, to, true)
		m.Floor.count(seat, table.Raise)
	default:
		return m.act(seat, action)
	}
	round.BringIn = table.NoSeat

	bettors := m.Bettors()
	switch pending := round.Pending & bettors; {
	case !betting.Several(bettors):
		m.Advance()
	case pending != 0:
		next, stayed := pending.After(seat), action.Move == table.Call || action.Move == table.Check
		m.passTurn(next)
		reused := stayed && m.CanReuse(legal) && m.Reuse(legal, next)
		if reused || m.OfferRoutine(legal, next, &m.Terms) {
			return nil
		}
		m.legal = m.offer(next)
	default:
		if m.closeRound(); m.Waiting != table.WaitCards {
			m.Advance()
		}
	}
	return m.Conclude()
}

// routine reports whether an action has nothing to heed but the chips, and nobody to tell.
func (m *Machine) routine() bool {
	return !m.Floor.irregular() && !m.Floor.absences() && m.sink == nil && m.record == nil
}
