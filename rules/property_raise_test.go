package rules_test

import (
	"testing"

	"github.com/croupier/croupier/table"
)

// P3: the smallest raise is to twice the total to match, short all-ins
// included, and never to less than the big blind.
func TestPropertyP3SmallestRaiseIsDouble(t *testing.T) {
	inHouses(t, partoucheBook, func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if s.toMatch > 0 && s.mayRaise() {
				d.expectSmallest(s, max(s.toMatch+s.toMatch, d.bigBlind), "P3")
			}
		}
	})
}

// TDA43: a raise adds at least as much as the largest bet or raise of the
// street did, and at least the big blind. Short all-ins never lower that
// amount, nor add up to a new one.
func TestPropertyTDA43SmallestRaiseMatchesTheLargest(t *testing.T) {
	inHouses(t, tdaBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if s.toMatch > 0 && s.mayRaise() {
				d.expectSmallest(s, s.toMatch+s.biggestStep, "TDA43")
			}
		}
	}))
}

// C6: the smallest opening bet is the big blind, whatever was bet on earlier streets.
func TestPropertyC6SmallestBetIsTheBigBlind(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if s.toMatch == 0 && s.mayRaise() {
				d.expectSmallest(s, d.bigBlind, "C6")
			}
		}
	})
}

// C6: in pot-limit a player may call and then raise by the whole pot, with the
// blinds counted in full before the flop. In no-limit only the stack limits a raise.
func TestPropertyC6LargestRaiseIsThePotOrTheStack(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		for s := range d.turns(potLimit, noLimit) {
			if !s.mayRaise() {
				continue
			}
			d.expect("raise %d %d", min(s.smallestRaise(), s.reach), min(s.largestRaise(), s.reach))
			d.refuse("%d raise %d", s.seat, min(s.largestRaise(), s.reach)+d.chip)
			if s.reach > s.largestRaise() {
				d.refuse("%d all-in", s.seat)
			}
		}
	})
}

// C10, R4: in fixed limit a raise is exactly one bet above the last full wager.
// The bet doubles after two rounds, and a short bring-in is completed, not raised.
func TestPropertyC10LimitRaiseIsOneBet(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for s := range d.turns(fixedLimit, razzLimit) {
			if to := min(s.lastFull+s.bet, s.reach); s.mayRaise() {
				d.expect("raise %d %d", to, to)
			}
		}
	})
}

// expectSmallest checks that least is always taken, and that one chip less is
// never taken as offered. A player who has less than that may only go all-in (C6).
func (d *dealer) expectSmallest(s *turn, least table.Chips, article string) {
	to := min(least, s.reach)
	d.expect("raise %d %d", to, min(s.largestRaise(), s.reach))
	d.suppose(func() {
		d.do("%d raise %d", s.seat, to)
		d.expect("wager %d %d", s.seat, to)
	})
	if d.chip > 1 {
		d.refuse("%d raise %d", s.seat, to+1) // no such chip (C1)
	}
	under := to - d.chip
	if under <= s.toMatch {
		return
	}
	d.refuse("%d raise %d", s.seat, under)
	if article == "TDA43" && d.atWSOP() { // which gives the smallest raise a number of its own
		article = "WSOP96"
	}
	if least < s.reach {
		d.expect("cites %s", article)
	}
	d.suppose(func() {
		d.do("%d says %d", s.seat, under)
		d.must(d.view().ToMatch != under, "a raise to %d stands, though the smallest is %d", under, to)
	})
}

// smallestRaise sums these articles up, so that the other properties can plan a hand.
func (s *turn) smallestRaise() table.Chips {
	switch {
	case s.fixed():
		return s.lastFull + s.bet
	case s.tda:
		return s.toMatch + s.biggestStep
	}
	return max(2*s.toMatch, s.bet)
}
