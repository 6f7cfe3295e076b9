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
	if t.rearranging() != nil {
		return nil
	}
	c := t.timerAt(at)
	switch spare := t.open.size > t.tablesFor(t.left()); {
	case t.racing(t.chipAt(c)) && t.Started:
		if n := t.raceable.first(); n != 0 {
			return Race{Table: n, Chip: t.raceTo}
		}
	case t.midRound():
		return nil
	case spare && t.left() <= t.config.FinalTable:
		if t.playing.size == 0 {
			return FinalTable{}
		}
		return nil
	case spare:
		if n := t.open.last(); !t.playing.has(n) {
			return BreakTable{n}
		}
	case t.most()-t.fewest() >= 2:
		if n := t.idle[t.most()].last(); n != 0 {
			return t.balancingMove(t.tableAt(n), t.tableAt(t.bySize[t.fewest()].first()))
		}
	}
	if t.onBubble(c) {
		return HandForHand{On: true}
	}
	return nil
}

// balancingMove takes the player due for the big blind to the worst free seat.
// Without blinds, the player comes from the seat of the same number (TDA11).
func (t *Tournament) balancingMove(from, to *eventTable) Move {
	seat, players := to.worstSeat(t.free(to)), from.occupied()
	mover := players.After(seat - 1)
	if next, err := from.lineup(players); err == nil { // a faulty rule is reported when a hand starts
		mover = cmp.Or(next.BigBlind, mover)
	}
	return Move{from.chairs[mover].Player, Spot{to.id, seat}}
}

// worstSeat returns the free seat that will take the big blind soonest, or
// without blinds the one most recently left.
func (s *eventTable) worstSeat(free table.SeatSet) table.Seat {
	if !s.game.HasBlinds() {
		return free.After(max(s.Vacated, 1) - 1)
	}
	return free.After(s.blindFrom())
}

// blindFrom returns the seat from which the big blind will next move on.
func (s *eventTable) blindFrom() table.Seat {
	if last, _ := s.lastPositions(); last != (table.Positions{}) {
		return last.BigBlind
	}
	first := s.game.Positions(s.occupied(), s.Button)
	return cmp.Or(first.SmallBlind, max(first.BigBlind, 1)-1)
}

// halted refuses a hand at a table that must wait for players.
func (t *Tournament) halted(s *eventTable) error {
	const shortfall = 3
	if t.midRound() {
		return nil
	}
	if t.open.size > 1 && t.left() <= t.config.FinalTable {
		return refuse(Halted, "table %d waits for the final table to be drawn", s.id)
	}
	blindSkips := !s.game.HasBlinds() || !s.occupied().Has(firstSeats(t.seats()).After(s.blindFrom()))
	if t.most()-s.headcount >= shortfall && blindSkips {
		return refuse(Halted, "table %d halts: it has %d players, and another has %d", s.id, s.headcount, t.most()).citing("TDA11")
	}
	return nil
}
