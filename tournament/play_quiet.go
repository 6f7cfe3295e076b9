package tournament

import (
	"time"

	"github.com/croupier/croupier/internal/engine"
)

// Play is [Tournament.Apply] for a caller that does not want a hand's events. It
// takes a [StartHand], a [Deal] or an [Act], by value, and refuses any other command.
// The tournament and the outcome are the same, except that the outcome has no Events
// and no Seated. With [Tournament.FillView], an action then allocates nothing.
func (t *Tournament) Play(at time.Time, command Command) (outcome Outcome, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.beginCommand(at, withoutEvents); err != nil {
		return Outcome{}, err
	}
	switch c := command.(type) { // a call through the interface would put every command on the heap
	case Act:
		err = c.apply(t)
	case Deal:
		err = c.apply(t)
	case StartHand:
		err = c.apply(t)
	default:
		err = refuse(BadCommand, "Play takes a StartHand, a Deal or an Act, by value: give any other command to Apply")
	}
	err = t.endCommand(&outcome, err)
	return outcome, err
}

// callQuietly makes a call on the table's hand m, which is as before, with no events
// made. The table must hear of a ruling, so the rare call that draws one is made again.
func (tbl *eventTable) callQuietly(m, before *engine.Machine, call func(*eventTable) error) error {
	m.Listen(nil)
	err := call(tbl)
	m.Listen(tbl.hear)
	if err != nil || m.Floor.Rulings == before.Floor.Rulings {
		return err
	}
	*m = *before
	return call(tbl)
}
