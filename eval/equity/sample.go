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
const samplesPerTask = 8192

// estimate samples in rounds until it has the deals, or the error, that was asked for.
func (d *deal) estimate(ctx context.Context, o Options) (Result, error) {
	limit := cmp.Or(o.Samples, defaultSamples)
	next := limit
	if o.StdErr > 0 {
		limit = cmp.Or(o.Samples, math.MaxInt)
		next = min(limit, samplesPerTask)
	}
	var total tally
	s, streams := newSampler(d), card.Seeded(o.Seed)
	for {
		round := streams.Split()
		if err := d.run(ctx, o.Workers, func(w *worker) error { return s.sample(w, round, next) }, &total); err != nil {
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

// A sampler deals at random, a whole batch at a time.
type sampler struct {
	*deal
	steps [][]step // for each of toCome
}

// A step lists single cards or pairs, of which each deal takes one.
type step []card.Set

func newSampler(d *deal) *sampler {
	var singles, pairs []card.Set
	for rest := d.stub; rest != 0; rest &= rest - 1 {
		for _, c := range singles {
			pairs = append(pairs, c|rest&-rest)
		}
		singles = append(singles, rest&-rest)
	}
	s, left := &sampler{deal: d}, d.stub.Len()
	for _, r := range d.ranged {
		left -= holeCards - d.known[r.player].Len()
	}
	for _, draw := range d.toCome {
		var steps []step
		for n := draw.cards; n > 0; {
			// Two cards at once take fewer tries while over half the stub is left.
			choices, size := singles, 1
			if n > 1 && 2*left > len(singles) {
				choices, size = pairs, 2
			}
			steps = append(steps, choices)
			n, left = n-size, left-size
		}
		s.steps = append(s.steps, steps)
	}
	return s
}

// sample plays the worker's part of that many deals.
func (s *sampler) sample(w *worker, streams card.Shuffler, samples int) error {
	start, b := s.start(), new(batch)
	fill(w.weights[:], 1)
	for ; samples > 0; samples -= samplesPerTask {
		if b.random, b.dealt, b.clashes = generator(streams.Uint64()), 0, 0; !w.claims() {
			continue
		}
		for left := min(samples, samplesPerTask); left > 0; left -= batchSize {
			n := min(left, batchSize)
			clear(b.used[:])
			for column := range w.hands {
				fill(w.hands[column][:], start[column])
			}
			if err := b.dealRanges(w, s, n); err != nil {
				return err
			}
			for i, steps := range s.steps {
				copy(b.before[:], b.used[:])
				for _, step := range steps {
					b.draw(step, n)
				}
				for to := s.toCome[i].to; to != 0; to &= to - 1 {
					b.give(&w.hands[bits.TrailingZeros16(uint16(to))])
				}
			}
			w.pending = n
			w.settle()
		}
	}
	return nil
}

// A batch is a worker's deals while they are being dealt. Whether a card is free
// is unpredictable, so its loops are written to compile without branches.
type batch struct {
	random         generator
	used           column // the cards dealt so far
	before         column // used, as it was before the last player or the board drew
	scratch        column
	dealt, clashes int // since the stream began
}

var errRareDeal = errorf("the ranges clash: fewer than 1 deal in 10,000 gives every player a hand")

// dealRanges gives each ranged player a hand in n deals. After a clash all must
// be drawn again: redrawing one would favour the earlier players' hands.
func (b *batch) dealRanges(w *worker, s *sampler, n int) error {
	const maxClashes, grace = 10_000, 100 // for each deal, and deals' worth to start with
	for done := 0; done < n && len(s.ranged) > 0; {
		if b.clashes > maxClashes*(b.dealt+grace) {
			return errRareDeal
		}
		if err := w.stopped(); err != nil {
			return err
		}
		// Deal every place that is left, then keep the deals that did not clash.
		used, clashed := b.used[done:n], b.scratch[done:n]
		clear(used)
		clear(clashed)
		for _, r := range s.ranged {
			hands := w.hands[r.player][done:n]
			r.pick(&b.random, hands)
			for i, hand := range hands {
				clashed[i] |= used[i] & hand
				used[i] |= hand
				hands[i] = hand | s.shown
			}
		}
		kept := keep(used, clashed)
		for _, r := range s.ranged {
			keep(w.hands[r.player][done:n], clashed)
		}
		done, b.dealt, b.clashes = done+kept, b.dealt+kept, b.clashes+len(used)-kept
	}
	return w.stopped()
}

// pick fills hands with hands of the range, each as often as its weight says.
func (r Range) pick(source *generator, hands []card.Set) {
	random := *source
	if r.weights == nil {
		for i := range hands {
			random = random.next()
			hands[i] = r.hands[random.below(len(r.hands))]
		}
	} else {
		for i, heaviest := 0, int(slices.Max(r.weights)); i < len(hands); {
			random = random.next()
			choice := random.below(len(r.hands))
			hands[i] = r.hands[choice]
			random = random.next()
			i += oneIf(random.below(heaviest) < int(r.weights[choice]))
		}
	}
	*source = random
}

// keep moves to the front the sets that did not clash, and counts them.
func keep(sets, clashed []card.Set) (kept int) {
	for i, set := range sets {
		sets[kept] = set
		kept += oneIf(clashed[i] == 0)
	}
	return kept
}

// draw adds to each of n deals a choice whose cards are free in that deal.
func (b *batch) draw(choices step, n int) {
	var retry [batchSize]uint16
	random, failed := b.random, uint(0)
	for i, used := range b.used[:n] {
		random = random.next()
		c := choices[random.below(len(choices))]
		b.scratch[i], retry[failed%batchSize] = used|c, uint16(i)
		failed += uint(oneIf(c&used != 0))
	}
	for failed > 0 {
		again := retry[:failed]
		failed = 0
		for _, i := range again {
			random = random.next()
			c, used := choices[random.below(len(choices))], b.used[i%batchSize]
			b.scratch[i%batchSize], retry[failed%batchSize] = used|c, i
			failed += uint(oneIf(c&used != 0))
		}
	}
	b.random = random
	copy(b.used[:n], b.scratch[:n])
}

// give adds the cards last drawn to each of the hands.
func (b *batch) give(hands *column) {
	for i := 0; i <= batchSize-4; i += 4 {
		hands[i] |= b.used[i] ^ b.before[i]
		hands[i+1] |= b.used[i+1] ^ b.before[i+1]
		hands[i+2] |= b.used[i+2] ^ b.before[i+2]
		hands[i+3] |= b.used[i+3] ^ b.before[i+3]
	}
}

// fill sets every element, by doubling copies, which outruns a loop.
func fill[T ~uint64](s []T, v T) {
	s[0] = v
	for n := 1; n < len(s); n *= 2 {
		copy(s[n:], s[:n])
	}
}

// A generator is the state of wyrand, Wang Yi's random number generator. Unlike
// a card.Shuffler, it is passed by value, and so stays in a register.
type generator uint64

func (g generator) next() generator { return g + 0xa0761d6478bd642f }

// below returns this state's number less than n. Its bias, n in 2^32, is far
// below the least error that can be asked for.
func (g generator) below(n int) int {
	high, low := bits.Mul64(uint64(g), uint64(g)^0xe7037ed1a0b428db)
	return int(uint64(uint32(high^low)) * uint64(n) >> 32)
}
