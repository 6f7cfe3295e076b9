package tournament

import (
	"errors"
	"slices"
	"time"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
)

// Proposal returns what the floor should do next, or nil if there is nothing
// to do until a hand ends or time passes. The director confirms it by applying
// it, or applies another command instead, and then asks again. It is the first
// of these that is called for:
//
//   - an [Admit] from the waiting list
//   - a [Report] or a [Decide] that ends a turn whose time is up
//   - a [TurnUp] of an all-in, once no table has betting left in the round
//   - a [Rebuy] that a player has declared
//   - a [Race] that the structure has scheduled, at a table that has any witness it needs, unless [Clock.CountDue]
//   - the [FinalTable], once the players fit at it, or a [Redraw] that the house wants before that
//   - a [BreakTable], once the players fit at the others
//   - a [Move] from a fullest table to a shortest, if they differ by two
//   - a [SetButton], if the house draws the buttons again after a table breaks
//   - [HandForHand], when the next player out is the last not to be paid
//
// During hand-for-hand, seats change only between rounds, so that everybody
// plays one hand in each.
func (t *Tournament) Proposal(at time.Time) Command {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.Waiting) > 0 && t.hasRoom(1) {
		return Admit{t.Waiting[0]}
	}
	if t.checkCanReseat() != nil {
		return nil
	}
	tm := t.timerAt(at)
	if command := t.proposeForHand(tm); command != nil {
		return command
	}
	var command Command
	switch {
	case t.raceDue(t.chipAt(tm)) && t.Started:
		command = t.proposeRace()
	case t.midRound():
		return nil
	case t.open.Len() > t.tablesFor(t.playersLeft()):
		redraws, _ := t.redrawDue() // a faulty rule is reported when a hand starts
		if final := t.playersLeft() <= t.config.FinalTable; final || redraws {
			return t.proposeRedraw(final)
		}
		command = t.proposeBreak()
	case t.isShort(t.fewestPlayers()):
		command = t.balancingMove(tm)
	case t.buttonDue.Len() > 0:
		tbl := t.tableAt(t.buttonDue.First())
		return SetButton{tbl.id, drawSeat(tbl.occupied(), peek(tbl.shuffler))}
	}
	if command == nil && t.onBubble(tm) {
		return HandForHand{On: true}
	}
	return command
}

// proposeForHand returns what a table's hand is waiting for, or nil.
func (t *Tournament) proposeForHand(tm timer) Command {
	if t.timed.Len() > 0 {
		for n := range t.timed.All() {
			if command := t.timeout(t.tableAt(n), tm.Now); command != nil {
				return command
			}
		}
	}
	if held := t.held.Len(); held > 0 && (!t.syncsTables() || t.playing.Len() == held && t.due.Len() <= held) {
		return TurnUp{t.held.First()}
	}
	if i := slices.IndexFunc(t.DeclaredRebuys, t.rebuyDue); i >= 0 {
		return Rebuy{t.DeclaredRebuys[i]}
	}
	return nil
}

// proposeRace passes over a table that the house would not let race, as for want of a witness (P28).
func (t *Tournament) proposeRace() Command {
	for n := range t.raceable.All() {
		tbl := t.tableAt(n)
		if !t.countedForRace(tbl) {
			continue
		}
		var refused *table.RefusedError
		if _, err := chiprace.Plan(tbl.raceSetup(tbl.Chip, t.raceTo)); tbl.headcount == 0 || !errors.As(err, &refused) {
			return Race{Table: n, Chip: t.raceTo}
		}
	}
	return nil
}

func (t *Tournament) proposeRedraw(final bool) Command {
	switch {
	case t.playing.Len() > 0:
		return nil
	case final:
		return FinalTable{}
	}
	return Redraw{}
}

func (t *Tournament) proposeBreak() Command {
	n := t.open.Last()
	if random, _ := t.config.House.BreaksAtRandom(); random { // a faulty rule leaves the usual order
		n = t.open.Nth(randomBelow(t.open.Len(), peek(t.Lots)))
	}
	if t.playing.Has(n) {
		return nil
	}
	return BreakTable{n}
}
