package tournament

import (
	"errors"
	"slices"
)

// payout is the prizes as last worked out, which holds until what they rest on changes.
type payout struct {
	payoutBasis
	Prizes Prizes `json:"prizes,omitempty"`
	House  Money  `json:"house,omitzero"` // what the prizes come to beyond the pool
}

type payoutBasis struct {
	Pool  Money `json:"pool"`
	Field int   `json:"field"`
	// Others also count for the default table: the players of flights, and any re-entries.
	Others int `json:"others,omitzero"`
}

func (t *Tournament) payoutBasis() payoutBasis {
	others := t.Carried.Others
	if t.config.Prizes.ByEntries {
		others = t.entries() - t.field
	}
	return payoutBasis{t.ledger.Pool, t.field, min(others, MaxPlayers-t.field)}
}

func (t *Tournament) prizeList() Prizes {
	if basis := t.payoutBasis(); basis != t.payout.payoutBasis {
		prizes := t.config.Prizes.divide(basis.Pool, basis.Field, basis.Field+basis.Others)
		t.payout = payout{basis, prizes, prizes.Total() - basis.Pool}
	}
	return t.payout.Prizes
}

// savedPayout returns the prizes once they are settled, or else nil. They are
// saved, so that they stay as they were if a later release divides a pool otherwise.
func (t *Tournament) savedPayout() *payout {
	if t.entriesOpen(t.Timer) && !t.finished() {
		return nil
	}
	t.prizeList()
	saved := t.payout
	return &saved
}

func (p *payout) check() error {
	if slices.ContainsFunc(p.Prizes, func(m Money) bool { return m < 0 || m > MaxMoney }) || len(p.Prizes) > p.Field || p.Prizes.Total() != p.Pool+p.House {
		return errors.New("the prizes do not come to the pool")
	}
	return nil
}

// paidPlaces returns how many places win a prize. For speed it avoids working out
// a large field's prizes, which change with every late entry.
func (t *Tournament) paidPlaces() int {
	terms, basis := &t.config.Prizes, t.payoutBasis()
	size := basis.Field + basis.Others
	if basis != t.payout.payoutBasis && terms.allByShares() && len(terms.Shares) == 0 && size > smallField && basis.Pool/Money(size) >= max(terms.Unit, 1) {
		return min(defaultPlaces(size), t.field) // none can round to nothing
	}
	return len(t.prizeList())
}

// prizePool returns the prize money, with what the house adds.
func (t *Tournament) prizePool() Money {
	switch terms := &t.config.Prizes; {
	case terms.Flight:
		return t.ledger.Pool
	case terms.allByShares():
		return terms.funded(t.ledger.Pool)
	}
	return t.prizeList().Total()
}

// Prizes returns what each place wins, from the pool as it stands. A deal does not change them.
func (t *Tournament) Prizes() Prizes {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.prizeList())
}
