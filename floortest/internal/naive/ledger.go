package naive

import "github.com/croupier/croupier/table"

// ledger says where every chip is.
type ledger struct {
	behind table.Stacks
	wager  table.Stacks // on this street
	paid   table.Stacks // in the whole hand: the totals at which pots are cut (C8)
	whole  table.Chips  // what goes to the main pot uncut
	won    table.Stacks
	paying bool // Awarded events are coming
}

// Stacks returns the chips behind, winnings included.
func (h *Hand) Stacks() table.Stacks {
	if h.Void {
		return h.Started.Stacks
	}
	stacks := h.behind
	for seat, won := range h.won {
		stacks[seat] += won
	}
	return stacks
}

// Wager returns the seat's total for this street.
func (h *Hand) Wager(seat table.Seat) table.Chips { return h.wager[seat] }

// Pot returns every chip put in.
func (h *Hand) Pot() table.Chips { return h.paid.Total() + h.whole }

func (h *Hand) allIn() table.SeatSet { return h.Live &^ h.behind.Seats() }

func (h *Hand) take(seat table.Seat, amount table.Chips) *Discrepancy {
	switch {
	case !h.Started.Stacks.Seats().Has(seat):
		return discrepancy(Chips, "seat %d puts chips in, but was not dealt in", seat)
	case amount < 0 || amount > h.behind[seat]:
		return discrepancy(Chips, "seat %d puts in %d of its %d", seat, amount, h.behind[seat])
	case amount%h.Stakes.Chip != 0:
		return discrepancy(Chips, "seat %d puts in %d where the smallest chip is %d (C1)", seat, amount, h.Stakes.Chip)
	}
	h.behind[seat] -= amount
	return nil
}

func (h *Hand) bet(seat table.Seat, amount table.Chips) *Discrepancy {
	if d := h.take(seat, amount); d != nil {
		return d
	}
	h.wager[seat] += amount
	h.paid[seat] += amount
	return nil
}

func (h *Hand) post(e table.Posted) *Discrepancy {
	if !e.Seat.Valid() {
		return discrepancy(Events, "there is no seat %d to post", e.Seat)
	}
	if e.Amount != min(e.Due, h.behind[e.Seat]) {
		return discrepancy(Chips, "seat %d has %d and owes %d as %v, but pays %d (C3)", e.Seat, h.behind[e.Seat], e.Due, e.Kind, e.Amount)
	}
	if e.Kind != table.PostAnte && e.Kind != table.PostBigBlindAnte && e.Kind != table.PostFine {
		h.noteBlind(e)
		return h.bet(e.Seat, e.Amount)
	}
	if d := h.take(e.Seat, e.Amount); d != nil {
		return d
	}
	if e.Kind != table.PostFine {
		h.antes += e.Amount
	}
	// A faulty rule has already stopped the hand, here and wherever else this package asks one.
	if whole, _ := h.house.AntesWhole(); whole || e.Kind != table.PostAnte {
		h.whole += e.Amount
	} else {
		h.paid[e.Seat] += e.Amount
	}
	return nil
}

func (h *Hand) giveBack(e table.Returned) *Discrepancy {
	if !e.Seat.Valid() || e.Amount <= 0 || e.Amount > h.wager[e.Seat] {
		return discrepancy(Chips, "seat %d takes back %d, which it has not wagered", e.Seat, e.Amount)
	}
	if uncalled := h.uncalled(e.Seat); !h.irregular && e.Amount != uncalled {
		return discrepancy(Chips, "seat %d takes back %d, and should take back %d (C7)", e.Seat, e.Amount, uncalled)
	}
	h.wager[e.Seat] -= e.Amount
	h.paid[e.Seat] -= e.Amount
	h.behind[e.Seat] += e.Amount
	return nil
}

// uncalled is what a live player has wagered above everybody else (C7).
func (h *Hand) uncalled(seat table.Seat) table.Chips {
	if !h.Live.Has(seat) {
		return 0
	}
	excess := h.wager[seat]
	for other, wager := range h.wager {
		if table.Seat(other) != seat {
			excess = min(excess, h.wager[seat]-wager)
		}
	}
	return max(excess, 0)
}

// gather ends a street's wagers.
func (h *Hand) gather() *Discrepancy {
	for seat := range h.Live.All() {
		if uncalled := h.uncalled(seat); uncalled > 0 {
			return discrepancy(Chips, "seat %d does not get back the %d that nobody matched (C7)", seat, uncalled)
		}
	}
	h.wager = table.Stacks{}
	return nil
}

func (h *Hand) award(e table.Awarded) *Discrepancy {
	if !h.paying {
		h.paying, h.won = true, table.Stacks{}
	}
	var shared table.Chips
	for _, w := range e.Winners {
		if !h.Started.Stacks.Seats().Has(w.Seat) || w.Amount < 0 || w.Amount%h.Stakes.Chip != 0 {
			return discrepancy(Chips, "pot %d pays %d to seat %d", e.Number, w.Amount, w.Seat)
		}
		h.won[w.Seat] += w.Amount
		shared += w.Amount
	}
	if shared != e.Amount || shared == 0 {
		return discrepancy(Chips, "pot %d holds %d, and pays %d", e.Number, e.Amount, shared)
	}
	return h.gather()
}

func (h *Hand) end(e table.Ended) *Discrepancy {
	h.Over, h.Void, h.paying = true, e.Misdeal, false
	if stacks := h.Stacks(); stacks != e.Stacks {
		return discrepancy(Chips, "the hand ends with stacks of %v, and its events add up to %v", e.Stacks[1:], stacks[1:])
	}
	return nil
}
