package tournament

import (
	"cmp"
	"time"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// stage is a level or a break, with the values that depend on its place in the structure.
type stage struct {
	Level
	number     int         // the level's number; a break has that of the level before
	chip       table.Chips // the smallest chip, once any race is done
	rebuyPrice Money
	playing    int // the index of the first level from here on that is not a break
}

func scheduleOf(config Config) []stage {
	schedule := make([]stage, len(config.Levels))
	number, chip, rebuyPrice := 0, config.Chip, config.Rebuy.Price
	for i, level := range config.Levels {
		chip, rebuyPrice = max(chip, level.Race), cmp.Or(level.RebuyPrice, rebuyPrice)
		schedule[i] = stage{Level: level, chip: chip, rebuyPrice: rebuyPrice}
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

	// SinceBubble is the play at results-only tables since hand-for-hand was announced, up to announcedHand.
	SinceBubble time.Duration `json:"sinceBubble,omitzero"`
}

// enter begins the level at index.
func (tm *timer) enter(index int) {
	tm.Index, tm.Elapsed = index, 0
	tm.Stint++
}

// run lets time pass, through as many levels as that ends. With breaksOnly, it
// stops when play resumes.
func (tm *timer) run(schedule []stage, passed time.Duration, breaksOnly bool) {
	for passed = min(passed, maxLevels*longestLevel); !breaksOnly || schedule[tm.Index].Break; {
		level := &schedule[tm.Index]
		if tm.Index == len(schedule)-1 || level.Duration == 0 || tm.Elapsed+passed < level.Duration {
			tm.Elapsed = min(tm.Elapsed+passed, longestLevel)
			return
		}
		passed -= level.Duration - tm.Elapsed
		tm.next(schedule)
	}
}

// next ends the level, unless it is the last.
func (tm *timer) next(schedule []stage) {
	if tm.Index == len(schedule)-1 {
		return
	}
	if !schedule[tm.Index].Break {
		tm.Outs = 0
	}
	tm.enter(tm.Index + 1)
	tm.countOuts(schedule, 0)
}

// countOuts adds eliminations. Those beyond a level's count towards the next.
func (tm *timer) countOuts(schedule []stage, outs int) {
	tm.Outs += outs
	for tm.Index < len(schedule)-1 {
		limit := schedule[tm.Index].Eliminations
		if limit == 0 || tm.Outs < limit {
			return
		}
		tm.Outs -= limit
		tm.enter(tm.Index + 1)
	}
}

// timerAt returns the timer as it will be at a time, if nothing else happens.
func (t *Tournament) timerAt(at time.Time) timer {
	tm := t.Timer
	if at = at.UTC(); !at.After(tm.Now) {
		return tm
	}
	if t.Started && !tm.Paused && !t.finished() {
		tm.run(t.schedule, at.Sub(tm.Now), t.syncsTables())
		if t.Bubble.On && t.config.ResultsOnly {
			tm.SinceBubble += min(at.Sub(tm.Now), announcedHand-tm.SinceBubble)
		}
	}
	tm.Now = at
	return tm
}

// chipAt returns the smallest chip that a table may play with.
func (t *Tournament) chipAt(tm timer) table.Chips { return max(t.Chip, t.schedule[tm.Index].chip) }

// progressAt returns what the house needs to know to set the stakes of the game at an index of the mix.
func (t *Tournament) progressAt(tm timer, index int) rules.Progress {
	level := t.config.stakesAt(&t.schedule[t.schedule[tm.Index].playing].Level, index)
	level.Chip = t.chipAt(tm)
	return rules.Progress{Level: level, Eliminations: t.Eliminations, PlayersLeft: t.playersLeft(), HeadsUpHands: t.HeadsUpHands}
}
