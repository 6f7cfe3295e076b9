package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/croupier/croupier/card"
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
				d.do("exposed %d 2", deal.someSeat())
				d.callDown()
				d.expect("street over; board %v", deal.board(2, 3, 4, 6, 8))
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

// TDA35, in every house: two boxed cards, a wrong seat or a foreign card are a
// misdeal until substantial action. One boxed card never is, and a fouled deck always is.
func TestPropertyTDA35FaultyDeckIsAMisdealUntilSubstantialAction(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(noLimit, razzLimit) {
			for _, fault := range []string{"boxed-cards 1", "boxed-cards 2", "boxed-cards 3", "wrong-seat", "foreign-card", "fouled-deck"} {
				d.suppose(func() {
					if d.do("%s", fault); fault == "fouled-deck" || fault != "boxed-cards 1" && !deal.substantial() {
						deal.expectMisdeal("TDA35")
					} else {
						d.expect("remedy play-on; live %v", deal.live)
					}
				})
			}
		}
	})
}

// R7: a down card that the dealer exposes on the first deal becomes the upcard,
// and the third card goes down. Both of one player's are a misdeal. After
// substantial action the card stays where it is.
func TestPropertyR7ExposedCardBecomesTheUpcard(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(razzLimit) {
			d.suppose(func() {
				seat, nth := deal.someLiveSeat(), d.number("card", 1, 2)
				cards := d.view().Seat(seat).Cards
				if d.do("%s %d %d", deal.slip, seat, nth); deal.substantial() {
					d.expect("remedy play-on")
					deal.expectPlayOn(seat, cards)
					return
				}
				deal.expectPlayOn(seat, cards)
				d.expect("up %d %v; cites R7", seat, cards[nth-1])
				if deal.actions == 0 { // the new upcard may have to bring in
					d.expectBringIn()
				}
				other := d.anyOf("second", deal.live)
				if d.do("exposed %d %d", other, 3-nth); other == seat {
					deal.expectMisdeal("R7")
				} else {
					d.expect("remedy turn-card-up")
				}
			})
		}
	})
}

// expectBringIn checks that the highest upcard has brought in or is about to, and nobody else has (R3).
func (d *dealer) expectBringIn() {
	view := d.view()
	highest := slices.MaxFunc(view.Seats, func(a, b table.SeatView) int { return compareAceLow(a.Up.List()[0], b.Up.List()[0]) })
	for _, seat := range view.Seats {
		if seat.Seat != highest.Seat {
			d.expect("wager %d 0", seat.Seat)
		}
	}
	if highest.Wager == 0 {
		d.expect("turn %d; bring-in %d", highest.Seat, view.Stakes.BringIn)
	} else {
		d.expect("turn %d", clockwise(view.Live, highest.Seat)[0])
	}
}

// compareAceLow orders cards by rank with the ace low, and then by ♣ ♦ ♥ ♠.
func compareAceLow(a, b card.Card) int {
	place := func(c card.Card) int {
		name := c.String()
		return 4*slices.Index([]byte("A23456789TJQK"), name[0]) + slices.Index([]byte("cdhs"), name[1])
	}
	return place(a) - place(b)
}

// Robert's Rules, in place of R7: any down card exposed on the first deal is a
// misdeal, until substantial action.
func TestPropertyRRExposedDownCardIsAMisdeal(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		d.do("rule exposed-is-misdeal")
		for deal := range d.earlyAction(razzLimit) {
			d.suppose(func() {
				seat := deal.someLiveSeat()
				cards := d.view().Seat(seat).Cards
				if d.do("%s %d %d", deal.slip, seat, d.number("card", 1, 2)); deal.substantial() {
					d.expect("remedy play-on")
					deal.expectPlayOn(seat, cards)
				} else {
					deal.expectMisdeal("RR-down-card")
				}
			})
		}
	})
}

// TDA-RP10: an exposed seventh card is never a misdeal. It is replaced while the
// betting on it has hardly begun, and under Robert's Rules it is always kept.
func TestPropertyTDARP10ExposedSeventhCardIsReplaced(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		roberts := d.swaps("exposed-is-misdeal")
		seats := d.drawSeats(3, 4)
		d.do("game razz; limits 20 40")
		d.sitDeep(seats)
		d.do("deal")
		d.callTo(table.Seventh)
		play := oneOf(d, "play", []string{"check", "check", "check"}, []string{"bet", "call"}, []string{"check", "bet"}, []string{"bet", "fold"})
		for done := range len(play) + 1 {
			d.suppose(func() {
				seat := d.anyOf("seat", d.view().Live)
				seen := d.view().Seat(seat).Cards[6]
				d.do("exposed %d 7", seat)
				kept := d.view().Seat(seat).Cards[6] == seen
				d.must(kept == (roberts || done == len(play)), "seat %d keeps the card: %v", seat, kept)
			})
			if done < len(play) {
				d.do("%s", play[done])
			}
		}
	})
}
