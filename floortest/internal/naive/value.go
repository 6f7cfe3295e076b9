package naive

import (
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// value tries every five cards that may play (O2), and returns the best's worth, or 0 for no hand.
func (h *Hand) value(hole, board card.List, goal eval.Goal) (best uint64) {
	all := slices.Concat(hole, board)
	for chosen := range uint(1) << len(all) {
		own := bits.OnesCount(chosen % (1 << len(hole)))
		if bits.OnesCount(chosen) != 5 || h.game.MustPlay != 0 && own != int(h.game.MustPlay) {
			continue
		}
		five := make(card.List, 0, 5)
		for i, c := range all {
			if chosen>>i&1 == 1 {
				five = append(five, c)
			}
		}
		switch {
		case goal == eval.HighHand:
			best = max(best, h.high(five))
		case goal == eval.AceToFive || qualifies(five):
			best = max(best, uint64(eval.Low(five.Set())))
		}
	}
	return best
}

// qualifies follows H1.
func qualifies(five card.List) bool {
	seen := map[card.Rank]bool{}
	for _, c := range five {
		if c.Rank() <= card.Eight || c.Rank() == card.Ace {
			seen[c.Rank()] = true
		}
	}
	return len(seen) == 5
}

// high lets the ace play below the deck's lowest rank (D2), and puts the categories in the game's order (D3).
func (h *Hand) high(five card.List) uint64 {
	rank := eval.High(five.Set())
	if ace := slices.IndexFunc(five, func(c card.Card) bool { return c.Rank() == card.Ace }); ace >= 0 && h.game.Lowest > card.Two {
		five[ace] = card.New(h.game.Lowest-1, five[ace].Suit())
		if low := eval.High(five.Set()); low.Category() == eval.Straight || low.Category() == eval.StraightFlush {
			rank = low
		}
	}
	place := uint64(rank.Category())
	if i := slices.Index(h.game.Order[:], rank.Category()); i >= 0 {
		place = uint64(eval.Pair) + uint64(i)
	}
	return place<<32 | uint64(rank)
}
