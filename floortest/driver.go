package floortest

import (
	"github.com/croupier/croupier/table"
)

// driver chooses the steps of one hand.
type driver struct {
	chance        chance
	mood          mood
	steps         int
	stepsAfterEnd int // steps left to take once the hand is over
}

const (
	// After freeSteps the players only check, call and show, which ends any hand
	// within closingSteps: five streets and a showdown, of ten players each.
	freeSteps    = 150
	closingSteps = 150
)

func newDriver(c chance, style Style) driver {
	d := driver{chance: c, mood: c.mood(style == Irregular)}
	if style == Irregular {
		d.stepsAfterEnd = pick(c, 0, 0, 1, 3)
	}
	return d
}

// next returns the next step, or false if the hand has been played out or never will be.
func (d *driver) next(s *scene) (Step, bool) {
	d.steps++
	over := s.view.Waiting == table.WaitNothing
	switch {
	case over && (d.stepsAfterEnd == 0 || d.steps > freeSteps), d.steps > freeSteps+closingSteps:
		return Step{}, false
	case d.steps > freeSteps:
		return d.chance.dueStep(s, mood{}), true
	case over:
		d.stepsAfterEnd--
	}
	return d.chance.step(s, d.mood), true
}
