package structure

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// Wish is the evening that a club has in mind. Its first four fields are required.
type Wish struct {
	Entries int           // the stacks that will be sold: players, re-entries and rebuys
	Stack   table.Chips   // for each of them
	Set     []Pile        // the chips that the club owns
	Length  time.Duration // from the first hand to the last, breaks included

	Game         table.Game
	BigBlindAnte bool          // from the first break on, in a game with blinds
	Level        time.Duration // the length of a level; zero leaves it to Propose
	BreakEvery   time.Duration // the most play between two breaks; zero means 90 minutes
	Break        time.Duration // zero means 10 minutes
}

// Plan is a structure that grants a [Wish].
type Plan struct {
	// Chip and Levels are for the fields of those names in [tournament.Config].
	// The levels go on past the likely end.
	Chip   table.Chips
	Levels []tournament.Level

	Stack  []Pile        // how to make up each starting stack
	Length time.Duration // the [Forecast]
}

const (
	usualDepth      = 100 // big blinds in a starting stack
	shallowestDepth = 10
	usualGrowth     = 1.4 // of the blinds, from one level to the next
	shortestWish    = 15 * time.Minute
	longestWish     = 100 * time.Hour
)

// Propose returns the plan whose forecast is nearest to the wish, among those
// with round stakes that the club's chips can pay. It refuses a wish that the
// best plan would overrun by more than a tenth. A small field may end early.
func Propose(w Wish) (Plan, error) {
	w.BreakEvery, w.Break = cmp.Or(w.BreakEvery, 90*time.Minute), cmp.Or(w.Break, 10*time.Minute)
	if err := w.check(); err != nil {
		return Plan{}, err
	}
	stack, err := w.chooseChips()
	if err != nil {
		return Plan{}, err
	}
	best, leastCost := Plan{}, math.Inf(1)
	for _, p := range w.paces() {
		levels := w.levels(p)
		length, ok := Forecast(levels, w.Entries, w.chipsInPlay())
		if cost := p.oddness() + w.miss(length); ok && cost < leastCost {
			best, leastCost = Plan{w.Set[0].Value, levels, stack, length}, cost
		}
	}
	if best.Levels == nil || best.Length > w.Length+w.Length/10 {
		return Plan{}, lang.Errorf("%d stacks of %d are unlikely to be played out in %d minutes: allow more time, or shorter levels or breaks",
			w.Entries, w.Stack, int(w.Length/time.Minute))
	}
	return best, nil
}

func (w *Wish) check() error {
	switch {
	case w.Entries < 2 || w.Entries > tournament.MaxPlayers:
		return lang.Errorf("a structure is for 2 to %d entries, not %d", tournament.MaxPlayers, w.Entries)
	case !w.Game.Valid():
		return lang.Errorf("there is no %v", w.Game)
	case w.Length < shortestWish || w.Length > longestWish:
		return lang.Errorf("an event lasts from 15 minutes to 100 hours, not %v", w.Length)
	}
	for _, length := range [...]time.Duration{cmp.Or(w.Level, time.Minute), w.BreakEvery, w.Break} {
		if length < time.Minute || length > longestWish {
			return lang.Errorf("a level or a break lasts from a minute to 100 hours, not %v", length)
		}
	}
	return nil
}

func (w *Wish) chipsInPlay() table.Chips { return w.Stack * table.Chips(w.Entries) }

// chooseChips makes up a stack, and leaves in the set only the chips that will be used.
// It starts from the largest chip that gives the usual depth, and looks to smaller ones and then larger.
func (w *Wish) chooseChips() ([]Pile, error) {
	set, err := sortSet(w.Set)
	if err != nil {
		return nil, err
	}
	if _, err := MakeStack(set, w.Stack, w.Entries); err != nil {
		return nil, err
	}
	order := slices.Clone(set)
	if n := slices.IndexFunc(order, func(p Pile) bool { return w.depth(p.Value) < usualDepth }); n >= 0 {
		slices.Reverse(order[:n])
	} else {
		slices.Reverse(order)
	}
	for _, smallest := range order {
		w.Set = slices.DeleteFunc(slices.Clone(set), func(p Pile) bool { return p.Value%smallest.Value != 0 })
		stack, err := MakeStack(w.Set, w.Stack, w.Entries)
		if err == nil && stack[0].Value == smallest.Value && w.depth(smallest.Value) >= shallowestDepth {
			return stack, nil
		}
	}
	return nil, lang.Errorf("no stack of %d made of these chips can pay small enough blinds: add small chips, or choose a larger stack", w.Stack)
}

// depth returns how many big blinds, or small bets, a stack is at the lowest stakes that chip can pay.
func (w *Wish) depth(chip table.Chips) table.Chips { return w.Stack / (2 * w.lowestBlind(chip)) }

// lowestBlind leaves room under the small bet for a game's ante and bring-in.
func (w *Wish) lowestBlind(chip table.Chips) table.Chips {
	if w.Game.HasUpcards() {
		return 2 * chip
	}
	return chip
}

// pace is how fast a structure goes.
type pace struct {
	depth  float64 // at the start, in big blinds
	growth float64
	level  time.Duration
}

func (w *Wish) paces() (all []pace) {
	lengths := []time.Duration{w.Level}
	if w.Level == 0 {
		lengths = nil
		for _, minutes := range [...]time.Duration{5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120} {
			lengths = append(lengths, minutes*time.Minute)
		}
	}
	for _, depth := range [...]float64{usualDepth, 200, 50, 25} {
		for _, level := range lengths {
			for percent := 20; percent <= 100; percent += 4 {
				all = append(all, pace{depth, 1 + float64(percent)/100, level})
			}
		}
	}
	return all
}

// oddness is how far a pace is from the usual one, on the scale of [Wish.miss].
func (p pace) oddness() float64 {
	return math.Abs(math.Log(p.growth/usualGrowth))/4 + math.Abs(math.Log(p.depth/usualDepth))/20
}

// miss is the share of the wished length by which a forecast is off. To overrun counts treble.
func (w *Wish) miss(length time.Duration) float64 {
	over := float64(length-w.Length) / float64(w.Length)
	return max(3*over, -over)
}
