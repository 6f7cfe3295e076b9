package tournament

import (
	"errors"
	"slices"

	"github.com/croupier/croupier/table"
)

// Ledger accounts for every chip and all the money.
type Ledger struct {
	Bought       table.Chips `json:"bought"`                // by entries, re-entries, rebuys and add-ons
	Raced        table.Chips `json:"raced,omitzero"`        // what the races have added, or below zero removed
	Disqualified table.Chips `json:"disqualified,omitzero"` // taken out of play
	Surrendered  table.Chips `json:"surrendered,omitzero"`  // given up to re-enter
	Found        table.Chips `json:"found,omitzero"`        // what [FoundChips] has added, or below zero removed

	// Uncounted is the chips in play that are in nobody's recorded stack, at
	// results-only tables. It is zero when all the counts are right, and below
	// zero if they come to too much.
	Uncounted table.Chips `json:"uncounted,omitzero"`

	Pool Money `json:"pool"` // the prize money
}

// InPlay returns the chips in play.
func (l Ledger) InPlay() table.Chips {
	return l.Bought + l.Raced - l.Disqualified - l.Surrendered + l.Found
}

// chipsSold returns the chips of a purchase, rounded up to the smallest in play (C1).
func (t *Tournament) chipsSold(p Purchase) table.Chips {
	if t.Started {
		return p.Chips.RoundUp(t.chipAt(t.Timer))
	}
	return p.Chips
}

func (t *Tournament) checkSale(id PlayerID, p Purchase) error {
	switch {
	case !t.entriesOpen(t.Timer) && t.replay == nil && !slices.Contains(t.DeclaredRebuys, id):
		return refuse(EntriesClosed, "entries, rebuys and add-ons have closed")
	case t.chipsSold(p) > table.MaxChips-max(t.ledger.Bought, t.ledger.InPlay()) || p.Price > MaxMoney-t.ledger.Pool:
		return refuse(BadAmount, "the chips in play and the prize pool are each at most %d", table.MaxChips)
	}
	return nil
}

// sell adds a purchase to the ledger, and returns its chips. The caller must not refuse its command afterwards.
func (t *Tournament) sell(id PlayerID, p Purchase) (table.Chips, error) {
	if err := t.checkSale(id, p); err != nil {
		return 0, err
	}
	chips := t.chipsSold(p)
	t.ledger.Bought += chips
	t.ledger.Pool += p.Price
	t.outcome.Change += chips
	t.touchPlayer(id)
	return chips, nil
}

// Ledger returns the account of the chips and the money.
func (t *Tournament) Ledger() Ledger {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.ledger
}

// payout is the prizes as last worked out, which holds until the pool or the field changes.
type payout struct {
	Pool   Money  `json:"pool"`
	Field  int    `json:"field"`
	Prizes Prizes `json:"prizes,omitempty"`
}

func (t *Tournament) payoutHolds() bool {
	return t.payout.Pool == t.ledger.Pool && t.payout.Field == t.field
}

func (t *Tournament) prizeList() Prizes {
	if !t.payoutHolds() {
		prizes, _ := t.config.Prizes.Prizes(t.ledger.Pool, t.field) // all three are kept within its limits
		t.payout = payout{t.ledger.Pool, t.field, prizes}
	}
	return t.payout.Prizes
}

// savedPayout returns the prizes once they are settled, or else nil. They are
// saved, so that they stay as they were if a later release divides a pool otherwise.
func (t *Tournament) savedPayout() *payout {
	if t.entriesOpen(t.Timer) && !t.finished() {
		return nil
	}
	return &payout{t.ledger.Pool, t.field, t.prizeList()}
}

func (p *payout) check() error {
	if slices.ContainsFunc(p.Prizes, func(m Money) bool { return m < 0 || m > MaxMoney }) || len(p.Prizes) > p.Field || p.Prizes.Total() != p.Pool {
		return errors.New("the prizes do not come to the pool")
	}
	return nil
}

// paidPlaces returns how many places win a prize. For speed it avoids working out
// a large field's prizes, which change with every late entry.
func (t *Tournament) paidPlaces() int {
	terms := t.config.Prizes
	if !t.payoutHolds() && len(terms.Shares) == 0 && t.field > smallField && t.ledger.Pool/Money(t.field) >= max(terms.Unit, 1) {
		return defaultPlaces(t.field) // none can round to nothing
	}
	return len(t.prizeList())
}

// Prizes returns what each place wins, from the pool as it stands.
func (t *Tournament) Prizes() Prizes {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.prizeList())
}
