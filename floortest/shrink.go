package floortest

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// looseStep is a step that still makes sense when earlier ones are left out.
type looseStep struct {
	Step
	inTurn bool // it is made by whoever is on turn
	back   int  // it overrules the ruling this far back, 1 being the latest
}

// shrinker looks for ever simpler ways to break one property.
type shrinker struct {
	audit audit
	best  reproduction
	tries int
}

// shrink turns the breach that the audit has just found into a failure.
func (a *audit) shrink(b *breach) *PropertyError {
	const mostTries = 6000
	s := shrinker{audit: audit{tamper: a.tamper}, tries: mostTries}
	s.best = s.describe(a.setup, a.steps, b)
	if !s.reproduces() {
		s.audit.thorough, s.tries = true, mostTries/20
	}
	for shrunk := true; shrunk; {
		shrunk = s.dropSteps() || s.simplifySetup() || s.simplifySteps() || s.searchSmallerTables()
	}
	if setup, steps := closeUp(s.best.setup, s.best.loose); setup.Stacks != s.best.setup.Stacks {
		s.tries = 1
		s.try(setup, steps, len(steps))
	}
	return &PropertyError{Property: b.property, Cause: s.best.breach.cause, Script: s.best.script(a.tamper)}
}

// describe replays the steps, to learn which are refused and how each relates to the hand.
func (s *shrinker) describe(setup Setup, steps []Step, b *breach) reproduction {
	r := reproduction{setup: setup, steps: slices.Clone(steps), breach: b}
	a := audit{tamper: s.audit.tamper}
	a.start(setup)
	for _, step := range r.steps {
		loose := looseStep{Step: step, inTurn: (step.Call == Act || step.Call == Gesture) && step.Seat == a.view.Turn}
		if i := slices.IndexFunc(a.rulings, func(each table.Ruling) bool { return each.Number == step.Decision.Overrules }); i >= 0 {
			loose.back = len(a.rulings) - i
		}
		accepted, _ := a.step(&step)
		r.loose, r.refused = append(r.loose, loose), append(r.refused, !accepted)
	}
	return r
}

func (s *shrinker) reproduces() bool {
	b := s.run(s.best.setup, s.best.loose)
	return b != nil && b.property == s.best.breach.property
}

// try keeps the candidate if it breaks the same property in at most that many steps.
func (s *shrinker) try(setup Setup, steps []looseStep, most int) bool {
	s.tries--
	if s.tries < 0 {
		return false
	}
	return s.keep(setup, s.run(setup, steps), most)
}

// keep makes the hand just played the best, on the terms of [shrinker.try].
func (s *shrinker) keep(setup Setup, b *breach, most int) bool {
	if b == nil || b.property != s.best.breach.property || len(s.audit.steps) > most {
		return false
	}
	s.best = s.describe(setup, s.audit.steps, b)
	return true
}

// run takes the steps, dealing where an action needs it. If nothing breaks, it checks the hand down.
func (s *shrinker) run(setup Setup, steps []looseStep) *breach {
	a := &s.audit
	b := a.start(setup)
	for i := 0; b == nil && i < len(steps); i++ {
		if steps[i].inTurn {
			b = a.playSimply(table.WaitCards, table.WaitReveal)
		}
		if step := steps[i].fit(a); b == nil {
			_, b = a.step(&step)
		}
	}
	if b == nil {
		b = a.finish()
	}
	if b != nil || a.view.Waiting == table.WaitNothing {
		return b
	}
	if b := a.playSimply(table.WaitCards, table.WaitReveal, table.WaitAction, table.WaitShow); b != nil {
		return b
	}
	return firstBreach(a.checkEnded(), a.finish())
}

// playSimply takes the simplest step for as long as the hand waits for one of these.
func (a *audit) playSimply(waits ...table.Wait) *breach {
	calm := chance{func(int) int { return 0 }}
	for taken := 0; taken < closingSteps && slices.Contains(waits, a.view.Waiting); taken++ {
		step := calm.dueStep(a.scene(), mood{})
		if _, b := a.step(&step); b != nil {
			return b
		}
	}
	return nil
}

func (l looseStep) fit(a *audit) Step {
	if l.inTurn {
		l.Seat = a.view.Turn
	}
	if l.back > 0 && l.back <= len(a.rulings) {
		l.Decision.Overrules = a.rulings[len(a.rulings)-l.back].Number
	}
	return l.Step
}

func (s *shrinker) dropSteps() (shrunk bool) {
	for size := max(len(s.best.loose)/2, 1); size > 0; size /= 2 {
		for i := 0; i+size <= len(s.best.loose); {
			if s.try(s.best.setup, slices.Delete(slices.Clone(s.best.loose), i, i+size), len(s.best.steps)-1) {
				shrunk = true
			} else {
				i += size
			}
		}
	}
	return shrunk
}

func (s *shrinker) simplifySteps() bool {
	for i, step := range s.best.loose {
		for _, simpler := range simplerSteps(step) {
			steps := slices.Clone(s.best.loose)
			steps[i] = simpler
			most := len(steps)
			if simpler.Call == Act && step.Call == Act {
				most-- // no simpler in itself, but it may end the hand sooner
			}
			if s.try(s.best.setup, steps, most) {
				return true
			}
		}
	}
	return false
}

func (s *shrinker) simplifySetup() bool {
	for seat := range s.best.setup.Stacks.Seats().All() {
		others := slices.DeleteFunc(slices.Clone(s.best.loose), func(step looseStep) bool { return step.Seat == seat })
		smaller, ok := withoutSeat(s.best.setup, seat)
		if ok && (s.try(smaller, others, len(s.best.steps)) || s.try(smaller, s.best.loose, len(s.best.steps))) {
			return true
		}
	}
	for _, simpler := range simplerSetups(s.best.setup) {
		if s.try(simpler, s.best.loose, len(s.best.steps)) {
			return true
		}
	}
	return false
}

// searchSmallerTables plays fresh hands with a seat less. Taking a player out
// moves the blinds and the cards, so the old steps seldom still fit.
func (s *shrinker) searchSmallerTables() bool {
	const handsEach = 100
	c := seededChance(0)
	for seat := range s.best.setup.Stacks.Seats().All() {
		smaller, ok := withoutSeat(s.best.setup, seat)
		for n := 0; ok && n < handsEach && s.tries > 0; n++ {
			s.tries--
			if s.keep(smaller, s.audit.play(smaller, newDriver(c, pick(c, Strict, Irregular))), len(s.best.steps)) {
				return true
			}
		}
	}
	return false
}
