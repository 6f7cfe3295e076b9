package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Record is what a version 1 journal says that one command did in a hand.
//
// While a hand follows a record, the record outranks the house: each ruling is
// the recorded one, carried out like a director's decision; an action is taken
// even if today's rules would refuse it; and the pots are paid as they were.
// The house is heeded only on what was never recorded, such as who must show.
//
// So a correction may change which remedy a rule chooses, or what the engine
// refuses, but never what a remedy does to the chips and the cards.
type Record struct {
	rulings []table.Ruling // those yet to be made
	ended   *table.Ended   // the last, if the command ended the hand
	// endings has each time that it did, by how many rulings were then still to come.
	endings map[int]table.Ended

	nobodyShows bool // no hand is turned up by rule, whatever the house says today
}

// NewRecord returns the record of a command that caused these events.
func NewRecord(events table.Events) *Record {
	r := new(Record)
	for _, event := range slices.Backward(events) {
		switch e := event.(type) {
		case table.Ruled:
			r.rulings = slices.Insert(r.rulings, 0, e.Ruling)
		case table.Ended:
			if r.ended == nil {
				r.ended, r.endings = &e, map[int]table.Ended{}
			}
			r.endings[len(r.rulings)] = e
		}
	}
	return r
}

func (r *Record) nextIsFor(seat table.Seat) bool {
	return r != nil && len(r.rulings) > 0 && r.rulings[0].Seat == seat
}

// actsThenDies reports whether the next two rulings take an action for seat, and end its hand.
func (r *Record) actsThenDies(seat table.Seat) bool {
	return r.nextIsFor(seat) && r.rulings[0].Remedy == table.TakeAction && !endsHand(r.rulings[0].Outcome) &&
		len(r.rulings) > 1 && r.rulings[1].Seat == seat && endsHand(r.rulings[1].Outcome)
}

// Next takes the next recorded ruling, if that concerns seat.
func (r *Record) Next(seat table.Seat) (table.Ruling, bool) {
	if !r.nextIsFor(seat) {
		return table.Ruling{}, false
	}
	next := r.rulings[0]
	r.rulings = r.rulings[1:]
	return next, true
}

// Follow makes call with the hand following the record, and then does whatever
// else the record holds.
func (m *Machine) Follow(record *Record, call func() error) error {
	m.record = record
	defer func() { m.record = nil }()
	err := call()
	for err == nil && len(record.rulings) > 0 {
		_, err = m.ruleAndAdvance(func() (table.Ruling, error) { return m.issueRecorded(subject{Seat: record.rulings[0].Seat}) })
	}
	if err == nil && record.ended != nil && m.Street == table.Showdown { // the hands were turned up by rule
		err = m.Attempt(func() error {
			for seat := range (m.Live &^ m.Shown).All() {
				m.turnUp(seat)
			}
			m.settle()
			return nil
		})
	}
	return err
}

// issueRecorded carries out the next recorded ruling in place of today's. If
// the record has none for this seat, nothing was ruled, and nothing is done.
func (m *Machine) issueRecorded(what subject) (table.Ruling, error) {
	recorded, found := m.record.Next(what.Seat)
	if !found {
		return table.Ruling{}, nil
	}
	if err := recorded.Validate(); err != nil || len(recorded.Articles) == 0 || recorded.Forfeited < 0 {
		return table.Ruling{}, fmt.Errorf("ruling %d is impossible", recorded.Number)
	}
	r := recorded
	if action := &r.Action; r.Remedy == table.TakeAction && action.Move != table.Fold && action.Move != table.Muck {
		legal := m.anyAction(r.Seat)
		var err error
		if *action, err = m.checkAction(*action, &legal); err != nil {
			return table.Ruling{}, err
		}
	}
	m.remember(what, &r)
	m.Floor.Rulings++
	if wrong := &m.Floor.WrongBet; r.Remedy == table.CorrectBet && m.correctable(rules.WrongBet{Made: wrong.Made, Right: r.Amount}) {
		wrong.Right = r.Amount // which came from the smallest raise of the day
	}
	Emit(m, table.Ruled{Ruling: recorded})
	return recorded, m.carryOut(what, &r)
}

