package main

import (
	"cmp"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	planner "github.com/croupier/croupier/tournament/structure"
)

// wishOptions asks for a structure.
type wishOptions struct {
	planner.Wish
	start *time.Duration // since midnight
}

// wishFlags are those that mean nothing without -hours.
var wishFlags = []string{"field", "chip-set", "level-minutes", "break-every", "break-minutes", "bb-ante", "start"}

const incompleteWish lang.Phrase = "a structure is proposed from three flags, as in: -hours 4 -field 18 -chip-set 25:150,100:150,500:100,1000:150"

func (o *wishOptions) declare(flags *flag.FlagSet) {
	cmdline.Var(flags, &o.Length, "hours", "propose a structure that lasts so many `hours`; without -journal, only show it", parseHours)
	cmdline.WholeVar(flags, &o.Entries, "field", "for -hours: the `number` of entries expected, with re-entries and rebuys")
	cmdline.Var(flags, &o.Set, "chip-set", "for -hours: the club's chips, as `value:count,…`", parseChipSet)
	cmdline.Var(flags, &o.Level, "level-minutes", "for -hours: a level's `minutes` (default: to suit)", parseMinutes)
	cmdline.Var(flags, &o.BreakEvery, "break-every", "for -hours: the most `minutes` between breaks (default 90)", parseMinutes)
	cmdline.Var(flags, &o.Break, "break-minutes", "for -hours: a break's `minutes` (default 10)", parseMinutes)
	flags.BoolVar(&o.BigBlindAnte, "bb-ante", false, cmdline.Help("for -hours: a big-blind ante from the first break"))
	cmdline.Var(flags, &o.start, "start", "for -hours: the `time` of the first hand, such as 19:30 (default: now)", parseTimeOfDay)
}

// parseHours reads "4", "4.5", "4h30" or "4:30".
func parseHours(text string) (time.Duration, error) {
	length, ok := sheet.Duration(strings.Replace(text, ":", "h", 1), time.Hour)
	if !ok || length == 0 {
		return 0, lang.Errorf("want hours such as 4 or 4h30")
	}
	return length, nil
}

func parseMinutes(text string) (time.Duration, error) {
	length, ok := sheet.Duration(text, time.Minute)
	if !ok || length == 0 {
		return 0, lang.Errorf("%.40q is not a clear length of time: write the minutes, as in 20", text)
	}
	return length, nil
}

var pileSyntax = regexp.MustCompile(`^([^:=]+)[:=](\d{1,9})$`)

func parseChipSet(text string) (set []planner.Pile, err error) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;/ ", r) }) {
		parts := append(pileSyntax.FindStringSubmatch(part), "", "", "")
		value, badValue := parseChips(parts[1])
		count, badCount := strconv.Atoi(parts[2])
		if badValue != nil || badCount != nil || value == 0 {
			return nil, lang.Errorf("want each chip's value and how many there are, such as 25:150,100:150,500:100")
		}
		set = append(set, planner.Pile{Value: value, Count: count})
	}
	return set, nil
}

func parseTimeOfDay(text string) (*time.Duration, error) {
	for _, layout := range []string{"15:04", "15h04", "15h", "3:04pm", "3pm"} {
		if t, err := time.Parse(layout, strings.ToLower(strings.ReplaceAll(text, " ", ""))); err == nil {
			sinceMidnight := time.Duration(t.Hour())*time.Hour + time.Duration(t.Minute())*time.Minute
			return &sinceMidnight, nil
		}
	}
	return nil, lang.Errorf("want a time of day such as 19:30")
}

// today returns a time of day on the day of now, or now if there is none.
func today(now time.Time, sinceMidnight *time.Duration) time.Time {
	if sinceMidnight == nil {
		return now
	}
	return time.Date(now.Year(), now.Month(), now.Day(), 0, int(*sinceMidnight/time.Minute), 0, 0, now.Location())
}

