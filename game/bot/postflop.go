package bot

import (
	"math/bits"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// postflopWish wants more of a hand the worse the odds, the more there is to
// lose and the later the street, and more again once its own bet has been raised.
func (t *turn) postflopWish() wish {
	const highest = 90
	price := 6*t.odds()/10 + 7*bits.Len(uint(t.bets(min(t.Pot+t.owed, t.depth)))) + 3*len(t.Board) + 2*t.Live.Len()
	if t.me.Wager > 0 {
		price += 8
	}
	return t.weigh(worth(t.me.Cards.Set(), t.Board.Set()), min(price, highest))
}

// worth is a rule of thumb for what the hole cards add to the board, from 0 to 100.
func worth(mine, board card.Set) int {
	category, onBoard := eval.High(mine|board).Category(), eval.High(board).Category()
	points := 20 + bits.Len16(ranks(mine))
	switch {
	case category == onBoard:
	case category >= eval.Trips && onBoard < eval.TwoPair:
		points = min(88+2*int(category-eval.Trips), 100)
	case category == eval.TwoPair && onBoard == eval.HighCard:
		points = 82
	default:
		points = pairWorth(ranks(mine), ranks(board))
	}
	if category < eval.FullHouse && (fourSuited(board, board) || fourInARow(board)) {
		points -= 16
	}
	if draws := fourSuited(mine, mine|board) || fourInARow(mine|board) && !fourInARow(board); draws && board.Len() < 5 {
		points = max(points, 56)
	}
	return max(points, 0)
}

// pairWorth goes by how many of the board's ranks are above the pair, and then by the hole cards.
func pairWorth(mine, board uint16) int {
	paired := mine & board
	if paired == 0 {
		paired = mine
	}
	return max(64-12*bits.OnesCount16(board>>bits.Len16(paired)), 36) + bits.Len16(mine)
}

// fourSuited reports whether cards has four or more of a suit that is also in own.
func fourSuited(own, cards card.Set) bool {
	for lane := 0; lane < 64; lane += 16 {
		if uint16(own>>lane) != 0 && bits.OnesCount16(uint16(cards>>lane)) >= 4 {
			return true
		}
	}
	return false
}

func fourInARow(cards card.Set) bool {
	r := ranks(cards)
	return r&(r>>1)&(r>>2)&(r>>3) != 0
}
