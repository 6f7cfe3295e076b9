package floortest

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// searchBetweenHands checks the rules for the button, the race and the blinds.
func searchBetweenHands(house rules.House, c chance) *PropertyError {
	const runs = 200
	var shortest *PropertyError
	for range runs {
		for _, failure := range [...]*PropertyError{searchButton(house, c), searchRace(house, c), searchBlinds(house, c)} {
			if failure != nil && (shortest == nil || len(failure.Script) < len(shortest.Script)) {
				shortest = failure
			}
		}
	}
	return shortest
}

// searchButton moves the button through a run of arrivals and departures.
func searchButton(house rules.House, c chance) *PropertyError {
	const hands = 12
	occupied := c.seats(everySeat, c.between(2, table.MaxSeats))
	last := occupied.Positions(c.seat(occupied))
	var script strings.Builder
	for seat := range occupied.All() {
		fmt.Fprintf(&script, "seat %d 10000; ", seat)
	}
	fmt.Fprintf(&script, "blinds 10 20; button %d; deal", last.Button)
	for range hands {
		script.WriteString("; checkdown\n")
		leaving := c.seats(occupied, min(pick(c, 0, 1, 1, 2, 5), occupied.Len()-1))
		occupied &^= leaving
		arriving := c.seats(everySeat&^occupied, max(pick(c, 0, 0, 1, 3), 2-occupied.Len()))
		occupied |= arriving
		for seat := range leaving.All() {
			fmt.Fprintf(&script, "leave %d; ", seat)
		}
		for seat := range arriving.All() {
			fmt.Fprintf(&script, "seat %d 10000; ", seat)
		}
		script.WriteString("deal")

		next, err := house.MoveButton(last, occupied)
		if b := checkLineup(house, last, next, err); b != nil {
			usual := rules.DeadButton{}.MoveButton(last, occupied)
			small := "-"
			if usual.DealtIn.Has(usual.SmallBlind) {
				small = fmt.Sprint(usual.SmallBlind)
			}
			fmt.Fprintf(&script, "\nexpect positions %d %s %d # by the dead button\n", usual.Button, small, usual.BigBlind)
			return &PropertyError{Property: b.property, Cause: b.cause, Script: script.String()}
		}
		last = next.Positions
	}
	return nil
}

// checkLineup makes sure that somebody posts the big blind, and not whoever did last.
func checkLineup(house rules.House, last table.Positions, next rules.Lineup, err error) *breach {
	if err != nil {
		return broken(SoundRules, "%v", err)
	}
	if next.BigBlind == last.BigBlind {
		return broken(BlindsMove, "seat %d has the big blind twice running", next.BigBlind)
	}
	setup := Setup{House: house, Stakes: table.Stakes{SmallBlind: 1, BigBlind: 2}, Positions: next.Positions, Typed: true}
	for seat := range next.DealtIn.All() {
		setup.Stacks[seat] = 100
	}
	hand, err := setup.Start(nil)
	if err != nil {
		return broken(BlindsMove, "no hand can start from the lineup %+v: %v", next, err)
	}
	if paid := setup.Stacks[next.BigBlind] - hand.Stacks()[next.BigBlind]; paid != setup.Stakes.BigBlind {
		return broken(BlindsMove, "in the lineup %+v the big blind posts %d of %d", next, paid, setup.Stakes.BigBlind)
	}
	return nil
}

// searchRace makes sure that a race can be run, and adds no more chips than rounding does.
func searchRace(house rules.House, c chance) *PropertyError {
	setup, stacks := chiprace.Setup{House: house, Old: 1, New: pick[table.Chips](c, 5, 25, 100)}, ""
	for seat := range c.between(2, table.MaxSeats) {
		setup.Stacks[seat+1] = 10*setup.New + c.amount(0, setup.New-1, 1)
		stacks = fmt.Sprint(stacks, " ", setup.Stacks[seat+1])
	}
	shuffler := card.Seeded(0) // whether a race fails does not depend on its cards
	setup.Deck = shuffler.Deck()
	if _, err := chiprace.Run(setup); err != nil {
		return &PropertyError{Property: ChipsConserved, Cause: err.Error(), Script: fmt.Sprintf("stacks%s; race %d\n", stacks, setup.New)}
	}
	return nil
}

// searchBlinds makes sure that the house sets stakes that can be played.
func searchBlinds(house rules.House, c chance) *PropertyError {
	progress := rules.Progress{Level: c.stakes(table.Holdem), Eliminations: c.below(100), PlayersLeft: c.between(2, 100)}
	if c.oneIn(3) {
		progress.PlayersLeft, progress.HeadsUpHands = 2, c.below(1000)
	}
	stakes, err := house.Blinds(progress)
	if err == nil {
		_, err = stakes.For(table.Holdem)
	}
	if err != nil {
		return &PropertyError{Property: SoundRules, Cause: fmt.Sprintf("the blinds at %+v: %v", progress, err)}
	}
	return nil
}
