package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/table"
)

// P4: a raise short of the smallest is completed if it adds half the total to
// match or more, and is otherwise a call. Spoken amounts are no different.
func TestPropertyP4ShortRaiseIsCompletedFromOneAndAHalf(t *testing.T) {
	inAnyOf(t, partoucheBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			d.tryShortRaise(s, s.toMatch, "P4", "says", "says raise", "pushes")
		}
	}))
}

// TDA43: chips or a bare number that add half a full raise or more are made up
// to one, and less is a call.
func TestPropertyTDA43HalfARaiseIsCompleted(t *testing.T) {
	inAnyOf(t, tdaBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			d.tryShortRaise(s, s.biggestStep, "TDA43", "says", "pushes")
		}
	}))
}

// C10: in fixed limit every house completes a raise of half a bet.
func TestPropertyC10HalfABetIsCompleted(t *testing.T) {
	inAnyOf(t, everyBook, thrice(func(d *dealer) {
		for s := range d.turns(fixedLimit) {
			if s.toMatch == s.lastFull {
				d.tryShortRaise(s, s.bet, "C10", "says", "pushes")
			}
		}
	}))
}

// tryShortRaise offers about half of a full raise, in one of the ways.
func (d *dealer) tryShortRaise(s *turn, full table.Chips, article string, ways ...string) {
	least := min(s.smallestRaise(), s.reach)
	to, ok := d.near(max(s.toMatch, s.wager()+d.chip)+d.chip, least-d.chip, s.toMatch+full/2, least, s.toMatch)
	if !ok || s.toMatch == 0 || !s.mayRaise() {
		return
	}
	d.suppose(func() {
		if way := oneOf(d, "way", ways...); way == "pushes" {
			d.do("%d pushes %d %d", s.seat, to-s.wager()-d.chip, d.chip)
		} else {
			d.do("%d %s %d", s.seat, way, to)
		}
		if added := to - s.toMatch; added >= full-added {
			d.expect("remedy raise %d", least)
		} else {
			d.expectCall(s)
		}
		d.expect("cites %s", article)
	})
}

// P4: chips short of the call are made up to it, with no choice for anybody.
func TestPropertyP4UndercallIsMadeUp(t *testing.T) {
	inAnyOf(t, partoucheBook, func(d *dealer) {
		for s := range d.turns(noLimit, fixedLimit) {
			call := min(s.toMatch, s.reach)
			if to, ok := d.near(s.wager()+d.chip, call-d.chip, call, s.wager(), call/2); ok {
				d.suppose(func() {
					d.do("%d pushes %d", s.seat, to-s.wager())
					d.expect("remedy call; owed %d; referral none; cites P4", call-to)
				})
			}
		}
	})
}

// TDA51, TDA41: an undercall is a full call heads-up, or against the opening bet.
// Otherwise, and for a token chip of a tenth of the call, the director may let the
// player fold instead, and lose the chips or only the last bet that they covered.
func TestPropertyTDA51UndercallOfARaiseIsReferred(t *testing.T) {
	inAnyOf(t, tdaBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit) {
			owed := s.toMatch - s.wager()
			for _, boundary := range []table.Chips{s.wager() + owed/10, s.beneath, s.toMatch} {
				if to, ok := d.near(s.wager()+d.chip, min(s.toMatch, s.reach)-d.chip, boundary); ok {
					d.suppose(func() { d.tryUndercall(s, to) })
				}
			}
		}
	}))
}

func (d *dealer) tryUndercall(s *turn, to table.Chips) {
	call, added, token := min(s.toMatch, s.reach), to-s.wager(), false
	switch way := oneOf(d, "way", "one chip", "one chip", "two chips", "words"); {
	case way == "words":
		d.do("%d says %d", s.seat, to)
	case way == "two chips" && added > d.chip:
		d.do("%d pushes %d %d", s.seat, added-d.chip, d.chip)
	default:
		d.do("%d pushes %d", s.seat, added)
		token = added <= (s.toMatch-s.wager())/10
	}
	d.expect("remedy call; cites TDA51")
	switch {
	case !token && (s.beneath == 0 || s.live.Len() == 2):
		d.expect("referral none")
	case s.toMatch-s.beneath < s.biggestStep: // the rule does not say which bet is covered after a short all-in
		d.expect("referral")
	case s.wager() < s.beneath && s.beneath < to:
		d.expect("referral call %d or fold-and-forfeit %d or fold-and-forfeit %d", call, to, s.beneath)
	default:
		d.expect("referral call %d or fold-and-forfeit %d", call, to)
	}
	if token {
		d.expect("cites TDA41")
	}
}

// P9, TDA44: one silent chip is a call however large it is, even the player's
// last. With no bet yet it bets its value, within the limits.
func TestPropertyP9OneChipIsACall(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			to, _ := d.near(s.wager()+d.chip, s.reach, s.smallestRaise(), s.reach, s.toMatch)
			d.suppose(func() {
				if d.do("%d pushes %d", s.seat, to-s.wager()); s.toMatch > 0 {
					d.expectCall(s)
				} else {
					d.expectChipsWorth(s, to)
				}
				d.expect("cites %s", d.article("P9", "TDA44"))
			})
		}
	})
}

