package tournament

import (
	"cmp"
	"time"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// handTimes is the moments of a table's hand from which a time limit runs. Each is zero unless one does.
type handTimes struct {
	ClockCalled time.Time `json:"clockCalled,omitzero"` // on the seat on turn
	TurnBegan   time.Time `json:"turnBegan,omitzero"`   // under a shot clock
	Awarded     time.Time `json:"awarded,omitzero"`     // during a break (TDA22)
}

// noteTurnTimes starts and stops the clocks of a table's turn, after a call on a hand that was as given.
func (t *Tournament) noteTurnTimes(tbl *eventTable, was *engine.Machine) {
	m := engine.MachineOf(tbl.hand)
	switch {
	case m.Floor.Clock == 0 || !tbl.running():
		tbl.ClockCalled = time.Time{}
	case tbl.ClockCalled.IsZero():
		tbl.ClockCalled = t.Timer.Now
	}
	switch {
	case t.shotClock == 0 || m.Waiting != table.WaitAction:
		tbl.TurnBegan = time.Time{}
	case was.Waiting != m.Waiting || was.Turn != m.Turn || was.Dealt != m.Dealt || was.Floor.Round != m.Floor.Round:
		tbl.TurnBegan = t.Timer.Now
	}
}

// noteHandEnd stops the clocks of a hand that has just ended. During a break, it starts the time to dispute it.
func (t *Tournament) noteHandEnd(tbl *eventTable) {
	tbl.ClockCalled, tbl.TurnBegan = time.Time{}, time.Time{}
	if t.schedule[t.Timer.Index].Break && tbl.played() {
		tbl.Awarded = t.Timer.Now
	}
}

// restartTurnTimes gives each player on turn their whole time again, so that a pause costs them none.
func (t *Tournament) restartTurnTimes() {
	for n := range t.timed.All() {
		tbl := t.tableAt(n)
		for _, began := range []*time.Time{&tbl.ClockCalled, &tbl.TurnBegan} {
			if !began.IsZero() {
				*began = t.Timer.Now
			}
		}
		t.touch(tbl)
	}
}

// timeout returns the [Report] or the [Decide] that ends a turn whose time is up, or nil.
func (t *Tournament) timeout(tbl *eventTable, now time.Time) Command {
	floor := &engine.MachineOf(tbl.hand).Floor
	if passed := now.Sub(tbl.ClockCalled); !tbl.ClockCalled.IsZero() && passed >= floor.Clock && passed > floor.Elapsed {
		return Report{tbl.id, table.Incident{Kind: table.TimePassed, Elapsed: passed - floor.Elapsed}}
	}
	if tbl.TurnBegan.IsZero() || t.shotClock == 0 || now.Sub(tbl.TurnBegan) <= t.shotClock {
		return nil
	}
	legal := tbl.hand.Legal()
	action := legal.Passive()
	if action.Move == table.Call && legal.Can(table.Fold) {
		action = table.Action{Move: table.Fold}
	}
	return Decide{tbl.id, table.Decision{Seat: legal.Seat, Outcome: table.Take(action), Reason: string(tbl.house.Cite(rules.TopicShotClock))}}
}

// tooLate ends a turn whose time is up, and reports whether it was seat's.
func (t *Tournament) tooLate(tbl *eventTable, seat table.Seat) (late bool, err error) {
	if !t.timed.Has(tbl.id) || t.replay != nil {
		return false, nil
	}
	turn := tbl.hand.Turn()
	var ruling table.Ruling
	switch c := t.timeout(tbl, t.Timer.Now).(type) {
	case Report:
		ruling, err = tbl.hand.Report(c.Incident)
	case Decide:
		ruling, err = tbl.hand.Decide(c.Decision)
	default:
		return false, nil
	}
	if err != nil || seat != turn || ruling.Remedy == table.PlayOn {
		return false, err
	}
	return true, t.keepRuling(ruling, nil)
}

// callOnFinishedHand makes a call, and refuses it if it changes the hand's result too late.
func (t *Tournament) callOnFinishedHand(tbl *eventTable, call func(*eventTable) error) error {
	stacks := tbl.hand.Stacks()
	if err := t.replay.follow(tbl, call); err != nil || tbl.played() && tbl.hand.Stacks() == stacks {
		return err
	}
	return t.checkDispute(tbl, false)
}

// checkDispute refuses a change to a table's last hand that comes too late (TDA22).
func (t *Tournament) checkDispute(tbl *eventTable, substantial bool) error {
	dispute := rules.Dispute{Substantial: substantial}
	if !tbl.Awarded.IsZero() {
		dispute.InBreak, dispute.Since = true, t.Timer.Now.Sub(tbl.Awarded)
	}
	allowed, err := tbl.house.MayDispute(dispute)
	if err == nil && !allowed {
		err = refuse(TooLate, "it is too late to dispute the last hand at table %d", tbl.id).citing(tbl.house.Cite(rules.TopicDispute))
	}
	return t.unlessReplayed(err)
}

// CorrectPot puts right a pot that was miscounted, by passing chips between two
// players who are still in at one table. It makes that hand final. If the next has
// begun, the house allows it until substantial action (TDA22), and that hand is dealt again.
type CorrectPot struct {
	From  PlayerID    `json:"from"`
	To    PlayerID    `json:"to"`
	Chips table.Chips `json:"chips"`
}

func (c CorrectPot) apply(t *Tournament) error {
	if err := cmp.Or(t.checkUnderWay(), t.checkStacks([]Stack{{Player: c.From}, {Player: c.To}})); err != nil {
		return err
	}
	from, to := t.entrants[c.From-1], t.entrants[c.To-1]
	tbl := t.tableAt(from.Spot.Table)
	stack, substantial := tbl.stacks()[from.Spot.Seat], false
	if tbl.running() {
		m := engine.MachineOf(tbl.hand)
		stack = t.chairOf(c.From).Stack
		substantial = m.Dealt > 1 || m.Dealt == 1 && (m.Waiting != table.WaitAction || m.Floor.Round.Substantial())
	}
	switch {
	case to.Spot.Table != tbl.id || tbl.handsPlayed() == 0 || tbl.disqualified()&table.Seats(from.Spot.Seat, to.Spot.Seat) != 0:
		return refuse(NoHand, "%q and %q have no pot to correct", from.Name, to.Name)
	case c.Chips < 1 || c.Chips >= stack || c.Chips%tbl.Chip != 0:
		return refuse(BadAmount, "%q cannot pay %d: want a multiple of %d, below their stack of %d", from.Name, c.Chips, tbl.Chip, stack)
	}
	if err := t.checkDispute(tbl, substantial); err != nil {
		return err
	}
	if tbl.running() {
		void := table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: string(tbl.house.Cite(rules.TopicDispute))}
		if err := (Decide{tbl.id, void}).apply(t); err != nil {
			return err
		}
	}
	tbl.finalize()
	t.chairOf(c.From).Stack -= c.Chips
	t.chairOf(c.To).Stack += c.Chips
	t.touch(tbl)
	t.touchPlayer(c.From)
	t.touchPlayer(c.To)
	return nil
}
