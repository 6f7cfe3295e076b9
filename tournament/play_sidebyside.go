package tournament

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// PlayHands plays one hand at each of the tables, side by side. It calls run once, and
// run calls [Batch.Play] from as many goroutines as it likes and waits for them. The
// tournament is locked meanwhile, so nothing that run does may call it.
//
// It leaves the tournament as these commands would: a [StartHand] at each table that is
// ready, and then, from the lowest table up, each [Deal] and [Act] of that table's hand.
// So the result is the same however many goroutines play. A hand that is already in play
// is carried on. A table that must wait, for a reason that is [Reason.Temporary] or for
// the floor, is passed over, so apply each [Tournament.Proposal] between batches. The
// outcome has the tables that played and the players who went out, and no events. A
// journal records single commands, so it refuses this call.
//
// A table stops at a command that is refused, such as an illegal action. The others
// still play, and the outcome comes with an error that names the lowest table that stopped
// and wraps its cause. If any of the tables is not open, none plays.
func (t *Tournament) PlayHands(at time.Time, tables []TableID, run func(*Batch)) (outcome Outcome, err error) {
	if run == nil {
		return Outcome{}, refuse(BadCommand, "there is no function to play the hands")
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.beginCommand(at, withoutEvents); err != nil {
		return Outcome{}, err
	}
	b, err := t.newBatch(tables)
	if err != nil {
		return Outcome{}, t.endCommand(&outcome, err)
	}
	defer func() { err = b.finish(&outcome) }() // also if run panics
	run(b)
	return outcome, nil
}

// Batch is the hands of one call of [Tournament.PlayHands].
type Batch struct {
	t           *Tournament
	holdsAllIns bool

	// While a hand is played, the event is only read and one table is changed.
	// The results reach the event afterwards, in order.
	tables  []TableID
	plays   []tablePlay // for each of the tables
	taken   atomic.Int64
	playing sync.RWMutex // read-locked by each call of Play
}

// tablePlay is what became of one table of a batch.
type tablePlay struct {
	commands int  // how many it stands for
	routine  bool // it played a whole hand that changes no place and none of the room's indexes
	err      error
	last     *undo // of a last command that puts somebody out, since a faulty rule may fail to place them
}

func (t *Tournament) newBatch(tables []TableID) (*Batch, error) {
	if !t.Started || t.closed() {
		return nil, t.checkUnderWay()
	}
	tables = inOrder(slices.Clone(tables))
	for _, n := range tables {
		if n < 1 || !t.open.Has(n) {
			_, err := t.find(n)
			return nil, err
		}
	}
	holds, err := t.holdsAllIns()
	return &Batch{t: t, holdsAllIns: holds, tables: tables, plays: make([]tablePlay, len(tables))}, err
}

// Play plays the tables that no other call has taken, until none is left. Several
// goroutines may call it at once, and the house's rules are then asked from them all.
//
// choose returns the action of the player on turn at a table, from their view. It
// must not keep the view, whose memory is used again. The zero action leaves the
// hand in play, for [Tournament.Apply] or a later batch.
func (b *Batch) Play(choose func(TableID, PlayerID, *table.View) table.Action) {
	b.playing.RLock()
	defer b.playing.RUnlock()
	share := min(1+len(b.tables)/128, 8) // tables taken at a time: few enough that the goroutines finish together
	d := &dealer{Batch: b, choose: choose}
	for end := 0; end < len(b.tables); {
		end = int(b.taken.Add(int64(share)))
		for i := end - share; i < min(end, len(b.tables)); i++ {
			b.plays[i].err = d.playTable(b.tables[i], &b.plays[i])
		}
	}
}

// dealer is one call of [Batch.Play], with the memory that it reuses.
type dealer struct {
	*Batch
	choose func(TableID, PlayerID, *table.View) table.Action
	view   table.View
	undo   undo
}

// playTable plays a table's hand as far as it goes, and starts one if there is none.
func (d *dealer) playTable(n TableID, play *tablePlay) error {
	t, tbl, routine := d.t, d.t.tableAt(n), false
	switch {
	case d.choose == nil:
		return refuse(BadCommand, "there is no function to choose the actions")
	case !tbl.running():
		if _, err := t.ready(n, t.Timer, false); err != nil {
			return unlessTemporary(err)
		}
		if err := t.startHand(tbl, HandCards{}); err != nil {
			return err
		}
		play.commands++
		routine = !t.Bubble.On && !t.Bubble.Orbits && !t.buttonDue.Has(n)
	case t.timed.Has(n) && t.timeout(tbl, t.Timer.Now) != nil:
		return nil
	}
	if err := d.playHand(tbl, play); err != nil {
		return err
	}
	if tbl.out() != 0 {
		last := d.undo
		play.last = &last
	}
	play.routine = routine && play.last == nil && tbl.played()
	return nil
}

func unlessTemporary(err error) error {
	if refused := (*RefusedError)(nil); errors.As(err, &refused) && refused.Reason.Temporary() {
		return nil
	}
	return err
}

// playHand deals and acts until the hand is over or waits for somebody else.
func (d *dealer) playHand(tbl *eventTable, play *tablePlay) (err error) {
	t, m := d.t, engine.MachineOf(tbl.hand)
	var action table.Action
	act := func(*eventTable) error { return m.Act(m.Turn, action) }
	for ; tbl.AllIn != allInHeld; play.commands++ {
		call := t.deal
		switch {
		case m.Waiting == table.WaitAction || m.Waiting == table.WaitShow:
			m.FillView(&d.view, m.Turn)
			if action, call = d.choose(tbl.id, tbl.chairs[m.Turn].Player, &d.view), act; action == (table.Action{}) {
				return nil
			}
		case m.Waiting != table.WaitCards || m.Stub.Typed:
			return nil
		}
		if d.undo.take(tbl); d.holdsAllIns && tbl.AllIn == noAllIn {
			err = t.callFaceDown(tbl, call)
		} else {
			err = tbl.callQuietly(m, &d.undo.hand, call)
		}
		if err != nil {
			d.undo.restore(tbl)
			return err
		}
		if m.Waiting != table.WaitNothing && (m.Floor.Clock > 0 || t.shotClock > 0 || t.timed.Has(tbl.id)) {
			t.noteTurnTimes(tbl, &d.undo.hand)
		}
	}
	return nil
}

// errNothingPlayed takes back a batch that stands for no command, and so must not move the clock.
var errNothingPlayed = errors.New("no table played")

// finish lets no more tables play, and brings the event up to date with those that have.
func (b *Batch) finish(outcome *Outcome) (failure error) {
	b.playing.Lock()
	defer b.playing.Unlock()
	t, tables, refusal := b.t, b.tables, errNothingPlayed
	b.tables, t.outcome.Tables = nil, tables[:0]
	for i, n := range tables {
		play := &b.plays[i]
		if play.commands > 0 {
			t.applyPlay(t.tableAt(n), play)
		}
		if play.commands > 0 { // it may have been taken back
			t.outcome.Tables, refusal = append(t.outcome.Tables, n), nil
		}
		if failure == nil && play.err != nil {
			failure = lang.Errorf("table %d stopped: %w", n, play.err)
		}
	}
	_ = t.endCommand(outcome, refusal)
	return failure
}

// applyPlay applies the result of a table that has played, or else takes its last command back.
func (t *Tournament) applyPlay(tbl *eventTable, play *tablePlay) {
	switch {
	case play.routine: // one goroutine does this for every table, so it leaves the hand's memory alone
		tbl.Counted = true
		t.countHand(tbl, true)
		t.noteHandEnd(tbl)
		return
	case !tbl.running():
		t.playing.Put(tbl.id, true) // which tells applyResult that any exit belongs to the hand
		if play.err = t.applyResult(tbl); play.err == nil {
			t.noteHandEnd(tbl)
		} else {
			play.last.restore(tbl)
			play.commands--
		}
	}
	t.reindex(tbl)
}
