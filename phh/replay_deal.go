package phh

import (
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// dealHole collects a street's cards, which may come one at a time, until everybody has theirs.
func (r *replayer) dealHole(seat table.Seat, cards card.List) error {
	if err := r.muckBeforeDeal(); err != nil {
		return err
	}
	if err := r.refillStub(cards); err != nil {
		return err
	}
	due := r.hand.Due()
	each, held := due.Down+due.Up, len(r.street.Seats[seat])+len(cards)
	switch {
	case !due.Seats.Has(seat):
		return fmt.Errorf("%s is due no card: %s", r.player(seat), r.awaited())
	case held > each:
		return fmt.Errorf("%s is due %d, not %d cards, and %s", r.player(seat), each, held, r.awaited())
	}
	if err := r.markDealt(cards); err != nil {
		return err
	}
	r.street.Seats[seat] = append(r.street.Seats[seat], r.firstDealt(seat, cards)...)
	if held == each {
		r.standIn(seat, r.street.Seats[seat][due.Down:])
	}
	for other := range due.Seats.All() {
		if len(r.street.Seats[other]) < each {
			return nil
		}
	}
	return r.deal()
}

// dealBoard takes the board in any portions: a card at a time, or a whole run-out.
func (r *replayer) dealBoard(cards card.List) error {
	if err := r.muckBeforeDeal(); err != nil {
		return err
	}
	for i, c := range cards {
		due := r.hand.Due()
		if due.Board == 0 {
			return fmt.Errorf("no board card is due: %s", r.awaited())
		}
		if err := r.markDealt(cards[i : i+1]); err != nil {
			return err
		}
		if due.Street == table.Flop {
			c = r.firstDrawn(c)
		}
		r.street.Board = append(r.street.Board, c)
		if len(r.street.Board) == due.Board {
			if err := r.deal(); err != nil {
				return err
			}
		}
	}
	return nil
}

// markDealt refuses a card at the action that repeats it. The engine checks only
// when a street is complete, and a history may stop before that.
func (r *replayer) markDealt(cards card.List) error {
	for _, c := range cards {
		if r.out.Has(c) {
			return &card.DuplicateError{Card: c}
		}
		r.out |= c.Set()
	}
	return nil
}

// dealing reports whether the history is in the middle of a street's cards.
func (r *replayer) dealing() bool { return len(r.street.Seats)+len(r.street.Board) > 0 }

func (r *replayer) deal() error {
	r.acted, r.ruled = 0, nil
	err := r.hand.DealCards(r.street)
	clear(r.street.Seats)
	r.street.Board = nil
	return err
}

// refillStub shuffles the muck back in where the stub is too short for seventh
// street, and the history deals these cards from the muck rather than as R8 does.
func (r *replayer) refillStub(cards card.List) error {
	due := r.hand.Due()
	if due.Street != table.Seventh || len(r.Floor) > 0 {
		return nil
	}
	const burns = 4
	view, stub := r.hand.OpenView(), r.Game.Description().Deck().Len()-burns
	var muck card.Set
	for _, s := range view.Seats {
		stub -= len(s.Cards)
		if !view.Live.Has(s.Seat) {
			muck |= s.Cards.Set()
		}
	}
	if due.Board == 0 && (stub >= view.Live.Len() || cards.Set()&muck == 0) {
		return nil
	}
	r.out &^= muck
	_, err := r.hand.Decide(table.Decision{
		Outcome: table.Outcome{Remedy: table.ReshuffleWithMuck}, Reason: "the history deals more cards than the stub holds",
	})
	return err
}
