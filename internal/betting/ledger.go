// Package betting keeps the chips of one hand and the state of its current
// round. It knows nothing of cards.
package betting

import (
	"github.com/croupier/croupier/table"
)

// Ledger says where every chip of a hand is.
type Ledger struct {
	Stacks table.Stacks `json:"stacks"`
	Paid   table.Stacks `json:"paid"`          // what counts towards side pots, this street's wagers included
	Dead   table.Chips  `json:"dead,omitzero"` // what goes whole to the main pot
	Pot    table.Chips  `json:"pot"`           // the sum of Paid and Dead

	Live   table.SeatSet `json:"live"`
	Funded table.SeatSet `json:"funded"` // the seats with chips behind

	Round Round `json:"round"`
}

// Several reports whether there is more than one seat. It is quicker than counting them.
func Several(seats table.SeatSet) bool { return seats&(seats-1) != 0 }

// Bettors returns the live players who have chips.
func (l *Ledger) Bettors() table.SeatSet { return l.Live & l.Funded }

// AllIn returns the live players who have none.
func (l *Ledger) AllIn() table.SeatSet { return l.Live &^ l.Funded }

// Reach returns the street total that seat's whole stack would come to.
func (l *Ledger) Reach(seat table.Seat) table.Chips { return l.Round.Wagers[seat] + l.Stacks[seat] }

// take moves chips from a stack into the pot, as many of them as it has (C3).
func (l *Ledger) take(seat table.Seat, amount table.Chips) table.Chips {
	if amount >= l.Stacks[seat] {
		amount = l.Stacks[seat]
		l.Funded &^= seat.Set()
	}
	l.Stacks[seat] -= amount
	l.Pot += amount
	return amount
}

// PayDead puts in chips that buy no share of a side pot, and returns how many.
func (l *Ledger) PayDead(seat table.Seat, amount table.Chips) table.Chips {
	amount = l.take(seat, amount)
	l.Dead += amount
	return amount
}

// PayAnte puts in chips that count towards side pots but not towards a call.
func (l *Ledger) PayAnte(seat table.Seat, amount table.Chips) table.Chips {
	amount = l.take(seat, amount)
	l.Paid[seat] += amount
	return amount
}

// Wager adds to seat's total for the street, and returns how much it could add.
func (l *Ledger) Wager(seat table.Seat, amount table.Chips) table.Chips {
	amount = l.PayAnte(seat, amount)
	l.Round.Wagers[seat] += amount
	return amount
}

// Refund takes part of a wager back.
func (l *Ledger) Refund(seat table.Seat, amount table.Chips) {
	l.Round.Wagers[seat] -= amount
	l.Paid[seat] -= amount
	l.Pot -= amount
	l.Stacks[seat] += amount
	if amount > 0 {
		l.Funded |= seat.Set()
	}
}

// Uncalled returns the seat whose wager is above everybody else's, dead or
// alive, and by how much (C7).
func (l *Ledger) Uncalled() (seat table.Seat, excess table.Chips) {
	if Several(l.matched(l.Bettors())) { // the usual case needs no look at the wagers
		return table.NoSeat, 0
	}
	var top, second table.Chips
	for s, wager := range &l.Round.Wagers {
		second = max(second, min(top, wager))
		if wager > top {
			seat, top = table.Seat(s), wager
		}
	}
	return seat, top - second
}
