package rules_test

import (
	"iter"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// earlyDeal is a hand from a known deck, and how far its action has gone.
type earlyDeal struct {
	d      *dealer
	before table.Stacks
	button table.Seat   // none in Razz
	order  []table.Seat // of the deal
	deck   card.List
	slip   string // how the dealer shows a card: "exposed" or "dropped"

	live, acted        table.SeatSet
	actions, withChips int
	laterStreet        bool
}

// substantial is TDA36: two actions of which one puts chips in, or any three.
func (e *earlyDeal) substantial() bool {
	twoWithChips := e.actions >= 2 && e.withChips >= 1
	return twoWithChips || e.actions >= 3 || e.laterStreet
}

// dealKnown deals a hand to deep stacks, from a deck whose top is known.
func (d *dealer) dealKnown(game string) *earlyDeal {
	d.do("game %s", game)
	d.setBlinds()
	most := table.MaxSeats
	if game == razzLimit {
		most = 8
		d.do("limits %d %d", d.bigBlind+d.chip, 2*d.bigBlind+2*d.chip)
	}
	seats := d.drawSeats(2, most)
	d.sitDeep(seats)
	if d.sometimes("ante", 3) {
		d.do("ante %d", d.chip)
	}
	e := &earlyDeal{d: d, before: d.stacks(), live: seats, slip: oneOf(d, "slip", "exposed", "dropped")}
	if game != razzLimit {
		e.button = d.anyOf("button", seats)
		if seats.Len() > 2 && d.sometimes("dead button", 4) {
			e.button = d.anyOf("button", allSeats)
		}
		shuffler := card.Seeded(1)
		deck := shuffler.Deck()
		e.deck = deck.Cards()[:2*seats.Len()+9]
		d.do("button %d; deck %v", e.button, e.deck)
	}
	e.order = clockwise(seats, e.button)
	d.do("deal")
	return e
}

// earlyAction deals a hand, and stops before any action and after each of the
// first few. Sometimes it goes on to stop at the start of the next street.
func (d *dealer) earlyAction(games ...string) iter.Seq[*earlyDeal] {
	e := d.dealKnown(oneOf(d, "game", games...))
	return func(yield func(*earlyDeal) bool) {
		for first := d.street(); yield(e) && !e.laterStreet; e.laterStreet = d.street() != first {
			switch {
			case e.actions < 3, e.actions == 3 && d.sometimes("a fourth action", 3):
				e.act()
			case d.sometimes("next street", 2):
				d.callRound()
			default:
				return
			}
		}
	}
}

func (e *earlyDeal) act() {
	d, legal := e.d, e.d.legal()
	action := oneOf(d, "action", table.Action{Move: table.Fold}, legal.Passive(), table.Action{Move: table.Fold}, table.RaiseTo(legal.MinRaise))
	if !legal.Can(action.Move) || action.Move == table.Fold && e.live.Len() == 2 {
		action = legal.Passive()
	}
	if action.Move == table.Raise {
		d.do("%d raise %d", legal.Seat, action.To)
	} else {
		d.do("%d %v", legal.Seat, action.Move)
	}
	switch action.Move {
	case table.BringIn:
		return // forced, as a blind is
	case table.Fold:
		e.live &^= legal.Seat.Set()
	case table.Call, table.Raise:
		e.withChips++
	}
	e.actions++
	e.acted |= legal.Seat.Set()
}

// held returns the cards that a Hold'em player was dealt, one at a time round the table (C2).
func (e *earlyDeal) held(seat table.Seat) card.List {
	i := slices.Index(e.order, seat)
	return card.List{e.deck[i], e.deck[i+len(e.order)]}
}

// stub returns the card that the rulebook calls s1, s2 and so on.
func (e *earlyDeal) stub(n int) card.Card { return e.deck[2*len(e.order)+n-1] }

func (e *earlyDeal) board(fromStub ...int) (board card.List) {
	for _, n := range fromStub {
		board = append(board, e.stub(n))
	}
	return board
}

// someSeat draws a player. A fault in the deal may come to light in a hand that
// has been folded since, until the next street.
func (e *earlyDeal) someSeat() table.Seat {
	if e.laterStreet {
		return e.someLiveSeat()
	}
	return oneOf(e.d, "seat", e.order...)
}

func (e *earlyDeal) someLiveSeat() table.Seat { return e.d.anyOf("seat", e.live) }

// miscount finds the button, and then anybody, with too few cards and with too many.
func (e *earlyDeal) miscount(check func(seat table.Seat, count int)) {
	seats := []table.Seat{e.someSeat()}
	if e.live.Has(e.button) {
		seats = append(seats, e.button)
	}
	for _, seat := range seats {
		due := len(e.d.view().Seat(seat).Cards)
		for _, count := range []int{due - 1, due + 1, 0} {
			e.d.suppose(func() {
				e.d.do("miscount %d %d", seat, count)
				check(seat, count)
			})
		}
	}
}

func (e *earlyDeal) expectMisdeal(article string) {
	e.d.expect("street misdeal; cites %s", article)
	e.d.expectStacks(e.before)
	ended := told[table.Ended](e.d)
	e.d.must(ended.Misdeal && ended.Stacks == e.before, "the table was told %+v", ended)
	e.d.must(len(e.d.view().Seats) == len(e.order), "the void hand has lost a player")
}

func (e *earlyDeal) expectPlayOn(seat table.Seat, cards card.List) {
	e.d.expect("live %v; waiting action; cards %d %v", e.live, seat, cards)
}

func (e *earlyDeal) expectDead(seat table.Seat, article string) {
	e.d.expect("live %v; cites %s", e.live&^seat.Set(), article)
}
