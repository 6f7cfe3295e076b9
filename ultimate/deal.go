package ultimate

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Due says which cards the round is waiting for. It is zero unless it waits
// for some. The holes go to the players and the [Bank], and the river is two cards.
func (r *Round) Due() table.Due {
	switch {
	case r.waiting != table.WaitCards:
		return table.Due{}
	case r.street == table.NoStreet:
		return table.Due{Street: table.Preflop, Seats: r.seated | Bank.Set(), Down: holeCards}
	case r.street == table.Preflop:
		return table.Due{Street: table.Flop, Board: flopCards}
	}
	return table.Due{Street: table.River, Board: boardCards - flopCards}
}

// Deal deals from the round's own deck until the round waits for something
// else. It is refused if the cards are typed in.
func (r *Round) Deal() error {
	if r.waiting != table.WaitCards {
		return r.untimely(table.NoSeat)
	}
	if r.typed {
		return refuse(table.Impossible, table.NoSeat, "", "the cards are typed in, so the round has no deck to deal from")
	}
	for r.waiting == table.WaitCards {
		r.deal(r.Due(), table.Cards{})
	}
	return nil
}

// DealCards deals the one street that is due. A card left out or unknown comes
// off the round's own deck, or, if the cards are typed in, stays unknown.
// Typed in, the board must be named.
func (r *Round) DealCards(cards table.Cards) error {
	if r.waiting != table.WaitCards {
		return r.untimely(table.NoSeat)
	}
	due := r.Due()
	if err := r.checkCards(due, cards); err != nil {
		return err
	}
	r.deal(due, cards)
	return nil
}

// Reveal names cards of a player's, or the [Bank]'s, that were typed in as
// unknown. It shows them to nobody. Cards already known may be repeated.
func (r *Round) Reveal(seat table.Seat, cards ...card.Card) error {
	switch {
	case r.waiting == table.WaitNothing || r.street == table.NoStreet:
		return r.untimely(seat)
	case !(r.seated | Bank.Set()).Has(seat):
		return refuse(table.Impossible, seat, "", "no player is in seat %d", seat)
	case len(cards) > holeCards:
		return refuse(table.Impossible, seat, "", "%s has 2 cards, not %d", seatName(seat), len(cards))
	}
	if err := checkFresh(seat, cards, r.dealt()&^r.hole(seat)); err != nil {
		return err
	}
	hole := r.holes[seat]
	for _, c := range cards {
		if c == card.Unknown || r.hole(seat).Has(c) {
			continue
		}
		i := slices.Index(hole[:], card.Unknown)
		if i < 0 {
			return refuse(table.Impossible, seat, "C11", "%s has no unknown card left to be %v", seatName(seat), c)
		}
		hole[i] = c
	}
	if hole == r.holes[seat] {
		return nil
	}
	r.holes[seat] = hole
	if r.sink != nil {
		r.sink(Redealt{seat, r.holeList(seat)})
	}
	if r.waiting == table.WaitReveal {
		r.showDown()
	}
	return nil
}

func (r *Round) checkCards(due table.Due, cards table.Cards) error {
	taken := r.dealt()
	for _, seat := range slices.Sorted(maps.Keys(cards.Seats)) {
		named := cards.Seats[seat]
		switch {
		case len(named) > 0 && !due.Seats.Has(seat):
			return refuse(table.Impossible, seat, "", "%s gets no cards at the %v", seatName(seat), due.Street)
		case len(named) > holeCards:
			return refuse(table.Impossible, seat, "", "%s gets 2 cards, not %d", seatName(seat), len(named))
		}
		if err := checkFresh(seat, named, taken); err != nil {
			return err
		}
		taken |= named.Set()
	}
	if len(cards.Board) > due.Board || r.typed && len(cards.Board) < due.Board {
		return refuse(table.Impossible, table.NoSeat, "", "the board gets %d cards at the %v, not %d", due.Board, due.Street, len(cards.Board))
	}
	if err := checkFresh(table.NoSeat, cards.Board, taken); err != nil {
		return err
	}
	if r.typed && cards.Board.Set().Len() < due.Board {
		return refuse(table.Impossible, table.NoSeat, "", "the %d cards of the %v lie face up, and must be named", due.Board, due.Street)
	}
	return nil
}

func checkFresh(seat table.Seat, cards card.List, taken card.Set) error {
	if err := cards.Validate(); err != nil {
		return refuse(table.Impossible, seat, "C11", "%v", err)
	}
	if twice := cards.Set() & taken; twice != 0 {
		return refuse(table.Impossible, seat, "C11", "%v cannot be dealt twice", twice)
	}
	return nil
}

// dealt returns the known cards of the holes and the board.
func (r *Round) dealt() card.Set {
	cards := card.SetOf(r.board[:]...)
	for seat := range Bank + 1 {
		cards |= r.hole(seat)
	}
	return cards
}

// deal places the cards named, and fills the gaps from the deck.
func (r *Round) deal(due table.Due, named table.Cards) {
	if due.Street == table.Preflop {
		r.dealHoles(due.Seats, named.Seats)
	} else {
		r.dealBoard(due, named.Board)
	}
	r.street = due.Street
	r.passTurn()
}

// dealHoles deals one card at a time, from the lowest seat round to the bank (C2).
func (r *Round) dealHoles(seats table.SeatSet, named map[table.Seat]card.List) {
	for seat := range seats.All() {
		r.place(r.holes[seat][:], named[seat])
	}
	for i := range holeCards {
		for seat := range seats.All() {
			r.fill(&r.holes[seat][i], 0)
		}
	}
	r.holesDealt = true
	if r.sink != nil {
		for seat := range seats.All() {
			r.sink(Dealt{seat, r.holeList(seat)})
		}
	}
}

// dealBoard burns a card and deals the flop, or the turn and river (C2).
func (r *Round) dealBoard(due table.Due, named card.List) {
	places, burnt := r.board[:flopCards], 1
	if due.Street == table.River {
		places, burnt = r.board[flopCards:], 2
	}
	r.place(places, named)
	for i := range places {
		r.fill(&places[i], burnt)
	}
	if r.sink != nil {
		r.sink(BoardDealt{due.Street, slices.Clone(places)})
	}
}

func (r *Round) place(places []card.Card, named card.List) {
	copy(places, named)
	for _, c := range named {
		r.deck.Remove(c)
	}
}

// fill deals to an empty place from under the burnt cards. Nobody has seen
// those, so they stay in the deck, where a caller may still name them.
// Typed in, the deck is empty and the place stays unknown.
func (r *Round) fill(place *card.Card, burnt int) {
	if *place == card.Unknown {
		*place = r.deck.Peek(burnt)
		r.deck.Remove(*place)
	}
}

// boardList returns the community cards dealt so far.
func (r *Round) boardList() card.List {
	return append(card.List(nil), r.board[:card.SetOf(r.board[:]...).Len()]...)
}
