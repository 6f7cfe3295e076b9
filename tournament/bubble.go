package tournament

import (
	"cmp"
	"time"
)

// handTime is what each hand-for-hand round takes off the clock (TDA-RP8).
const handTime = 2 * time.Minute

// bubble is the state of hand-for-hand play.
type bubble struct {
	On     bool `json:"on,omitzero"`
	Until  int  `json:"until,omitzero"`  // the number of players left at which it ends
	Round  int  `json:"round,omitzero"`  // the round of exits being played
	Played bool `json:"played,omitzero"` // a hand of that round is over
	Shared int  `json:"shared,omitzero"` // the round whose exits all tie, if the house has one
	Waived int  `json:"waived,omitzero"` // how many were left when the director ended it
}

// HandForHand has the tables play one hand each, and wait for one another.
// Players who go out in the same round are placed as if at one table. The clock
// stops, and each round takes two minutes off it. The house may have those who
// go out in the first round tie (TDA-RP8).
//
// It ends by itself after the round in which the bubble bursts, or, if all are
// already in the money, in which anybody goes out. Results-only tables keep in
// step by themselves, so their clock runs on.
type HandForHand struct {
	On bool `json:"on"`
}

func (c HandForHand) apply(t *Tournament) error {
	if err := t.underWay(); err != nil {
		return err
	}
	shares, err := t.config.House.SharesBubble()
	switch {
	case err != nil:
		return err
	case !c.On:
		t.endHandForHand()
		t.Bubble.Waived = t.left()
		return nil
	case t.Bubble.On:
		return refuse(AlreadyHandForHand, "play is already hand-for-hand")
	case t.open.size == 1:
		return refuse(LastTable, "only one table is left")
	}
	t.Bubble = bubble{On: true, Until: min(t.paidPlaces(), t.left()-1)}
	t.beginRound()
	if shares {
		t.Bubble.Shared = t.Bubble.Round
	}
	for n := range t.playing.all() {
		t.tableAt(n).Round = t.Bubble.Round
	}
	return nil
}

// inStep reports whether the tournament keeps its tables hand-for-hand.
func (t *Tournament) inStep() bool { return t.Bubble.On && !t.config.ResultsOnly }

// midRound reports whether a round has begun, and some tables have yet to finish their hand of it.
func (t *Tournament) midRound() bool { return t.inStep() && (t.Bubble.Played || t.playing.size > 0) }

func (t *Tournament) onBubble(c timer) bool {
	return !t.Bubble.On && t.open.size > 1 && !t.entriesOpen(c) && t.left() != t.Bubble.Waived && t.left() == t.paidPlaces()+1
}

// roundNow returns the round of exits for a player who goes out at this moment.
func (t *Tournament) roundNow() int { return cmp.Or(t.Bubble.Round, t.Rounds+1) }

func (t *Tournament) beginRound() {
	t.Rounds++
	t.Bubble.Round, t.Bubble.Played = t.Rounds, false
	t.setDue(t.inStep())
}

func (t *Tournament) endHandForHand() {
	t.Bubble = bubble{Shared: t.Bubble.Shared}
	t.setDue(false)
}

func (t *Tournament) setDue(due bool) {
	for n := range t.open.all() {
		t.tableAt(n).Due = due
		t.reindex(t.tableAt(n))
	}
}

// turnRound moves hand-for-hand play on, once every table that can has played.
func (t *Tournament) turnRound() {
	if !t.Bubble.On || !t.Bubble.Played && t.open.size > 1 {
		return
	}
	if t.due.size > 0 && (t.open.size > 1 || t.playing.size > 0) {
		return
	}
	if t.inStep() && t.Bubble.Played {
		t.Timer.run(t.schedule, handTime, false)
	}
	if t.left() <= t.Bubble.Until || t.open.size == 1 {
		t.endHandForHand()
	} else {
		t.beginRound()
	}
}

// waitsForOthers refuses a second hand in one round.
func (t *Tournament) waitsForOthers(s *eventTable) error {
	if !t.inStep() || s.Due {
		return nil
	}
	return refuse(WaitingForOthers, "play is hand-for-hand, and table %d waits for the others", s.id)
}
