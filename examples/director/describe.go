package main

import (
	"slices"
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
		if c.Chips > 0 {
			return d.Sprintf("register %s with %s", c.Name, d.chips(c.Chips))
		}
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
		return d.Sprintf("bust %s", d.describeBust(c))
	case tournament.Count:
		return d.Sprintf("count %s", d.describeStacks(c.Stacks))
	case tournament.Decide:
		if c.Decision.Remedy == table.Penalise && c.Decision.Penalty.Sanction != table.Disqualification {
			return d.penalty(c)
		}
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
	}
	return d.correctionOrEnding(command)
}

func (d describer) correctionOrEnding(command tournament.Command) string {
	switch c := command.(type) {
	case tournament.Admit:
		return d.Sprintf("admit %s from the waiting list", d.name(c.Player))
	case tournament.Reopen:
		if c.Rebuy {
			return d.Sprintf("take back the end: %s", d.command(tournament.Rebuy{Player: c.Player}))
		}
		return d.Sprintf("take back the end: %s", d.command(tournament.Reenter{Player: c.Player}))
	case tournament.Redraw:
		return d.Sprintf("draw all the seats again")
	case tournament.Retire:
		return d.Sprintf("let %s go home", d.name(c.Player))
	case tournament.Reinstate:
		return d.Sprintf("reinstate %s", d.describeStacks([]tournament.Stack{tournament.Stack(c)}))
	case tournament.SetPlace:
		return d.Sprintf("place %s %s", d.name(c.Player), d.place(c.Place))
	case tournament.SwapNames:
		return d.Sprintf("swap the names %s and %s", d.name(c.A), d.name(c.B))
	case tournament.Knockout:
		return d.Sprintf("knockout of %s", d.name(c.Player)+d.describeEliminators(c))
	case tournament.AddChips:
		if len(c.Stacks) == 1 && c.Stacks[0].Player == 0 {
			return d.Sprintf("correct the chips in play by %s", d.chips(c.Stacks[0].Chips))
		}
		return d.Sprintf("bonus for %s", d.describeStacks(c.Stacks))
	case tournament.Amend:
		return d.describeAmendment(c)
	case tournament.Bag:
		return d.Sprintf("bag the stacks")
	case tournament.Qualify:
		return d.Sprintf("bring in %d {qualifier|qualifiers}, and a pool of %s", len(c.Players), d.money(c.Pool))
	case tournament.Agree:
		if c.Keep > 0 {
			return d.Sprintf("deal, and play on for %s", d.money(c.Keep))
		}
		return d.Sprintf("end on a deal")
	}
	return d.floorCommand(command)
}

func (d describer) describeAmendment(c tournament.Amend) string {
	switch {
	case c.Prizes != nil:
		return d.Sprintf("change the prizes")
	case c.LateLevels != nil:
		return d.Sprintf("keep entries open for %d {level|levels}", *c.LateLevels)
	case c.Tables != nil:
		return d.Sprintf("set the most tables to %d", *c.Tables)
	}
	return d.Sprintf("change the levels")
}

func (d describer) describeBust(c tournament.Bust) string {
	var parts []string
	for _, stack := range c.Players {
		part := d.describeStacks([]tournament.Stack{stack})
		if i := slices.IndexFunc(c.Knockouts, func(k tournament.Knockout) bool { return k.Player == stack.Player }); i >= 0 {
			part += d.describeEliminators(c.Knockouts[i])
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

func (d describer) describeEliminators(c tournament.Knockout) string {
	var names []string
	for _, id := range c.By {
		names = append(names, d.name(id))
	}
	return d.Sprintf("{knockout} by %s", strings.Join(names, ", "))
}

func (d describer) describeStacks(stacks []tournament.Stack) string {
	var parts []string
	for _, stack := range stacks {
		part := d.name(stack.Player)
		if stack.Chips != 0 {
			part += " " + d.chips(stack.Chips)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}
