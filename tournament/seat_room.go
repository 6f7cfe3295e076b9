package tournament

import (
	"fmt"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament/internal/idset"
)

// TableID numbers the tables of a tournament from 1.
type TableID int32

// Spot is a seat at a table. The zero Spot is nowhere.
type Spot struct {
	Table TableID    `json:"table"`
	Seat  table.Seat `json:"seat,omitzero"`
}

// String returns "table 2 seat 5", "table 2" if there is no seat, or "nowhere".
func (s Spot) String() string {
	switch {
	case s == Spot{}:
		return "nowhere"
	case s.Seat == table.NoSeat:
		return fmt.Sprintf("table %d", s.Table)
	}
	return fmt.Sprintf("table %d seat %d", s.Table, s.Seat)
}

// eventTable is a table of a tournament.
type eventTable struct {
	tableState
	tableProgress
	id        TableID
	headcount int        // of the players still in, at the last reindex
	hear      table.Sink // onEvent, which would be allocated each time that it was named
}

// tableProgress is what a tournament keeps about a table, besides its tableState.
type tableProgress struct {
	Closed  bool        `json:"closed,omitzero"`
	Chip    table.Chips `json:"chip"`
	Vacated table.Seat  `json:"vacated,omitzero"` // the seat most recently left
	Mix     mixPosition `json:"mix,omitzero"`     // of the last hand begun

	LevelSerial int   `json:"stint,omitzero"`      // the timer's Stint when the last hand began
	LevelHands  int   `json:"stintHands,omitzero"` // hands finished in that level
	HeadsUp     bool  `json:"headsUp,omitzero"`    // the last hand began with two left in the event
	Due         bool  `json:"due,omitzero"`        // it has yet to finish this round of hand-for-hand, or this orbit
	OrbitEnd    int   `json:"orbitEnd,omitzero"`   // the count of hands at which its orbit ends
	AllIn       allIn `json:"allIn,omitzero"`
	ButtonDue   bool  `json:"buttonDue,omitzero"` // the house wants its button drawn again
	handTimes

	// The open hand's result, as applied to the tournament. It is taken back if the
	// director changes the hand.
	Counted      bool   `json:"counted,omitzero"`
	Round        int    `json:"round,omitzero"`
	AppliedBusts []bust `json:"booked,omitempty"`
}

type tableSet = idset.Set[TableID]

// room is the tables, indexed so that no question about them needs a scan.
type room struct {
	tables    []*eventTable // by number, from 1
	open      tableSet
	playing   tableSet
	due       tableSet // hand-for-hand, those that can play and have yet to this round
	held      tableSet // those with an all-in that is face down
	timed     tableSet // those whose turn has a time limit
	buttonDue tableSet // those that can have their button drawn again now
	bySize    [table.MaxSeats + 1]tableSet
	idle      [table.MaxSeats + 1]tableSet // by size, those between hands

	// unraced are the tables whose chip is below raceTo, and raceable those of
	// them that are between hands.
	raceTo            table.Chips
	unraced, raceable tableSet
}

func (r *room) tableAt(n TableID) *eventTable { return r.tables[n-1] }

// find returns an open table.
func (r *room) find(n TableID) (*eventTable, error) {
	switch {
	case n < 1 || int(n) > len(r.tables):
		return nil, refuse(NoSuchTable, "there is no table %d", n)
	case r.tableAt(n).Closed:
		return nil, refuse(NoSuchTable, "table %d has been broken", n)
	}
	return r.tableAt(n), nil
}

// findIdle returns an open table that is between hands.
func (r *room) findIdle(n TableID) (*eventTable, error) {
	tbl, err := r.find(n)
	if err == nil && tbl.running() {
		return nil, refuse(HandInPlay, "table %d is playing a hand", n)
	}
	return tbl, err
}

// reindex brings the room up to date with a table.
func (r *room) reindex(tbl *eventTable) {
	size, open, running := tbl.occupied().Len(), !tbl.Closed, tbl.running()
	if size != tbl.headcount {
		r.bySize[tbl.headcount].Put(tbl.id, false)
		r.idle[tbl.headcount].Put(tbl.id, false)
		tbl.headcount = size
	}
	r.open.Put(tbl.id, open)
	r.playing.Put(tbl.id, running)
	r.due.Put(tbl.id, open && tbl.Due && size >= 2)
	r.held.Put(tbl.id, tbl.AllIn == allInHeld)
	r.timed.Put(tbl.id, !tbl.ClockCalled.IsZero() || !tbl.TurnBegan.IsZero())
	r.buttonDue.Put(tbl.id, tbl.ButtonDue && !running && size >= 2)
	r.bySize[size].Put(tbl.id, open)
	r.idle[size].Put(tbl.id, open && !running)
	r.unraced.Put(tbl.id, open && tbl.Chip < r.raceTo)
	r.raceable.Put(tbl.id, open && tbl.Chip < r.raceTo && !running)
}

// raceDue reports whether any table has yet to race up to chip. It looks at
// every table only when chip changes, and then every table has to race.
func (r *room) raceDue(chip table.Chips) bool {
	if chip != r.raceTo {
		r.raceTo = chip
		for n := range r.open.All() {
			r.reindex(r.tableAt(n))
		}
	}
	return r.unraced.Len() > 0
}

// fewestPlayers returns the number of players at the shortest table.
func (r *room) fewestPlayers() int {
	size := 0
	for size < table.MaxSeats && r.bySize[size].Len() == 0 {
		size++
	}
	return size
}

// mostPlayers returns the number of players at the fullest table.
func (r *room) mostPlayers() int {
	size := table.MaxSeats
	for size > 0 && r.bySize[size].Len() == 0 {
		size--
	}
	return size
}

// finalize makes the table's last hand final, unless it is being played.
func (tbl *eventTable) finalize() {
	if !tbl.running() {
		tbl.tableState.finalize()
		tbl.forgetResult()
	}
}

func (tbl *eventTable) forgetResult() { tbl.Counted, tbl.Round, tbl.AppliedBusts = false, 0, nil }

// firstSeats returns the seats from 1 to n.
func firstSeats(n int) table.SeatSet { return 1<<(n+1) - 2 }
