package ultimate

import (
	"iter"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Round is one round at a table, from the deal to the settlement.
//
// A refused call returns a [*table.RefusedError] and changes nothing. A Round
// is a flat value, and is not safe for concurrent use.
type Round struct {
	house   House
	jackpot Jackpot // as it stood before the round
	typed   bool
	deck    card.Deck // every card not dealt, burnt ones on top
	sink    Sink

	seated  table.SeatSet
	players [MaxSeats + 1]player
	holes   [Bank + 1][holeCards]card.Card
	board   [boardCards]card.Card

	holesDealt bool
	street     table.Street
	waiting    table.Wait
	turn       table.Seat
	rulings    uint32
}

type player struct {
	Bets
	checks uint8
	final  Action // the bet or the fold, once made
	void   bool   // the floor has returned their stakes (U12)
}

var _ table.Dealer = (*Round)(nil)

// New returns a round that waits for its first cards, or a [*table.SetupError].
func New(setup Setup) (*Round, error) {
	r := new(Round)
	if err := r.Reset(setup); err != nil {
		return nil, err
	}
	return r, nil
}

// Reset is [New] in place, with no allocation.
func (r *Round) Reset(setup Setup) error {
	setup.House = setup.House.withDefaults()
	if err := setup.validate(); err != nil {
		why := lang.Format("%v", err)
		return &table.SetupError{Cause: why.English, French: why.French, Others: why.Others}
	}
	*r = Round{house: setup.House, jackpot: setup.Jackpot, typed: setup.Typed, deck: setup.Deck, sink: setup.Sink, waiting: table.WaitCards}
	if !r.typed && r.deck.Len() == 0 {
		r.deck = card.Shuffled()
	}
	for seat, bets := range setup.Seats {
		if bets.Ante > 0 {
			r.seated |= table.Seat(seat).Set()
			r.players[seat].Bets = bets
		}
	}
	if r.sink != nil {
		r.sink(Started{r.house, r.meter()})
		for seat := range r.seated.All() {
			r.sink(Posted{seat, r.players[seat].Bets})
		}
	}
	return nil
}

// Waiting says what the round needs next. It is never [table.WaitShow].
func (r *Round) Waiting() table.Wait { return r.waiting }

// Street is the street being bet or last dealt, or how the round ended. The
// turn comes with the river, so it is never [table.Turn].
func (r *Round) Street() table.Street { return r.street }

// Turn is the seat that must act or have its cards named, which may be the
// [Bank], or [table.NoSeat].
func (r *Round) Turn() table.Seat { return r.turn }

// Legal is what the seat on turn may do.
func (r *Round) Legal() Legal {
	if r.waiting != table.WaitAction {
		return Legal{}
	}
	return Legal{r.turn, actionsOn[r.street]}
}

// Act takes an action for the seat on turn. Players act from the lowest seat
// up, and one who has bet is not asked again. [Round.PutOut] takes the bets that Act refuses.
func (r *Round) Act(seat table.Seat, action Action) error {
	if err := r.checkSeat(seat); err != nil {
		return err
	}
	switch {
	case r.waiting != table.WaitNothing && r.players[seat].final.Antes() > 0:
		return refuse(table.Untimely, seat, "U2", "seat %d has already made its Play bet", seat)
	case r.waiting != table.WaitAction || seat != r.turn:
		return r.untimely(seat)
	case !r.Legal().Can(action):
		return illegal(seat, action, r.street)
	}
	r.take(seat, action)
	return nil
}

func (r *Round) checkSeat(seat table.Seat) error {
	switch {
	case !r.seated.Has(seat):
		return refuse(table.Impossible, seat, "", "no player is in seat %d", seat)
	case r.players[seat].void:
		return refuse(table.Untimely, seat, "U12", "seat %d is out of the round", seat)
	}
	return nil
}

// take makes a legal action, for the seat on turn or for one that bets early.
func (r *Round) take(seat table.Seat, action Action) {
	p := &r.players[seat]
	if action == Check {
		p.checks++
	} else {
		p.final = action
	}
	if r.sink != nil {
		r.sink(Acted{r.street, seat, action, p.play()})
	}
	if seat == r.turn {
		r.passTurn()
	}
}

// Misdeal voids a round that is not over, and returns every stake (U10).
func (r *Round) Misdeal() error {
	if r.waiting == table.WaitNothing {
		return r.untimely(table.NoSeat)
	}
	r.end(table.Misdeal)
	return nil
}

// Listen sends the events from now on to sink, or with nil to nobody.
func (r *Round) Listen(sink Sink) { r.sink = sink }

// Clone returns an independent copy, with the same cards to come and no sink.
func (r *Round) Clone() *Round {
	clone := *r
	clone.sink = nil
	return &clone
}

func (p *player) play() table.Chips { return p.Ante * table.Chips(p.final.Antes()) }

func (p *player) undecided() bool { return p.final == NoAction && !p.void }

// passTurn moves on to the next player with a choice, or else past the street.
func (r *Round) passTurn() {
	for seat := r.turn + 1; seat <= MaxSeats; seat++ {
		if r.seated.Has(seat) && r.players[seat].undecided() {
			r.waiting, r.turn = table.WaitAction, seat
			return
		}
	}
	r.waiting, r.turn = table.WaitCards, table.NoSeat
	if r.street == table.River {
		r.street = table.Showdown
		r.showDown()
	}
}

// showDown ends the round, unless a hand that counts has yet to be named.
func (r *Round) showDown() {
	for seat := range bankFirst(r.counting()) {
		if r.hole(seat).Len() < holeCards {
			r.waiting, r.turn = table.WaitReveal, seat
			return
		}
	}
	r.end(table.Over)
}

// bankFirst yields seats in the order in which their cards are turned over.
func bankFirst(seats table.SeatSet) iter.Seq[table.Seat] { return seats.LeftOf(Bank - 1) }

// counting returns the hands on which some bet depends, once all have acted.
func (r *Round) counting() (seats table.SeatSet) {
	for seat := range r.inPlay().All() {
		p := &r.players[seat]
		on := r.house.Side.On
		if p.final != Fold || p.Side > 0 && (on == OnBank || on.beaten()) {
			seats |= Bank.Set()
		}
		if p.final != Fold || p.Side > 0 && on != OnBank || p.Trips > 0 || r.progressiveLive(p) {
			seats |= seat.Set()
		}
	}
	return seats
}

func (r *Round) progressiveLive(p *player) bool {
	return p.Progressive && !p.void && (p.final != Fold || r.house.FoldKeepsProgressive)
}

// shown returns the hands that lie face up. The bank turns its cards over even
// when everybody has folded, but they then need not be typed in.
func (r *Round) shown() table.SeatSet {
	if r.street != table.Over {
		return 0
	}
	if r.hole(Bank).Len() == holeCards {
		return r.counting() | Bank.Set()
	}
	return r.counting()
}

func (r *Round) end(how table.Street) {
	r.street, r.waiting, r.turn = how, table.WaitNothing, table.NoSeat
	if r.sink == nil {
		return
	}
	for seat := range bankFirst(r.shown()) {
		r.sink(Shown{seat, r.holeList(seat)})
	}
	r.sink(Ended{r.settle()})
}

func (r *Round) hole(seat table.Seat) card.Set { return card.SetOf(r.holes[seat][:]...) }

func (r *Round) holeList(seat table.Seat) card.List {
	return card.List{r.holes[seat][0], r.holes[seat][1]}
}

// untimely refuses a call by saying what the round is waiting for.
func (r *Round) untimely(seat table.Seat) error {
	switch {
	case r.seated == 0:
		return refuse(table.Untimely, seat, "", "a Round must come from New or Restore")
	case r.waiting == table.WaitCards:
		return refuse(table.Untimely, seat, "", "the round is waiting for the cards of the %v", r.Due().Street)
	case r.waiting == table.WaitAction:
		return refuse(table.Untimely, seat, "", "the round is waiting for seat %d to act", r.turn)
	case r.waiting == table.WaitReveal:
		return refuse(table.Untimely, seat, "", "the round is waiting for the cards of %s to be named", seatName(r.turn))
	}
	return refuse(table.Untimely, seat, "", "the round is over")
}

func refuse(kind table.Refusal, seat table.Seat, article table.Article, format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.RefusedError{Kind: kind, Seat: seat, Article: article, Cause: why.English, French: why.French, Others: why.Others}
}

func seatName(seat table.Seat) lang.Text {
	if seat == Bank {
		return lang.Format("the bank")
	}
	return lang.Format("seat %d", seat)
}
