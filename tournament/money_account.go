package tournament

import (
	"sort"
)

// Result is a player with their money and their knockouts.
type Result struct {
	Player
	Spent  Money `json:"spent,omitzero"`  // here, with fees and bounties
	Staked Money `json:"staked,omitzero"` // the part of that which went to the prize pool
	// Bounties is what they have collected. At the end it includes their own head,
	// and for the winner any that nobody claimed.
	Bounties  Money `json:"bounties,omitzero"`
	Head      Money `json:"head,omitzero"`      // the bounty on them, while they are in
	Knockouts int   `json:"knockouts,omitzero"` // a shared one counts for each
}

// Won returns the prize and the bounties together.
func (r Result) Won() Money { return r.Prize + r.Bounties }

// Net returns what the player won, less what they spent.
func (r Result) Net() Money { return r.Won() - r.Spent }

// Results returns the [Tournament.Standings] with each player's money and knockouts.
func (t *Tournament) Results() []Result {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.results()
}

func (t *Tournament) results() []Result {
	standings, paidOut := t.standings(), t.finished() && !t.config.Prizes.Flight
	results := make([]Result, len(standings))
	var unclaimed Money
	for i, p := range standings {
		e := &t.entrants[p.ID-1]
		paid := t.paidBy(e)
		r := Result{Player: p, Spent: paid.cost(), Staked: paid.Price, Bounties: e.Collected, Knockouts: e.Knockouts}
		switch {
		case e.round != 0:
			unclaimed += e.unclaimed()
		case paidOut:
			r.Bounties += e.Head
		default:
			r.Head = e.Head
		}
		results[i] = r
	}
	if paidOut {
		winners := sort.Search(len(results), func(i int) bool { return results[i].Place > 1 })
		for i := range winners {
			results[i].Bounties += nthShare(unclaimed, i, winners)
		}
	}
	return results
}

func (p Purchase) cost() Money { return p.Price + p.Fee + p.Bounty }

// paidBy returns the sum of a player's purchases, whether or not they were refunded.
func (t *Tournament) paidBy(e *entrant) Purchase {
	sum := Purchase{Price: e.RebuyExtra}
	for p, times := range t.purchasesOf(e) {
		n := Money(times)
		sum.Price, sum.Fee, sum.Bounty = sum.Price+n*p.Price, sum.Fee+n*p.Fee, sum.Bounty+n*p.Bounty
	}
	return sum
}

// Account is all the money that has come in, and where it has gone. [Account.In] always equals [Account.Out].
type Account struct {
	Paid    Money `json:"paid,omitzero"`    // by players, with fees and bounties
	Carried Money `json:"carried,omitzero"` // from flights: their pools and their heads
	Added   Money `json:"added,omitzero"`   // by the house, as PrizeTable.Added
	Overlay Money `json:"overlay,omitzero"` // by the house, to meet a guarantee or a fixed prize

	Fees     Money `json:"fees,omitzero"`
	Refunds  Money `json:"refunds,omitzero"`
	Prizes   Money `json:"prizes,omitzero"` // of the places decided so far, and of a deal
	Bounties Money `json:"bounties,omitzero"`
	Surplus  Money `json:"surplus,omitzero"` // what fixed prizes leave of the pool
	Forward  Money `json:"forward,omitzero"` // to the next day, once a flight is bagged
	Held     Money `json:"held,omitzero"`    // prizes and bounties still to be won
}

// In returns the money that has come in.
func (a Account) In() Money { return a.Paid + a.Carried + a.Added + a.Overlay }

// Out returns the money that has gone out, or is held.
func (a Account) Out() Money {
	return a.Fees + a.Refunds + a.Prizes + a.Bounties + a.Surplus + a.Forward + a.Held
}

// Account returns the account of the money, as things stand.
func (t *Tournament) Account() Account {
	t.mu.Lock()
	defer t.mu.Unlock()
	a := Account{Carried: t.Carried.Pool + t.Carried.Heads, Fees: t.Takings.Fees}
	for _, e := range t.entrants {
		cost := t.paidBy(&e).cost()
		if a.Paid += cost; e.Withdrawn {
			a.Refunds += cost
		}
	}
	for _, r := range t.results() {
		a.Prizes, a.Bounties = a.Prizes+r.Prize, a.Bounties+r.Bounties
	}
	prizes := t.ledger.Pool
	if !t.config.Prizes.Flight {
		prizes, a.Added = t.prizeList().Total(), t.config.Prizes.Added
	}
	shortfall := prizes - t.ledger.Pool - a.Added
	a.Overlay, a.Surplus = max(shortfall, 0), max(-shortfall, 0)
	if a.Held = prizes - a.Prizes + t.Takings.Bounties - a.Bounties; t.Bagged {
		a.Forward, a.Held = a.Held, 0
	}
	return a
}
