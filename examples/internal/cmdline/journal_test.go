package cmdline

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament/journal"
)

func TestAJournalsErrorsKeepTheirEnglishCauseOutOfFrench(t *testing.T) {
	lang.LoadExamples()
	for err, want := range map[error]string{
		&table.RestoreError{Cause: "a cause"}:           "^le journal a été commencé .* récente$",
		&journal.DamageError{Line: 3, Cause: "a cause"}: "ligne 3 .*",
	} {
		assert.Contains(t, lang.English.Sprint(JournalError(err)), "a cause")
		assert.NotContains(t, lang.French.Sprint(JournalError(err)), "a cause")
		assert.Regexp(t, want, lang.French.Sprint(JournalError(err)))
	}
}
