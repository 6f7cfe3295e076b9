package tournament

import (
	"cmp"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// setLineup decides who plays the next hand of a table whose last hand is final, and where.
func (ts *tableState) setLineup() error {
	if ts.taken.Len() < 2 {
		return refuse(TooFewPlayers, "a hand needs two players, and the table has %d", ts.taken.Len())
	}
	if err := ts.drawButton(); err != nil {
		return err
	}
	next, err := ts.nextLineup(ts.game, ts.Stakes, ts.taken)
	ts.Positions, ts.DealtIn = next.Positions, next.DealtIn
	return err
}

// drawButton places the first button where the house says, or by lot, unless there is one (A1, WSOP85).
func (ts *tableState) drawButton() (err error) {
	if ts.Button != table.NoSeat || ts.taken == 0 {
		return nil
	}
	if ts.Button, err = ts.house.FirstButton(ts.taken); err == nil && ts.Button == table.NoSeat {
		ts.Button = drawSeat(ts.taken, &ts.shuffler)
	}
	return err
}

// nextLineup returns who would play the next hand of that game, and where, if these seats were occupied.
func (ts *tableState) nextLineup(played table.Game, stakes table.Stakes, occupied table.SeatSet) (rules.Lineup, error) {
	placed := played
	buttonPosts, err := ts.house.ButtonPosts(played, stakes)
	if played.HasBlinds() && !buttonPosts { // the blinds are ordinary ones (D5)
		placed = table.Holdem
	}
	switch last, redeal := ts.lastPositions(); {
	case err != nil:
		return rules.Lineup{}, err
	case redeal && played == ts.game && ts.DealtIn&^occupied == 0:
		return rules.Lineup{Positions: ts.Positions, DealtIn: ts.DealtIn}, nil
	case last == table.Positions{} || !played.HasBlinds():
		return rules.Lineup{Positions: placed.Positions(occupied, ts.Button), DealtIn: occupied}, nil
	case last.SmallBlind == table.NoSeat || buttonPosts: // never dead (D6)
		return rules.Lineup{Positions: placed.Positions(occupied, occupied.After(last.Button)), DealtIn: occupied}, nil
	default:
		return ts.house.MoveButton(last, occupied)
	}
}

// lineupAt is nextLineup for the game at an index of the mix.
func (t *Tournament) lineupAt(tbl *eventTable, index int, occupied table.SeatSet) (rules.Lineup, error) {
	return tbl.nextLineup(t.config.gameAt(index), t.lineupStakes(tbl, index), occupied)
}

// lineupStakes returns the stakes of a table's next hand, if they decide who posts the blinds (D5).
func (t *Tournament) lineupStakes(tbl *eventTable, index int) table.Stakes {
	if _, redeal := tbl.lastPositions(); redeal || t.config.gameAt(index).Description().Opener != table.LeftOfButton {
		return tbl.Stakes
	}
	stakes, _ := t.config.House.Blinds(t.progressAt(t.Timer, index)) // a faulty rule is reported when a hand starts
	return stakes
}

// lastPositions returns the positions of the last hand that had a button and was
// not a misdeal, even if it is still open. It also reports whether a misdeal has come since.
func (ts *tableState) lastPositions() (last table.Positions, redeal bool) {
	switch {
	case !ts.Open:
		return ts.Last, ts.Redeal
	case ts.hand.Street() == table.Misdeal:
		return ts.Last, true
	}
	return cmp.Or(ts.Positions, ts.Last), false
}

// placeButton has the next hand played as a first one, with the button on seat.
func (ts *tableState) placeButton(seat table.Seat) {
	ts.finalize()
	ts.Button, ts.Last, ts.Redeal = seat, table.Positions{}, false
}

// SetButton puts a table's next button on a seat, with the blinds after it.
type SetButton struct {
	Table TableID    `json:"table"`
	Seat  table.Seat `json:"seat"`
}

func (c SetButton) apply(t *Tournament) error {
	tbl, err := t.findIdle(c.Table)
	if err != nil {
		return err
	}
	if !(firstSeats(t.tableSize()) | tbl.occupied()).Has(c.Seat) {
		return refuse(NoSuchSeat, "table %d has no seat %d", tbl.id, c.Seat)
	}
	tbl.finalize()
	tbl.placeButton(c.Seat)
	tbl.ButtonDue = false
	t.touch(tbl)
	return nil
}

// SetButton puts the next hand's button on seat, with the blinds after it. If
// it is never called, the first button is drawn by lot (A1).
func (t *Table) SetButton(seat table.Seat) error {
	if !seat.Valid() {
		return emptySeat(seat)
	}
	return t.betweenHands(func() { t.state.placeButton(seat) })
}

// validButton reports whether play could have put the button and the blinds where a restored table has them.
func (ts *tableState) validButton() bool {
	valid := func(p table.Positions) bool {
		buttonBlind := p == table.Positions{Button: p.Button, BigBlind: p.Button}
		return p.Button <= table.MaxSeats && buttonBlind ||
			p.Button.Valid() && p.SmallBlind.Valid() && p.BigBlind.Valid() && p.SmallBlind != p.BigBlind
	}
	return ts.Button <= table.MaxSeats && valid(ts.Last) && valid(ts.Positions) && (ts.game.HasBlinds() || ts.Positions == table.Positions{})
}
