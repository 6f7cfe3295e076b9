package rules_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// R7: a down card that the dealer exposes on the first deal becomes the upcard,
// and the third card goes down. Both of one player's are a misdeal. After
// substantial action the card stays where it is.
func TestPropertyR7ExposedCardBecomesTheUpcard(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for deal := range d.earlyAction(razzLimit) {
			d.suppose(func() {
				seat, nth := deal.someLiveSeat(), d.number("card", 1, 2)
				cards := d.view().Seat(seat).Cards
				d.do("%s %d %d", deal.slip, seat, nth)
				if d.atWSOP() && !deal.substantial() {
					deal.expectMisdeal("WSOP88")
					return
				}
				if deal.expectPlayOn(seat, cards); deal.substantial() {
					d.expect("remedy play-on")
					return
				}
				d.expect("up %d %v; cites R7", seat, cards[nth-1])
				d.must(told[table.Redealt](d).Up.Set() == cards[nth-1].Set(), "the table was told of another upcard")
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

// R7, R3: the new upcard moves the bring-in, even to a hand that has been thrown
// away, unless somebody has acted by choice. Then the betting stays as it is.
func TestPropertyR7NewUpcardMayBringIn(t *testing.T) {
	inAnyOf(t, slices.Concat(tdaAlone, partoucheBook), func(d *dealer) {
		for deal := range d.earlyAction(razzLimit) {
			for seat := range deal.live.All() {
				d.suppose(func() {
					if deal.live.Len() > 2 && seat != d.turn() && deal.actions == 0 && d.sometimes("thrown away", 3) {
						d.do("%d throws cards", seat)
					}
					before := d.view()
					d.do("exposed %d 1", seat)
					if deal.actions == 0 && highestUpcard(before) != highestUpcard(d.view()) {
						d.expectBringIn()
					} else {
						d.expect("turn %d; pot %d", before.Turn, before.Pot)
					}
				})
			}
			if deal.actions > 0 {
				break
			}
		}
	})
}

// expectBringIn checks that the highest upcard is asked to bring in, or pays for
// it if its hand is dead, and that nobody else has a wager (R3).
func (d *dealer) expectBringIn() {
	view := d.view()
	highest := highestUpcard(view)
	for _, seat := range view.Seats {
		if seat.Seat != highest {
			d.expect("wager %d 0", seat.Seat)
		}
	}
	if view.Live.Has(highest) {
		d.expect("turn %d; bring-in %d", highest, view.Stakes.BringIn)
	} else {
		d.expect("turn %d; wager %d %d", clockwise(view.Live, highest)[0], highest, view.Stakes.BringIn)
	}
	d.suppose(func() {
		d.callRound()
		for seat := range view.Live.All() {
			d.must(d.stacks()[seat] == deepStack-view.Stakes.Ante-view.Stakes.BringIn, "seat %d did not get to call", seat)
		}
	})
}

func highestUpcard(view table.View) table.Seat {
	return slices.MaxFunc(view.Seats, func(a, b table.SeatView) int { return compareAceLow(a.Up.List()[0], b.Up.List()[0]) }).Seat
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
		seats := d.drawSeats(2, 3)
		d.do("game razz; limits 20 40")
		d.sitDeep(seats)
		d.do("deal")
		d.callTo(table.Seventh)
		play := slices.Repeat([]string{"check"}, seats.Len()) // it ends the betting, or is substantial
		if seats.Len() > 2 {
			play = oneOf(d, "play", play, []string{"bet", "call"}, []string{"check", "bet"}, []string{"bet", "fold"})
		}
		for done := range len(play) + 1 {
			d.suppose(func() {
				seat := d.anyOf("seat", d.view().Live)
				seen := d.view().Seat(seat).Cards[6]
				d.do("exposed %d 7", seat)
				switch {
				case roberts:
					d.expect("remedy play-on")
				case done == len(play):
					d.expect("remedy play-on; cites TDA-RP10")
				default:
					d.expect("remedy replace-card")
					d.must(d.view().Seat(seat).Cards[6] != seen, "seat %d still has the card", seat)
				}
			})
			if done < len(play) {
				d.do("%s", play[done])
			}
		}
	})
}
