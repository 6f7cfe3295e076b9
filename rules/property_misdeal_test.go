package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/croupier/croupier/table"
)

// P35, TDA35: whenever a hand is voided, every chip goes back. It is dealt again
// with the same button, stakes and players, though the level has changed or
// somebody has arrived. The hand after that moves on as if all had gone well.
func TestPropertyP35MisdealChangesNothing(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			if d.sometimes("void this hand", 2) {
				d.expectRedeal(h)
			}
		}
	})
}

func (d *dealer) expectRedeal(h nextHand) {
	dealt := d.view()
	before := d.stacks()
	for _, seat := range dealt.Seats {
		before[seat.Seat] += seat.Wager
	}
	d.suppose(func() {
		for range d.number("misdeals", 1, 2) {
			d.do("%s", oneOf(d, "cause", "miscount "+fmt.Sprint(d.turn())+" 3", "raise 1000; fouled-deck",
				"fine "+fmt.Sprint(d.turn())+" 5 because of talk; call; misdeal because of a fault"))
			d.expect("street misdeal; cites %s; turn none", d.article("P35", "TDA35"))
			d.expectStacks(before)
			if d.do("blinds 40 80"); h.seated != allSeats && d.sometimes("arrival", 2) {
				seat := d.anyOf("empty seat", allSeats&^h.seated)
				d.do("seat %d %d", seat, deepStack)
				before[seat], h.seated = deepStack, h.seated|seat.Set()
			}
			d.do("deal")
			d.expectPositions(h.now)
			d.expect("live %v; blinds %d %d; pot %d", h.dealtIn, dealt.Stakes.SmallBlind, dealt.Stakes.BigBlind, dealt.Pot)
		}
		d.do("award %d because the others fold; deal", d.turn())
		next := d.view().Positions
		next.BigBlind = clockwise(h.seated, h.now.BigBlind)[0]
		if d.expectPositions(next); d.house != "aemb" {
			d.expect("blinds 40 80")
		}
	})
}

// P35, C1: the stakes of a redeal change only if a race has taken their chips away.
func TestPropertyP35RedealAfterARaceRoundsTheBlindsUp(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.dealDeep(2, 3)
		positions, chip := d.view().Positions, d.chip*oneOf[table.Chips](d, "new chip", 2, 4, 20)
		d.do("fouled-deck; race %d; deal", chip)
		d.expectPositions(positions)
		d.expect("blinds %d %d", d.smallBlind.RoundUp(chip), d.bigBlind.RoundUp(chip))
	})
}

// P35, P20: if a player leaves before the hand is dealt again, the void hand
// still does not count, and the big blind is the next after the last real one.
func TestPropertyP35VoidHandIsNobodysBigBlind(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			if h.seated.Len() == 2 {
				continue
			}
			d.suppose(func() {
				gone := d.anyOf("leaver", h.dealtIn)
				d.do("fouled-deck; leave %d; deal", gone)
				want := d.view().Positions
				want.BigBlind = clockwise(h.seated&^gone.Set(), h.last.BigBlind)[0]
				d.expectPositions(want)
			})
		}
	})
}

// P37: the first card of the first or the last player dealt to, exposed or
// dropped by the dealer, is a misdeal. Any other is replaced.
func TestPropertyP37FirstCardOfSmallBlindOrButtonIsAMisdeal(t *testing.T) {
	inHouses(t, partoucheBook, func(d *dealer) {
		d.exposeEachCard("P37", func(deal *earlyDeal, seat table.Seat, nth int) bool {
			return nth == 1 && (seat == deal.order[0] || seat == deal.order[len(deal.order)-1])
		})
	})
}

// TDA35: either of the first two cards off the deck, exposed or dropped by the
// dealer, is a misdeal. Any other is replaced.
func TestPropertyTDA35FirstTwoCardsAreAMisdeal(t *testing.T) {
	inHouses(t, tdaBook, func(d *dealer) {
		d.exposeEachCard("TDA35", func(deal *earlyDeal, seat table.Seat, nth int) bool {
			return slices.Contains(deal.deck[:2], deal.held(seat)[nth-1])
		})
	})
}

// exposeEachCard tries the cards of a Hold'em deal. After substantial action
// there is no misdeal in any house, and the player keeps the card (TDA35).
func (d *dealer) exposeEachCard(article string, misdeal func(deal *earlyDeal, seat table.Seat, nth int) bool) {
	for deal := range d.earlyAction(noLimit) {
		seats := deal.order
		if deal.actions > 0 {
			seats = []table.Seat{deal.someSeat()}
		}
		for _, seat := range seats {
			for nth := 1; nth <= 2; nth++ {
				d.suppose(func() {
					cards := deal.held(seat)
					d.do("%s %d %d", deal.slip, seat, nth)
					switch {
					case deal.substantial():
						deal.expectPlayOn(seat, cards)
					case misdeal(deal, seat, nth):
						deal.expectMisdeal(article)
					default:
						cards[nth-1] = deal.stub(1)
						deal.expectPlayOn(seat, cards)
						d.expect("cites %s", article)
						d.must(slices.Equal(told[table.Redealt](d).Cards, cards), "seat %d was told of other cards", seat)
					}
				})
			}
		}
	}
}

// P37, TDA35: a second card exposed by the dealer is a misdeal, whoever holds it.
// If there is no second, the first serves as the burn, and the board is unchanged.
func TestPropertyP37SecondExposedCardIsAMisdeal(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit) {
			if deal.substantial() {
				break
			}
			d.suppose(func() {
				d.do("%s %d 2", deal.slip, deal.someSeat())
				d.suppose(func() {
					d.callDown()
					d.expect("board %v", deal.board(2, 3, 4, 6, 8))
				})
				d.do("exposed %d %d", deal.someSeat(), d.number("card", 1, 2))
				deal.expectMisdeal(d.article("P37", "TDA35"))
			})
		}
	})
}

