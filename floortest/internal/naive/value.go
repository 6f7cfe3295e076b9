package naive

import (
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// value tries every five cards that may play (O2), and returns the best's worth, or 0 for no
// hand. Given a category, it counts only the high hands that are of it.
func (h *Hand) value(hole, board card.List, goal eval.Goal, only eval.Category) (best uint64) {
	all := slices.Concat(hole, board)
	for chosen := range uint(1) << len(all) {
		own := bits.OnesCount(chosen % (1 << len(hole)))
		if bits.OnesCount(chosen) != 5 || h.game.MustPlay != 0 && own != int(h.game.MustPlay) {
			continue
		}
		five := pick(all, chosen)
		switch {
		case goal == eval.HighHand:
			if worth := h.high(five); only == eval.NoCategory || worth>>32 == h.place(only) {
				best = max(best, worth)
			}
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
	return h.place(rank.Category())<<32 | uint64(rank)
}

func (h *Hand) place(category eval.Category) uint64 {
	order := h.order()
	if i := slices.Index(order[:], category); i >= 0 {
		return uint64(eval.Pair) + uint64(i)
	}
	return uint64(category)
}

// order follows the option of D4.
func (h *Hand) order() eval.Order {
	order := h.game.Order
	if swapped, _ := h.house.TripsBeatStraight(); !swapped || h.game.Lowest == card.Two {
		return order
	}
	if order == (eval.Order{}) {
		order = eval.Order{eval.Pair, eval.TwoPair, eval.Trips, eval.Straight, eval.Flush, eval.FullHouse, eval.Quads}
	}
	if trips, straight := slices.Index(order[:], eval.Trips), slices.Index(order[:], eval.Straight); trips < straight {
		order[trips], order[straight] = eval.Straight, eval.Trips
	}
	return order
}

// announcedValue returns what a high hand that is worth held counts as, once it is announced (A6).
func (h *Hand) announcedValue(seat table.Seat, held uint64) uint64 {
	hole, claim := h.cards[seat], h.claim[seat]
	if all := hole.Set() | h.Board.Set(); all.Len() == 7 && h.game.Rankings()[0] == (eval.Ranking{Goal: eval.HighHand}) {
		five, _ := h.house.Plays(all, claim)
		return h.high(five.List())
	}
	if binds, _ := h.house.MustAnnounce(); !binds || claim == eval.NoCategory || h.place(claim) >= held>>32 {
		return held
	}
	// The weakest hand of every category is among these: the ace and the six lowest clubs, and four more to pair them.
	lowest, weakest := h.game.Lowest, ^uint64(0)
	low := card.List{
		card.New(card.Ace, card.Clubs), card.New(lowest+1, card.Diamonds),
		card.New(lowest, card.Diamonds), card.New(lowest, card.Hearts), card.New(lowest, card.Spades),
	}
	for rank := lowest; rank < lowest+6; rank++ {
		low = append(low, card.New(rank, card.Clubs))
	}
	for chosen := range uint(1) << len(low) {
		if bits.OnesCount(chosen) != 5 {
			continue
		}
		if worth := h.high(pick(low, chosen)); worth>>32 == h.place(claim) {
			weakest = min(weakest, worth)
		}
	}
	return max(weakest, h.value(hole, h.Board, eval.HighHand, claim))
}

// pick returns the cards whose bits are set in chosen.
func pick(all card.List, chosen uint) card.List {
	cards := make(card.List, 0, 5)
	for i, c := range all {
		if chosen>>i&1 == 1 {
			cards = append(cards, c)
		}
	}
	return cards
}
