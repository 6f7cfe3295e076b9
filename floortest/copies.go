package floortest

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/table"
)

// checkThoroughly runs the checks that need copies. Earlier is a clone from before the step.
func (a *audit) checkThoroughly(step *Step, out *outcome, earlier table.Hand) *breach {
	a.noteSights()
	saved, err := a.hand.Save()
	if err != nil {
		return broken(CopiesAgree, "the hand cannot be saved: %v", err)
	}
	if out.err != nil && !savesAs(earlier, saved) {
		return broken(CleanRefusals, "the saved state changed, yet the hand said: %v", out.err)
	}
	// A preview is this same call on a clone, made here after the hand itself has moved on.
	if preview := call(earlier, step); !out.equal(&preview) {
		return broken(CopiesAgree, "the hand gives %v, and its clone %v", out, &preview)
	}
	if a.restored != nil {
		if relayed := call(a.restored, step); !out.equal(&relayed) {
			return broken(CopiesAgree, "the hand gives %v, and once saved and restored %v", out, &relayed)
		}
	}
	if out.err != nil {
		return nil
	}
	if !savesAs(earlier, saved) {
		return broken(CopiesAgree, "after the same call, the hand and its clone save different states")
	}
	if b := a.restoreAgain(saved); b != nil {
		return b
	}
	if b := a.checkViews(); b != nil {
		return b
	}
	if b := a.probeActions(); b != nil {
		return b
	}
	return a.probeRulings(out)
}

// restoreAgain makes sure that the hand restored after the last step has kept up, and restores it anew.
func (a *audit) restoreAgain(saved []byte) *breach {
	if a.restored != nil && !savesAs(a.restored, saved) {
		return broken(CopiesAgree, "after the same call, the hand and its restored copy save different states")
	}
	var err error
	if a.restored, err = game.Restore(a.setup.House, saved); err != nil {
		return broken(CopiesAgree, "%v", err)
	}
	if view := a.restored.OpenView(); !reflect.DeepEqual(view, a.view) {
		return broken(CopiesAgree, "saving and restoring changes the view:\n%s", cmp.Diff(a.view, view))
	}
	return nil
}

func savesAs(hand table.Hand, saved []byte) bool {
	own, err := hand.Save()
	return err == nil && bytes.Equal(own, saved)
}

func (o *outcome) equal(other *outcome) bool {
	return reflect.DeepEqual(o.ruling, other.ruling) && reflect.DeepEqual(o.err, other.err) &&
		len(o.events) == len(other.events) && (len(o.events) == 0 || reflect.DeepEqual(o.events, other.events))
}

func (o *outcome) String() string {
	if o.err != nil {
		return fmt.Sprintf("the error %q", o.err)
	}
	return fmt.Sprintf("the events %+v", o.events)
}

// checkTypedIn deals a strictly played hand again with its cards typed in, and expects the same events.
func (a *audit) checkTypedIn() *breach {
	if a.setup.Typed || len(a.rulings) > 0 {
		return nil
	}
	typedSetup := a.setup
	typedSetup.Typed, typedSetup.Deck = true, card.Deck{}
	dealt, _ := a.setup.Start(nil) // it has started once already
	typed, err := typedSetup.Start(nil)
	if err != nil {
		return broken(CopiesAgree, "the hand cannot start with its cards typed in: %v", err)
	}
	for i := range a.steps {
		step := &a.steps[i]
		out := call(dealt, step)
		if out.err != nil {
			continue
		}
		var told []table.Event
		for _, each := range typedSteps(step, out.events) {
			told = append(told, call(typed, &each).events...)
		}
		if same := (outcome{events: told}); !out.equal(&same) {
			return broken(CopiesAgree, "from the deck the hand gives %v, and with the same cards typed in %v", &out, &same)
		}
	}
	return nil
}

// typedSteps returns the step itself, or if it dealt cards, one that names them for each street.
func typedSteps(step *Step, events []table.Event) []Step {
	if step.Call != Deal && step.Call != DealCards {
		return []Step{*step}
	}
	var steps []Step
	last := table.NoStreet
	cardsOf := func(street table.Street) *table.Cards {
		if street != last {
			steps, last = append(steps, Step{Call: DealCards, Cards: table.Cards{Seats: map[table.Seat]card.List{}}}), street
		}
		return &steps[len(steps)-1].Cards
	}
	for _, event := range events {
		switch e := event.(type) {
		case table.Dealt:
			cardsOf(e.Street).Seats[e.Seat] = slices.Concat(e.Down, e.Up)
		case table.BoardDealt:
			cardsOf(e.Street).Board = e.Cards
		}
	}
	return steps
}
