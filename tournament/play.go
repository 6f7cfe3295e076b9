package tournament

import (
	"cmp"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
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
	tbl, err := t.ready(c.Table, t.Timer, c.Waive)
	if err != nil {
		return err
	}
	if err := t.startHand(tbl, c.HandCards); err != nil {
		return err
	}
	t.reindex(tbl)
	t.outcome.Tables, t.outcome.Waiting = t.tableLists.copyOf(tbl.id), tbl.hand.Waiting()
	t.noteSeated(tbl)
	return nil
}

// startHand changes nothing but the table.
func (t *Tournament) startHand(tbl *eventTable, cards HandCards) error {
	var sink table.Sink
	if t.detail == withEvents {
		sink = tbl.hear
	}
	if err := t.beginInNextGame(tbl, func(p rules.Progress) error { return tbl.start(p, cards, t.replay, sink) }); err != nil {
		return err
	}
	tbl.hand.Listen(tbl.hear)
	t.noteHandStart(tbl)
	return nil
}

// noteSeated tells the outcome whose seats its events are about.
func (t *Tournament) noteSeated(tbl *eventTable) {
	if t.detail == withEvents {
		for seat := range tbl.chairs {
			t.outcome.Seated[seat] = tbl.chairs[seat].Player
		}
	}
}

// ready returns a table at which a hand can start.
func (t *Tournament) ready(n TableID, tm timer, waive bool) (*eventTable, error) {
	if err := t.checkUnderWay(); err != nil {
		return nil, err
	}
	tbl, err := t.findIdle(n)
	switch {
	case err != nil:
		return nil, err
	case t.config.ResultsOnly:
		return nil, refuse(ResultsOnly, "the players deal for themselves, so only results are entered")
	case t.replay != nil:
		return tbl, nil
	case tm.Paused:
		return nil, refuse(Paused, "the clock is paused")
	case t.schedule[tm.Index].Break:
		return nil, refuse(OnBreak, "the players are on a break")
	case tbl.Chip < t.chipAt(tm):
		return nil, refuse(RaceDue, "table %d must first race off its chips of %d", n, tbl.Chip)
	case len(t.DeclaredRebuys) > 0 && t.checkRebuysMade(n) != nil:
		return nil, t.checkRebuysMade(n)
	case tbl.headcount < 2:
		return nil, refuse(TooFewPlayers, "a hand needs two players, and table %d has %d", n, tbl.headcount)
	case !waive:
		err = t.checkNotHalted(tbl, tm)
	}
	return tbl, cmp.Or(err, t.checkDueToPlay(tbl))
}

// Deal deals from the table's deck until its hand waits for something else.
type Deal struct {
	Table TableID `json:"table"`
}

func (c Deal) apply(t *Tournament) error {
	return t.callHand(c.Table, func(tbl *eventTable) error {
		if err := t.turnUpInTurn(tbl); err != nil {
			return err
		}
		return t.deal(tbl)
	})
}

// DealCards deals the one street that is due, with the cards that it names.
type DealCards struct {
	Table TableID     `json:"table"`
	Cards table.Cards `json:"cards"`
}

func (c DealCards) apply(t *Tournament) error {
	return t.callHand(c.Table, func(tbl *eventTable) error {
		if err := t.turnUpInTurn(tbl); err != nil {
			return err
		}
		return tbl.hand.DealCards(c.Cards)
	})
}

// Reveal names a seat's cards that were typed in as unknown.
type Reveal struct {
	Table TableID    `json:"table"`
	Seat  table.Seat `json:"seat"`
	Cards card.List  `json:"cards"`
}

func (c Reveal) apply(t *Tournament) error {
	return t.callHand(c.Table, func(tbl *eventTable) error { return tbl.hand.Reveal(c.Seat, c.Cards...) })
}

// Act takes a strict action for the seat on turn. If their time is up, the
// house's ruling takes its place, and is in the outcome.
type Act struct {
	Table  TableID      `json:"table"`
	Seat   table.Seat   `json:"seat"`
	Action table.Action `json:"action"`
}

