package engine

import (
	"errors"

	"github.com/croupier/croupier/table"
)

// Decide carries out the director's decision.
func (m *Machine) Decide(d table.Decision) (table.Ruling, error) {
	return m.ruleAndAdvance(func() (table.Ruling, error) { return m.decide(d) })
}

func (m *Machine) decide(d table.Decision) (table.Ruling, error) {
	if m.variant == nil {
		return table.Ruling{}, m.untimely(d.Seat)
	}
	if err := d.Validate(); err != nil {
		return table.Ruling{}, Impossible(d.Seat, "%v", err)
	}
	if d.Seat != table.NoSeat && d.Overrules == 0 {
		if err := m.checkDealtIn(d.Seat); err != nil {
			return table.Ruling{}, err
		}
	}
	charter, err := m.House.Charter()
	if err != nil {
		return table.Ruling{}, err
	}
	what, undone := subject{Seat: d.Seat}, []*undoPoint(nil)
	if d.Overrules != 0 {
		if what, undone, err = m.overrule(d.Overrules, d.Remedy); err != nil {
			return table.Ruling{}, err
		}
	}
	if m.record != nil {
		return m.issueRecordedDecision(what)
	}
	if d.Outcome, err = m.order(what.Seat, d.Outcome); err != nil {
		return table.Ruling{}, err
	}
	ruling, err := m.issue(what, table.Ruling{
		Outcome: d.Outcome, Articles: []table.Article{charter.Director}, Reason: d.Reason, Overrules: d.Overrules,
	})
	if unfit := (*noRemedyError)(nil); errors.As(err, &unfit) {
		err = Impossible(what.Seat, "cannot order %v: %s", d.Remedy, unfit.why)
	}
	if err != nil {
		return table.Ruling{}, err
	}
	return ruling, m.uphold(undone)
}

// order spells out an action that the director orders. It lifts what earlier
// rulings barred, but the action must be one that the betting allows.
func (m *Machine) order(seat table.Seat, outcome table.Outcome) (table.Outcome, error) {
	if outcome.Remedy != table.TakeAction {
		return outcome, nil
	}
	m.Floor.release(seat)
	legal := m.choices(seat)
	switch move := outcome.Action.Move; {
	case move == table.Fold, move == table.Muck:
		return m.conform(seat, table.Take(table.Action{Move: move}), true), nil
	case legal.Moves == 0:
		return table.Outcome{}, Impossible(seat, "cannot order %v: seat %d has no choice to make", move, seat)
	}
	action, ok := m.spellOut(outcome.Action, &legal)
	if !ok {
		return table.Outcome{}, m.illegal(action, legal)
	}
	return table.Take(action), nil
}
