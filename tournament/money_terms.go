package tournament

import (
	"math/big"
	"slices"

	"github.com/croupier/croupier/table/lang"
)

// hasAmounts reports whether any prize is a stated amount, and not a share.
func (p PrizeTable) hasAmounts() bool {
	return len(p.Fixed) > 0 || len(p.AtLeast) > 0 || p.Bubble > 0
}

func (p PrizeTable) allByShares() bool { return !p.hasAmounts() && p.Seat == 0 && !p.Flight }

// promised returns the most that the house could have to add to the pool.
func (p PrizeTable) promised() Money {
	return p.Guarantee + p.Added + p.Bubble + Prizes(p.Fixed).Total() + Prizes(p.AtLeast).Total()
}

func (p PrizeTable) validateAmounts() error {
	var total Money
	for _, amount := range slices.Concat([]Money{p.Guarantee, p.Added, p.Bubble, p.Seat}, p.Fixed, p.AtLeast) {
		if amount < 0 || amount > MaxMoney-total {
			return lang.Errorf("its amounts cannot be negative, or come to more than %d", MaxMoney)
		}
		total += amount
	}
	if p.Seat > 0 && (len(p.Shares) > 0 || p.hasAmounts()) {
		return lang.Errorf("a satellite pays seats, so it has no shares and no other prizes")
	}
	for _, amounts := range [...][]Money{p.Fixed, p.AtLeast} {
		above := MaxMoney
		for i, amount := range amounts {
			if amount > above {
				return lang.Errorf("place %d has a larger prize than a better place", i+1)
			}
			if amount > 0 {
				above = amount
			}
		}
	}
	return nil
}

func (p PrizeTable) clone() PrizeTable {
	p.Shares, p.Fixed, p.AtLeast = slices.Clone(p.Shares), slices.Clone(p.Fixed), slices.Clone(p.AtLeast)
	return p
}

// funded returns the pool with the guarantee met, and the added money on top.
func (p PrizeTable) funded(pool Money) Money { return max(pool, p.Guarantee) + p.Added }

// seats returns how many seats a satellite gives, or 0 for any other event.
func (p PrizeTable) seats(pool Money, players int) int {
	if p.Seat == 0 || p.Flight {
		return 0
	}
	return int(min(p.funded(pool)/p.Seat, Money(players)))
}

// divide returns the prizes for so many players. The default table goes by size, which may count entries.
func (p PrizeTable) divide(pool Money, players, size int) Prizes {
	switch {
	case p.Flight || players == 0:
		return nil
	case p.Seat > 0:
		return p.divideIntoSeats(pool, players)
	}
	shares := p.Shares
	if len(shares) == 0 && (len(p.Fixed) == 0 || slices.Contains(p.Fixed, 0)) {
		shares = defaultShares(size)
	}
	prizes := make(Prizes, min(max(len(shares), len(p.Fixed), len(p.AtLeast)), players))
	copy(prizes, p.Fixed)
	bubble := p.Bubble
	if len(prizes) == players {
		bubble = 0
	}
	var sharing []int
	for i := range min(len(shares), len(prizes)) {
		if prizes[i] == 0 {
			sharing = append(sharing, i)
		}
	}
	weights := make([]big.Int, len(sharing))
	for n, i := range sharing {
		weights[n].SetInt64(shares[i])
	}
	if rest := p.funded(pool) - prizes.Total() - bubble; rest > 0 && len(sharing) > 0 {
		for n, amount := range apportion(rest, p.Unit, weights) {
			prizes[sharing[n]] = amount
		}
	}
	for i := range min(len(p.AtLeast), len(prizes)) {
		prizes[i] = max(prizes[i], p.AtLeast[i])
	}
	return append(prizes, bubble).ranked()
}

func (p PrizeTable) divideIntoSeats(pool Money, players int) Prizes {
	seats := p.seats(pool, players)
	if seats == players { // nobody is left to take the remainder
		return slices.Repeat(Prizes{p.funded(pool) / Money(players)}, players)
	}
	return append(slices.Repeat(Prizes{p.Seat}, seats), p.funded(pool)-Money(seats)*p.Seat).ranked()
}

// ranked puts the prizes in order, since a share may come to less than a fixed prize below it, and drops those of nothing.
func (p Prizes) ranked() Prizes {
	slices.Sort(p)
	slices.Reverse(p)
	if p[0] == 0 {
		return nil
	}
	return slices.DeleteFunc(p, func(prize Money) bool { return prize == 0 })
}

// seatsWon reports whether a satellite is over, because all who are left have a
// seat. A field no larger than the seats plays on, if late entries may fill it.
func (t *Tournament) seatsWon() bool {
	return t.playersLeft() <= t.seatsToWin() && (len(t.exits) > 0 || t.config.LateLevels == 0) && !t.midRound()
}

func (t *Tournament) seatsToWin() int {
	if t.config.Prizes.Seat == 0 {
		return 0
	}
	return t.config.Prizes.seats(t.ledger.Pool, t.field)
}
