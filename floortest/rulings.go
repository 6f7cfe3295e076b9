package floortest

import (
	"reflect"
	"slices"

	"github.com/croupier/croupier/table"
)

// checkGrounds is for every ruling, whichever call set it off.
func (a *audit) checkGrounds(r *table.Ruling) *breach {
	if n := len(a.rulings); r.Number < 1 || n > 0 && r.Number <= a.rulings[n-1].Number {
		return broken(SoundRulings, "ruling %d does not follow the %d before it", r.Number, n)
	}
	if len(r.Articles) == 0 {
		return broken(SoundRulings, "ruling %d cites no article", r.Number)
	}
	for _, id := range r.Articles {
		if _, ok := a.setup.House.Article(id); !ok {
			return broken(SoundRulings, "ruling %d cites %q, which the house does not have", r.Number, id)
		}
	}
	if err := r.Validate(); err != nil || r.Owed < 0 || r.Returned < 0 || r.Forfeited < 0 {
		return broken(SoundRulings, "ruling %d makes no sense: %+v", r.Number, *r)
	}
	if len(r.Referral) > 0 && r.Referral[0] != r.Outcome {
		return broken(SoundRulings, "ruling %d applies %+v, and gives %+v as its default", r.Number, r.Outcome, r.Referral[0])
	}
	return nil
}

// checkAnswer is for the ruling that a gesture, an incident or a decision gets.
func (a *audit) checkAnswer(step *Step, r *table.Ruling) *breach {
	told := slices.IndexFunc(a.events, func(event table.Event) bool {
		ruled, ok := event.(table.Ruled)
		return ok && ruled.Ruling.Number == r.Number
	})
	if told < 0 || a.thorough && !reflect.DeepEqual(a.events[told], table.Ruled{Ruling: *r}) {
		return broken(EventsComplete, "no event tells the ruling %+v", *r)
	}
	if step.Call == Decide && (r.Reason != step.Decision.Reason || r.Overrules != step.Decision.Overrules) {
		return broken(SoundRulings, "the decision %+v is recorded as %+v", step.Decision, *r)
	}
	since := a.events[told+1:]
	if b := a.checkCarriedOut(r, since); b != nil {
		return b
	}
	if len(since) == 0 && r.Choices != (table.Legal{}) && r.Choices != a.view.Legal {
		return broken(SoundRulings, "the ruling leaves %s, and the hand offers %s", spellOffer(r.Choices), spellOffer(a.view.Legal))
	}
	if step.Call == Gesture {
		return a.checkGesture(step, r, since)
	}
	return nil
}

func (a *audit) checkCarriedOut(r *table.Ruling, since []table.Event) *breach {
	v := &a.view
	done := true
	barUnseen := v.Turn != r.Seat || len(since) > 0 // it shows only in what the player is offered next
	switch r.Remedy {
	case table.TakeAction:
		taken, acted := actionOf(r.Seat, since)
		givesUp := r.Action.Move == table.Fold || r.Action.Move == table.Muck // out of turn, either kills the hand
		done = r.OutOfTurn || acted && taken == r.Action || givesUp && !v.Live.Has(r.Seat)
	case table.KillHand, table.KillAndRefund, table.FoldAndForfeit:
		done = r.OutOfTurn || !v.Live.Has(r.Seat) || v.Street == table.Misdeal
	case table.VoidHand:
		done = v.Street == table.Misdeal
	case table.AwardPot:
		done = awardedAsRuled(r, since) && (r.Pot != 0 || v.Street == table.Over)
	case table.MustRaise:
		done = barUnseen || v.Legal.Moves&^table.AllIn.Set() == table.Raise.Set()
	case table.NoRaise:
		done = barUnseen || !v.Legal.Can(table.Raise)
	case table.NoFold:
		done = barUnseen || !v.Legal.Can(table.Fold)
	case table.Deny, table.Penalise, table.CountStack, table.CountPot, table.StartClock:
		first, _ := a.events[0].(table.Ruled)
		afterPrelude := first.Ruling.Number != 0 && first.Ruling.Number != r.Number && r.Incident != table.NoIncident
		done = r.Overrules != 0 || afterPrelude || v.Live == a.before.Live && v.Pot == a.before.Pot && v.Turn == a.before.Turn
	default:
	}
	if !done {
		return broken(SoundRulings, "ruling %d is %v for seat %d, but leads to %+v, and the hand offers %s",
			r.Number, r.Remedy, r.Seat, since, spellOffer(v.Legal))
	}
	return nil
}

