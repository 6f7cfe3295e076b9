package ultimate

import (
	"encoding/json"
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
)

// Action is a player's choice (U2).
type Action uint8

// The actions. A bet is the Play bet, of so many antes.
const (
	NoAction Action = iota
	Fold
	Check
	Bet1x
	Bet2x
	Bet3x
	Bet4x
)

const maxPlayAntes = 4

var actionNames = enum.New[Action]("action", "none", "fold", "check", "bet1x", "bet2x", "bet3x", "bet4x")

func (a Action) String() string { return actionNames.String(a) }

// MarshalText implements [encoding.TextMarshaler].
func (a Action) MarshalText() ([]byte, error) { return actionNames.Marshal(a) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Action) UnmarshalText(text []byte) error { return actionNames.Unmarshal(a, text) }

// Antes returns the size of the Play bet, which is 0 unless a is one.
func (a Action) Antes() int {
	if a < Bet1x || a > Bet4x {
		return 0
	}
	return int(a-Bet1x) + 1
}

// ActionSet is a set of actions. Sets join with |, meet with & and subtract with &^.
type ActionSet uint8

// Set returns the set that holds only a.
func (a Action) Set() ActionSet { return 1 << a }

// Has reports whether a is in the set.
func (s ActionSet) Has(a Action) bool { return s&a.Set() != 0 }

// List returns the actions in the set, from the fold up to the largest bet.
func (s ActionSet) List() []Action {
	actions := []Action{}
	for a := Fold; a <= Bet4x; a++ {
		if s.Has(a) {
			actions = append(actions, a)
		}
	}
	return actions
}

// String returns the names of the actions, such as "check, bet2x".
func (s ActionSet) String() string {
	var names []string
	for _, a := range s.List() {
		names = append(names, a.String())
	}
	return strings.Join(names, ", ")
}

// MarshalJSON writes the set as an array of action names.
func (s ActionSet) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads an array of action names.
func (s *ActionSet) UnmarshalJSON(data []byte) error {
	var actions []Action
	if err := json.Unmarshal(data, &actions); err != nil {
		return err
	}
	*s = 0
	for _, a := range actions {
		*s |= a.Set()
	}
	return nil
}

// Legal is what the seat on turn may do. The zero Legal offers nothing to nobody.
type Legal struct {
	Seat    table.Seat `json:"seat"`
	Actions ActionSet  `json:"actions"`
}

// Can reports whether a is on offer.
func (l Legal) Can(a Action) bool { return l.Actions.Has(a) }

// Passive returns the cheapest action that keeps the hand live: a check, or
// the bet on the river.
func (l Legal) Passive() Action {
	switch {
	case l.Can(Check):
		return Check
	case l.Can(Bet1x):
		return Bet1x
	}
	return NoAction
}

// actionsOn holds the choices of each street.
var actionsOn = [...]ActionSet{
	table.Preflop: Check.Set() | Bet3x.Set() | Bet4x.Set(),
	table.Flop:    Check.Set() | Bet2x.Set(),
	table.River:   Fold.Set() | Bet1x.Set(),
}

// illegal refuses an action that is not among actionsOn that street.
func illegal(seat table.Seat, action Action, street table.Street) error {
	switch street {
	case table.Preflop:
		return refuse(table.Illegal, seat, "U2", "seat %d may check or bet 3 or 4 antes before the flop, not %v", seat, action)
	case table.Flop:
		return refuse(table.Illegal, seat, "U2", "seat %d may check or bet 2 antes on the flop, not %v", seat, action)
	default:
		return refuse(table.Illegal, seat, "U2", "seat %d may fold or bet 1 ante on the river, not %v", seat, action)
	}
}
