package ultimate

import (
	"context"
	"math/big"
	"sync"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// strategy is the best play before the flop and on it. The river is quick
// enough to work out when it comes.
type strategy struct {
	*space
	payoffs  payoffs
	starts   [startCount]startSums
	opening  [startCount]Action
	checking []uint16                   // the holes whose opening is a check
	flopBets map[card.Set]*holeCounters // 1 for each hole that bets the flop
}

// holeCounters holds four bits for each hole, so that one addition adds sixteen.
type holeCounters [(holeCount + 15) / 16]uint64

func (c *holeCounters) get(hole int) int64 {
	return int64(c[uint(hole)/16] >> (uint(hole) % 16 * 4) & 15)
}

func (c *holeCounters) increment(hole uint16) { c[hole/16] += 1 << (hole % 16 * 4) }

func (c *holeCounters) add(other *holeCounters) {
	for i := range c {
		c[i] += other[i]
	}
}

// startSums adds up one starting hand's showdowns over every board. Its values
// are kept as counts, and as gains over a bet of one ante on the river, because
// those stay small however much the Blind pays.
type startSums struct {
	counts   showdown.Counts
	wins     [grades]int64
	foldGain int64 // from folding on the river where that is better
	flopGain int64 // from betting on the flop where that is better, over each of a board's flops
}

func addCounts(sum, c *showdown.Counts, times int64) {
	sum.Wins += times * c.Wins
	sum.Ties += times * c.Ties
	sum.Losses += times * c.Losses
	sum.WinsUnqualified += times * c.WinsUnqualified
	sum.LossesUnqualified += times * c.LossesUnqualified
}

func (s *startSums) merge(other *startSums) {
	addCounts(&s.counts, &other.counts, 1)
	for g, wins := range other.wins {
		s.wins[g] += wins
	}
	s.foldGain += other.foldGain
}

// advice values the choices before the flop.
func (s *startSums) advice(p *payoffs) Advice {
	showdowns := s.counts.Total()
	blind := new(big.Rat)
	for g, wins := range s.wins {
		won := p.mean(wins, showdowns)
		blind.Add(blind, won.Mul(won, big.NewRat(p.blind[g], 1)))
	}
	bet := func(antes int64) *big.Rat {
		value := big.NewRat(evenMoney(antes, s.counts), showdowns)
		return value.Add(value, blind)
	}
	check := p.mean(flopsPerBoard*s.foldGain+s.flopGain, flopsPerBoard*showdowns)
	return newAdvice(Choice{Bet4x, bet(4)}, Choice{Bet3x, bet(3)}, Choice{Check, check.Add(check, bet(1))})
}

// flopGains is, for each hole on one flop, what a bet gains over a check. A
// board adds to byKinds for all holes at once, and byHole takes back the part
// of those that hold its turn or river.
type flopGains struct {
	sync.Mutex
	byKinds [showdown.NoFlush + 1][]int64 // by the board's flush suit, then by [showdown.Pair.Kinds]
	byHole  [holeCount]int64
}

// solve finds the strategy in one pass over the boards.
func solve(ctx context.Context, sp *space, p payoffs, report func(int)) (*strategy, error) {
	s := &strategy{space: sp, payoffs: p, flopBets: map[card.Set]*holeCounters{}}
	gains := make([]flopGains, len(sp.flops))
	sums, err := share(ctx, sp.shapes, report, func(w *solvingState, boards []suits.Class) {
		w.addShape(s, boards, gains)
	})
	if err != nil {
		return nil, err
	}
	for flop := range gains {
		s.decideFlop(flop, gains[flop].total(sp.holes, sp.flops[flop].Cards))
	}
	for i := range s.starts {
		start := &s.starts[i]
		for _, w := range sums {
			start.merge(&w.starts[i])
		}
		if start.counts.Total() > 0 { // a short deck lacks some hands
			s.opening[i] = start.advice(&p).Best
		}
	}
	for i, h := range s.holes {
		if s.opening[h.start] == Check {
			s.checking = append(s.checking, uint16(i))
		}
	}
	return s, nil
}

// solvingState is one core's part of the work of solve.
type solvingState struct {
	ranking
	starts [startCount]startSums
}

func (w *solvingState) addShape(s *strategy, boards []suits.Class, gains []flopGains) {
	w.rank(s.space, boards[0].Cards)
	var foldGain, flopGain, byKinds [showdown.MaxGroups]int64
	for group := range w.field.Ranks() {
		c := &w.counts[group]
		foldGain[group] = s.payoffs.foldGain(w.grades[group], *c)
		flopGain[group] = s.payoffs.perAnte*(c.Wins-c.Losses) - foldGain[group]
	}
	groups := w.field.GroupsByKinds()
	for kinds, group := range groups {
		byKinds[kinds] = flopGain[group]
	}
	var gain [holeCount]int64
	for i, group := range &w.groups {
		gain[i] = flopGain[group]
	}
	for _, board := range boards {
		for _, flop := range flopsOf(board.Cards) {
			canonical, renaming := suits.Canonical(flop)
			flush := showdown.FlushSuit(board.Cards)
			if flush != showdown.NoFlush {
				flush = renaming[flush]
			}
			g, renamed := &gains[s.flopOf[canonical]], s.renamed[renaming]
			g.Lock()
			g.add(flush, byKinds[:len(groups)], board.Size)
			late := board.Cards &^ flop
			g.takeBack(s.holesWith(late), renamed, &gain, board.Size)
			g.takeBack(s.holesWith(late&(late-1)), renamed, &gain, board.Size)
			both := s.holeOf[late] // which has been taken back twice
			g.byHole[renamed[both]] += board.Size * gain[both]
			g.Unlock()
		}
	}
	w.addStarts(s, boards, &foldGain)
}

// addStarts adds the ranked boards to each starting hand. A group's holes have
// the same ranks, so they are of two starting hands at most.
func (w *solvingState) addStarts(s *strategy, boards []suits.Class, foldGain *[showdown.MaxGroups]int64) {
	var dealt [holeCount]int64
	var byGroup [showdown.MaxGroups][2]struct {
		dealt int64
		start uint8
	}
	s.dealt(boards, &dealt)
	for i := range s.holes {
		if dealt[i] > 0 {
			sum := &byGroup[w.groups[i]][s.holes[i].suited]
			sum.dealt, sum.start = sum.dealt+dealt[i], s.holes[i].start
		}
	}
	for group := range w.field.Ranks() {
		for _, sum := range &byGroup[group] {
			if sum.dealt > 0 {
				start := &w.starts[sum.start]
				addCounts(&start.counts, &w.counts[group], sum.dealt)
				start.wins[w.grades[group]] += sum.dealt * w.counts[group].Wins
				start.foldGain += sum.dealt * foldGain[group]
			}
		}
	}
}

func (g *flopGains) add(flush card.Suit, byKinds []int64, times int64) {
	if g.byKinds[flush] == nil {
		g.byKinds[flush] = make([]int64, len(byKinds))
	}
	sums := g.byKinds[flush][:len(byKinds)]
	for kinds, gain := range byKinds {
		sums[kinds] += times * gain
	}
}

func (g *flopGains) takeBack(holes, renamed []uint16, gain *[holeCount]int64, times int64) {
	for _, i := range holes {
		g.byHole[renamed[i]] -= times * gain[i]
	}
}

// total returns each hole's gain, which is zero if it holds a card of the flop.
func (g *flopGains) total(holes []hole, flop card.Set) *[holeCount]int64 {
	gain := g.byHole
	for i := range holes {
		for flush, sums := range g.byKinds {
			if sums != nil {
				gain[i] += sums[holes[i].pair.Kinds(card.Suit(flush))]
			}
		}
		if holes[i].cards&flop != 0 {
			gain[i] = 0
		}
	}
	return &gain
}

// decideFlop chooses for every hole on one flop. Holes that the flop cannot
// tell apart each hold an arbitrary part of their common sum, so the parts are
// added before anything is compared.
func (s *strategy) decideFlop(flop int, gain *[holeCount]int64) {
	var combined [holeCount]int64
	cards := s.flops[flop].Cards
	for renaming, renamed := range s.renamed {
		if renaming.Apply(cards) == cards {
			for i, to := range renamed {
				combined[i] += gain[to]
			}
		}
	}
	var betting []int
	for i, h := range s.holes {
		if combined[i] >= 0 {
			betting = append(betting, i)
			s.starts[h.start].flopGain += gain[i]
		}
	}
	for renaming, renamed := range s.renamed {
		if alike := renaming.Apply(cards); s.flopBets[alike] == nil {
			bets := new(holeCounters)
			for _, i := range betting {
				bets.increment(renamed[i])
			}
			s.flopBets[alike] = bets
		}
	}
}

// betsFlop reports whether a bet is the best play with hole on flop.
func (s *strategy) betsFlop(hole, flop card.Set) bool {
	return s.flopBets[flop].get(int(s.holeOf[hole])) > 0
}
