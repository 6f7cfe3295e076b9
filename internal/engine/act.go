package engine

import (
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// Legal is what the seat on turn may do.
func (m *Machine) Legal() table.Legal { return m.legal }

// passiveMoves are legal whenever they are on offer.
const passiveMoves table.MoveSet = 1<<table.Check | 1<<table.Call | 1<<table.Show

// act is [Machine.Act] for any action in any hand.
func (m *Machine) act(seat table.Seat, action table.Action) error {
	if m.record != nil {
		m.allowRecordedAction(seat)
	}
	if seat != m.legal.Seat || seat == table.NoSeat {
		return m.actOffTurn(seat, action)
	}
	if (m.legal.Moves & passiveMoves).Has(action.Move) && (action.To == 0 || action.To == m.legal.Call) {
		action = table.Action{Move: action.Move, To: m.legal.Call}
	} else {
		var err error
		if action, err = m.checkAction(action, &m.legal); err != nil {
			return err
		}
	}
	switch {
	case m.Floor.Bound != 0 && action.Move == table.Fold && m.forfeitDue(seat) > 0:
		m.foldAtACost(seat)
	case action.Move == table.Muck:
		m.muck(seat)
	default:
		m.play(seat, action)
	}
	m.Advance()
	return m.Conclude()
}

// actOffTurn takes the actions that need no turn. A winner who did not have to show
// may still do so (P29), and a house may free the order of the showdown (TDA17).
func (m *Machine) actOffTurn(seat table.Seat, action table.Action) error {
	if action.Move == table.Show && m.Street == table.Over && m.Dealt > 0 && (m.Live &^ m.Shown).Has(seat) {
		m.turnUp(seat)
		return nil
	}
	if err := m.checkLive(seat); err != nil {
		return err
	}
	if m.Waiting != table.WaitShow || m.Shown.Has(seat) || action.Move != table.Show && action.Move != table.Muck {
		return m.untimely(seat)
	}
	legal := m.offerShow(seat)
	free, err := m.House.TablesOutOfOrder()
	m.Note(err)
	switch {
	case m.fault != nil:
	case !free || !legal.Can(action.Move):
		return m.untimely(seat)
	case action.Move == table.Muck:
		m.muck(seat)
	default:
		m.play(seat, table.Action{Move: table.Show})
	}
	m.Advance()
	return m.Conclude()
}

// checkAction returns the action with its total. It refuses one that legal does
// not offer, or that states another total than it comes to.
func (m *Machine) checkAction(stated table.Action, legal *table.Legal) (table.Action, error) {
	action, ok := m.spellOut(stated, legal)
	if !ok {
		return action, m.illegal(action, *legal)
	}
	const withTotal table.MoveSet = 1<<table.Check | 1<<table.Call | 1<<table.BringIn | 1<<table.AllIn
	if stated.To != 0 && withTotal.Has(stated.Move) && m.record == nil {
		if total := max(action.To, m.Round.Wagers[legal.Seat]); stated.To != total {
			return action, forbid(legal.Seat, total, "C11", "for seat %d that comes to %d, not %d", legal.Seat, total, stated.To)
		}
	}
	return action, nil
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
		return table.RaiseTo(action.To), m.offersRaise(legal, action.To)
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

// offersRaise reports whether legal, which offers a raise, offers one to to.
func (m *Machine) offersRaise(legal *table.Legal, to table.Chips) bool {
	offered := to >= legal.MinRaise && to <= legal.MaxRaise
	if m.Stakes.Limit == table.FixedLimit && m.record == nil { // S6
		offered = to == legal.MinRaise || to == legal.MaxRaise
	}
	chip := m.Stakes.Chip // mostly 1, which spares the division
	return offered && (chip == 1 || to%chip == 0)
}

// play carries out a legal action, with its total filled in, for the seat on turn.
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
		if m.Stakes.Limit == table.FixedLimit {
			m.Note(m.RaiseFixed(seat, action.To, &m.Terms))
			break
		}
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
