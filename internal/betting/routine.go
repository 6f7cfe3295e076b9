package betting

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// OfferRoutine is [Ledger.Offer] for the usual turn: seat can afford more than a full
// raise, nothing bars or restricts one, and the house need not be asked. It sets legal,
// or else reports false. It is quick because everything that it calls is inlined.
func (l *Ledger) OfferRoutine(legal *table.Legal, seat table.Seat, terms *Terms) bool {
	r := &l.Round
	reach, wager, toMatch := l.Reach(seat), r.Wagers[seat], r.ToMatch
	var least table.Chips
	switch sizing := terms.sizing; {
	case sizing == byAsking:
		return false
	case sizing == byFixedBet:
		if least = r.Full + r.Bet; least <= toMatch || r.Bets > terms.freeRaises || r.OpenPair {
			return false
		}
	case toMatch == 0:
		least = r.Bet
	case sizing == byFullIncrement:
		least = rules.FullIncrement{}.MinRaise(l.Facing(seat)).RoundUp(terms.Stakes.Chip)
	default:
		least = rules.DoubleTotal{}.MinRaise(l.Facing(seat)).RoundUp(terms.Stakes.Chip)
	}
	if reach <= least || r.Closed.Has(seat) || r.BringIn == seat || !l.plainlyContested(seat) {
		return false
	}

	moves, call := table.Fold.Set()|table.Check.Set()|table.Raise.Set(), table.Chips(0)
	if wager < toMatch {
		moves, call = table.Fold.Set()|table.Call.Set()|table.Raise.Set(), toMatch
	}
	legal.Seat, legal.Call, legal.MinRaise = seat, call, least
	switch limit := terms.Stakes.Limit; {
	case limit == table.NoLimit || limit == table.PotLimit && reach <= l.PotRaise(seat):
		legal.Moves, legal.MaxRaise = moves|table.AllIn.Set(), reach
	case limit == table.PotLimit:
		legal.Moves, legal.MaxRaise = moves, max(least, l.PotRaise(seat))
	default:
		legal.Moves, legal.MaxRaise = moves, least
	}
	return true
}

// CanReuse reports whether legal is an offer that [Ledger.Reuse] can start from: one in
// no-limit, whose smallest raise is the same for everybody, and less than its player's stack.
func (t *Terms) CanReuse(legal *table.Legal) bool {
	return legal.MinRaise < legal.MaxRaise && t.Stakes.Limit == table.NoLimit && t.sizing != byAsking
}

// Reuse turns the offer of a player who has just checked or called into seat's, if
// the two differ only in their stacks. Otherwise it reports false.
func (l *Ledger) Reuse(legal *table.Legal, seat table.Seat) bool {
	wager := l.Round.Wagers[seat]
	reach := wager + l.Stacks[seat]
	if reach <= legal.MinRaise || l.Round.Closed.Has(seat) || (wager < l.Round.ToMatch) != (legal.Call > 0) {
		return false
	}
	legal.Seat, legal.MaxRaise = seat, reach
	return true
}
