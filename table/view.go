package table

import (
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// View is a hand as one viewer may know it. It shares nothing with the hand,
// and, unless it is a [Hand.OpenView], is safe to send to that viewer.
type View struct {
	Viewer    Seat      `json:"viewer"`
	Game      Game      `json:"game"`
	Stakes    Stakes    `json:"stakes"`
	Positions Positions `json:"positions,omitzero"` // a game with upcards has none
	Street    Street    `json:"street"`
	Waiting   Wait      `json:"waiting"`
	Turn      Seat      `json:"turn,omitzero"`
	Legal     Legal     `json:"legal,omitzero"` // for the seat on turn

	Board   card.List  `json:"board,omitempty"`
	Exposed card.Set   `json:"exposed,omitzero"` // cards out of play that everybody has seen
	ToMatch Chips      `json:"toMatch"`          // the street total that a call comes to
	Pot     Chips      `json:"pot"`              // every chip put in, this street's wagers included
	Pots    []Pot      `json:"pots,omitempty"`   // the chips gathered from earlier streets, main pot first
	Seats   []SeatView `json:"seats"`            // those dealt in, from the lowest seat up

	Live  SeatSet `json:"live"`
	AllIn SeatSet `json:"allIn"`
	Shown SeatSet `json:"shown"`
	Held  SeatSet `json:"held,omitzero"` // who have acted out of turn, and wait for it to come

	// Clock is the time that the seat on turn was given, if the clock was
	// called on them, and Elapsed how much of it has gone.
	Clock   time.Duration `json:"clock,omitzero"`
	Elapsed time.Duration `json:"elapsed,omitzero"`
}

// SeatView is one player in a [View].
type SeatView struct {
	Seat  Seat      `json:"seat"`
	Stack Chips     `json:"stack"`           // behind
	Wager Chips     `json:"wager"`           // on this street
	Cards card.List `json:"cards,omitempty"` // in the order dealt; unknown where the viewer may not see
	Up    card.Set  `json:"up,omitzero"`     // those that everybody sees
}

// Seat returns that seat's part of the view, which is zero unless it was dealt in.
func (v View) Seat(seat Seat) SeatView {
	for _, s := range v.Seats {
		if s.Seat == seat {
			return s
		}
	}
	return SeatView{}
}

// Category returns what the viewer can see that seat to hold.
func (v View) Category(seat Seat) eval.Category {
	return v.Game.Description().Rankings()[0].Category(v.Seat(seat).Cards.Set(), v.Board.Set())
}

// Pot is the main pot or a side pot.
type Pot struct {
	Amount   Chips    `json:"amount"`
	Eligible SeatSet  `json:"eligible"`          // the live hands with a claim when it was cut
	Winners  []Winner `json:"winners,omitempty"` // once it is paid
}

// Winner is one seat's share of a pot.
type Winner struct {
	Seat   Seat             `json:"seat"`
	Amount Chips            `json:"amount"`
	Hand   eval.Description `json:"hand,omitzero"` // their best five cards, if they showed
	Low    bool             `json:"low,omitzero"`  // it is of the low half, which a seat may win besides the high
}

// Result is how a hand ended. Everybody may see it.
type Result struct {
	Misdeal bool   `json:"misdeal,omitzero"`
	Stacks  Stacks `json:"stacks"`
	Pots    []Pot  `json:"pots,omitempty"` // main pot first
}
