package ultimate

import (
	"cmp"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

const (
	// MaxSeats is the number of players' seats, which are numbered from 1 (U1).
	MaxSeats = 7
	// Bank stands for the bank wherever cards are dealt, named or shown.
	// It is dealt to last. As a viewer it is a spectator.
	Bank table.Seat = MaxSeats + 1
)

// House is what a casino decides about its table. The zero House has the
// default pay tables, a smallest chip of 1 and no limits.
type House struct {
	Blind BlindTable `json:"blind"`
	Trips TripsTable `json:"trips"`
	// Chip is the smallest chip in play, to which winnings round down (U6).
	// Zero means 1.
	Chip table.Chips `json:"chip"`

	AnteLimits  Limits `json:"anteLimits,omitzero"`
	TripsLimits Limits `json:"tripsLimits,omitzero"`
	// MaxPayout, unless zero, caps what one seat wins in a round on all but the
	// Progressive. The Play is paid first, then the Ante, the Blind, Trips and the side bet.
	MaxPayout table.Chips `json:"maxPayout,omitzero"`

	// FoldKeepsProgressive pays the Progressive of a player who folds (U3).
	FoldKeepsProgressive bool `json:"foldKeepsProgressive,omitzero"`
	// ExposedCardPlays goes on with the round when the dealer exposes a player's card (U11).
	ExposedCardPlays bool `json:"exposedCardPlays,omitzero"`
	// MiscountVoidsSeat voids only the seat that holds a wrong number of cards (U12).
	MiscountVoidsSeat bool `json:"miscountVoidsSeat,omitzero"`

	// Side, if set, is a side bet that the table offers, such as [BadBeat].
	Side       SideBet `json:"side,omitzero"`
	SideLimits Limits  `json:"sideLimits,omitzero"`
}

// Limits are the least and the most that may be bet. Zero is no limit.
type Limits struct {
	Min table.Chips `json:"min,omitzero"`
	Max table.Chips `json:"max,omitzero"`
}

// Bets is what one player puts up before the deal. The Blind equals the Ante,
// and the Progressive costs the stake of the jackpot's table.
type Bets struct {
	Ante        table.Chips `json:"ante"`
	Trips       table.Chips `json:"trips,omitzero"`
	Progressive bool        `json:"progressive,omitzero"`
	Side        table.Chips `json:"side,omitzero"` // on the house's SideBet
}

// SeatBets holds each player's bets, indexed by seat:
//
//	ultimate.SeatBets{1: {Ante: 100}, 4: {Ante: 50, Trips: 50}}
//
// Index 0 is no seat, and stays zero.
type SeatBets [MaxSeats + 1]Bets

// Setup describes a round for [New].
type Setup struct {
	House House
	Seats SeatBets
	// Jackpot is needed only where a player bets the Progressive.
	Jackpot Jackpot

	// Deck is the 52 cards to deal from. Zero means a cryptographic shuffle.
	Deck card.Deck
	// Typed says that a real deck is being dealt, and that the caller names
	// its cards with [Round.DealCards] and [Round.Reveal].
	Typed bool

	// Sink, if set, receives the round's events.
	Sink Sink
}

func (h House) withDefaults() House {
	h.Blind = cmp.Or(h.Blind, DefaultBlindTable())
	h.Trips = cmp.Or(h.Trips, DefaultTripsTable())
	h.Chip = cmp.Or(h.Chip, 1)
	return h
}

func (h *House) validate() error {
	if err := checkAmount("the smallest chip", h.Chip, 1); err != nil {
		return err
	}
	if h.Side != (SideBet{}) {
		if err := h.Side.validate(); err != nil {
			return err
		}
	}
	return cmp.Or(
		validateRows(blindName, h.Blind.rows()),
		validateRows(tripsName, h.Trips.rows()),
		h.AnteLimits.validate(anteName),
		h.TripsLimits.validate(tripsName),
		h.SideLimits.validate(sideName),
		checkAmount("the maximum payout", h.MaxPayout, 0),
		h.checkWhole("the maximum payout", h.MaxPayout),
	)
}

func (h *House) checkWhole(name lang.Phrase, amount table.Chips) error {
	if amount%h.Chip != 0 {
		return lang.Errorf("%s of %d is not a multiple of the smallest chip, %d, C1", name, amount, h.Chip)
	}
	return nil
}

func (l Limits) validate(bet lang.Phrase) error {
	if l.Min < 0 || l.Max < 0 || l.Min > cmp.Or(l.Max, table.MaxChips) || l.Max > table.MaxChips {
		return lang.Errorf("the %s limits cannot run from %d to %d", bet, l.Min, l.Max)
	}
	return nil
}

func (h *House) checkStake(name lang.Phrase, stake table.Chips, limits Limits) error {
	switch {
	case stake < 1 || stake > table.MaxChips:
		return checkAmount(name, stake, 1)
	case stake < limits.Min:
		return lang.Errorf("%s of %d is under the table's minimum of %d", name, stake, limits.Min)
	case limits.Max > 0 && stake > limits.Max:
		return lang.Errorf("%s of %d is over the table's maximum of %d", name, stake, limits.Max)
	}
	return h.checkWhole(name, stake)
}

func checkAmount(name lang.Phrase, amount, least table.Chips) error {
	if amount < least || amount > table.MaxChips {
		return lang.Errorf("%s must be from %d to %d, not %d", name, least, table.MaxChips, amount)
	}
	return nil
}

// validate checks a setup whose house has its defaults filled in.
func (s *Setup) validate() error {
	if err := cmp.Or(s.House.validate(), s.Jackpot.Validate(), s.checkDeck()); err != nil {
		return err
	}
	if s.Seats[table.NoSeat] != (Bets{}) {
		return lang.Errorf("there is no seat 0: seats are numbered from 1")
	}
	var exposure table.Chips
	progressives := 0
	for seat, bets := range s.Seats {
		if bets == (Bets{}) {
			continue
		}
		if err := s.checkBets(bets); err != nil {
			return lang.Errorf("seat %d: %v", seat, err)
		}
		if bets.Progressive {
			progressives++
		}
		// The most that can be staked, and the most that it can win.
		exposure += (foldAntes+maxPlayAntes)*bets.Ante + bets.Trips
		exposure += (1+maxPlayAntes)*bets.Ante + s.House.Blind.rows().most(bets.Ante) + s.House.Trips.rows().most(bets.Trips)
		if bets.Side > 0 {
			exposure += bets.Side + s.House.Side.rows().most(bets.Side)
		}
	}
	switch {
	case exposure == 0:
		return lang.Errorf("a round needs a player with an Ante, U1")
	case exposure > table.MaxChips:
		return lang.Errorf("the bets are too large: with their winnings they could pass %d", table.MaxChips)
	case progressives > 0:
		return s.Jackpot.checkHeadroom(progressives)
	}
	return nil
}

func (s *Setup) checkBets(bets Bets) error {
	if bets.Ante == 0 {
		return lang.Errorf("side bets need an Ante and a Blind, U1")
	}
	if bets.Progressive && s.Jackpot == (Jackpot{}) {
		return lang.Errorf("the Progressive needs a jackpot, and the table has none")
	}
	if bets.Side != 0 {
		if s.House.Side == (SideBet{}) {
			return lang.Errorf("the table has no side bet of its own")
		}
		if err := s.House.checkStake("the side bet", bets.Side, s.House.SideLimits); err != nil {
			return err
		}
	}
	if err := s.House.checkStake("the Ante", bets.Ante, s.House.AnteLimits); err != nil || bets.Trips == 0 {
		return err
	}
	return s.House.checkStake("the Trips bet", bets.Trips, s.House.TripsLimits)
}

func (s *Setup) checkDeck() error {
	switch {
	case s.Deck == card.Deck{}:
		return nil
	case s.Typed:
		return lang.Errorf("a round whose cards are typed in takes no deck")
	case s.Deck.Len() != card.DeckSize:
		return lang.Errorf("the deck has %d cards, not %d", s.Deck.Len(), card.DeckSize)
	}
	return nil
}
