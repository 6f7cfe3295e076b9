package equity

import (
	"math/bits"

	"github.com/croupier/croupier/card"
)

// A rangeDealer picks a hand from each range, and then draws the other cards from
// those that are left. Whether a card is free is unpredictable, so its loops are
// written to compile without branches. An index is always below batchSize, and
// is taken modulo that only to spare a bounds check.
type rangeDealer struct {
	*deal
	random  generator
	holders [maxColumns]holder
	board   []step

	deals  int
	used   column            // the cards dealt so far
	shared column            // the board
	kept   [batchSize]uint16 // where each deal was before the clashes were dropped
	retry  [batchSize]uint16 // the deals that have yet to make a step
}

// A holder says how one player comes by their cards. One field is set at most.
type holder struct {
	even     *picker // for a range without weights
	weighted aliasTable
	steps    []step // for a player who may hold any cards
}

// A step draws one card or two. Each of its pickers offers such a draw, and it
// takes the first whose cards are free, so that few deals need another try.
type step [2]picker

func newRangeDealer(d *deal) *rangeDealer {
	var rings [3]ring // by the number of cards in a choice
	plan := func(cards int) []step {
		steps := make([]step, (cards+1)/2)
		for i := range steps {
			size := min(cards-2*i, 2)
			if rings[size] == nil {
				rings[size] = newRing(subsetsOf(d.stub, size))
			}
			steps[i][0].ring, steps[i][1].ring = rings[size], rings[size]
		}
		return steps
	}

	missing := d.missing()
	dealer := &rangeDealer{deal: d, board: plan(missing.shared)}
	for p := range d.known {
		dealer.holders[p].steps = plan(missing.own[p])
	}
	for _, r := range d.ranged {
		if h := &dealer.holders[r.player]; r.weights != nil {
			h.weighted = newAliasTable(r.Range)
		} else {
			h.even = &picker{ring: newRing(r.hands)}
		}
	}
	return dealer
}

func (d *rangeDealer) reset(random generator) {
	drawPatterns := func(steps []step) {
		for i := range steps {
			random = steps[i][1].drawPattern(steps[i][0].drawPattern(random))
		}
	}
	drawPatterns(d.board)
	for _, h := range &d.holders {
		drawPatterns(h.steps)
		if h.even != nil {
			random = h.even.drawPattern(random)
		}
	}
	d.random = random
}

func (d *rangeDealer) dealBatch(hands []column) int {
	// A deal in which two ranges clash is dropped. Picking from one of them again
	// would favour the hands of the others.
	clear(d.used[:])
	for _, r := range d.ranged {
		if h := &d.holders[r.player]; h.even != nil {
			d.pickEven(&hands[r.player], h.even)
		} else {
			d.pickWeighted(&hands[r.player], h.weighted)
		}
	}
	d.dropClashes()

	fill(d.shared[:], d.shown)
	d.draw(&d.shared, d.board)
	for p, known := range d.known {
		if h := &d.holders[p]; h.even != nil || h.weighted != nil {
			d.gather(&hands[p])
		} else {
			d.begin(&hands[p], known)
			d.draw(&hands[p], h.steps)
		}
	}
	return d.deals
}

func (d *rangeDealer) numbers() (x, y number) {
	d.random = d.random.next()
	return d.random.numbers()
}

func (d *rangeDealer) pickEven(hands *column, p *picker) {
	x, _ := d.numbers()
	choices := p.ring.turn(x)
	_ = hands[0] // one check for nil, outside the loop
	for i := 0; i <= batchSize-4; i += 4 {
		d.hold(hands, i, choices[p.places[i]])
		d.hold(hands, i+1, choices[p.places[i+1]])
		d.hold(hands, i+2, choices[p.places[i+2]])
		d.hold(hands, i+3, choices[p.places[i+3]])
	}
}

func (d *rangeDealer) pickWeighted(hands *column, choices aliasTable) {
	random := d.random
	for i := range hands {
		random = random.next()
		d.hold(hands, i, choices.pick(random.word()))
	}
	d.random = random
}

func (d *rangeDealer) hold(hands *column, deal int, hand card.Set) {
	hands[deal] = hand
	d.used[deal] |= hand
}

// dropClashes moves the other deals to the front. Their hands follow in gather.
func (d *rangeDealer) dropClashes() {
	n, want := uint(0), holeCards*len(d.ranged)
	for i, used := range &d.used {
		d.used[n%batchSize], d.kept[n%batchSize] = used, uint16(i)
		n += uint(oneIf(bits.OnesCount64(uint64(used)) == want))
	}
	d.deals = int(n)
}

// gather adds the board to the hands that were picked and kept.
func (d *rangeDealer) gather(hands *column) {
	_ = hands[0] // one check for nil, outside the loop
	for i, from := range d.kept[:d.deals] {
		hands[i] = hands[from%batchSize] | d.shared[i]
	}
}

// begin sets each hand to the board and the known cards.
func (d *rangeDealer) begin(hands *column, known card.Set) {
	for i, board := range d.shared[:d.deals] {
		hands[i] = board | known
	}
}

func (d *rangeDealer) draw(hands *column, steps []step) {
	for i := range steps {
		d.take(hands, &steps[i])
	}
}

// take makes one step in every deal, and then goes back to those in which
// neither choice was free.
func (d *rangeDealer) take(hands *column, s *step) {
	x, y := d.numbers()
	first, second := s[0].ring.turn(x), s[1].ring.turn(y)
	_ = hands[0] // one check for nil, outside the loop
	failed := uint(0)
	for i := range d.used[:d.deals] {
		d.retry[failed%batchSize] = uint16(i)
		failed += d.try(hands, i, first[s[0].places[i]], second[s[1].places[i]])
	}
	for failed > 0 {
		again := d.retry[:failed]
		failed = 0
		for _, i := range again {
			x, y := d.numbers()
			d.retry[failed%batchSize] = i
			failed += d.try(hands, int(i%batchSize), first[x.below(len(first))], first[y.below(len(first))])
		}
	}
}

// try deals the cards, or else the others. It returns 1 if neither are free.
func (d *rangeDealer) try(hands *column, deal int, cards, others card.Set) (failed uint) {
	used := d.used[deal]
	if cards&used != 0 {
		cards = others
	}
	if cards&used != 0 {
		cards, failed = 0, 1
	}
	hands[deal] |= cards
	d.used[deal] = used | cards
	return failed
}
