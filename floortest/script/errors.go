package script

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// fault says why a command failed. Only a refusal satisfies "!".
type fault uint8

const (
	malformed fault = iota // the command cannot be read
	refused                // it can, but not be carried out
	unmet                  // it is an expectation that does not hold
)

// commandError is a failure that the script itself finds, rather than the library.
type commandError struct {
	fault fault
	text  fmt.Stringer // a lang.Text or a lang.Phrase
}

func (e *commandError) Error() string { return e.text.String() }

func (e *commandError) Text(language table.Language) string { return language.Sprint(e.text) }

func malformedf(format string, args ...any) error {
	return &commandError{malformed, lang.Format(format, args...)}
}

func refusedf(format string, args ...any) error {
	return &commandError{refused, lang.Format(format, args...)}
}

func unmetf(format string, args ...any) error {
	return &commandError{unmet, lang.Format(format, args...)}
}

// advise adds what to type, if anything, to an err that refuses input as impossible.
func advise(err error, advice lang.Phrase) error {
	var refusal *table.RefusedError
	if advice == "" || !errors.As(err, &refusal) || refusal.Kind != table.Impossible {
		return err
	}
	return lang.Errorf("%w. %s", err, advice)
}
