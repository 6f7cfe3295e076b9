package equity

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
)

// samplesPerTask deals are drawn from one stream, whichever worker draws them.
const samplesPerTask = 32 * batchSize

// estimate samples in rounds until it has the deals, or the error, that was asked for.
func (d *deal) estimate(ctx context.Context, o Options) (Result, error) {
	const firstRound = 8192
	limit := cmp.Or(o.Samples, defaultSamples)
	next := limit
	if o.StdErr > 0 {
		limit = cmp.Or(o.Samples, math.MaxInt)
		next = min(limit, firstRound)
	}
	var total tally
	streams := card.Seeded(o.Seed)
	for {
		round := streams.Split()
		if err := d.run(ctx, o.Workers, func(w *worker) error { return d.sample(w, round, next) }, &total); err != nil {
			return Result{}, err
		}
		r, err := total.result(d, false)
		if limit -= next; err != nil || limit == 0 {
			return r, err
		}
		worst := slices.MaxFunc(r.Players, func(a, b Share) int { return cmp.Compare(a.StdErr, b.StdErr) }).StdErr
		if worst <= o.StdErr {
			return r, nil
		}
		// The error falls as the square root of the deals. An estimate from few
		// deals is rough, so no round takes more than ten times those before.
		growth := min(float64(worst*worst)/float64(o.StdErr*o.StdErr), 11) - 1
		next = min(limit, int(min(growth*float64(r.Deals), 1<<30))+batchSize)
	}
}

// A dealer makes one worker's random deals, each as likely as the question says.
//
// Random numbers cost more than ranking does, so a dealer draws few. Each place in
// a batch has a random pattern, kept for a whole task, and each batch shuffles
// what the patterns point into. Either alone would make a deal random, and no two
// deals share both. So any two deals are independent, which is all that a mean
// and its standard error rest on.
type dealer interface {
	// reset starts a task. What is dealt from then on depends only on random.
	reset(random generator)
	// dealBatch fills the start of each column, and returns the number of deals.
	dealBatch(hands []column) int
}

func (d *deal) newDealer() dealer {
	if len(d.ranged) > 0 {
		return newRangeDealer(d)
	}
	return newDeckDealer(d)
}

// missing counts the cards to come: those that go to every column, and those
// that go to just one.
type missing struct {
	shared int
	own    [maxColumns]int
}

func (d *deal) missing() (m missing) {
	for _, draw := range d.toCome {
		if column := bits.TrailingZeros16(uint16(draw.to)); draw.to == 1<<column {
			m.own[column] = draw.cards
		} else {
			m.shared = draw.cards
		}
	}
	return m
}

var errRareDeal = errorf("the ranges clash: fewer than 1 deal in 10,000 gives every player a hand")

// sample plays the worker's part of that many deals.
func (d *deal) sample(w *worker, streams card.Shuffler, samples int) error {
	const maxTries, grace = 10_000, 100 // for each deal, and deals' worth to start with
	dealer := d.newDealer()
	fill(w.weights[:], 1)
	for ; samples > 0; samples -= samplesPerTask {
		random := generator(streams.Uint64())
		if !w.claims() {
			continue
		}
		dealer.reset(random)
		for dealt, tries, wanted := 0, 0, min(samples, samplesPerTask); dealt < wanted; tries += batchSize {
			if tries > maxTries*(dealt+grace) {
				return errRareDeal
			}
			if err := w.stopped(); err != nil {
				return err
			}
			w.pending = min(dealer.dealBatch(w.hands), wanted-dealt)
			dealt += w.pending
			w.settle()
		}
	}
	return nil
}
