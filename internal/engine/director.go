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
	if d.Overrules != 0 {
		what, undone, err := m.overrule(d.Overrules, d.Remedy)
		if err != nil {
			return table.Ruling{}, err
		}
		ruling, err := m.applyDecision(what, d)
		if err != nil || m.record != nil { // a record holds the repeated rulings too
			return ruling, err
		}
		return ruling, m.repeatLasting(undone)
	}
	if d.Remedy == table.KillHand || d.Remedy == table.KillAndRefund {
		if err := m.takeOwedRaise(d.Seat); err != nil {
			return table.Ruling{}, err
		}
	}
	return m.applyDecision(subject{Seat: d.Seat}, d)
}

// applyDecision makes a ruling of the director's decision, in a hand or outside one.
func (m *Machine) applyDecision(what subject, d table.Decision) (table.Ruling, error) {
	if m.record != nil {
		return m.issueRecordedDecision(what)
	}
	charter, err := m.House.Charter()
	if err != nil {
		return table.Ruling{}, err
	}
	if d.Outcome, err = m.checkOrder(what.Seat, d.Outcome); err != nil {
		return table.Ruling{}, err
	}
	ruling, err := m.issue(what, table.Ruling{
		Outcome: d.Outcome, Articles: []table.Article{charter.Director}, Reason: d.Reason, Overrules: d.Overrules,
	})
	if unfit := (*noRemedyError)(nil); errors.As(err, &unfit) {
		err = Impossible(what.Seat, "cannot order %v: %s", d.Remedy, unfit.why)
	}
	return ruling, err
}

// checkOrder fills in an action that the director orders. The order lifts what
// earlier rulings barred, but the action must be one that the betting allows.
func (m *Machine) checkOrder(seat table.Seat, outcome table.Outcome) (table.Outcome, error) {
	if outcome.Remedy != table.TakeAction {
		return outcome, nil
	}
	m.Floor.release(seat)
	legal := m.choices(seat)
	switch move := outcome.Action.Move; {
	case move == table.Fold, move == table.Muck:
		return m.nearestLegal(seat, table.Take(table.Action{Move: move})), nil
	case legal.Moves == 0:
		return table.Outcome{}, Impossible(seat, "cannot order %v: seat %d has no choice to make", move, seat)
	}
	action, err := m.checkAction(outcome.Action, &legal)
	return table.Take(action), err
}
