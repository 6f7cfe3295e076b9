package engine

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/internal/betting"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Due returns the cards of the next street as the variant allots them, or zero
// unless the hand waits for them.
func (m *Machine) Due() table.Due {
	if m.Waiting != table.WaitCards {
		return table.Due{}
	}
	cards := m.variant.Cards[m.Dealt]
	due := table.Due{Street: m.variant.Streets[m.Dealt], Down: cards.Down, Up: cards.Up, Board: cards.Board}
	if cards.Board == 0 {
		due.Seats = m.Live
	} else {
		due.Seen = m.Stub.Standing()
	}
	return due
}

// CheckDraw refuses to deal from the deck when no cards are due, or there is no deck.
func (m *Machine) CheckDraw() error {
	switch {
	case m.Waiting != table.WaitCards:
		return m.untimely(table.NoSeat)
	case m.Stub.Typed:
		return refuse(table.Untimely, table.NoSeat, "", "this hand's cards are typed in: name them with DealCards")
	}
	return nil
}

// Reserve takes the cards that the caller names for a street out of the stub,
// so that neither its burn nor its other cards can be one of them.
func (m *Machine) Reserve(due table.Due, named table.Cards) error {
	if m.Waiting != table.WaitCards {
		return m.untimely(table.NoSeat)
	}
	for _, seat := range slices.Sorted(maps.Keys(named.Seats)) {
		if len(named.Seats[seat]) > 0 && !due.Seats.Has(seat) {
			return Impossible(seat, "seat %d is due no %v card", seat, due.Street)
		}
	}
	if missing := due.Seen &^ named.Board.Set(); m.Stub.Typed && missing != 0 {
		return Impossible(table.NoSeat, "the cards %v were seen early, and must be dealt", missing)
	}
	for seat := range due.Seats.All() {
		if err := m.reserve(seat, named.Seats[seat], due.Down, due.Up); err != nil {
			return err
		}
	}
	return m.reserve(table.NoSeat, named.Board, 0, due.Board)
}

func (m *Machine) reserve(seat table.Seat, cards card.List, down, up int) error {
	due := down + up
	unnamed := m.Stub.Typed && up > 0 && (len(cards) < due || slices.Contains(cards[down:], card.Unknown))
	switch board := seat == table.NoSeat; {
	case len(cards) > due && board:
		return Impossible(seat, "the board is due %d, not %d cards", due, len(cards))
	case len(cards) > due:
		return Impossible(seat, "seat %d is due %d, not %d cards", seat, due, len(cards))
	case unnamed && board:
		return Impossible(seat, "the board is due %d cards, and the %d that lie face up must be named", due, up)
	case unnamed:
		return Impossible(seat, "seat %d is due %d cards, and the %d that lie face up must be named", seat, due, up)
	}
	for _, c := range cards {
		if c != card.Unknown && !m.Stub.Take(c) {
			return m.notInStub(seat, c)
		}
	}
	return nil
}

// DealStreet burns a card, unless this is the first street, and deals the cards
// due: the reserved ones where they are named, and the rest from the stub (C2).
func (m *Machine) DealStreet(due Allotment, reserved *table.Cards) {
	if m.Dealt > 0 {
		m.Stub.Burn()
		m.Stub.Burnt = false
	}
	m.Street = m.variant.Streets[m.Dealt]
	m.Dealt++
	if reserved == nil {
		m.dealFromDeck(due)
	} else {
		m.dealNamed(due, reserved)
	}
	if m.sink != nil {
		m.tellDeal(due)
	}
}

func (m *Machine) dealFromDeck(due Allotment) {
	deck := &m.Stub.Deck
	for range due.Down + due.Up {
		for seat := range m.Live.LeftOf(m.Positions.Button) {
			m.Hands[seat].Add(deck.Draw())
		}
	}
	for range due.Board {
		m.Board.Add(deck.Draw())
	}
}

func (m *Machine) dealNamed(due Allotment, reserved *table.Cards) {
	for nth := range due.Down + due.Up {
		for seat := range m.Live.LeftOf(m.Positions.Button) {
			m.Hands[seat].Add(m.namedOrDrawn(reserved.Seats[seat], nth))
		}
	}
	for nth := range due.Board {
		m.Board.Add(m.namedOrDrawn(reserved.Board, nth))
	}
}

func (m *Machine) namedOrDrawn(named card.List, nth int) card.Card {
	if nth < len(named) && named[nth] != card.Unknown {
		return named[nth]
	}
	return m.Stub.Draw()
}

func (m *Machine) tellDeal(due Allotment) {
	room := make(card.List, 0, due.Board+m.Live.Len()*(due.Down+due.Up)) // one array for every event's cards
	copyLast := func(cards card.List, n int) card.List {
		if n == 0 {
			return nil
		}
		room = append(room, cards[len(cards)-n:]...)
		return slices.Clip(room[len(room)-n:])
	}
	if due.Board > 0 {
		m.sink(table.BoardDealt{Street: m.Street, Cards: copyLast(m.Board.Cards(), due.Board)})
		return
	}
	for seat := range m.Live.LeftOf(m.Positions.Button) {
		cards := m.Hands[seat].Cards()
		down, up := copyLast(cards[:len(cards)-due.Up], due.Down), copyLast(cards, due.Up)
		m.sink(table.Dealt{Street: m.Street, Seat: seat, Down: down, Up: up})
		if m.Shown.Has(seat) && due.Down > 0 && m.record != nil {
			m.tellCards(seat)
		}
	}
	if due.Down > 0 && m.record == nil {
		m.tellLastCards()
	}
}

// tellLastCards turns up the down card just dealt to hands that are face up. Players
// who are not at risk show it first (TDA-RP10).
func (m *Machine) tellLastCards() {
	shown := m.Live & m.Shown
	for _, seats := range [...]table.SeatSet{shown & m.Funded, shown &^ m.Funded} {
		for seat := range seats.All() {
			m.tellCards(seat)
		}
	}
}

// OpenRound begins the betting on the street just dealt. The first street keeps
// the wagers of its forced bets. [Machine.Advance] must follow.
func (m *Machine) OpenRound(leader table.Seat, bigBet bool) {
	m.Floor.WrongBet, m.Floor.Round, m.Floor.Quote = rules.WrongBet{}, rules.Tally{}, Quote{}
	aggressor, bettors := m.Round.Aggressor, m.Bettors()
	switch {
	case m.Dealt == 1:
	case bigBet && m.Stakes.Limit == table.FixedLimit:
		m.Open(m.Stakes.BigBet)
	default:
		m.Open(m.Stakes.SmallBet)
	}
	m.Waiting, m.Turn = table.WaitAction, leader
	if nobodyBets := !betting.Several(bettors); nobodyBets && m.Dealt > 1 { // so the last round still orders the showdown (P31)
		m.Round.Aggressor = aggressor
	} else {
		m.Leader, m.Entered = leader, bettors
	}
}

// CardsNeeded returns how many cards the stub must hold for the streets to
// come. A stud game finds its last street's cards elsewhere if it must (R8).
func (m *Machine) CardsNeeded() (n int) {
	streets := m.variant.Cards
	if m.variant.HasUpcards() {
		streets = streets[:len(streets)-1]
	}
	for i := m.Dealt; i < len(streets); i++ {
		n += streets[i].Board + (streets[i].Down+streets[i].Up)*m.Live.Len()
		if needsBurn := i > m.Dealt || i > 0 && !m.Stub.Burnt; needsBurn {
			n++
		}
	}
	return n
}
