package rules_test

import (
	"cmp"
	"math/bits"
	"slices"
	"testing"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// H1 to H8, S7, O2, D2 to D4: each half of each pot goes to the right players, with its odd chips.
func TestPropertyH1H2H3H4H5H6H7H8EachHalfGoesToItsWinners(t *testing.T) {
	for _, game := range []table.Game{table.OmahaHiLo, table.StudHiLo} {
		t.Run(game.String(), func(t *testing.T) { inAnyOf(t, everyBook, thrice(func(d *dealer) { d.checkPayout(game) })) })
	}
}

func TestPropertyO2S1S7D2D3D4TheBestHandTakesEachPot(t *testing.T) {
	for _, game := range []table.Game{table.Omaha, table.Stud, table.ShortDeck} {
		t.Run(game.String(), func(t *testing.T) { inAnyOf(t, everyBook, thrice(func(d *dealer) { d.checkPayout(game) })) })
	}
}

// plainCount settles a showdown from the articles, with no code of the library's.
type plainCount struct {
	game  table.Game
	order []table.Seat // from the left of the button
	hole  map[table.Seat]card.List
	board card.List

	wholePot, allSeven, tripsHigh bool // the options of H8, S7 and D4
}

// checkPayout puts everybody all-in from the ante, so that unequal stacks make side pots.
func (d *dealer) checkPayout(game table.Game) {
	c := plainCount{game: game, hole: map[table.Seat]card.List{}}
	c.wholePot = d.swaps("whole-pot-split") || d.house == "wsop2026"
	c.allSeven, c.tripsHigh = d.swaps("low-card-odd-chip"), d.swaps("trips-over-straight")
	d.do("game %v", game)
	d.setBlinds()
	seats := d.drawSeats(2, 5)
	button := d.anyOf("button", seats)
	c.order = clockwise(seats, button)
	var stacks table.Stacks
	for _, seat := range c.order {
		stacks[seat] = d.chips("stack", 1, 7)
	}
	d.do("limits %d %d; ante %d; stacks %s; button %d", 2*d.chip, 4*d.chip, 7*d.chip, spellStacks(stacks, "-"), button)
	d.drawCloseHands(&c)
	d.do("deal; checkdown")

	want := map[plainShare]table.Chips{}
	below, pot := table.Chips(0), 0
	for _, level := range slices.Compact(slices.Sorted(slices.Values(stacks[:])))[1:] {
		claims := slices.DeleteFunc(slices.Clone(c.order), func(seat table.Seat) bool { return stacks[seat] < level })
		c.split(int((level-below)/d.chip)*len(claims), claims, func(seat table.Seat, low bool) { want[plainShare{pot, seat, low}] += d.chip })
		below, pot = level, pot+1
	}
	var ends table.Stacks
	for share, amount := range want {
		ends[share.seat] += amount
	}
	d.expectStacks(ends)
	for i, pot := range d.view().Pots {
		for _, w := range pot.Winners {
			due := want[plainShare{i, w.Seat, w.Low}]
			d.must(c.wholePot || w.Amount == due, "pot %d pays %+v, not %d", i+1, w, due)
		}
	}
}

type plainShare struct {
	pot  int
	seat table.Seat
	low  bool
}

// drawCloseHands names the cards. They are often low, and a hand often has the ranks of the one before, so that hands tie.
func (d *dealer) drawCloseHands(c *plainCount) {
	free := c.game.Description().Deck().List()
	lowCards := d.sometimes("low cards", 2)
	draw := func(like card.Card) card.Card {
		choice := slices.DeleteFunc(slices.Clone(free), func(c card.Card) bool {
			return like.Known() && c.Rank() != like.Rank() || lowCards && c.Rank() > card.Nine && c.Rank() != card.Ace
		})
		if len(choice) == 0 {
			choice = free
		}
		drawn := oneOf(d, "card", choice...)
		free = slices.DeleteFunc(free, func(c card.Card) bool { return c == drawn })
		return drawn
	}
	own, board := c.game.Description().Cards()
	for range board {
		c.board = append(c.board, draw(card.Unknown))
	}
	last := make(card.List, own)
	for _, seat := range c.order {
		alike := d.number("cards alike", 0, 2*own)
		for i := range own {
			if i >= alike {
				last[i] = card.Unknown
			}
			last[i] = draw(last[i])
		}
		c.hole[seat] = slices.Clone(last)
		d.do("cards %d %v", seat, last)
	}
	if board > 0 {
		d.do("board %v", c.board)
	}
}

// split hands out a pot one chip at a time, as a dealer would.
func (c *plainCount) split(chips int, claims []table.Seat, give func(seat table.Seat, low bool)) {
	high, low := c.winners(claims, false), c.winners(claims, true)
	halved := (c.game == table.OmahaHiLo || c.game == table.StudHiLo) && len(low) > 0 && len(claims) > 1
	if halved && (!c.wholePot || !slices.Equal(slices.Sorted(slices.Values(high)), slices.Sorted(slices.Values(low)))) {
		for i := range chips / 2 {
			give(low[i%len(low)], true)
		}
		chips -= chips / 2
	}
	for i := range chips {
		give(high[i%len(high)], false)
	}
}

// winners returns the best hands, in the order in which they get odd chips.
func (c *plainCount) winners(claims []table.Seat, low bool) (winners []table.Seat) {
	top, oddChip := 1, map[table.Seat]int{}
	for _, seat := range claims {
		worth, topCard := c.best(seat, low)
		if worth > top {
			top, winners = worth, nil
		}
		if worth == top {
			winners, oddChip[seat] = append(winners, seat), topCard
		}
	}
	if c.game.HasUpcards() {
		slices.SortFunc(winners, func(a, b table.Seat) int { return cmp.Compare(oddChip[b], oddChip[a]) })
	}
	return winners
}

// best returns the worth of seat's best five, and its claim to an odd chip in stud (S7).
func (c *plainCount) best(seat table.Seat, low bool) (worth, claim int) {
	hole := c.hole[seat]
	all := slices.Concat(hole, c.board)
	for chosen := range uint(1) << len(all) {
		if bits.OnesCount(chosen) != 5 || len(hole) == 4 && bits.OnesCount(chosen&0b1111) != 2 {
			continue
		}
		var five card.List
		for i := range all {
			if chosen>>i&1 == 1 {
				five = append(five, all[i])
			}
		}
		value, aceLow := c.high(five)
		if low {
			value, aceLow = plainLow(five), true
		}
		if top := slices.Max(cardPoints(five, aceLow)); value > worth || value == worth && top > claim {
			worth, claim = value, top
		}
	}
	switch {
	case c.allSeven && low:
		claim = -slices.Min(cardPoints(hole, true))
	case c.allSeven:
		claim = slices.Max(cardPoints(hole, false))
	}
	return worth, claim
}

// cardPoints gives each card four times its rank, from 1 or 2, plus its suit.
func cardPoints(cards card.List, aceLow bool) (points []int) {
	for _, c := range cards {
		rank := int(c.Rank()) + 2
		if aceLow && c.Rank() == card.Ace {
			rank = 1
		}
		points = append(points, 4*rank+int(c.Suit()))
	}
	return points
}

// plainLow is greater for a better low, and 0 for none (H1).
func plainLow(five card.List) int {
	var ranks uint
	for _, points := range cardPoints(five, true) {
		ranks |= 1 << (points / 4)
	}
	if bits.OnesCount(ranks) < 5 || ranks >= 1<<9 {
		return 0
	}
	return 1<<9 - int(ranks)
}

// high is greater for a better hand. It also reports whether the ace plays low.
func (c *plainCount) high(five card.List) (worth int, aceLow bool) {
	count, flush := map[int]int{}, true
	var ranks []int
	for _, each := range five {
		ranks, flush = append(ranks, int(each.Rank())+2), flush && each.Suit() == five[0].Suit()
		count[int(each.Rank())+2]++
	}
	slices.SortFunc(ranks, func(a, b int) int { return cmp.Or(count[b]-count[a], b-a) })
	order, lowest := []string{"high card", "pair", "two pair", "trips", "straight", "flush", "full house", "quads", "straight flush"}, 2
	if c.game == table.ShortDeck {
		order[5], order[6], lowest = order[6], order[5], 6
		if c.tripsHigh {
			order[3], order[4] = order[4], order[3]
		}
	}
	if aceLow = slices.Equal(ranks, []int{14, lowest + 3, lowest + 2, lowest + 1, lowest}); aceLow {
		ranks = append(ranks[1:], lowest-1)
	}
	kind := map[[2]int]string{{5, 1}: "high card", {4, 2}: "pair", {3, 2}: "two pair", {3, 3}: "trips", {2, 3}: "full house", {2, 4}: "quads"}[[2]int{len(count), count[ranks[0]]}]
	switch straight := len(count) == 5 && ranks[0]-ranks[4] == 4; {
	case straight && flush:
		kind = "straight flush"
	case straight:
		kind = "straight"
	case flush:
		kind = "flush"
	}
	worth = slices.Index(order, kind)
	for _, rank := range ranks {
		worth = 16*worth + rank
	}
	return worth, aceLow
}
