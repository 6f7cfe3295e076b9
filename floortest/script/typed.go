package script

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// typedIn returns the command that names the cards awaited: those that come
// face up, or those of a hand just shown. Street, if any, is what must be due.
func typedIn(street table.Street, cards card.List) command {
	return effect(func(s *Session) error {
		hand, err := s.dealt()
		if err != nil {
			return err
		}
		switch due, waiting := hand.Due(), hand.Waiting(); {
		case street == table.NoStreet && waiting == table.WaitReveal:
			return hand.Reveal(hand.Turn(), cards...)
		case street == table.NoStreet && waiting == table.WaitShow:
			return s.showTyped(hand, cards)
		case waiting != table.WaitCards:
			return refusedf("the hand is not waiting for cards")
		case street != table.NoStreet && street != due.Street:
			return refusedf("the next street is %s, not %s", quoted(due.Street), quoted(street))
		}
		return s.dealFaceUp(hand, cards)
	})
}

// showTyped has the seat on turn show these cards, unless they could as well be those of a hand already shown.
func (s *Session) showTyped(hand table.Hand, cards card.List) error {
	view := hand.View(table.NoSeat)
	for seat := range view.Shown.All() {
		if slices.ContainsFunc(view.Seat(seat).Cards, unknown) {
			return refusedf("whose cards are they? Begin with %d show or %d show",
				seat, view.Turn)
		}
	}
	return act{action: table.Action{Move: table.Show}, cards: cards}.run(s)
}

// dealFaceUp deals the street that is due, with these cards on the board or as upcards from the lowest seat.
func (s *Session) dealFaceUp(hand table.Hand, faceUp card.List) error {
	due := hand.Due()
	if want := due.Board + due.Up*due.Seats.Len(); len(faceUp) != want {
		return refusedf("expected %d face up, not %d", want, len(faceUp))
	}
	cards, _ := s.current.street(hand)
	faceUp = faceUp[copy(cards.Board, faceUp):]
	for seat := range due.Seats.All() {
		faceUp = faceUp[copy(cards.Seats[seat][due.Down:], faceUp):]
	}
	return hand.DealCards(cards)
}

func streetCards(street table.Street) func(*parser) command {
	return func(p *parser) command { return typedIn(street, p.lastCards()) }
}
