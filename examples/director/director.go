package main

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// director is the console of one evening.
type director struct {
	words
	opts    *options
	event   *journal.Journal // nil if there is only a plan or a league to show
	console *console.Console
	errs    io.Writer
	now     func() time.Time
	site    *site  // the console's, with -listen
	reply   *reply // set if this director answers a page

	proposed   tournament.Command // the last that was shown, which is the one that "ok" confirms
	announced  tournament.Clock   // as it was last shown
	countAsked bool               // for the race that is due
	done       bool
	failed     bool // a piped command was refused, or the evening could not go on
}

func (d *director) say(format string, args ...any) { d.print(d.Sprintf(format, args...)) }

func (d *director) print(line string) { d.write(d.console, line) }

func (d *director) warn(format string, args ...any) { d.write(d.errs, d.Sprintf(format, args...)) }

// write prints every line, and keeps names from acting on the terminal.
func (d *director) write(to io.Writer, line string) {
	line = narrate.Text(line)
	if !d.console.Interactive() {
		fmt.Fprintln(to, line)
		return
	}
	for _, part := range console.Wrap(line, d.console.Width()) {
		fmt.Fprint(to, part, "\r\n") // "watch" writes while the terminal is raw
	}
}

func (d *director) tabulate(alignment string, rows [][]string) {
	if d.reply != nil {
		d.reply.addTable(alignment, rows)
		return
	}
	for _, line := range console.Table(alignment, rows) {
		d.print(strings.TrimRight("  "+line, " "))
	}
}

func (d *director) notify(notices []error) {
	for _, notice := range notices {
		d.warn("Note: %v.", notice)
	}
}

func (d *director) fail(err error) {
	d.warn("director: %s", d.explain(err))
	d.failed = true
}

func (d *director) clock() tournament.Clock { return d.event.Clock(d.now()) }

func (d *director) welcome(resumed bool) {
	if resumed {
		d.say("Carrying on from the journal.")
	} else {
		c := d.event.Config()
		d.say("A new evening: %s chips for %s, %d seats a table, smallest chip %s, %s rules.",
			d.chips(c.Entry.Chips), d.money(c.Entry.Price), c.Seats, d.chips(c.Chip), c.House.Name())
		if extras := c.Entry.Fee + c.Entry.Bounty; extras > 0 {
			d.say("With any fee and bounty, an entry costs %s.", d.money(c.Entry.Price+extras))
		}
		if d.opts.wish.Length > 0 {
			plan, _ := d.opts.plan() // it gave the terms
			d.showPiles(plan.Stack)
		}
	}
	d.showClock()
	switch clock := d.clock(); {
	case clock.Started:
	case clock.Tables > 0:
		d.say(`"start" starts the clock. "help" lists the commands.`)
	default:
		d.say(`"add NAME" registers a player, and "draw" draws the seats. "help" lists the commands.`)
	}
	d.advise()
}

// serve takes commands to the end of the input. One that is refused does not stop the rest.
func (d *director) serve() error {
	d.console.SetHint(d.Sprintf("Ctrl-D quits."))
	for !d.done {
		line, err := d.readLine()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err == nil:
			err = d.do(line)
		case !errors.Is(err, script.ErrLongLine) && !errors.Is(err, script.ErrNotText):
			return err
		}
		if err != nil && d.console.Interactive() {
			d.warn("Refused: %s", d.explain(err))
		} else if err != nil {
			d.fail(sheet.Errorf(d.console.Number(), "%s", d.explain(err)))
		}
		d.advise()
	}
	return nil
}

func (d *director) readLine() (line string, err error) {
	prompt := d.prompt()
	d.whileWaiting(func() { line, err = d.console.ReadLine(prompt) })
	return line, err
}

func (d *director) prompt() string {
	if clock := d.clock(); clock.Started && !clock.Finished {
		return d.levelAndTime(clock) + "> "
	}
	return "> "
}

// advise announces a new level, and what the floor should do next, once each.
func (d *director) advise() {
	if d.done {
		return
	}
	if clock := d.clock(); !clock.Finished && (clock.Index != d.announced.Index || clock.Stakes != d.announced.Stakes) {
		d.showClock()
	}
	due := d.clock().CountDue
	if due && !d.countAsked {
		d.say("Beware: %v.", countDue(d.event.Ledger()))
	}
	d.countAsked = due
	if proposal := d.event.Proposal(d.now()); !reflect.DeepEqual(proposal, d.proposed) {
		d.propose(proposal)
	}
}

func (d *director) propose(proposal tournament.Command) {
	if d.proposed = proposal; proposal == nil {
		return
	}
	d.say(`Proposal: %s. "ok" confirms it.`, d.describe(proposal))
	switch p := proposal.(type) {
	case tournament.Race:
		d.say(`  First "count" that table's stacks. For real cards, "race %d" says how to deal them.`, p.Table)
	case tournament.Move:
		from, _ := d.event.Player(p.Player)
		if config := d.event.Config(); !slices.ContainsFunc(cmdline.Games(&config), table.Game.HasBlinds) {
			d.say("  From table %d, seat %d.", from.Spot.Table, from.Spot.Seat)
			return
		}
		d.say(`  From table %d, seat %d, by the last known buttons. To say where they are now: "button %[1]d SEAT", "button %[3]d SEAT".`,
			from.Spot.Table, from.Spot.Seat, p.To.Table)
	}
}

// registerNew registers the names that the journal has never seen, so that the same
// file can be given again, or added to. It names the additions.
func (d *director) registerNew(names []string, notices []error, resumed bool) error {
	seen := map[string]bool{}
	for _, entry := range d.event.History() {
		switch c := entry.Command.(type) {
		case tournament.Register:
			seen[strings.ToLower(c.Name)] = true
		case tournament.Rename:
			seen[strings.ToLower(c.Name)] = true
		case tournament.Qualify:
			for _, q := range c.Players {
				seen[strings.ToLower(q.Name)] = true
			}
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return seen[strings.ToLower(name)] })
	if len(names) > 0 {
		d.notify(notices)
	}
	for _, name := range names {
		var err error
		if resumed {
			err = d.register(name, 0)
		} else {
			_, err = d.event.Apply(d.now(), tournament.Register{Name: name})
		}
		if refused := (*tournament.RefusedError)(nil); errors.As(err, &refused) {
			d.warn("%s is not registered: %s", name, d.explain(err))
		} else if err != nil {
			return err
		}
	}
	return nil
}
