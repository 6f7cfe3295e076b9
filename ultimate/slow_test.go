package ultimate

import (
	"context"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

// NewShortDeckSolver returns a solver for a deck of a few ranks, on which the
// whole game is small enough to check by brute force.
func NewShortDeckSolver(blind BlindTable, deck card.Set) (*Solver, error) {
	s, err := NewSolver(blind)
	if err == nil {
		s.deck = deck
	}
	return s, err
}

// ShortDeckEdge is HouseEdge for such a deck.
func (b SideBet) ShortDeckEdge(ctx context.Context, deck card.Set) (*big.Rat, error) {
	return b.rows().houseEdge(ctx, deck, b.On)
}

// SlowGame plays the game straight from articles U2 to U6, one bank hand at a
// time. It shares only the hand evaluator with the solver.
type SlowGame struct {
	Deck  card.Set
	Blind BlindTable
	// Scale is how many units make an ante. It must make every payment whole.
	Scale int64
	// Prize is the Progressive prize for a hole and a flop, in units.
	Prize func(five card.Set) int64

	hole      card.Set
	showdowns map[card.Set]*[5]Sums // for that hole, by board
}

// Sums adds up the deals that follow one choice.
type Sums struct{ Deals, Net, Squares, Wagered int64 }

func (s *Sums) add(other Sums) {
	*s = Sums{s.Deals + other.Deals, s.Net + other.Net, s.Squares + other.Squares, s.Wagered + other.Wagered}
}

// Subsets calls visit with every n cards of from.
func Subsets(from card.Set, n int, visit func(card.Set)) {
	if n == 0 {
		visit(0)
		return
	}
	for rest := from; rest != 0; rest &= rest - 1 {
		Subsets(rest&(rest-1), n-1, func(s card.Set) { visit(s | rest&-rest) })
	}
}

func (g *SlowGame) net(antes int64, player, bank eval.HighRank) int64 {
	ante := g.Scale
	if bank.Category() == eval.HighCard {
		ante = 0
	}
	if player == bank {
		return 0
	}
	if player < bank {
		return -antes*g.Scale - ante - g.Scale
	}
	odds := Odds{0, 1}
	switch category := player.Category(); {
	case player.Royal():
		odds = g.Blind.Royal
	case category >= eval.Straight:
		odds = [...]Odds{g.Blind.Straight, g.Blind.Flush, g.Blind.FullHouse, g.Blind.Quads, g.Blind.StraightFlush}[category-eval.Straight]
	}
	return antes*g.Scale + ante + g.Scale*odds.Win/odds.Stake
}

// Showdown sums each bet, by its antes, and a fold under 0, over the bank's hands.
func (g *SlowGame) Showdown(hole, flop, board card.Set) [5]Sums {
	if hole != g.hole {
		g.hole, g.showdowns = hole, map[card.Set]*[5]Sums{}
	}
	byBet := g.showdowns[board]
	if byBet == nil {
		byBet = new([5]Sums)
		player := eval.High(hole | board)
		Subsets(g.Deck&^(hole|board), 2, func(cards card.Set) {
			bank := eval.High(cards | board)
			byBet[0].add(Sums{1, -2 * g.Scale, 4 * g.Scale * g.Scale, 2})
			for bet := int64(1); bet <= 4; bet++ {
				net := g.net(bet, player, bank)
				byBet[bet].add(Sums{1, net, net * net, 2 + bet})
			}
		})
		g.showdowns[board] = byBet
	}
	sums := *byBet
	for bet := 1; bet <= 4 && g.Prize != nil; bet++ {
		sums[bet].Net += sums[bet].Deals * g.Prize(hole|flop)
	}
	return sums
}

// flop sums each bet over the turns and rivers, with the better of the river's choices under 0.
func (g *SlowGame) flop(hole, flop card.Set) (sums [5]Sums) {
	Subsets(g.Deck&^(hole|flop), 2, func(rest card.Set) {
		byBet := g.Showdown(hole, flop, flop|rest)
		if byBet[1].Net >= byBet[0].Net {
			byBet[0] = byBet[1]
		}
		for bet := range sums {
			sums[bet].add(byBet[bet])
		}
	})
	return sums
}

// Choices sums each choice open to a player with hole, on no board, a flop, or
// a flop and two more cards.
func (g *SlowGame) Choices(hole, flop, rest card.Set) map[Action]Sums {
	switch {
	case rest != 0:
		sums := g.Showdown(hole, flop, flop|rest)
		return map[Action]Sums{Bet1x: sums[1], Fold: sums[0]}
	case flop != 0:
		sums := g.flop(hole, flop)
		return map[Action]Sums{Bet2x: sums[2], Check: sums[0]}
	}
	var four, three, check Sums
	Subsets(g.Deck&^hole, 3, func(flop card.Set) {
		sums := g.flop(hole, flop)
		_, best := BestOf(map[Action]Sums{Bet2x: sums[2], Check: sums[0]})
		four.add(sums[4])
		three.add(sums[3])
		check.add(best)
	})
	return map[Action]Sums{Bet4x: four, Bet3x: three, Check: check}
}

// BestOf returns the choice with the greatest net, and on a tie the larger bet.
func BestOf(choices map[Action]Sums) (action Action, best Sums) {
	for _, a := range []Action{Bet4x, Bet3x, Bet2x, Bet1x, Check, Fold} {
		if sums, open := choices[a]; open && (best.Deals == 0 || sums.Net > best.Net) {
			action, best = a, sums
		}
	}
	return action, best
}

// Values returns the mean of each choice in antes, as reduced fractions.
func (g *SlowGame) Values(choices map[Action]Sums) map[Action]string {
	values := map[Action]string{}
	for action, sums := range choices {
		values[action] = big.NewRat(sums.Net, sums.Deals*g.Scale).RatString()
	}
	return values
}
