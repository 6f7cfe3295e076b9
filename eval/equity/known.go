package equity

import (
	"context"
	"slices"

	"github.com/croupier/croupier/card"
)

// computeDraws answers a question in which some of each player's cards are
// known, and the rest may be any.
func (r rules) computeDraws(ctx context.Context, players []card.Set, board, dead card.Set, o Options) (Result, error) {
	d, err := r.newDeal(players, board, dead)
	if err != nil {
		return Result{}, err
	}
	return compute(ctx, d, drawCounter{d}, o)
}

// drawCounter counts by making each of a deal's draws in every way.
type drawCounter struct{ *deal }

func (c drawCounter) countable(_ context.Context, work float64) bool {
	const listingCost = 2 // listing a draw takes about as long as ranking two hands
	needed, deals, left := c.cost*float64(len(c.known))+listingCost, 1.0, c.stub.Len()
	for _, draw := range c.toCome {
		ways := binomial(left, draw.cards)
		deals *= ways
		if c.ranksOnly {
			ways = min(ways, mostDraws(draw.cards))
		}
		needed *= ways
		left -= draw.cards
	}
	return needed <= work && deals <= maxDeals
}

func (c drawCounter) count(w *worker) error {
	walk := drawWalk{worker: w, ranksOnly: c.ranksOnly, toCome: slices.Clone(c.toCome)}
	slices.SortStableFunc(walk.toCome, func(a, b shortfall) int { return a.cards - b.cards })
	if len(walk.toCome) == 0 {
		walk.toCome = []shortfall{{}} // one deal, which draws nothing
	}
	return walk.from(0, c.start(), c.stub, 1)
}

type drawWalk struct {
	*worker
	ranksOnly bool
	toCome    []shortfall // the longest last, where the walk is quickest
	lists     [maxColumns][]draw
}

// from plays every way to make the draws from the given one on.
func (w *drawWalk) from(depth int, held row, stub card.Set, weight uint64) error {
	return w.choose(depth, held, stub, stub, w.toCome[depth].cards, weight)
}

// choose plays every way to finish a draw with n of the given choices.
func (w *drawWalk) choose(depth int, held row, stub, choices card.Set, n int, weight uint64) error {
	const longestListed = 3 // a list of every seven cards would fill gigabytes
	to, last := w.toCome[depth].to, depth == len(w.toCome)-1
	if n > longestListed && !w.ranksOnly {
		for ; choices.Len() >= n; choices &= choices - 1 {
			c := choices & -choices
			if err := w.choose(depth, held.with(c, to), stub&^c, choices&^c, n-1, weight); err != nil {
				return err
			}
		}
		return nil
	}
	if last && !w.claims() {
		return nil
	}
	list := w.lists[depth][:0]
	if w.ranksOnly {
		list = appendDraws(list, choices, n)
	} else {
		list = appendSubsets(list, 0, choices, n)
	}
	w.lists[depth] = list
	if last {
		w.play(held[:len(w.hands)], to, 0, list, weight)
		return w.stopped()
	}
	for _, d := range list {
		if err := w.from(depth+1, held.with(d.cards, to), stub&^d.cards, weight*d.ways); err != nil {
			return err
		}
	}
	return nil
}