// plan proposes the structure that the flags wish for.
func (o *options) plan() (planner.Plan, error) {
	wish := o.wish.Wish
	wish.Stack, wish.Game = o.terms.Entry.Chips, o.terms.Game
	switch {
	case wish.Entries == 0 || wish.Set == nil:
		return planner.Plan{}, lang.Errorf(string(incompleteWish))
	case o.structure != "" || o.terms.Chip != 0:
		return planner.Plan{}, lang.Errorf("-hours chooses the levels and the smallest chip, so leave out -structure and -chip")
	case len(o.terms.Mix.Games) > 1 || cmdline.FixedLimit(&o.terms) && wish.Game.HasBlinds():
		return planner.Plan{}, lang.Errorf("-hours proposes no structure for mixed games, or for a fixed-limit game with blinds")
	case setsItsOwnBlinds(o.terms.House):
		return planner.Plan{}, lang.Errorf("the house %s sets the blinds itself, so there is no structure to propose", o.terms.House.Name())
	}
	return planner.Propose(wish)
}

func (d *director) showPlan() error {
	plan, err := d.opts.plan()
	if err != nil {
		return err
	}
	wish := d.opts.wish
	d.showPiles(plan.Stack)
	d.showLevels(plan.Levels, tournament.Clock{At: today(d.now(), wish.start), Players: wish.Entries}, d.opts.terms.Entry.Chips*table.Chips(wish.Entries))
	if d.opts.out == "" {
		return nil
	}
	return d.writeSheet(d.opts.out, "", structureSheet(d.words, plan))
}

func (d *director) showPiles(stack []planner.Pile) {
	var piles []string
	for _, pile := range stack {
		piles = append(piles, fmt.Sprintf("%d × %s", pile.Count, d.chips(pile.Value)))
	}
	d.say("Each stack: %s.", strings.Join(piles, " + "))
}

// structureSheet returns a plan as the CSV that -structure reads.
func structureSheet(w words, plan planner.Plan) string {
	rows := [][]string{w.headings("{headings}Level|Small blind|Big blind|Ante|BB ante|Small bet|Big bet|Bring-in|Minutes|Smallest chip")}
	plain := func(n table.Chips) string { return strconv.FormatInt(int64(n), 10) }
	for i, number := range levelNumbers(plan.Levels) {
		level := plan.Levels[i]
		row := []string{cmp.Or(unlessZero(number, strconv.Itoa), w.Sprintf("Break"))}
		for _, chips := range amounts(&level.Stakes) {
			row = append(row, unlessZero(*chips, plain))
		}
		if i == 0 {
			level.Race = plan.Chip
		}
		rows = append(rows, append(row, w.hundredths(int64(level.Duration*100/time.Minute)), unlessZero(level.Race, plain)))
	}
	return formatSheet(w.Language, rows)
}

// showStructure shows the evening's levels. Before the start, it can be told when that will be.
func (d *director) showStructure(start string) error {
	clock := d.clock()
	if start != "" {
		at, err := parseTimeOfDay(start)
		switch {
		case err != nil:
			return err
		case clock.Started:
			return lang.Errorf("the clock has started, so the times follow from it")
		}
		clock.At = today(d.now(), at)
	}
	d.showLevels(d.event.Config().Levels, clock, d.event.Ledger().InPlay())
	return nil
}

func (d *director) showLevels(levels []tournament.Level, clock tournament.Clock, chips table.Chips) {
	timeOfDay := func(t time.Time) string { return t.In(d.now().Location()).Format("15:04") }
	starts := planner.Timetable(levels, clock)
	rows := [][]string{d.headings("{headings}|Level|Stakes|Time|Busts|Hands|Race to|Rebuy|Starts")}
	for i, number := range levelNumbers(levels) {
		l := levels[i]
		row := []string{
			"", unlessZero(number, strconv.Itoa), d.level(l, 1), unlessZero(l.Duration, countdown),
			unlessZero(l.Eliminations, strconv.Itoa), unlessZero(l.Hands, strconv.Itoa), unlessZero(l.Race, d.chips),
			unlessZero(l.RebuyPrice, d.money), unlessZero(starts[i], timeOfDay),
		}
		if i == clock.Index && d.event != nil {
			row[0] = "→"
		}
		rows = append(rows, row)
	}
	d.tabulate("<><>>>>>>", rows)
	terms := d.opts.terms
	if d.event != nil {
		terms = d.event.Config()
	}
	if cmdline.FixedLimit(&terms) { // which the mix says, and the levels do not
		levels = slices.Clone(levels)
		for i := range levels {
			levels[i].Stakes.Limit = table.FixedLimit
		}
	}
	if end, ok := planner.LikelyEnd(levels, clock, chips); ok {
		d.say("Likely end: %s, give or take an hour.", timeOfDay(end.Round(5*time.Minute)))
	}
}
