package tournament

import (
	"time"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// stage is an element of the structure, with what follows from those before it.
type stage struct {
	Level
	number  int         // of the level, or for a break of the level before
	chip    table.Chips // the smallest, once its race is done
	playing int         // the index of the first level from here on that is not a break
}

func scheduleOf(config Config) []stage {
	schedule := make([]stage, len(config.Levels))
	number, chip := 0, config.Chip
	for i, level := range config.Levels {
		chip = max(chip, level.Race)
		schedule[i] = stage{Level: level, chip: chip}
		if !level.Break {
			number++
			for j := i; j == i || j >= 0 && schedule[j].Break; j-- {
				schedule[j].playing = i
			}
		}
		schedule[i].number = number
	}
	return schedule
}

// timer is the clock as it stood at the last command.
type timer struct {
	Now     time.Time     `json:"now"`
	Paused  bool          `json:"paused,omitzero"`
	Index   int           `json:"index"`
	Stint   int           `json:"stint"` // counts the changes of level
	Elapsed time.Duration `json:"elapsed"`
	Outs    int           `json:"outs,omitzero"` // eliminations towards the end of this level
}

// enter begins the level at index.
func (c *timer) enter(index int) {
	c.Index, c.Elapsed = index, 0
	c.Stint++
}

// run lets time pass, through as many levels as that ends. With breaksOnly, it
// stops when play resumes.
func (c *timer) run(schedule []stage, passed time.Duration, breaksOnly bool) {
	for passed = min(passed, maxLevels*longestLevel); !breaksOnly || schedule[c.Index].Break; {
		level := &schedule[c.Index]
		if c.Index == len(schedule)-1 || level.Duration == 0 || c.Elapsed+passed < level.Duration {
			c.Elapsed = min(c.Elapsed+passed, longestLevel)
			return
		}
		passed -= level.Duration - c.Elapsed
		c.next(schedule)
	}
}

// next ends the level, unless it is the last.
func (c *timer) next(schedule []stage) {
	if c.Index == len(schedule)-1 {
		return
	}
	if !schedule[c.Index].Break {
		c.Outs = 0
	}
	c.enter(c.Index + 1)
	c.countOuts(schedule, 0)
}

// countOuts adds eliminations. Those beyond a level's count towards the next.
func (c *timer) countOuts(schedule []stage, outs int) {
	c.Outs += outs
	for c.Index < len(schedule)-1 {
		limit := schedule[c.Index].Eliminations
		if limit == 0 || c.Outs < limit {
			return
		}
		c.Outs -= limit
		c.enter(c.Index + 1)
	}
}

// timerAt returns the timer as it will be at a time, if nothing else happens.
func (t *Tournament) timerAt(at time.Time) timer {
	c := t.Timer
	if at = at.UTC(); !at.After(c.Now) {
		return c
	}
	if t.Started && !c.Paused && !t.finished() {
		c.run(t.schedule, at.Sub(c.Now), t.inStep())
	}
	c.Now = at
	return c
}

// chipAt returns the smallest chip that a table may play with.
func (t *Tournament) chipAt(c timer) table.Chips { return max(t.Chip, t.schedule[c.Index].chip) }

// progressAt returns what the house needs to know to set the next hand's stakes.
func (t *Tournament) progressAt(c timer) rules.Progress {
	level := t.schedule[t.schedule[c.Index].playing].Stakes
	level.Chip = t.chipAt(c)
	return rules.Progress{Level: level, Eliminations: t.Eliminations, PlayersLeft: t.left(), HeadsUpHands: t.HeadsUpHands}
}

// Start starts the clock, and lets play begin. It draws the seats if that has not been done.
type Start struct{}

func (Start) apply(t *Tournament) error {
	switch {
	case t.Started:
		return refuse(AlreadyStarted, "the tournament has already started")
	case t.field < 2:
		return refuse(TooFewPlayers, "a tournament needs two players, and has %d", t.field)
	case !t.Drawn:
		t.drawSeats()
	}
	t.Started = true
	t.Timer.enter(t.Timer.Index)
	return nil
}

// Pause stops the clock. Hands in progress go on, and no new one starts.
type Pause struct{}

func (Pause) apply(t *Tournament) error {
	if err := t.underWay(); err != nil {
		return err
	}
	if t.Timer.Paused {
		return refuse(Paused, "the clock is already paused")
	}
	t.Timer.Paused = true
	return nil
}

// Resume starts the clock again.
type Resume struct{}

func (Resume) apply(t *Tournament) error {
	if !t.Timer.Paused {
		return refuse(NotPaused, "the clock is not paused")
	}
	t.Timer.Paused = false
	return nil
}

// AdjustClock adds time to the level or break, or takes some off. Taking off
// all that is left begins the next.
type AdjustClock struct {
	By time.Duration `json:"by"`
}

func (c AdjustClock) apply(t *Tournament) error {
	if err := t.underWay(); err != nil {
		return err
	}
	level := t.schedule[t.Timer.Index]
	left := level.Duration - t.Timer.Elapsed
	switch {
	case level.Duration == 0 || t.Timer.Index == len(t.schedule)-1:
		return refuse(Untimed, "this level does not end by the clock")
	case c.By > longestLevel-left:
		return refuse(BadAmount, "a level has at most %v to run", longestLevel)
	case c.By <= -left:
		t.Timer.next(t.schedule)
	default:
		t.Timer.Elapsed -= c.By
	}
	return nil
}

// SetLevel goes to the start of a level or a break. Races that have been run stand.
type SetLevel struct {
	Index int `json:"index"` // in Config.Levels, from 0
}

func (c SetLevel) apply(t *Tournament) error {
	if err := t.underWay(); err != nil {
		return err
	}
	if c.Index < 0 || c.Index >= len(t.schedule) {
		return refuse(BadCommand, "the structure's indexes run from 0 to %d, not to %d", len(t.schedule)-1, c.Index)
	}
	t.Timer.enter(c.Index)
	t.Timer.Outs = 0
	return nil
}

// Clock is what a display shows.
type Clock struct {
	// At is the time asked for, or the last command's if that is later.
	At time.Time `json:"at"`

	Started     bool `json:"started"`
	Paused      bool `json:"paused"`
	HandForHand bool `json:"handForHand"`
	Finished    bool `json:"finished"`
	EntriesOpen bool `json:"entriesOpen"`

	Index  int   `json:"index"`  // of Level in Config.Levels
	Number int   `json:"number"` // of the level, from 1; at a break, of the one before
	Level  Level `json:"level"`
	Next   Level `json:"next,omitzero"` // zero at the last level

	// Stakes are those of the next hand to start, as the house sets them.
	Stakes table.Stakes `json:"stakes"`

	// Each is zero unless the level ends that way.
	TimeLeft         time.Duration `json:"timeLeft,omitzero"`
	EliminationsLeft int           `json:"eliminationsLeft,omitzero"`

	Players      int         `json:"players"`
	PlayersLeft  int         `json:"playersLeft"`
	Tables       int         `json:"tables"`
	Hands        int         `json:"hands"` // played to their end, at all tables
	AverageStack table.Chips `json:"averageStack"`
	Pool         Money       `json:"pool"`
	PaidPlaces   int         `json:"paidPlaces"`
}

// Clock returns the display at the caller's time.
func (t *Tournament) Clock(at time.Time) Clock {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.schedule == nil {
		return Clock{}
	}
	c := t.timerAt(at)
	level := t.schedule[c.Index]
	clock := Clock{
		At: c.Now, Started: t.Started, Paused: c.Paused, HandForHand: t.Bubble.On, Finished: t.finished(), EntriesOpen: t.entriesOpen(c),
		Index: c.Index, Number: level.number, Level: level.Level,
		Players: t.field, PlayersLeft: t.left(), Tables: t.open.size, Hands: t.Hands,
		AverageStack: t.ledger.InPlay() / table.Chips(max(t.left(), 1)), Pool: t.ledger.Pool, PaidPlaces: t.paidPlaces(),
	}
	clock.Stakes, _ = t.config.House.Blinds(t.progressAt(c)) // a faulty rule is reported when a hand starts
	if c.Index+1 < len(t.schedule) {
		clock.Next = t.schedule[c.Index+1].Level
		if level.Duration > 0 {
			clock.TimeLeft = level.Duration - c.Elapsed
		}
		if level.Eliminations > 0 {
			clock.EliminationsLeft = level.Eliminations - c.Outs
		}
	}
	return clock
}
