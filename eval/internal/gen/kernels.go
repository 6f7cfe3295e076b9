package main

// A kernel ranks many hands at once, one in each 16-bit lane of a vector. It
// has no branch and no large table: it works out every reading of a hand and
// chooses between them with masks. Most vectors hold sets of ranks.
//
// Each step waits for the one before, and a whole kernel is more steps than a
// CPU looks ahead. So it comes in three stages, and each turn of the loop takes
// a different vector of hands through each.
type kernel struct {
	begin  func(m machine, suits [4]vector) draft
	refine func(m machine, d draft) draft
	finish func(m machine, d draft) [2]vector
}

var (
	highKernel = kernel{beginHigh, findFlush, finishHigh}
	lowKernel  = kernel{beginLow, keepLowestFive, finishLow}
)

// A draft is what one stage hands to the next.
type draft struct {
	upper  vector // the upper half of the value
	ranks  vector // those from which the main ranks and the kickers come
	suited vector // the one suit that may hold a flush, or nil
}

// held lists the ranks of which a hand holds at least one card, at least two,
// at least three, and all four.
type held struct{ once, twice, thrice, four vector }

// beginHigh finds the category and the main ranks, flushes and straights apart.
func beginHigh(m machine, suits [4]vector) draft {
	suited := longSuit(m, suits)
	h := m.held(suits)

	higherPairs := m.dropLowest(h.twice)
	hasTwo := m.exceeds(higherPairs, 0)
	pairs := m.choose(m.exceeds(m.dropLowest(higherPairs), 0), higherPairs, h.twice)
	upper := m.or(pairs, m.keepIf(hasTwo, m.each(code(twoPair))))

	// Two sets of trips leave no room for a pair, so this parts them.
	higherTrips := m.and(h.thrice, higherPairs)
	bestTrips := m.greatest(higherTrips, m.without(h.thrice, higherTrips))
	upper = m.promote(upper, h.thrice, m.or(bestTrips, m.choose(hasTwo, m.each(code(fullHouse)), m.each(code(trips)))))
	upper = m.promote(upper, h.four, m.or(h.four, m.each(code(quads))))

	// As signed numbers, only full houses are below quads.
	return draft{upper, m.choose(m.greater(m.each(code(quads)), upper), h.twice, h.once), suited}
}

// longSuit returns the suit that holds a flush, or any suit where none does.
// Beside a flush are at most two cards, so three point the way to it.
func longSuit(m machine, suits [4]vector) vector {
	inFirstTwo := m.hasThree(m.or(suits[0], suits[1]))
	a, b := m.choose(inFirstTwo, suits[0], suits[2]), m.choose(inFirstTwo, suits[1], suits[3])
	return m.choose(m.hasThree(a), a, b)
}

// findFlush puts a flush in place of what else the hand holds. Seven cards that
// hold a flush or a straight hold no full house and no quads.
func findFlush(m machine, d draft) draft {
	isFlush := m.exceeds(m.count(d.suited), handSize-1)
	return draft{upper: m.choose(isFlush, m.each(code(flush)), d.upper), ranks: m.choose(isFlush, d.suited, d.ranks)}
}

// finishHigh drops the spare kickers, of which there are at most two, and finds straights.
func finishHigh(m machine, d draft) [2]vector {
	// Subtracting 1 and masking drops the lowest bit. With 2 it drops one of the
	// lowest two, and the next line drops the other.
	spare := m.excess(m.count(d.ranks), ranksThatPlay(m, d.upper))
	kickers := m.without(d.ranks, d.upper)
	kickers = m.and(kickers, m.subtract(kickers, spare))
	kickers = m.and(kickers, m.subtract(kickers, m.shiftRight(spare, 1)))

	// The code of a straight flush is those of a straight and a flush together.
	top := straightTop(m, d.ranks)
	run := m.or(top, m.or(m.and(d.upper, m.each(code(flush))), m.each(code(straight))))
	isStraight := m.exceeds(top, 0)
	return m.join(m.choose(isStraight, run, d.upper), m.clearIf(isStraight, kickers))
}

// ranksThatPlay returns how many different ranks a hand's five cards have, in the
// low byte. The high byte is to be ignored.
func ranksThatPlay(m machine, upper vector) vector {
	// Main ranks carry into the code, and so give the number of their category.
	// A flush has none, and is taken for a straight.
	category := m.shiftRight(m.add(upper, m.each(allRanks)), rankCount)
	return m.lookUp("ranks_that_play", [16]byte{highCard: 5, pair: 4, twoPair: 3, trips: 3, straight: 5, fullHouse: 2, quads: 2}, category)
}

// straightTop returns the top rank of the best straight, if there is one.
func straightTop(m machine, ranks vector) vector {
	below := m.or(m.shiftLeft(ranks, 1), m.shiftRight(ranks, rankCount-1)) // the ace is below the deuce
	two := m.and(ranks, below)
	three := m.and(two, m.shiftLeft(two, 1))
	five := m.and(three, m.shiftLeft(three, 2))
	return m.without(five, m.shiftRight(five, 1)) // seven cards hold one run at most
}

// beginLow finds the category and the main ranks of a low value, in which the lesser wins.
func beginLow(m machine, suits [4]vector) draft {
	h := m.held(suits)
	once, twice, thrice := aceLow(m, h.once), aceLow(m, h.twice), aceLow(m, h.thrice)
	distinct := m.count(once)

	// Each distinct rank plays. The places left go to a pair, a second pair,
	// a third card of a rank and a fourth, in that order.
	firstPair := m.clearIf(m.exceeds(distinct, handSize-1), m.lowest(twice))
	secondPair := m.clearIf(m.exceeds(distinct, handSize-2), m.lowest(m.without(twice, firstPair)))
	hasTwoPairs := m.exceeds(secondPair, 0)
	placesLeft := m.subtract(m.choose(hasTwoPairs, m.each(handSize-2), m.each(handSize-1)), distinct)
	playsTrips := m.both(m.exceeds(thrice, 0), m.exceeds(placesLeft, 0))
	playsQuads := m.both(m.exceeds(h.four, 0), m.exceeds(placesLeft, 1))
	main := m.choose(playsTrips, m.lowest(thrice), m.or(firstPair, secondPair))

	category := m.choose(playsTrips,
		m.choose(hasTwoPairs, m.each(code(fullHouse)), m.each(code(trips))),
		m.keepIf(hasTwoPairs, m.each(code(twoPair))))
	return draft{upper: m.or(m.choose(playsQuads, m.each(code(quads)), category), main), ranks: once}
}

func aceLow(m machine, ranks vector) vector {
	return m.or(m.shiftRight(ranks, rankCount-1), m.and(m.shiftLeft(ranks, 1), m.each(allRanks)))
}

func keepLowestFive(m machine, d draft) draft {
	spare := d.ranks
	for range handSize {
		spare = m.dropLowest(spare)
	}
	return draft{upper: d.upper, ranks: m.without(d.ranks, spare)}
}

// finishLow negates the value, so that the greater wins.
func finishLow(m machine, d draft) [2]vector {
	return m.negate(m.join(d.upper, m.without(d.ranks, d.upper)))
}
