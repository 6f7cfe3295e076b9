package table

import (
	"fmt"

	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/internal/lang"
)

// SetupError reports a hand that cannot be started as described.
type SetupError struct {
	Cause  string `json:"cause"`           // in English
	French string `json:"french,omitzero"` // the same in French

	Others lang.Others `json:"-"` // and in any languages that were loaded
}

func (e *SetupError) Error() string { return e.Cause }

// Text returns the error in that language, or else in English.
func (e *SetupError) Text(language Language) string {
	return language.Sprint(lang.Text{English: e.Cause, French: e.French, Others: e.Others})
}

func setupError(format string, args ...any) error {
	why := lang.Format(format, args...)
	return &SetupError{Cause: why.English, French: why.French, Others: why.Others}
}

// Refusal is the kind of a [RefusedError].
type Refusal uint8

// Why a call may be refused.
const (
	// Untimely is a call that the hand is not waiting for, or a strict action out of turn.
	Untimely Refusal = iota + 1
	// Illegal is a strict action that the rules do not allow.
	Illegal
	// Impossible is input that cannot be so: an empty seat, chips that the
	// player does not have, a card that is somewhere else (C11).
	Impossible
)

var refusalNames = enum.New[Refusal]("refusal", "none", "untimely", "illegal", "impossible")

func (r Refusal) String() string { return refusalNames.String(r) }

// MarshalText implements [encoding.TextMarshaler].
func (r Refusal) MarshalText() ([]byte, error) { return refusalNames.Marshal(r) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Refusal) UnmarshalText(text []byte) error { return refusalNames.Unmarshal(r, text) }

// RefusedError reports a call that was refused, and so changed nothing.
type RefusedError struct {
	Kind    Refusal `json:"kind"`
	Seat    Seat    `json:"seat,omitzero"`    // the seat concerned, if any
	Amount  Chips   `json:"amount,omitzero"`  // the limit or the sum due that an Illegal refusal names, if any
	Cause   string  `json:"cause"`            // in English
	French  string  `json:"french,omitzero"`  // the same in French
	Article Article `json:"article,omitzero"` // the article that forbids it, if one does

	Others lang.Others `json:"-"` // the Cause in any languages that were loaded
}

func (e *RefusedError) Error() string {
	if e.Article == "" {
		return e.Cause
	}
	return fmt.Sprintf("%s, %s", e.Cause, e.Article)
}

// Text returns the whole error, with its article, in that language, or else in English.
func (e *RefusedError) Text(language Language) string {
	cause := language.Sprint(lang.Text{English: e.Cause, French: e.French, Others: e.Others})
	switch {
	case cause == e.Cause:
		return e.Error()
	case e.Article == "":
		return cause
	}
	return language.Sprintf("{refusal}%s, %s", cause, e.Article)
}

// RestoreError reports saved state that is damaged, impossible, of another
// version, or from another house. It is in English only.
type RestoreError struct {
	Cause string
}

func (e *RestoreError) Error() string { return "cannot restore: " + e.Cause }
