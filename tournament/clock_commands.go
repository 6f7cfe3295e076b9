package tournament

import "time"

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
	if err := t.checkUnderWay(); err != nil {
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
	t.restartTurnTimes()
	return nil
}

// AdjustClock adds time to the level or break, or takes some off. Taking off
// all that is left begins the next.
type AdjustClock struct {
	By time.Duration `json:"by"`
}

func (c AdjustClock) apply(t *Tournament) error {
	if err := t.checkUnderWay(); err != nil {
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
		t.endAnnouncedHand()
	default:
		t.Timer.Elapsed -= c.By
		if c.By < 0 { // which is how a floor charges a round of hand-for-hand
			t.endAnnouncedHand()
		}
	}
	return nil
}

// SetLevel goes to the start of a level or a break. Races that have been run stand.
type SetLevel struct {
	Index int `json:"index"` // in Config.Levels, from 0
}

func (c SetLevel) apply(t *Tournament) error {
	if err := t.checkUnderWay(); err != nil {
		return err
	}
	if c.Index < 0 || c.Index >= len(t.schedule) {
		return refuse(BadCommand, "the structure's indexes run from 0 to %d, not to %d", len(t.schedule)-1, c.Index)
	}
	t.Timer.enter(c.Index)
	t.Timer.Outs = 0
	t.endAnnouncedHand()
	return nil
}
