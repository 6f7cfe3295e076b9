package tournament

import (
	"cmp"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// refill asks the house how to balance a table that is short of players.
func (t *Tournament) refill(tbl *eventTable, tm timer) (rules.Refill, error) {
	played := t.gameOf(tbl, tm)
	return t.config.House.Refill(rules.ShortTable{
		Seats: t.config.Seats, Tables: t.open.Len(), ShortBy: t.mostPlayers() - tbl.headcount,
		BlindSkips: !played.HasBlinds() || !tbl.occupied().Has(firstSeats(t.tableSize()).After(t.lastBigBlind(tbl))),
	})
}

// isShort reports whether a table of so many players should get one from a fullest.
func (t *Tournament) isShort(players int) bool {
	return t.mostPlayers()-players >= 2 && players < t.tableSize()
}

// balancingMove takes the player due for the big blind at a fullest table to the worst
// free seat at a shortest. Without blinds, the player comes from the seat of the same
// number (TDA11). It returns nil while the table that they must leave is playing.
func (t *Tournament) balancingMove(tm timer) Command {
	to, most := t.tableAt(t.bySize[t.fewestPlayers()].First()), t.mostPlayers()
	refill, _ := t.refill(to, tm) // a faulty rule is reported when a hand starts
	n := t.idle[most].Last()
	if refill.FromNextTable {
		n = t.bySize[most].After(to.id)
	}
	if !t.idle[most].Has(n) {
		return nil
	}
	from := t.tableAt(n)
	seat, players := t.worstSeat(to, t.freeSeats(to)), from.occupied()
	mover := players.After(seat - 1)
	if refill.HighCard && t.gameOf(from, tm).HasUpcards() {
		mover = drawSeat(players, peek(from.shuffler))
	} else if next, err := t.lineupAt(from, t.seatingGame(from), players); err == nil {
		mover = cmp.Or(next.BigBlind, mover)
	}
	return Move{from.chairs[mover].Player, Spot{to.id, seat}}
}

// seatingGame returns the index in the mix of the game by which a table is balanced.
// During the stud games that is the next board game, whose button is frozen (M5).
func (t *Tournament) seatingGame(tbl *eventTable) int {
	index, _ := t.config.findGame(t.nextInMix(tbl, t.Timer).Index, table.Game.HasBlinds)
	return index
}

// worstSeat returns the free seat that will take the big blind soonest, or
// without blinds the one most recently left.
func (t *Tournament) worstSeat(tbl *eventTable, free table.SeatSet) table.Seat {
	if !t.config.gameAt(t.seatingGame(tbl)).HasBlinds() {
		return free.After(max(tbl.Vacated, 1) - 1)
	}
	return free.After(t.lastBigBlind(tbl))
}

// lastBigBlind returns the seat from which the big blind will next move on.
func (t *Tournament) lastBigBlind(tbl *eventTable) table.Seat {
	if last, _ := tbl.lastPositions(); last != (table.Positions{}) {
		return last.BigBlind
	}
	first, _ := t.lineupAt(tbl, t.seatingGame(tbl), tbl.occupied()) // a faulty rule is reported when a hand starts
	return cmp.Or(first.SmallBlind, max(first.BigBlind, 1)-1)
}

// redrawDue reports whether the house wants every seat drawn again, now that the players fit at fewer tables.
func (t *Tournament) redrawDue() (bool, error) {
	if needed := t.tablesFor(t.playersLeft()); needed < t.open.Len() && t.Started {
		return t.config.House.Redraws(needed, t.field)
	}
	return false, nil
}

// checkNotHalted refuses a hand at a table that must wait for players.
func (t *Tournament) checkNotHalted(tbl *eventTable, tm timer) error {
	if t.midRound() {
		return nil
	}
	switch redraws, err := t.redrawDue(); {
	case t.open.Len() > 1 && t.playersLeft() <= t.config.FinalTable:
		return refuse(Halted, "table %d waits for the final table to be drawn", tbl.id)
	case redraws:
		return refuse(Halted, "table %d waits for the seats to be drawn again", tbl.id).citing(tbl.house.Cite(rules.TopicRedraw))
	case err != nil || !t.isShort(tbl.headcount):
		return err
	}
	refill, err := t.refill(tbl, tm)
	if refill.Halts {
		return refuse(Halted, "table %d halts: it has %d players, and another has %d", tbl.id, tbl.headcount, t.mostPlayers()).citing(tbl.house.Cite(rules.TopicRefill))
	}
	return err
}