// awardedAsRuled reports whether the pots that the director awards go to the named winners alone.
func awardedAsRuled(r *table.Ruling, events []table.Event) bool {
	return !slices.ContainsFunc(events, func(event table.Event) bool {
		pot, ok := event.(table.Awarded)
		return ok && (r.Pot == 0 || r.Pot == pot.Number) &&
			slices.ContainsFunc(pot.Winners, func(w table.Winner) bool { return !r.Winners.Has(w.Seat) })
	})
}

// actionOf returns the first action that seat takes among the events.
func actionOf(seat table.Seat, events []table.Event) (table.Action, bool) {
	for _, event := range events {
		if acted, ok := event.(table.Acted); ok && acted.Seat == seat {
			return acted.Action, true
		}
	}
	return table.Action{}, false
}

// checkGesture is for a plain gesture in turn, by one word or by one push.
func (a *audit) checkGesture(step *Step, r *table.Ruling, since []table.Event) *breach {
	g, was := &step.Gesture, &a.before
	if was.Waiting != table.WaitAction || was.Turn != step.Seat || len(g.Motions) != 1 || len(g.Left)+len(g.Withdrawn) > 0 {
		return nil
	}
	motion, wager := &g.Motions[0], was.Seat(step.Seat).Wager
	total := wager
	for _, chip := range motion.Chips {
		total += chip
	}
	taken, acted := actionOf(step.Seat, since)
	if isPlain(motion, total, was.Legal) && !acted && a.view.Live.Has(step.Seat) {
		// It must end the turn, or players who make only plain gestures would never finish a round.
		return broken(HandsEnd, "seat %d plainly takes an action that is on offer, and is ruled %v, so the round cannot end", step.Seat, r.Remedy)
	}
	if acted && len(motion.Chips) > 0 && taken.To > 0 && total+r.Owed-r.Returned != taken.To {
		return broken(ChipsConserved, "seat %d has %d out, owes %d and takes back %d, which does not come to %d",
			step.Seat, total, r.Owed, r.Returned, taken.To)
	}
	return nil
}

// isPlain reports whether the motion, which brings the player's chips to total, is nothing but a legal action.
func isPlain(m *table.Motion, total table.Chips, l table.Legal) bool {
	if len(m.Chips) > 0 {
		return m.Says.Silent() && !m.Splash && !m.ThrowsCards && l.Can(table.Call) && total == l.Call
	}
	switch m.Says {
	case table.Speech{Word: table.WordFold}:
		return l.Can(table.Fold)
	case table.Speech{Word: table.WordCheck}:
		return l.Can(table.Check)
	case table.Speech{Word: table.WordCall}:
		return l.Can(table.Call)
	case table.Speech{Word: table.WordAllIn}:
		return l.Can(table.AllIn)
	}
	return false
}

// checkOption makes sure that the director may take any option of the latest ruling.
func (a *audit) checkOption(step *Step, err error) *breach {
	if err == nil || step.Call != Decide || len(a.rulings) == 0 {
		return nil
	}
	d, latest := &step.Decision, &a.rulings[len(a.rulings)-1]
	if d.Overrules == latest.Number && slices.Contains(latest.Referral, d.Outcome) && d.Validate() == nil {
		return broken(SoundRulings, "ruling %d leaves the director the option %v, which is refused: %v", latest.Number, d.Remedy, err)
	}
	return nil
}
