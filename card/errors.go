package card

import "fmt"

// SyntaxError reports text that does not spell the cards asked for.
type SyntaxError struct {
	Text  string // the part at fault
	Cause string // what was wanted there
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("cannot read %.24q as cards: %s", e.Text, e.Cause)
}

// DuplicateError reports a card that is in two places.
type DuplicateError struct {
	Card Card
}

func (e *DuplicateError) Error() string { return fmt.Sprintf("the card %s appears twice", e.Card) }

// French returns the error in French.
func (e *DuplicateError) French() string {
	return fmt.Sprintf("la carte %s figure deux fois", e.Card.French())
}

// formatError keeps its format and arguments apart, so that package lang, which
// this one cannot import, can translate it.
type formatError struct {
	format string
	args   []any
}

func errorf(format string, args ...any) error { return &formatError{format, args} }

func (e *formatError) Error() string { return fmt.Sprintf(e.format, e.args...) }

func (e *formatError) Message() (format string, args []any) { return e.format, e.args }
