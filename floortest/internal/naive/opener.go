package naive

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// findOpener returns who brings in or leads a street of Razz (R3, R5, R6, R8).
func (h *Hand) findOpener() table.Seat {
	var boards rules.StudHands
	for seat := range h.Live.All() { // by their places, since a down card may have been seen too
		boards.Cards[seat] = h.cards[seat][2:min(len(h.cards[seat]), 6)].Set()
	}
	if h.Street == table.Third {
		return h.highestUpcard(boards)
	}
	return h.lowestBoard(boards)
}

func (h *Hand) highestUpcard(boards rules.StudHands) table.Seat {
	highest, holder := -1, table.NoSeat
	for seat := range h.Live.All() {
		for c := range boards.Cards[seat].Cards() {
			if order := aceLow(c); order > highest {
				highest, holder = order, seat
			}
		}
	}
	return holder
}

func (h *Hand) lowestBoard(boards rules.StudHands) table.Seat {
	var best eval.LowRank
	for seat := range h.Live.All() {
		if low := eval.Low(boards.Cards[seat]); low > best {
			best, boards.Seats = low, seat.Set()
		} else if low == best {
			boards.Seats |= seat.Set()
		}
	}
	if boards.Seats.Len() == 1 {
		return boards.Seats.First()
	}
	seat, _ := h.house.BreakTie(boards)
	return seat
}

// aceLow orders cards from the ace of clubs up to the king of spades.
func aceLow(c card.Card) int {
	rank := int(c.Rank()) + 2
	if c.Rank() == card.Ace {
		rank = 1
	}
	return 4*rank + int(c.Suit())
}
