package engine

import (
	"errors"
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// subject is what a ruling answers.
type subject struct {
	Seat     table.Seat     `json:"seat,omitzero"`
	Incident table.Incident `json:"incident,omitzero"`

	Gesture   bool        `json:"gesture,omitzero"` // during the betting
	OutOfTurn bool        `json:"outOfTurn,omitzero"`
	PutOut    table.Chips `json:"putOut,omitzero"` // the street total in front of him
}

// ruleAndAdvance makes one ruling and moves the hand on, or changes nothing.
func (m *Machine) ruleAndAdvance(rule func() (table.Ruling, error)) (table.Ruling, error) {
	var ruling table.Ruling
	err := m.Attempt(func() (err error) {
		if ruling, err = rule(); err == nil {
			m.Advance()
		}
		return err
	})
	if err != nil {
		return table.Ruling{}, err
	}
	return ruling, nil
}

// enforce makes a ruling of the house's verdict. If that cannot be carried out,
// the fault is its author's.
func (m *Machine) enforce(what subject, verdict rules.Verdict, author rules.Rule) (table.Ruling, error) {
	// Whoever is bound to raise cannot get out of it by his own gesture, nor by letting the clock run.
	imposed := what.Incident.Kind != table.NoIncident && what.Incident.Kind != table.TimePassed
	ruling := table.Ruling{Outcome: m.conform(what.Seat, verdict.Outcome, imposed), Articles: slices.Clone(verdict.Articles)}
	meantToRaise := verdict.Action.Move == table.Raise || verdict.Action.Move == table.AllIn
	if ruling.Action.Move == table.Raise && !meantToRaise { // his earlier words hold him to it
		ruling.Articles = slices.Insert(ruling.Articles, 0, m.House.Cite(rules.TopicWords))
	}
	if forfeit := m.forfeitDue(what.Seat); forfeit > 0 && ruling.Action.Move == table.Fold {
		ruling.Outcome = table.Outcome{Remedy: table.FoldAndForfeit, Amount: forfeit}
		ruling.Articles = append(ruling.Articles, m.House.Cite(rules.TopicOutOfTurn))
	} else if forfeit > 0 && ruling.Remedy == table.KillHand && m.Turn == what.Seat {
		ruling.Forfeited = forfeit - m.Round.Wagers[what.Seat]
		ruling.Articles = append(ruling.Articles, m.House.Cite(rules.TopicOutOfTurn))
	}
	if len(verdict.Alternatives) > 0 {
		ruling.Referral = append([]table.Outcome{ruling.Outcome}, verdict.Alternatives...)
	}
	ruling, err := m.issue(what, ruling)
	if unfit := (*noRemedyError)(nil); errors.As(err, &unfit) {
		err = &rules.Error{Rule: author.Name(), Cause: "orders " + verdict.Remedy.String() + ", but " + unfit.why.English}
	}
	return ruling, err
}

// conform turns a verdict's action into the nearest that seat may take (C11).
// A ruling can always fold a hand, though one bound to raise only if the fold is imposed.
func (m *Machine) conform(seat table.Seat, outcome table.Outcome, imposed bool) table.Outcome {
	legal := m.choices(seat)
	if outcome.Remedy != table.TakeAction && outcome.Remedy != table.MustRaise {
		return outcome
	}
	action := outcome.Action
	if action.Move == table.Muck {
		action.Move = table.Fold // one act, named for when it happens
	}
	mayFold := imposed || !m.Floor.Bindings[seat].Barred.Has(table.Call)
	switch {
	case outcome.Remedy == table.MustRaise && (legal.Can(table.Raise) || legal.Moves == 0):
		return outcome
	case action.Move == table.Fold && m.Street == table.Showdown:
		action.Move = table.Muck
	case action.Move == table.Fold && mayFold, legal.Moves == 0: // it stands
	case action.Move == table.AllIn && legal.Can(table.Raise):
		action = table.RaiseTo(legal.MaxRaise)
	case action.Move == table.Raise && legal.Can(table.Raise):
		action.To = min(max(action.To.RoundUp(m.Stakes.Chip), legal.MinRaise), legal.MaxRaise)
	case legal.Can(action.Move):
		action, _ = m.spellOut(action, &legal)
	case legal.Can(table.Announce) && !legal.Can(table.Show): // nobody can announce for him
		action = table.Action{Move: table.Muck}
	default:
		action = legal.Passive()
	}
	return table.Take(action)
}

// choices returns what seat may do, or could if it were his turn to bet.
func (m *Machine) choices(seat table.Seat) table.Legal {
	switch {
	case m.Waiting == table.WaitAction && m.Bettors().Has(seat):
		return m.offer(seat)
	case m.onTurn(seat):
		return m.offerShow(seat)
	}
	return table.Legal{}
}

// issue completes a ruling that has its outcome and articles, and carries it out.
func (m *Machine) issue(what subject, r table.Ruling) (table.Ruling, error) {
	if m.record != nil {
		return m.issueRecorded(what)
	}
	m.remember(what, &r)
	m.Floor.Rulings++
	r.Number, r.Seat, r.Incident = m.Floor.Rulings, what.Seat, what.Incident.Kind
	r.Opening = r.Action.Move == table.Raise && m.unopened()
	r.Completes = r.Opening && m.Street == table.Third && r.Action.To >= m.Stakes.SmallBet
	r.AllIn = r.Remedy == table.TakeAction && r.Action.To > 0 && r.Action.To == m.Reach(r.Seat)
	if err := m.completeGrounds(&r); err != nil {
		return table.Ruling{}, err
	}
	wager := m.Round.Wagers[r.Seat]
	events, err := m.withheld(func() error { return m.carryOut(what, &r) })
	if err != nil {
		return table.Ruling{}, err
	}
	if what.Gesture {
		computeOwed(&r, what.PutOut, wager)
	}
	if m.onTurn(r.Seat) {
		r.Choices = m.choices(r.Seat)
	}
	told := r
	told.Articles, told.Referral = slices.Clone(r.Articles), slices.Clone(r.Referral)
	Emit(m, table.Ruled{Ruling: told})
	m.tell(events)
	return r, nil
}

// completeGrounds adds what the house's charter says, and drops repeats.
func (m *Machine) completeGrounds(r *table.Ruling) error {
	charter, err := m.House.Charter()
	if err != nil {
		return err
	}
	if r.Remedy == table.VoidHand {
		r.Articles = append(r.Articles, charter.Misdeal)
	}
	for _, article := range r.Articles {
		borrowed, err := m.House.Borrows(article)
		if err != nil {
			return err
		}
		r.Fallback = r.Fallback || borrowed
	}
	if r.Fallback || len(r.Referral) > 0 {
		r.Articles = append(r.Articles, charter.Director)
	}
	var once []table.Article
	for _, article := range r.Articles {
		if !slices.Contains(once, article) {
			once = append(once, article)
		}
	}
	r.Articles = once
	return nil
}

// computeOwed sets the chips that a player put out against what the ruling leaves him in for.
func computeOwed(r *table.Ruling, putOut, wager table.Chips) {
	in := wager + r.Forfeited
	switch r.Remedy {
	case table.TakeAction:
		in = max(in, r.Action.To)
	case table.MustRaise, table.NoRaise, table.NoFold, table.VoidHand:
		return // he has yet to say what becomes of them, or gets everything back
	}
	r.Owed, r.Returned = max(in-putOut, 0), r.Returned+max(putOut-in, 0)
}
