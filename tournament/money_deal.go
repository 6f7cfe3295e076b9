package tournament

import (
	"fmt"
	"math/big"
	"math/bits"

	"github.com/croupier/croupier/table"
)

// Equity is one player's part in a deal: an agreement among the last
// players to divide the prizes that are left.
type Equity struct {
	// Exact is what the method gives the player, unrounded.
	Exact *big.Rat `json:"exact"`
	// Amount is Exact rounded down or up to the unit, so that the amounts come to
	// the prizes. What those hold beyond whole units goes to the chip leader.
	Amount Money `json:"amount"`
}

// ICM returns the deal that the Independent Chip Model gives the holders of
// stacks, in their order: each gets their expected prize, if every place from
// first down goes to a remaining player with odds in proportion to their chips.
// It takes 1 to 10 stacks, and divides as many of the top prizes.
func (p Prizes) ICM(stacks []table.Chips, unit Money) ([]Equity, error) {
	p, err := p.atStake(stacks, unit)
	if err != nil {
		return nil, err
	}
	equities, denominator := p.icm(stacks)
	return p.rounded(equities, denominator, unit), nil
}

func (p Prizes) icm(stacks []table.Chips) (equities []big.Int, denominator *big.Int) {
	chips := sumOf(stacks)
	// A set of players is a bitmask. behind[set] is the chips of the others, and
	// odds[set] the chance that the set takes the top places. Over the common
	// denominator, the product of every behind, all is integers and no division rounds.
	behind := make([]big.Int, 1<<len(stacks))
	denominator = big.NewInt(1)
	for set := range behind {
		if bits.OnesCount(uint(set)) < len(p) {
			denominator.Mul(denominator, behind[set].SetInt64(int64(chips-chipsOf(uint(set), stacks))))
		}
	}
	odds, equities := make([]big.Int, len(behind)), make([]big.Int, len(stacks))
	odds[0].Set(denominator)
	var perChip, next big.Int
	for set := range odds {
		place := bits.OnesCount(uint(set))
		if place >= len(p) {
			continue
		}
		perChip.Quo(&odds[set], &behind[set])
		for i, stack := range stacks {
			if with := set | 1<<i; with != set {
				next.Mul(&perChip, big.NewInt(int64(stack)))
				odds[with].Add(&odds[with], &next)
				equities[i].Add(&equities[i], next.Mul(&next, big.NewInt(int64(p[place]))))
			}
		}
	}
	return equities, denominator
}

// ChipCount returns the deal in which each holder of stacks gets the lowest
// prize still to be won, and the rest in proportion to their chips. That can give
// a large leader more than the first prize. It takes what [Prizes.ICM] does.
func (p Prizes) ChipCount(stacks []table.Chips, unit Money) ([]Equity, error) {
	p, err := p.atStake(stacks, unit)
	if err != nil {
		return nil, err
	}
	equities, denominator := p.chipCount(stacks, p.Total())
	return p.rounded(equities, denominator, unit), nil
}

func (p Prizes) chipCount(stacks []table.Chips, total Money) (equities []big.Int, denominator *big.Int) {
	assured := p.For(len(stacks))
	denominator = big.NewInt(int64(sumOf(stacks)))
	rest := big.NewInt(int64(total - assured*Money(len(stacks))))
	floor := new(big.Int).Mul(big.NewInt(int64(assured)), denominator)
	equities = make([]big.Int, len(stacks))
	for i, stack := range stacks {
		equities[i].Mul(rest, big.NewInt(int64(stack))).Add(&equities[i], floor)
	}
	return equities, denominator
}

func sumOf(stacks []table.Chips) (chips table.Chips) {
	for _, stack := range stacks {
		chips += stack
	}
	return chips
}

// atStake checks a deal's input, and returns the prizes left.
func (p Prizes) atStake(stacks []table.Chips, unit Money) (Prizes, error) {
	if len(stacks) < 1 || len(stacks) > table.MaxSeats {
		return nil, fmt.Errorf("a deal is among 1 to %d players, not %d", table.MaxSeats, len(stacks))
	}
	for i, stack := range stacks {
		if stack < 1 || stack > table.MaxChips {
			return nil, fmt.Errorf("stack %d of the deal is %d: want 1 to %d", i+1, stack, table.MaxChips)
		}
	}
	p = p[:min(len(p), len(stacks))]
	for i, prize := range p {
		if prize < 0 || prize > MaxMoney {
			return nil, fmt.Errorf("the prize for place %d is %d: want 0 to %d", i+1, prize, MaxMoney)
		}
		if i > 0 && prize > p[i-1] {
			return nil, fmt.Errorf("place %d has a larger prize than place %d", i+1, i)
		}
	}
	return p, checkMoneyUnit(unit)
}

func chipsOf(set uint, stacks []table.Chips) table.Chips {
	var chips table.Chips
	for ; set != 0; set &= set - 1 {
		chips += stacks[bits.TrailingZeros(set)]
	}
	return chips
}

func (p Prizes) rounded(equities []big.Int, denominator *big.Int, unit Money) []Equity {
	shares := make([]Equity, len(equities))
	for i, amount := range apportion(p.Total(), unit, equities) {
		shares[i] = Equity{Exact: new(big.Rat).SetFrac(&equities[i], denominator), Amount: amount}
	}
	return shares
}
