package main

import (
	"strings"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func (a *account) tellFloor() {
	switch command := a.command.(type) {
	case tournament.Move:
		a.tell(a.Seatings[0].From.Table, "%s moves to table %d seat %d, to balance the tables.", a.name(command.Player), command.To.Table, command.To.Seat)
	case tournament.BreakTable:
		a.tell(command.Table, "The table breaks, and its players draw for the free seats.")
	case tournament.Redraw:
		a.tell(0, "With %s left, every seat is drawn again, at %s {table|tables}.", a.count(a.clock.PlayersLeft), a.count(a.clock.Tables))
	case tournament.SetButton:
		a.tell(command.Table, "The button is drawn again, and goes to seat %d.", command.Seat)
	case tournament.FinalTable:
		var seats []string
		status, _ := a.event.Status(a.Seatings[0].To.Table)
		for seat := range status.Occupied.All() {
			seats = append(seats, a.name(status.Players[seat])+unbreakable+a.chips(status.Stacks[seat]))
		}
		a.tell(0, "The final table is drawn. From seat 1: %s.", strings.Join(seats, ", "))
	case tournament.Race:
		a.tellRace(command.Table, a.Race)
	}
}

func (a *account) tellRace(n tournament.TableID, race *chiprace.Account) {
	if race == nil {
		return
	}
	if race.OddTotal == 0 {
		a.tell(n, "The chips of %s change up with none left over.", a.chips(race.Old))
		return
	}
	var winners []string
	for _, player := range race.Players {
		switch {
		case player.Rescued:
			winners = append(winners, a.Sprintf("%s (who cannot be raced out)", a.nameAt(n, player.Seat)))
		case player.Won && player.Best().Known():
			winners = append(winners, a.nameAt(n, player.Seat)+unbreakable+"("+a.cards(player.Best().Set())+")")
		case player.Won:
			winners = append(winners, a.nameAt(n, player.Seat))
		}
	}
	a.tell(n, "%s odd {chip|chips} of %s race for %s of %s, won by %s.", a.chips(race.OddTotal/race.Old), a.chips(race.Old),
		a.count(len(winners)), a.chips(race.New), a.list(winners))
}

// tally is the floor's work in a field too large for each step to be told.
type tally struct {
	moves, broken, races int
	change               table.Chips
}

func (t *tally) add(s *step) {
	switch s.command.(type) {
	case tournament.Move:
		t.moves++
	case tournament.BreakTable:
		t.broken++
	case tournament.Race:
		t.races++
		t.change += s.Change
	}
}

// tellTally sums up what the floor has done since it was last told.
func (a *account) tellTally() {
	t := a.tally
	a.tally = tally{}
	var news []string
	if t.races > 0 {
		change := a.Sprintf("adding %s chips to play", a.chips(t.change))
		if t.change < 0 {
			change = a.Sprintf("taking %s chips out of play", a.chips(-t.change))
		}
		news = append(news, a.Sprintf("%s {table|tables} raced, %s.", a.count(t.races), change))
	}
	if t.broken > 0 {
		news = append(news, a.Sprintf("%s {table|tables} broke.", a.count(t.broken)))
	}
	if t.moves > 0 {
		news = append(news, a.Sprintf("%s {player|players} moved to balance the tables.", a.count(t.moves)))
	}
	if news != nil {
		a.tell(0, "%s", strings.Join(news, " "))
	}
}
