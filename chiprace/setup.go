package chiprace

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Setup is one table about to race.
type Setup struct {
	House rules.House // zero is Partouche

	Old table.Chips // the smallest chip until now
	New table.Chips // the smallest from now on: a multiple of Old

	// Each seat's chips are given by their total in Stacks, or pile by pile in
	// Counted. If a seat is in both, the two must agree.
	Stacks  table.Stacks
	Counted map[table.Seat][]Pile

	// Away are the players who are not there to witness the race (P28).
	Away table.SeatSet

	// Deck is what the race is drawn from. Zero is a cryptographic shuffle.
	Deck card.Deck
	// Cards, in place of Deck, are the cards that were dealt at the table, in order.
	Cards card.List
	// Lots, in place of Deck, are the numbers that were drawn at the table, in
	// order, for a race that needs more than 52 cards.
	Lots []int64
}

// Pile is a number of chips of one value.
type Pile struct {
	Chip  table.Chips `json:"chip"`
	Count int64       `json:"count"`
}

// holding is a seat's chips: their value, and how much of it is in chips that leave play.
type holding struct {
	total, small table.Chips
}

type holdings [table.MaxSeats + 1]holding

func setupError(format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.SetupError{Cause: why.English, French: why.French, Others: why.Others}
}

// holdings checks the denominations and the chips, and returns what each seat holds.
func (s *Setup) holdings() (holdings, error) {
	var held holdings
	switch {
	case s.Old < 1 || s.New > table.MaxChips:
		return held, setupError("cannot race chips of %d into chips of %d: a chip is worth 1 to %d", s.Old, s.New, table.MaxChips)
	case s.New <= s.Old:
		return held, setupError("the new chip, %d, must be worth more than the old, %d", s.New, s.Old)
	case s.New%s.Old != 0:
		return held, setupError("chips of %d do not divide chips of %d", s.Old, s.New)
	case s.Stacks[table.NoSeat] != 0:
		return held, setupError("there is no seat 0")
	}
	for seat, stack := range s.Stacks {
		if stack < 0 || stack > table.MaxChips {
			return held, setupError("seat %d has %d chips: want 0 to %d", seat, stack, table.MaxChips)
		}
		if stack%s.Old != 0 {
			return held, setupError("seat %d's stack of %d cannot be made of chips of %d", seat, stack, s.Old)
		}
		held[seat] = holding{total: stack, small: stack % s.New}
	}
	for _, seat := range slices.Sorted(maps.Keys(s.Counted)) {
		counted, err := s.count(seat)
		if err != nil {
			return held, err
		}
		held[seat] = counted
	}
	return held, nil
}

func (s *Setup) count(seat table.Seat) (holding, error) {
	var h holding
	if !seat.Valid() {
		return h, setupError("there is no seat %d", seat)
	}
	for _, pile := range s.Counted[seat] {
		switch {
		case pile.Chip < 1 || pile.Chip%s.Old != 0:
			return h, setupError("seat %d: there is no chip of %d where the smallest is %d", seat, pile.Chip, s.Old)
		case pile.Chip > s.New && pile.Chip%s.New != 0:
			return h, setupError("seat %d: chips of %d do not divide chips of %d", seat, s.New, pile.Chip)
		case pile.Count < 0 || pile.Count > int64((table.MaxChips-h.total)/pile.Chip):
			return h, setupError("seat %d cannot have %d chips of %d: a stack is 0 to %d", seat, pile.Count, pile.Chip, table.MaxChips)
		}
		value := pile.Chip * table.Chips(pile.Count)
		h.total += value
		if pile.Chip < s.New {
			h.small += value
		}
	}
	if stack := s.Stacks[seat]; stack != 0 && stack != h.total {
		return h, setupError("seat %d's chips count to %d, but its stack is %d", seat, h.total, stack)
	}
	return h, nil
}
