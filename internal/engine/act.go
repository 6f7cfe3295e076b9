package engine

import (
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// Legal is what the seat on turn may do.
func (m *Machine) Legal() table.Legal { return m.legal }

// passiveMoves get a short cut: they are the commonest, and legal whenever they are on offer.
const passiveMoves table.MoveSet = 1<<table.Check | 1<<table.Call | 1<<table.Show

// Act takes a strict action.
func (m *Machine) Act(seat table.Seat, action table.Action) error {
	if m.record != nil {
		m.allowRecordedAction(seat)
	}
	if seat != m.legal.Seat || seat == table.NoSeat {
		if err := m.checkLive(seat); err != nil {
			return err
		}
		return m.untimely(seat)
	}
	ok := (m.legal.Moves & passiveMoves).Has(action.Move)
	if ok {
		action = table.Action{Move: action.Move, To: m.legal.Call}
	} else {
		action, ok = m.spellOut(action, &m.legal)
	}
	switch {
	case !ok:
		return m.illegal(action, m.legal)
	case m.Floor.Bound != 0 && action.Move == table.Fold && m.forfeitDue(seat) > 0:
		m.foldAtACost(seat)
	default:
		m.play(seat, action)
	}
	m.Advance()
	return m.Conclude()
}

// spellOut returns the action with its total, and whether legal offers it.
func (m *Machine) spellOut(action table.Action, legal *table.Legal) (table.Action, bool) {
	if !legal.Can(action.Move) {
		return action, false
	}
	switch action.Move {
	case table.Call, table.BringIn:
		return table.Action{Move: action.Move, To: legal.Call}, true
	case table.Raise:
		offered := action.To >= legal.MinRaise && action.To <= legal.MaxRaise
		chip := m.Stakes.Chip // mostly 1, which spares the division
		return table.RaiseTo(action.To), offered && (chip == 1 || action.To%chip == 0)
	case table.AllIn:
		if reach := m.Reach(legal.Seat); reach > legal.Call {
			return table.RaiseTo(reach), true
		}
		return legal.Passive(), true
	case table.Announce:
		return table.Action{Move: table.Announce, Category: action.Category}, action.Category <= eval.StraightFlush
	}
	return table.Action{Move: action.Move}, true
}

// play carries out an action that has been spelt out, for the seat on turn.
func (m *Machine) play(seat table.Seat, action table.Action) {
	if m.Street == table.Showdown {
		m.playShowdown(seat, action)
		return
	}
	round, opening := &m.Round, false
	round.BringIn = table.NoSeat
	switch action.Move {
	case table.Fold:
		m.retire(seat)
	case table.Raise:
		opening = m.unopened()
		full, err := m.IsFull(seat, action.To, &m.Terms)
		m.Note(err)
		m.Raise(seat, action.To, full)
	default: // a check adds nothing
		m.Wager(seat, max(action.To-round.Wagers[seat], 0))
		round.Pass(seat)
	}
	m.Floor.count(seat, action.Move)
	if m.Floor.irregular() {
		m.Floor.expire(seat, action.Move)
	}
	if m.sink != nil {
		m.sink(table.Acted{Street: m.Street, Seat: seat, Action: action, Opening: opening, AllIn: m.AllIn().Has(seat)})
	}
}

// unopened reports whether a raise now would be the street's first bet.
func (m *Machine) unopened() bool { return m.Round.Bets == 0 && m.Round.Aggressor == table.NoSeat }
