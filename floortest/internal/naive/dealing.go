package naive

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// dealing says where every known card is.
type dealing struct {
	cards [table.MaxSeats + 1]card.List
	up    [table.MaxSeats + 1]card.Set
	Board card.List
	gone  card.Set // taken out of a hand, and not shuffled back in since

	receivers table.SeatSet // who get cards on this street
	served    table.SeatSet // those who have
	opener    table.Seat    // who brings in or leads this street, if upcards decide

	first, next int  // how deep this street's first card lay, and the stub's top card lies
	stub        int  // how many cards the stub held before this street
	disturbed   bool // the deck's order has been changed
	shuffled    bool // R8 has shuffled the burns in
}

// The counts of R8.
const (
	earlierBurns = 3 // before fourth, fifth and sixth street
	undealt      = 2 // seventh street's own burn, and the stub's last card
)

// Cards returns the seat's cards. It has none once they are shuffled back in.
func (h *Hand) Cards(seat table.Seat) card.List { return h.cards[seat] }

// Seen returns every card that viewer has had the right to see.
func (h *Hand) Seen(viewer table.Seat) card.Set { return h.seenByAll | h.seenBy[viewer] }

// Disturb says that the dealer has picked cards out of the deck.
func (h *Hand) Disturb() { h.disturbed = true }

// startDeal burns a card unless the street is the first, and counts off those that it needs (C2).
func (h *Hand) startDeal(street table.Street, cards int) *Discrepancy {
	h.stub, h.first = card.DeckSize-4*int(h.game.Lowest)-h.next, h.next
	if h.Street != table.NoStreet {
		h.first++
	}
	h.next, h.served = h.first+cards, 0
	return h.openStreet(street)
}

func (h *Hand) deal(e table.Dealt) *Discrepancy {
	cards := slices.Concat(e.Down, e.Up)
	if e.Street != h.Street {
		h.receivers = h.Live
		if d := h.startDeal(e.Street, len(cards)*h.Live.Len()); d != nil {
			return d
		}
	}
	if !(h.receivers &^ h.served).Has(e.Seat) {
		return discrepancy(Cards, "seat %d is dealt %v, but is not owed any card", e.Seat, cards)
	}
	h.served |= e.Seat.Set()
	if d := h.hold(e.Seat, slices.Concat(h.cards[e.Seat], cards), h.up[e.Seat]|e.Up.Set()); d != nil {
		return d
	}
	if h.Game.HasUpcards() && h.served == h.receivers {
		h.opener, h.openPair = h.findOpener(), h.allowsBigBet()
	}
	if h.Street == table.Seventh && !h.disturbed && h.stub+earlierBurns < h.receivers.Len()+undealt {
		return discrepancy(Cards, "%d players each get a seventh card from a stub of %d (R8)", h.receivers.Len(), h.stub)
	}
	place := slices.Index(slices.Collect(h.receivers.LeftOf(h.Positions.Button)), e.Seat)
	return h.checkOrder(cards, place, h.receivers.Len(), h.Street == table.Seventh && h.stub < h.receivers.Len()+undealt)
}

func (h *Hand) dealBoard(e table.BoardDealt) *Discrepancy {
	if e.Redraw {
		h.Board = h.Board[:max(len(h.Board)-len(e.Cards), 0)]
	} else if d := h.startDeal(e.Street, len(e.Cards)); d != nil {
		return d
	}
	h.Board = slices.Concat(h.Board, e.Cards)
	h.seenByAll |= e.Cards.Set()
	if d := h.checkDistinct(); d != nil {
		return d
	}
	if h.Game.HasUpcards() {
		h.opener = h.findOpener() // the boards are as on sixth street, so its leader leads if still live
	}
	if h.Street == table.Seventh && !h.disturbed && h.stub+earlierBurns >= h.Live.Len()+undealt {
		return discrepancy(Cards, "%d players share a seventh card from a stub of %d (R8)", h.Live.Len(), h.stub)
	}
	return h.checkOrder(e.Cards, 0, 1, h.Street == table.Seventh && h.stub < 1+undealt)
}

// checkOrder holds the cards against the deck: they go out one at a time, to
// that place in a round of so many (C2), unless the burns are shuffled in first (R8).
func (h *Hand) checkOrder(cards card.List, place, of int, withBurns bool) *Discrepancy {
	if h.disturbed {
		return nil
	}
	if h.shuffled != withBurns {
		return discrepancy(Cards, "with a stub of %d on %v, shuffling it is %t and should be %t (R8)", h.stub, h.Street, h.shuffled, withBurns)
	}
	if h.deck == nil || withBurns {
		return nil
	}
	for i, c := range cards {
		if due := h.deck[h.first+i*of+place]; c != due {
			return discrepancy(Cards, "%v is dealt on %v where the deck has %v (C2)", c, h.Street, due)
		}
	}
	return nil
}

// hold gives the seat these cards in place of those that it had.
func (h *Hand) hold(seat table.Seat, cards card.List, up card.Set) *Discrepancy {
	if !h.Started.Stacks.Seats().Has(seat) {
		return discrepancy(Cards, "seat %d holds cards, but was not dealt in", seat)
	}
	h.gone |= h.cards[seat].Set() &^ cards.Set()
	h.cards[seat], h.up[seat] = cards, up
	h.seenBy[seat] |= cards.Set()
	h.seenByAll |= up
	return h.checkDistinct()
}

func (h *Hand) show(e table.Shown) *Discrepancy {
	if !(h.Live | h.Shown).Has(e.Seat) {
		return discrepancy(Events, "seat %d shows a dead hand", e.Seat)
	}
	if held := h.cards[e.Seat]; len(held) != len(e.Cards) || held.Set()&^e.Cards.Set() != 0 {
		return discrepancy(Cards, "seat %d holds %v, and shows %v", e.Seat, held, e.Cards)
	}
	h.Shown |= e.Seat.Set()
	h.seenByAll |= e.Cards.Set()
	return h.hold(e.Seat, e.Cards, h.up[e.Seat])
}

func (h *Hand) reshuffle(muck table.SeatSet) {
	h.shuffled, h.gone = true, 0
	for seat := range (muck &^ h.Live).All() {
		h.cards[seat], h.up[seat] = nil, 0
	}
}

func (h *Hand) checkDistinct() *Discrepancy {
	placed := h.gone
	for seat, cards := range &h.cards {
		if table.Seat(seat) == table.NoSeat {
			cards = h.Board
		}
		for _, c := range cards {
			if placed.Has(c) {
				return discrepancy(Cards, "%v is in two places", c)
			}
			placed |= c.Set()
		}
	}
	return nil
}
