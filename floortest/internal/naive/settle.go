package naive

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// showdown is what decides who wins.
type showdown struct {
	// The live hands and the all-in ones when the showdown began, which fix the pots (C9).
	contenders, short table.SeatSet

	deaths    int
	died      [table.MaxSeats + 1]int // in which order
	announced table.SeatSet
	claim     [table.MaxSeats + 1]eval.Category
	directed  bool // the director has awarded a pot
}

// BeginShowdown fixes the pots, unless they are fixed already. No event says when that is.
func (h *Hand) BeginShowdown() {
	if h.contenders == 0 {
		h.contenders, h.short = h.Live, h.allIn()
	}
}

func (h *Hand) actAtShowdown(e table.Acted) *Discrepancy {
	if seat := h.Turn(); seat != table.NoSeat && !h.irregular {
		return discrepancy(Betting, "the showdown begins while seat %d has yet to act (C4)", seat)
	}
	h.BeginShowdown()
	if e.Action.Move == table.Muck {
		return h.kill(e.Seat)
	}
	if e.Action.Move == table.Announce && (h.Live &^ h.announced).Has(e.Seat) {
		h.announced |= e.Seat.Set()
		h.claim[e.Seat] = e.Action.Category
	}
	return nil
}

// Directed reports whether the director has awarded a pot, which no rule binds.
func (h *Hand) Directed() bool { return h.directed }

// Won returns what the events have paid each seat.
func (h *Hand) Won() table.Stacks { return h.won }

// MostWinnable returns the most that seat can win: of a live opponent's wagers
// no more than it put in itself, and any dead money.
func (h *Hand) MostWinnable(seat table.Seat) table.Chips {
	h.BeginShowdown()
	most := h.whole
	for other, paid := range h.paid {
		if h.short.Has(seat) && h.contenders.Has(table.Seat(other)) {
			paid = min(paid, h.paid[seat])
		}
		most += paid
	}
	return most
}

type pot struct {
	amount   table.Chips
	eligible table.SeatSet
}

// cutPots follows C8.
func (h *Hand) cutPots() []pot {
	levels := []table.Chips{table.MaxChips}
	for seat := range h.short.All() {
		levels = append(levels, h.paid[seat])
	}
	slices.Sort(levels)

	var pots []pot
	var floor table.Chips
	for _, level := range slices.Compact(levels) {
		var next pot
		paidIntoByLive := false
		for seat := range h.Started.Stacks.Seats().All() {
			part := max(min(h.paid[seat], level)-floor, 0)
			next.amount += part
			if h.contenders.Has(seat) && (!h.short.Has(seat) || h.paid[seat] >= level) {
				next.eligible |= seat.Set()
				paidIntoByLive = paidIntoByLive || part > 0
			}
		}
		if paidIntoByLive || len(pots) == 0 {
			pots = append(pots, next)
		} else {
			pots[len(pots)-1].amount += next.amount
		}
		floor = level
	}
	pots[0].amount += h.whole
	return pots
}

// Settle returns what each seat should have won from the finished hand (C8, C9, C12, H3 to H8).
func (h *Hand) Settle() (table.Stacks, error) {
	h.BeginShowdown()
	var won table.Stacks
	for _, p := range h.cutPots() {
		if p.amount == 0 {
			continue
		}
		claimants, err := h.claimants(p.eligible)
		if err != nil {
			return won, err
		}
		chips, rankings := p.amount/h.Stakes.Chip, h.game.Rankings()
		if claimants.Len() == 1 {
			won[claimants.First()] += p.amount
			continue
		}
		high := h.winners(claimants, rankings[0].Goal)
		if h.game.Pays == table.PaysHighLow {
			whole, _ := h.house.SplitsWholePot()
			if low := h.winners(claimants, eval.EightOrBetter); low != 0 && (low != high || !whole) {
				h.share(&won, chips/2, low, rankings[1])
				chips -= chips / 2
			}
		}
		h.share(&won, chips, high, rankings[0])
	}
	return won, nil
}

// share divides so many smallest chips among the winners.
func (h *Hand) share(won *table.Stacks, chips table.Chips, winners table.SeatSet, ranking eval.Ranking) {
	ways := table.Chips(winners.Len())
	for seat := range winners.All() {
		won[seat] += chips / ways * h.Stakes.Chip
	}
	for range chips % ways {
		seat := h.nextOddChip(winners, ranking)
		won[seat] += h.Stakes.Chip
		winners &^= seat.Set()
	}
}

// claimants returns who still claim a pot. If there are several, all have shown.
func (h *Hand) claimants(eligible table.SeatSet) (table.SeatSet, error) {
	claimants := eligible & h.Live
	switch {
	case eligible == 0:
		return 0, fmt.Errorf("a pot is paid with seats %v live", h.Live)
	case claimants == 0:
		last := slices.MaxFunc(slices.Collect(eligible.All()), func(a, b table.Seat) int { return h.died[a] - h.died[b] })
		return last.Set(), nil
	case claimants.Len() == 1:
		return claimants, nil
	}
	own, board := h.game.Cards()
	for seat := range claimants.All() {
		if !h.Shown.Has(seat) || (h.cards[seat].Set()|h.Board.Set()).Len() != own+board {
			return 0, fmt.Errorf("seats %v contest a pot, and seat %d has not shown %d known cards", claimants, seat, own+board)
		}
	}
	return claimants, nil
}

func (h *Hand) winners(claimants table.SeatSet, goal eval.Goal) (winners table.SeatSet) {
	best := uint64(1) // 0 is no hand
	for seat := range claimants.All() {
		value := h.value(h.cards[seat], h.Board, goal, eval.NoCategory)
		if h.announced.Has(seat) && h.game.Pays == table.PaysHigh {
			value = h.announcedValue(seat, value)
		}
		if value > best {
			best, winners = value, seat.Set()
		} else if value == best {
			winners |= seat.Set()
		}
	}
	return winners
}

func (h *Hand) nextOddChip(winners table.SeatSet, ranking eval.Ranking) table.Seat {
	if h.Game.HasBlinds() {
		seat, _ := h.house.NextOddChip(winners, h.Positions.Button)
		return seat
	}
	ranking.Order = h.order()
	hands := rules.StudHands{Seats: winners, Ranking: ranking}
	for seat := range winners.All() {
		hands.Cards[seat] = h.cards[seat].Set() | h.Board.Set()
	}
	seat, _ := h.house.NextStudOddChip(hands)
	return seat
}
