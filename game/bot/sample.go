package bot

import (
	"cmp"
	"math/bits"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// sampledWish serves any game, with no rule of thumb. It wants more of a hand the
// more rivals there are, the worse the odds and the more there is to lose.
func (t *turn) sampledWish(game table.Description) wish {
	const highest = 88
	size := bits.Len(uint(t.bets(min(t.ToMatch, t.depth))))
	price := 28 + t.odds()/3 + 2*t.Live.Len() + 4*size
	if t.Stakes.Limit != table.FixedLimit && !t.short() { // a rival's big bet is seldom a random hand
		price += 2*size + 2*len(t.Board)
	}
	worth := 100
	for _, rival := range t.Seats {
		if rival.Seat != t.Turn && t.Live.Has(rival.Seat) {
			worth = min(worth, t.share(game, rival.Up))
			if rival.Up == 0 && !t.Game.HasUpcards() { // all rivals look alike
				break
			}
		}
	}
	return t.weigh(worth, min(price, highest))
}

// share deals the hand out at random many times, and returns the percentage of the
// pot that the bot takes from a rival who shows those cards.
func (t *turn) share(game table.Description, shown card.Set) int {
	const deals = 40
	unseen := game.Deck() &^ t.Board.Set() &^ t.Exposed
	for _, s := range t.Seats {
		unseen &^= s.Cards.Set()
	}
	cards, rankings, quarters := unseen.List(), game.Rankings(), 0
	own, board := game.Cards()
	if t.Game.HasUpcards() {
		own -= len(t.Board) // a community card
	}
	for range deals {
		stub := cards
		fill := func(held card.Set, size int) card.Set {
			for ; held.Len() < size && len(stub) > 0; stub = stub[1:] {
				i := t.roll(len(stub))
				stub[0], stub[i] = stub[i], stub[0]
				held |= stub[0].Set()
			}
			return held
		}
		mine, theirs, shared := fill(t.me.Cards.Set(), own), fill(shown, own), fill(t.Board.Set(), board)
		var won [2]int // in each half, 2 for a win and 1 for a tie
		for half, ranking := range rankings {
			if a, b := ranking.Rank(mine, shared), ranking.Rank(theirs, shared); a|b != 0 {
				won[half] = 1 + cmp.Compare(a, b)
				won[1] = won[half] // the high takes all, unless there is a low
			}
		}
		quarters += won[0] + won[1]
	}
	return 100 * quarters / (4 * deals)
}
