package rules_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// O4, O5: the pot-limit maximum is the bet plus the pot after calling. Before the flop
// a short blind counts in full, and antes count unless the house says not. From the flop, real chips do.
func TestPropertyO4O5PotLimitCountsAntesAndWholeBlinds(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		uncounted := d.swaps("antes-counted-from-flop")
		d.do("game omaha")
		d.setBlinds()
		ante := d.chips("ante", 0, 3)
		posted := min(d.chips("small blind's chips", 1, 25), d.smallBlind)
		d.do("ante %d; stacks %d %d %[3]d %[3]d; button 4; deal", ante, ante+posted, deepStack)
		most := 3*d.bigBlind + d.smallBlind
		if !uncounted {
			most += 4 * ante
		}
		d.expect("raise %d %d", 2*d.bigBlind, most)
		d.callRound()
		d.expect("raise %d %d", d.bigBlind, 4*ante+posted+3*d.bigBlind)
	})
}

// O1, O3, P38: Omaha deals four cards, and any other number is a misdeal.
func TestPropertyO1O3OmahaCountsToFour(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.do("game %v", oneOf(d, "game", table.Omaha, table.OmahaHiLo))
		order := d.dealDeep(2, 10)
		for _, seat := range order {
			d.must(len(d.view().Seat(seat).Cards) == 4, "seat %d lacks four cards", seat)
		}
		seat := oneOf(d, "seat", order...)
		d.refuse("miscount %d 4", seat)
		d.do("miscount %d %d", seat, oneOf(d, "cards", 2, 5))
		d.expect("street misdeal")
	})
}

// dealStud deals stud with upcards of few ranks, and returns each seat's first two.
func (d *dealer) dealStud(game table.Game) (up map[table.Seat]card.List) {
	d.do("game %v; limits 10 20; ante 1; bring-in 3", game)
	seats := d.drawSeats(2, 5)
	d.sitDeep(seats)
	free, up := slices.DeleteFunc(card.All.List(), func(c card.Card) bool { return c.Rank() > card.Three && c.Rank() < card.Ace }), map[table.Seat]card.List{}
	for seat := range seats.All() {
		for range 2 {
			i := d.number("upcard", 0, len(free)-1)
			up[seat] = append(up[seat], free[i])
			free = slices.Delete(free, i, i+1)
		}
		d.do("cards %d ?? ?? %v", seat, up[seat])
	}
	d.do("deal")
	return up
}

// S2, S4, S5, S6: the lowest upcard brings in, and the highest board leads, in hi-lo too.
// An open pair allows the big bet only as an option, and never in hi-lo.
func TestPropertyS2S4S5S6TheBoardsDecideWhoOpens(t *testing.T) {
	inAnyOf(t, everyBook, thrice(func(d *dealer) {
		game, doubles := oneOf(d, "game", table.Stud, table.StudHiLo), d.swaps("open-pair-doubles")
		bySeat := d.swaps("first-seat-leads") || d.house == "wsop2026"
		up := d.dealStud(game)
		seats := slices.Collect(d.view().Live.All())
		d.expect("turn %d", slices.MinFunc(seats, func(a, b table.Seat) int { return cardPoints(up[a], false)[0] - cardPoints(up[b], false)[0] }))
		d.refuse("fold")
		d.callRound()
		board := func(seat table.Seat) []int {
			points := slices.Sorted(slices.Values(cardPoints(up[seat], false)))
			pair := 1 - cmp.Compare(points[1]/4, points[0]/4)
			if bySeat {
				return []int{pair, points[1] / 4, points[0] / 4, -int(seat)}
			}
			return []int{pair, points[1] / 4, points[0] / 4, points[1]}
		}
		leader := slices.MaxFunc(seats, func(a, b table.Seat) int { return slices.Compare(board(a), board(b)) })
		d.expect("turn %d", leader)
		if !doubles || game == table.StudHiLo || board(leader)[0] == 0 {
			d.expect("raise 10 10")
			return
		}
		d.expect("raise 10 20")
		d.refuse("bet %d", d.number("between", 11, 19))
		d.do("bet 10")
		d.expect("raise 20 30")
		d.do("raise 30")
		d.expect("raise 50 50")
	}))
}