func (c Act) apply(t *Tournament) error {
	return t.callHand(c.Table, func(tbl *eventTable) error {
		if tbl.AllIn == allInHeld && c.Seat == tbl.hand.Turn() && tbl.hand.Legal().Can(c.Action.Move) {
			return t.turnUpInTurn(tbl) // an all-in has no choice at the showdown
		}
		if t.timed.Len() > 0 { // which spares most actions a call
			if late, err := t.tooLate(tbl, c.Seat); late || err != nil {
				return err
			}
		}
		return tbl.hand.Act(c.Seat, c.Action)
	})
}

// Gesture has the house rule on what a player did, and carries the ruling out.
type Gesture struct {
	Table   TableID       `json:"table"`
	Seat    table.Seat    `json:"seat"`
	Gesture table.Gesture `json:"gesture"`
}

func (c Gesture) apply(t *Tournament) error {
	return t.callHand(c.Table, func(tbl *eventTable) error {
		if tbl.AllIn == allInHeld && tbl.hand.Waiting() == table.WaitShow {
			if err := t.turnUpInTurn(tbl); err != nil {
				return err
			}
		}
		if late, err := t.tooLate(tbl, c.Seat); late || err != nil {
			return err
		}
		return t.keepRuling(tbl.hand.Gesture(c.Seat, c.Gesture))
	})
}

func (t *Tournament) keepRuling(ruling table.Ruling, err error) error {
	t.outcome.Ruling = &ruling
	return err
}

// callHand makes a call on the hand that a table is playing.
func (t *Tournament) callHand(n TableID, call func(*eventTable) error) error {
	return t.callTable(n, func(tbl *eventTable) error {
		if !tbl.Open {
			return noHand(n)
		}
		return call(tbl)
	})
}

// callTable makes a call at a table, and applies its result. A faulty rule
// can fail halfway, so the table is put back as it was after any error.
func (t *Tournament) callTable(n TableID, call func(*eventTable) error) error {
	if !t.Started || t.closed() {
		return t.checkUnderWay()
	}
	tbl, err := t.find(n)
	if err != nil {
		return err
	}
	wasRunning, holds := tbl.running(), tbl.AllIn == allInHeld
	if t.Bubble.On && tbl.AllIn == noAllIn && wasRunning && t.replay == nil {
		if holds, err = t.holdsAllIns(); err != nil {
			return err
		}
	}
	m := t.undo.take(tbl)
	t.noteSeated(tbl)
	switch {
	case holds:
		err = t.callFaceDown(tbl, call)
	case !wasRunning && tbl.played():
		err = t.callOnFinishedHand(tbl, call)
	case t.replay != nil:
		err = t.replay.follow(tbl, call)
	case wasRunning && t.detail == withoutEvents:
		err = tbl.callQuietly(m, &t.undo.hand, call)
	default:
		err = call(tbl)
	}
	midHand := wasRunning && m.Waiting != table.WaitNothing // so the places and the indexes cannot have changed
	if err == nil && !midHand {
		err = t.applyResult(tbl)
	}
	if err != nil {
		t.undo.restore(tbl)
		return err
	}
	timed := m != nil && (m.Floor.Clock > 0 || t.shotClock > 0 || t.timed.Has(n))
	if timed {
		t.noteTurnTimes(tbl, &t.undo.hand)
	}
	if !midHand || holds || timed {
		t.reindex(tbl)
	}
	if wasRunning && !midHand {
		t.noteHandEnd(tbl)
	}
	t.outcome.Tables = t.tableLists.copyOf(n)
	if tbl.Open {
		t.outcome.Waiting, t.outcome.Turn = m.Waiting, m.Turn
	}
	return nil
}

// undo is what a call may change at a table, as it was before.
type undo struct {
	rotation  rotation
	sanctions []sanction
	allIn     allIn
	hand      engine.Machine
}

// take notes how a table stands, and returns the machine of its hand if it has one.
func (u *undo) take(tbl *eventTable) *engine.Machine {
	u.rotation = tbl.rotation
	u.sanctions, u.allIn = tbl.sanctions, tbl.AllIn
	if tbl.hand == nil {
		return nil
	}
	m := engine.MachineOf(tbl.hand)
	u.hand = *m
	return m
}

func (u *undo) restore(tbl *eventTable) {
	tbl.rotation, tbl.sanctions, tbl.AllIn = u.rotation, u.sanctions, u.allIn
	if tbl.hand != nil {
		*engine.MachineOf(tbl.hand) = u.hand
	}
}
