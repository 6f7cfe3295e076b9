package tournament

import (
	"cmp"
	"time"

	"github.com/croupier/croupier/table"
)

// Proposal returns what the floor should do next, or nil if there is nothing
// to do until a hand ends or time passes. The director confirms it by applying
// it, or applies another command instead, and then asks again. It is the first
// of these that is called for:
//
//   - a [Race] that the structure has scheduled
//   - the [FinalTable], once the players fit at it
//   - a [BreakTable] of the highest table, once the players fit at the others
//   - a [Move] from a fullest table to a shortest, if they differ by two
//   - [HandForHand], when the next player out is the last not to be paid
//
// During hand-for-hand, seats change only between rounds, so that everybody
// plays one hand in each.
func (t *Tournament) Proposal(at time.Time) Command {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.checkCanReseat() != nil {
		return nil
	}
	tm := t.timerAt(at)
	switch tooManyTables := t.open.Len() > t.tablesFor(t.playersLeft()); {
	case t.raceDue(t.chipAt(tm)) && t.Started:
		if n := t.raceable.First(); n != 0 {
			return Race{Table: n, Chip: t.raceTo}
		}
	case t.midRound():
		return nil
	case tooManyTables && t.playersLeft() <= t.config.FinalTable:
		if t.playing.Len() == 0 {
			return FinalTable{}
		}
		return nil
	case tooManyTables:
		if n := t.open.Last(); !t.playing.Has(n) {
			return BreakTable{n}
		}
	case t.mostPlayers()-t.fewestPlayers() >= 2:
		if n := t.idle[t.mostPlayers()].Last(); n != 0 {
			return t.balancingMove(t.tableAt(n), t.tableAt(t.bySize[t.fewestPlayers()].First()))
		}
	}
	if t.onBubble(tm) {
		return HandForHand{On: true}
	}
	return nil
}

// balancingMove takes the player due for the big blind to the worst free seat.
// Without blinds, the player comes from the seat of the same number (TDA11).
func (t *Tournament) balancingMove(from, to *eventTable) Move {
	seat, players := t.worstSeat(to, t.freeSeats(to)), from.occupied()
	mover := players.After(seat - 1)
	if next, err := from.nextLineup(t.seatingGame(from), players); err == nil { // a faulty rule is reported when a hand starts
		mover = cmp.Or(next.BigBlind, mover)
	}
	return Move{from.chairs[mover].Player, Spot{to.id, seat}}
}

// seatingGame returns the game by which a table is balanced. During the stud
// games of a mix that is the next board game, whose button is frozen (M5).
func (t *Tournament) seatingGame(tbl *eventTable) table.Game {
	index, _ := t.config.findGame(t.nextInMix(tbl, t.Timer).Index, table.Game.HasBlinds)
	return t.config.gameAt(index)
}

// worstSeat returns the free seat that will take the big blind soonest, or
// without blinds the one most recently left.
func (t *Tournament) worstSeat(tbl *eventTable, free table.SeatSet) table.Seat {
	played := t.seatingGame(tbl)
	if !played.HasBlinds() {
		return free.After(max(tbl.Vacated, 1) - 1)
	}
	return free.After(tbl.lastBigBlind(played))
}

// lastBigBlind returns the seat from which the big blind will next move on.
func (tbl *eventTable) lastBigBlind(played table.Game) table.Seat {
	if last, _ := tbl.lastPositions(); last != (table.Positions{}) {
		return last.BigBlind
	}
	first := played.Positions(tbl.occupied(), tbl.Button)
	return cmp.Or(first.SmallBlind, max(first.BigBlind, 1)-1)
}

// checkNotHalted refuses a hand at a table that must wait for players.
func (t *Tournament) checkNotHalted(tbl *eventTable, tm timer) error {
	const shortfall = 3
	if t.midRound() {
		return nil
	}
	if t.open.Len() > 1 && t.playersLeft() <= t.config.FinalTable {
		return refuse(Halted, "table %d waits for the final table to be drawn", tbl.id)
	}
	played := t.gameOf(tbl, tm)
	blindSkips := !played.HasBlinds() || !tbl.occupied().Has(firstSeats(t.tableSize()).After(tbl.lastBigBlind(played)))
	if t.mostPlayers()-tbl.headcount >= shortfall && blindSkips {
		return refuse(Halted, "table %d halts: it has %d players, and another has %d", tbl.id, tbl.headcount, t.mostPlayers()).citing("TDA11")
	}
	return nil
}
