package journal

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// Undo makes the tournament what it would be had the command of that number
// never been given, and records that. Every later command stays in force.
//
// It returns a [*DependentError] if a later command concerns the same player or
// table, or without this one would have been refused or have had other effects.
// Busts and counts of different players may share a table, and a correction of a
// name may share a player. Later commands are given again to find that out, so
// it also refuses if today's rules would decide one of them otherwise.
func (j *Journal) Undo(at time.Time, number int) error { return j.UndoWithNote(at, number, nil) }

// UndoWithNote is [Journal.Undo], and records the note with it.
func (j *Journal) UndoWithNote(at time.Time, number int, note Note) error {
	j.undoing.Lock() // so the queue is empty, and nobody else touches the writer or changes the records
	defer j.undoing.Unlock()
	switch {
	case number < 1 || number > len(j.records):
		return impossible("there is no command %d", number)
	case j.records[number-1].undo != 0:
		return impossible("record %d is an undo: to take it back, give the command again", number)
	case !j.stands(number):
		return impossible("command %d is already undone", number)
	}
	if _, err := at.UTC().MarshalJSON(); err != nil {
		return impossible("%v", err)
	}
	if err := j.checkWrite(note); err != nil {
		return err
	}
	if err := j.takeBack(number); err != nil {
		return err
	}
	return j.await(j.queueRecord(&fields[tournament.Outcome]{At: at.UTC(), Undo: number, Note: note}))
}

// takeBack makes the tournament ahead what it would be without a command.
func (j *Journal) takeBack(number int) error {
	target := j.entry(&j.records[number-1])
	// From the latest back, which is the order in which they can be undone. The
	// state is rewound to before first: the target, or whatever was undone since.
	first := number
	for n := len(j.records); n >= first; n-- {
		r := &j.records[n-1]
		if r.undo != 0 {
			first = min(first, r.undo)
		} else if n > number && r.stands() {
			if later := j.entry(r); shared(target, later) != 0 {
				return &DependentError{target, later, shared(target, later)}
			}
		}
	}
	parts, err := j.rewind(first)
	if err != nil {
		return err
	}
	if err = j.ahead.tracker.Put(parts); err == nil {
		err = j.giveAgain(first, target)
	}
	if err != nil {
		j.rollBack()
	}
	return err
}

// rewind returns the parts that take the state back to before a record.
func (j *Journal) rewind(number int) (tournament.Parts, error) {
	since := j.records[number-1:]
	if since[0].before == nil {
		then, err := j.stateAfter(number - 1)
		now, unwritten := j.ahead.tracker.Parts()
		for name := range now {
			now[name] = nil
		}
		maps.Copy(now, then)
		return now, cmp.Or(err, unwritten)
	}
	parts := tournament.Parts{}
	for _, r := range slices.Backward(since) {
		before, err := r.before()
		if err != nil {
			return nil, err
		}
		maps.Copy(parts, before)
	}
	return parts, nil
}

// stateAfter returns the state after a record that is not a recent one.
func (j *Journal) stateAfter(number int) (tournament.Parts, error) {
	if number < j.old.records {
		state, _, err := j.replay(number)
		return state, err
	}
	stored, err := read(j.storage, number)
	if err != nil {
		return nil, err
	}
	if len(stored.records) != number {
		return nil, ErrChanged
	}
	return j.stateAtEnd(stored)
}

// giveAgain gives the tournament ahead the commands that stand from first on, but for the target.
func (j *Journal) giveAgain(first int, target Entry) error {
	var again []Record
	for r := range j.HistoryFrom(first) {
		if r.Undoes == 0 && !r.Undone {
			again = append(again, r)
		}
	}
	at := slices.IndexFunc(again, func(r Record) bool { return r.Number == target.Number })
	if err := j.giveEarlier(again[:at], target); err != nil || at == len(again)-1 {
		return err
	}
	// A trial with the target left in tells what depends on it from what today's rules do otherwise.
	trial := j.ahead.Clone()
	asRecorded := j.repeat(trial, again[at]) == 0
	for _, r := range again[at+1:] {
		otherwise := j.repeat(trial, r) != 0
		asRecorded = asRecorded && !otherwise
		dependence := j.repeat(j.ahead.Tournament, r)
		if dependence != 0 && otherwise {
			dependence = RuledOtherwise
		}
		if dependence != 0 {
			return &DependentError{target, r.Entry, dependence}
		}
	}
	// Ties, and in version 1 the forced bets, are not on record, and must not change unseen.
	for _, r := range slices.Backward(again[at+1:]) {
		if asRecorded && !slices.Equal(trial.Standings(), j.durable.Standings()) || slices.ContainsFunc(r.Footprint.Tables, j.stacksMoved) {
			return &DependentError{target, r.Entry, RuledOtherwise}
		}
		asRecorded = false // the standings need comparing only once
	}
	return nil
}

// giveEarlier gives commands from before the target, which an undo since has
// rewound. Nothing that they rest on changes, so their record outranks today's rules.
func (j *Journal) giveEarlier(earlier []Record, target Entry) error {
	if len(earlier) == 0 {
		return nil
	}
	trial := j.ahead.Clone()
	corrected := slices.ContainsFunc(earlier, func(r Record) bool { return j.repeat(trial, r) != 0 })
	for _, r := range earlier {
		if !corrected {
			j.repeat(j.ahead.Tournament, r)
			continue
		}
		outcome, err := tournament.Replay(j.ahead.Tournament, r.At, r.Command, r.Outcome)
		if err != nil || !j.sameOutcome(r, &outcome) {
			return &DependentError{target, r.Entry, RuledOtherwise}
		}
	}
	return nil
}

// stacksMoved reports whether a hand in play has other stacks ahead than it durably has.
func (j *Journal) stacksMoved(n tournament.TableID) bool {
	was, _ := j.durable.View(n, table.NoSeat)
	now, _ := j.ahead.View(n, table.NoSeat)
	return !slices.EqualFunc(was.Seats, now.Seats, func(a, b table.SeatView) bool { return a.Stack == b.Stack && a.Wager == b.Wager })
}

// repeat gives a recorded command again, and says how that went otherwise, if it did.
func (j *Journal) repeat(t *tournament.Tournament, r Record) Dependence {
	switch outcome, err := t.Apply(r.At, r.Command); {
	case err != nil:
		return NeedsIt
	case !j.sameOutcome(r, &outcome):
		return OtherEffects
	}
	return 0
}

func (j *Journal) sameOutcome(r Record, outcome *tournament.Outcome) bool {
	recorded, today := effectsOf(&r.Outcome), effectsOf(outcome)
	if r.Number > j.old.records { // it has every event
		recorded.Events, today.Events = r.Outcome.Events, outcome.Events
	}
	return recorded.equal(today)
}

// shared says what two commands have in common, if anything.
func shared(earlier, later Entry) Dependence {
	a, b := earlier.Footprint, later.Footprint
	switch {
	case isRename(earlier) || isRename(later): // play does not go by names
		return 0
	case b.Overlaps(tournament.Footprint{Players: a.Players}):
		return SamePlayer
	case b.Overlaps(a) && (!isResult(earlier) || !isResult(later)):
		return SameTable
	}
	return 0
}

// isResult reports whether a command only states a fact about its own players.
func isResult(e Entry) bool {
	switch e.Command.(type) {
	case tournament.Bust, tournament.Count, tournament.Retire, tournament.Reinstate:
		return true
	}
	return false
}

func isRename(e Entry) bool {
	switch e.Command.(type) {
	case tournament.Rename, tournament.SwapNames:
		return true
	}
	return false
}
