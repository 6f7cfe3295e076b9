package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Offences is the players' record of offences, by which repeats cost more (TDA71).
// It is a string of two bytes for each, the seat and the kind, so that a hand stays flat.
type Offences string

// repeatsKept is more than any scale of penalties has steps.
const repeatsKept = 20

type offence struct {
	Seat table.Seat         `json:"seat,omitzero"`
	Kind table.IncidentKind `json:"kind"`
}

func (o offence) encode() Offences { return Offences([]byte{byte(o.Seat), byte(o.Kind)}) }

func (o Offences) list() []offence {
	all := make([]offence, len(o)/2)
	for i := range all {
		all[i] = offence{table.Seat(o[2*i]), table.IncidentKind(o[2*i+1])}
	}
	return all
}

// count may search for the bytes, since every seat is a smaller number than any offence.
func (o Offences) count(seat table.Seat, kind table.IncidentKind) int {
	return strings.Count(string(o), string(offence{seat, kind}.encode()))
}

// With returns the record with one more offence.
func (o Offences) With(seat table.Seat, kind table.IncidentKind) Offences {
	if o.count(seat, kind) == repeatsKept {
		return o
	}
	return o + offence{seat, kind}.encode()
}

func (o Offences) without(seat table.Seat, kind table.IncidentKind) Offences {
	return Offences(strings.Replace(string(o), string(offence{seat, kind}.encode()), "", 1))
}

// Moved returns the offences of one seat, under another. A player's own record is under [table.NoSeat].
func (o Offences) Moved(from, to table.Seat) (moved Offences) {
	for _, each := range o.list() {
		if each.Seat == from {
			moved += offence{to, each.Kind}.encode()
		}
	}
	return moved
}

// MarshalJSON writes an array of seats and kinds.
func (o Offences) MarshalJSON() ([]byte, error) { return json.Marshal(o.list()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (o *Offences) UnmarshalJSON(data []byte) error {
	var all []offence
	if err := json.Unmarshal(data, &all); err != nil {
		return err
	}
	*o = ""
	for _, each := range all {
		if each.Seat > table.MaxSeats || !each.Kind.Offence() || o.count(each.Seat, each.Kind) == repeatsKept {
			return fmt.Errorf("seat %d cannot have that record of %v", each.Seat, each.Kind)
		}
		*o += each.encode()
	}
	return nil
}

func (o Offences) among(seats table.SeatSet) bool {
	return !slices.ContainsFunc(o.list(), func(each offence) bool { return !seats.Has(each.Seat) })
}

// Recorded reports whether a ruling with this remedy puts the incident on the player's record.
func Recorded(kind table.IncidentKind, remedy table.Remedy) bool {
	return kind.Minor() || kind.Offence() && remedy != table.PlayOn && remedy != table.Deny
}

// noteMinor records a minor offence that came with the last ruling or action,
// and makes a ruling of it unless the house lets play go on.
func (m *Machine) noteMinor(seat table.Seat, kind table.IncidentKind) error {
	if m.record != nil || kind == table.NoIncident {
		return nil
	}
	incident := table.Incident{Kind: kind, Seat: seat}
	situation := m.situation(incident)
	verdict, err := m.House.Judge(incident, situation)
	switch {
	case err != nil:
	case isNoRuling(verdict):
		m.Floor.Offences = m.Floor.Offences.With(seat, kind)
	default:
		_, err = m.askHouse(incident, situation)
	}
	return err
}

func isNoRuling(v rules.Verdict) bool { return v.Remedy == table.PlayOn && len(v.Alternatives) == 0 }
