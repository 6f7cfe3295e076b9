// Package engine is what every game shares: turns, the showdown, the payout and
// the floor. Each family of games takes its forced bets, deals its streets, says
// who opens them, and mends its own dealing errors.
//
// The engine calls a family only with small values, or with a copy of the
// machine, so that a hand never escapes to the heap.
package engine

import (
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/internal/stub"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// State is everything about a hand that is saved. It is flat: a copy is a clone.
type State struct {
	betting.Terms
	Positions table.Positions `json:"positions,omitzero"`
	Start     table.Stacks    `json:"start"`
	DealtIn   table.SeatSet   `json:"dealtIn"`

	Street  table.Street `json:"street"`
	Dealt   int          `json:"dealt"` // the number of streets
	Waiting table.Wait   `json:"waiting"`
	Turn    table.Seat   `json:"turn,omitzero"`

	betting.Ledger
	Leader  table.Seat    `json:"leader,omitzero"`  // where the last round of betting started
	Entered table.SeatSet `json:"entered,omitzero"` // who had chips when it did

	Stub  stub.Stub                     `json:"stub"`
	Hands [table.MaxSeats + 1]stub.Pile `json:"hands"`
	Board stub.Pile                     `json:"board,omitzero"`

	Shown     table.SeatSet                     `json:"shown,omitzero"`
	Announced table.SeatSet                     `json:"announced,omitzero"`
	Claims    [table.MaxSeats + 1]eval.Category `json:"claims,omitzero"`
	Pots      pots.Pots                         `json:"pots,omitzero"` // fixed when the showdown begins

	Floor Floor `json:"floor,omitzero"`
}

// Machine is a hand as its family drives it.
type Machine struct {
	State
	legal table.Legal // for the seat on turn

	variant    *Variant
	chosen     table.Game // the game of the first hand
	sink       table.Sink
	undoPoints []*undoPoint // never changed in place, so copies may share them
	record     *Record      // while a call is replayed from a journal
	fault      error        // a faulty rule met during the current call
}

// Note records a rule's error, which ends the current call.
func (m *Machine) Note(err error) {
	if err != nil && m.fault == nil {
		m.fault = err
	}
}

// Conclude ends a call that cannot be undone. If it met a faulty rule, it voids
// the hand so that nobody loses a chip, and returns the rule's error.
func (m *Machine) Conclude() error {
	if m.fault == nil {
		return nil
	}
	err := m.fault
	m.fault = nil
	m.void()
	return err
}

// Attempt runs change, and undoes it if it fails. Its events are sent only if it succeeds.
func (m *Machine) Attempt(change func() error) error {
	before := *m
	events, err := m.withheld(change)
	m.Note(err)
	if m.fault != nil {
		err, *m = m.fault, before
		return err
	}
	m.tell(events)
	return nil
}

// withheld runs change, and returns its events instead of sending them.
func (m *Machine) withheld(change func() error) ([]table.Event, error) {
	sink := m.sink
	if sink == nil {
		return nil, change()
	}
	var events []table.Event
	m.sink = func(e table.Event) { events = append(events, e) }
	err := change()
	m.sink = sink
	return events, err
}

func (m *Machine) tell(events []table.Event) {
	for _, e := range events {
		m.sink(e)
	}
}

// Listen sends the events from now on to sink.
func (m *Machine) Listen(sink table.Sink) { m.sink = sink }

// Emit sends an event. With no sink it allocates nothing.
func Emit[E table.Event](m *Machine, event E) {
	if m.sink != nil {
		m.sink(event)
	}
}

func (m *Machine) over() bool { return m.Street >= table.Over || m.variant == nil }

// Adopt drops the sink, and puts the hand under another house.
func (m *Machine) Adopt(house rules.House) error {
	m.sink = nil
	m.SetHouse(house)
	if !m.over() {
		m.Advance()
	}
	return m.fault
}
