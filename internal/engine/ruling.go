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
	PutOut    table.Chips `json:"putOut,omitzero"` // the street total in front of the player
}

// offence returns the part of the subject that holds at any moment of the hand.
func (s subject) offence() subject {
	if s.Incident.Kind.Offence() {
		return subject{Seat: s.Seat, Incident: s.Incident}
	}
	return subject{Seat: s.Seat}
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

// applyVerdict makes a ruling of the house's verdict, in a hand or outside one.
// If the ruling cannot be carried out, the error names the rule that gave it.
func (m *Machine) applyVerdict(what subject, verdict rules.Verdict, author rules.Rule) (table.Ruling, error) {
	// Early cards that stand have ended the betting, so nobody could answer a raise (P41, P44).
	if endsHand(verdict.Outcome) && what.Incident.Kind != table.Premature {
		if err := m.takeOwedRaise(what.Seat); err != nil {
			return table.Ruling{}, err
		}
	}
	ruling := table.Ruling{Outcome: m.nearestLegal(what.Seat, verdict.Outcome), Articles: slices.Clone(verdict.Articles)}
	switch meant, made := raises(verdict.Outcome), raises(ruling.Outcome); {
	case made && !meant: // earlier words hold the player to it
		ruling.Articles = slices.Insert(ruling.Articles, 0, m.House.Cite(rules.TopicWords))
	case meant && !made:
		ruling.Articles = append(m.raiseBarredBy(what.Seat), ruling.Articles...)
	}
	folds := ruling.Action.Move == table.Fold || ruling.Remedy == table.FoldAndForfeit
	if forfeit := m.forfeitDue(what.Seat); folds && forfeit > ruling.Amount {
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

func raises(o table.Outcome) bool {
	return o.Remedy == table.MustRaise || o.Remedy == table.TakeAction && (o.Action.Move == table.Raise || o.Action.Move == table.AllIn)
}

// nearestLegal turns a verdict's outcome into the nearest that seat may take
// (C11). A ruling can always fold a hand.
func (m *Machine) nearestLegal(seat table.Seat, outcome table.Outcome) table.Outcome {
	if outcome.Remedy == table.NoRaise && m.AllIn().Has(seat) { // there is no raise left to bar
		return table.Outcome{Remedy: table.PlayOn}
	}
	if outcome.Remedy != table.TakeAction && outcome.Remedy != table.MustRaise {
		return outcome
	}
	legal, action := m.choices(seat), outcome.Action
	if action.Move == table.Muck {
		action.Move = table.Fold // the same act, under its name at the showdown
	}
	switch {
	case outcome.Remedy == table.MustRaise && (legal.Can(table.Raise) || legal.Moves == 0):
		return outcome
	case action.Move == table.Fold && m.Street == table.Showdown:
		action.Move = table.Muck
	case action.Move == table.Fold, legal.Moves == 0: // it stands
	case action.Move == table.AllIn && legal.Can(table.Raise):
		action = table.RaiseTo(legal.MaxRaise)
	case action.Move == table.Raise && legal.Can(table.Raise):
		action.To = m.Stakes.Nearest(action.To, legal.RaiseRange)
	case legal.Can(action.Move):
		action, _ = m.spellOut(action, &legal)
	case legal.Can(table.Announce) && !legal.Can(table.Show): // nobody can announce for the player
		action = table.Action{Move: table.Muck}
	default:
		action = legal.Passive()
	}
	return table.Take(action)
}

// choices returns what seat may do, or could if it were its turn to bet.
func (m *Machine) choices(seat table.Seat) table.Legal {
	switch {
	case m.Waiting == table.WaitAction && m.Bettors().Has(seat):
		return m.offer(seat)
	case m.onTurn(seat):
		return m.offerShow(seat)
	}
	return table.Legal{}
}

// issue numbers a ruling that has its outcome and articles, carries it out, and announces it.
func (m *Machine) issue(what subject, r table.Ruling) (table.Ruling, error) {
	if m.record != nil {
		return m.issueRecorded(what)
	}
	m.remember(what, &r)
	m.Floor.Rulings++
	if Recorded(what.Incident.Kind, r.Remedy) {
		m.Floor.Offences = m.Floor.Offences.With(what.Seat, what.Incident.Kind)
	}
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

// completeGrounds adds what the house's charter says, and gives the articles the house's numbers.
func (m *Machine) completeGrounds(r *table.Ruling) error {
	charter, err := m.House.Charter()
	if err != nil {
		return err
	}
	if r.Remedy == table.VoidHand {
		r.Articles = append(r.Articles, charter.Misdeal)
	}
	if r.Articles, err = m.House.Renumber(r.Articles...); err != nil {
		return err
	}
	for _, article := range r.Articles {
		borrowed, err := m.House.Borrows(article)
		if err != nil {
			return err
		}
		r.Fallback = r.Fallback || borrowed
	}
	if (r.Fallback || len(r.Referral) > 0) && !r.Cites(charter.Director) {
		r.Articles = append(r.Articles, charter.Director)
	}
	return nil
}

// computeOwed compares the chips that a player put out with what the ruling costs them.
func computeOwed(r *table.Ruling, putOut, wager table.Chips) {
	in := wager + r.Forfeited
	switch r.Remedy {
	case table.TakeAction:
		in = max(in, r.Action.To)
	case table.MustRaise, table.NoRaise, table.NoFold, table.VoidHand:
		return // the player has yet to choose, or gets everything back
	}
	r.Owed, r.Returned = max(in-putOut, 0), r.Returned+max(putOut-in, 0)
}
