package floortest

import (
	"math"

	"github.com/croupier/croupier/table"
)

// probe tries a step on a clone. If that breaks a property, the step joins those that reproduce it.
func (a *audit) probe(step Step, check func(table.Hand, error) *breach) *breach {
	a.steps = append(a.steps, step) // first, in case it panics
	clone := a.hand.Clone()
	_, err := step.Apply(clone)
	b := check(clone, err)
	if b == nil {
		a.steps = a.steps[:len(a.steps)-1]
	}
	return b
}

// probeActions tries every move and each bound of a raise, and a move by each other seat.
func (a *audit) probeActions() *breach {
	v := &a.view
	var steps []Step
	absurd := []table.Action{{}, {Move: math.MaxUint8}, table.RaiseTo(-1), table.RaiseTo(math.MaxInt64)}
	for _, action := range append(borderActions(v), absurd...) {
		steps = append(steps, Step{Call: Act, Seat: v.Turn, Action: action})
	}
	for seat := range (a.setup.Stacks.Seats() &^ v.Turn.Set()).All() {
		steps = append(steps, Step{Call: Act, Seat: seat, Action: v.Legal.Passive()})
	}
	for _, step := range steps {
		b := a.probe(step, func(clone table.Hand, err error) *breach {
			if err == nil {
				return checkOffer(a.setup.House, v, &step, nil)
			}
			if after := clone.OpenView(); !sameView(v, &after) && checkError(err) == nil {
				return broken(CleanRefusals, "the hand changed, yet said: %v", err)
			}
			return firstBreach(checkError(err), checkOffer(a.setup.House, v, &step, err))
		})
		if b != nil {
			return b
		}
	}
	return nil
}

// probeRulings has the house explain the step's ruling, and the director take each option that it leaves them.
func (a *audit) probeRulings(out *outcome) *breach {
	r := out.ruling
	if r.Number == 0 {
		return nil
	}
	if english, french := a.setup.House.Explain(r, table.English), a.setup.House.Explain(r, table.French); english == french {
		return broken(SoundRulings, "ruling %d reads alike in both languages: %q", r.Number, english)
	}
	for _, option := range r.Referral {
		step := Step{Call: Decide, Decision: table.Decision{Outcome: option, Overrules: r.Number, Reason: "one of the options"}}
		if b := a.probe(step, func(_ table.Hand, err error) *breach { return a.checkOption(&step, err) }); b != nil {
			return b
		}
	}
	return nil
}
