package main

import (
	"github.com/cardrank/cardrank"
	hankin "github.com/paulhankin/poker/v2/poker"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

const (
	handCount = 1_000_000
	// The slow peers take the hands a window at a time.
	window = handCount / 20
)

// hands holds the same random hands in each library's own form, and room for their ranks.
type hands struct {
	ours     []card.Set
	hankin   [][7]hankin.Card
	cardrank [][7]cardrank.Card

	high   []eval.HighRank
	low    []eval.LowRank
	theirs []int
}

func toHankin(c card.Card) (hankin.Card, error) {
	return hankin.MakeCard(hankin.Suit(c.Suit()), hankin.Rank((c.Rank()+1)%13+1)) // its ace is 1
}

func dealHands() (*hands, error) {
	h := &hands{
		make([]card.Set, handCount), make([][7]hankin.Card, handCount), make([][7]cardrank.Card, handCount),
		make([]eval.HighRank, handCount), make([]eval.LowRank, handCount), make([]int, handCount),
	}
	shuffler := card.Seeded(1)
	for i := range handCount {
		deck := shuffler.Deck()
		for j := range 7 {
			c := deck.Draw()
			converted, err := toHankin(c)
			if err != nil {
				return nil, err
			}
			h.ours[i] |= c.Set()
			h.hankin[i][j], h.cardrank[i][j] = converted, cardrank.FromString(c.String())
		}
	}
	return h, nil
}

func rankContests() ([]contest, error) {
	h, err := dealHands()
	if err != nil {
		return nil, err
	}
	high, low := wholeJob("High", h.highEach), wholeJob("Low", h.lowEach)
	return []contest{
		{high, []*job{windowJob("paulhankin.Eval7", h.hankinEach)}},
		{wholeJob("HighBatch", func() { eval.HighBatch(h.high, h.ours) }), []*job{high}},
		{low, []*job{windowJob("cardrank.Razz", h.cardrankEach)}},
		{wholeJob("LowBatch", func() { eval.LowBatch(h.low, h.ours) }), []*job{low}},
	}, nil
}

func wholeJob(name string, run func()) *job {
	return &job{name: name, units: handCount, run: func() error { run(); return nil }}
}

func windowJob(name string, run func(from int)) *job {
	from := 0
	return &job{name: name, units: window, run: func() error {
		run(from)
		from = (from + window) % handCount
		return nil
	}}
}

func (h *hands) highEach() {
	ranks := h.high[:len(h.ours)]
	for i, hand := range h.ours {
		ranks[i] = eval.High(hand)
	}
}

func (h *hands) lowEach() {
	ranks := h.low[:len(h.ours)]
	for i, hand := range h.ours {
		ranks[i] = eval.Low(hand)
	}
}

func (h *hands) hankinEach(from int) {
	for i := from; i < from+window; i++ {
		h.theirs[i] = int(hankin.Eval7(&h.hankin[i]))
	}
}

// cardrankEach takes that library's quickest way: one Eval reused, its cards left unsorted.
func (h *hands) cardrankEach(from int) {
	rank, result := cardrank.NewRazzEval(false), cardrank.EvalOf(cardrank.Razz)
	for i := from; i < from+window; i++ {
		result.HiRank = cardrank.Invalid
		rank(result, h.cardrank[i][:], nil)
		h.theirs[i] = int(result.HiRank)
	}
}
