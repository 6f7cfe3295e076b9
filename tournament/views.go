package tournament

import (
	"slices"
	"time"

	"github.com/croupier/croupier/table"
)

// Config returns the terms as amended, with their defaults filled in, and without the shuffler.
func (t *Tournament) Config() Config {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.config.clone()
}

// Tables returns the open tables in order.
func (t *Tournament) Tables() []TableID {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Collect(t.open.All())
}

// TableStatus is one table of a tournament as things stand. It holds no cards.
type TableStatus struct {
	Table    TableID                      `json:"table"`
	Seats    int                          `json:"seats"`
	Occupied table.SeatSet                `json:"occupied"`
	Players  [table.MaxSeats + 1]PlayerID `json:"players"` // indexed by seat
	Stacks   table.Stacks                 `json:"stacks"`  // behind
	Chip     table.Chips                  `json:"chip"`    // the smallest
	Hands    int                          `json:"hands"`   // played to their end

	// Game is that of the hand being played, or else of the next, as of the last
	// command. [Tournament.Game] also allows for a level that has begun since.
	Game table.Game `json:"game"`
	// Positions are those of the same hand. A game with upcards has none.
	Positions table.Positions `json:"positions,omitzero"`
	// Waiting is [table.WaitNothing] between hands.
	Waiting table.Wait `json:"waiting"`
	Turn    table.Seat `json:"turn,omitzero"`
	// FaceDown is set while a called all-in waits for [TurnUp].
	FaceDown bool `json:"faceDown,omitzero"`
}

// Status returns an open table.
func (t *Tournament) Status(n TableID) (TableStatus, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tbl, err := t.find(n)
	if err != nil {
		return TableStatus{}, err
	}
	status := TableStatus{Table: n, Seats: t.tableSize(), Occupied: tbl.occupied(), Stacks: tbl.stacks(), Chip: tbl.Chip, Hands: tbl.handsPlayed()}
	status.Game, status.FaceDown = t.gameOf(tbl, t.Timer), tbl.AllIn == allInHeld
	for seat := range status.Occupied.All() {
		status.Players[seat] = tbl.chairs[seat].Player
	}
	if tbl.running() {
		status.Positions, status.Waiting, status.Turn = tbl.Positions, tbl.hand.Waiting(), tbl.hand.Turn()
	} else if tbl.headcount >= 2 {
		next, _ := t.lineupAt(tbl, t.nextInMix(tbl, t.Timer).Index, status.Occupied) // a faulty rule is reported when a hand starts
		status.Positions = next.Positions
	}
	return status, nil
}

// Ready returns nil if a hand can start at a table, and otherwise the reason
// why the table waits: a break, a race, too few players, hand-for-hand.
func (t *Tournament) Ready(at time.Time, n TableID) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, err := t.ready(n, t.timerAt(at), false)
	return err
}

// View returns a table's hand as viewer may know it. [table.NoSeat], or any
// other number that is no player's seat, is a spectator. A hand that is over
// can be viewed until it is made final.
func (t *Tournament) View(n TableID, viewer table.Seat) (table.View, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tbl, err := t.findHand(n)
	if err != nil {
		return table.View{}, err
	}
	return tbl.hand.View(tbl.asViewer(viewer)), nil
}

// FillView is [Tournament.View] in the memory that view already has, as
// [table.Hand.FillView] is. If it is refused, view is left as it was.
func (t *Tournament) FillView(view *table.View, n TableID, viewer table.Seat) error {
	if view == nil {
		return refuse(BadCommand, "there is no view to fill")
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	tbl, err := t.findHand(n)
	if err == nil {
		tbl.hand.FillView(view, tbl.asViewer(viewer))
	}
	return err
}

// asViewer makes a spectator of anybody who was not dealt in.
func (tbl *eventTable) asViewer(seat table.Seat) table.Seat {
	if !tbl.inHand(seat) {
		return table.NoSeat
	}
	return seat
}

// Hand returns a copy of a table's hand, secrets included, for its result, its
// [table.Hand.OpenView] or to preview a ruling. What is done to the copy does not
// reach the tournament.
func (t *Tournament) Hand(n TableID) (table.Hand, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tbl, err := t.findHand(n)
	if err != nil {
		return nil, err
	}
	return tbl.hand.Clone(), nil
}

func (r *room) findHand(n TableID) (*eventTable, error) {
	tbl, err := r.find(n)
	if err == nil && !tbl.Open {
		return nil, noHand(n)
	}
	return tbl, err
}

func noHand(n TableID) error { return refuse(NoHand, "table %d is not playing a hand", n) }
