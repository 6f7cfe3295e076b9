package tournament

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// Replay is [Tournament.Apply] for a command that is on record as having had an
// outcome, which outranks today's rules. The recorded rulings, stakes, positions,
// seats, races, order of eliminations and final stacks take the place of what the
// house would now decide, and no rule refuses the command. What could never have
// happened is still refused, and the tournament must then be thrown away.
//
// It is how a journal of version 1, which holds no state, is opened.
func Replay(t *Tournament, at time.Time, command Command, recorded Outcome) (Outcome, error) {
	return cmp.Or(t, new(Tournament)).apply(at, command, &replay{recorded, engine.NewRecord(recorded.Events)})
}

// replay is the record of the command being replayed. In live play it is nil,
// and each of its methods then returns what today's rules decided.
type replay struct {
	Outcome
	hand *engine.Record
}

// unlessReplayed returns a refusal by today's rules, which a recorded command does not heed.
func (t *Tournament) unlessReplayed(refusal error) error {
	if t.replay != nil {
		return nil
	}
	return refusal
}

// follow makes a call at a table, with its open hand following the record.
func (r *replay) follow(tbl *eventTable, call func(*eventTable) error) error {
	if r == nil || !tbl.Open {
		return call(tbl)
	}
	return engine.MachineOf(tbl.hand).Follow(r.hand, func() error { return call(tbl) })
}

// started returns how the hand began, if that is on record.
func (r *replay) started() (started table.Started, found bool) {
	if r != nil && len(r.Events) > 0 {
		started, found = r.Events[0].(table.Started)
	}
	return started, found
}

// ruling returns the next ruling, which no hand had a part in.
func (r *replay) ruling(seat table.Seat) (table.Ruling, error) {
	ruling, found := r.hand.Next(seat)
	if !found || ruling.Validate() != nil {
		return ruling, errors.New("it has no possible ruling")
	}
	return ruling, nil
}

// recordedSpot returns where a player is seated next: as drawn, unless the record has another free seat.
func (t *Tournament) recordedSpot(id PlayerID, drawn Spot) Spot {
	if t.replay == nil {
		return drawn
	}
	recorded, next := t.replay.Seatings, len(t.outcome.Seatings)
	if next >= len(recorded) || recorded[next].Player != id {
		next = slices.IndexFunc(recorded, func(s Seating) bool { return s.Player == id })
	}
	if next >= 0 {
		if tbl, err := t.find(recorded[next].To.Table); err == nil && t.freeSeats(tbl).Has(recorded[next].To.Seat) {
			return recorded[next].To
		}
	}
	return drawn
}

// race returns the account of a race.
func (r *replay) race(setup chiprace.Setup) (chiprace.Account, error) {
	if r == nil || r.Race == nil {
		return chiprace.Run(setup)
	}
	var before table.Stacks
	for _, p := range r.Race.Players {
		if !p.Seat.Valid() || !within(p.After, 1, table.MaxChips) || p.After%setup.New != 0 {
			return chiprace.Account{}, errors.New("its race leaves an impossible stack")
		}
		before[p.Seat] += p.Before
	}
	if before != setup.Stacks || r.Race.Stacks().Total() != before.Total()+r.Race.Change {
		return chiprace.Account{}, errors.New("its race is not for the table's chips")
	}
	return *r.Race, nil
}

// reorder puts ranked exits in the recorded order, if today's house has them in
// another. Ties were not recorded, so those with equal stacks then tie (P23).
func (r *replay) reorder(exits []exit) {
	if r == nil || len(r.Eliminations) < 2 {
		return
	}
	order := map[PlayerID]int{}
	for i, e := range r.Eliminations {
		order[e.Player] = i
	}
	asRecorded := func(a, b exit) int { return cmp.Compare(order[a.Player], order[b.Player]) }
	var places []int
	var recorded []exit
	for i, e := range exits {
		if _, found := order[e.Player]; found {
			places, recorded = append(places, i), append(recorded, e)
		}
	}
	if slices.IsSortedFunc(recorded, asRecorded) {
		return
	}
	slices.SortFunc(recorded, asRecorded)
	for i, place := range places {
		exits[place] = recorded[i]
	}
	for i := range exits {
		e := &exits[i]
		e.TiesNext = i+1 < len(exits) && e.Round == exits[i+1].Round && e.Stack == exits[i+1].Stack && e.Disqualified == exits[i+1].Disqualified
	}
}
