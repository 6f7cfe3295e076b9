package rules_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// R3: the highest upcard brings in, with the ace low and ties broken by ♠ ♥ ♦ ♣. It may not fold instead.
func TestPropertyR3HighestUpcardBringsIn(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.dealKnown(razzLimit)
		d.expectBringIn()
		d.refuse("fold")
	})
}

// R6: of equal boards, the one whose highest card has the higher suit acts first.
// Under Robert's Rules it is the first from the dealer.
func TestPropertyR6EqualBoardsGoBySuit(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		roberts := d.swaps("first-seat-leads")
		seats, hands := d.dealEqualHands()
		for up := 2; up <= 4; up++ {
			d.callRound()
			leader := seats[0]
			if !roberts && !d.atWSOP() {
				leader = slices.MaxFunc(seats, func(a, b table.Seat) int {
					return compareAceLow(slices.MaxFunc(hands[a][2:2+up], compareAceLow), slices.MaxFunc(hands[b][2:2+up], compareAceLow))
				})
			}
			d.expect("turn %d", leader)
		}
	})
}

// R6, TDA20: odd chips go by the highest of the five cards that play, and its suit.
// Under Robert's Rules they go by the lowest card of all seven, and the lowest suit.
func TestPropertyR6OddChipGoesByTheHighestCard(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		roberts := d.swaps("low-card-odd-chip")
		seats, hands := d.dealEqualHands()
		for _, hand := range hands {
			slices.SortFunc(hand, compareAceLow)
		}
		slices.SortFunc(seats, func(a, b table.Seat) int {
			if roberts {
				return compareAceLow(hands[a][0], hands[b][0])
			}
			return compareAceLow(hands[b][4], hands[a][4])
		})
		d.callRound()
		d.do("fine %d %d because it makes the pot odd", seats[0], d.number("fine", 1, 3))
		want := d.stacks()
		for i := range int(d.view().Pot) {
			want[seats[i%len(seats)]]++
		}
		d.do("checkdown")
		d.expectStacks(want)
	})
}

// dealEqualHands gives two to four players the same seven ranks in the same order.
func (d *dealer) dealEqualHands() ([]table.Seat, map[table.Seat]card.List) {
	players := d.drawSeats(2, 4)
	d.do("game razz; limits 20 40")
	d.sitDeep(players)
	seats, hands := clockwise(players, table.NoSeat), map[table.Seat]card.List{}
	for _, rank := range rapid.Permutation([]string{"A", "2", "K", "3", "Q", "5", "8", "9", "T"}).Draw(d.t, "ranks")[:7] {
		for i, suit := range rapid.Permutation([]string{"c", "d", "h", "s"}).Draw(d.t, "suits")[:len(seats)] {
			c, _ := card.Parse(rank + suit)
			hands[seats[i]] = append(hands[seats[i]], c)
		}
	}
	for _, seat := range seats {
		d.do("cards %d %v", seat, hands[seat])
	}
	d.do("deal")
	return seats, hands
}

// Robert's Rules: an early stud card is set aside, with one for each other player.
// An early seventh card is kept, and the player may not bet or raise on sixth street.
func TestPropertyRREarlyStudCardIsSetAside(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.do("rule set-aside-early-cards; game razz; limits 20 40")
		d.sitDeep(d.drawSeats(2, 4))
		d.do("deal")
		d.callTo(oneOf(d, "street", table.Sixth, table.Fourth, table.Fifth))
		d.suppose(func() {
			d.do("premature mixed")
			d.expect("remedy reshuffle-with-muck")
		})
		if d.do("premature"); d.street() == table.Sixth {
			d.expect("remedy no-raise; raise none")
		} else {
			d.expect("remedy set-aside")
			d.accept("bet")
		}
	})
}

// Robert's Rules, in every house: a bring-in by the wrong player is put right until the next player has acted.
func TestPropertyRRWrongBringInStandsOnceActedOn(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		deal := d.dealKnown(razzLimit)
		right := d.turn()
		wrong := d.anyOf("wrong", deal.live&^right.Set())
		d.do("wrong-bring-in %d", wrong)
		d.expect("turn %d; wager %d 0", right, wrong)
		d.do("wrong-bring-in %d %s", wrong, oneOf(d, "since", "acted", "substantial"))
		d.expect("wager %d %d; turn %d", wrong, d.view().Stakes.BringIn, clockwise(deal.live, wrong)[0])
	})
}
