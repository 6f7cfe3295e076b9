package engine

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Binding is what ties one player's hands on this street: an action out of turn
// that waits for his turn, or a ruling that narrows his choice when it comes.
type Binding struct {
	Remedy    table.Remedy `json:"remedy,omitzero"` // of the action out of turn
	Move      table.Move   `json:"move,omitzero"`
	Committed table.Chips  `json:"committed,omitzero"`
	ToMatch   table.Chips  `json:"toMatch,omitzero"` // when he made it

	Barred  table.MoveSet `json:"barred,omitzero"`
	Forfeit table.Chips   `json:"forfeit,omitzero"` // the street total that a fold leaves in
}

const allButRaising table.MoveSet = 1<<table.Fold | 1<<table.Check | 1<<table.Call | 1<<table.BringIn

func (b *Binding) bars(move table.Move) bool {
	return b.Barred.Has(move) || move == table.AllIn && b.Barred.Has(table.Raise)
}

// restrict takes the barred moves out of legal. A player bound to raise who no
// longer can is held to the call instead.
func (b *Binding) restrict(legal table.Legal, reach table.Chips) table.Legal {
	if b.Barred.Has(table.Raise) {
		legal.Moves &^= table.Raise.Set()
		legal.MinRaise, legal.MaxRaise = 0, 0
		if reach > legal.Call {
			legal.Moves &^= table.AllIn.Set()
		}
	}
	if legal.Can(table.Raise) {
		legal.Moves &^= b.Barred
	} else {
		legal.Moves &^= b.Barred & table.Fold.Set()
	}
	return legal
}

// bar narrows seat's choice until he next acts on this street.
func (m *Machine) bar(seat table.Seat, outcome table.Outcome) {
	binding := &m.Floor.Bindings[seat]
	m.Floor.Bound |= seat.Set()
	switch outcome.Remedy {
	case table.MustRaise:
		binding.Barred = allButRaising
	case table.NoFold:
		binding.Barred |= table.Fold.Set()
	default:
		binding.Barred |= table.Raise.Set()
		binding.Forfeit = max(binding.Forfeit, outcome.Amount)
	}
}

// hold keeps an outcome ruled out of turn until seat's turn comes.
func (m *Machine) hold(seat table.Seat, outcome table.Outcome) {
	binding := &m.Floor.Bindings[seat]
	m.Floor.Held |= seat.Set()
	binding.Remedy, binding.Move, binding.ToMatch = outcome.Remedy, outcome.Action.Move, m.Round.ToMatch
	binding.Committed = outcome.Action.To
	if outcome.Remedy == table.MustRaise {
		binding.Committed = m.offer(seat).MinRaise
	}
}

func (m *Machine) earlyAction(seat table.Seat) rules.EarlyAction {
	binding := &m.Floor.Bindings[seat]
	held := table.Outcome{Remedy: binding.Remedy}
	if held.Remedy == table.TakeAction {
		held.Action = table.Action{Move: binding.Move, To: binding.Committed}
	}
	return rules.EarlyAction{Held: held, Committed: binding.Committed, Risen: m.Round.ToMatch > binding.ToMatch}
}

// resume has the house rule on seat's action out of turn, now that his turn has come.
func (m *Machine) resume(seat table.Seat) {
	verdict, err := m.House.Resume(m.earlyAction(seat))
	m.Floor.Held &^= seat.Set()
	binding := &m.Floor.Bindings[seat]
	*binding = Binding{Barred: binding.Barred, Forfeit: binding.Forfeit}
	if err == nil {
		_, err = m.enforce(subject{Seat: seat}, verdict, m.House.Rule(rules.TopicOutOfTurn))
	}
	m.Note(err)
}

// forfeitDue returns the street total that seat must leave in if his hand dies
// now, where that is more than he has in (P11).
func (m *Machine) forfeitDue(seat table.Seat) table.Chips {
	total := min(m.Floor.Bindings[seat].Forfeit.RoundUp(m.Stakes.Chip), m.Reach(seat))
	if total <= m.Round.Wagers[seat] {
		return 0
	}
	return total
}

func (m *Machine) foldAtACost(seat table.Seat) {
	rule := m.House.Rule(rules.TopicOutOfTurn)
	fold := rules.Verdict{Outcome: table.Take(table.Action{Move: table.Fold})}
	_, err := m.enforce(subject{Seat: seat}, fold, rule)
	m.Note(err)
}
