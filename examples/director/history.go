package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// roster is the names that each player has had, in the order of their numbers.
// Unlike the standings, it knows those who have withdrawn.
type roster [][]nameChange

// nameChange is a registration or a correction that has not been undone.
type nameChange struct {
	command int
	name    string
}

func rosterOf(history []journal.Entry) (r roster) {
	for _, entry := range history {
		if entry.Undone {
			continue
		}
		switch c := entry.Command.(type) {
		case tournament.Register:
			r = append(r, []nameChange{{entry.Number, c.Name}})
		case tournament.Rename:
			r.rename(c.Player, entry.Number, c.Name)
		case tournament.SwapNames:
			name := r.at(entry.Number)
			r.rename(c.A, entry.Number, name(c.B))
			r.rename(c.B, entry.Number, name(c.A))
		case tournament.Qualify:
			for _, q := range c.Players {
				if !slices.ContainsFunc(r, func(names []nameChange) bool { return strings.EqualFold(names[len(names)-1].name, q.Name) }) {
					r = append(r, []nameChange{{entry.Number, q.Name}})
				}
			}
		}
	}
	return r
}

func (r roster) rename(id tournament.PlayerID, command int, name string) {
	if int(id) <= len(r) {
		r[id-1] = append(r[id-1], nameChange{command, name})
	}
}

// at returns the players' names as they were before a command. A player whose
// registration was undone has none, because their number went to the next.
func (r roster) at(command int) func(tournament.PlayerID) string {
	return func(id tournament.PlayerID) string {
		if id > 0 && int(id) <= len(r) {
			for _, n := range slices.Backward(r[id-1]) {
				if n.command < command {
					return n.name
				}
			}
		}
		return fmt.Sprint("#", id)
	}
}

// describePast describes a command of the history.
func (d *director) describePast(entry journal.Entry, players roster) string {
	return describer{d, players.at(entry.Number), func(spot tournament.Spot) tournament.PlayerID {
		for record := range d.event.HistoryFrom(entry.Number) {
			if out := record.Outcome.Eliminations; len(out) == 1 { // which is all that a journal of version 1 says
				return out[0].Player
			}
			return record.Outcome.Seated[spot.Seat]
		}
		return 0
	}}.command(entry.Command)
}

func (d *director) showHistory(args string) error {
	const recent = 15
	history := d.event.History()
	players := rosterOf(history)
	switch {
	case args == "":
		history = history[max(len(history)-recent, 0):]
	case !sheet.Means(args, "{any of}all"):
		return errUsage
	}
	rows := [][]string{d.headings("{headings}No.|Time|Command")}
	for _, entry := range history {
		description := d.describePast(entry, players)
		if entry.Undone {
			description = d.Sprintf("(undone: %s)", description)
		}
		rows = append(rows, []string{fmt.Sprint(entry.Number), entry.At.In(d.now().Location()).Format(time.TimeOnly), description})
	}
	d.tabulate("><<", rows)
	return nil
}

func (d *director) undo(args string) error {
	history := d.event.History()
	entry, ok := d.event.Last()
	if args != "" {
		number, err := strconv.Atoi(strings.Trim(args, "[]"))
		if err != nil {
			return errUsage
		}
		at := slices.IndexFunc(history, func(e journal.Entry) bool { return e.Number == number && !e.Undone })
		if ok = at >= 0; ok {
			entry = history[at]
		}
	}
	if !ok {
		return lang.Errorf(`there is no such command to undo: see "history"`)
	}
	before, clock := d.event.Results(), d.clock()
	if err := d.event.Undo(d.now(), entry.Number); err != nil {
		return err
	}
	d.say("Undone: [%d] %s.", entry.Number, d.describePast(entry, rosterOf(history)))
	d.showChangesSince(before)
	d.showBounties(before)
	if now := d.event.Clock(clock.At); now.Paused != clock.Paused || now.TimeLeft != clock.TimeLeft {
		d.showClock()
	}
	return nil
}

// showChangesSince says who must change seats after an undo or a correction, and whose place is no longer the one announced.
func (d *director) showChangesSince(before []tournament.Result) {
	earlier := map[tournament.PlayerID]tournament.Player{}
	for _, p := range before {
		earlier[p.ID] = p.Player
	}
	entriesOpen := d.clock().EntriesOpen
	for _, p := range d.event.Standings() {
		switch was := earlier[p.ID]; {
		case p.Place == 0 && p.Spot.Table != 0 && p.Spot != was.Spot:
			d.say("%s is back at table %d, seat %d.", p.Name, p.Spot.Table, p.Spot.Seat)
		case p.Place != 0 && (was.Place == 0 || p.Prize != was.Prize || p.Place != was.Place && !entriesOpen):
			d.showElimination(p.ID)
		}
	}
}
