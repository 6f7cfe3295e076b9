package main

import "math/bits"

// A pattern is a hand without its suits: how many cards it holds of each rank.
type pattern [rankCount]int

// patterns returns every pattern of up to seven cards.
func patterns() []pattern {
	var all []pattern
	var extend func(p pattern, rank, room int)
	extend = func(p pattern, rank, room int) {
		if rank == rankCount {
			all = append(all, p)
			return
		}
		for n := range min(4, room) + 1 {
			p[rank] = n
			extend(p, rank+1, room-n)
		}
	}
	extend(pattern{}, 0, maxCards)
	return all
}

// atLeast returns the ranks held n times or more.
func (p pattern) atLeast(n int) (ranks uint16) {
	for rank, held := range p {
		if held >= n {
			ranks |= 1 << rank
		}
	}
	return ranks
}

func highest(ranks uint16, n uint16) uint16 {
	for bits.OnesCount16(ranks) > int(n) {
		ranks &= ranks - 1
	}
	return ranks
}

// bestStraight returns the top rank of the best straight, if there is one.
func bestStraight(ranks uint16) uint16 {
	const broadway, wheel, five = 0b11111_0000_0000, 0b1_0000_0000_1111, 0b1000
	for run := uint16(broadway); bits.OnesCount16(run) == handSize; run >>= 1 {
		if ranks&run == run {
			return highest(run, 1)
		}
	}
	if ranks&wheel == wheel {
		return five
	}
	return 0
}

// value lays out a hand, taking its kickers from others.
func value(category int, main, others uint16) uint32 {
	return uint32(code(category)|main)<<16 | uint32(highest(others&^main, kickerCount[category]))
}

// value returns the high value of a hand that has no flush.
func (p pattern) value() uint32 {
	once, twice, thrice, four := p.atLeast(1), p.atLeast(2), p.atLeast(3), p.atLeast(4)
	switch pairs := bits.OnesCount16(twice); {
	case four != 0:
		return value(quads, four, once)
	case thrice != 0 && pairs > 1:
		return value(fullHouse, highest(thrice, 1), twice)
	case bestStraight(once) != 0:
		return value(straight, bestStraight(once), 0)
	case thrice != 0:
		return value(trips, thrice, once)
	case pairs > 1:
		return value(twoPair, highest(twice, 2), once)
	case pairs == 1:
		return value(pair, twice, once)
	}
	return value(highCard, 0, once)
}

// flushValue returns the value of one suit's ranks as a flush, or 0 if they are too few.
func flushValue(ranks uint16) uint32 {
	switch {
	case bits.OnesCount16(ranks) < handSize:
		return 0
	case bestStraight(ranks) != 0:
		return value(straightFlush, bestStraight(ranks), 0)
	}
	return value(flush, 0, ranks)
}

// lowestFive returns the five lowest ranks with the ace as bit 0, or 0 if they are too few.
func lowestFive(ranks uint16) uint16 {
	ranks = ranks<<1&allRanks | ranks>>(rankCount-1)
	spare := bits.OnesCount16(ranks) - handSize
	if spare < 0 {
		return 0
	}
	return ranks &^ highest(ranks, uint16(spare))
}
