package main

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

// The names by which bets are placed.
const (
	anteWords        lang.Phrase = "{any of}ante"
	tripsWords       lang.Phrase = "{any of}trips"
	sideWords        lang.Phrase = "{any of}side"
	progressiveWords lang.Phrase = "{any of}progressive"
)

// placeBets changes the bets of one seat, or with none of every player.
func (e *evening) placeBets(only table.Seat, words []string) (err error) {
	if only == ultimate.Bank {
		return lang.Errorf("the bank makes no bets")
	}
	setup, changes := e.setup, splitChanges(words)
	for seat, bets := range setup.Seats {
		if table.Seat(seat) == only && only != table.NoSeat || only == table.NoSeat && bets.Ante > 0 {
			if setup.Seats[seat], err = applyChanges(bets, changes); err != nil {
				return err
			}
		}
	}
	return e.acceptBets(setup, only)
}

// acceptBets keeps a setup that makes a round, and repeats the bets of one seat, or with none of every player.
func (e *evening) acceptBets(setup ultimate.Setup, only table.Seat) error {
	if _, err := ultimate.New(setup); err != nil {
		return err
	}
	for seat, bets := range setup.Seats {
		switch {
		case only != table.NoSeat && table.Seat(seat) != only:
		case bets.Ante > 0:
			e.say("Next round, seat %d: %s.", seat, e.describeBets(bets))
		case only != table.NoSeat:
			e.say("Next round, seat %d is empty.", seat)
		}
	}
	e.setup = setup
	return nil
}

// change is a bet's name and what was typed after it.
type change struct{ name, value string }

// splitChanges cuts a line such as "ante 1 500, trips 50" before each bet's name.
func splitChanges(words []string) (changes []change) {
	for {
		name, rest := cut(words)
		next := slices.IndexFunc(rest, isBetName)
		if next < 0 {
			next = len(rest)
		}
		changes = append(changes, change{name, strings.TrimRight(strings.Join(rest[:next], " "), ",; ")})
		if words = rest[next:]; len(words) == 0 {
			return changes
		}
	}
}

func isBetName(word string) bool {
	return slices.ContainsFunc([]lang.Phrase{anteWords, tripsWords, sideWords, progressiveWords},
		func(name lang.Phrase) bool { return sheet.Means(word, name) })
}

// applyChanges refuses a line in which one change undoes another, as in "mise 100 blinde 200".
func applyChanges(bets ultimate.Bets, changes []change) (_ ultimate.Bets, err error) {
	for _, c := range changes {
		if bets, err = c.apply(bets); err != nil {
			return bets, err
		}
	}
	for _, c := range changes {
		if again, _ := c.apply(bets); again != bets {
			return bets, lang.Errorf("the line gives one bet two different stakes")
		}
	}
	return bets, nil
}

func (c change) apply(bets ultimate.Bets) (ultimate.Bets, error) {
	on, off := c.value == "" || sheet.Means(c.value, "{any of}on"), sheet.Means(c.value, "{any of}off")
	var stake *table.Chips
	switch {
	case sheet.Means(c.name, "{any of}off|leaves") && c.value == "":
		return ultimate.Bets{}, nil
	case sheet.Means(c.name, progressiveWords) && (on || off):
		bets.Progressive = on
		return bets, nil
	case sheet.Means(c.name, anteWords):
		stake = &bets.Ante
	case sheet.Means(c.name, tripsWords):
		stake = &bets.Trips
	case sheet.Means(c.name, sideWords):
		stake = &bets.Side
	default:
		return bets, lang.Errorf(`%.40q is no command between rounds: "help" lists them`, strings.TrimSpace(c.name+" "+c.value))
	}
	amount, err := cmdline.Whole[table.Chips](strings.TrimSuffix(c.value, "dh"))
	if err != nil && !off {
		return bets, lang.Errorf("%s needs an amount, not %.40q: %w", c.name, c.value, err)
	}
	*stake = amount
	return bets, nil
}