// D1, D5, D6, D7: all ante and the button posts the only blind. Every round starts left of the
// button, which moves to the next player. The smallest raise doubles the blind, or the ante too.
func TestPropertyD1D5D6D7TheButtonPostsTheOnlyBlind(t *testing.T) {
	inAnyOf(t, slices.DeleteFunc(slices.Clone(everyBook), func(house string) bool { return house == "aemb" }), func(d *dealer) {
		anteToo := d.swaps("double-ante-and-blind") || d.house == "wsop2026"
		ante, seats := d.chips("ante", 1, 9), d.drawSeats(2, 9)
		button, blind := d.anyOf("button", seats), ante
		d.do("game short-deck; ante %d", ante)
		if d.sometimes("another blind", 2) {
			blind = d.chips("blind", 1, 20)
			d.do("blinds 0 %d", blind)
		}
		d.sitDeep(seats)
		d.do("button %d; deal", button)
		first, least := clockwise(seats, button)[0], 2*blind
		if anteToo {
			least += ante
		}
		d.expect("turn %d; call %d; wager %d %[2]d; raise %[4]d %d", first, blind, button, least, deepStack-ante)
		d.callRound()
		d.expect("turn %d; raise %d %d", first, blind, deepStack-ante-blind)
		for _, s := range d.view().Seats {
			d.must(min(s.Cards[0].Rank(), s.Cards[1].Rank()) >= card.Six, "seat %d holds %v", s.Seat, s.Cards)
		}
		d.foldRound()
		d.do("deal")
		d.expect("positions %d - %[1]d", first)
	})
}

// C17: an all-in of half a bet or more re-opens the betting. The next raise goes on top of it, or as an option completes it.
func TestPropertyC17HalfABetIsCompleted(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		completed, allIn := d.swaps("half-bet-completed"), d.chips("all-in", 1, 9)
		d.do("game holdem limit; blinds 5 10; stacks 500 %d 500; button 3; deal; call; call; check; check; all-in", 10+allIn)
		next := table.Chips(10)
		if allIn >= 5 && !completed {
			next += allIn
		}
		d.expect("raise %d %[1]d", next)
		if d.do("call"); allIn < 5 {
			d.expect("raise none")
			return
		}
		d.do("raise %d", next)
		d.expect("raise %d %[1]d", next+10)
	})
}

// C18: while the big blind is small enough nobody bets or raises all-in, though anybody may call all-in.
func TestPropertyC18NoAllInEarly(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.setBlinds()
		upTo, _ := d.near(1, deepStack, d.bigBlind)
		stack, _ := d.near(d.chip, deepStack, 2*d.bigBlind, 5*d.bigBlind)
		d.do("rule no-early-all-in-%d; stacks %d %d %d; button 3; deal", upTo, d.bigBlind+d.chip, deepStack, stack)
		switch {
		case d.bigBlind > upTo:
			d.do("all-in")
		case stack <= 2*d.bigBlind:
			d.expect("raise none")
			d.do("says all-in")
			d.expect("wager 3 %d", d.bigBlind)
		default:
			d.refuse("all-in")
			d.do("says all-in")
			d.expect("wager 3 %d; cites C18", stack-d.chip)
			d.do("all-in")
		}
	})
}

// C19: nobody puts more than the cap into one hand, and it can always be reached exactly.
func TestPropertyC19NobodyPassesTheCap(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		bigBlinds := d.number("cap", 2, 9)
		d.do("game %s; rule pot-cap-%d", oneOf(d, "game", "holdem", "omaha", "omaha-hi-lo"), bigBlinds)
		order := d.dealDeep(2, 4)
		for d.street() < table.Showdown {
			if legal := d.legal(); legal.Can(table.Raise) {
				d.do("raise %d", oneOf(d, "raise", legal.MaxRaise, legal.MinRaise))
			} else {
				d.do("%v", legal.Passive().Move)
			}
		}
		d.expect("pot %d", table.Chips(len(order)*bigBlinds)*d.bigBlind)
	})
}
