package rules_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/table"
)

// P2, P14, TDA-RP11: a short big blind is dealt in, and pays an individual ante
// first, then the blind, and a big-blind ante last, unless the house takes that
// first too. The others still owe the whole blind (C3).
func TestPropertyP2ShortStackPaysInOrder(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		anteFirst := d.swaps("ante-first")
		d.setBlinds()
		ante, tableAnte := d.chips("ante", 0, 3), d.chips("big-blind ante", 0, 5)
		stack, _ := d.near(d.chip, deepStack, ante+d.bigBlind, ante+tableAnte, ante+d.bigBlind+tableAnte, ante)
		d.do("ante %d; bb-ante %d; stacks %d %d %d; button 3; deal", ante, tableAnte, deepStack, stack, deepStack)
		forBlind := stack - ante
		if anteFirst {
			forBlind -= tableAnte
		}
		d.expect("wager 2 %d; call %d; live 1 2 3", min(max(forBlind, 0), d.bigBlind), d.bigBlind)
		d.expect("pot %d", 2*ante+d.smallBlind+min(stack, ante+d.bigBlind+tableAnte))
	})
}

// C8: a player all-in for part of the ante wins only that much from each of the
// others, unless the house puts antes whole in the main pot. A big-blind ante always goes there.
func TestPropertyC8ShortAnteWinsItsShare(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		whole := d.swaps("antes-whole")
		d.setBlinds()
		ante, tableAnte := d.chips("ante", 1, 5), d.chips("big-blind ante", 0, 2)
		stack, _ := d.near(d.chip, ante, ante, d.chip)
		d.do("ante %d; bb-ante %d; stacks %d %d %d; button 3", ante, tableAnte, deepStack, deepStack, stack)
		d.do("cards 3 As Ah; board Ad Ac Kh 7s 2d; deal")
		d.callDown()
		fromEach := stack
		if whole {
			fromEach = ante
		}
		want := d.stacks()
		want[3] = stack + 2*fromEach + tableAnte
		d.expectStacks(want)
	})
}

// P15, TDA20, C9: a pot is split evenly in smallest chips. Those left over go one
// each to the winners, in order from the left of the button.
func TestPropertyP15OddChipsGoLeftOfTheButton(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.do("board As Ks Qs Js Ts")
		order := d.dealDeep(3, 6)
		d.callRound()
		loser := oneOf(d, "loser", order...)
		d.do("fine %d %d because it makes the pot odd; %d says fold", loser, d.chips("fine", 1, 6), loser)
		winners := slices.DeleteFunc(order, func(seat table.Seat) bool { return seat == loser })
		want := d.stacks()
		for i := range int(d.view().Pot / d.chip) { // as a dealer would, one chip at a time
			want[winners[i%len(winners)]] += d.chip
		}
		d.do("checkdown")
		d.expectStacks(want)
	})
}

// P48, TDA65: a hand that the dealer mucks is dead. Its player gets nothing back,
// except under TDA the part of their raise that nobody has called.
func TestPropertyP48MuckedHandHasNoRecourse(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		order := d.dealDeep(4, 5)
		d.callRound()
		bet := d.bigBlind + d.chips("more", 0, 5)
		raise, called := 2*bet+d.chips("more", 0, 5), d.sometimes("called", 3)
		if d.do("bet %d; raise %d", bet, raise); called {
			d.do("call")
		}
		want, toCall, nextRaise := d.stacks(), raise, 2*raise
		if d.followsTDA() && called {
			nextRaise = raise + raise - bet
		} else if d.followsTDA() {
			want[order[1]] += raise - bet
			toCall, nextRaise = bet, 2*bet
		}
		d.do("killed %d", order[1])
		d.expect("live %v; call %d; cites %s", table.Seats(order...)&^order[1].Set(), toCall, d.article("P48", "TDA65"))
		d.expect("raise %d %d", nextRaise, deepStack-d.bigBlind)
		d.expectStacks(want)
	})
}

// TDA52, in every house: a bet that was too small is made up for everybody who
// is in for it, until the next card. In pot-limit it stands after substantial
// action, while one that was too large is always cut.
func TestPropertyTDA52WrongBetIsCorrectedUntilTheNextCard(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		game := oneOf(d, "game", potLimit, noLimit)
		d.do("game %s", game)
		order := d.dealDeep(4, 5)
		d.callRound()
		right, made := d.bigBlind, d.bigBlind-d.chip
		if game == potLimit {
			right = d.view().Pot
			made = right + oneOf(d, "miscount", -d.chip, d.chip)
		}
		if made == 0 {
			return
		}
		d.do("wrong-bet %d", made)
		for calls := range order {
			want := right
			if game == potLimit && made < right && calls >= 2 {
				want = made
			}
			d.suppose(func() {
				if d.do("wrong-bet-noticed"); calls == len(order)-1 {
					d.expect("street turn; remedy play-on")
					return
				}
				for _, seat := range order[:calls+1] {
					d.expect("wager %d %d", seat, want)
				}
				d.expect("call %d", want)
				d.accept("raise %d", 2*want)
				d.refuse("raise %d", 2*want-d.chip)
			})
			d.do("%v", d.legal().Passive().Move)
		}
	})
}

// A4, A5: talk and showing cards cost a big blind, and looking before posting a
// small one. The fine goes to the pot, is no part of a call, and kills no hand.
func TestPropertyA4FinesGoToThePot(t *testing.T) {
	inAnyOf(t, []string{"aemb"}, func(d *dealer) {
		for s := range d.turns(noLimit) {
			d.suppose(func() {
				before, stacks := d.view(), d.stacks()
				seat := oneOf(d, "offender", before.Seats...)
				kind, fine := oneOf(d, "offence", "shows-hand", "talk", "peek"), d.bigBlind
				if kind == "peek" {
					fine = d.smallBlind
				}
				if s.allIn.Has(seat.Seat) {
					return
				}
				d.do("offence %d %s", seat.Seat, kind)
				if fine >= seat.Stack {
					d.expect("remedy fine %d", seat.Stack)
					return
				}
				stacks[seat.Seat] -= fine
				d.expect("pot %d; wager %d %d; live %v", before.Pot+fine, seat.Seat, seat.Wager, s.live)
				d.expectStacks(stacks)
			})
		}
	})
}
