package floortest

import (
	"errors"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/internal/naive"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// audit plays one hand a step at a time, and checks the properties after each.
// It can be used again for the next hand.
type audit struct {
	// thorough adds the checks that copy, save or replay the hand, which cost
	// far more than all the others together.
	thorough bool
	tamper   tampering

	setup   Setup
	hand    table.Hand
	account naive.Hand
	steps   []Step
	rulings []table.Ruling

	before, view table.View    // open views, on either side of the last step
	events       []table.Event // those of the last step

	restored table.Hand // if thorough, a copy that is saved and restored at every step
	seen     []sight    // if thorough, who had seen which cards after each step
}

// tampering, if set, wraps the hand that is audited. This package's tests use
// it to plant faults that no rule could cause.
type tampering func(table.Hand) table.Hand

// outcome is all that a call gives back.
type outcome struct {
	ruling table.Ruling
	err    error
	events []table.Event
}

func (a *audit) start(setup Setup) (b *breach) {
	defer recoverPanic(&b)
	a.setup, a.restored = setup, nil
	a.steps, a.rulings, a.events, a.seen = a.steps[:0], a.rulings[:0], a.events[:0], a.seen[:0]
	var deck card.List
	if !setup.Typed {
		deck = setup.Deck.Cards()
	}
	a.account.Reset(setup.House, setup.PlayersLeft, deck)

	var err error
	if a.hand, err = a.open(setup, func(event table.Event) { a.events = append(a.events, event) }); err != nil {
		return broken(SoundRules, "the hand cannot start: %v", err)
	}
	a.view = a.hand.OpenView()
	return a.checkState()
}

func (a *audit) open(setup Setup, sink table.Sink) (table.Hand, error) {
	hand, err := setup.Start(sink)
	if err == nil && a.tamper != nil {
		hand = a.tamper(hand)
	}
	return hand, err
}

// step makes a call, and reports whether the hand accepted it.
func (a *audit) step(step *Step) (accepted bool, b *breach) {
	defer recoverPanic(&b)
	a.steps = append(a.steps, *step)
	var earlier table.Hand
	if a.thorough {
		earlier = a.hand.Clone()
	}
	a.events = a.events[:0]
	var out outcome
	out.ruling, out.err = step.Apply(a.hand)
	out.events = a.events
	a.before, a.view = a.view, a.hand.OpenView()

	if out.err != nil {
		b = a.checkRefusal(step, &out)
	} else {
		b = a.checkAcceptance(step, &out)
	}
	if b == nil && a.thorough {
		b = a.checkThoroughly(step, &out, earlier)
	}
	return out.err == nil, b
}

func (a *audit) checkRefusal(step *Step, out *outcome) *breach {
	if b := checkError(out.err); b != nil {
		return b
	}
	if len(out.events) > 0 || !sameView(&a.before, &a.view) {
		return broken(CleanRefusals, "the hand changed, yet said: %v", out.err)
	}
	return firstBreach(checkOffer(a.setup.House, &a.before, step, out.err), a.checkOption(step, out.err))
}

func (a *audit) checkAcceptance(step *Step, out *outcome) *breach {
	if b := checkOffer(a.setup.House, &a.before, step, nil); b != nil {
		return b
	}
	mayBeSilent := step.irregular() || step.Call == Reveal || step.Action.Move == table.Announce
	if len(out.events) == 0 && !mayBeSilent {
		return broken(HandsEnd, "the hand accepts %q, and nothing happens", step)
	}
	if step.Call == DealCards && !a.setup.Typed && len(step.Cards.Seats)+len(step.Cards.Board) > 0 {
		a.account.Disturb()
	}
	if b := a.checkState(); b != nil {
		return b
	}
	if b := a.checkShowing(step); b != nil {
		return b
	}
	if step.irregular() {
		return a.checkAnswer(step, &out.ruling)
	}
	return nil
}

// checkError allows a refusal with a cause, and no other error.
func checkError(err error) *breach {
	if refused := (*table.RefusedError)(nil); errors.As(err, &refused) && refused.Cause != "" {
		return nil
	}
	if faulty := (*rules.Error)(nil); errors.As(err, &faulty) {
		return broken(SoundRules, "%v", err)
	}
	return broken(CleanRefusals, "the error is a %T, not a refusal with a cause: %v", err, err)
}

// checkState adds the new events to the second account, and compares the hand with it.
func (a *audit) checkState() *breach {
	for _, event := range a.events {
		if ruled, ok := event.(table.Ruled); ok {
			if b := a.checkGrounds(&ruled.Ruling); b != nil {
				return b
			}
			a.rulings = append(a.rulings, ruled.Ruling)
			if ruled.Ruling.Remedy == table.RestartStreet { // to the account it is one more way for a ruling to move wagers
				ruled.Ruling.Remedy = table.LetStand
				event = ruled
			}
		}
		if d := a.account.Record(event); d != nil {
			return breachOf(d)
		}
	}
	if a.view.Street == table.Showdown {
		a.account.BeginShowdown()
	}
	for _, check := range [...]func(*audit) *breach{
		(*audit).checkChips, (*audit).checkCards, (*audit).checkTurn, (*audit).checkLegal, (*audit).checkPayouts,
	} {
		if b := check(a); b != nil {
			return b
		}
	}
	return nil
}

// finish runs the checks that need the whole hand.
func (a *audit) finish() (b *breach) {
	defer recoverPanic(&b)
	if !a.thorough {
		return nil
	}
	if b := a.checkSecrets(); b != nil {
		return b
	}
	return a.checkTypedIn()
}

// recoverPanic, deferred, turns a panic into a breach.
func recoverPanic(b **breach) {
	if p := recover(); p != nil {
		*b = broken(NoPanic, "%v", p)
	}
}

// call makes a step on a hand other than the audited one.
func call(hand table.Hand, step *Step) outcome {
	var out outcome
	hand.Listen(func(event table.Event) { out.events = append(out.events, event) })
	ruling, err := step.Apply(hand)
	hand.Listen(nil)
	out.ruling, out.err = ruling, err
	return out
}

// sameView compares all but the pots' winners. Every step calls it, and reflect.DeepEqual is too slow.
func sameView(a, b *table.View) bool {
	return a.Viewer == b.Viewer && a.Game == b.Game && a.Stakes == b.Stakes && a.Positions == b.Positions &&
		a.Street == b.Street && a.Waiting == b.Waiting && a.Turn == b.Turn && a.Legal == b.Legal &&
		a.Exposed == b.Exposed && a.ToMatch == b.ToMatch && a.Pot == b.Pot &&
		a.Live == b.Live && a.AllIn == b.AllIn && a.Shown == b.Shown && a.Held == b.Held &&
		a.Clock == b.Clock && a.Elapsed == b.Elapsed && slices.Equal(a.Board, b.Board) &&
		slices.EqualFunc(a.Pots, b.Pots, func(x, y table.Pot) bool { return x.Amount == y.Amount && x.Eligible == y.Eligible }) &&
		slices.EqualFunc(a.Seats, b.Seats, func(x, y table.SeatView) bool {
			return x.Seat == y.Seat && x.Stack == y.Stack && x.Wager == y.Wager && x.Up == y.Up && slices.Equal(x.Cards, y.Cards)
		})
}
