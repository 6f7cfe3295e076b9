package engine

import (
	"time"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Floor is what the floor must remember of a hand.
type Floor struct {
	Rulings int `json:"rulings,omitzero"`

	Away       table.SeatSet `json:"away,omitzero"` // not yet ruled on
	Standing   table.SeatSet `json:"standing,omitzero"`
	Penalised  table.SeatSet `json:"penalised,omitzero"`  // those of Away who are serving a penalty
	MissedDeal table.SeatSet `json:"missedDeal,omitzero"` // those of Away who are only away because they missed the misdeal
	SittingOut table.SeatSet `json:"sittingOut,omitzero"` // who are to be folded in turn
	Exposed    table.SeatSet `json:"exposed,omitzero"`    // who have had an exposed card put right

	Discarded   table.SeatSet `json:"discarded,omitzero"`   // who have pushed their cards away at the showdown
	PartlyShown table.SeatSet `json:"partlyShown,omitzero"` // who have turned a card up there

	Acted table.SeatSet `json:"acted,omitzero"`
	Round rules.Tally   `json:"round,omitzero"`

	Held        table.SeatSet               `json:"held,omitzero"`        // who have an action out of turn waiting
	Bound       table.SeatSet               `json:"bound,omitzero"`       // whose choice a ruling has narrowed
	FoldedEarly table.SeatSet               `json:"foldedEarly,omitzero"` // behind the seat on turn
	Bindings    [table.MaxSeats + 1]Binding `json:"bindings,omitzero"`

	Clock    time.Duration  `json:"clock,omitzero"`
	Elapsed  time.Duration  `json:"elapsed,omitzero"`
	WrongBet rules.WrongBet `json:"wrongBet,omitzero"`
	Quote    Quote          `json:"quote,omitzero"`

	Lasting
}

// Lasting is what a misdeal does not undo, and a table carries to its next hand.
type Lasting struct {
	Offences Offences      `json:"offences,omitzero"` // of the whole event
	Removed  table.Stacks  `json:"removed,omitzero"`  // the chips forfeited
	Absent   table.SeatSet `json:"absent,omitzero"`   // who were away when the deal ended
	OldLevel bool          `json:"oldLevel,omitzero"` // the hand is void because its stakes were the last level's
}

// Quote is a wrong count of an all-in on this street (TDA49).
type Quote struct {
	Said  table.Chips `json:"said"`
	Right table.Chips `json:"right"`
}

// forgetAbsence notes that seat's absence needs no further ruling.
func (f *Floor) forgetAbsence(seat table.Seat) {
	f.Away &^= seat.Set()
	f.Standing &^= seat.Set()
	f.Penalised &^= seat.Set()
	f.MissedDeal &^= seat.Set()
}

// count records an action in turn. A forced bet is no action (TDA36).
func (f *Floor) count(seat table.Seat, move table.Move) {
	if move != table.BringIn {
		f.Acted |= seat.Set()
		tally(&f.Round, move)
	}
}

// irregular reports whether a ruling has left anything that play must heed.
func (f *Floor) irregular() bool { return f.Held|f.Bound|f.FoldedEarly != 0 || f.WrongBet.Made != 0 }

// absences reports whether anybody is away, standing or sitting out.
func (f *Floor) absences() bool { return f.Away|f.Standing|f.SittingOut != 0 }

// expire ends what lasted only until seat's action.
func (f *Floor) expire(seat table.Seat, move table.Move) {
	f.release(seat)
	f.FoldedEarly = 0
	if move == table.Raise { // any wrong bet is overtaken
		f.WrongBet = rules.WrongBet{}
	} else if f.WrongBet.Made != 0 {
		tally(&f.WrongBet.Since, move)
	}
}

func tally(t *rules.Tally, move table.Move) {
	const withChips = 1<<table.Call | 1<<table.Raise // a mask, so that counting takes no branch
	t.Actions++
	t.WithChips += withChips >> (move % 16) & 1
}

func (f *Floor) release(seat table.Seat) {
	if (f.Held | f.Bound).Has(seat) {
		f.Held &^= seat.Set()
		f.Bound &^= seat.Set()
		f.Bindings[seat] = Binding{}
	}
}

// behind counts the actions out of turn that the seat on turn has let happen.
func (f *Floor) behind() rules.Tally {
	t := rules.Tally{Actions: f.FoldedEarly.Len()}
	for seat := range f.Held.All() {
		move := f.Bindings[seat].Move
		if f.Bindings[seat].Remedy == table.MustRaise {
			move = table.Raise
		}
		tally(&t, move)
	}
	return t
}
