package rules

import (
	"fmt"

	"github.com/croupier/croupier/table"
)

// Betting is the state of a street as one player faces it. Amounts are totals
// for the street. It is built at every turn, and so is kept small enough for registers.
type Betting struct {
	ToMatch   table.Chips // B: the total to match
	Wager     table.Chips // p: what the player already has in
	Increment table.Chips // R: the largest full bet or raise so far, and at least MinBet
	MinBet    table.Chips // the smallest opening bet
}

// MinRaiseRule sets the smallest raise in no-limit and pot-limit.
type MinRaiseRule interface {
	Rule
	// MinRaise returns the smallest total to raise to, which must be above
	// b.ToMatch. It is not asked about an opening bet (C6).
	MinRaise(b Betting) table.Chips
}

// MinRaise asks the house's [MinRaiseRule].
func (h House) MinRaise(b Betting) (to table.Chips, err error) {
	parts, answered := h.parts(), false // not through ask: this runs at nearly every turn
	defer func() {
		if !answered {
			err = panicked(parts.minRaise, recover())
		}
	}()
	to, answered = parts.minRaise.MinRaise(b), true
	if to <= b.ToMatch {
		return 0, faulty(parts.minRaise, "makes %d the smallest raise over %d", to, b.ToMatch)
	}
	return min(to, table.MaxChips), nil
}

// DoubleTotal makes the smallest raise twice the total to match (P3).
type DoubleTotal struct{}

// Name implements [Rule].
func (DoubleTotal) Name() string { return "double-total" }

// Articles implements [Rule].
func (DoubleTotal) Articles() []Article { return articles("P3") }

// MinRaise implements [MinRaiseRule].
func (DoubleTotal) MinRaise(b Betting) table.Chips { return max(2*b.ToMatch, b.MinBet) }

// FullIncrement makes the smallest raise add the largest full bet or raise so far (TDA43).
type FullIncrement struct{}

// Name implements [Rule].
func (FullIncrement) Name() string { return "full-increment" }

// Articles implements [Rule].
func (FullIncrement) Articles() []Article { return articles("TDA43") }

// MinRaise implements [MinRaiseRule].
func (FullIncrement) MinRaise(b Betting) table.Chips { return b.ToMatch + b.Increment }

// ReopeningRule says who may raise after short all-ins, in no-limit and pot-limit.
type ReopeningRule interface {
	Rule
	// Reopens is asked about a player who has acted, and has seen no full raise since.
	Reopens(b Betting) bool
}

// Reopens asks the house's [ReopeningRule].
func (h House) Reopens(b Betting) (bool, error) {
	return ask(h, TopicReopening, func(r *hooks) bool { return r.reopening.Reopens(b) })
}

// HalfInReopens lets a player raise again if they have at most half the total in (P7).
type HalfInReopens struct{}

// Name implements [Rule].
func (HalfInReopens) Name() string { return "half-in-reopens" }

// Articles implements [Rule].
func (HalfInReopens) Articles() []Article { return articles("P7") }

// Reopens implements [ReopeningRule].
func (HalfInReopens) Reopens(b Betting) bool { return 2*b.Wager <= b.ToMatch }

// FullRaiseReopens lets a player raise again if the all-ins add up to a full raise for them (TDA47).
type FullRaiseReopens struct{}

// Name implements [Rule].
func (FullRaiseReopens) Name() string { return "full-raise-reopens" }

// Articles implements [Rule].
func (FullRaiseReopens) Articles() []Article { return articles("TDA47") }

// Reopens implements [ReopeningRule].
func (FullRaiseReopens) Reopens(b Betting) bool { return b.ToMatch-b.Wager >= b.Increment }

// Raising is how far the raising has gone in a fixed-limit round.
type Raising struct {
	Raises      int // made so far, after the bet
	Live        int // the hands still in the pot, all-in or not
	PlayersLeft int // in the whole event, and 0 outside one
}

// RaiseCapRule limits the raises of a fixed-limit round.
type RaiseCapRule interface {
	Rule
	// Capped reports whether no further raise is allowed.
	Capped(raising Raising) bool
}

// Capped asks the house's [RaiseCapRule].
func (h House) Capped(raising Raising) (bool, error) {
	return ask(h, TopicRaiseCap, func(r *hooks) bool { return r.raiseCap.Capped(raising) })
}

// RaiseCap allows a bet and that many raises, until two players remain in the event (C10, TDA48).
type RaiseCap struct {
	Raises int
}

// Name implements [Rule].
func (r RaiseCap) Name() string { return fmt.Sprintf("raise-cap-%d", r.Raises) }

// Articles implements [Rule].
func (RaiseCap) Articles() []Article { return articles("C10") }

// Capped implements [RaiseCapRule].
func (r RaiseCap) Capped(raising Raising) bool {
	return raising.Raises >= r.Raises && raising.PlayersLeft != 2
}

// NoRaiseCap allows any number of fixed-limit raises.
type NoRaiseCap struct{}

// Name implements [Rule].
func (NoRaiseCap) Name() string { return "no-raise-cap" }

// Articles implements [Rule].
func (NoRaiseCap) Articles() []Article { return articles("C10") }

// Capped implements [RaiseCapRule].
func (NoRaiseCap) Capped(Raising) bool { return false }

// HalfBetRule says what follows a fixed-limit all-in of half a bet or more, which re-opens the betting.
type HalfBetRule interface {
	Rule
	// CompletesHalfBet reports whether the next raise only brings it up to the full bet.
	CompletesHalfBet() bool
}

// CompletesHalfBet asks the house's [HalfBetRule].
func (h House) CompletesHalfBet() (bool, error) {
	return ask(h, TopicHalfBet, func(r *hooks) bool { return r.halfBet.CompletesHalfBet() })
}

// HalfBetRaised puts the next raise on top of the all-in (C10).
type HalfBetRaised struct{}

// Name implements [Rule].
func (HalfBetRaised) Name() string { return "half-bet-raised" }

// Articles implements [Rule].
func (HalfBetRaised) Articles() []Article { return articles("C10") }

// CompletesHalfBet implements [HalfBetRule].
func (HalfBetRaised) CompletesHalfBet() bool { return false }

// HalfBetCompleted has the all-in completed first, as online rooms do (C17).
type HalfBetCompleted struct{}

// Name implements [Rule].
func (HalfBetCompleted) Name() string { return "half-bet-completed" }

// Articles implements [Rule].
func (HalfBetCompleted) Articles() []Article {
	return ownArticle("C17", "In fixed limit an all-in of half a bet or more is completed to the full bet before anybody raises it.")
}

// CompletesHalfBet implements [HalfBetRule].
func (HalfBetCompleted) CompletesHalfBet() bool { return true }
