package live

import (
	"context"
	"iter"
	"sync"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// backlog is how many events a feed keeps for readers who are behind.
const backlog = 128

// feed is the latest events for one player, or for a table's spectators. A reader
// holds only a number, so it costs nothing however slow it is.
type feed struct {
	mu          sync.Mutex
	start, last int64 // the numbers before the first event, and of the latest
	events      [backlog]*Event
	grown       chan struct{} // closed by the next event, if anybody waits for it
}

// newFeed numbers from the time, so that no number from before a restart is taken for a new one.
func (r *Room) newFeed() feed { return feed{start: r.opened.UnixMicro(), last: r.opened.UnixMicro()} }

func (f *feed) push(event *Event) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.last++
	f.events[f.last%backlog] = event
	if f.grown != nil {
		close(f.grown)
		f.grown = nil
	}
}

// A reading is an event, or else a channel that says when to ask again. With
// neither, the event that was asked for is not there and never will be.
type reading struct {
	event  *Event
	number int64
	later  <-chan struct{}
}

func (f *feed) oldest() int64 { return max(f.start, f.last-backlog) + 1 }

func (f *feed) wait() reading {
	if f.grown == nil {
		f.grown = make(chan struct{})
	}
	return reading{later: f.grown}
}

func (f *feed) after(number int64) reading {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case number == f.last:
		return f.wait()
	case number > f.last || number+1 < f.oldest():
		return reading{}
	}
	return reading{event: f.events[(number+1)%backlog], number: number + 1}
}

// latestView returns the last event that holds a view.
func (f *feed) latestView() reading {
	f.mu.Lock()
	defer f.mu.Unlock()
	for n := f.last; n >= f.oldest(); n-- {
		if event := f.events[n%backlog]; event.View != nil {
			return reading{event: event, number: n}
		}
	}
	return f.wait()
}

// read yields a feed's events after a number, and calls afresh whenever the next one is not there.
func (r *Room) read(ctx context.Context, f *feed, after int64, afresh func() reading) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for last := after; ctx.Err() == nil; {
			next := f.after(last)
			if next == (reading{}) {
				next = afresh()
			}
			if next.event != nil {
				event := *next.event
				if event.Number, last = next.number, next.number; !yield(event) {
					return
				}
				continue
			}
			select {
			case <-next.later:
			case <-ctx.Done():
			case <-r.closing:
				if f.after(last).event == nil {
					return
				}
			}
		}
	}
}

// Feed yields a player's events after that number, at whichever table they sit,
// until ctx ends or the room closes. If after is 0, from before a restart or over 128
// events old, it starts with a fresh view. A reader who falls that far behind gets one too.
func (r *Room) Feed(ctx context.Context, id tournament.PlayerID, after int64) (events iter.Seq[Event], err error) {
	err = r.withPlayer(id, func(p *player, _ *dealer) error {
		events = r.read(ctx, &p.feed, after, func() (fresh reading) {
			_ = r.withPlayer(id, func(p *player, d *dealer) error { // if the room has closed, the feed ends
				fresh = reading{event: d.viewEvent(p), number: p.feed.last}
				return nil
			})
			return fresh
		})
		return nil
	})
	return events, err
}

// Watch is [Room.Feed] for a spectator of one table.
func (r *Room) Watch(ctx context.Context, n tournament.TableID, after int64) (iter.Seq[Event], error) {
	d, err := r.findDealer(n)
	if err != nil {
		return nil, err
	}
	return r.read(ctx, &d.spectators, after, func() (fresh reading) {
		d.locked(func() { fresh = reading{event: d.viewEvent(nil), number: d.spectators.last} })
		return fresh
	}), nil
}

// Broadcast is [Room.Watch] with every player's cards. An event comes once
// [Options.Delay] has passed and its hand is over. A view opens each hand, and a
// new reader starts from the latest.
func (r *Room) Broadcast(ctx context.Context, n tournament.TableID, after int64) (iter.Seq[Event], error) {
	d, err := r.findDealer(n)
	switch {
	case err != nil:
		return nil, err
	case r.options.Delay == 0:
		return nil, refuse(table.Illegal, "this room has no broadcast")
	}
	return r.read(ctx, &d.broadcast.feed, after, d.broadcast.latestView), nil
}

func (r *Room) findDealer(n tournament.TableID) (*dealer, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	switch {
	case !r.open:
		return nil, ErrClosed
	case n < 1 || int(n) >= len(r.dealers):
		return nil, refuse(table.Impossible, "there is no table %d", n)
	}
	return r.dealers[n], nil
}

// broadcast is a table's delayed feed, and the events that have yet to reach it.
type broadcast struct {
	feed
	queue []*Event
	over  int // how many of those belong to no hand that is still being played
	alarm alarm
}

func (d *dealer) delay(event Event) {
	if b := &d.broadcast; d.room.options.Delay > 0 && d.table != 0 {
		b.queue = append(b.queue, &event)
		if d.waiting == table.WaitNothing {
			b.over = len(b.queue)
			d.air()
		}
	}
}

// air broadcasts the events whose time has come.
func (d *dealer) air() {
	for b := &d.broadcast; b.over > 0; b.over-- {
		if wait := time.Until(b.queue[0].At.Add(d.room.options.Delay)); wait > 0 {
			b.alarm.set(wait, func() { d.locked(d.air) })
			return
		}
		b.push(b.queue[0])
		b.queue[0], b.queue = nil, b.queue[1:]
	}
}
