// Package pots cuts a hand's chips into pots and splits them (C8, C9). It
// knows nothing of cards.
package pots

import (
	"encoding/json"
	"fmt"

	"github.com/croupier/croupier/table"
)

// Pot is the main pot or a side pot.
type Pot struct {
	Amount   table.Chips   `json:"amount"`
	Eligible table.SeatSet `json:"eligible"`
	Claims   table.SeatSet `json:"claims"` // the eligible who have not given it up

	Half      // the whole pot, unless Low has winners
	Low  Half `json:"low,omitzero"`
}

// Half is who share a pot, or one half of a split pot.
type Half struct {
	Winners  table.SeatSet `json:"winners,omitzero"` // once they are known
	OddChips table.SeatSet `json:"oddChips,omitzero"`
}

// Pots is a flat list of pots, the main pot first.
type Pots struct {
	pots [table.MaxSeats]Pot
	n    uint8
}

// All returns the pots, to read or change.
func (p *Pots) All() []Pot { return p.pots[:p.n] }

// Cut cuts the pots at the totals that live all-in players have paid. Dead
// chips go to the main pot, and whatever lies above every live total to the last.
func (p *Pots) Cut(paid *table.Stacks, dead table.Chips, live, allIn table.SeatSet) {
	*p = Pots{}
	if allIn == 0 && live != 0 { // the usual case has one pot
		p.AddDead(dead+paid.Total(), live)
		return
	}
	var below table.Chips
	for eligible := live; eligible != 0; {
		level, capped := lowest(paid, eligible&allIn)
		rest := eligible &^ capped
		if last := highest(paid, rest) <= level; last {
			level, rest = table.MaxChips, 0
		}
		amount := dead
		for _, total := range paid {
			amount += max(min(total, level)-below, 0)
		}
		if amount > 0 {
			p.pots[p.n] = Pot{Amount: amount, Eligible: eligible, Claims: eligible}
			p.n++
		}
		eligible, below, dead = rest, level, 0
	}
}

// lowest returns the least total among seats, and who have paid just that.
func lowest(paid *table.Stacks, seats table.SeatSet) (level table.Chips, holders table.SeatSet) {
	level = table.MaxChips
	for seat := range seats.All() {
		if paid[seat] < level {
			level, holders = paid[seat], 0
		}
		if paid[seat] == level {
			holders |= seat.Set()
		}
	}
	return level, holders
}

func highest(paid *table.Stacks, seats table.SeatSet) (level table.Chips) {
	for seat := range seats.All() {
		level = max(level, paid[seat])
	}
	return level
}

// AddDead puts late dead chips into the main pot, which live can win if there is none yet.
func (p *Pots) AddDead(amount table.Chips, live table.SeatSet) {
	if p.n == 0 && amount > 0 {
		p.pots[0], p.n = Pot{Eligible: live, Claims: live}, 1
	}
	p.pots[0].Amount += amount
}

// Assign replaces the pots with one for each seat that has won anything.
func (p *Pots) Assign(winnings *table.Stacks) {
	*p = Pots{}
	for seat := range winnings.Seats().All() {
		p.pots[p.n] = Pot{Amount: winnings[seat], Eligible: seat.Set(), Claims: seat.Set(), Half: Half{Winners: seat.Set()}}
		p.n++
	}
}

// Withdraw ends seat's claims, except to a pot that nobody else claims (C9).
func (p *Pots) Withdraw(seat table.Seat) {
	for i := range p.All() {
		if pot := &p.pots[i]; pot.Claims != seat.Set() {
			pot.Claims &^= seat.Set()
		}
	}
}

// Halves returns the high half and the low. A pot that is not halved has no winners in the second.
func (p *Pot) Halves() [2]*Half { return [2]*Half{&p.Half, &p.Low} }

// Amounts returns what each of the [Pot.Halves] holds. The odd chip goes to the high half (H5).
func (p *Pot) Amounts(chip table.Chips) [2]table.Chips {
	var low table.Chips
	if p.Low.Winners != 0 {
		low = p.Amount / chip / 2 * chip
	}
	return [2]table.Chips{p.Amount - low, low}
}

// SpareChips returns how many smallest chips are left over when the winners split amount.
func (h Half) SpareChips(amount, chip table.Chips) int {
	if h.Winners.Len() <= 1 {
		return 0
	}
	return int(amount / chip % table.Chips(h.Winners.Len()))
}

// Share returns what one of the winners takes of amount.
func (h Half) Share(seat table.Seat, amount, chip table.Chips) table.Chips {
	if h.Winners == seat.Set() {
		return amount
	}
	share := amount / chip / table.Chips(h.Winners.Len()) * chip
	if h.OddChips.Has(seat) {
		share += chip
	}
	return share
}

// MarshalJSON writes the pots as an array.
func (p Pots) MarshalJSON() ([]byte, error) { return json.Marshal(p.All()) }

// UnmarshalJSON reads an array of pots.
func (p *Pots) UnmarshalJSON(data []byte) error {
	var list []Pot
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	if len(list) > len(p.pots) {
		return fmt.Errorf("there are %d pots: want at most %d", len(list), len(p.pots))
	}
	*p = Pots{}
	p.n = uint8(copy(p.pots[:], list))
	return nil
}
