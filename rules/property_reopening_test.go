package rules_test

import (
	"testing"

	"github.com/croupier/croupier/table"
)

// P7: after any run of short all-ins, those who may raise are those who have
// not acted on this street, and those who have no more in than they must add to call.
func TestPropertyP7HalfInReopens(t *testing.T) {
	inHouses(t, partoucheBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if toAdd := s.toMatch - s.wager(); s.couldRaise() {
				d.expectOpen(s, !s.acted.Has(s.seat) || s.wager() <= toAdd, "P7")
			}
		}
	}))
}

// TDA47: a player who has acted, if only by checking, may raise again only when
// they face a full raise in all. Several short all-ins can so re-open the
// betting for one player and not for another. Posting a blind is not acting.
func TestPropertyTDA47FullRaiseReopens(t *testing.T) {
	inHouses(t, tdaBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if s.couldRaise() {
				d.expectOpen(s, !s.acted.Has(s.seat) || s.toMatch >= s.wager()+s.biggestStep, "TDA47")
			}
		}
	}))
}

// C10: in fixed limit an all-in of half a bet or more counts as a full wager,
// and re-opens the betting. After a smaller one, whoever has acted on the last
// full wager may only call or fold.
func TestPropertyC10HalfABetReopens(t *testing.T) {
	inHouses(t, everyBook, thrice(func(d *dealer) {
		for s := range d.turns(fixedLimit, razzLimit) {
			if s.couldRaise() && s.capped() && d.atWSOP() {
				d.expectOpen(s, false, "WSOP100")
			} else if s.couldRaise() {
				d.expectOpen(s, !s.answered.Has(s.seat) && !s.capped(), "C10")
			}
		}
	}))
}

// C5: nobody may raise unless they have more than the call, and some opponent does too.
func TestPropertyC5NoRaiseWithoutAnOpponent(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for s := range d.turns(noLimit, potLimit, fixedLimit) {
			if s.reach <= s.toMatch {
				d.expect("raise none; call %d", s.reach)
				d.accept("%d all-in", s.seat)
			} else if !s.contested {
				d.expectOpen(s, false, "C5")
			}
		}
	})
}

// C5: one chip more than the call, in any other stack, is enough for a raise to be offered.
func TestPropertyC5OneChipMoreAllowsARaise(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.setBlinds()
		allIn := d.bigBlind + d.chips("above the blind", 2, 30)
		one, _ := d.near(d.chip, deepStack, allIn)
		other, _ := d.near(d.chip, deepStack, allIn)
		d.do("stacks %d %d %d %d; button 4; deal; 3 all-in", one, other, allIn, deepStack)
		if max(one, other) > allIn {
			d.accept("4 all-in")
		} else {
			d.expect("raise none")
		}
	})
}

// C10, TDA48: a fixed-limit round has one bet and so many raises, even in a
// two-handed pot, until only two players remain in the event.
func TestPropertyC10RaisesAreCapped(t *testing.T) {
	const enough = 7
	inHouses(t, everyBook, func(d *dealer) {
		allowed := oneOf(d, "raises", 4, 0, 1, 3, enough)
		if allowed == enough {
			d.do("rule no-raise-cap")
		} else if allowed != 4 {
			d.do("rule raise-cap-%d", allowed)
		}
		d.do("game %s", fixedLimit)
		d.setBlinds()
		seats := d.drawSeats(2, 4)
		if d.sitDeep(seats); seats.Len() == 2 {
			allowed = enough
		}
		d.do("deal")
		for range d.number("folds", 0, seats.Len()-2) {
			d.do("fold")
		}
		if d.sometimes("on the flop", 2) {
			d.callRound()
			d.do("bet")
		}
		for range allowed {
			d.do("raise")
		}
		if allowed < enough {
			d.expect("raise none")
		}
	})
}

// expectOpen checks whether the betting is open to the player. If it is not they
// may still call or fold, and a gesture to raise is a call (C11).
func (d *dealer) expectOpen(s *turn, open bool, article string) {
	to := min(s.smallestRaise(), s.reach)
	if open {
		d.accept("%d raise %d", s.seat, to)
		return
	}
	d.expect("raise none")
	d.refuse("%d all-in", s.seat)
	d.refuse("%d raise %d", s.seat, to)
	d.expect("cites %s", article)
	d.accept("%d fold", s.seat)
	d.suppose(func() {
		d.do("%d says raise %d", s.seat, to)
		d.expectCall(s)
	})
}

// expectCall checks that a gesture was ruled a call, or a check with nothing to call.
func (d *dealer) expectCall(s *turn) {
	if s.wager() == s.toMatch {
		d.expect("remedy %v", table.Check)
	} else {
		d.expect("remedy %v", table.Call)
	}
}

// open sums these articles up, so that the other properties can plan a hand.
func (s *turn) open() bool {
	switch {
	case s.fixed():
		return !s.answered.Has(s.seat) && !s.capped()
	case !s.acted.Has(s.seat):
		return true
	case s.tda:
		return s.toMatch-s.wager() >= s.biggestStep
	}
	return 2*s.wager() <= s.toMatch
}

func (s *turn) capped() bool {
	const betAndFourRaises = 5
	return s.fullWagers >= betAndFourRaises && s.players > 2
}
