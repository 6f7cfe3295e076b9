package script

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// plan is the cards that are named for one deal before it begins.
type plan struct {
	typed bool
	top   card.List
	seats [table.MaxSeats + 1]card.List
	board card.List
}

func unknown(c card.Card) bool { return !c.Known() }

// named returns the known cards that are promised to a seat or to the board.
func (p *plan) named() card.List {
	return slices.DeleteFunc(slices.Concat(append(p.seats[:], p.board)...), unknown)
}

// order returns how to stack the deck. The named cards go to the bottom, where
// no burn or random card takes them before they are due.
func (p *plan) order(deck card.Set) (card.List, error) {
	named := p.named()
	if p.typed || len(named) == 0 {
		return p.top, nil
	}
	between := deck.Len() - len(p.top) - len(named)
	if between < 0 {
		return nil, refusedf("more than %d cards are named", deck.Len())
	}
	return slices.Concat(p.top, make(card.List, between), named), nil
}

// check refuses a card named twice, and more cards than the table's game deals.
// Until somebody is seated the game may be yet to be chosen.
func (p *plan) check(t *tournament.Table) error {
	perSeat, onBoard := t.Game().Description().Cards()
	switch {
	case t.Occupied() == 0:
		perSeat, onBoard = 7, 5
	case t.Game().HasUpcards():
		onBoard = 1 // a community card (R8)
	}
	if len(p.board) > onBoard {
		return refusedf("%d cards are named for a board of %d", len(p.board), onBoard)
	}
	for seat, cards := range p.seats {
		if len(cards) > perSeat {
			return refusedf("%d cards are named for seat %d, who gets %d",
				len(cards), seat, perSeat)
		}
	}
	return slices.Concat(p.top, p.named()).Validate()
}

// street returns what the plan names of the cards that are due, and whether
// that includes all that lie face up.
func (p *plan) street(hand table.Hand) (cards table.Cards, complete bool) {
	due, view := hand.Due(), hand.View(table.NoSeat)
	take := func(list card.List, from, n int) card.List {
		part := make(card.List, n)
		copy(part, list[min(from, len(list)):])
		return part
	}
	cards = table.Cards{Seats: map[table.Seat]card.List{}, Board: take(p.board, len(view.Board), due.Board)}
	complete = !slices.ContainsFunc(cards.Board, unknown)
	for seat := range due.Seats.All() {
		cards.Seats[seat] = take(p.seats[seat], len(view.Seat(seat).Cards), due.Down+due.Up)
		complete = complete && !slices.ContainsFunc(cards.Seats[seat][due.Down:], unknown)
	}
	return cards, complete
}

// takePlan makes the cards named for the next deal those of the hand that now begins.
func (s *Session) takePlan() (top card.List, err error) {
	s.current, s.next = s.next, plan{}
	s.current.typed, s.movedOn = s.typed, false
	s.standing, s.sanctions = nil, 0
	s.deals = append(s.deals, deal{len(s.events), s.table.House(), s.names})
	if err := s.current.check(s.table); err != nil {
		return nil, err
	}
	for seat, cards := range s.current.seats {
		if len(cards) > 0 && !s.table.Occupied().Has(table.Seat(seat)) {
			return nil, refusedf(`cards are named for seat %d, which is empty: "cards %[1]d none" forgets them`, seat)
		}
	}
	return s.current.order(s.table.Game().Description().Deck())
}

func (p *parser) deck() command {
	cards := p.lastCards()
	return effect(func(s *Session) error {
		s.next.top = cards
		return s.next.check(s.table)
	})
}

// planning returns the plan that a card's name goes into. Cards that are typed
// in are named as they come, and so belong to the hand being played.
func (s *Session) planning() (p *plan, running bool) {
	if s.current.typed && s.single == nil && s.table.Playing() {
		return &s.current, true
	}
	return &s.next, false
}

func (p *parser) seatCards() command {
	seat, cards := p.seat(), p.lastCards()
	return effect(func(s *Session) error {
		into, running := s.planning()
		into.seats[seat] = cards
		if err := into.check(s.table); err != nil || !running {
			return err
		}
		held := s.hand().View(table.NoSeat).Seat(seat).Cards
		if dealt := slices.DeleteFunc(slices.Clone(cards[:min(len(held), len(cards))]), unknown); len(dealt) > 0 {
			return s.hand().Reveal(seat, dealt...)
		}
		return nil
	})
}

func (p *parser) board() command {
	cards := p.lastCards()
	return effect(func(s *Session) error {
		into, running := s.planning()
		into.board = cards
		if !running {
			return into.check(s.table)
		}
		if out := s.hand().View(table.NoSeat).Board; cards[:min(len(out), len(cards))].Set() != out.Set() {
			return refusedf("the board begins with %v", out)
		}
		return into.check(s.table)
	})
}
