package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// pulse is all that the feed says. A page fetches itself again when the version changes.
type pulse struct {
	Version string `json:"version"`
	Level   int    `json:"level"`
	Running bool   `json:"running"`
	Left    int64  `json:"left"`    // milliseconds
	ToBreak int64  `json:"toBreak"` // likewise
}

// feed sends the pulse to every open page. Each has its own goroutine, so a slow phone delays nobody.
type feed struct {
	woken  chan struct{}
	latest atomic.Pointer[broadcast]
	open   atomic.Int32
}

// broadcast is a pulse, and a channel that closes when there is a newer one.
type broadcast struct {
	pulse
	at       time.Time
	outdated chan struct{}
}

func (f *feed) wake() {
	select {
	case f.woken <- struct{}{}:
	default:
	}
}

// follow publishes after each command, and often enough to catch a new level.
func (s *site) follow(ctx context.Context) {
	ticker := time.NewTicker(time.Second / 5)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-s.feed.woken:
		}
		s.publish()
	}
}

// publish sends the pulse if the pages have changed, and otherwise every few seconds, which keeps their clocks true.
func (s *site) publish() {
	const heartbeat = 3 * time.Second
	e := s.evening.Load()
	clock := e.event.Clock(s.console.now())
	next := &broadcast{at: time.Now(), outdated: make(chan struct{}), pulse: pulse{
		Version: e.version(clock), Level: clock.Index, Running: isRunning(clock),
		Left: clock.TimeLeft.Milliseconds(), ToBreak: timeToBreak(e.event.Config().Levels, clock).Milliseconds(),
	}}
	last := s.feed.latest.Load()
	if last != nil && last.Version == next.Version && next.at.Sub(last.at) < heartbeat {
		return
	}
	if s.feed.latest.Store(next); last != nil {
		close(last.outdated)
	}
}

// version changes whenever a page might, the running clock apart.
func (e *evening) version(clock tournament.Clock) string {
	return fmt.Sprint(e.position(), ".", clock.Index, ".", clock.At.Unix()/60)
}

// position says how far the evening has got. A form sends it back, to show what its page had seen.
func (e *evening) position() string { return fmt.Sprint(e.setUps, "-", revision(e.event)) }

// revision returns the number of the journal's last record.
func revision(event *journal.Journal) (number int) {
	last, _ := event.Last()
	for record := range event.HistoryFrom(max(last.Number, 1)) { // undos may follow it
		number = record.Number
	}
	return number
}

func isRunning(c tournament.Clock) bool { return c.Started && !c.Paused && !c.Finished }

// timeToBreak returns zero if no break is to come, or if a level before it does not end by the clock.
func timeToBreak(levels []tournament.Level, clock tournament.Clock) time.Duration {
	total := clock.TimeLeft
	if total == 0 || clock.Level.Break {
		return 0
	}
	for _, level := range levels[min(clock.Index+1, len(levels)):] {
		if level.Break {
			return total
		}
		if level.Duration == 0 {
			break
		}
		total += level.Duration
	}
	return 0
}

func (f *feed) serve(w http.ResponseWriter, r *http.Request) {
	defer f.open.Add(-1)
	if f.open.Add(1) > mostFeeds {
		http.Error(w, http.StatusText(http.StatusServiceUnavailable), http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	for {
		latest := f.latest.Load()
		now := latest.pulse
		if age := time.Since(latest.at).Milliseconds(); now.Running {
			now.Left, now.ToBreak = max(now.Left-age, 0), max(now.ToBreak-age, 0)
		}
		text, _ := json.Marshal(now)                               // it holds nothing that can fail
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout)) // without one, the server's own ends the feed
		if _, err := fmt.Fprintf(w, "data: %s\n\n", text); err != nil || control.Flush() != nil {
			return
		}
		select {
		case <-r.Context().Done():
			return
		case <-latest.outdated:
		}
	}
}
