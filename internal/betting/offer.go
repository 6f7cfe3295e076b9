package betting

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Facing returns the round as the rules see it from seat.
func (l *Ledger) Facing(seat table.Seat) rules.Betting {
	r := &l.Round
	return rules.Betting{ToMatch: r.ToMatch, Wager: r.Wagers[seat], Increment: r.Increment, MinBet: r.Bet}
}

// Offer returns what seat, who is live and has chips, may do.
func (l *Ledger) Offer(seat table.Seat, terms *Terms) (table.Legal, error) {
	r, reach := &l.Round, l.Reach(seat)
	legal := table.Legal{Seat: seat, Moves: table.Fold.Set() | table.Call.Set(), Call: min(r.ToMatch, reach)}
	if r.Wagers[seat] >= r.ToMatch {
		legal.Moves, legal.Call = table.Fold.Set()|table.Check.Set(), 0
	}
	if r.BringIn == seat {
		legal.Moves = table.BringIn.Set()
	}
	if reach <= r.ToMatch {
		legal.Moves |= table.AllIn.Set()
		return legal, nil
	}
	if r.Closed.Has(seat) || terms.Stakes.Limit == table.FixedLimit || !l.plainlyContested(seat) {
		if bar, err := l.RaiseBar(seat, terms); bar != NoBar {
			return legal, err
		}
	}
	least, err := l.fullRaise(seat, terms)
	if terms.Stakes.Limit == table.NoLimit {
		legal.Moves |= table.Raise.Set() | table.AllIn.Set()
		legal.MinRaise, legal.MaxRaise = min(least, reach), reach
		return legal, err
	}
	most := least
	if terms.Stakes.Limit == table.PotLimit {
		most = max(least, l.PotRaise(seat))
	} else if r.OpenPair {
		most = r.Full + terms.Stakes.BigBet
	}
	legal.Moves |= table.Raise.Set()
	if reach <= most {
		legal.Moves |= table.AllIn.Set()
	}
	legal.MinRaise, legal.MaxRaise = min(least, reach), min(most, reach)
	return legal, err
}

// Bar is why a player with enough chips may not raise.
type Bar uint8

// The bars.
const (
	NoBar Bar = iota
	NobodyToCall
	NotReopened
	Capped
)

// Article returns the article that sets the bar.
func (b Bar) Article(terms *Terms) table.Article {
	switch {
	case b == NobodyToCall:
		return "C5"
	case b == Capped:
		return terms.House.Cite(rules.TopicRaiseCap)
	case terms.Stakes.Limit == table.FixedLimit:
		return "C10"
	}
	return terms.House.Cite(rules.TopicReopening)
}

// RaiseBar returns what keeps seat from raising, if anything (C5, C10, P7).
func (l *Ledger) RaiseBar(seat table.Seat, terms *Terms) (Bar, error) {
	r := &l.Round
	fixed := terms.Stakes.Limit == table.FixedLimit
	switch {
	case !l.contested(seat):
		return NobodyToCall, nil
	case fixed && r.Bets > 0:
		raising := rules.Raising{Raises: r.Bets - 1, Live: l.Live.Len(), PlayersLeft: terms.PlayersLeft}
		if capped, err := terms.House.Capped(raising); capped || err != nil {
			return Capped, err
		}
	}
	switch {
	case !r.Closed.Has(seat):
		return NoBar, nil
	case fixed:
		return NotReopened, nil
	}
	if open, err := terms.House.Reopens(l.Facing(seat)); !open {
		return NotReopened, err
	}
	return NoBar, nil
}

// plainlyContested tries just one opponent, which nearly always settles [Ledger.contested].
func (l *Ledger) plainlyContested(seat table.Seat) bool {
	return l.Reach((l.Bettors() &^ seat.Set()).First()) > l.Round.ToMatch
}

// contested reports whether an opponent could put in more than the total to match.
func (l *Ledger) contested(seat table.Seat) bool {
	for other := range (l.Bettors() &^ seat.Set()).All() {
		if l.Reach(other) > l.Round.ToMatch {
			return true
		}
	}
	return false
}

// fullRaise returns the smallest full bet or raise, whether or not seat can afford it.
func (l *Ledger) fullRaise(seat table.Seat, terms *Terms) (table.Chips, error) {
	r := &l.Round
	switch {
	case terms.Stakes.Limit == table.FixedLimit:
		return r.Full + r.Bet, nil
	case r.ToMatch == 0:
		return r.Bet, nil
	}
	to, err := terms.House.MinRaise(l.Facing(seat))
	return to.RoundUp(terms.Stakes.Chip), err
}

// PotRaise returns the total to match plus the pot as it would be after seat's call (C6).
func (l *Ledger) PotRaise(seat table.Seat) table.Chips {
	r := &l.Round
	return r.ToMatch + l.Pot + r.Unposted + r.ToMatch - r.Wagers[seat]
}

// IsFull reports whether a raise to to re-opens the betting. Only an all-in can fail to.
func (l *Ledger) IsFull(seat table.Seat, to table.Chips, terms *Terms) (bool, error) {
	switch {
	case to < l.Reach(seat):
		return true, nil
	case terms.Stakes.Limit == table.FixedLimit:
		return 2*(to-l.Round.Full) >= l.Round.Bet, nil
	}
	least, err := l.fullRaise(seat, terms)
	return to >= least, err
}

// RaiseFixed makes a fixed-limit bet or raise to to (C10, C17, S6).
func (l *Ledger) RaiseFixed(seat table.Seat, to table.Chips, terms *Terms) (err error) {
	r := &l.Round
	if r.OpenPair && to >= r.Full+terms.Stakes.BigBet {
		r.Bet, r.Increment, r.OpenPair = terms.Stakes.BigBet, max(r.Increment, terms.Stakes.BigBet), false
	}
	full, _ := l.IsFull(seat, to, terms) // it asks no rule in fixed limit
	completed := false
	if full && to == l.Reach(seat) && to < r.Full+r.Bet {
		completed, err = terms.House.CompletesHalfBet()
	}
	reopens := completed && 2*(r.ToMatch-r.Full) < r.Bet // a second such all-in does not do so again
	if l.Raise(seat, to, full && !completed); reopens {
		r.Closed = seat.Set()
	}
	return err
}
