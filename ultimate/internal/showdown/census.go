package showdown

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// Tally is a [Field] in which every group has been counted as the player's.
type Tally struct {
	Field
	// Counts says, by group, how a player with such a pair fares against the
	// pairs that share no card with it.
	Counts [MaxGroups]Counts

	weaker [MaxGroups + 1]census // by level: the pairs at all the levels below it
}

// Deal is [Field.Deal], and also sets the Counts.
func (t *Tally) Deal(board, unseen card.Set) {
	t.Field.Deal(board, unseen)
	var levels [MaxGroups]uint16
	top, qualifying := t.level(levels[:t.groups])
	clear(t.weaker[:top+1])
	for group, level := range levels[:t.groups] {
		t.weaker[level+1].addGroup(&t.Field, group)
	}
	for level := range top {
		t.weaker[level+1].add(&t.weaker[level])
	}
	// Where a census includes the player's own pair, avoiding takes it out twice: hence each 1.
	all, noPair := t.weaker[top].avoiding(&t.kinds[0])+1, &t.weaker[qualifying]
	for group, level := range levels[:t.groups] {
		player := &t.kinds[group]
		wins := t.weaker[level].avoiding(player)
		var unqualified int64
		if qualifying > 0 {
			unqualified = noPair.avoiding(player)
			if level < qualifying {
				unqualified++
			}
		}
		t.Counts[group].set(wins, t.weaker[level+1].avoiding(player)+1-wins, all, unqualified)
	}
}

// level numbers the board's different hands from the weakest up, and gives each
// group its number. It returns how many there are, and how many hold no pair.
// Marking each hand's place among all hands, and counting the marks below it, saves a sort.
func (t *Tally) level(levels []uint16) (top, qualifying uint16) {
	const words = (handCount + 63) / 64
	var marks [words]uint64
	order := allHands()
	for group, hand := range t.Ranks() {
		place := order.find(hand).place
		marks[place/64] |= 1 << (place % 64)
		levels[group] = place
	}
	var before [words]uint16
	for i, word := range &marks {
		before[i] = top
		top += uint16(bits.OnesCount64(word))
	}
	below := func(place uint16) uint16 {
		return before[place/64] + uint16(bits.OnesCount64(marks[place/64]&(1<<(place%64)-1)))
	}
	for group, place := range levels {
		levels[group] = below(place)
	}
	return top, below(highCardHands)
}

// census counts pairs, and for one card of each kind the pairs that hold it.
type census struct {
	pairs   int64
	holding [32]byte // by kind
}

func (c *census) addGroup(f *Field, group int) {
	c.pairs += f.Size(group)
	a, b := f.kinds[group][0], f.kinds[group][1]
	if a == b {
		c.holding[a] += byte(f.copies[a] - 1)
		return
	}
	c.holding[a] += byte(f.copies[b])
	c.holding[b] += byte(f.copies[a])
}

// add adds eight kinds at a time. Nothing carries, since a card is in 46 pairs at most.
func (c *census) add(other *census) {
	c.pairs += other.pairs
	add8(c.holding[0:8], other.holding[0:8])
	add8(c.holding[8:16], other.holding[8:16])
	add8(c.holding[16:24], other.holding[16:24])
	add8(c.holding[24:32], other.holding[24:32])
}

func add8(sum, other []byte) {
	binary.NativeEndian.PutUint64(sum, binary.NativeEndian.Uint64(sum)+binary.NativeEndian.Uint64(other))
}

// avoiding returns the pairs, less those that hold each of a player's cards.
func (c *census) avoiding(player *[2]kind) int64 {
	return c.pairs - int64(c.holding[player[0]]) - int64(c.holding[player[1]])
}

// The different hands that five cards can make, and those of them with no pair.
const handCount, highCardHands = 7462, 1277

// handOrder is a hash table from each hand to its place among all hands, from the weakest up.
type handOrder [1 << 16]placedHand

type placedHand struct {
	hand  eval.HighRank
	place uint16
}

// find returns the entry of a hand, or else the empty one where it goes.
func (o *handOrder) find(hand eval.HighRank) *placedHand {
	slot := uint16(uint64(hand) * 0x9e37_79b9_7f4a_7c15 >> 48)
	for o[slot].hand != hand && o[slot].hand != 0 {
		slot++
	}
	return &o[slot]
}

var allHands = sync.OnceValue(func() *handOrder {
	hands := make([]eval.HighRank, 0, handCount)
	for _, family := range suits.Families(card.All, 5) {
		hands = append(hands, eval.High(family.Cards))
		for flush := range suits.Flushes(family, 5) {
			hands = append(hands, eval.High(flush.Cards))
		}
	}
	slices.Sort(hands)
	order := new(handOrder)
	for place, hand := range hands {
		*order.find(hand) = placedHand{hand, uint16(place)}
	}
	return order
})
