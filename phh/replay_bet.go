package phh

import (
	"errors"

	"github.com/croupier/croupier/table"
)

func (r *replayer) bet(seat table.Seat, a Action) error {
	if a.Verb == Raise && !r.broughtIn && r.Forced != nil && a.To == r.Forced.BringIn {
		a.Verb = BringIn
	}
	if len(r.ruled) > 0 && r.ruled[0].Seat == seat && verbOf(r.ruled[0].Action.Move) == a.Verb {
		r.ruled = r.ruled[1:]
		return nil
	}
	if a.Verb == Fold && r.killed.Has(seat) {
		r.killed &^= seat.Set()
		return nil
	}
	err := r.leadByHistory(seat)
	switch legal := r.hand.Legal(); {
	case err != nil:
	case r.hand.Waiting() == table.WaitAction && legal.Seat == seat:
		err = r.hand.Act(seat, r.strict(a, legal))
	case a.Verb == Fold && r.allInUnasked(seat):
		err = r.muckOrKill(seat, "the history folds a player who is all-in from a forced bet (C20)")
	case a.Verb != Fold && r.wonUnasked(seat):
	case !r.isExtraTurn(seat, a):
		err = errors.New(r.awaited())
	}
	r.acted, r.ruled = r.acted|seat.Set(), nil
	r.broughtIn = true
	return err
}

// strict returns the action of the rulebook that a stands for.
func (r *replayer) strict(a Action, legal table.Legal) table.Action {
	switch {
	case a.Verb == Fold:
		return table.Action{Move: table.Fold}
	case a.Verb == Raise:
		return r.strictRaise(a.To, legal)
	case a.Verb == BringIn && (legal.Can(table.BringIn) || r.broughtIn || r.Game.HasBlinds()):
		return table.Action{Move: table.BringIn}
	case legal.Can(table.Check):
		return table.Action{Move: table.Check}
	}
	// Where the player who must bring in is all-in, some write the first call as the bring-in (R3).
	return table.Action{Move: table.Call}
}

// strictRaise puts a raise right where it is illegal only by chips that the
// player does not have, or that nobody could call (C5).
func (r *replayer) strictRaise(to table.Chips, legal table.Legal) table.Action {
	if legal.Can(table.Raise) && to >= legal.MinRaise {
		return table.RaiseTo(to)
	}
	view := r.hand.View(table.NoSeat)
	var own, callable table.Chips
	for _, s := range view.Seats {
		if s.Seat == legal.Seat {
			own = s.Wager + s.Stack
		} else if view.Live.Has(s.Seat) {
			callable = max(callable, s.Wager+s.Stack)
		}
	}
	allInToCall := to == own && own <= view.ToMatch
	uncallable := callable <= view.ToMatch && (to > view.ToMatch || legal.Can(table.BringIn) && to >= callable)
	switch {
	case to > own: // for the engine to refuse
	case allInToCall, uncallable:
		return legal.Passive()
	case callable <= to && legal.Can(table.Raise):
		return table.RaiseTo(legal.MinRaise)
	}
	return table.RaiseTo(to)
}

// allInUnasked reports whether, in the first round, a blind or an ante has put seat
// all-in. Online rooms still fold such a player if they are sitting out (C20).
func (r *replayer) allInUnasked(seat table.Seat) bool {
	view := r.hand.View(table.NoSeat)
	firstRound := (view.Street == table.Preflop || view.Street == table.Third) && len(view.Seat(seat).Cards) > 0 && !r.dealing()
	return firstRound && (view.Live & view.AllIn &^ r.acted &^ r.showdown.begun).Has(seat)
}

// wonUnasked reports whether a step has left seat the only live hand. The history
// may then give them an action, so that the dead hands have a turn to fold in.
func (r *replayer) wonUnasked(seat table.Seat) bool {
	return r.killed != 0 && r.hand.Waiting() == table.WaitNothing && r.hand.View(table.NoSeat).Live == seat.Set()
}

// isExtraTurn reports whether a is the turn that some writers give to the last
// player with chips, who has nothing to call (C5).
func (r *replayer) isExtraTurn(seat table.Seat, a Action) bool {
	view := r.hand.View(table.NoSeat)
	own, stack := view.Seat(seat), r.StartingStacks[a.Player-1]
	switch {
	case a.Verb == Fold,
		a.Verb == BringIn && (view.Game.HasBlinds() || r.broughtIn),
		a.Verb == Raise && a.To > stack && stack != UnknownStack,
		len(own.Cards) == 0 || r.dealing() || (r.acted | r.showdown.begun).Has(seat):
		return false
	}
	return view.AllIn != 0 && view.Live&^view.AllIn == seat.Set()
}

// verbOf returns the verb of a move in the betting.
func verbOf(move table.Move) Verb {
	switch move {
	case table.Fold:
		return Fold
	case table.Check, table.Call:
		return CheckOrCall
	case table.Raise:
		return Raise
	case table.BringIn:
		return BringIn
	}
	return NoVerb
}
