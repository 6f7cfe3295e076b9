package tournament

import (
	"slices"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
)

// Outcome is all that a command caused. A player must get it only through [Outcome.Conceal].
type Outcome struct {
	Footprint

	// Events are what happened at the command's table, with every card dealt.
	Events table.Events `json:"events,omitempty"`
	// Seated is who was in each of that table's seats as they happened. Index 0 is no seat.
	Seated [table.MaxSeats + 1]PlayerID `json:"seated,omitzero"`
	// Waiting and Turn say what that table's hand needs next.
	Waiting table.Wait `json:"waiting,omitzero"`
	Turn    table.Seat `json:"turn,omitzero"`
	// Ruling answers a [Gesture], a [Report] or a [Decide]. It is among the events too.
	Ruling *table.Ruling `json:"ruling,omitempty"`

	Registered   PlayerID          `json:"registered,omitzero"`
	Waitlisted   bool              `json:"waitlisted,omitzero"` // the entry waits for a seat
	Seatings     []Seating         `json:"seatings,omitempty"`
	Eliminations []Elimination     `json:"eliminations,omitempty"` // from the worst place up
	Reinstated   []PlayerID        `json:"reinstated,omitempty"`   // by [Reinstate], or a change to the hand that put them out
	Race         *chiprace.Account `json:"race,omitempty"`

	// Change is the chips that entered play, or below zero those that left it.
	Change table.Chips `json:"change,omitzero"`
	// NewLevel is set if a level or a break has begun since the last command.
	NewLevel bool `json:"newLevel,omitzero"`
}

// Conceal returns the outcome as viewer may see it: other players' down cards
// are unknown. It goes by player, since every table has a seat of each number and
// players are moved. Anybody who was not at the table, or 0, is a spectator.
func (o Outcome) Conceal(viewer PlayerID) Outcome {
	seat := table.NoSeat
	if i := slices.Index(o.Seated[:], viewer); i > 0 && viewer != 0 {
		seat = table.Seat(i)
	}
	o.Events = slices.Clone(o.Events)
	for i, event := range o.Events {
		o.Events[i] = table.Conceal(event, seat)
	}
	return o
}

// Footprint is the tables and the players that a command changed, each in
// order. A table stands for everybody who is seated at it.
//
// Two commands whose footprints do not overlap can still bear on each other
// through the event as a whole: the clock, the number of players left, the
// numbering of players, and the draw for seats. Replaying shows whether they did.
type Footprint struct {
	Tables  []TableID  `json:"tables,omitempty"`
	Players []PlayerID `json:"players,omitempty"`
}

// Overlaps reports whether the two share a table or a player.
func (f Footprint) Overlaps(other Footprint) bool {
	return intersect(f.Tables, other.Tables) || intersect(f.Players, other.Players)
}

func intersect[ID TableID | PlayerID](a, b []ID) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return slices.ContainsFunc(a, func(id ID) bool {
		_, found := slices.BinarySearch(b, id)
		return found
	})
}

// Seating is a player taking a seat.
type Seating struct {
	Player PlayerID `json:"player"`
	From   Spot     `json:"from,omitzero"` // zero if they had none
	To     Spot     `json:"to"`
}

// Elimination is a player going out.
type Elimination struct {
	Player PlayerID `json:"player"`
	From   Spot     `json:"from"`
	// Place is their place as things stand. A later entry lowers it, and
	// hand-for-hand so may the hands at other tables.
	Place        int  `json:"place"`
	Disqualified bool `json:"disqualified,omitzero"`
}

func (t *Tournament) collectEvent(event table.Event) {
	if t.detail == withEvents {
		t.events = append(t.events, event)
	}
}

// shortLists is memory for the lists of outcomes. Every action needs some, so they are allocated many at a time.
type shortLists[T any] struct{ free []T }

// copyOf returns the items in a list of their own.
func (l *shortLists[T]) copyOf(items ...T) []T {
	const block = 32
	n := len(items)
	if n > len(l.free) {
		l.free = make([]T, max(n, block))
	}
	list := l.free[:n:n]
	l.free = l.free[n:]
	copy(list, items)
	return list
}
