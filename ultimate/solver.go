package ultimate

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"sync/atomic"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// Solver works out the exact value of every choice under one Blind table. It
// is safe for concurrent use.
//
// The river and the flop are solved when asked. The first question about the
// start of a round takes a pass over every board, on all cores, and the solver
// keeps the result.
type Solver struct {
	// Progress, if set, hears how far long work has come. It is called on the
	// goroutine that asked, and done rises until it equals total.
	Progress func(done, total int)

	payoffs  payoffs
	deck     card.Set
	solving  chan struct{} // a lock that a context can stop waiting for
	strategy atomic.Pointer[strategy]
}

// NewSolver returns a solver for a Blind table.
func NewSolver(blind BlindTable) (*Solver, error) {
	p, err := newPayoffs(blind)
	if err != nil {
		return nil, err
	}
	return &Solver{payoffs: p, deck: card.All, solving: make(chan struct{}, 1)}, nil
}

// Analyse returns the mathematics of the whole game.
func (s *Solver) Analyse(ctx context.Context) (*Analysis, error) {
	if err := s.ready(ctx); err != nil {
		return nil, err
	}
	strategy, report, err := s.solved(ctx, func(sp *space) int { return len(sp.families) })
	if err != nil {
		return nil, err
	}
	return strategy.analyse(ctx, report)
}

// Advise returns the value of each choice in a spot.
func (s *Solver) Advise(ctx context.Context, spot Spot) (Advice, error) {
	if err := cmp.Or(s.ready(ctx), spot.validate()); err != nil {
		return Advice{}, err
	}
	hole, board := spot.Hole.Set(), spot.Board.Set()
	deck := s.deck &^ spot.Dead.Set()
	if board == 0 && len(spot.Dead) > 0 {
		return s.adviseStartWithDead(ctx, spot)
	}
	if board == 0 {
		return s.adviseStart(ctx, spot)
	}
	prize := spot.Progressive.antes(hole | spot.Board[:flopCards].Set())
	if len(spot.Board) == flopCards {
		return s.payoffs.adviseFlop(deck, hole, board, prize), nil
	}
	return s.payoffs.adviseRiver(deck, hole, board, prize), nil
}

// Best returns the Best of [Solver.Advise]. Once the solver has been through
// the boards it looks the answer up where it can, which suits bots.
func (s *Solver) Best(ctx context.Context, spot Spot) (Action, error) {
	if err := cmp.Or(s.ready(ctx), spot.validate()); err != nil {
		return NoAction, err
	}
	if known := s.strategy.Load(); known != nil && spot.Progressive == nil && len(spot.Dead) == 0 {
		switch {
		case len(spot.Board) == 0:
			return known.opening[startOf(spot.Hole[0], spot.Hole[1])], nil
		case len(spot.Board) == flopCards && known.betsFlop(newHole(spot.Hole[0], spot.Hole[1]), spot.Board.Set()):
			return Bet2x, nil
		case len(spot.Board) == flopCards:
			return Check, nil
		}
	}
	advice, err := s.Advise(ctx, spot)
	return advice.Best, err
}

func (s *Solver) ready(ctx context.Context) error {
	if s == nil || s.solving == nil {
		return errors.New("a Solver must come from NewSolver")
	}
	return checkContext(ctx)
}

func checkContext(ctx context.Context) error {
	if ctx == nil {
		return errors.New("the context is nil")
	}
	return ctx.Err()
}

// solved returns the strategy, solving it the first time. The caller has more
// steps of its own to come, and reports them to the function returned.
func (s *Solver) solved(ctx context.Context, more func(*space) int) (*strategy, func(int), error) {
	select {
	case s.solving <- struct{}{}:
		defer func() { <-s.solving }()
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
	if known := s.strategy.Load(); known != nil {
		return known, s.reporter(more(known.space)), nil
	}
	sp := newSpace(s.deck)
	report := s.reporter(len(sp.families) + more(sp))
	found, err := solve(ctx, sp, s.payoffs, report)
	s.strategy.Store(found)
	return found, report, err
}

func (s *Solver) reporter(total int) func(int) {
	done := 0
	return func(steps int) {
		done += steps
		if s.Progress != nil {
			s.Progress(done, total)
		}
	}
}

// adviseStart takes the values of the game without the Progressive, and
// corrects them on each flop that wins a prize.
func (s *Solver) adviseStart(ctx context.Context, spot Spot) (Advice, error) {
	hole := spot.Hole.Set()
	paying, flops := spot.Progressive.payingFlops(s.deck, hole)
	strategy, report, err := s.solved(ctx, func(*space) int { return len(paying) })
	if err != nil {
		return Advice{}, err
	}
	type correction struct{ bet, check big.Rat }
	corrections, err := share(ctx, paying, report, func(c *correction, flop suits.Class) {
		chance := big.NewRat(flop.Size, flops)
		prize := spot.Progressive.antes(hole | flop.Cards)
		with := s.payoffs.adviseFlop(s.deck, hole, flop.Cards, prize).Value()
		without := s.payoffs.adviseFlop(s.deck, hole, flop.Cards, nil).Value()
		c.check.Add(&c.check, with.Mul(chance, with.Sub(with, without)))
		c.bet.Add(&c.bet, prize.Mul(chance, prize))
	})
	if err != nil {
		return Advice{}, err
	}
	choices := strategy.starts[startOf(spot.Hole[0], spot.Hole[1])].advice(&s.payoffs).Choices
	for _, c := range corrections {
		for _, choice := range choices {
			if choice.Action == Check {
				choice.Value.Add(choice.Value, &c.check)
			} else {
				choice.Value.Add(choice.Value, &c.bet)
			}
		}
	}
	return newAdvice(choices...), nil
}
