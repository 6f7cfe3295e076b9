package tournament

import (
	"cmp"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// checkCanReseat refuses a change of seats before the draw, or after the end.
func (t *Tournament) checkCanReseat() error {
	switch {
	case !t.Drawn:
		return refuse(NotDrawn, "the seats have not been drawn")
	case t.finished():
		return refuse(Finished, "the tournament is over")
	}
	return nil
}

// Move takes a player who is between hands to a free seat. If that table is
// playing, they join its next hand. With no seat given they get the worst (TDA11).
type Move struct {
	Player PlayerID `json:"player"`
	To     Spot     `json:"to"`
}

func (c Move) apply(t *Tournament) error {
	if err := t.checkCanReseat(); err != nil {
		return err
	}
	e, from, err := t.seatedBetweenHands(c.Player)
	if err != nil {
		return err
	}
	to, err := t.find(c.To.Table)
	if err != nil {
		return err
	}
	free := t.freeSeats(to)
	if to == from {
		free = firstSeats(t.tableSize()) &^ to.occupied()
	}
	c.To = t.recordedSpot(c.Player, Spot{to.id, cmp.Or(c.To.Seat, t.worstSeat(to, free))})
	switch {
	case free == 0:
		return refuse(TableFull, "table %d is full", to.id)
	case !free.Has(c.To.Seat) || c.To.Table != to.id:
		return refuse(SeatTaken, "seat %d is not free at table %d, which has %v", c.To.Seat, to.id, free)
	case from.Chip != to.Chip:
		return refuse(RaceDue, "tables %d and %d have different chips until both have raced", from.id, to.id)
	}
	if to != from && c.To.Seat != t.worstSeat(to, free) {
		if err := t.unlessReplayed(t.checkSmallBlindSeat(to, c.To.Seat)); err != nil {
			return err
		}
	}
	t.seat(t.unseat(e.Spot), e.Spot, c.To)
	return nil
}

// checkSmallBlindSeat refuses a seat that is the next small blind, if the house does.
func (t *Tournament) checkSmallBlindSeat(tbl *eventTable, seat table.Seat) error {
	allowed, err := tbl.house.MovesIntoSmallBlind()
	if err != nil || allowed || tbl.occupied() == 0 {
		return err
	}
	next, err := t.lineupAt(tbl, t.seatingGame(tbl), tbl.occupied()|seat.Set())
	if err == nil && next.SmallBlind == seat {
		return refuse(SmallBlindSeat, "seat %d is the next small blind at table %d", seat, tbl.id).citing(tbl.house.Cite(rules.TopicBalancing))
	}
	return err
}

// BreakTable closes a table that is between hands. Its players draw for seats at the shortest others.
type BreakTable struct {
	Table TableID `json:"table"`
}

func (c BreakTable) apply(t *Tournament) error {
	if err := t.checkCanCloseTable(); err != nil {
		return err
	}
	tbl, err := t.findIdle(c.Table)
	if err != nil {
		return err
	}
	if others := t.open.Len() - 1; t.tablesFor(t.playersLeft()) > others || others > 1 && t.playersLeft() > others*t.config.Seats {
		return refuse(TooManyPlayers, "%d players do not fit at %d tables", t.playersLeft(), t.open.Len()-1)
	}
	redraws, err := t.config.House.RedrawsButton(t.open.Len() - 1)
	if err != nil {
		return err
	}
	t.seatAtRandom(t.emptyTable(tbl, true))
	if redraws {
		for n := range t.open.All() {
			t.tableAt(n).ButtonDue = true
			t.touch(t.tableAt(n))
		}
	}
	return nil
}

// FinalTable redraws every seat and the button at the lowest open table, and
// closes the others. Every table must be between hands.
type FinalTable struct{}

func (FinalTable) apply(t *Tournament) error {
	if err := t.checkCanCloseTable(); err != nil {
		return err
	}
	if t.playersLeft() > t.config.FinalTable {
		return refuse(TooManyPlayers, "%d players are left, and the final table seats %d", t.playersLeft(), t.config.FinalTable)
	}
	return Redraw{}.apply(t)
}

// Redraw draws every seat and button again, at as few of the lowest open tables
// as will do, and closes the others. Every table must be between hands.
type Redraw struct{}

func (Redraw) apply(t *Tournament) error {
	needed := t.tablesFor(t.playersLeft())
	switch err := t.checkCanCloseTable(); {
	case err != nil:
		return err
	case needed > t.open.Len():
		return refuse(TooManyPlayers, "%d players do not fit at %d tables", t.playersLeft(), t.open.Len())
	case t.playing.Len() > 0:
		return refuse(HandInPlay, "table %d is playing a hand", t.playing.First())
	}
	highest := t.open.Nth(needed - 1)
	var players []chair
	for n := range t.open.All() {
		players = append(players, t.emptyTable(t.tableAt(n), n > highest)...)
	}
	t.seatAtRandom(players)
	for n := range t.open.All() {
		tbl := t.tableAt(n)
		tbl.placeButton(drawSeat(tbl.taken, &tbl.shuffler))
		tbl.ButtonDue = false
		t.touch(tbl)
	}
	return nil
}

// checkCanCloseTable refuses to close the last table, or any table while a race is due.
func (t *Tournament) checkCanCloseTable() error {
	if err := t.checkCanReseat(); err != nil {
		return err
	}
	switch {
	case t.open.Len() == 1:
		return refuse(LastTable, "only one table is left")
	case t.raceDue(t.chipAt(t.Timer)) && t.Started:
		return refuse(RaceDue, "table %d has yet to race", t.unraced.First())
	}
	return nil
}

// emptyTable takes every player from a table that is between hands.
func (t *Tournament) emptyTable(tbl *eventTable, closed bool) []chair {
	tbl.finalize()
	var players []chair
	for seat := range tbl.taken.All() {
		players = append(players, tbl.stand(seat))
	}
	tbl.Closed, tbl.hand = closed, nil
	t.touch(tbl)
	return players
}
