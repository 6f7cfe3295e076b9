package naive

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// findOpener returns who brings in or leads a street by the upcards (R3, R5, R6, R8, S2, S4).
func (h *Hand) findOpener() table.Seat {
	var boards rules.StudHands
	if h.game.Opener == table.HighBoard {
		boards.Ranking.Goal = eval.HighHand
	}
	var best int64
	for seat := range h.Live.All() {
		boards.Cards[seat] = h.upcards(seat)
		if claim := h.claimToOpen(boards.Cards[seat]); boards.Seats == 0 || claim > best {
			best, boards.Seats = claim, seat.Set()
		} else if claim == best {
			boards.Seats |= seat.Set()
		}
	}
	if boards.Seats.Len() <= 1 {
		return boards.Seats.First()
	}
	seat, _ := h.house.BreakTie(boards)
	return seat
}

// allowsBigBet follows the option of S6.
func (h *Hand) allowsBigBet() bool {
	allows, _ := h.house.OpenPairAllowsBigBet()
	if !allows || h.Street != table.Fourth || h.game.Pays != table.PaysHigh || h.game.Opener != table.HighBoard {
		return false
	}
	for seat := range h.Live.All() {
		if up := h.upcards(seat).List(); len(up) == 2 && up[0].Rank() == up[1].Rank() {
			return true
		}
	}
	return false
}

// upcards goes by the cards' places, since a down card may have been seen too.
func (h *Hand) upcards(seat table.Seat) (up card.Set) {
	rest := h.cards[seat]
	for _, street := range h.game.Streets {
		if dealt := int(street.Down + street.Up); dealt <= len(rest) {
			up, rest = up|rest[street.Down:dealt].Set(), rest[dealt:]
		}
	}
	return up
}

// claimToOpen is greatest for the board that opens.
func (h *Hand) claimToOpen(board card.Set) int64 {
	switch high := h.game.Opener == table.HighBoard; {
	case h.Street != table.Third && high:
		return int64(eval.High(board))
	case h.Street != table.Third:
		return int64(eval.Low(board))
	case high:
		upcard := board.List()[0]
		return -(4*int64(upcard.Rank()) + int64(upcard.Suit()))
	default:
		upcard := board.List()[0]
		return 4*int64((upcard.Rank()+1)%13) + int64(upcard.Suit())
	}
}
