package equity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/croupier/croupier/card"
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
		return nil, fmt.Errorf("there is no %v", m)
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
	return fmt.Errorf("unknown method %.40q: want one of auto, exact, sampled", text)
}

// Options tune a computation. The zero value is a good default.
type Options struct {
	Method  Method
	Samples int    // the deals to sample; 0 means a million
	Seed    uint64 // chooses the deals sampled
	Workers int    // the most goroutines to use; 0 means one for each core
}

// Result is how a pot divides in the long run.
type Result struct {
	// Exact reports that every possible deal was counted.
	Exact bool `json:"exact"`
	// Deals is the number of deals counted or sampled. A deal is each player's
	// cards and the board, in no order.
	Deals uint64 `json:"deals"`
	// Players has an entry for each player, in the order given.
	Players []Share `json:"players"`
}

// Share is how one player fares.
type Share struct {
	// Wins, Ties and Losses count the deals in which the player takes the whole
	// pot, a part of it, and nothing.
	Wins   uint64 `json:"wins"`
	Ties   uint64 `json:"ties"`
	Losses uint64 `json:"losses"`
	// Equity is the player's average part of the pot, from 0 to 1.
	Equity float64 `json:"equity"`
	// StdErr is the standard error of a sampled Equity, and 0 for an exact one.
	// The true value is within two standard errors 19 times in 20.
	StdErr float64 `json:"stdErr,omitzero"`
}

// ErrTooManyDeals reports that the [Exact] method would take more than some minutes.
var ErrTooManyDeals = errors.New("there are too many deals to count exactly: sample them instead")

const (
	maxPlayers     = 10
	defaultSamples = 1_000_000

	// Work is counted in hands ranked, after all savings.
	autoWork  = 1 << 28
	exactWork = 1 << 38
)

// A game is a valid question, and the means of answering it.
type game[R rank] interface {
	// countable reports whether counting every deal stays within that much work.
	countable(ctx context.Context, work float64) bool
	// count plays the worker's part of all the deals.
	count(w *worker[R]) error
	// sample plays n random deals.
	sample(w *worker[R], random *dealer, n int) error
}

func (o Options) validate() error {
	switch {
	case o.Method > Sampled:
		return fmt.Errorf("%d is not a method", o.Method)
	case o.Samples < 0:
		return fmt.Errorf("cannot sample %d deals", o.Samples)
	case o.Workers < 0:
		return fmt.Errorf("cannot use %d workers", o.Workers)
	}
	return nil
}

func compute[R rank](ctx context.Context, g game[R], players int, batch func([]R, []card.Set), o Options) (Result, error) {
	if ctx == nil {
		return Result{}, errors.New("the context is nil")
	}
	if err := o.validate(); err != nil {
		return Result{}, err
	}
	exact := o.Method == Auto && g.countable(ctx, autoWork) || o.Method == Exact && g.countable(ctx, exactWork)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if o.Method == Exact && !exact {
		return Result{}, ErrTooManyDeals
	}
	job := g.count
	if !exact {
		job = func(w *worker[R]) error { return sampleAll(g, w, o.Seed, cmp.Or(o.Samples, defaultSamples)) }
	}

	// The first worker to fail stops the others.
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	cores := runtime.GOMAXPROCS(0)
	workers := make([]*worker[R], min(cmp.Or(o.Workers, cores), cores))
	var running sync.WaitGroup
	for i := range workers {
		w := &worker[R]{stopped: ctx.Err, wait: i, team: len(workers), showdowns: newShowdowns(players, batch)}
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
		return Result{}, context.Cause(ctx)
	}

	var total tally
	for _, w := range workers {
		total.add(&w.tally)
	}
	return total.result(players, exact)
}

// A worker is one of a team that all walk the same tasks, taking them in turn.
type worker[R rank] struct {
	showdowns[R]
	stopped    func() error
	wait, team int
}

// claims reports whether the next task is this worker's.
func (w *worker[R]) claims() bool {
	if w.wait > 0 {
		w.wait--
		return false
	}
	w.wait = w.team - 1
	return true
}

// claim adds cards to those seen, refusing one that is there already.
func claim(seen *card.Set, cards card.Set) error {
	if stray := cards &^ card.All; stray != 0 {
		return fmt.Errorf("a set of cards has bits that are no card: %#x", uint64(stray))
	}
	if twice := *seen & cards; twice != 0 {
		return &card.DuplicateError{Card: twice.List()[0]}
	}
	*seen |= cards
	return nil
}
