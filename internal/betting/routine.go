package betting

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// OfferRoutine is [Ledger.Offer] for the usual turn: seat can afford more than a full
// raise, nothing bars one, and the house need not be asked. It sets legal, or
// else reports false. It is quick because everything that it calls is inlined.
func (l *Ledger) OfferRoutine(legal *table.Legal, seat table.Seat, terms *Terms) bool {
	r, reach, limit := &l.Round, l.Reach(seat), terms.Stakes.Limit
	if r.Closed.Has(seat) || r.BringIn == seat || !l.plainlyContested(seat) {
		return false
	}
	var least table.Chips
	switch {
	case limit == table.FixedLimit:
		if least = r.Full + r.Bet; least <= r.ToMatch || r.Bets > terms.freeRaises || r.OpenPair {
			return false
		}
	case r.ToMatch == 0:
		least = r.Bet
	case terms.minRaise == fullIncrement:
		least = rules.FullIncrement{}.MinRaise(l.Facing(seat)).RoundUp(terms.Stakes.Chip)
	case terms.minRaise == doubleTotal:
		least = rules.DoubleTotal{}.MinRaise(l.Facing(seat)).RoundUp(terms.Stakes.Chip)
	default:
		return false
	}
	if reach <= least {
		return false
	}

	moves, call := table.Fold.Set()|table.Check.Set()|table.Raise.Set(), table.Chips(0)
	if r.Wagers[seat] < r.ToMatch {
		moves, call = table.Fold.Set()|table.Call.Set()|table.Raise.Set(), r.ToMatch
	}
	legal.Seat, legal.Call, legal.MinRaise = seat, call, least
	switch {
	case limit == table.FixedLimit:
		legal.Moves, legal.MaxRaise = moves, least
	case limit == table.PotLimit && l.PotRaise(seat) < reach:
		legal.Moves, legal.MaxRaise = moves, max(least, l.PotRaise(seat))
	default:
		legal.Moves, legal.MaxRaise = moves|table.AllIn.Set(), reach
	}
	return true
}