// P10: several silent chips count for what they are worth, and are all-in if they are the last.
func TestPropertyP10SeveralChipsAreARaise(t *testing.T) {
	inAnyOf(t, partoucheBook, func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if chips := d.twoChips(s, s.wager()); chips != nil {
				d.suppose(func() {
					d.do("%d pushes %s", s.seat, spellChips(chips))
					d.expectChipsWorth(s, s.wager()+chips[0]+chips[1])
					d.expect("cites P10")
				})
			}
		}
	})
}

// TDA45: several silent chips are a call if taking the smallest away leaves less
// than the call, even if they are the last. Otherwise they count for what they are worth.
func TestPropertyTDA45ChipsAreACallIfAllAreNeeded(t *testing.T) {
	inAnyOf(t, tdaBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit, potLimit) {
			if chips := d.twoChips(s, s.wager()); chips != nil {
				d.suppose(func() {
					d.do("%d pushes %s", s.seat, spellChips(chips))
					if withoutSmallest := s.wager() + slices.Max(chips); withoutSmallest < s.toMatch {
						d.expectCall(s)
					} else {
						d.expectChipsWorth(s, s.wager()+chips[0]+chips[1])
					}
					d.expect("cites TDA45")
				})
			}
		}
	}))
}

// TDA46, in every house: chips from an earlier bet are judged along with the new
// ones if they already cover the call, or were gathered up or partly taken back.
// Otherwise only the new chips are. Whoever takes chips back may not fold.
func TestPropertyTDA46EarlierChipsCountIfHandled(t *testing.T) {
	inAnyOf(t, everyBook, thrice(func(d *dealer) {
		for s := range d.turns(noLimit) {
			if s.wager() < 2*d.chip || s.wager() == s.toMatch || s.reach < 2*s.smallestRaise() {
				continue
			}
			most := s.wager() - d.chip
			d.tryEarlierChips(s, fmt.Sprint("leaves ", s.wager()), s.wager(), false)
			d.tryEarlierChips(s, fmt.Sprint("leaves ", s.wager(), " and gathers"), s.wager(), true)
			d.tryEarlierChips(s, fmt.Sprint("leaves ", most, " and withdraws ", d.chip), most, true)
			d.tryEarlierChips(s, fmt.Sprint("withdraws ", s.wager()), 0, false)
			large, _ := d.near(s.wager(), s.reach, s.toMatch)
			d.tryEarlierChips(s, fmt.Sprint("leaves ", large), large, large >= s.toMatch)
			d.suppose(func() {
				d.do("%d withdraws %d", s.seat, s.wager())
				d.refuse("%d fold", s.seat)
			})
		}
	}))
}

func (d *dealer) tryEarlierChips(s *turn, handling string, left table.Chips, judgedToo bool) {
	added := d.twoChips(s, left)
	if added == nil || d.sometimes("one chip", 2) {
		to, _ := d.near(left+d.chip, s.reach, s.smallestRaise(), s.toMatch+s.biggestStep/2)
		added = []table.Chips{to - left}
	}
	total, judged := left, added
	for _, chip := range added {
		total += chip
	}
	if judgedToo {
		judged = append(slices.Clone(added), left)
	}
	d.suppose(func() {
		d.do("%d %s then pushes %s", s.seat, handling, spellChips(added))
		if len(judged) == 1 || s.tda && total-slices.Min(judged) < s.toMatch {
			d.expectCall(s)
		} else {
			d.expectChipsWorth(s, total)
		}
		if s.tda || judgedToo || left == 0 {
			d.expect("cites TDA46")
		}
	})
}

// twoChips draws two chips to add to those that are out, of which the first is often just about the call.
func (d *dealer) twoChips(s *turn, out table.Chips) []table.Chips {
	one, ok := d.near(out+d.chip, s.reach-d.chip, s.toMatch, s.toMatch, out, s.smallestRaise())
	if !ok {
		return nil
	}
	both, _ := d.near(one+d.chip, s.reach, one+one-out, s.smallestRaise(), s.reach, one)
	return []table.Chips{one - out, both - one}
}

func spellChips(chips []table.Chips) string { return strings.Trim(fmt.Sprint(chips), "[]") }

// expectChipsWorth is expectWorth for silent chips, the last of which get no exception at the WSOP (WSOP92).
func (d *dealer) expectChipsWorth(s *turn, to table.Chips) {
	if d.atWSOP() && s.toMatch > 0 && 2*(to-s.toMatch) < s.biggestStep {
		d.expectCall(s)
	} else {
		d.expectWorth(s, to)
	}
}

// expectWorth checks the ruling on an amount that is taken at its value, as the articles above judge it.
func (d *dealer) expectWorth(s *turn, to table.Chips) {
	full := s.toMatch
	if s.tda {
		full = s.biggestStep
	}
	if to > s.toMatch && (to >= s.reach || s.toMatch == 0 || 2*(to-s.toMatch) >= full) {
		d.expectRaise(s, to)
	} else {
		d.expectCall(s)
	}
}

// expectRaise checks that a gesture was ruled the legal raise nearest to to, or a call if there is none (C11).
func (d *dealer) expectRaise(s *turn, to table.Chips) {
	if s.mayRaise() {
		d.expect("remedy raise %d", min(max(to, s.smallestRaise()), s.largestRaise(), s.reach))
	} else {
		d.expectCall(s)
	}
}
