package ultimate

import (
	"context"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// startState is one core's part of the work of adviseStartWithDead.
type startState struct {
	field            showdown.Field
	byShape          map[uint64]shapeCounts
	bet2, ante, best big.Rat // sums over flops: of a bet of two antes, of each further ante, and of the best play
}

type shapeCounts struct {
	hand   grade
	counts showdown.Counts
}

// adviseStartWithDead values the first decision flop by flop, because dead
// cards break the symmetry of the suits on which the strategy rests.
func (s *Solver) adviseStartWithDead(ctx context.Context, spot Spot) (Advice, error) {
	deck, hole := s.deck&^spot.Dead.Set(), spot.Hole.Set()
	flops := allFlops(deck &^ hole)
	states, err := share(ctx, flops, s.reporter(len(flops)), func(w *startState, flop card.Set) {
		count := func(board card.Set) (grade, showdown.Counts) { return w.count(deck, hole, board) }
		advice, ante := s.payoffs.valueFlop(runouts(deck&^(hole|flop), flop), count, spot.Progressive.antes(hole|flop))
		w.bet2.Add(&w.bet2, advice.Choices[0].Value)
		w.ante.Add(&w.ante, ante)
		w.best.Add(&w.best, advice.Value())
	})
	if err != nil {
		return Advice{}, err
	}
	var three, four, check big.Rat
	for _, w := range states {
		three.Add(&three, w.bet2.Add(&w.bet2, &w.ante))
		four.Add(&four, w.bet2.Add(&w.bet2, &w.ante))
		check.Add(&check, &w.best)
	}
	mean := func(sum *big.Rat) *big.Rat { return sum.Quo(sum, big.NewRat(int64(len(flops)), 1)) }
	return newAdvice(Choice{Bet4x, mean(&four)}, Choice{Bet3x, mean(&three)}, Choice{Check, mean(&check)}), nil
}

// count is countShowdowns, once for all the boards of a shape.
func (w *startState) count(deck, hole, board card.Set) (grade, showdown.Counts) {
	shape := shapeOf(board)
	known, found := w.byShape[shape]
	if !found {
		if w.byShape == nil {
			w.byShape = map[uint64]shapeCounts{}
		}
		known.hand, known.counts = countShowdowns(&w.field, deck, hole, board)
		w.byShape[shape] = known
	}
	return known.hand, known.counts
}

// shapeOf is the same for boards that have the same ranks, and the same cards
// in a suit that can make a flush.
func shapeOf(board card.Set) uint64 {
	c, d := suits.Ranks(board, card.Clubs), suits.Ranks(board, card.Diamonds)
	h, s := suits.Ranks(board, card.Hearts), suits.Ranks(board, card.Spades)
	// Among five cards, these three masks tell how often each rank occurs.
	held, odd, repeated := c|d|h|s, c^d^h^s, c&d|h&s|(c|d)&(h|s)
	flush := showdown.FlushSuit(board)
	return uint64(held)<<48 | uint64(repeated)<<32 | uint64(odd)<<16 | uint64(flush)<<rankCount | uint64(suits.Ranks(board, flush))
}

// allFlops returns every three of the unseen cards.
func allFlops(unseen card.Set) (flops []card.Set) {
	cards := unseen.List()
	for i, a := range cards {
		for j, b := range cards[:i] {
			for _, c := range cards[:j] {
				flops = append(flops, card.SetOf(a, b, c))
			}
		}
	}
	return flops
}
