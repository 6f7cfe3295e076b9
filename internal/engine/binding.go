package engine

import (
	"slices"

	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Binding is what one player is held to on this street: an action out of turn
// that waits for their turn, or a ruling that narrows their choice when it comes.
type Binding struct {
	Remedy    table.Remedy `json:"remedy,omitzero"` // of the action out of turn
	Move      table.Move   `json:"move,omitzero"`
	Committed table.Chips  `json:"committed,omitzero"`
	ToMatch   table.Chips  `json:"toMatch,omitzero"` // when it was made
	Unsized   table.Seat   `json:"unsized,omitzero"` // whose raise it called before that had a size
	Prompted  bool         `json:"prompted,omitzero"`

	Barred  table.MoveSet `json:"barred,omitzero"`
	Forfeit table.Chips   `json:"forfeit,omitzero"` // the street total that a fold leaves in
}

const allButRaising table.MoveSet = 1<<table.Fold | 1<<table.Check | 1<<table.Call | 1<<table.BringIn

func (b *Binding) mustRaise() bool { return b.Barred.Has(table.Call) }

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

// bar narrows seat's choice until it next acts on this street.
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

// raiseBarredBy returns the articles that keep seat from a raise that it could afford, if any do.
func (m *Machine) raiseBarredBy(seat table.Seat) (articles []table.Article) {
	if m.Waiting != table.WaitAction || m.Reach(seat) <= m.Round.ToMatch {
		return nil
	}
	if m.Floor.Bindings[seat].Barred.Has(table.Raise) {
		articles = append(articles, m.noRaiseArticle(seat))
	}
	bar, err := m.RaiseBar(seat, &m.Terms)
	m.Note(err)
	if bar != betting.NoBar {
		articles = append(articles, bar.Article(&m.Terms))
	} else if m.forbidden(seat, m.Round.ToMatch+1) {
		articles = append(articles, m.House.Cite(rules.TopicRestriction))
	}
	return articles
}

// noRaiseArticle returns the grounds of the ruling that barred seat from raising.
func (m *Machine) noRaiseArticle(seat table.Seat) table.Article {
	for _, p := range slices.Backward(m.undoPoints) {
		if p.Subject.Seat == seat && p.Outcome.Remedy == table.NoRaise {
			return p.Articles[0]
		}
	}
	return m.House.Cite(rules.TopicOutOfTurn) // the ruling is too old to be kept, and this is the usual cause
}

// endsHand reports whether the outcome folds or kills the hand at no stated cost.
func endsHand(o table.Outcome) bool {
	folds := o.Remedy == table.TakeAction && (o.Action.Move == table.Fold || o.Action.Move == table.Muck)
	return folds || o.Remedy == table.KillHand || o.Remedy == table.KillAndRefund
}

// takeOwedRaise makes a player who is bound to raise put the smallest raise in
// before their hand dies (P8). That is a ruling of its own.
func (m *Machine) takeOwedRaise(seat table.Seat) error {
	if !m.onTurn(seat) || !m.Floor.Bindings[seat].mustRaise() || m.record != nil && !m.record.actsThenDies(seat) {
		return nil
	}
	articles := append(m.raiseBarredBy(seat), m.House.Cite(rules.TopicWords))
	_, err := m.issue(subject{Seat: seat}, table.Ruling{Outcome: table.Take(m.offer(seat).Passive()), Articles: articles})
	return err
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
	risen := m.Round.ToMatch > binding.ToMatch
	return rules.EarlyAction{
		Held: held, Committed: binding.Committed, Risen: risen,
		Unsized: risen && binding.Unsized != table.NoSeat && binding.Unsized == m.Round.Aggressor, HeadsUp: m.Entered.Len() == 2, Prompted: binding.Prompted,
	}
}

// resume has the house rule on seat's action out of turn, now that its turn has come.
func (m *Machine) resume(seat table.Seat) {
	verdict, err := m.House.Resume(m.earlyAction(seat))
	m.Floor.Held &^= seat.Set()
	binding := &m.Floor.Bindings[seat]
	*binding = Binding{Barred: binding.Barred, Forfeit: binding.Forfeit}
	if err == nil {
		_, err = m.applyVerdict(subject{Seat: seat}, verdict, m.House.Rule(rules.TopicOutOfTurn))
	}
	m.Note(err)
}

// forfeitDue returns the street total that seat must leave in if its hand dies
// now, where that is more than it has in (P11).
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
	_, err := m.applyVerdict(subject{Seat: seat}, fold, rule)
	m.Note(err)
}