func (m *Machine) issueRecordedGesture(what subject, folds bool) (table.Ruling, error) {
	if folds {
		if err := m.takeOwedRaise(what.Seat); err != nil {
			return table.Ruling{}, err
		}
	}
	if len(m.record.rulings) == 0 {
		return table.Ruling{}, errors.New("the gesture has no ruling")
	}
	r := m.record.rulings[0]
	if r.Incident.Valid() { // cards pushed away at the showdown
		what.Incident = table.Incident{Kind: r.Incident, Seat: what.Seat}
	}
	bets := r.Remedy == table.MustRaise || r.Remedy == table.TakeAction && r.Action.Move != table.Fold
	if what.OutOfTurn && bets && !r.OutOfTurn && m.leadAsRecorded(what.Seat) {
		what.OutOfTurn = false
	}
	return m.issueRecorded(what)
}

// issueRecordedIncident carries out the recorded answer to an incident, after any prelude to it.
func (m *Machine) issueRecordedIncident(incident table.Incident) (table.Ruling, error) {
	for r := m.record; r.nextIsFor(incident.Seat) && r.rulings[0].Remedy == table.RestartStreet; {
		if _, err := m.issueRecorded(subject{Seat: incident.Seat}); err != nil {
			return table.Ruling{}, err
		}
	}
	return m.issueRecorded(subject{Seat: incident.Seat, Incident: incident})
}

func (m *Machine) issueRecordedDecision(what subject) (table.Ruling, error) {
	if m.record.nextIsFor(what.Seat) && m.record.rulings[0].Remedy == table.TakeAction {
		m.Floor.release(what.Seat)
	}
	return m.issueRecorded(what)
}

// allowRecordedAction lets seat take any action that the chips make possible.
func (m *Machine) allowRecordedAction(seat table.Seat) {
	if seat == m.legal.Seat || m.leadAsRecorded(seat) {
		m.legal = m.anyAction(seat)
	}
}

// leadAsRecorded gives seat the turn where a rule decides who has it: at the
// start of a round, and at the showdown. It reports whether it could.
func (m *Machine) leadAsRecorded(seat table.Seat) bool {
	switch {
	case m.Waiting == table.WaitAction && m.Dealt > 1 && m.Round.Acted == 0 && m.Bettors().Has(seat):
		m.Leader = seat
	case m.Waiting != table.WaitShow || !(m.Live &^ m.Shown).Has(seat):
		return false
	}
	m.passTurn(seat)
	return true
}

// anyAction returns what seat could do if the house allowed everything.
func (m *Machine) anyAction(seat table.Seat) table.Legal {
	if m.Waiting == table.WaitShow {
		return table.Legal{Seat: seat, Moves: table.Show.Set() | table.Muck.Set() | table.Announce.Set()}
	}
	if m.Waiting != table.WaitAction || !m.Bettors().Has(seat) {
		return table.Legal{}
	}
	legal, _ := m.Offer(seat, &m.Terms) // a rule's fault lies in the raises, which are replaced
	if reach := m.Reach(seat); reach > m.Round.ToMatch {
		legal.Moves |= table.Raise.Set() | table.AllIn.Set()
		legal.MinRaise, legal.MaxRaise = m.Round.ToMatch+1, reach
	}
	return legal
}

// turnDownAsRecorded keeps a showdown going that today's house would end by turning every hand up.
func (m *Machine) turnDownAsRecorded() {
	m.record.nobodyShows, m.Shown = true, 0
	m.nextToShow()
}

// payAsRecorded changes the pots, if it must, so that paying them gives the recorded stacks.
func (m *Machine) payAsRecorded() {
	ended, found := m.record.endings[len(m.record.rulings)]
	if !found || ended.Misdeal {
		return
	}
	m.pay(+1)
	today := m.Stacks
	m.pay(-1)
	if today == ended.Stacks {
		return
	}
	var winnings table.Stacks
	for seat := range m.DealtIn.All() {
		stack := ended.Stacks[seat]
		if !inRange(stack) || !m.payable(stack) {
			m.Note(fmt.Errorf("seat %d cannot end the hand with %d", seat, stack))
			return
		}
		if stack < m.Stacks[seat] { // it paid an ante that today's house would spare it
			m.PayDead(seat, m.Stacks[seat]-stack)
		}
		winnings[seat] = stack - m.Stacks[seat]
	}
	if winnings.Total() != m.Pot {
		m.Note(fmt.Errorf("the hand pays %d from a pot of %d", winnings.Total(), m.Pot))
	}
	m.Pots.Assign(&winnings)
}
