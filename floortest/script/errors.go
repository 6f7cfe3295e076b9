package script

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
	text  phrase
}

func (e *commandError) Error() string { return e.text.english }

func malformedf(english, french string, args ...any) error {
	return &commandError{malformed, phrase{english, french}.with(args...)}
}

func refusedf(english, french string, args ...any) error {
	return &commandError{refused, phrase{english, french}.with(args...)}
}
