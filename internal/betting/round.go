package betting

import (
	"github.com/croupier/croupier/table"
)

// Round is one street's betting.
type Round struct {
	Wagers table.Stacks `json:"wagers"`
	Bet    table.Chips  `json:"bet"` // the smallest opening bet, or the fixed one
	// Unposted is what short or dead blinds left out, which pot-limit counts (C6),
	// less any antes that it does not count (O4).
	Unposted table.Chips `json:"unposted,omitzero"`

	Level
	// Before is the level under the last raise, to return to if that is undone.
	Before Level `json:"before,omitzero"`

	Acted   table.SeatSet `json:"acted,omitzero"`
	Pending table.SeatSet `json:"pending,omitzero"` // who have yet to answer the level
	BringIn table.Seat    `json:"bringIn,omitzero"` // who still owes it

	OpenPair bool `json:"openPair,omitzero"` // the big bet may be made in place of Bet (S6)
}

// Level is how high the betting stands.
type Level struct {
	ToMatch   table.Chips `json:"toMatch,omitzero"`
	Increment table.Chips `json:"increment,omitzero"` // the largest full bet or raise
	Full      table.Chips `json:"full,omitzero"`      // the last full wager
	Bets      int         `json:"bets,omitzero"`      // how many full wagers there have been
	Aggressor table.Seat  `json:"aggressor,omitzero"`
	// Closed holds those who have acted since the last full wager.
	Closed table.SeatSet `json:"closed,omitzero"`
}

// Open starts a round in which nobody has anything in.
func (l *Ledger) Open(bet table.Chips) {
	l.Round = Round{}
	l.Round.Bet, l.Round.Increment, l.Round.Pending = bet, bet, l.Live
}

// SetBlind makes a forced wager the round's bet, however little of it was posted (C3).
func (r *Round) SetBlind(amount table.Chips) {
	if amount > r.ToMatch {
		r.ToMatch, r.Full, r.Bets = amount, amount, 1
	}
}

// SetBringIn makes amount the total to match, and seat the one who must post
// it. Below a whole bet it is no full wager (R4).
func (r *Round) SetBringIn(seat table.Seat, amount table.Chips) {
	if amount >= r.Bet {
		r.SetBlind(amount)
	}
	r.ToMatch, r.BringIn = amount, seat
}

// Next returns who acts next, starting at from itself, or NoSeat if the round is over (C4, C5).
func (l *Ledger) Next(from table.Seat) table.Seat {
	bettors := l.Bettors()
	next := (l.Round.Pending & bettors).After(from - 1)
	if bettors == next.Set() && l.coversAll(next) {
		return table.NoSeat
	}
	return next
}

// coversAll reports whether no live hand has wagered more than seat.
func (l *Ledger) coversAll(seat table.Seat) bool {
	for other := range l.Live.All() {
		if l.Round.Wagers[other] > l.Round.Wagers[seat] {
			return false
		}
	}
	return true
}

// matched returns those of bettors who are known to have the total to match in.
func (l *Ledger) matched(bettors table.SeatSet) table.SeatSet {
	if l.Round.ToMatch == 0 {
		return bettors
	}
	return bettors &^ l.Round.Pending
}

// Pass records that seat has answered the level without raising it.
func (r *Round) Pass(seat table.Seat) {
	actor := seat.Set()
	r.Acted |= actor
	r.Closed |= actor
	r.Pending &^= actor
}

// Raise brings seat and the level to to. A full raise re-opens the betting for all.
func (l *Ledger) Raise(seat table.Seat, to table.Chips, full bool) {
	r := &l.Round
	l.Wager(seat, to-r.Wagers[seat])
	r.Before = r.Level
	if full {
		r.Increment, r.Full, r.Closed = max(r.Increment, to-r.ToMatch), to, 0
		r.Bets++
	}
	r.ToMatch, r.Aggressor, r.Pending = to, seat, l.Live
	r.Pass(seat)
}

// Resize changes the last raise to one of to, or undoes it if that is no raise.
// It moves no chips.
func (l *Ledger) Resize(to table.Chips) {
	r := &l.Round
	if to <= r.Before.ToMatch {
		r.Level = r.Before
	} else {
		r.Increment = max(r.Before.Increment, to-r.Before.ToMatch)
		r.ToMatch, r.Full = to, min(to, r.Full)
	}
	r.Pending = l.Live &^ r.Acted
	for seat := range l.Live.All() {
		if r.Wagers[seat] < r.ToMatch {
			r.Pending |= seat.Set()
		}
	}
}
