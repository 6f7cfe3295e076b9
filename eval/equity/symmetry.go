package equity

import "github.com/croupier/croupier/card"

// A renaming says which suit each suit becomes.
type renaming [suitCount]uint8

func (r renaming) apply(cards card.Set) (renamed card.Set) {
	for suit, to := range r {
		renamed |= cards >> (laneBits * suit) & clubs << (laneBits * to)
	}
	return renamed
}

// symmetries returns the renamings of suits that leave the dead cards, the
// board and every range as they were. Under these no player's fortune changes.
func symmetries(board, dead card.Set, ranges []Range) (group []renaming) {
	for code := range 1 << (2 * suitCount) {
		r := renaming{uint8(code & 3), uint8(code >> 2 & 3), uint8(code >> 4 & 3), uint8(code >> 6)}
		if r.apply(card.All) == card.All && r.apply(board) == board && r.apply(dead) == dead && r.preserves(ranges) {
			group = append(group, r)
		}
	}
	return group
}

func (r renaming) preserves(ranges []Range) bool {
	for _, held := range ranges {
		if held.Len() == allHands && held.weights == nil {
			continue
		}
		for i, hand := range held.hands {
			if image := r.apply(hand); image != hand && held.weightOf(image) != held.weight(i) {
				return false
			}
		}
	}
	return true
}

// stabilizer appends to fixing the members of group that leave hand as it is.
// It reports false if one makes hand smaller: the least of its images stands
// for them all, and there are len(group)/len(fixing) of those.
func stabilizer(fixing, group []renaming, hand card.Set) ([]renaming, bool) {
	for _, r := range group {
		switch image := r.apply(hand); {
		case image < hand:
			return nil, false
		case image == hand:
			fixing = append(fixing, r)
		}
	}
	return fixing, true
}

// matchups walks the ways to give each player a hand from a range, visiting
// only one of those that a symmetry turns into each other.
type matchups struct {
	ranges []Range
	order  []int // the players, the narrowest range first
	holes  [maxPlayers]card.Set
	// step is called before each range is searched, and visit for each matchup.
	// Either stops the walk by returning false.
	step  func(hands int) bool
	visit func(holes []card.Set, pool card.Set, weight uint64) bool
}

func (m *matchups) walk(depth int, pool card.Set, group []renaming, weight uint64) bool {
	if depth == len(m.order) {
		return m.visit(m.holes[:depth], pool, weight)
	}
	player := m.order[depth]
	if !m.step(m.ranges[player].Len()) {
		return false
	}
	var scratch [24]renaming
	for i, hand := range m.ranges[player].hands {
		if hand&^pool != 0 {
			continue
		}
		fixing, images := group, 1
		if len(group) > 1 {
			var least bool
			if fixing, least = stabilizer(scratch[:0], group, hand); !least {
				continue
			}
			images = len(group) / len(fixing)
		}
		m.holes[player] = hand
		if !m.walk(depth+1, pool&^hand, fixing, weight*uint64(images)*m.ranges[player].weight(i)) {
			return false
		}
	}
	return true
}
