package rules

import (
	"math/bits"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// PlaysIn is [House.Plays] for the high hands of any game. It returns the hole
// cards and the board that the hand counts as. A [HandValueRule] knows only the best
// five of seven from a full deck. Other hands follow A6 if it wants them announced.
func (h House) PlaysIn(r eval.Ranking, hole, board card.Set, announced eval.Category) (_, _ card.Set, err error) {
	const usualCards = 7
	if r == (eval.Ranking{Goal: eval.HighHand}) && (hole|board).Len() == usualCards {
		hole, err = h.Plays(hole|board, announced)
		return hole, 0, err
	}
	binds, err := h.MustAnnounce()
	if !binds || announced == eval.NoCategory || announced >= eval.StraightFlush {
		return hole, board, err
	}
	own, shared := weakestIn(r, announced)
	if r.Category(hole, board) == announced || r.Rank(hole, board) < r.Rank(own, shared) {
		return hole, board, nil
	}
	all := hole | board
	for five := all; five != 0; five = (five - 1) & all {
		mine, rest := five&hole, five&board
		plays := five.Len() == 5 && (r.MustPlay == 0 || mine.Len() == int(r.MustPlay))
		if plays && r.Category(mine, rest) == announced && r.Rank(mine, rest) >= r.Rank(own, shared) {
			own, shared = mine, rest
		}
	}
	return own, shared, nil
}

// weakestIn returns the weakest hand of a category that the game's deck can make.
func weakestIn(r eval.Ranking, category eval.Category) (hole, board card.Set) {
	board, _ = card.ParseSet(weakestHands[category])
	board = board&aces | board&^aces<<r.Lowest
	for range r.MustPlay {
		hole |= 1 << bits.TrailingZeros64(uint64(board&^hole))
	}
	return hole, board &^ hole
}
