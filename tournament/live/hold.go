package live

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// During hand-for-hand, an all-in stays face down until every table has done its
// betting (TDA-RP8). The tournament turns hands up at once, and on the last street
// pays them too. So the dealer stops there, keeps those events back, and takes
// them out of its views.

// faceUpAt reports whether a hand has come to an all-in that must be held, and
// how many of its latest events may be told before that.
func faceUpAt(events table.Events, hand table.View) (n int, hold bool) {
	for i, event := range events {
		switch event := event.(type) {
		case table.Shown:
			return i, true
		case table.Ended:
			return 0, false
		case table.Acted:
			if event.Street == table.Showdown { // by choice, so it is too late
				return 0, false
			}
		}
	}
	bettingOver := hand.Waiting == table.WaitShow || hand.Waiting == table.WaitCards && hand.Shown != 0
	return len(events), bettingOver && hand.Live&hand.AllIn != 0
}

// release tells what was kept back, if anything was, and lets the hand go on.
func (d *dealer) release() {
	if held := d.held; held != nil {
		d.held, d.released = nil, true
		d.follow(*held, Event{Players: d.roster(nil)})
	}
}

// faceDown takes out of a view whatever is being kept back.
func (d *dealer) faceDown(hand *table.View) {
	hand.Turn, hand.Legal = table.NoSeat, table.Legal{}
	var won table.Stacks
	if hand.Waiting == table.WaitNothing {
		hand.Street, hand.Waiting, hand.AllIn = table.Showdown, table.WaitShow, 0
		for i, pot := range hand.Pots {
			for _, winner := range pot.Winners {
				won[winner.Seat] += winner.Amount
			}
			hand.Pot, hand.Pots[i].Winners = hand.Pot+pot.Amount, nil
		}
	}
	public := cardsIn(conceal(d.told, table.NoSeat))
	for i := range hand.Seats {
		s := &hand.Seats[i]
		if s.Up&^public != 0 {
			hand.Shown &^= s.Seat.Set()
		}
		s.Stack, s.Up = s.Stack-won[s.Seat], s.Up&public
		if s.Stack == 0 {
			hand.AllIn |= s.Seat.Set() & hand.Live
		}
		for nth, c := range s.Cards {
			if s.Seat != hand.Viewer && !public.Has(c) {
				s.Cards[nth] = card.Unknown
			}
		}
	}
}

// cardsIn returns every card that the events name.
func cardsIn(events table.Events) (cards card.Set) {
	for _, event := range events {
		switch event := event.(type) {
		case table.Dealt:
			cards |= event.Down.Set() | event.Up.Set()
		case table.BoardDealt:
			cards |= event.Cards.Set()
		case table.Shown:
			cards |= event.Cards.Set()
		case table.Exposed:
			cards |= event.Cards.Set()
		case table.Redealt:
			cards |= event.Cards.Set()
		}
	}
	return cards
}
