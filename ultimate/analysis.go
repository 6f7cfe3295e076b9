package ultimate

import (
	"context"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// Analysis is the exact mathematics of the Ante, Blind and Play under the best
// play. Amounts are in antes.
type Analysis struct {
	// Deals counts the equally likely deals of a hole, a flop, a turn and
	// river, and the bank's hole.
	Deals int64
	// HouseEdge is the player's mean loss in a round. It is negative if the
	// table favours the player.
	HouseEdge *big.Rat
	// AverageWager is the mean of the Ante, Blind and Play together.
	AverageWager *big.Rat
	// ElementOfRisk is HouseEdge divided by AverageWager.
	ElementOfRisk *big.Rat
	// Variance is that of the player's net in a round.
	Variance *big.Rat
	// Distribution counts the deals by that net, from the greatest down.
	Distribution []NetCount
	// Frequency is the share of rounds that end with each bet, or with a fold.
	Frequency map[Action]*big.Rat
	// Chart holds the starting hands as charts print them: aces in the first
	// row and column, and suited hands above the diagonal of pairs.
	Chart [13][13]StartingHand
}

// NetCount is one net result of a round, and the number of deals that give it.
type NetCount struct {
	Net   *big.Rat
	Deals int64
}

// StartingHand is the holes that differ only in the names of their suits.
type StartingHand struct {
	Name string // such as "AA", "AKs" or "AKo"
	Advice
}

// StandardDeviation returns the square root of Variance, which is no fraction.
func (a *Analysis) StandardDeviation() float64 {
	if a.Variance == nil {
		return 0
	}
	variance, _ := a.Variance.Float64()
	return math.Sqrt(variance)
}

// playingState is one core's count of the showdowns that a strategy reaches.
type playingState struct {
	family
	showdowns [maxPlayAntes + 1][grades]showdown.Counts // by Play bet, with folds under 0
}

// analyse plays every deal by the strategy, in a second pass over the boards.
func (s *strategy) analyse(ctx context.Context, report func(int)) (*Analysis, error) {
	states, err := share(ctx, s.families, report, func(w *playingState, boards suits.Class) {
		for r := range w.rankings(s.space, boards, s.flopBets) {
			w.add(s, r)
		}
	})
	if err != nil {
		return nil, err
	}
	for i, action := range s.opening { // the first pass has counted the hands that bet at once
		for g := range grades {
			if action.Antes() > 0 {
				addCounts(&states[0].showdowns[action.Antes()][g], &s.starts[i].counts[g], flopsPerBoard)
			}
		}
	}
	a := &Analysis{Frequency: map[Action]*big.Rat{}}
	dealsByNet := map[int64]int64{}
	dealsByAction := map[Action]int64{}
	for _, w := range states {
		for _, action := range []Action{Fold, Bet1x, Bet2x, Bet3x, Bet4x} {
			for hand, c := range w.showdowns[action.Antes()] {
				s.payoffs.distribute(dealsByNet, action, grade(hand), c)
				dealsByAction[action] += c.Total()
				a.Deals += c.Total()
			}
		}
	}
	var wagered int64
	for action, deals := range dealsByAction {
		a.Frequency[action] = big.NewRat(deals, a.Deals)
		wagered += deals * int64(foldAntes+action.Antes())
	}
	for _, net := range slices.Backward(slices.Sorted(maps.Keys(dealsByNet))) {
		if dealsByNet[net] > 0 {
			a.Distribution = append(a.Distribution, NetCount{s.payoffs.mean(net, 1), dealsByNet[net]})
		}
	}
	a.HouseEdge, a.Variance = moments(a.Distribution, a.Deals)
	a.AverageWager = big.NewRat(wagered, a.Deals)
	a.ElementOfRisk = new(big.Rat).Quo(a.HouseEdge, a.AverageWager)
	a.Chart = s.chart()
	return a, nil
}

func (s *strategy) chart() (chart [13][13]StartingHand) {
	for i := range s.starts {
		if start := &s.starts[i]; start.all().Total() > 0 {
			row, column := i/rankCount, i%rankCount
			chart[row][column] = StartingHand{startName(row, column), start.advice(&s.payoffs)}
		}
	}
	return chart
}

func (w *playingState) add(s *strategy, r *ranking) {
	for i := range r.groups {
		g, c := &r.groups[i], &r.Counts[i]
		if g.flopBets > 0 {
			addCounts(&w.showdowns[2][g.grade], c, g.flopBets)
		}
		if late := s.checksTwice(g); late > 0 {
			antes := 1
			if s.payoffs.foldGain(g.grade, c) > 0 {
				antes = 0
			}
			addCounts(&w.showdowns[antes][g.grade], c, late)
		}
	}
}

// checksTwice counts a group's deals, over each of a board's flops, that leave a choice on the river.
func (s *strategy) checksTwice(g *group) int64 {
	var checks int64
	if s.opening[g.offsuit] == Check {
		checks += g.all - g.allSuited
	}
	if s.opening[g.suited] == Check {
		checks += g.allSuited
	}
	return flopsPerBoard*checks - g.flopBets
}

// distribute adds the counted showdowns to deals, each under its net.
func (p *payoffs) distribute(deals map[int64]int64, action Action, hand grade, c showdown.Counts) {
	if action == Fold {
		deals[-foldAntes*p.perAnte] += c.Total()
		return
	}
	for one, times := range map[showdown.Counts]int64{
		{Wins: 1}:                         c.Wins - c.WinsUnqualified,
		{Wins: 1, WinsUnqualified: 1}:     c.WinsUnqualified,
		{Ties: 1}:                         c.Ties,
		{Losses: 1}:                       c.Losses - c.LossesUnqualified,
		{Losses: 1, LossesUnqualified: 1}: c.LossesUnqualified,
	} {
		deals[p.bet(int64(action.Antes()), hand, one)] += times
	}
}

func moments(distribution []NetCount, deals int64) (meanLoss, variance *big.Rat) {
	meanLoss, variance = new(big.Rat), new(big.Rat)
	for _, count := range distribution {
		term := big.NewRat(count.Deals, deals)
		meanLoss.Sub(meanLoss, term.Mul(term, count.Net))
		variance.Add(variance, term.Mul(term, count.Net))
	}
	return meanLoss, variance.Sub(variance, new(big.Rat).Mul(meanLoss, meanLoss))
}

func startName(row, column int) string {
	name := (card.Ace - card.Rank(min(row, column))).String() + (card.Ace - card.Rank(max(row, column))).String()
	switch {
	case row < column:
		return name + "s"
	case row > column:
		return name + "o"
	}
	return name
}
