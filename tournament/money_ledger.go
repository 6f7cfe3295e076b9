package tournament

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// Ledger accounts for every chip, and for the pool. [Account] has all the money.
type Ledger struct {
	Bought       table.Chips `json:"bought"`                // by entries, re-entries, rebuys and add-ons
	Raced        table.Chips `json:"raced,omitzero"`        // what the races have added, or below zero removed
	Disqualified table.Chips `json:"disqualified,omitzero"` // taken out of play
	Surrendered  table.Chips `json:"surrendered,omitzero"`  // given up to re-enter
	Found        table.Chips `json:"found,omitzero"`        // what [FoundChips] has added, or below zero removed
	// Adjusted is what the director has added, or below zero removed: bonuses, given
	// stacks, corrections, and the stacks of those who left or were put back.
	Adjusted table.Chips `json:"adjusted,omitzero"`

	// Uncounted is the chips in play that are in nobody's recorded stack, at
	// results-only tables. It is zero when all the counts are right, and below
	// zero if they come to too much.
	Uncounted table.Chips `json:"uncounted,omitzero"`

	Pool Money `json:"pool"` // paid in for prizes, here and in flights; [Clock.Pool] has what the house adds
}

// InPlay returns the chips in play.
func (l Ledger) InPlay() table.Chips {
	return l.Bought + l.Raced - l.Disqualified - l.Surrendered + l.Found + l.Adjusted
}

// chipsSold returns the chips of a purchase, rounded up to the smallest in play (C1).
func (t *Tournament) chipsSold(p Purchase) table.Chips {
	if t.Started {
		return p.Chips.RoundUp(t.chipAt(t.Timer))
	}
	return p.Chips
}

// takings is the money that purchases have brought in besides the pool, less refunds.
type takings struct {
	Fees     Money `json:"fees,omitzero"`
	Bounties Money `json:"bounties,omitzero"` // with the heads that flights have brought
}

func (t *Tournament) checkSale(id PlayerID, p Purchase) error {
	if !t.entriesOpen(t.Timer) && t.replay == nil && !slices.Contains(t.DeclaredRebuys, id) && !t.isWaiting(id) {
		return refuse(EntriesClosed, "entries, rebuys and add-ons have closed")
	}
	p.Chips = t.chipsSold(p)
	return t.checkLimits(p)
}

// checkLimits refuses to bring in more chips or money than can be counted.
func (t *Tournament) checkLimits(p Purchase) error {
	if p.Chips > table.MaxChips-max(t.ledger.Bought, t.ledger.Adjusted, t.ledger.InPlay()) ||
		p.Price > MaxMoney-t.ledger.Pool-t.config.Prizes.promised() || p.Fee+p.Bounty > MaxMoney-t.Takings.Fees-t.Takings.Bounties {
		return tooMuch()
	}
	return nil
}

func tooMuch() error {
	return refuse(BadAmount, "the chips in play and the prize pool are each at most %d", table.MaxChips)
}

// checkStack refuses a stack that the chips cannot make.
func checkStack(name string, stack, chip table.Chips) error {
	switch {
	case !within(stack, 1, table.MaxChips):
		return refuse(BadAmount, "%q would have %d chips: want 1 to %d", name, stack, table.MaxChips)
	case stack%chip != 0:
		return refuse(BadChip, "%q cannot have %d chips where the smallest is %d (C1)", name, stack, chip)
	}
	return nil
}

// checkCounts refuses to go by counts that do not come to the chips in play.
func (t *Tournament) checkCounts() error {
	if l := t.ledger; l.Uncounted != 0 {
		return refuse(CountsDisagree, "the counts come to %d, and %d chips are in play", l.InPlay()-l.Uncounted, l.InPlay())
	}
	return nil
}

// sell adds a purchase to the ledger, and returns its chips. The caller must not refuse its command afterwards.
func (t *Tournament) sell(id PlayerID, p Purchase) (table.Chips, error) {
	if err := t.checkSale(id, p); err != nil {
		return 0, err
	}
	p.Chips = t.chipsSold(p)
	t.book(p, +1)
	e := &t.entrants[id-1]
	e.Head, e.By = e.unclaimed()+p.Bounty, nil
	t.touchPlayer(id)
	return p.Chips, nil
}

// book adds a purchase to the totals, or with a sign of -1 takes it out.
func (t *Tournament) book(p Purchase, sign Money) {
	t.ledger.Bought += table.Chips(sign) * p.Chips
	t.outcome.Change += table.Chips(sign) * p.Chips
	t.ledger.Pool += sign * p.Price
	t.Takings.Fees += sign * p.Fee
	t.Takings.Bounties += sign * p.Bounty
}

func (t *Tournament) adjustChips(by table.Chips) {
	t.ledger.Adjusted += by
	t.outcome.Change += by
}

// Ledger returns the account of the chips and the money.
func (t *Tournament) Ledger() Ledger {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.ledger
}
