package equity

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync"
)

// Method is a way of getting the answer.
type Method uint8

// The methods.
const (
	Auto    Method = iota // count if that is quick, and otherwise sample
	Exact                 // count every deal, even if that takes minutes
	Sampled               // estimate from random deals
)

var methodNames = [...]string{Auto: "auto", Exact: "exact", Sampled: "sampled"}

func (m Method) String() string {
	if m > Sampled {
		return fmt.Sprintf("method(%d)", uint8(m))
	}
	return methodNames[m]
}

// MarshalText implements [encoding.TextMarshaler].
func (m Method) MarshalText() ([]byte, error) {
	if m > Sampled {
		return nil, errorf("there is no %v", m)
	}
	return []byte(m.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Method) UnmarshalText(text []byte) error {
	for method, name := range methodNames {
		if strings.EqualFold(name, string(text)) {
			*m = Method(method)
			return nil
		}
	}
	return errorf("unknown method %.40q: want one of auto, exact, sampled", text)
}

// Options tune a computation. The zero value is a good default.
type Options struct {
	Method  Method
	Samples int    // the deals to sample; 0 means a million
	Seed    uint64 // chooses the deals sampled
	Workers int    // the most goroutines to use; 0 means one for each core
	// StdErr, from 0.00001 up, samples until no player's [Share.StdErr] is
	// greater. Samples is then the most deals to sample, and 0 means no limit.
	StdErr float64
}

// Result is how a pot divides in the long run.
type Result struct {
	// Exact reports that every possible deal was counted.
	Exact bool `json:"exact"`
	// Deals is the number of deals counted or sampled. A deal is each player's
	// cards and the board, in no order. Where ranges have weights, an exact count
	// takes each deal a whole number of times, in proportion to its weight.
	Deals uint64 `json:"deals"`
	// Players has an entry for each player, in the order given.
	Players []Share `json:"players"`
}

// Share is how one player fares.
type Share struct {
	// Wins, Ties and Losses count the deals in which the player takes the whole
	// pot, a part of it, and nothing. In a hi-lo game, the wins are scoops.
	Wins   uint64 `json:"wins"`
	Ties   uint64 `json:"ties"`
	Losses uint64 `json:"losses"`
	// Equity is the player's average part of the pot, from 0 to 1.
	Equity float64 `json:"equity"`
	// StdErr is the standard error of a sampled Equity, and 0 for an exact one.
	// From a few hundred deals up, the true value is within two standard errors
	// 19 times in 20.
	StdErr float64 `json:"stdErr,omitzero"`
	// HiLo is zero unless the game has a high half and a low half.
	HiLo HiLo `json:"hiLo,omitzero"`
}

// HiLo counts the deals of a hi-lo game by what one player takes.
type HiLo struct {
	// The player has the best high hand, alone or with others.
	HighWins uint64 `json:"highWins"`
	HighTies uint64 `json:"highTies"`
	// The player has the best low of eight or better, alone or with others.
	LowWins uint64 `json:"lowWins"`
	LowTies uint64 `json:"lowTies"`
	// The player takes just that much of the pot. Heads-up, these three add up
	// to [Share.Ties].
	ThreeQuarters uint64 `json:"threeQuarters"`
	Halves        uint64 `json:"halves"`
	Quarters      uint64 `json:"quarters"`
}

// ErrTooManyDeals reports that the [Exact] method would take more than some minutes.
var ErrTooManyDeals = errorf("there are too many deals to count exactly: sample them instead")

const (
	maxPlayers     = 10
	defaultSamples = 1_000_000

	// Work is counted in hands ranked, after all savings.
	autoWork  = 1 << 28
	exactWork = 1 << 38
	maxDeals  = 1 << 63

	leastStdErr = 0.00001 // which takes up to 2.5 billion deals
)

// A counter plays every deal of a question.
type counter interface {
	// countable reports whether counting every deal stays within that much work.
	countable(ctx context.Context, work float64) bool
	// count plays the worker's part of all the deals.
	count(w *worker) error
}

func (o Options) validate() error {
	switch {
	case o.Method > Sampled:
		return errorf("%d is not a method", o.Method)
	case o.Samples < 0:
		return errorf("cannot sample %d deals", o.Samples)
	case o.Workers < 0:
		return errorf("cannot use %d workers", o.Workers)
	case o.StdErr != 0 && !(o.StdErr >= leastStdErr && o.StdErr <= 1): // NaN fails too
		return errorf("the standard error to reach is from 0.00001 to 1, not %g", o.StdErr)
	}
	return nil
}

// counts reports whether to count every deal, rather than sample.
func (o Options) counts(ctx context.Context, c counter) (bool, error) {
	if ctx == nil {
		return false, errorf("the context is nil")
	}
	if err := o.validate(); err != nil {
		return false, err
	}
	exact := o.Method == Auto && c.countable(ctx, autoWork) || o.Method == Exact && c.countable(ctx, exactWork)
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if o.Method == Exact && !exact {
		return false, ErrTooManyDeals
	}
	return exact, nil
}

func compute(ctx context.Context, d *deal, c counter, o Options) (Result, error) {
	switch exact, err := o.counts(ctx, c); {
	case err != nil:
		return Result{}, err
	case !exact:
		return d.estimate(ctx, o)
	}
	var total tally
	if err := d.run(ctx, o.Workers, c.count, &total); err != nil {
		return Result{}, err
	}
	return total.result(d, true)
}

// run gives the job to a team of workers, and adds their deals to total.
func (d *deal) run(ctx context.Context, most int, job func(*worker) error, total *tally) error {
	// The first worker to fail stops the others.
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	cores := runtime.GOMAXPROCS(0)
	workers := make([]*worker, min(cmp.Or(most, cores), cores))
	var running sync.WaitGroup
	for i := range workers {
		w := &worker{stopped: ctx.Err, wait: i, team: len(workers), showdowns: newShowdowns(d)}
		workers[i] = w
		running.Go(func() {
			if err := job(w); err != nil {
				fail(err)
			}
			w.settle()
		})
	}
	running.Wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	for _, w := range workers {
		total.add(&w.tally)
	}
	return nil
}

// A worker is one of a team that all walk the same tasks, taking them in turn.
type worker struct {
	showdowns
	stopped    func() error
	wait, team int
}

// claims reports whether the next task is this worker's.
func (w *worker) claims() bool {
	if w.wait > 0 {
		w.wait--
		return false
	}
	w.wait = w.team - 1
	return true
}
