package ultimate

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

// Restore reads what [Round.Save] wrote, or returns a [*table.RestoreError].
// It refuses a round saved in another house. It plays the saved cards and
// actions through a new round, so it accepts only what play can lead to.
func Restore(house House, saved []byte) (*Round, error) {
	r, err := restore(house.withDefaults(), saved)
	if err != nil {
		return nil, &table.RestoreError{Cause: err.Error()}
	}
	return r, nil
}

func restore(house House, data []byte) (*Round, error) {
	var saved savedRound
	if err := decode(data, roundFormat, &saved); err != nil {
		return nil, err
	}
	if err := sameHouse(saved.House.withDefaults(), house); err != nil {
		return nil, fmt.Errorf("the round is from a different house: %w", err)
	}
	seats, err := saved.bySeat()
	if err != nil {
		return nil, err
	}
	setup := Setup{House: house, Jackpot: saved.Jackpot, Typed: true}
	for seat, s := range seats {
		setup.Seats[seat] = s.Bets
	}
	r, err := New(setup)
	if err != nil {
		return nil, err
	}
	if err := r.replay(&saved, seats); err != nil {
		return nil, err
	}
	r.typed, r.deck, r.rulings = saved.Typed, saved.Deck, saved.Rulings
	return r, r.checkDeck()
}

func sameHouse(saved, want House) error {
	return cmp.Or(
		differ("Blind table", saved.Blind, want.Blind),
		differ("Trips table", saved.Trips, want.Trips),
		differ("side bet", saved.Side, want.Side),
		differ("range of the side bet", saved.SideLimits, want.SideLimits),
		differ("smallest chip", saved.Chip, want.Chip),
		differ("range of the Ante", saved.AnteLimits, want.AnteLimits),
		differ("range of Trips", saved.TripsLimits, want.TripsLimits),
		differ("maximum payout", saved.MaxPayout, want.MaxPayout),
		differ("FoldKeepsProgressive", saved.FoldKeepsProgressive, want.FoldKeepsProgressive),
		differ("ExposedCardPlays", saved.ExposedCardPlays, want.ExposedCardPlays),
		differ("MiscountVoidsSeat", saved.MiscountVoidsSeat, want.MiscountVoidsSeat),
	)
}

func (s *savedRound) bySeat() (seats [MaxSeats + 1]savedSeat, err error) {
	for _, seat := range s.Seats {
		switch {
		case seat.Seat < 1 || seat.Seat > MaxSeats:
			return seats, fmt.Errorf("there is no seat %d", seat.Seat)
		case seats[seat.Seat].Seat != table.NoSeat:
			return seats, fmt.Errorf("seat %d is listed twice", seat.Seat)
		case seat.Ante == 0:
			return seats, fmt.Errorf("seat %d has no Ante", seat.Seat)
		case len(seat.Cards) != len(s.Bank) || len(seat.Cards) != 0 && len(seat.Cards) != holeCards:
			return seats, fmt.Errorf("seat %d has %d cards and the bank %d: want 2 each, or none", seat.Seat, len(seat.Cards), len(s.Bank))
		}
		seats[seat.Seat] = seat
	}
	return seats, nil
}

// replay gives the round what it waits for until the saved state has no more,
// and refuses whatever is then left over.
func (r *Round) replay(saved *savedRound, seats [MaxSeats + 1]savedSeat) error {
	holes, board := map[table.Seat]card.List{Bank: saved.Bank}, saved.Board
	for seat := range r.seated.All() {
		holes[seat] = seats[seat].Cards
	}
	unexplained := saved.Rulings // each void seat and each early bet takes one
	for more := true; more; {
		var err error
		void, early := r.dueFromFloor(&seats)
		switch due := r.Due(); {
		case void != table.NoSeat:
			if unexplained == 0 || !r.house.MiscountVoidsSeat || r.inPlay().Len() == 1 {
				return fmt.Errorf("seat %d cannot be void: that takes a ruling, MiscountVoidsSeat and another seat in play", void)
			}
			unexplained--
			r.voidSeat(void)
		case due.Down > 0 && len(saved.Bank) > 0:
			err = r.DealCards(table.Cards{Seats: holes})
		case due.Board > 0 && len(board) >= due.Board:
			err, board = r.DealCards(table.Cards{Board: board[:due.Board]}), board[due.Board:]
		case r.waiting == table.WaitAction && len(seats[r.turn].Actions) > 0:
			s := &seats[r.turn]
			err, s.Actions = r.Act(s.Seat, s.Actions[0]), s.Actions[1:]
		case early != table.NoSeat && unexplained > 0:
			unexplained--
			r.take(early, seats[early].Actions[0])
			seats[early].Actions = nil
		default:
			more = false
		}
		if err != nil {
			return err
		}
	}
	if len(board) > 0 {
		return fmt.Errorf("the board cannot have %d cards: %w", len(saved.Board), r.untimely(table.NoSeat))
	}
	for _, s := range seats {
		if len(s.Actions) > 0 {
			return fmt.Errorf("seat %d cannot have taken the action %v: %w", s.Seat, s.Actions[0], r.untimely(s.Seat))
		}
	}
	if saved.Street == table.Misdeal && r.waiting != table.WaitNothing {
		return r.Misdeal()
	}
	return differ("street", saved.Street, r.street)
}

// dueFromFloor returns a void seat that has no action left to replay, and a
// seat whose last action is a bet ahead of its turn.
func (r *Round) dueFromFloor(seats *[MaxSeats + 1]savedSeat) (void, early table.Seat) {
	for seat := range r.inPlay().All() {
		switch s := &seats[seat]; {
		case s.Void && len(s.Actions) == 0:
			void = seat
		case r.yetToAct(seat) && len(s.Actions) == 1 && s.Actions[0].Antes() > 0 && r.Legal().Can(s.Actions[0]):
			early = seat
		}
	}
	return void, early
}

// checkDeck refuses a deck that is not exactly the cards still to deal.
func (r *Round) checkDeck() error {
	if r.typed {
		if r.deck != (card.Deck{}) {
			return errors.New("a round whose cards are typed in has no deck")
		}
		return nil
	}
	for seat := range (r.seated | Bank.Set()).All() {
		if r.holesDealt && r.hole(seat).Len() < holeCards {
			return fmt.Errorf("%s has an unknown card, but the cards are not typed in", seatName(seat))
		}
	}
	left, dealt := r.deck.Cards().Set(), r.dealt()
	switch missing := card.All &^ (left | dealt); {
	case left == 0:
		return errors.New("the deck is missing")
	case left&dealt != 0:
		return fmt.Errorf("the deck still holds %v, which the round has dealt", left&dealt)
	case missing != 0:
		return fmt.Errorf("the deck lacks %v", missing)
	}
	return nil
}
