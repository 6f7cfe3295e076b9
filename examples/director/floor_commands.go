package main

import (
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/tournament"
)

// floorVerbs returns the commands for the rules that span hands and tables.
// There is none for [tournament.TurnUp], as the console sees no cards, or for
// [tournament.CorrectPot], which here is a "count".
func floorVerbs() []verb {
	return []verb{
		{"{director}declare NAME", "hold a player to a rebuy, and sell it", "", reads((*director).readDeclaration)},
		{"{director}found [NAME] CHIPS", "change raced-off chips, or remove strays", "", reads((*director).readFound)},
		{"{director}redraw", "{purpose}draw all the seats again", "", gives(tournament.Redraw{})},
		{"{director}orbits on|off", "begin or end orbit-for-orbit play", "", reads((*director).readOrbits)},
	}
}

func (d *director) readDeclaration(name string) (tournament.Command, error) {
	id, err := d.player(name)
	return tournament.DeclareRebuy{Player: id}, err
}

func (d *director) readFound(args string) (tournament.Command, error) {
	if chips, err := parseChips(args); err == nil {
		return tournament.FoundChips{Chips: chips}, nil
	}
	stacks, err := d.stacks(args, false)
	if err != nil {
		return nil, err
	}
	if len(stacks) != 1 {
		return nil, errUsage
	}
	return tournament.FoundChips(stacks[0]), nil
}

func (d *director) readOrbits(args string) (tournament.Command, error) {
	on := sheet.Means(args, "{any of}on")
	if !on && !sheet.Means(args, "{any of}off") {
		return nil, errUsage
	}
	return tournament.OrbitForOrbit{On: on}, nil
}

func (d describer) floorCommand(command tournament.Command) string {
	switch c := command.(type) {
	case tournament.DeclareRebuy:
		return d.Sprintf("rebuy declared by %s", d.name(c.Player))
	case tournament.FoundChips:
		if c.Player == 0 {
			return d.Sprintf("take %s in stray chips out of play", d.chips(c.Chips))
		}
		return d.Sprintf("change %s in raced-off chips for %s", d.chips(c.Chips), d.name(c.Player))
	case tournament.OrbitForOrbit:
		if c.On {
			return d.Sprintf("play orbit for orbit")
		}
		return d.Sprintf("end orbit-for-orbit play")
	}
	return tournament.CommandName(command)
}

// showFloorEffects says what one of those commands did, or a re-entry that gave up a stack, given the ledger before it.
func (d *director) showFloorEffects(command tournament.Command, outcome tournament.Outcome, before tournament.Ledger) {
	switch c := command.(type) {
	case tournament.Reenter:
		if given := d.event.Ledger().Surrendered - before.Surrendered; given > 0 {
			d.say(`They give up %s, as last counted, which leave play. If they are out, "undo", and "bust" them first.`, d.chips(given))
		}
	case tournament.FoundChips:
		if c.Player != 0 {
			d.say("%s gets %s, and %s is not paid.", d.name(c.Player), d.chips(outcome.Change), d.chips(max(c.Chips-outcome.Change, 0)))
		}
		d.showChipsInPlay()
	case tournament.OrbitForOrbit:
		if c.On {
			d.say("Each table plays %d hands, and then waits for the others.", d.event.Config().Seats)
		}
	}
}
