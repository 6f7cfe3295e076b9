package main

import (
	"errors"
	"io/fs"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// advice is what to do about a refusal, where that is not plain.
var advice = map[tournament.Reason]lang.Phrase{
	tournament.NotStarted:     `: type "start"`,
	tournament.NameTaken:      `: if they are out, type "reenter NAME"`,
	tournament.AlreadyOut:     `: if that is a mistake, type "reinstate NAME"`,
	tournament.CountsDisagree: `: "count" every stack, or correct the total with "chips TOTAL"`,
	tournament.Finished:       `: to play on, type "undo", or "reopen reenter NAME"`,
	tournament.NotDrawn:       `: type "draw"`,
	tournament.RaceDue:        `: type "next"`,
	tournament.NoRaceDue:      `: to race to a larger one, type "race TABLE to CHIP"`,
}

// explain puts an error into the console's language, as far as it can be.
func (d *director) explain(err error) string {
	var (
		refused   *tournament.RefusedError
		dependent *journal.DependentError
		damage    *journal.DamageError
		path      *fs.PathError
	)
	switch {
	case errors.As(err, &dependent):
		cause := d.Sprintf("command %d (%s) came later, and %s: undo that one first",
			dependent.Later.Number, d.describePast(dependent.Later, rosterOf(d.event.History())), dependent.Dependence)
		if _, bust := dependent.Earlier.Command.(tournament.Bust); bust {
			cause += d.Sprintf(`. Or leave it, and type "reinstate NAME"`)
		}
		return cause
	case errors.As(err, &damage):
		return d.explainDamage(damage)
	case errors.Is(err, journal.ErrLocked):
		return d.Sprint(journal.ErrLocked)
	case errors.Is(err, journal.ErrChanged):
		return d.Sprintf("another program has changed, moved or deleted the journal, so nothing is done: quit, and run this again on it")
	case errors.Is(err, journal.ErrNotRecorded) && errors.As(err, &path):
		return d.Sprintf("%v: %v", journal.ErrNotRecorded, path)
	case errors.Is(err, fs.ErrNotExist) && errors.As(err, &path):
		return d.Sprintf("%s: there is no such file or folder", path.Path)
	case errors.Is(err, fs.ErrPermission) && errors.As(err, &path):
		return d.Sprintf("%s: that is not allowed. Is it open in another program?", path.Path)
	case errors.As(err, &path):
		return d.Sprint(path)
	case errors.As(err, &refused):
		return d.Sprint(refused) + d.Sprint(advice[refused.Reason])
	}
	return d.Sprint(cmdline.JournalError(err))
}

func (d *director) explainDamage(damage *journal.DamageError) string {
	cause := ""
	if d.Language == lang.English { // the only language in which the journal gives it
		cause = ": " + damage.Cause
	}
	if damage.Line == 1 {
		return d.Sprintf("line 1 is damaged%s. The file is left as it was", cause)
	}
	return d.Sprintf("line %d is damaged%s. The file is left as it was. To go on from there, copy it, and in the copy delete that line and all after it",
		damage.Line, cause)
}
