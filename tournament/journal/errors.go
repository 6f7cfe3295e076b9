package journal

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

var (
	// ErrEmpty reports that [Reopen] found no journal in the storage.
	ErrEmpty = errors.New("the journal is empty")
	// ErrNotRecorded reports a command or an undo that was refused because the
	// storage failed. It comes wrapped together with the storage's error.
	ErrNotRecorded = errors.New("not recorded, so not done")
	// ErrLocked reports a file that another [File] has open, in any process.
	ErrLocked = errors.New("the journal is in use by another program")
	// ErrChanged is a storage's error when it no longer holds just what the
	// journal read and wrote. Nothing more is recorded until it is opened again.
	ErrChanged = errors.New("something else has written to the journal, moved it or deleted it")
)

// DamageError reports a line that is not what was written, or that records what
// cannot have happened. The storage is left as it was.
type DamageError struct {
	Line  int // from 1
	Cause string
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("line %d of the journal is damaged: %s", e.Line, e.Cause)
}

// Text returns the error in that language. Only English has the cause.
func (e *DamageError) Text(language lang.Language) string {
	if language == lang.English {
		return e.Error()
	}
	return language.Sprintf("line %d of the journal is damaged", e.Line)
}

// Dependence is how one command depends on an earlier one.
type Dependence uint8

// The ways to depend on a command.
const (
	SamePlayer     Dependence = iota + 1 // both concern one player
	SameTable                            // both concern one table
	NeedsIt                              // without it, the later one would have been refused
	OtherEffects                         // without it, the later one would have drawn, ruled or seated otherwise
	RuledOtherwise                       // the later one would have to be given again, and today's rules would decide it otherwise
)

var dependenceTexts = enum.New[Dependence]("dependence", "none", "it concerns the same player", "it concerns the same table",
	"it would otherwise have been refused", "it would otherwise have had other effects", "today's rules would decide it otherwise")

func (d Dependence) String() string { return dependenceTexts.String(d) }

// DependentError reports a command that cannot be undone, because a later one
// depends on it. Undo that one first.
type DependentError struct {
	Earlier, Later Entry
	Dependence     Dependence
}

func (e *DependentError) Error() string {
	return fmt.Sprintf("cannot undo command %d (%s): command %d (%s) depends on it, since %v",
		e.Earlier.Number, tournament.CommandName(e.Earlier.Command), e.Later.Number, tournament.CommandName(e.Later.Command), e.Dependence)
}
