package tournament

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
	"github.com/croupier/croupier/table/lang"
)

// Reason is why a tournament or a table refused something, for a program that
// must act on it.
type Reason uint8

// The reasons. Their numbers and their order mean nothing: store or send their names.
const (
	NotStarted Reason = iota + 1
	AlreadyStarted
	Finished
	NotDrawn
	AlreadyDrawn
	TooFewPlayers
	TooManyPlayers // for the final table, the other tables, or a deal
	HandInPlay
	NoHand
	Paused
	NotPaused
	OnBreak
	Untimed // the level does not end by the clock
	RaceDue
	NoRaceDue
	Halted // the table waits for players, or for the final table
	WaitingForOthers
	AlreadyHandForHand
	LastTable
	StillIn
	CountsDisagree

	EntriesClosed
	NotOffered // the terms have no such purchase, or no more for them
	StackTooLarge
	Disqualified
	ResultsOnly
	NotResultsOnly
	SmallBlindSeat

	NoSuchPlayer
	NoSuchTable
	NoSuchSeat // or nobody is in it
	AlreadyOut
	NameTaken
	SeatTaken
	TableFull
	BadName
	BadAmount
	BadChip
	BadDeal
	BadCommand

	// Later reasons are added here, so that the numbers above do not move.
	RebuyDue  // a player has declared a rebuy
	TooLate   // to dispute a hand
	HasPlayed // so the entry cannot be refunded
	DealMade
)

var reasonNames = enum.New[Reason]("reason", "none",
	"not-started", "already-started", "finished", "not-drawn", "already-drawn", "too-few-players", "too-many-players",
	"hand-in-play", "no-hand", "paused", "not-paused", "on-break", "untimed", "race-due", "no-race-due", "halted",
	"waiting-for-others", "already-hand-for-hand", "last-table", "still-in", "counts-disagree",
	"entries-closed", "not-offered", "stack-too-large", "disqualified", "results-only", "not-results-only", "small-blind-seat",
	"no-such-player", "no-such-table", "no-such-seat", "already-out", "name-taken", "seat-taken", "table-full",
	"bad-name", "bad-amount", "bad-chip", "bad-deal", "bad-command", "rebuy-due", "too-late", "has-played", "deal-made")

// Temporary reports whether the event is only not ready, so that the same
// command may succeed with time or after another.
func (r Reason) Temporary() bool {
	switch r {
	case NotStarted, NotDrawn, TooFewPlayers, TooManyPlayers, HandInPlay, NoHand, Paused, NotPaused, OnBreak, Untimed,
		RaceDue, NoRaceDue, Halted, WaitingForOthers, AlreadyHandForHand, StillIn, CountsDisagree, RebuyDue:
		return true
	}
	return false
}

func (r Reason) String() string { return reasonNames.String(r) }

// MarshalText implements [encoding.TextMarshaler].
func (r Reason) MarshalText() ([]byte, error) { return reasonNames.Marshal(r) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Reason) UnmarshalText(text []byte) error { return reasonNames.Unmarshal(r, text) }

// RefusedError reports a call that a tournament or a table refused, and that
// changed nothing. It wraps a [*table.RefusedError], which is what a hand
// returns, so a caller who needs no [Reason] has one type to look for. Its Text
// method gives it in English or in French.
type RefusedError struct {
	Reason Reason `json:"reason"`
	table.RefusedError
}

func (e *RefusedError) Unwrap() error { return &e.RefusedError }

func refuse(reason Reason, format string, args ...any) *RefusedError {
	kind := table.Impossible
	switch { // the first constants are declared in three groups, one for each kind
	case reason <= CountsDisagree, reason == RebuyDue, reason == TooLate:
		kind = table.Untimely
	case reason <= SmallBlindSeat, reason == HasPlayed, reason == DealMade:
		kind = table.Illegal
	}
	why := lang.Format(format, args...)
	return &RefusedError{reason, table.RefusedError{Kind: kind, Cause: why.English, French: why.French, Others: why.Others}}
}

func (e *RefusedError) citing(article table.Article) *RefusedError {
	e.Article = article
	return e
}

func (e *RefusedError) naming(amount table.Chips) *RefusedError {
	e.Amount = amount
	return e
}

func emptySeat(seat table.Seat) error {
	if !seat.Valid() {
		return refuse(NoSuchSeat, "there is no seat %d", seat)
	}
	err := refuse(NoSuchSeat, "seat %d is empty", seat)
	err.Seat = seat
	return err
}
