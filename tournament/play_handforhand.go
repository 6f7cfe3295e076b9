package tournament

import (
	"cmp"
	"time"
)

// handTime is what each hand-for-hand round takes off the clock (TDA-RP8).
const handTime = 2 * time.Minute

// announcedHand is how long the hand in which hand-for-hand is announced is taken
// to last at results-only tables, where nothing need mark its end.
const announcedHand = 5 * time.Minute

// bubble is the state of hand-for-hand play.
type bubble struct {
	On     bool `json:"on,omitzero"`
	Until  int  `json:"until,omitzero"`  // the number of players left at which it ends
	Round  int  `json:"round,omitzero"`  // the round of exits being played
	Played bool `json:"played,omitzero"` // a hand of that round is over
	Shared int  `json:"shared,omitzero"` // the round whose exits all tie, if the house has one
	Waived int  `json:"waived,omitzero"` // how many were left when the director ended it
	Orbits bool `json:"orbits,omitzero"` // play is orbit for orbit instead
}

// HandForHand has the tables play one hand each, and wait for one another.
// Players who go out in the same round are placed as if at one table, unless the
// house has them tie (WSOP126). It may also hold all-ins: see [TurnUp]. The clock
// stops, and each round takes two minutes off it. The house may have those who
// go out in the first round tie (TDA-RP8).
//
// It ends by itself after the round in which the bubble bursts, or, if all are
// already in the money, in which anybody goes out. Results-only tables keep in
// step by themselves, so their clock runs on, and their first round lasts five minutes
// at most, or until the director changes the level.
type HandForHand struct {
	On bool `json:"on"`
}

func (c HandForHand) apply(t *Tournament) error {
	if err := t.checkUnderWay(); err != nil {
		return err
	}
	shares, err := t.config.House.SharesBubble()
	switch {
	case err != nil:
		return err
	case !c.On:
		t.endHandForHand()
		t.Bubble.Waived = t.playersLeft()
		return nil
	case t.Bubble.On:
		return refuse(AlreadyHandForHand, "play is already hand-for-hand")
	case t.open.Len() == 1:
		return refuse(LastTable, "only one table is left")
	}
	t.Bubble = bubble{On: true, Until: min(t.paidPlaces(), t.playersLeft()-1)}
	t.Timer.SinceBubble = 0
	t.beginRound()
	if shares {
		t.Bubble.Shared = t.Bubble.Round
	}
	for n := range t.playing.All() {
		t.tableAt(n).Round = t.Bubble.Round
	}
	return nil
}

// syncsTables reports whether the tournament keeps its tables hand-for-hand.
func (t *Tournament) syncsTables() bool { return t.Bubble.On && !t.config.ResultsOnly }

// midRound reports whether a round has begun, and some tables have yet to finish their hand of it.
func (t *Tournament) midRound() bool {
	return t.syncsTables() && (t.Bubble.Played || t.playing.Len() > 0)
}

func (t *Tournament) onBubble(tm timer) bool {
	return !t.Bubble.On && t.open.Len() > 1 && !t.entriesOpen(tm) && t.playersLeft() != t.Bubble.Waived &&
		(t.playersLeft() == t.paidPlaces()+1 || t.playersLeft() == t.seatsToWin()+1)
}

// roundNow returns the round of exits for a player who goes out at this moment.
func (t *Tournament) roundNow() int { return cmp.Or(t.Bubble.Round, t.Rounds+1) }

func (t *Tournament) beginRound() {
	t.Rounds++
	t.Bubble.Round, t.Bubble.Played = t.Rounds, false
	t.setDue(t.syncsTables())
}

func (t *Tournament) endHandForHand() {
	t.Bubble = bubble{Shared: t.Bubble.Shared, Orbits: t.Bubble.Orbits}
	t.setDue(false)
}

// endAnnouncedHand notes that the director has moved the clock past the hand of the announcement.
func (t *Tournament) endAnnouncedHand() {
	if t.Bubble.On && t.config.ResultsOnly {
		t.Timer.SinceBubble = announcedHand
	}
}

func (t *Tournament) setDue(due bool) {
	for n := range t.open.All() {
		t.tableAt(n).Due = due
		t.reindex(t.tableAt(n))
	}
}

// advanceRound moves hand-for-hand play on, once every table that can has played.
func (t *Tournament) advanceRound() {
	if !t.Bubble.On || !t.Bubble.Played && t.open.Len() > 1 {
		return
	}
	if t.due.Len() > 0 && (t.open.Len() > 1 || t.playing.Len() > 0) {
		return
	}
	if t.syncsTables() && t.Bubble.Played {
		t.Timer.run(t.schedule, handTime, false)
	}
	if t.playersLeft() <= t.Bubble.Until || t.open.Len() == 1 {
		t.endHandForHand()
	} else {
		t.beginRound()
	}
}

// checkDueToPlay refuses a hand at a table that has played its round, or its orbit.
func (t *Tournament) checkDueToPlay(tbl *eventTable) error {
	if t.Bubble.Orbits && !tbl.Due {
		return refuse(WaitingForOthers, "table %d has played its orbit, and waits for the others", tbl.id)
	}
	if !t.syncsTables() || tbl.Due {
		return nil
	}
	return refuse(WaitingForOthers, "play is hand-for-hand, and table %d waits for the others", tbl.id)
}
