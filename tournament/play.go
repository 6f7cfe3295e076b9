package tournament

import (
	"cmp"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
)

// StartHand begins a table's next hand at the level in force, or redeals a
// misdeal. The forced bets are posted, and the hand waits for cards. It makes
// the table's last hand final. [Tournament.Ready] says when it would be refused.
type StartHand struct {
	Table TableID `json:"table"`
	HandCards
	// Waive lets a table play that would halt for more players (TDA11).
	Waive bool `json:"waive,omitzero"`
}

func (c StartHand) apply(t *Tournament) error {
	s, err := t.ready(c.Table, t.Timer, c.Waive)
	if err != nil {
		return err
	}
	if err := s.start(t.progressAt(t.Timer), c.HandCards, t.replay); err != nil {
		return err
	}
	t.openBook(s)
	t.touch(s)
	t.outcome.Seated, t.outcome.Waiting = s.seated(), s.hand.Waiting()
	return nil
}

// ready returns a table at which a hand can start.
func (t *Tournament) ready(n TableID, c timer, waive bool) (*eventTable, error) {
	if err := t.underWay(); err != nil {
		return nil, err
	}
	s, err := t.findIdle(n)
	switch {
	case err != nil:
		return nil, err
	case t.config.ResultsOnly:
		return nil, refuse(ResultsOnly, "the players deal for themselves, so only results are entered")
	case t.replay != nil:
		return s, nil
	case c.Paused:
		return nil, refuse(Paused, "the clock is paused")
	case t.schedule[c.Index].Break:
		return nil, refuse(OnBreak, "the players are on a break")
	case s.Chip < t.chipAt(c):
		return nil, refuse(RaceDue, "table %d must first race off its chips of %d", n, s.Chip)
	case s.headcount < 2:
		return nil, refuse(TooFewPlayers, "a hand needs two players, and table %d has %d", n, s.headcount)
	case !waive:
		err = t.halted(s)
	}
	return s, cmp.Or(err, t.waitsForOthers(s))
}

// Deal deals from the table's deck until its hand waits for something else.
type Deal struct {
	Table TableID `json:"table"`
}

func (c Deal) apply(t *Tournament) error { return t.play(c.Table, table.Hand.Deal) }

// DealCards deals the one street that is due, with the cards that it names.
type DealCards struct {
	Table TableID     `json:"table"`
	Cards table.Cards `json:"cards"`
}

func (c DealCards) apply(t *Tournament) error {
	return t.play(c.Table, func(hand table.Hand) error { return hand.DealCards(c.Cards) })
}

// Reveal names a seat's cards that were typed in as unknown.
type Reveal struct {
	Table TableID    `json:"table"`
	Seat  table.Seat `json:"seat"`
	Cards card.List  `json:"cards"`
}

func (c Reveal) apply(t *Tournament) error {
	return t.play(c.Table, func(hand table.Hand) error { return hand.Reveal(c.Seat, c.Cards...) })
}

// Act takes a strict action for the seat on turn.
type Act struct {
	Table  TableID      `json:"table"`
	Seat   table.Seat   `json:"seat"`
	Action table.Action `json:"action"`
}

func (c Act) apply(t *Tournament) error {
	return t.play(c.Table, func(hand table.Hand) error { return hand.Act(c.Seat, c.Action) })
}

// Gesture has the house rule on what a player did, and carries the ruling out.
type Gesture struct {
	Table   TableID       `json:"table"`
	Seat    table.Seat    `json:"seat"`
	Gesture table.Gesture `json:"gesture"`
}

func (c Gesture) apply(t *Tournament) error {
	return t.play(c.Table, func(hand table.Hand) error { return t.ruled(hand.Gesture(c.Seat, c.Gesture)) })
}

// Report has the house rule on an incident, as [Table.Report] does.
type Report struct {
	Table    TableID        `json:"table"`
	Incident table.Incident `json:"incident"`
}

func (c Report) apply(t *Tournament) error {
	return t.floor(c.Table, func(s *eventTable) error { return t.ruled(s.report(c.Incident, t.progressAt(t.Timer), t.replay)) })
}

// Decide carries out the director's decision, as [Table.Decide] does. It is how
// to fine, penalise and disqualify, at results-only tables too.
type Decide struct {
	Table    TableID        `json:"table"`
	Decision table.Decision `json:"decision"`
}

func (c Decide) apply(t *Tournament) error {
	return t.floor(c.Table, func(s *eventTable) error { return t.ruled(s.decide(c.Decision, t.chipAt(t.Timer), t.replay)) })
}

func (t *Tournament) ruled(ruling table.Ruling, err error) error {
	t.outcome.Ruling = &ruling
	return err
}

// play makes a call on the hand that a table is playing.
func (t *Tournament) play(n TableID, call func(table.Hand) error) error {
	return t.floor(n, func(s *eventTable) error {
		if _, err := t.findHand(n); err != nil {
			return err
		}
		return call(s.hand)
	})
}

// floor makes a call at a table, and books what comes of it. A faulty rule
// can fail halfway, so the table is put back as it was after any error.
func (t *Tournament) floor(n TableID, call func(*eventTable) error) error {
	if !t.Started || t.Agreed != nil {
		return t.underWay()
	}
	s, err := t.find(n)
	if err != nil {
		return err
	}
	rotation, sanctions, wasRunning := s.rotation, s.sanctions, s.running()
	if s.hand != nil {
		t.before = *engine.MachineOf(s.hand)
	}
	t.outcome.Seated = s.seated()
	err = t.replay.follow(s, call)
	midHand := wasRunning && s.running() // so there is nothing to book or to file
	if err == nil && !midHand {
		err = t.book(s)
	}
	if err != nil {
		s.rotation, s.sanctions = rotation, sanctions
		if s.hand != nil {
			*engine.MachineOf(s.hand) = t.before
		}
		return err
	}
	if !midHand {
		t.reindex(s)
	}
	t.outcome.Tables = []TableID{n}
	if s.Open {
		t.outcome.Waiting, t.outcome.Turn = s.hand.Waiting(), s.hand.Turn()
	}
	return nil
}
