package phh

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Recorder builds a history from a hand's events. Its Record method is a
// [table.Sink]. It holds one hand: the next one's first event starts it afresh.
// Make one with [NewRecorder].
type Recorder struct {
	Names map[table.Seat]string // optional

	house  *rules.House
	events []table.Event
}

// NewRecorder returns a recorder for hands that house rules on. Under another
// house than the hand's own, its history may not replay.
func NewRecorder(house rules.House) *Recorder { return &Recorder{house: &house} }

// Record takes the hand's next event. If they have been through [table.Conceal],
// the history holds no card that their viewer did not see.
func (r *Recorder) Record(event table.Event) {
	if _, first := event.(table.Started); first {
		r.events = nil
	}
	r.events = append(r.events, event)
}

// History returns the hand so far. A hand that is over may still be ruled on,
// so the last moment to call it is just before the next hand starts. If it is
// called in mid-showdown, a replay counts a hand not yet named as lost.
func (r *Recorder) History() (*History, error) {
	if r == nil || r.house == nil {
		return nil, errors.New("the recorder has no house: make it with NewRecorder")
	}
	if len(r.events) == 0 {
		return nil, errors.New("no hand has been recorded")
	}
	started, ok := r.events[0].(table.Started)
	if !ok {
		return nil, errors.New("the recorder missed the start of the hand: give it to the hand's setup")
	}
	if started.Stacks.Seats().Len() < 2 {
		return nil, errors.New("the hand starts with fewer than two players")
	}
	for i, event := range r.events {
		if seat := highestSeat(event); seat > table.MaxSeats {
			return nil, fmt.Errorf("event %d: there is no seat %d", i+1, seat)
		}
	}
	return r.transcribe(started)
}

// highestSeat returns the highest seat that a history takes from the event.
func highestSeat(event table.Event) table.Seat {
	switch e := event.(type) {
	case table.Started:
		return max(e.Positions.Button, e.Positions.SmallBlind, e.Positions.BigBlind)
	case table.Posted:
		return e.Seat
	case table.Dealt:
		return e.Seat
	case table.Acted:
		return e.Seat
	case table.Killed:
		return e.Seat
	case table.Returned:
		return e.Seat
	case table.Shown:
		return e.Seat
	case table.Exposed:
		return e.Seat
	case table.Redealt:
		return e.Seat
	case table.Ruled:
		return e.Ruling.Seat
	}
	return table.NoSeat
}
