package cmdline

import (
	"errors"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// JournalError returns an error of opening a journal, so that it can be told in any language.
func JournalError(err error) error {
	if errors.As(err, new(*table.RestoreError)) {
		return otherEventError{err}
	}
	return err
}

// otherEventError holds a [table.RestoreError], whose cause is only in English.
type otherEventError struct{ error }

func (e otherEventError) Text(language lang.Language) string {
	if language == lang.English {
		return e.Error()
	}
	return language.Sprintf("the journal was begun with another seed, house or terms, or by a later release")
}
