package journal

import (
	"iter"
	"slices"
	"time"

	"github.com/croupier/croupier/tournament"
)

// Entry is a command in a journal. It holds no cards but those that the command names.
type Entry struct {
	Number  int // of its record, from 1; an undo takes a number too
	At      time.Time
	Command tournament.Command
	Undone  bool

	// Footprint is what it changed. It is empty once the command is undone.
	Footprint tournament.Footprint
	// Note is the caller's own data, if it gave any.
	Note Note
}

// Record is a command with all that it caused, or an undo.
type Record struct {
	Entry
	// Undoes is the number of the command that this record undid. There is then no Command.
	Undoes int
	// Outcome is what [Journal.Apply] returned, every card included. A record of
	// version 1 lacks the places, who was seated, and the events of betting and showing.
	Outcome tournament.Outcome
}

// History returns every command in order, the undone ones included.
// [Journal.HistoryFrom] gives their events too.
func (j *Journal) History() []Entry {
	j.mu.RLock()
	records := slices.Clone(j.records) // decoding takes too long to hold the lock
	j.mu.RUnlock()
	entries := make([]Entry, 0, len(records))
	for i := range records {
		if records[i].undo == 0 {
			entries = append(entries, j.entry(&records[i]))
		}
	}
	return entries
}

// HistoryFrom yields the records from that number onward, until it has caught
// up. It yields undos too, so that a reader who follows the journal learns of them.
func (j *Journal) HistoryFrom(number int) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		for n := max(number, 1); ; n++ {
			r, found := j.record(n)
			if !found {
				return
			}
			f, command, _ := decodeWhole(&r) // its checksum vouches for it
			entry := Entry{n, f.At, command, r.undone, j.footprint(&r, n, f.Outcome.Footprint), f.Note}
			if !yield(Record{entry, r.undo, f.Outcome}) {
				return
			}
		}
	}
}

// Last returns the latest command that has not been undone, if there is one.
func (j *Journal) Last() (Entry, bool) {
	j.mu.RLock()
	defer j.mu.RUnlock()
	for number := len(j.records); number > 0; number-- {
		if j.stands(number) {
			return j.entry(&j.records[number-1]), true
		}
	}
	return Entry{}, false
}

func (j *Journal) record(number int) (record, bool) {
	j.mu.RLock()
	defer j.mu.RUnlock()
	if number > len(j.records) {
		return record{}, false
	}
	return j.records[number-1], true
}

func (j *Journal) entry(r *record) Entry {
	f, command, _ := decode[tournament.Footprint](r) // its checksum vouches for it
	return Entry{f.Number, f.At, command, r.undone, j.footprint(r, f.Number, f.Outcome), f.Note}
}

func (j *Journal) footprint(r *record, number int, recorded tournament.Footprint) tournament.Footprint {
	if r.undone {
		return tournament.Footprint{}
	}
	if number >= 1 && number <= j.old.records {
		recorded = j.old.footprints()[number-1]
	}
	return tournament.Footprint{Tables: slices.Clone(recorded.Tables), Players: slices.Clone(recorded.Players)}
}
