package rules_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/table"
)

// P11, TDA53: an action out of turn waits, and binds if the skipped player does not bet or raise.
func TestPropertyP11OutOfTurnBinds(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		skipped, early, committed := d.actOutOfTurn()
		d.do("%d %s", skipped, oneOf(d, "action", d.legal().Passive().Move.String(), "fold"))
		d.expect("wager %d %d; cites %s", early, committed, d.article("P11", "TDA53"))
		d.must(d.turn() != early, "seat %d is asked to act again", early)
	})
}

// P11: after a rise the player may only call, or fold and lose what they committed.
func TestPropertyP11OutOfTurnCostsAfterARise(t *testing.T) {
	inAnyOf(t, partoucheBook, func(d *dealer) {
		skipped, early, committed := d.actOutOfTurn()
		before, to := d.stacks(), d.legal().MinRaise+d.chips("more", 0, 50)
		d.do("%d raise %d", skipped, to)
		d.expect("turn %d; call %d; raise none", early, to)
		d.do("%d fold", early)
		before[skipped], before[early] = before[skipped]-to, before[early]-committed
		d.expectStacks(before)
		d.expect("call %d", to)
	})
}

// TDA53: after a rise the player has every option back, and a fold costs nothing.
func TestPropertyTDA53ARiseReleases(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		skipped, early, _ := d.actOutOfTurn()
		to := d.legal().MinRaise + d.chips("more", 0, 50)
		d.do("%d raise %d", skipped, to)
		d.expect("turn %d; wager %d 0; call %d", early, early, to)
		d.accept("%d all-in", early)
		before := d.stacks()
		d.do("%d fold", early)
		d.expectStacks(before)
	})
}

// actOutOfTurn has the third player on the flop act before the second.
func (d *dealer) actOutOfTurn() (skipped, early table.Seat, committed table.Chips) {
	order := d.dealDeep(4, 5)
	d.callRound()
	if d.sometimes("a bet", 2) {
		committed = d.bigBlind + d.chips("more", 0, 5)
		d.do("%d bet %d", order[0], committed)
	} else {
		d.do("%d check", order[0])
	}
	words := d.legal().Passive().Move.String()
	if d.sometimes("raise", 2) {
		committed = d.legal().MinRaise + d.chips("more", 0, 5)
		words = fmt.Sprint("raise ", committed)
	}
	d.do("%d says %s", order[2], words)
	d.expect("turn %d", order[1])
	return order[1], order[2], committed
}

// TDA53, in every house: a skipped player keeps every option, unless they let
// substantial action happen behind them. Then they may not raise.
func TestPropertyTDA53SkippedPlayerMustSpeakUp(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		order := d.dealDeep(5, 6)
		d.callRound()
		withChips := false
		for i, seat := range order[1:4] {
			words := oneOf(d, "words", "check", "fold", fmt.Sprint("bet ", d.bigBlind))
			withChips = withChips || words != "check" && words != "fold"
			d.do("%d says %s", seat, words)
			d.suppose(func() {
				if d.do("skipped"); i == 2 || i == 1 && withChips {
					d.expect("raise none; referral no-raise or kill-hand")
				} else {
					d.accept("%d all-in", order[0])
				}
			})
		}
	})
}

// P13: once the clock is called a player has 70 seconds. After that, and not at 70
// exactly, the hand is folded, even with nothing to call. Outsiders may not call it.
func TestPropertyP13ClockFoldsAfterSeventySeconds(t *testing.T) {
	inAnyOf(t, partoucheBook, func(d *dealer) {
		seat, _, _, _ := d.dealToAGesture()
		d.do("clock outsider")
		d.expect("denied")
		d.runOutTheClock(seat, 70, oneOf(d, "caller", "clock", fmt.Sprint("clock by ", d.anyOf("by", d.view().Live&^seat.Set()))))
		d.expect("remedy fold; cites P13")
	})
}

// TDA29: any entrant may call the clock, for 30 seconds. After that the hand is
// folded if it faces a bet, and checked if not.
func TestPropertyTDA29ClockChecksOrFoldsAfterThirtySeconds(t *testing.T) {
	inAnyOf(t, tdaAlone, func(d *dealer) {
		seat, _, _, _ := d.dealToAGesture()
		facing := d.legal().Can(table.Call)
		if d.runOutTheClock(seat, 30, oneOf(d, "caller", "clock", "clock outsider")); facing {
			d.expect("remedy fold; cites TDA29")
		} else {
			d.expect("remedy check; cites TDA29")
		}
	})
}

// runOutTheClock checks that time before the call is free, and that a second call adds none.
func (d *dealer) runOutTheClock(seat table.Seat, seconds int, call string) {
	part := d.number("seconds", 1, seconds-1)
	d.do("wait 100; %s", call)
	d.expect("remedy start-clock %d", seconds)
	d.do("wait %d; clock; wait %d", part, seconds-part)
	d.expect("remedy play-on; turn %d", seat)
	d.do("wait 0.000000001")
}

// P17, TDA30: an absent player pays the blinds, and their hand is dead at once.
// So is that of a player who stands by their chair, except under TDA.
func TestPropertyP17AbsentHandIsDead(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.setBlinds()
		seats := d.drawSeats(4, 6)
		d.sitDeep(seats)
		away := d.anyOf("away", seats)
		byChair := d.anyOf("standing", seats&^away.Set())
		d.do("away %d; standing %d; deal", away, byChair)
		live := seats &^ away.Set()
		if !d.followsTDA() {
			live &^= byChair.Set()
		}
		d.expect("live %v; pot %d; cites %s", live, d.smallBlind+d.bigBlind, d.article("P17", "TDA30"))
	})
}

// P12, TDA60: an all-in is counted for the director, and for any player in the
// hand. Under TDA the player must be on turn, and facing a bet.
func TestPropertyP12AllInIsCountedOnRequest(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		for s := range d.turns(noLimit) {
			if s.allIn == 0 {
				continue
			}
			d.suppose(func() {
				allIn := d.anyOf("all-in", s.allIn)
				by := oneOf(d, "by", s.seat, d.anyOf("seat", s.earlier.Seats()|s.wagers.Seats()|s.live))
				d.do("count-asked %d", allIn)
				d.expect("remedy count-stack")
				d.do("count-asked %d by %d", allIn, by)
				if s.tda && (by != s.seat || s.wager() == s.toMatch) || !s.live.Has(by) {
					d.expect("denied")
				} else {
					d.expect("remedy count-stack")
				}
			})
		}
	})
}
