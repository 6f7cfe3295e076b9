package main

// The categories, in the order of package eval.
const (
	highCard = iota
	pair
	twoPair
	trips
	straight
	flush
	fullHouse
	quads
	straightFlush
	categories
)

const (
	rankCount = 13
	allRanks  = 1<<rankCount - 1
	handSize  = 5
	maxCards  = 7
)

// kickerCount gives the number of kickers that play in each category.
var kickerCount = [categories]uint16{highCard: 5, pair: 3, twoPair: 1, trips: 2, flush: 5, fullHouse: 1, quads: 1}

// code returns a category as it stands above the main ranks in the upper half
// of a value. Package eval describes the layout.
func code(category int) uint16 { return uint16(max(category, pair)-1) << rankCount }
