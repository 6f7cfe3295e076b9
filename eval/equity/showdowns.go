package equity

import "github.com/croupier/croupier/card"

// batchSize keeps a heads-up batch in the first-level cache.
const batchSize = 512

// A column holds one player's cards, or the board, in each deal of a batch.
type column = [batchSize]card.Set

const everyColumn = ^columnSet(0)

// showdowns gathers deals until there are enough for the vector kernels.
type showdowns struct {
	tally
	players int
	halves  []ranker
	pending int
	weights [batchSize]uint64 // the number of deals that each stands for
	hands   []column
}

func newShowdowns(d *deal) showdowns {
	s := showdowns{players: len(d.known), hands: make([]column, d.columns())}
	for _, newRanker := range d.judges {
		s.halves = append(s.halves, newRanker(s.players))
	}
	return s
}

// next returns the place of a new deal, for the caller to fill in each hand.
func (s *showdowns) next(weight uint64) int {
	if s.pending == batchSize {
		s.settle()
	}
	s.weights[s.pending] = weight
	s.pending++
	return s.pending - 1
}

// play adds a deal for each draw. The draw and the common cards go to some of the columns.
func (s *showdowns) play(held []card.Set, to columnSet, common card.Set, draws []draw, weight uint64) {
	for len(draws) > 0 {
		if s.pending == batchSize {
			s.settle()
		}
		n := min(len(draws), batchSize-s.pending)
		weights := s.weights[s.pending:][:n]
		for i, d := range draws[:n] {
			weights[i] = weight * d.ways
		}
		for c, cards := range held {
			hands := s.hands[c][s.pending:][:n]
			if to.mask(c) == 0 {
				fill(hands, cards)
				continue
			}
			cards |= common
			for i, d := range draws[:n] {
				hands[i] = cards | d.cards
			}
		}
		s.pending, draws = s.pending+n, draws[n:]
	}
}

// settle ranks the pending deals and tallies their winners.
func (s *showdowns) settle() {
	weights := s.weights[:s.pending]
	s.pending = 0
	for _, half := range s.halves {
		half.rank(s.hands, len(weights))
	}
	switch first := s.halves[0]; {
	case len(s.halves) > 1:
		s.addHiLo(first.winners(), s.halves[1].winners(), weights)
	case s.players == 2:
		first.tallyHeadsUp(&s.tally, weights)
	default:
		for i, winners := range first.winners() {
			s.high[winners] += weights[i]
		}
	}
}

// A judge gives each worker its own ranker for one half of the pot.
type judge func(players int) ranker

// A ranker finds who wins one half of the pot in a batch of deals.
type ranker interface {
	rank(hands []column, n int)
	// winners returns the players with the best hand in each deal just ranked. It
	// is empty where none has a hand, as when there is no low.
	winners() []columnSet
	// tallyHeadsUp is a quicker way to tally two players who both have a hand.
	tallyHeadsUp(t *tally, weights []uint64)
}

// A rank is the strength of a hand in any game. The greater wins, and 0 is no hand.
type rank interface{ ~uint32 }

func byBatch[R rank](batch func([]R, []card.Set)) judge {
	return newJudge(func(ranks []R, hands, _ *column) { batch(ranks, hands[:len(ranks)]) })
}

func bySingleCall[R rank](rank func(card.Set) R) judge {
	return newJudge(func(ranks []R, hands, _ *column) {
		for i := range ranks {
			ranks[i] = rank(hands[i])
		}
	})
}

func byHoleAndBoard[R rank](rank func(hole, board card.Set) R) judge {
	return newJudge(func(ranks []R, holes, boards *column) {
		for i := range ranks {
			ranks[i] = rank(holes[i], boards[i])
		}
	})
}

func newJudge[R rank](rankColumn func(ranks []R, hands, last *column)) judge {
	return func(players int) ranker {
		return &rankTable[R]{rankColumn: rankColumn, ranks: make([][batchSize]R, players)}
	}
}

// A rankTable is a ranker. Who wins is unpredictable, so its loops are written
// to compile without branches.
type rankTable[R rank] struct {
	rankColumn func(ranks []R, hands, last *column)
	ranks      [][batchSize]R // by player
	deals      int
	won        [batchSize]columnSet
}

func (t *rankTable[R]) rank(hands []column, n int) {
	t.deals = n
	for p := range t.ranks {
		t.rankColumn(t.ranks[p][:n], &hands[p], &hands[len(hands)-1])
	}
}

func (t *rankTable[R]) winners() []columnSet {
	findWinners(&t.won, t.ranks, t.deals)
	return t.won[:t.deals]
}

func (t *rankTable[R]) tallyHeadsUp(to *tally, weights []uint64) {
	var all, first, second uint64
	a, b := t.ranks[0][:len(weights)], t.ranks[1][:len(weights)]
	for i, weight := range weights {
		all += weight
		first += weight & -uint64(oneIf(a[i] > b[i]))
		second += weight & -uint64(oneIf(b[i] > a[i]))
	}
	to.high[0b01] += first
	to.high[0b10] += second
	to.high[0b11] += all - first - second
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// fill sets every element, by doubling copies, which outruns a loop.
func fill[T any](s []T, v T) {
	s[0] = v
	for n := 1; n < len(s); n *= 2 {
		copy(s[n:], s[:n])
	}
}
