package phh

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// showdown holds shows and mucks, which a history has in any order, until the engine asks for them.
type showdown struct {
	begun    table.SeatSet // who have had an sm, and so are done with betting
	shows    table.SeatSet
	withheld table.SeatSet // who, at the showdown, showed less than a hand
	mucks    []table.Seat  // in the history's order, which decides a pot that all give up (C9)
	willMuck table.SeatSet // who muck anywhere in the history, and so lose whatever they showed
}

func (s *showdown) findMucks(r *replayer) {
	for _, a := range r.Actions {
		if a.Verb == Muck {
			s.willMuck |= r.seatOf(a).Set()
		}
	}
}

// show names seat's cards, and is a show if they are all of them.
func (r *replayer) show(seat table.Seat, cards card.List) error {
	view := r.hand.View(seat)
	held := view.Seat(seat).Cards
	faceUp := cards.Set()
	if bettingOver(view) && faceUp != 0 { // a stud player may show just the down cards
		faceUp |= view.Seat(seat).Up
	}
	whole := len(cards) == 0 || faceUp.Len() == len(held)
	switch {
	case len(held) == 0:
		return fmt.Errorf("%s has no cards to show", r.player(seat))
	case len(cards) > len(held):
		return fmt.Errorf("%s holds %d cards, not %d", r.player(seat), len(held), len(cards))
	case whole && !bettingOver(view) && (view.Live &^ view.AllIn &^ view.Shown).Has(seat):
		return fmt.Errorf("no hand is shown before the betting is over: %s", r.awaited())
	case cards.Set()&^held.Set() != 0:
		if err := r.hand.Reveal(seat, cards...); err != nil {
			return err
		}
	}
	if whole {
		r.showdown.shows |= seat.Set() &^ r.showdown.willMuck
	} else if view.Street == table.Showdown {
		r.showdown.withheld |= seat.Set()
	}
	return nil
}

func (r *replayer) muck(seat table.Seat) error {
	switch view := r.hand.View(table.NoSeat); {
	case view.Waiting == table.WaitNothing || !view.Live.Has(seat) || slices.Contains(r.showdown.mucks, seat):
	case bettingOver(view) && len(view.Seat(seat).Cards) > 0:
		r.showdown.mucks = append(r.showdown.mucks, seat)
	default:
		return fmt.Errorf("no hand is mucked before the betting is over: %s", r.awaited())
	}
	return nil
}

func bettingOver(view table.View) bool {
	return view.Street >= table.Showdown || view.Waiting == table.WaitCards && (view.Live&^view.AllIn).Len() <= 1
}

// muckBeforeDeal takes out of a stud run-out those who get no more cards.
func (r *replayer) muckBeforeDeal() error {
	if r.Game.HasBlinds() {
		return nil
	}
	return r.muckNow(len(r.showdown.mucks))
}

// muckNow carries out the first n mucks that wait, in or out of turn.
func (r *replayer) muckNow(n int) error {
	seats := r.showdown.mucks[:n]
	r.showdown.mucks = r.showdown.mucks[n:]
	for _, seat := range seats {
		if err := r.muckOrKill(seat, "the history has the hand mucked"); err != nil {
			return err
		}
	}
	return nil
}

func (r *replayer) muckOrKill(seat table.Seat, reason string) (err error) {
	switch {
	case r.hand.Waiting() == table.WaitShow && r.hand.Turn() == seat:
		err = r.hand.Act(seat, table.Action{Move: table.Muck})
	case r.hand.Waiting() != table.WaitNothing && r.hand.View(table.NoSeat).Live.Has(seat):
		_, err = r.hand.Decide(table.Decision{Seat: seat, Outcome: table.Outcome{Remedy: table.KillHand}, Reason: reason})
	}
	return err
}

// advanceShowdown answers the engine for as long as the history has the answers.
func (r *replayer) advanceShowdown() (err error) {
	for err == nil && r.hand.Waiting() == table.WaitShow {
		seat := r.hand.Turn()
		if i := slices.Index(r.showdown.mucks, seat); i >= 0 {
			err = r.muckNow(i + 1)
			continue
		}
		view := r.hand.View(seat)
		if !r.showdown.shows.Has(seat) || !named(view, seat) {
			break
		}
		if !view.Legal.Can(table.Show) {
			err = r.hand.Act(seat, table.Action{Move: table.Announce})
		}
		if err == nil {
			err = r.hand.Act(seat, table.Action{Move: table.Show})
		}
	}
	return err
}

func named(view table.View, seat table.Seat) bool {
	return !slices.Contains(view.Seat(seat).Cards, card.Unknown)
}

// concludeShowdown settles a hand after the last action of its history. A hand that
// was never named, or was withheld, loses, unless that leaves a pot's winner to chance.
func (r *replayer) concludeShowdown() error {
	if err := r.muckNow(len(r.showdown.mucks)); err != nil || r.hand.Street() != table.Showdown {
		return err
	}
	view := r.hand.OpenView()
	var unnamed table.SeatSet
	for seat := range view.Live.All() {
		if !named(view, seat) {
			unnamed |= seat.Set()
		}
	}
	// The house is asked as it is, since a muck has switched its forced showing off.
	forced, err := r.house.MustShow(rules.Showdown{Live: view.Live, AllIn: view.AllIn})
	if forced {
		r.showdown.shows |= view.Live
	}
	tabled := (r.showdown.shows | view.Shown) & view.Live &^ unnamed
	undecided := func(pot table.Pot) bool { return pot.Eligible&tabled == 0 && (pot.Eligible&view.Live).Len() > 1 }
	if err != nil || slices.ContainsFunc(view.Pots, undecided) {
		return err
	}
	for seat := range (unnamed | r.showdown.withheld&^tabled).LeftOf(view.Turn - 1) {
		if err := cmp.Or(r.advanceShowdown(), r.muckOrKill(seat, "the history never shows the cards")); err != nil {
			return err
		}
	}
	return r.advanceShowdown()
}
