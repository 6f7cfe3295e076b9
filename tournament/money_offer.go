package tournament

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/table"
)

// DealMethod is a way to work out a deal.
type DealMethod uint8

// The methods.
const (
	ByICM           DealMethod = iota // as [Prizes.ICM], but sampled past ten players
	ByChips                           // as [Prizes.ChipCount], but nobody gets more than the first prize
	ByChipsUncapped                   // as [Prizes.ChipCount]
	Evenly
)

// Offer is a deal that has been worked out, for the players to accept or not.
type Offer struct {
	Deal Agree `json:"deal"`
	// Margin is zero if the shares are exact. If they are sampled it is three
	// standard errors of the least certain one.
	Margin Money `json:"margin,omitzero"`
}

// Offer works out a deal among any number of players, from the largest stack
// down, in the prize table's unit. What is kept for the winner comes off the first
// prize beforehand. At results-only tables the counts must come to the chips
// in play, unless the deal is even.
func (t *Tournament) Offer(method DealMethod, keep Money) (Offer, error) {
	t.mu.Lock()
	prizes, err := t.prizesToDeal(method, keep)
	players, unit := t.playersStillIn(), t.config.Prizes.Unit
	t.mu.Unlock() // sampling takes a while, and the tables need not wait for it
	if err != nil {
		return Offer{}, err
	}
	stacks := make([]table.Chips, len(players))
	for i, p := range players {
		stacks[i] = p.Stack
	}
	weights, margin := method.weigh(prizes, stacks)
	offer := Offer{Agree{Keep: keep}, margin}
	for i, amount := range apportion(prizes.Total(), unit, weights) {
		offer.Deal.Shares = append(offer.Deal.Shares, Share{players[i].ID, amount})
	}
	if method == ByChips {
		capShares(offer.Deal.Shares, prizes.For(1))
	}
	return offer, nil
}

// prizesToDeal returns the prizes that a deal divides, or refuses the deal.
func (t *Tournament) prizesToDeal(method DealMethod, keep Money) (Prizes, error) {
	if err := t.checkCanAgree(keep); err != nil {
		return nil, err
	}
	prizes := slices.Clone(t.prizesLeft())
	switch gap := prizes.For(1) - prizes.For(2); {
	case method > Evenly:
		return nil, refuse(BadCommand, "there is no such way to work out a deal")
	case method == Evenly:
		return Prizes{prizes.Total() - keep}, nil
	case keep > gap:
		return nil, refuse(BadDeal, "at most %d can be kept for the winner, which is the first prize less the second", gap)
	case keep > 0:
		prizes[0] -= keep
	}
	return prizes, t.checkCounts()
}

// weigh returns the players' shares, in proportion to one another. The stacks go from the largest down.
func (m DealMethod) weigh(prizes Prizes, stacks []table.Chips) (weights []big.Int, margin Money) {
	switch {
	case m == Evenly:
		weights = make([]big.Int, len(stacks))
		for i := range weights {
			weights[i].SetInt64(1)
		}
	case m == ByChips:
		weights = prizes.cappedChipCount(stacks)
	case m == ByChipsUncapped:
		weights, _ = prizes.chipCount(stacks, prizes.Total())
	case len(stacks) <= table.MaxSeats:
		weights, _ = prizes.icm(stacks)
	default:
		return prizes.sampleICM(stacks)
	}
	return weights, 0
}

// cappedChipCount holds the leaders to the first prize, and has the others divide the rest by chips.
func (p Prizes) cappedChipCount(stacks []table.Chips) []big.Int {
	first, assured := p.For(1), p.For(len(stacks))
	total, chips, capped := p.Total(), sumOf(stacks), 0
	var share, most big.Int
	for ; capped < len(stacks)-1; capped++ {
		share.Mul(big.NewInt(int64(total-assured*Money(len(stacks)-capped))), big.NewInt(int64(stacks[capped])))
		if share.Cmp(most.Mul(big.NewInt(int64(first-assured)), big.NewInt(int64(chips)))) <= 0 {
			break
		}
		total, chips = total-first, chips-stacks[capped]
	}
	others, denominator := p[min(capped, len(p)):].chipCount(stacks[capped:], total)
	weights := make([]big.Int, capped, len(stacks))
	for i := range weights {
		weights[i].Mul(big.NewInt(int64(first)), denominator)
	}
	return append(weights, others...)
}

// capShares passes down the order whatever rounding has put above the cap.
func capShares(shares []Share, most Money) {
	var excess Money
	for i := range shares {
		amount := shares[i].Amount + excess
		shares[i].Amount, excess = min(amount, most), max(amount-most, 0)
	}
}

// sampleICM draws finishing orders, always the same ones for the same stacks.
// Each player waits a random time at the rate of their chips, and the first to arrive wins.
func (p Prizes) sampleICM(stacks []table.Chips) (weights []big.Int, margin Money) {
	const draws, fewestOrders, standardErrors = 2_000_000, 16, 3
	type arrival struct {
		player int
		time   float64
	}
	random, orders := rand.New(rand.NewPCG(1, 1)), max(draws/len(stacks), fewestOrders)
	arrivals, sums, squares := make([]arrival, len(stacks)), make([]float64, len(stacks)), make([]float64, len(stacks))
	for range orders {
		for i, stack := range stacks {
			arrivals[i] = arrival{i, random.ExpFloat64() / float64(stack)}
		}
		slices.SortFunc(arrivals, func(a, b arrival) int { return cmp.Compare(a.time, b.time) })
		for place, prize := range p {
			sums[arrivals[place].player] += float64(prize)
			squares[arrivals[place].player] += float64(prize) * float64(prize)
		}
	}
	n, variance := float64(orders), 0.0
	for i, sum := range sums {
		variance = max(variance, (squares[i]-sum*sum/n)/(n-1))
	}
	// Chance must not give a larger stack less, nor equal stacks different shares.
	slices.SortFunc(sums, func(a, b float64) int { return cmp.Compare(b, a) })
	weights = make([]big.Int, len(stacks))
	for start, end := 0, 0; start < len(stacks); start = end {
		var sum float64
		for ; end < len(stacks) && stacks[end] == stacks[start]; end++ {
			sum += sums[end]
		}
		for i := start; i < end; i++ {
			const fractionBits = 32
			big.NewFloat(math.Ldexp(sum/float64(end-start), fractionBits)).Int(&weights[i])
		}
	}
	return weights, Money(math.Ceil(standardErrors * math.Sqrt(variance/n)))
}
