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

	levelOf [handCount]uint16     // by place: how many weaker hands this board has
	weaker  [MaxGroups + 1]census // by level: the pairs at all the levels below it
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
	all := t.weaker[top].avoiding(t.kinds[0]) + 1
	for group, level := range levels[:t.groups] {
		player := t.kinds[group]
		wins, unqualified := t.weaker[level].avoiding(player), t.weaker[qualifying].avoiding(player)
		if level < qualifying {
			unqualified++
		}
		t.Counts[group].set(wins, t.weaker[level+1].avoiding(player)+1-wins, all, unqualified)
	}
}

// level numbers the board's different hands from the weakest up, and gives each
// group its number. It returns how many there are, and how many hold no pair.
// Marking each hand's place among all hands, and reading the marks in order, saves a sort.
func (t *Tally) level(levels []uint16) (top, qualifying uint16) {
	order := allHands()
	var marks [(handCount + 63) / 64]uint64
	for group, hand := range t.Ranks() {
		place := order.places[order.slot(hand)]
		marks[place/64] |= 1 << (place % 64)
		levels[group] = place
	}
	for i, word := range &marks {
		for ; word != 0; word &= word - 1 {
			place := i*64 + bits.TrailingZeros64(word)
			t.levelOf[place] = top
			top++
			if place < highCardHands {
				qualifying = top
			}
		}
	}
	for group, place := range levels {
		levels[group] = t.levelOf[place]
	}
	return top, qualifying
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
	for i := 0; i < len(c.holding); i += 8 {
		sum := binary.NativeEndian.Uint64(c.holding[i:i+8]) + binary.NativeEndian.Uint64(other.holding[i:i+8])
		binary.NativeEndian.PutUint64(c.holding[i:i+8], sum)
	}
}

// avoiding returns the pairs, less those that hold each of a player's cards.
func (c *census) avoiding(player [2]kind) int64 {
	return c.pairs - int64(c.holding[player[0]]) - int64(c.holding[player[1]])
}

// The different hands that five cards can make, and those of them with no pair.
const handCount, highCardHands = 7462, 1277

// handOrder is a hash table from each hand to its place among all hands, from the weakest up.
type handOrder struct {
	hands  [1 << 16]eval.HighRank
	places [1 << 16]uint16
}

// slot returns where a hand is, or else where it goes.
func (o *handOrder) slot(hand eval.HighRank) uint16 {
	slot := uint16(uint64(hand) * 0x9e37_79b9_7f4a_7c15 >> 48)
	for o.hands[slot] != hand && o.hands[slot] != 0 {
		slot++
	}
	return slot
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
		slot := order.slot(hand)
		order.hands[slot], order.places[slot] = hand, uint16(place)
	}
	return order
})
