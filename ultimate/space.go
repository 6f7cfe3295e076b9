package ultimate

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

const (
	holeCards  = 2
	flopCards  = 3
	boardCards = 5

	holeCount     = card.DeckSize * (card.DeckSize - 1) / 2
	rankCount     = int(card.Ace) + 1
	startCount    = rankCount * rankCount
	flopsPerBoard = 10 // the ways in which three of five cards come first
)

// space numbers the holes, flops and boards of a deck, up to the names of the
// suits. It owes nothing to a pay table, and never changes once built.
type space struct {
	holes   []hole
	holding [64][]uint16 // the holes that hold each card, by its bit in a set
	holeOf  map[card.Set]uint16
	renamed map[suits.Renaming][]uint16 // the number of each hole after a renaming
	flops   []suits.Class
	flopOf  map[card.Set]int
	shapes  [][]suits.Class // boards, together where they rank every hole alike
	deck    card.Set
}

type hole struct {
	cards  card.Set
	pair   showdown.Pair
	start  uint8
	suited uint8 // 1 if it is
}

// startOf numbers a starting hand by its place in the chart, row after row:
// aces first, and suited hands above the diagonal.
func startOf(a, b card.Card) uint8 {
	row, column := card.Ace-max(a.Rank(), b.Rank()), card.Ace-min(a.Rank(), b.Rank())
	if a.Suit() != b.Suit() {
		row, column = column, row
	}
	return uint8(row)*uint8(rankCount) + uint8(column)
}

func newSpace(deck card.Set) *space {
	s := &space{
		deck:    deck,
		holeOf:  map[card.Set]uint16{},
		renamed: map[suits.Renaming][]uint16{},
		flops:   suits.Classes(deck, flopCards),
		flopOf:  map[card.Set]int{},
		shapes:  byShape(suits.Classes(deck, boardCards)),
	}
	cards := deck.List()
	for i, low := range cards {
		for _, high := range cards[:i] {
			s.holeOf[card.SetOf(high, low)] = uint16(len(s.holes))
			for _, c := range [...]card.Card{high, low} {
				bit := bits.TrailingZeros64(uint64(c.Set()))
				s.holding[bit] = append(s.holding[bit], uint16(len(s.holes)))
			}
			h := hole{cards: card.SetOf(high, low), pair: showdown.NewPair(high, low), start: startOf(high, low)}
			if high.Suit() == low.Suit() {
				h.suited = 1
			}
			s.holes = append(s.holes, h)
		}
	}
	for _, renaming := range suits.Renamings() {
		for _, h := range s.holes {
			s.renamed[renaming] = append(s.renamed[renaming], s.holeOf[renaming.Apply(h.cards)])
		}
	}
	for i, flop := range s.flops {
		s.flopOf[flop.Cards] = i
	}
	return s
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

// byShape groups boards by their shape.
func byShape(boards []suits.Class) [][]suits.Class {
	groups := map[uint64][]suits.Class{}
	for _, board := range boards {
		key := shapeOf(board.Cards)
		groups[key] = append(groups[key], board)
	}
	// In this order neighbours share flops, whose sums then stay in the cache.
	shapes := make([][]suits.Class, 0, len(groups))
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		shapes = append(shapes, groups[key])
	}
	return shapes
}

// holesWith returns the holes that hold the lowest of the cards.
func (s *space) holesWith(cards card.Set) []uint16 {
	return s.holding[bits.TrailingZeros64(uint64(cards))]
}

// dealt counts, for each hole, the boards with which it can be dealt.
func (s *space) dealt(boards []suits.Class, dealt *[holeCount]int64) {
	var all int64
	for _, board := range boards {
		all += board.Size
	}
	for i := range dealt {
		dealt[i] = all
	}
	for _, board := range boards {
		for rest := board.Cards; rest != 0; rest &= rest - 1 {
			for _, i := range s.holesWith(rest) {
				if s.holes[i].cards&board.Cards&^rest == 0 { // or else it was taken off for its other card
					dealt[i] -= board.Size
				}
			}
		}
	}
}

// flopsOf returns the flops from which a board can come.
func flopsOf(board card.Set) (flops [flopsPerBoard]card.Set) {
	n := 0
	for turns := board; turns != 0; turns &= turns - 1 {
		for rivers := turns & (turns - 1); rivers != 0; rivers &= rivers - 1 {
			flops[n] = board &^ (turns&-turns | rivers&-rivers)
			n++
		}
	}
	return flops
}

// ranking is how every hole fares on the boards of one shape.
type ranking struct {
	field  showdown.Field
	counts [showdown.MaxGroups]showdown.Counts
	grades [showdown.MaxGroups]grade
	groups [holeCount]uint16
}

func (r *ranking) rank(s *space, board card.Set) {
	r.field.Deal(board, s.deck&^board)
	r.field.CountAll(&r.counts)
	for group, hand := range r.field.Ranks() {
		r.grades[group] = gradeOf(hand)
	}
	for i := range s.holes {
		r.groups[i] = r.field.Group(&s.holes[i].pair)
	}
}
