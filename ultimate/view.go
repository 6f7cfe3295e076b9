package ultimate

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// View is a round as one viewer may know it. It shares nothing with the round,
// and, unless it is a [Round.OpenView], is safe to send to that viewer.
type View struct {
	Viewer  table.Seat   `json:"viewer"`
	House   House        `json:"house"`
	Street  table.Street `json:"street"`
	Waiting table.Wait   `json:"waiting"`
	Turn    table.Seat   `json:"turn,omitzero"`
	Legal   Legal        `json:"legal,omitzero"` // for the seat on turn

	Board card.List     `json:"board,omitempty"`
	Bank  card.List     `json:"bank,omitempty"` // unknown until the showdown
	Seats []SeatView    `json:"seats"`          // from the lowest seat up
	Shown table.SeatSet `json:"shown"`

	Progressive ProgressiveTable `json:"progressive,omitzero"`
	// Meter includes this round's contributions, and once the round has ended
	// is what the next will find.
	Meter table.Chips `json:"meter,omitzero"`
}

// SeatView is one player in a [View].
type SeatView struct {
	Seat table.Seat `json:"seat"`
	Bets
	Play   table.Chips `json:"play,omitzero"`
	Folded bool        `json:"folded,omitzero"`
	Cards  card.List   `json:"cards,omitempty"` // unknown where the viewer may not see
	Void   bool        `json:"void,omitzero"`   // the floor has returned their stakes
}

// View returns the round as viewer may know it. [table.NoSeat], or any other
// number that is no player's seat, is a spectator.
func (r *Round) View(viewer table.Seat) View {
	return r.view(viewer, func(seat table.Seat) bool { return maySee(viewer, seat) })
}

// OpenView returns the round with every hole in it, the bank's too: for a test
// or a recorder, never for a player. Its Viewer is [table.NoSeat].
func (r *Round) OpenView() View { return r.view(table.NoSeat, func(table.Seat) bool { return true }) }

// view includes the holes that are open, though they lie face down.
func (r *Round) view(viewer table.Seat, open func(table.Seat) bool) View {
	v := View{
		Viewer: viewer, House: r.house, Street: r.street, Waiting: r.waiting, Turn: r.turn, Legal: r.Legal(),
		Board: r.boardList(), Bank: r.visible(Bank, open(Bank)), Shown: r.shown(), Meter: r.meter(),
	}
	if r.jackpot != (Jackpot{}) {
		v.Progressive = r.jackpot.Terms.Table.orDefault()
	}
	for seat := range r.seated.All() {
		p := &r.players[seat]
		v.Seats = append(v.Seats, SeatView{seat, p.Bets, p.play(), p.final == Fold, r.visible(seat, open(seat)), p.void})
	}
	return v
}

func (r *Round) visible(seat table.Seat, open bool) card.List {
	switch {
	case !r.holesDealt:
		return nil
	case open || r.shown().Has(seat):
		return r.holeList(seat)
	}
	return make(card.List, holeCards)
}

func (r *Round) meter() table.Chips {
	jackpot := r.jackpot
	switch r.street {
	case table.Over:
		jackpot.settle(r.claims())
	case table.Misdeal:
	default:
		for _, p := range &r.players {
			if p.Progressive && !p.void {
				jackpot.Meter += jackpot.Terms.Contribution
			}
		}
	}
	return jackpot.Meter
}

// Seat returns that seat's part of the view, which is zero unless it was dealt in.
func (v View) Seat(seat table.Seat) SeatView {
	for _, s := range v.Seats {
		if s.Seat == seat {
			return s
		}
	}
	return SeatView{}
}

// Spot returns the viewer's position, for a [Solver] to advise on.
func (v View) Spot() Spot {
	own := v.Seat(v.Viewer)
	spot := Spot{Hole: own.Cards, Board: v.Board}
	if own.Progressive && !v.House.FoldKeepsProgressive {
		spot.Progressive = &ProgressiveBet{v.Progressive, v.Meter, own.Ante}
	}
	return spot
}
