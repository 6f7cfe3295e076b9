package equity

import (
	"context"
	"slices"

	"github.com/croupier/croupier/card"
)

const holeCards = 2

// A rangeQuestion is about a game in which each player holds a range of two-card hands.
type rangeQuestion struct {
	Holdem
	rules rules
}

func (q rangeQuestion) compute(ctx context.Context, o Options) (Result, error) {
	c, err := q.counter()
	if err != nil {
		return Result{}, err
	}
	return compute(ctx, c.deal, c, o)
}

// rangeCounter counts by playing every board against every matchup of hands.
type rangeCounter struct {
	*deal
	pool   card.Set // all but the board and the dead cards
	ranges []Range  // each player's possible hands
	order  []int    // the players, the narrowest range first
	group  []renaming
}

func (q rangeQuestion) counter() (*rangeCounter, error) {
	known := make([]card.Set, len(q.Players))
	for p, r := range q.Players {
		if r.Len() == 0 {
			return nil, errorf("player %d has an empty range", p+1)
		}
		known[p] = r.certain()
	}
	d, err := q.rules.newDeal(known, q.Board, q.Dead)
	if err != nil {
		return nil, err
	}
	c := &rangeCounter{deal: d, pool: d.deck &^ (q.Board | q.Dead)}
	for p, r := range q.Players {
		if !slices.ContainsFunc(r.hands, func(hand card.Set) bool { return hand&^d.deck == 0 }) {
			return nil, errorf("every hand in the range of player %d has a card that the deck lacks", p+1)
		}
		if r = r.within(d.stub | known[p]); r.Len() == 0 {
			return nil, errorf("every hand in the range of player %d needs a card that is elsewhere", p+1)
		}
		c.ranges, c.order = append(c.ranges, r), append(c.order, p)
		// A player who may hold any cards just draws them, which never clashes.
		if r.weights != nil || float64(r.Len()) < binomial(d.stub.Len(), holeCards-known[p].Len()) {
			d.ranged = append(d.ranged, rangedPlayer{p, r})
			d.toCome = slices.DeleteFunc(d.toCome, func(s shortfall) bool { return s.to == 1<<p })
		}
	}
	slices.SortStableFunc(c.order, func(p, q int) int { return c.ranges[p].Len() - c.ranges[q].Len() })
	c.group = symmetries(q.Board, q.Dead, c.ranges)
	return c, nil
}

// boardsPlayed is about what a matchup costs, by the number of cards to come.
var boardsPlayed = [boardSize + 1]float64{6, 50, 800, 4000, 16_000, 60_000}

func (c *rangeCounter) countable(ctx context.Context, work float64) bool {
	toCome := boardSize - c.shown.Len()
	each := boardsPlayed[toCome] * c.cost * float64(len(c.ranges))
	// These two count as if no two hands shared a card.
	mostMatchups, mostDeals, weighted := 1.0, binomial(c.pool.Len(), toCome), false
	for _, r := range c.ranges {
		mostMatchups *= float64(r.Len())
		mostDeals *= float64(r.totalWeight())
		weighted = weighted || r.weights != nil
	}
	if weighted && mostDeals > maxDeals || mostMatchups*each > work && c.estimateMatchups()/float64(len(c.group))*each > work {
		return false
	}
	m := matchups{
		ranges: c.ranges,
		order:  c.order,
		step: func(hands int) bool {
			work -= float64(hands)
			return work >= 0 && ctx.Err() == nil
		},
		visit: func([]card.Set, card.Set, uint64) bool {
			work -= each
			return work >= 0
		},
	}
	return m.walk(0, c.pool, c.group, 1)
}

// estimateMatchups saves walking hopeless questions. It is Knuth's estimate of
// a tree's leaves: the mean, over random paths, of the product of the choices met.
func (c *rangeCounter) estimateMatchups() float64 {
	const paths = 64
	random := generator(0)
	var sum float64
	var choices []card.Set
	for range paths {
		pool, product := c.pool, 1.0
		for _, p := range c.order {
			choices = slices.DeleteFunc(append(choices[:0], c.ranges[p].hands...), func(hand card.Set) bool { return hand&^pool != 0 })
			if product *= float64(len(choices)); product == 0 {
				break
			}
			random = random.next()
			x, _ := random.numbers()
			pool &^= choices[x.below(len(choices))]
		}
		sum += product
	}
	return sum / paths
}

func (c *rangeCounter) count(w *worker) error {
	boards := runouts{showdowns: &w.showdowns, board: c.shown}
	m := matchups{
		ranges: c.ranges,
		order:  c.order,
		step:   func(int) bool { return w.stopped() == nil },
		visit: func(holes []card.Set, pool card.Set, weight uint64) bool {
			if !w.claims() {
				return true
			}
			boards.play(holes, pool, weight)
			return w.stopped() == nil
		},
	}
	m.walk(0, c.pool, c.group, 1)
	return w.stopped()
}
