package tournament

import (
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/table"
)

// validMoney reports whether every amount is from 0 to MaxMoney.
func validMoney(amounts ...Money) bool {
	return slices.Min(amounts) >= 0 && slices.Max(amounts) <= MaxMoney
}

// plus returns a sum of purchases with so many more, and whether that is possible.
func (p Purchase) plus(more Purchase, times int) (Purchase, bool) {
	n := Money(times)
	if n != 0 && (n < 0 || more.Chips == 0 || more.Chips > (table.MaxChips-p.Chips)/table.Chips(n) ||
		more.Price > (MaxMoney-p.Price)/n || more.Fee+more.Bounty > (MaxMoney-p.Fee-p.Bounty)/n) {
		return p, false
	}
	return Purchase{p.Chips + table.Chips(n)*more.Chips, p.Price + n*more.Price, p.Fee + n*more.Fee, p.Bounty + n*more.Bounty}, true
}

func (t *Tournament) checkCarried() error {
	c := &t.Carried
	if !validMoney(c.Pool, c.Heads) || !validCounts(c.Others, c.Reentries) || t.Bagged && (!t.Started || !t.config.Prizes.Flight || t.playing.Len() > 0) {
		return errors.New("its flights are impossible")
	}
	return nil
}

// checkPurchases refuses totals that what the players bought does not explain.
func (t *Tournament) checkPurchases() error {
	sum, terms := Purchase{Price: t.Carried.Pool, Bounty: t.Carried.Heads}, &t.config
	for i := range t.entrants {
		e := &t.entrants[i]
		if e.Withdrawn {
			continue
		}
		allowed := e.Reentries >= 0 && e.Reentries <= terms.Reentries && (terms.Rebuys == 0 || e.Rebuys <= terms.Rebuys) &&
			validMoney(max(e.RebuyExtra, -e.RebuyExtra)) && within(e.Stack, 0, table.MaxChips) && e.Stack%terms.Chip == 0
		for p, times := range t.purchasesOf(e) {
			if allowed {
				sum, allowed = sum.plus(p, times)
			}
		}
		if sum.Price += e.RebuyExtra; !allowed || !validMoney(sum.Price) {
			return fmt.Errorf("%q has bought what the terms do not offer", e.Name)
		}
	}
	switch l := t.ledger; {
	case sum.Price != l.Pool || l.Pool > MaxMoney-terms.Prizes.promised():
		return fmt.Errorf("the pool is %d, and the players have paid %d", l.Pool, sum.Price)
	case t.Takings != takings{sum.Fee, sum.Bounty}:
		return errors.New("the fees and bounties are not those that the players have paid")
	case !within(l.Bought, sum.Chips, table.MaxChips) || !t.Started && l != Ledger{Bought: sum.Chips, Adjusted: l.Adjusted, Pool: l.Pool}:
		return fmt.Errorf("the ledger has %d chips bought, and the players have bought %d", l.Bought, sum.Chips)
	}
	return nil
}

func (t *Tournament) checkBounties() error {
	var total Money
	unknown := func(id PlayerID) bool {
		_, err := t.entrant(id)
		return err != nil
	}
	for i := range t.entrants {
		e := &t.entrants[i]
		if !validMoney(e.Head, max(e.Collected, -e.Collected)) || !validCounts(e.Knockouts) ||
			len(e.By) >= table.MaxSeats || len(e.By) > 0 && e.round == 0 || slices.ContainsFunc(e.By, unknown) {
			return fmt.Errorf("the knockouts of %.80q are impossible", e.Name)
		}
		if e.inField() {
			total += e.unclaimed() + e.Collected
		}
	}
	if total != t.Takings.Bounties {
		return fmt.Errorf("the bounties come to %d, and the players have paid %d", total, t.Takings.Bounties)
	}
	return nil
}

func (t *Tournament) checkLockedDeal() error {
	total, dealt := t.Deal.Kept, Money(0)
	for i := range t.entrants {
		if total += t.entrants[i].Locked; !validMoney(total, t.entrants[i].Locked) {
			return errors.New("a share of the deal is impossible")
		}
	}
	if t.Deal.Places > 0 && t.Deal.Places <= t.field && t.Deal.Kept > 0 && t.Started {
		dealt = t.prizeList().covered(1, t.Deal.Places).Total()
	}
	if total != dealt || (dealt == 0) != (t.Deal == lockedDeal{}) {
		return fmt.Errorf("the deal comes to %d, and its prizes to %d", total, dealt)
	}
	return nil
}

func (t *Tournament) checkWaiting() error {
	listed := map[PlayerID]bool{}
	for _, id := range t.Waiting {
		if e, err := t.registered(id); err != nil || listed[id] || !e.Pending && e.round == 0 || t.closed() || len(listed) == longestWaitingList {
			return fmt.Errorf("player %d cannot be on the waiting list", id)
		}
		listed[id] = true
	}
	for i := range t.entrants {
		if e := &t.entrants[i]; e.Pending && !e.Withdrawn && !listed[PlayerID(i+1)] {
			return fmt.Errorf("%q is missing from the waiting list", e.Name)
		}
	}
	return nil
}
