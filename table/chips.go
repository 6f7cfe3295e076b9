package table

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// Chips is an amount of chips, or of money in its smallest unit.
type Chips int64

// MaxChips is the greatest amount accepted, and the most that a table may hold
// in all. It is far from overflow, and exact as a JSON number.
const MaxChips Chips = 1_000_000_000_000_000

// RoundUp returns the least multiple of chip that is not below c.
func (c Chips) RoundUp(chip Chips) Chips {
	if chip <= 1 || c%chip == 0 {
		return c
	}
	return c - c%chip + chip
}

// or is [cmp.Or] without its loop.
func (c Chips) or(otherwise Chips) Chips {
	if c == 0 {
		return otherwise
	}
	return c
}

// Stacks holds an amount for each seat, indexed by [Seat]:
//
//	table.Stacks{1: 500, 2: 500, 5: 300}
//
// Index 0 is no seat, and stays zero.
type Stacks [MaxSeats + 1]Chips

// Seats returns the seats that have chips.
func (s Stacks) Seats() SeatSet {
	var seats SeatSet
	for seat := Seat(1); seat <= MaxSeats; seat++ {
		if s[seat] > 0 {
			seats |= 1 << seat
		}
	}
	return seats
}

// Total returns the sum of the amounts.
func (s Stacks) Total() Chips {
	var total Chips
	for _, chips := range &s {
		total += chips
	}
	return total
}

// MarshalJSON writes an object from seat numbers to the amounts that are not zero.
func (s Stacks) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 128), '{')
	for seat, chips := range s {
		if chips == 0 {
			continue
		}
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(append(text, '"'), int64(seat), 10) // not fmt: a journal writes these for every bet
		text = strconv.AppendInt(append(text, `":`...), int64(chips), 10)
	}
	return append(text, '}'), nil
}

// UnmarshalJSON reads what [Stacks.MarshalJSON] wrote.
func (s *Stacks) UnmarshalJSON(data []byte) error {
	var bySeat map[Seat]Chips
	if err := json.Unmarshal(data, &bySeat); err != nil {
		return err
	}
	var stacks Stacks
	for seat, chips := range bySeat {
		if !seat.Valid() {
			return fmt.Errorf("there is no seat %d", seat)
		}
		if chips < 0 || chips > MaxChips {
			return fmt.Errorf("seat %d has %d chips: want 0 to %d", seat, chips, MaxChips)
		}
		stacks[seat] = chips
	}
	*s = stacks
	return nil
}
