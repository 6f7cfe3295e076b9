package tournament

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/croupier/croupier/table/lang"
)

// Money is an amount of money in its smallest unit, such as cents.
type Money int64

// MaxMoney is the largest prize pool.
const MaxMoney Money = 1e15

// PrizeTable says how a pool is divided among the places.
//
// The zero PrizeTable suits any field. It pays the winner alone up to 4
// players, 65 and 35 percent up to 7, and 50, 30 and 20 up to 20. Beyond that it
// pays 15% of the field: each paid place gets one player's part of the pool, and
// the rest goes in the proportions 1, 1/2, 1/3 and so on.
type PrizeTable struct {
	// Shares are the places' proportions, from first down, such as 50, 30, 20.
	// They need not come to 100. Those past the size of the field are dropped.
	Shares []int64 `json:"shares,omitempty"`
	// Unit is what prizes are rounded to, such as the smallest banknote. Zero is 1.
	Unit Money `json:"unit,omitzero"`
	// ByEntries has the default table go by entries and re-entries, and not by people.
	ByEntries bool `json:"byEntries,omitzero"`

	Guarantee Money `json:"guarantee,omitzero"` // the least pool: the house pays any shortfall
	Added     Money `json:"added,omitzero"`     // by the house, on top of that

	// Fixed are prizes by place, which come out of the pool first. A place at zero,
	// or past them, divides the rest by its share. With no Shares and no zero they are
	// the whole table: the house pays what the pool lacks, and keeps what it leaves.
	Fixed []Money `json:"fixed,omitempty"`
	// AtLeast are guarantees by place. The house makes up each, so no other prize falls.
	AtLeast []Money `json:"atLeast,omitempty"`
	// Bubble comes out of the pool, for the best place that would be unpaid.
	Bubble Money `json:"bubble,omitzero"`

	// Seat makes a satellite. The pool buys as many seats of this price as it can,
	// the next place gets the remainder, and play stops when all who are left have one.
	Seat Money `json:"seat,omitzero"`
	// Flight pays nothing: the pool goes on to the next day. See [Bag].
	Flight bool `json:"flight,omitzero"`
}

func (p PrizeTable) validate() error {
	if err := cmp.Or(checkMoneyUnit(p.Unit), p.validateAmounts()); err != nil {
		return err
	}
	for i, share := range p.Shares {
		if share < 1 {
			return lang.Errorf("the share of place %d is %d: want 1 or more", i+1, share)
		}
		if i > 0 && share > p.Shares[i-1] {
			return lang.Errorf("place %d has a larger share than place %d", i+1, i)
		}
	}
	return nil
}

// Prizes divides the whole pool, with what the house adds. Each share is rounded down or
// up to the unit, and none exceeds a better place's. What the pool holds beyond
// whole units goes to the winner. A place that rounds to nothing is not paid.
func (p PrizeTable) Prizes(pool Money, players int) (Prizes, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	switch {
	case pool < 0 || pool > MaxMoney-p.promised():
		return nil, fmt.Errorf("a prize pool is 0 to %d, not %d", MaxMoney-p.promised(), pool)
	case players < 0 || players > MaxPlayers:
		return nil, fmt.Errorf("prizes are for 0 to %d players, not %d", MaxPlayers, players)
	case players == 0 && pool > 0:
		return nil, fmt.Errorf("there is no player to win the pool of %d", pool)
	}
	return p.divide(pool, players, players), nil
}

// smallField is the largest for which the zero table pays by fixed percentages.
const smallField = 20

// defaultPlaces returns how many places the zero table pays in a larger field.
func defaultPlaces(players int) int { return (players*15 + 99) / 100 }

// defaultShares uses no floating point, so that every platform pays alike.
func defaultShares(players int) []int64 {
	switch {
	case players <= 4:
		return []int64{100}
	case players <= 7:
		return []int64{65, 35}
	case players <= smallField:
		return []int64{50, 30, 20}
	}
	const scale = 1_000_000_000
	shares := make([]int64, defaultPlaces(players))
	var onePart int64
	for i := range shares {
		shares[i] = scale / int64(i+1)
		onePart += shares[i]
	}
	for i := range shares {
		shares[i] = onePart + shares[i]*int64(players-len(shares))
	}
	return shares
}

// Prizes is what each paid place wins, from first down.
type Prizes []Money

// Total returns the sum of the prizes.
func (p Prizes) Total() Money {
	var total Money
	for _, prize := range p {
		total += prize
	}
	return total
}

// For returns the prize for place, counted from 1, which is zero out of the money.
func (p Prizes) For(place int) Money {
	if place < 1 || place > len(p) {
		return 0
	}
	return p[place-1]
}

// covered returns the prizes of the places that so many players tied for a paid place cover (P23).
func (p Prizes) covered(place, players int) Prizes { return p[place-1 : min(place-1+players, len(p))] }

func checkMoneyUnit(unit Money) error {
	if unit < 0 || unit > MaxMoney {
		return lang.Errorf("the rounding unit is 1 to %d, not %d", MaxMoney, unit)
	}
	return nil
}

// apportion divides total by weights, in whole units, by the method of largest
// remainders. Less than a unit may be left: the heaviest weight takes it.
func apportion(total, unit Money, weights []big.Int) []Money {
	unit = max(unit, 1)
	amounts := make([]Money, len(weights))
	if total == 0 {
		return amounts
	}
	var perUnit, units big.Int
	heaviest := 0
	for i := range weights {
		perUnit.Add(&perUnit, &weights[i])
		if weights[i].Cmp(&weights[heaviest]) > 0 {
			heaviest = i
		}
	}
	perUnit.Mul(&perUnit, big.NewInt(int64(unit)))

	pool, left := big.NewInt(int64(total)), total
	remainders, order := make([]big.Int, len(weights)), make([]int, len(weights))
	for i := range weights {
		units.QuoRem(units.Mul(pool, &weights[i]), &perUnit, &remainders[i])
		amounts[i], order[i] = Money(units.Int64())*unit, i
		left -= amounts[i]
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(remainders[b].Cmp(&remainders[a]), cmp.Compare(a, b))
	})
	for _, i := range order[:left/unit] {
		amounts[i] += unit
	}
	amounts[heaviest] += left % unit
	return amounts
}
