package main

import (
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// describer puts a command into words that serve a proposal, a confirmation, the history and an undo.
type describer struct {
	*director
	name   func(tournament.PlayerID) string
	seated func(tournament.Spot) tournament.PlayerID // just before the command, or 0
}

// describe describes a command that is about to be given.
func (d *director) describe(command tournament.Command) string {
	return describer{d, d.name, func(spot tournament.Spot) tournament.PlayerID {
		status, _ := d.event.Status(spot.Table)
		return status.Players[spot.Seat]
	}}.command(command)
}

func (d describer) command(command tournament.Command) string {
	switch c := command.(type) {
	case tournament.Register:
		return d.Sprintf("register %s", c.Name)
	case tournament.Rename:
		return d.Sprintf("rename %s to %s", d.name(c.Player), c.Name)
	case tournament.Withdraw:
		return d.Sprintf("withdraw %s", d.name(c.Player))
	case tournament.Reenter:
		return d.Sprintf("re-entry for %s", d.name(c.Player))
	case tournament.Rebuy:
		return d.Sprintf("rebuy for %s", d.name(c.Player))
	case tournament.AddOn:
		return d.Sprintf("add-on for %s", d.name(c.Player))
	case tournament.Bust:
		return d.Sprintf("bust %s", d.describeStacks(c.Players))
	case tournament.Count:
		return d.Sprintf("count %s", d.describeStacks(c.Stacks))
	case tournament.Decide:
		if id := d.seated(tournament.Spot{Table: c.Table, Seat: min(c.Decision.Seat, table.MaxSeats)}); id != 0 {
			return d.Sprintf("disqualify %s (%s)", d.name(id), c.Decision.Reason)
		}
		return d.Sprintf("disqualify table %d, seat %d (%s)", c.Table, c.Decision.Seat, c.Decision.Reason)
	case tournament.Report:
		return d.report(c)
	case tournament.Move:
		if c.To.Seat == 0 {
			return d.Sprintf("move %s to table %d", d.name(c.Player), c.To.Table)
		}
		return d.Sprintf("move %s to table %d, seat %d", d.name(c.Player), c.To.Table, c.To.Seat)
	case tournament.BreakTable:
		return d.Sprintf("break table %d", c.Table)
	case tournament.SetButton:
		return d.Sprintf("put table %d's button on seat %d", c.Table, c.Seat)
	case tournament.HandPlayed:
		return d.Sprintf("count a hand at table %d", c.Table)
	case tournament.Race:
		return d.Sprintf("race table %d up to chips of %s", c.Table, d.chips(c.Chip))
	case tournament.AdjustClock:
		if c.By < 0 {
			return d.Sprintf("take %s off the clock", countdown(-c.By))
		}
		return d.Sprintf("add %s to the clock", countdown(c.By))
	case tournament.SetLevel:
		if number := levelNumbers(d.event.Config().Levels); c.Index < len(number) && number[c.Index] > 0 {
			return d.Sprintf("go to level %d", number[c.Index])
		}
		return d.Sprintf("go to the break")
	case tournament.HandForHand:
		if c.On {
			return d.Sprintf("play hand-for-hand")
		}
		return d.Sprintf("end hand-for-hand play")
	case tournament.DrawSeats:
		return d.Sprintf("draw the seats")
	case tournament.FinalTable:
		return d.Sprintf("draw the final table")
	case tournament.Start:
		return d.Sprintf("start the tournament")
	case tournament.Pause:
		return d.Sprintf("stop the clock")
	case tournament.Resume:
		return d.Sprintf("restart the clock")
	case tournament.Agree:
		return d.Sprintf("end on a deal")
	}
	return tournament.CommandName(command)
}

func (d describer) describeStacks(stacks []tournament.Stack) string {
	var parts []string
	for _, stack := range stacks {
		part := d.name(stack.Player)
		if stack.Chips > 0 {
			part += " " + d.chips(stack.Chips)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}
