package floortest

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// simplerSteps returns what might stand in for the step in a plainer reproduction.
func simplerSteps(step looseStep) []looseStep {
	var simpler []looseStep
	if step.Call == DealCards {
		simpler = append(simpler, looseStep{Step: Step{Call: Deal}})
	}
	if step.inTurn || step.irregular() {
		for _, move := range [...]table.Move{table.Fold, table.AllIn, table.Call, table.Check, table.BringIn} {
			simpler = append(simpler, looseStep{Step: Step{Call: Act, Action: table.Action{Move: move}}, inTurn: true})
		}
	}
	if g := step.Gesture; len(g.Motions) == 1 && g.Motions[0].Says.Unclear {
		heard := step
		heard.Gesture.Motions = slices.Clone(g.Motions)
		heard.Gesture.Motions[0].Says.Unclear = false
		simpler = append(simpler, heard)
	}
	if g := step.Gesture; len(g.Motions) > 1 || len(g.Motions) == 1 && len(g.Left)+len(g.Withdrawn) > 0 {
		for i := range g.Motions {
			step.Gesture = table.Gesture{Motions: g.Motions[i : i+1]}
			simpler = append(simpler, step)
		}
	}
	return simpler
}

// withoutSeat returns the setup with that seat empty, if two players remain.
func withoutSeat(s Setup, seat table.Seat) (Setup, bool) {
	s.Stacks[seat] = 0
	s.Away, s.Standing = s.Away&^seat.Set(), s.Standing&^seat.Set()
	s.Posts = slices.DeleteFunc(slices.Clone(s.Posts), func(p table.Post) bool { return p.Seat == seat })
	seats := s.Stacks.Seats()
	placed := s.Game
	if s.Positions.SmallBlind != table.NoSeat { // ordinary blinds, whatever the game (D5)
		placed = table.Holdem
	}
	s.Positions = placed.Positions(seats, seats.After(max(s.Positions.Button, 1)-1))
	return s, seats.Len() >= 2
}

// simplerSetups returns the setups that are each plainer in one way.
func simplerSetups(s Setup) []Setup {
	var all []Setup
	vary := func(differs bool, change func(*Setup)) {
		if differs {
			all = append(all, s)
			change(&all[len(all)-1])
		}
	}
	vary(len(s.Posts) > 0, func(v *Setup) { v.Posts = nil })
	vary(s.Away|s.Standing != 0, func(v *Setup) { v.Away, v.Standing = 0, 0 })
	vary(s.PlayersLeft != 0, func(v *Setup) { v.PlayersLeft = 0 })
	vary(s.Stakes.Ante != 0, func(v *Setup) { v.Stakes.Ante = 0 })
	vary(s.Stakes.BigBlindAnte != 0, func(v *Setup) { v.Stakes.BigBlindAnte = 0 })
	vary(s.Stakes.BigBet+s.Stakes.BringIn != 0, func(v *Setup) { v.Stakes.BigBet, v.Stakes.BringIn = 0, 0 })
	vary(s.Stakes.Chip > 1, func(v *Setup) { v.Stakes.Chip = 1 })
	vary(s.Game.HasBlinds() && s.Stakes.Limit != table.NoLimit, func(v *Setup) { v.Stakes.Limit = table.NoLimit })
	vary(s.Typed, func(v *Setup) { v.Typed, v.Deck = false, shuffled(0) })
	plain := 100 * max(s.Stakes.BigBlind, s.Stakes.SmallBet)
	for seat := range s.Stacks.Seats().All() {
		vary(s.Stacks[seat] != plain, func(v *Setup) { v.Stacks[seat] = plain })
	}
	return all
}

// closeUp moves the players to the lowest seats, in the same order.
func closeUp(setup Setup, steps []looseStep) (Setup, []looseStep) {
	old := setup
	seats := old.Stacks.Seats() | table.Seats(old.Positions.Button, old.Positions.SmallBlind)
	to := func(seat table.Seat) table.Seat {
		if !seats.Has(seat) {
			return seat
		}
		return table.Seat((seats & (seat.Set() - 1)).Len() + 1)
	}
	allTo := func(set table.SeatSet) (moved table.SeatSet) {
		for seat := range set.All() {
			moved |= to(seat).Set()
		}
		return moved
	}

	setup.Stacks, setup.Posts = table.Stacks{}, slices.Clone(old.Posts)
	for seat := range seats.All() {
		setup.Stacks[to(seat)] = old.Stacks[seat]
	}
	for i, post := range old.Posts {
		setup.Posts[i].Seat = to(post.Seat)
	}
	setup.Away, setup.Standing = allTo(old.Away), allTo(old.Standing)
	setup.Positions = table.Positions{Button: to(old.Positions.Button), SmallBlind: to(old.Positions.SmallBlind), BigBlind: to(old.Positions.BigBlind)}

	steps = slices.Clone(steps)
	for i := range steps {
		s := &steps[i]
		s.Seat, s.Incident.Seat, s.Incident.By = to(s.Seat), to(s.Incident.Seat), to(s.Incident.By)
		s.Decision.Seat, s.Decision.Winners = to(s.Decision.Seat), allTo(s.Decision.Winners)
		named := map[table.Seat]card.List{}
		for seat, cards := range s.Cards.Seats {
			named[to(seat)] = cards
		}
		s.Cards.Seats = named
	}
	return setup, steps
}
