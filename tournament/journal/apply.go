package journal

import (
	"encoding/json"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/croupier/croupier/tournament"
)

// Note is the caller's own data about a record, such as who gave the command or
// the id of a request. It holds at most 4,096 bytes of UTF-8.
type Note map[string]string

func (n Note) check() error {
	const largest = 4096
	size := 0
	for key, value := range n {
		if size += len(key) + len(value); size > largest || !utf8.ValidString(key) || !utf8.ValidString(value) {
			return impossible("a note is at most %d bytes of UTF-8", largest)
		}
	}
	return nil
}

// Apply is [tournament.Tournament.Apply], and returns only once the command is
// durable. If the storage fails, the error is [ErrNotRecorded], nothing has
// changed, and the command may be given again. A refused command is not recorded.
func (j *Journal) Apply(at time.Time, command tournament.Command) (tournament.Outcome, error) {
	return j.ApplyWithNote(at, command, nil)
}

// Play is [tournament.Tournament.Play], for a program that plays with or without a
// journal. It is no faster than [Journal.Apply], since the events are recorded.
func (j *Journal) Play(at time.Time, command tournament.Command) (tournament.Outcome, error) {
	switch command.(type) {
	case tournament.StartHand, tournament.Deal, tournament.Act:
	default:
		return j.Clone().Play(at, command) // for the tournament's own refusal
	}
	outcome, err := j.Apply(at, command)
	outcome.Events = nil
	clear(outcome.Seated[:])
	return outcome, err
}

// PlayHands is always refused. A journal records each command with its events, and
// [tournament.Tournament.PlayHands] makes neither.
func (j *Journal) PlayHands(time.Time, []tournament.TableID, func(*tournament.Batch)) (tournament.Outcome, error) {
	return tournament.Outcome{}, impossible("a journal records each command, so its hands are played through Apply")
}

// ApplyWithNote is [Journal.Apply], and records the note with the command.
func (j *Journal) ApplyWithNote(at time.Time, command tournament.Command, note Note) (tournament.Outcome, error) {
	f := fields[tournament.Outcome]{At: at.UTC(), Type: tournament.CommandName(command), Note: note}
	if f.Type == "" {
		return tournament.Outcome{}, impossible("there is no command")
	}
	if err := j.checkWrite(note); err != nil {
		return tournament.Outcome{}, err
	}
	// The command is applied as it will be read back, so that the record cannot differ from it.
	var err error
	if f.Command, err = json.Marshal(command); err == nil {
		command, err = decodeCommand(f.Type, f.Command)
	}
	if err != nil {
		return tournament.Outcome{}, impossible("%v", err)
	}

	j.undoing.RLock()
	defer j.undoing.RUnlock()
	for {
		last, refusal := j.queueCommand(&f, command)
		err := j.await(last)
		switch {
		case refusal == nil && err == nil:
			return f.Outcome, nil
		case refusal == nil:
			return tournament.Outcome{}, err
		case err == nil:
			return tournament.Outcome{}, refusal
		}
		// The refusal may rest on a command that has now been lost, so it is tried again.
	}
}

func (j *Journal) checkWrite(note Note) error {
	if j.storage == nil {
		return impossible("a Journal comes from Open or Reopen")
	}
	return note.check()
}

// queueCommand applies a command after all those that are queued, and queues it
// too unless it is refused. It returns the last line that the answer rests on.
func (j *Journal) queueCommand(f *fields[tournament.Outcome], command tournament.Command) (last *pending, err error) {
	j.arriving.Add(1)
	j.queueing.Lock()
	defer j.queueing.Unlock()
	j.arriving.Add(-1)
	defer func() {
		if p := recover(); p != nil { // half a command must never reach the record
			last, err = j.abandon(fmt.Errorf("the command panicked: %v", p)), nil
		}
	}()
	if f.Outcome, err = j.ahead.Apply(f.At, command); err != nil {
		return j.last(), err
	}
	return j.queueRecord(f), nil
}
