package bot

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// preflopWish plays a range: the best so many starting hands in a thousand.
func (t *turn) preflopWish() wish {
	better := betterHands[score(t.me.Cards[0], t.me.Cards[1])]
	raises, calls := t.ranges()
	switch tightness := 120 - 4*t.looseness; {
	case better*tightness < 100*raises:
		return attack
	case better*tightness < 100*calls:
		return stayIn
	default:
		return giveUp
	}
}

// ranges widen with the pot odds, and narrow with the rivals and the size of the bet.
func (t *turn) ranges() (raises, calls int) {
	if t.ToMatch <= t.Stakes.BigBlind {
		raises = 1200 / t.Live.Len()
		if t.short() {
			return raises * 5 / 4, raises * 5 / 4
		}
		return raises, raises * 4 / 3
	}
	usual := 1100 / len(t.Seats) * 12 / (10 + t.bets(min(t.ToMatch, t.depth)))
	tenthsToOne := min(10*t.Pot/max(t.owed, 1), 100)
	if t.owed > t.Stakes.BigBlind && t.owed < t.me.Stack { // there is more to lose after the flop
		tenthsToOne = min(tenthsToOne, 20)
	}
	calls = usual * int(tenthsToOne) / 10
	if t.short() && t.Stakes.Limit != table.FixedLimit {
		return usual, calls
	}
	return usual / 3, calls
}

const topScore = 100

// score is a rule of thumb that orders the starting hands, up to topScore for aces.
func score(a, b card.Card) int {
	high, low := int(max(a.Rank(), b.Rank())), int(min(a.Rank(), b.Rank()))
	if high == low {
		return 52 + 4*high
	}
	points := 4*high + 3*low
	if a.Suit() == b.Suit() {
		points += 6
	}
	if high-low <= 2 {
		points += 3
	}
	return points
}

// betterHands says how many starting hands in a thousand have more than each score.
var betterHands = func() (better [topScore + 1]int) {
	const hands = card.DeckSize * (card.DeckSize - 1) / 2
	var scoring [topScore + 1]int
	deck := card.All.List()
	for i, a := range deck {
		for _, b := range deck[:i] {
			scoring[score(a, b)]++
		}
	}
	above := hands
	for points, count := range scoring {
		above -= count
		better[points] = 1000 * above / hands
	}
	return better
}()