// P36, P39: a card that a player turns over stays theirs, and an exposed burn
// stays the burn. Neither is a misdeal, or counts towards one.
func TestPropertyP36OwnAccidentIsNoMisdeal(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit) {
			d.suppose(func() {
				seat := deal.someSeat()
				d.do("flashed %d %d", seat, d.number("card", 1, 2))
				d.expect("remedy play-on; cites %s", d.article("P36", "TDA68"))
				d.do("exposed burn")
				d.expect("remedy play-on; cites %s", d.article("P39", "TDA38"))
				deal.expectPlayOn(seat, deal.held(seat))
				if d.do("exposed %d 2", deal.someSeat()); deal.actions > 0 {
					d.expect("waiting action")
					return
				}
				d.callTo(table.Showdown)
				d.do("flashed %d 1", seat)
				d.expect("street showdown; board %v; cites %s", deal.board(2, 3, 4, 6, 8), d.article("P29", "TDA13"))
			})
		}
	})
}

// P38: a wrong number of cards is a misdeal until two players have acted, if only
// by folding. After that only the hand at fault is dead.
func TestPropertyP38MiscountIsAMisdealUntilTwoHaveActed(t *testing.T) {
	inHouses(t, partoucheBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit, razzLimit) {
			deal.miscount(func(seat table.Seat, _ int) {
				if deal.acted.Len() >= 2 || deal.laterStreet {
					deal.expectDead(seat, "P38")
				} else {
					deal.expectMisdeal("P38")
				}
			})
		}
	})
}

// P38, TDA36: a player who acts out of turn has acted, but only actions in turn are substantial.
func TestPropertyP38ActingOutOfTurnCounts(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit) {
			behind := deal.live &^ deal.acted &^ d.turn().Set()
			if deal.substantial() || deal.live.Len() < 3 || behind == 0 {
				break
			}
			d.suppose(func() {
				seat := d.turn()
				d.do("%d says %s; miscount %d 3", d.anyOf("early", behind), oneOf(d, "word", "call", "fold"), seat)
				if d.followsTDA() || deal.acted == 0 {
					deal.expectMisdeal(d.article("P38", "TDA35"))
				} else {
					d.expect("remedy kill-hand")
				}
			})
		}
	})
}

// TDA35, TDA36, TDA37: a wrong number of cards is a misdeal until substantial
// action, and then a dead hand. But a button who is one card short and has not
// acted is given it, unless the director prefers the usual remedy.
func TestPropertyTDA36MiscountIsAMisdealUntilSubstantialAction(t *testing.T) {
	inHouses(t, tdaBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit, razzLimit) {
			deal.miscount(func(seat table.Seat, count int) {
				killed, voided := "TDA37", "TDA35"
				if seat == deal.button && count == 1 && !deal.acted.Has(seat) && !deal.laterStreet {
					deal.expectPlayOn(seat, deal.held(seat))
					d.expect("remedy give-card; cites TDA37")
					d.do("overrule option 2 because it is too late")
					killed, voided = "TDA1", "TDA1"
				}
				if deal.substantial() {
					deal.expectDead(seat, killed)
				} else {
					deal.expectMisdeal(voided)
				}
			})
		}
	})
}

// TDA37: only a live button on the first street is given a missing card. That they
// have not acted is not enough, if their hand is dead or the ante put them all-in.
func TestPropertyTDA37NoCardForAButtonWhoCannotAct(t *testing.T) {
	inHouses(t, tdaBook, func(d *dealer) {
		d.setBlinds()
		d.do("ante %[1]d; stacks %[2]d %[2]d %[1]d; button 3; deal", d.chips("ante", 1, 3), deepStack)
		d.suppose(func() {
			d.do("killed 3; miscount 3 1")
			d.expect("street misdeal")
		})
		d.callTo(oneOf(d, "street", table.Flop, table.Turn, table.River))
		d.do("miscount 3 1")
		d.expect("live 1 2")
	})
}

// TDA35, in every house: a misdeal and its redeal count as one hand of a penalty.
func TestPropertyTDA35RedealIsOneHandOfAPenalty(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		seat, hands := d.dealDeep(3, 4)[0], d.number("hands", 1, 3)
		d.foldRound()
		d.do("penalty %d %d hands because of talk", seat, hands)
		for hand := range hands + 1 {
			if d.do("deal"); d.sometimes("misdeal", 2) {
				d.do("fouled-deck; deal")
			}
			live := d.session.Table().Occupied()
			if hand < hands {
				live &^= seat.Set()
			}
			d.expect("live %v", live)
			d.foldRound()
		}
	})
}

// TDA35, in every house: two boxed cards, a wrong seat or a foreign card are a
// misdeal until substantial action. One boxed card never is, and a fouled deck always is.
func TestPropertyTDA35FaultyDeckIsAMisdealUntilSubstantialAction(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit, razzLimit) {
			for _, fault := range []string{"boxed-cards 1", "boxed-cards 2", "boxed-cards 3", "wrong-seat", "foreign-card", "fouled-deck"} {
				d.suppose(func() {
					if d.do("%s", fault); fault == "fouled-deck" || fault == "foreign-card" && d.atWSOP() || fault != "boxed-cards 1" && !deal.substantial() {
						deal.expectMisdeal("TDA35")
					} else {
						d.expect("remedy play-on; live %v", deal.live)
					}
				})
			}
		}
	})
}
