package ultimate

import (
	"iter"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

const (
	holeCards  = 2
	flopCards  = 3
	boardCards = 5

	rankCount     = int(card.Ace) + 1
	startCount    = rankCount * rankCount
	flopsPerBoard = 10 // the ways in which three of five cards come first
)

// space lists the holes, flops and boards of a deck. It owes nothing to a pay
// table, and never changes once built.
type space struct {
	deck     card.Set
	holes    []hole
	flops    []suits.Class // up to the names of the suits
	families []suits.Class // the boards, by their ranks alone
	// What the holes of each [showdown.Pair] number have in common, on a board
	// with no flush suit and on one with.
	plainKinds, flushKinds [showdown.PairKinds]holeKind
}

type hole struct {
	cards card.Set
	start uint8
	kinds [showdown.NoFlush + 1]uint16 // its [showdown.Pair] number, by the board's flush suit
}

func newHole(a, b card.Card) hole {
	h := hole{cards: card.SetOf(a, b), start: startOf(a, b)}
	for flush := range h.kinds {
		h.kinds[flush] = uint16(showdown.Pair(h.cards, card.Suit(flush)))
	}
	return h
}

// holeKind describes the holes that a board cannot tell apart.
type holeKind struct {
	ranks           uint8 // their [showdown.Pair] number where suits do not count
	offsuit, suited uint8 // their starting hands
	suitedTwelfths  uint8 // the part of them that is suited: none, a quarter, a third or all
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
	s := &space{deck: deck, flops: suits.Classes(deck, flopCards), families: suits.Families(deck, boardCards)}
	cards := deck.List()
	for i, low := range cards {
		for _, high := range cards[:i] {
			s.holes = append(s.holes, newHole(high, low))
		}
	}
	s.plainKinds, s.flushKinds = s.holeKinds(showdown.NoFlush), s.holeKinds(card.Clubs)
	return s
}

func (s *space) holeKinds(flush card.Suit) (kinds [showdown.PairKinds]holeKind) {
	var all, suited [showdown.PairKinds]uint8
	for _, h := range s.holes {
		k := h.kinds[flush]
		all[k]++
		if row, column := int(h.start)/rankCount, int(h.start)%rankCount; row < column {
			suited[k]++
			kinds[k].suited = h.start
		} else {
			kinds[k].offsuit = h.start
		}
		kinds[k].ranks, kinds[k].suitedTwelfths = uint8(h.kinds[showdown.NoFlush]), 12*suited[k]/all[k]
	}
	return kinds
}

// ranking is how every hole fares on a class of boards.
type ranking struct {
	showdown.Tally
	boards suits.Class
	flush  card.Suit
	flops  [flopsPerBoard]int // the [showdown.Flop] numbers of the flops from which the boards come
	groups []group
	room   [showdown.MaxGroups]group
}

// group is the holes that a ranking's boards cannot tell apart.
type group struct {
	holeKind
	kinds uint16 // their [showdown.Pair] number
	grade grade
	deals
}

// deals counts the ways to deal some boards and a hole.
type deals struct {
	all, allSuited int64
	flopBets       int64 // the bets on the flop, over each of a board's flops
}

// rank ranks the holes on the boards. Without the flop's bets it counts none.
func (r *ranking) rank(s *space, boards suits.Class, bets *flopTable[int32]) {
	r.Deal(boards.Cards, s.deck&^boards.Cards)
	r.boards, r.flush, r.groups = boards, showdown.FlushSuit(boards.Cards), r.room[:len(r.Ranks())]
	for i, flop := range flopsOf(boards.Cards) {
		r.flops[i] = showdown.Flop(flop, r.flush)
	}
	kinds := &s.flushKinds
	if r.flush == showdown.NoFlush {
		kinds = &s.plainKinds
	}
	for i, hand := range r.Ranks() {
		g, k := &r.groups[i], r.Kinds(i)
		g.holeKind, g.kinds, g.grade = kinds[k], uint16(k), gradeOf(hand)
		g.all = boards.Size * r.Size(i)
		g.allSuited, g.flopBets = g.all*int64(g.suitedTwelfths)/12, 0
	}
	if bets != nil {
		r.countFlopBets(bets)
	}
}

func (r *ranking) countFlopBets(bets *flopTable[int32]) {
	var on [flopsPerBoard]*[showdown.PairKinds]int32
	for i, flop := range r.flops {
		on[i] = &bets[flop]
	}
	for i := range r.groups {
		g := &r.groups[i]
		k := g.kinds
		shares := on[0][k] + on[1][k] + on[2][k] + on[3][k] + on[4][k] + on[5][k] + on[6][k] + on[7][k] + on[8][k] + on[9][k]
		g.flopBets = g.all * int64(shares) / everySpot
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

// family is one core's room for ranking the boards that have the same ranks.
type family struct{ plain, flush ranking }

// rankings yields each class of the boards that has a flush suit, and then the
// rest of them. Those are counted as all the boards less the others, since
// which suits a board has left for a hole depends on the board. The plain ranking
// is there to read from the start, and its boards stay the whole family.
func (f *family) rankings(s *space, boards suits.Class, bets *flopTable[int32]) iter.Seq[*ranking] {
	return func(yield func(*ranking) bool) {
		f.plain.rank(s, boards, bets)
		var taken [showdown.PairRanks]deals
		for flush := range suits.Flushes(boards, flopCards) {
			f.flush.rank(s, flush, bets)
			for i := range f.flush.groups {
				g := &f.flush.groups[i]
				taken[g.ranks].add(&g.deals, 1)
			}
			if !yield(&f.flush) {
				return
			}
		}
		for i := range f.plain.groups {
			g := &f.plain.groups[i]
			g.add(&taken[g.ranks], -1)
		}
		yield(&f.plain)
	}
}

func (d *deals) add(other *deals, times int64) {
	d.all += times * other.all
	d.allSuited += times * other.allSuited
	d.flopBets += times * other.flopBets
}
