package live

import (
	"time"

	"github.com/croupier/croupier/tournament"
)

// patience is how long the floor or a table waits before it looks again, if nothing wakes it.
const patience = time.Second

// runFloor does what concerns more than one table: proposals, the clock and hand-for-hand.
func (r *Room) runFloor() {
	for {
		wait := patience
		now := time.Now()
		clock := r.event.Clock(now)
		if running(clock) {
			wait = min(wait, clock.TimeLeft)
		}
		r.mu.RLock()
		needed := clock.HandForHand || differ(r.clock, clock)
		r.mu.RUnlock()
		if needed || r.event.Proposal(now) != nil { // so that a quiet floor holds no table up
			r.floorStep()
		}
		r.recordTime(30 * time.Second)
		select {
		case <-r.closing:
			return
		case <-r.wakeFloor:
		case <-time.After(wait):
		}
	}
}

func (r *Room) callFloor() {
	select {
	case r.wakeFloor <- struct{}{}:
	default:
	}
}

// floorStep does one thing, so that tables can play between two.
func (r *Room) floorStep() {
	r.mu.Lock()
	defer r.mu.Unlock()
	var err error
	proposal := r.event.Proposal(time.Now())
	if proposal != nil {
		_, err = r.applyToRoom(proposal)
	}
	r.report(&r.fault, err, "proposal", tournament.CommandName(proposal))
	if proposal != nil && err == nil {
		r.callFloor()
		return
	}
	r.announceClock(false)
	for _, d := range r.dealers {
		if d.blocked {
			d.wakeIn(0)
		}
	}
}

// report logs an error, unless it is the same as the last.
func (r *Room) report(last *string, err error, where ...any) {
	switch {
	case err == nil:
		*last = ""
	case err.Error() != *last:
		*last = err.Error()
		r.options.Log.Error("play cannot go on, and will be tried again", append(where, "error", err)...)
	}
}

// running reports whether time is taking a level towards its end.
func running(c tournament.Clock) bool {
	return c.Started && !c.Paused && !c.Finished && c.TimeLeft > 0 && (!c.HandForHand || c.Level.Break)
}

func differ(a, b tournament.Clock) bool {
	return a.Index != b.Index || a.Started != b.Started || a.Paused != b.Paused || a.HandForHand != b.HandForHand || a.Finished != b.Finished
}

// announceClock tells every feed of the clock, if it has changed or if asked to.
func (r *Room) announceClock(always bool) {
	last, clock := r.clock, r.event.Clock(time.Now())
	if r.clock = clock; !always && !differ(last, clock) {
		return
	}
	event := &Event{At: time.Now(), Clock: &clock}
	for _, d := range r.dealers {
		d.spectators.push(event)
		d.delay(*event)
	}
	for _, p := range r.players {
		p.feed.push(event)
		if clock.Finished {
			p.feed.push(p.dealer.viewEvent(p)) // with their place and prize
		}
	}
	select {
	case <-r.done:
	default:
		if clock.Finished {
			close(r.done)
		}
	}
}
