package bot

import (
	"math/bits"

	"github.com/croupier/croupier/card"
)

// lowWish starts with three low cards, and then weighs its own against the best board that it faces.
func (t *turn) lowWish() wish {
	const firstDeal, usualHoleCards = 3, 14
	mine, price := lowness(t.me.Cards.Set()|t.Board.Set()), 22+t.odds()/2+6*t.bets(t.ToMatch)
	if len(t.me.Cards) <= firstDeal {
		if t.ToMatch < t.Stakes.SmallBet && 4*mine >= 68+3*t.Live.Len() {
			return attack
		}
		return t.weigh(4*mine-14-3*t.Live.Len(), price+10)
	}
	threat := 0
	for _, s := range t.Seats {
		if s.Seat != t.Turn && t.Live.Has(s.Seat) {
			threat = max(threat, lowness(s.Up))
		}
	}
	return t.weigh(55+3*(mine-threat-usualHoleCards), price)
}

// lowness scores the five lowest different ranks, from 10 for an ace down to 0 for a court card.
func lowness(cards card.Set) int {
	points := [...]int{10, 10, 9, 9, 8, 7, 6, 5, 3, 1, 0, 0, 0}
	r := ranks(cards)
	aceLow := (r<<1 | r>>card.Ace) & (1<<len(points) - 1)
	total := 0
	for range min(bits.OnesCount16(aceLow), 5) {
		total += points[bits.TrailingZeros16(aceLow)]
		aceLow &= aceLow - 1
	}
	return total
}
