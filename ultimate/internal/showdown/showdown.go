// Package showdown counts how a hand fares against every hand that the bank
// could hold on a full board.
//
// On a full board at most one suit can make a flush. Two unseen cards of the
// same rank are therefore of one kind unless just one is of that suit, and
// pairs of cards of the same kinds are a group that shares one hand. Ranking a
// pair from each group, 91 on most boards, ranks all 1,081.
package showdown

import (
	"math/bits"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

const (
	ranks    = int(card.Ace) + 1
	maxKinds = 2 * ranks

	// MaxGroups is above the number of any group.
	MaxGroups = maxKinds * (maxKinds + 1) / 2
)

// Counts sorts the bank's possible hands by what they mean for one player.
// The Unqualified counts are the wins and losses in which the bank has no pair.
type Counts struct {
	Wins, Ties, Losses                 int64
	WinsUnqualified, LossesUnqualified int64
}

// Total returns the number of hands counted.
func (c Counts) Total() int64 { return c.Wins + c.Ties + c.Losses }

// Field is every pair of unseen cards on one board, in ranked groups.
type Field struct {
	flush   card.Suit          // the suit that can make a flush, or NoFlush
	copies  [maxKinds]int64    // unseen cards of each kind
	groupOf [MaxGroups]uint16  // by pairIndex
	kinds   [MaxGroups][2]byte // this and the rest, by group
	hands   [MaxGroups]card.Set
	ranks   [MaxGroups]eval.HighRank
	groups  int
}

// NoFlush is the [FlushSuit] of a board that has none.
const NoFlush = card.Spades + 1

// FlushSuit returns the suit that board holds three or more of.
func FlushSuit(board card.Set) card.Suit {
	for suit := range NoFlush {
		if bits.OnesCount16(suits.Ranks(board, suit)) >= 3 {
			return suit
		}
	}
	return NoFlush
}

// Deal groups and ranks the pairs of unseen cards on a board of five.
func (f *Field) Deal(board, unseen card.Set) {
	const deuces card.Set = 0x0001_0001_0001_0001
	f.flush = FlushSuit(board)
	var cards [maxKinds]card.Set
	present := make([]byte, 0, maxKinds)
	for kind := range maxKinds {
		pool := unseen &^ suits.Whole(f.flush)
		if kind >= ranks {
			pool = unseen & suits.Whole(f.flush)
		}
		cards[kind] = pool & (deuces << (kind % ranks))
		f.copies[kind] = int64(cards[kind].Len())
		if cards[kind] != 0 {
			present = append(present, byte(kind))
		}
	}
	group := 0
	for i, a := range present {
		first := lowest(cards[a])
		for _, b := range present[:i+1] {
			if second := lowest(cards[b] &^ first); second != 0 {
				f.groupOf[pairIndex(a, b)] = uint16(group)
				f.kinds[group] = [2]byte{a, b}
				f.hands[group] = board | first | second
				group++
			}
		}
	}
	f.groups = group
	eval.HighBatch(f.ranks[:group], f.hands[:group])
}

func lowest(s card.Set) card.Set { return s & -s }

func pairIndex(greater, lesser byte) int { return int(greater)*int(greater+1)/2 + int(lesser) }

// Ranks returns the hand of each group.
func (f *Field) Ranks() []eval.HighRank { return f.ranks[:f.groups] }

// Pair is two cards, prepared for [Field.Group].
type Pair struct {
	index [NoFlush + 1]uint16 // by the board's FlushSuit
}

// NewPair prepares two cards.
func NewPair(a, b card.Card) Pair {
	var p Pair
	for flush := range NoFlush + 1 {
		x, y := kindOf(a, flush), kindOf(b, flush)
		p.index[flush] = uint16(pairIndex(max(x, y), min(x, y)))
	}
	return p
}

func kindOf(c card.Card, flush card.Suit) byte {
	if c.Suit() == flush {
		return byte(c.Rank()) + byte(ranks)
	}
	return byte(c.Rank())
}

// Group returns the group of a pair. It is meaningless, though under
// MaxGroups, if either card is on the board.
func (f *Field) Group(p *Pair) uint16 { return f.groupOf[p.index[f.flush]] }

// Kinds numbers the kinds of the pair's two cards, under [MaxGroups], on a board with that [FlushSuit].
func (p *Pair) Kinds(flush card.Suit) uint16 { return p.index[flush] }

// GroupsByKinds returns the group of each number that [Pair.Kinds] can give on this board.
func (f *Field) GroupsByKinds() []uint16 {
	if f.flush == NoFlush {
		return f.groupOf[:ranks*(ranks+1)/2]
	}
	return f.groupOf[:]
}

// Size returns the number of pairs in a group.
func (f *Field) Size(group int) int64 {
	a, b := f.kinds[group][0], f.kinds[group][1]
	if a == b {
		return f.copies[a] * (f.copies[a] - 1) / 2
	}
	return f.copies[a] * f.copies[b]
}

// Against counts the field against a player whose cards are not in it.
func (f *Field) Against(player eval.HighRank) Counts {
	var all, weaker, equal, unqualified int64
	for group, bank := range f.Ranks() {
		size := f.Size(group)
		all += size
		if bank < player {
			weaker += size
		}
		if bank == player {
			equal += size
		}
		if bank.Category() == eval.HighCard {
			unqualified += size
		}
	}
	return newCounts(weaker, equal, all, unqualified)
}

// newCounts relies on the unqualified hands being the weakest of all.
func newCounts(weaker, equal, all, unqualified int64) Counts {
	return Counts{
		Wins:              weaker,
		Ties:              equal,
		Losses:            all - weaker - equal,
		WinsUnqualified:   min(weaker, unqualified),
		LossesUnqualified: max(0, unqualified-weaker-equal),
	}
}

// CountAll sets counts[g] to how a player with a pair from group g fares
// against the pairs that share no card with it.
func (f *Field) CountAll(counts *[MaxGroups]Counts) {
	var keys [MaxGroups]uint64 // a rank above a group
	var all, unqualified, passed census
	for group, rank := range f.Ranks() {
		keys[group] = uint64(rank)<<16 | uint64(group)
		all.add(f, group)
		if rank.Category() == eval.HighCard {
			unqualified.add(f, group)
		}
	}
	rising := keys[:f.groups]
	sortByRank(rising)
	for len(rising) > 0 {
		n := 1
		for n < len(rising) && rising[n]>>16 == rising[0]>>16 {
			n++
		}
		tied := rising[:n]
		rising = rising[n:]
		for _, key := range tied {
			counts[uint16(key)].Wins = passed.avoiding(f.kinds[uint16(key)], false)
		}
		for _, key := range tied {
			passed.add(f, int(uint16(key)))
		}
		for _, key := range tied {
			group := uint16(key)
			kinds, wins := f.kinds[group], counts[group].Wins
			counts[group] = newCounts(wins, passed.avoiding(kinds, true)-wins, all.avoiding(kinds, true),
				unqualified.avoiding(kinds, f.ranks[group].Category() == eval.HighCard))
		}
	}
}

// sortByRank is a radix sort of keys that hold a rank above 16 other bits. It
// skips the digits in which all keys agree.
func sortByRank(keys []uint64) {
	const digitBits = 7
	var differing uint64
	for _, key := range keys {
		differing |= key ^ keys[0]
	}
	var spare [MaxGroups]uint64
	from, to := keys, spare[:len(keys)]
	for differing &^= 1<<16 - 1; differing != 0; from, to = to, from {
		shift := bits.TrailingZeros64(differing) & 63
		differing &^= (1<<digitBits - 1) << shift
		var places [1 << digitBits]uint16
		for _, key := range from {
			places[key>>shift%(1<<digitBits)]++
		}
		var next uint16
		for digit, n := range &places {
			places[digit], next = next, next+n
		}
		for _, key := range from {
			place := &places[key>>shift%(1<<digitBits)]
			to[*place] = key
			*place++
		}
	}
	copy(keys, from)
}

// census counts pairs, and for one card of each kind the pairs that hold it.
type census struct {
	pairs   int64
	holding [maxKinds]int64
}

func (c *census) add(f *Field, group int) {
	c.pairs += f.Size(group)
	a, b := f.kinds[group][0], f.kinds[group][1]
	if a == b {
		c.holding[a] += f.copies[a] - 1
		return
	}
	c.holding[a] += f.copies[b]
	c.holding[b] += f.copies[a]
}

// avoiding returns the pairs that hold neither of a player's cards. Where the
// census includes the player's own pair, that one is subtracted twice.
func (c *census) avoiding(player [2]byte, includesOwn bool) int64 {
	n := c.pairs - c.holding[player[0]] - c.holding[player[1]]
	if includesOwn {
		n++
	}
	return n
}
