package phh

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/table"
)

// Location is the place of a hand in a file. Any part may be missing.
type Location struct {
	File string
	Line int
	Hand string // its table's header in a .phhs file, with any dots
}

// String returns the place as "hands.phhs:120: hand 12".
func (l Location) String() string {
	var parts []string
	switch {
	case l.File != "" && l.Line > 0:
		parts = append(parts, l.File+":"+strconv.Itoa(l.Line))
	case l.File != "":
		parts = append(parts, l.File)
	case l.Line > 0:
		parts = append(parts, "line "+strconv.Itoa(l.Line))
	}
	if l.Hand != "" {
		parts = append(parts, "hand "+excerpt(l.Hand))
	}
	return strings.Join(parts, ": ")
}

// Error reports a hand that cannot be read, replayed or written.
type Error struct {
	Location Location
	Action   int    // the place in the file's actions, from 1, of the one at fault, or 0
	Text     string // that action
	Err      error
}

func (e *Error) Error() string {
	text := e.Err.Error()
	if e.Action > 0 {
		text = fmt.Sprintf("action %d %.80q: %s", e.Action, e.Text, text)
	}
	if place := e.Location.String(); place != "" {
		return place + ": " + text
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// excerpt returns a key as TOML spells it, cut short if it is long.
func excerpt(key string) string { return quoteKey(fmt.Sprintf("%.80s", key)) }

// fault returns err as an [*Error] that names the hand.
func (h *History) fault(err error) error {
	if located := (*Error)(nil); errors.As(err, &located) {
		return err
	}
	if h == nil {
		return &Error{Err: err}
	}
	return &Error{Location: h.Location, Err: err}
}

// faultAt returns err as an [*Error] that names the action of that index.
func (h *History) faultAt(index int, err error) error {
	text := h.Actions[index].notation(func(amount table.Chips) string { return formatAmount(amount, h.Decimals) })
	return &Error{Location: h.Location, Action: index + 1, Text: text, Err: err}
}
