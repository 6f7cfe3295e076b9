package table

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strings"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table/enum"
)

// Move is a kind of strict action.
type Move uint8

// The moves. A bet, a raise and the completion of a bring-in are all Raise.
const (
	NoMove Move = iota
	Fold
	Check
	Call
	Raise
	AllIn // the call, raise or bring-in that takes the whole stack
	BringIn
	Show
	Muck
	Announce
)

var moveNames = enum.New[Move]("move", "none", "fold", "check", "call", "raise", "all-in", "bring-in", "show", "muck", "announce")

func (m Move) String() string { return moveNames.String(m) }

// MarshalText implements [encoding.TextMarshaler].
func (m Move) MarshalText() ([]byte, error) { return moveNames.Marshal(m) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Move) UnmarshalText(text []byte) error { return moveNames.Unmarshal(m, text) }

// MoveSet is a set of moves. Sets join with |, meet with & and subtract with &^.
type MoveSet uint16

// Set returns the set that holds only m.
func (m Move) Set() MoveSet { return 1 << m }

// Has reports whether m is in the set.
func (s MoveSet) Has(m Move) bool { return s&m.Set() != 0 }

// List returns the moves in the set.
func (s MoveSet) List() []Move {
	moves := []Move{}
	for m := Fold; m <= Announce; m++ {
		if s.Has(m) {
			moves = append(moves, m)
		}
	}
	return moves
}

func (s MoveSet) String() string {
	var names []string
	for _, move := range s.List() {
		names = append(names, move.String())
	}
	return "[" + strings.Join(names, " ") + "]"
}

// MarshalJSON writes the set as an array of move names.
func (s MoveSet) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads an array of move names.
func (s *MoveSet) UnmarshalJSON(data []byte) error {
	var moves []Move
	if err := json.Unmarshal(data, &moves); err != nil {
		return err
	}
	*s = 0
	for _, m := range moves {
		*s |= m.Set()
	}
	return nil
}

// Action is a strict action: legal and in turn, or refused.
type Action struct {
	Move     Move          `json:"move"`
	Category eval.Category `json:"category,omitzero"` // the hand that Announce claims; with none, whatever they hold

	// To is the player's total for the street after a Raise. Events and rulings
	// fill it in for a Call and a BringIn too, where a caller need not.
	To Chips `json:"to,omitzero"`
}

// RaiseTo returns the bet or raise that brings the player's street total to to.
func RaiseTo(to Chips) Action { return Action{Move: Raise, To: to} }

// String returns the action as the table script spells it, such as "raise 300".
func (a Action) String() string {
	switch {
	case a.Move == Raise:
		return fmt.Sprintf("raise %d", a.To)
	case a.Move == Announce && a.Category == eval.NoCategory:
		return "announces"
	case a.Move == Announce:
		name, _ := a.Category.MarshalText() // a bad category prints as nothing
		return fmt.Sprintf("announces %s", name)
	default:
		return a.Move.String()
	}
}

// Legal is what the seat on turn may do. Amounts are totals for the street.
// The zero Legal offers nothing to nobody.
type Legal struct {
	Seat  Seat    `json:"seat"`
	Moves MoveSet `json:"moves"`
	Call  Chips   `json:"call,omitzero"` // their total after a Call or a BringIn
	RaiseRange
}

// RaiseRange is the least and the most to which a player may bet or raise. It
// is zero if they may not.
type RaiseRange struct {
	MinRaise Chips `json:"minRaise,omitzero"`
	MaxRaise Chips `json:"maxRaise,omitzero"`
}

// Can reports whether m is on offer. A Raise must also be within the range,
// a multiple of the smallest chip, and in fixed limit at one of its ends.
func (l Legal) Can(m Move) bool { return l.Moves.Has(m) }

// Passive returns the cheapest action that keeps the hand live: a check, a
// call, the bring-in or a show, or the smallest raise if they are bound to one.
// Where a show must first be announced, it announces whatever they hold.
func (l Legal) Passive() Action {
	const staying = 1<<Check | 1<<Call | 1<<BringIn | 1<<Show | 1<<Announce
	if moves := l.Moves & staying; moves != 0 {
		return Action{Move: Move(bits.TrailingZeros16(uint16(moves))), To: l.Call}
	}
	if l.Can(Raise) {
		return RaiseTo(l.MinRaise)
	}
	return Action{}
}
