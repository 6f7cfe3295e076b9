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
	payoffs payoffs
	starts  [startCount]startSums
	opening [startCount]Action
	// flopGains is what a bet on the flop gains over a check, summed over the
	// turns and rivers. The rows without a flush suit hold the gain as if no
	// flush could be made, and the others hold what a suit's flushes add to it.
	flopGains *flopTable[int64]
	// flopBets is the share of spots that check and then bet the flop, out of everySpot.
	flopBets *flopTable[int32]
}

// flopTable is by [showdown.Flop] number, then by the hole's [showdown.Pair] number.
type flopTable[T int32 | int64] [showdown.FlopKinds][showdown.PairKinds]T

// everySpot is a multiple of the number of ways to give suits to five cards of
// given kinds. Each card has at most four suits to take, or three beside a flush suit.
const everySpot = 4 * 4 * 4 * 4 * 4 * 3 * 3 * 3 * 3

// startSums adds up one starting hand's showdowns over every board. Its values
// are kept as counts, and as gains over a bet of one ante on the river, because
// those stay small however much the Blind pays.
type startSums struct {
	counts   [grades]showdown.Counts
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

func (s *startSums) add(hand grade, c *showdown.Counts, foldGain, times int64) {
	addCounts(&s.counts[hand], c, times)
	s.foldGain += times * foldGain
}

func (s *startSums) merge(other *startSums) {
	for g := range grades {
		addCounts(&s.counts[g], &other.counts[g], 1)
	}
	s.foldGain += other.foldGain
}

// all returns the showdowns, whatever the player's hand. A short deck has none for some starting hands.
func (s *startSums) all() (all showdown.Counts) {
	for g := range grades {
		addCounts(&all, &s.counts[g], 1)
	}
	return all
}

// advice values the choices before the flop.
func (s *startSums) advice(p *payoffs) Advice {
	all := s.all()
	showdowns := all.Total()
	blind := new(big.Rat)
	for g, c := range s.counts {
		won := p.mean(c.Wins, showdowns)
		blind.Add(blind, won.Mul(won, big.NewRat(p.blind[g], 1)))
	}
	bet := func(antes int64) *big.Rat {
		value := big.NewRat(evenMoney(antes, all), showdowns)
		return value.Add(value, blind)
	}
	check := p.mean(flopsPerBoard*s.foldGain+s.flopGain, flopsPerBoard*showdowns)
	return newAdvice(Choice{Bet4x, bet(4)}, Choice{Bet3x, bet(3)}, Choice{Check, check.Add(check, bet(1))})
}

// solve finds the strategy in one pass over the boards.
func solve(ctx context.Context, sp *space, p payoffs, report func(int)) (*strategy, error) {
	s := &strategy{space: sp, payoffs: p, flopGains: new(flopTable[int64]), flopBets: new(flopTable[int32])}
	var locks [showdown.FlopKinds]sync.Mutex // of the rows of flopGains
	sums, err := share(ctx, sp.families, report, func(w *solvingState, boards suits.Class) {
		for r := range w.rankings(sp, boards, nil) {
			s.addToFlops(r, w.add(&s.payoffs, r), &locks)
		}
	})
	if err != nil {
		return nil, err
	}
	for _, w := range sums {
		for i := range s.starts {
			s.starts[i].merge(&w.starts[i])
		}
	}
	s.decide()
	return s, nil
}

// solvingState is one core's part of the work of solve.
type solvingState struct {
	family
	starts [startCount]startSums

	gains [showdown.PairKinds]int64

	plainBoards suits.Class               // the family that plainGains is for
	plainGains  [showdown.PairRanks]int64 // what a flop bet gains on one of its boards without a flush
}

// add adds the ranked boards to each starting hand, and returns their part of a row of flopGains.
func (w *solvingState) add(p *payoffs, r *ranking) []int64 {
	if w.plainBoards != w.plain.boards {
		w.plainBoards = w.plain.boards
		for i, g := range w.plain.groups {
			_, w.plainGains[g.kinds] = p.gains(g.grade, &w.plain.Counts[i])
		}
	}
	gains := w.gains[:r.groups[len(r.groups)-1].kinds+1]
	clear(gains)
	for i := range r.groups {
		g, c := &r.groups[i], &r.Counts[i]
		foldGain, flopGain := p.gains(g.grade, c)
		if offsuit := g.all - g.allSuited; offsuit > 0 {
			w.starts[g.offsuit].add(g.grade, c, foldGain, offsuit)
		}
		if g.allSuited > 0 {
			w.starts[g.suited].add(g.grade, c, foldGain, g.allSuited)
		}
		if r.flush == showdown.NoFlush {
			gains[g.kinds] = r.boards.Size * r.Size(i) * flopGain
		} else {
			gains[g.kinds] = g.all * (flopGain - w.plainGains[g.ranks])
		}
	}
	return gains
}

// addToFlops adds the gains on the ranked boards to each flop that leads to them.
func (s *strategy) addToFlops(r *ranking, gains []int64, locks *[showdown.FlopKinds]sync.Mutex) {
	for _, flop := range r.flops {
		locks[flop].Lock()
		addRow(s.flopGains[flop][:len(gains)], gains)
		locks[flop].Unlock()
	}
}

// addRow takes four cells at a time, since the solver adds a hundred million.
func addRow(sums, row []int64) {
	for ; len(sums) >= 4 && len(row) >= 4; sums, row = sums[4:], row[4:] {
		sums[0] += row[0]
		sums[1] += row[1]
		sums[2] += row[2]
		sums[3] += row[3]
	}
	for i, n := range row {
		sums[i] += n
	}
}

// view is a flop as it is seen by the boards that have one flush suit, or none.
type view struct {
	flush card.Suit
	row   int // the flop's [showdown.Flop] number
}

// viewsOf appends a view for no flush, and one for each suit that can still make one.
func viewsOf(views []view, flop card.Set) []view {
	for flush := range showdown.NoFlush + 1 {
		if flush == showdown.NoFlush || flop&suits.Whole(flush) != 0 {
			views = append(views, view{flush, showdown.Flop(flop, flush)})
		}
	}
	return views
}

// spots calls visit with every hole on every flop, of which there are so many alike.
func (s *space) spots(visit func(flop []view, h *hole, alike int64)) {
	var views []view
	for _, flop := range s.flops {
		views = viewsOf(views[:0], flop.Cards)
		for i := range s.holes {
			if h := &s.holes[i]; h.cards&flop.Cards == 0 {
				visit(views, h, flop.Size)
			}
		}
	}
}

// decide turns the sums of the pass over the boards into the best play.
func (s *strategy) decide() {
	// A cell of flopGains is a sum over all the spots of its kinds, and each of them has an equal part.
	spots := new(flopTable[int32])
	s.spots(func(flop []view, h *hole, alike int64) { spots.add(flop, h, int32(alike)) })
	s.flopGains.divide(spots, 1)
	s.spots(func(flop []view, h *hole, alike int64) {
		s.starts[h.start].flopGain += alike * max(0, s.flopGain(flop, h))
	})
	for i := range s.starts {
		if start := &s.starts[i]; start.all().Total() > 0 {
			s.opening[i] = start.advice(&s.payoffs).Best
		}
	}
	s.spots(func(flop []view, h *hole, alike int64) {
		if s.opening[h.start] == Check && s.flopGain(flop, h) >= 0 {
			s.flopBets.add(flop, h, int32(alike))
		}
	})
	s.flopBets.divide(spots, everySpot)
}

func (t *flopTable[T]) add(flop []view, h *hole, n T) {
	for _, v := range flop {
		t[v.row][h.kinds[v.flush]] += n
	}
}

// divide multiplies each cell by times, and divides it by its number of spots.
func (t *flopTable[T]) divide(spots *flopTable[int32], times T) {
	for flop := range t {
		for kinds, n := range &spots[flop] {
			if n > 0 {
				t[flop][kinds] = t[flop][kinds] * times / T(n)
			}
		}
	}
}

// flopGain returns what a bet on the flop gains over a check.
func (s *strategy) flopGain(flop []view, h *hole) (gain int64) {
	for _, v := range flop {
		gain += s.flopGains[v.row][h.kinds[v.flush]]
	}
	return gain
}

// betsFlop reports whether a bet is the best play with a hole on a flop.
func (s *strategy) betsFlop(h hole, flop card.Set) bool {
	return s.flopGain(viewsOf(make([]view, 0, flopCards+1), flop), &h) >= 0
}
