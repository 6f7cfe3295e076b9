package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

const (
	levelTime      = 20 * time.Minute
	breakTime      = 10 * time.Minute
	levelsPerBreak = 4
	entryPrice     = 50
	smallestNote   = 5
)

func terms(opts options) tournament.Config {
	config := tournament.Config{
		House: opts.house, Game: opts.games.Game, Mix: opts.games.Mix, Seats: opts.seats,
		Chip: 25, Levels: structure(&opts.games),
		Entry:    tournament.Purchase{Chips: 10_000, Price: entryPrice},
		Prizes:   tournament.PrizeTable{Unit: smallestNote},
		Shuffler: card.Seeded(opts.seed),
	}
	// A house that sets its own blinds needs no structure, and stacks to suit them.
	if own, err := opts.house.Blinds(rules.Progress{}); err == nil && own.BigBlind > 0 {
		config.Chip, config.Entry.Chips, config.Levels = own.SmallBlind, 100*own.BigBlind, []tournament.Level{{}}
		if cmdline.FixedLimit(&config) { // at a fixed limit, deep stacks would last for days
			config.Entry.Chips = 20 * own.BigBlind
		}
	}
	return config
}

// structure returns levels that go high enough for any field. At each break it
// races off the chips that the levels to come do not need.
func structure(c *tournament.Config) []tournament.Level {
	smallBlinds := []table.Chips{25, 50, 75, 125}
	for scale := table.Chips(10); scale <= 1e9; scale *= 10 {
		for _, step := range []table.Chips{20, 30, 40, 60, 100, 150} {
			smallBlinds = append(smallBlinds, step*scale)
		}
	}
	var levels []tournament.Level
	chip := table.Chips(25)
	for i, small := range smallBlinds {
		if i > 0 && i%levelsPerBreak == 0 {
			pause := tournament.Level{Break: true, Duration: breakTime}
			if next := largestChip(smallBlinds[i:]); next > chip {
				chip, pause.Race = next, next
			}
			levels = append(levels, pause)
		}
		level := tournament.Level{Stakes: boardStakes(c, small, i >= levelsPerBreak), Duration: levelTime}
		stud := table.Stakes{SmallBet: 4 * small, Ante: (small / 2).RoundUp(chip), BringIn: small}
		if games := cmdline.Games(c); !slices.ContainsFunc(games, table.Game.HasBlinds) {
			level.Stakes = stud
		} else if slices.ContainsFunc(games, table.Game.HasUpcards) {
			level.StudStakes = stud
		}
		levels = append(levels, level)
	}
	return levels
}

func boardStakes(c *tournament.Config, small table.Chips, late bool) table.Stakes {
	stakes := table.Stakes{SmallBlind: small, BigBlind: 2 * small}
	switch games := cmdline.Games(c); {
	case len(games) == 1 && c.Game.Description().Opener == table.LeftOfButton:
		return table.Stakes{Ante: small, BigBlind: small}
	case cmdline.FixedLimit(c): // the same bets as in stud
		return table.Stakes{SmallBlind: 2 * small, BigBlind: 4 * small}
	case late && !slices.Contains(c.Mix.Limits, table.PotLimit) && !slices.Contains(c.Mix.Limits, table.FixedLimit):
		stakes.BigBlindAnte = stakes.BigBlind
	}
	return stakes
}

// largestChip returns the largest chip of a casino's set in which all the amounts can be paid.
func largestChip(amounts []table.Chips) table.Chips {
	largest := table.Chips(0)
	for scale := table.Chips(1); ; scale *= 1000 {
		for _, chip := range []table.Chips{25, 100, 500, 1000, 5000} {
			for _, amount := range amounts {
				if amount%(chip*scale) != 0 {
					return largest
				}
			}
			largest = chip * scale
		}
	}
}

var animals = [...]string{
	"Badger", "Bison", "Cobra", "Condor", "Coyote", "Falcon", "Ferret", "Gecko", "Heron", "Ibis",
	"Jackal", "Kestrel", "Lemur", "Lynx", "Magpie", "Marmot", "Newt", "Ocelot", "Otter", "Puffin",
	"Raven", "Stoat", "Tapir", "Toucan", "Walrus", "Wombat", "Zebra",
}

// botName returns the name of the i-th bot, from 0.
func botName(i int) string {
	if i < len(animals) {
		return animals[i]
	}
	return fmt.Sprintf("%s-%d", animals[i%len(animals)], i/len(animals)+1)
}
