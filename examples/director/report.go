package main

import "github.com/croupier/croupier/tournament"

// apply records a command, and only then says what it did.
func (d *director) apply(command tournament.Command) error {
	if err := d.checkFresh(command); err != nil {
		return err
	}
	description := d.describe(command) // while it can still name a player who withdraws
	before, account := d.event.Results(), d.event.Account()
	ledger := d.event.Ledger()
	outcome, err := d.event.Apply(d.now(), command)
	if err != nil {
		return err
	}
	entry, _ := d.event.Last()
	d.say("[%d] Done: %s.", entry.Number, description)
	for _, elimination := range outcome.Eliminations {
		d.showElimination(elimination.Player)
	}
	d.showEffects(command, outcome, before, account)
	d.showFloorEffects(command, outcome, ledger)
	d.showBounties(before)
	switch finished := d.clock().Finished; {
	case finished && d.event.Config().Prizes.Flight:
		if _, err := d.event.Qualifiers(); err != nil {
			d.say(`Only one stack is left: type "bag" to end the flight.`)
		} else {
			d.say(`The flight is over. In the next day's console, "qualify %s" brings it in.`, d.opts.journal)
		}
		d.showStandings()
	case finished:
		d.say(`The tournament is over. "export FILE" writes the results.`)
		d.showStandings()
	}
	return nil
}

// showEffects says what a command did, given the results and the account before it.
func (d *director) showEffects(command tournament.Command, outcome tournament.Outcome, before []tournament.Result, account tournament.Account) {
	switch c := command.(type) {
	case tournament.Withdraw:
		if d.clock().Started && len(before) > len(d.event.Standings()) {
			d.say(`That is a no-show, with no place, and %s to refund. For a player who has played, "undo", and type "leave NAME".`,
				d.money(d.event.Account().Refunds-account.Refunds))
		}
	case tournament.Reinstate, tournament.SetPlace:
		d.showChangesSince(before)
	case tournament.AddChips, tournament.Qualify:
		d.showChipsInPlay()
	case tournament.Amend:
		d.showAmendment(c)
	case tournament.Agree:
		if c.Keep > 0 {
			for _, share := range c.Shares {
				d.say("%s is sure of %s.", d.name(share.Player), d.money(share.Amount))
			}
		}
	case tournament.DrawSeats, tournament.FinalTable, tournament.Redraw:
		d.showTables()
	case tournament.Start:
		if len(outcome.Seatings) > 0 {
			d.showTables()
		}
		d.showClock()
	case tournament.Pause, tournament.Resume, tournament.AdjustClock, tournament.SetLevel:
		d.showClock()
	case tournament.Race:
		if outcome.Race != nil {
			d.showRace(c.Table, outcome.Race)
		}
	case tournament.Count:
		d.showCountCheck()
	case tournament.HandForHand:
		if c.On {
			d.say(`Put all who go out in one round in one "bust".`)
		}
	default:
		d.showSeatings(outcome.Seatings)
	}
	if outcome.Waitlisted {
		d.say("There is no seat yet, so they are %s on the waiting list, and pay when they are admitted.", d.place(d.clock().Waiting))
	}
}

func (d *director) showAmendment(c tournament.Amend) {
	switch {
	case c.Prizes != nil:
		d.showPrizes()
	case c.Levels != nil:
		d.showLevels(c.Levels, d.clock(), d.event.Ledger().InPlay())
	default:
		d.showClock()
	}
}

func (d *director) showElimination(id tournament.PlayerID) {
	p, _ := d.event.Player(id)
	switch clock := d.clock(); {
	case clock.EntriesOpen && !clock.Finished:
		d.say("%s is %s for now: entries are still open.", p.Name, d.place(p.Place))
	case clock.Waiting > 0 && !clock.Finished:
		d.say("%s is %s for now: others wait for a seat.", p.Name, d.place(p.Place))
	case p.Prize > 0:
		d.say("%s finishes %s, and wins %s.", p.Name, d.place(p.Place), d.money(p.Prize))
	default:
		d.say("%s finishes %s.", p.Name, d.place(p.Place))
	}
}

func (d *director) showSeatings(seatings []tournament.Seating) {
	for _, s := range seatings {
		d.say("%s goes to table %d, seat %d.", d.name(s.Player), s.To.Table, s.To.Seat)
	}
}

func (d *director) showCountCheck() {
	switch uncounted := d.event.Ledger().Uncounted; {
	case uncounted > 0:
		d.say("The counts are %s short of the chips in play.", d.chips(uncounted))
	case uncounted < 0:
		d.say("The counts are %s over the chips in play.", d.chips(-uncounted))
	default:
		d.say("The counts come to the chips in play.")
	}
}
