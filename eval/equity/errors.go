package equity

import "fmt"

// formatError keeps its format and arguments apart, so that package lang, which
// this one cannot import, can translate it.
type formatError struct {
	format string
	args   []any
}

// errorf is fmt.Errorf, but wraps an error argument whatever its verb.
func errorf(format string, args ...any) error { return &formatError{format, args} }

func (e *formatError) Error() string { return fmt.Sprintf(e.format, e.args...) }

func (e *formatError) Message() (format string, args []any) {
	return "{equity.Error}" + e.format, e.args
}

func (e *formatError) Unwrap() error {
	for _, arg := range e.args {
		if err, ok := arg.(error); ok {
			return err
		}
	}
	return nil
}
