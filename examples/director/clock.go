package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// level shows a level's stakes as they are played when chip is the smallest (C1).
func (w words) level(l tournament.Level, chip table.Chips) string {
	switch {
	case l.Break:
		return w.Sprintf("break")
	case l.Stakes == table.Stakes{}:
		return w.Sprintf("set by the house")
	}
	for _, amount := range levelAmounts(&l) {
		*amount = amount.RoundUp(chip)
	}
	return w.withStud(w.stakes(l.Stakes), l.StudStakes)
}

// levelAndTime is the clock in a few words.
func (d *director) levelAndTime(c tournament.Clock) string {
	text := d.Sprintf("Level %d, %s", c.Number, d.levelGame()+d.withStud(d.stakes(d.asPlayed(c.Stakes)), c.StudStakes))
	if c.Level.Break {
		text = d.Sprintf("Break")
	}
	if c.TimeLeft > 0 {
		text += ", " + countdown(c.TimeLeft)
	}
	if c.EliminationsLeft > 0 {
		text += d.Sprintf(", busts to go: %d", c.EliminationsLeft)
	}
	switch {
	case !c.Started:
		text += d.Sprintf(" (not started)")
	case c.Paused:
		text += d.Sprintf(" (clock stopped)")
	case c.HandForHand:
		text += d.Sprintf(" (hand-for-hand)")
	}
	return text
}

// asPlayed turns the blinds that a house sets into the bets that they make in a game that has none.
func (d *director) asPlayed(s table.Stakes) table.Stakes {
	config := d.event.Config()
	bets, err := s.For(config.Game)
	if s.BigBlind == 0 || err != nil || slices.ContainsFunc(cmdline.Games(&config), table.Game.HasBlinds) {
		return s
	}
	bets.SmallBlind, bets.BigBlind = 0, 0
	return bets
}

func (d *director) showClock() {
	c := d.clock()
	d.announced = c
	switch {
	case c.Finished:
		d.say("The tournament is over.")
		return
	case c.Next == tournament.Level{}:
		d.print(d.levelAndTime(c) + ".")
	default:
		d.say("%s. Next: %s.", d.levelAndTime(c), d.level(c.Next, c.Stakes.Chip))
	}
	entries := d.Sprintf("Entries are closed.")
	if c.EntriesOpen {
		entries = d.Sprintf("Entries are open.")
	}
	if c.EntriesOpen && slices.ContainsFunc(d.event.Config().Levels, func(l tournament.Level) bool { return l.RebuyPrice > 0 }) {
		entries += d.Sprintf(" A rebuy costs %s.", d.money(c.RebuyPrice))
	}
	if c.Waiting > 0 {
		entries += d.Sprintf(" Waiting: %d.", c.Waiting)
	}
	d.say("Players: %d of %d. Entries: %d. Average: %s. Prize pool: %s. %s",
		c.PlayersLeft, c.Players, c.Entries, d.chips(c.AverageStack), d.money(c.Pool), entries)
}

// watch keeps the time on screen, and rings at each new level, until a line is
// typed. That line is then carried out.
func (d *director) watch(string) error {
	if d.showClock(); !d.console.Interactive() {
		return nil
	}
	d.say("Press Enter to go back to the commands.")
	var (
		line string
		err  error
	)
	d.whileWaiting(func() {
		var ticking sync.WaitGroup
		stop := make(chan struct{})
		ticking.Go(func() { d.tick(stop) })
		line, err = d.console.ReadLine("")
		close(stop)
		ticking.Wait()
	})
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	return d.do(line)
}

func (d *director) tick(stop <-chan struct{}) {
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	for {
		select {
		case <-stop:
			return
		case <-ticker.C:
		}
		d.betweenCommands(d.redraw)
	}
}

func (d *director) redraw() {
	const bell, eraseLine = "\a", "\r\x1b[K"
	fmt.Fprint(d.console, eraseLine)
	if d.clock().Index != d.announced.Index {
		fmt.Fprint(d.console, bell)
		d.advise()
	}
	// A line that wrapped could not be erased.
	fmt.Fprintf(d.console, "%.*s", d.console.Width()-1, d.levelAndTime(d.clock()))
}
