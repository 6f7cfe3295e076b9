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

// MaxGroups is above the number of any group.
const MaxGroups = PairKinds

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
	copies [maxKinds]int64    // unseen cards of each kind
	kinds  [MaxGroups][2]kind // this and the rest, by group
	hands  [MaxGroups]card.Set
	ranks  [MaxGroups]eval.HighRank
	groups int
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
	flush := suits.Whole(FlushSuit(board))
	var cards [maxKinds]card.Set
	present := make([]kind, 0, maxKinds)
	for k := range maxKinds {
		pool := unseen &^ flush
		if k >= ranks {
			pool = unseen & flush
		}
		cards[k] = pool & suits.OfRank(card.Rank(k%ranks))
		f.copies[k] = int64(cards[k].Len())
		if cards[k] != 0 {
			present = append(present, kind(k))
		}
	}
	group := 0
	for i, a := range present {
		first := lowest(cards[a])
		for _, b := range present[:i+1] {
			if second := lowest(cards[b] &^ first); second != 0 {
				f.kinds[group] = [2]kind{a, b}
				f.hands[group] = board | first | second
				group++
			}
		}
	}
	f.groups = group
	eval.HighBatch(f.ranks[:group], f.hands[:group])
}

func lowest(s card.Set) card.Set { return s & -s }

// Ranks returns the hand of each group.
func (f *Field) Ranks() []eval.HighRank { return f.ranks[:f.groups] }

// Kinds returns the [Pair] number of a group.
func (f *Field) Kinds(group int) int { return pairIndex(f.kinds[group][0], f.kinds[group][1]) }

// Size returns the number of pairs in a group.
func (f *Field) Size(group int) int64 {
	a, b := f.kinds[group][0], f.kinds[group][1]
	if a == b {
		return f.copies[a] * (f.copies[a] - 1) / 2
	}
	return f.copies[a] * f.copies[b]
}

// Against counts the field against a player whose cards are not in it.
func (f *Field) Against(player eval.HighRank) (c Counts) {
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
	c.set(weaker, equal, all, unqualified)
	return c
}

// set relies on the unqualified hands being the weakest of all.
func (c *Counts) set(weaker, equal, all, unqualified int64) {
	c.Wins, c.Ties, c.Losses = weaker, equal, all-weaker-equal
	c.WinsUnqualified, c.LossesUnqualified = min(weaker, unqualified), max(0, unqualified-weaker-equal)
}
