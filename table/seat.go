package table

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// Seat is a place at the table, numbered clockwise from 1 to [MaxSeats].
type Seat uint8

const (
	// NoSeat is nobody. As a viewer it is a spectator, who sees only what is face up.
	NoSeat Seat = 0
	// MaxSeats is the number of seats at a table.
	MaxSeats = 10
)

// Valid reports whether s is one of the table's seats.
func (s Seat) Valid() bool { return s >= 1 && s <= MaxSeats }

// SeatSet is a set of seats. Sets join with |, meet with & and subtract with &^.
type SeatSet uint16

const allSeats SeatSet = 1<<(MaxSeats+1) - 2

// Seats returns the set of the valid seats among seats.
func Seats(seats ...Seat) SeatSet {
	var set SeatSet
	for _, s := range seats {
		set |= s.Set()
	}
	return set
}

// Set returns the set that holds only s, which is empty unless s is valid.
func (s Seat) Set() SeatSet { return singletons[s] }

// singletons spares the engine a checked shift at every turn.
var singletons = [256]SeatSet{0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 10}

// Has reports whether seat is in the set.
func (s SeatSet) Has(seat Seat) bool { return s&seat.Set() != 0 }

// Len returns the number of seats in the set.
func (s SeatSet) Len() int { return bits.OnesCount16(uint16(s & allSeats)) }

// First returns the lowest member, or [NoSeat] if there is none.
func (s SeatSet) First() Seat {
	return Seat(bits.TrailingZeros16(uint16(s&allSeats))) % 16 // no bit set counts as 16
}

// After returns the first member clockwise from seat, which is seat itself
// only if there is no other. An empty set gives [NoSeat].
func (s SeatSet) After(seat Seat) Seat { return Seat(bits.TrailingZeros32(s.laps(seat)) % 16) }

// All yields the members from the lowest seat up.
func (s SeatSet) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s & allSeats; rest != 0; rest &= rest - 1 {
			if !yield(Seat(bits.TrailingZeros16(uint16(rest)))) {
				return
			}
		}
	}
}

// LeftOf yields the members clockwise, starting with the first after seat.
func (s SeatSet) LeftOf(seat Seat) iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		laps := s.laps(seat)
		for rest := s & allSeats; rest != 0; rest, laps = rest&(rest-1), laps&(laps-1) {
			if !yield(Seat(bits.TrailingZeros32(laps) % 16)) {
				return
			}
		}
	}
}

// laps unrolls the table for a walk from seat: the low 16 bits hold the members
// above it, and the high 16 hold them all again. A bit's place modulo 16 is its seat.
func (s SeatSet) laps(seat Seat) uint32 {
	all := uint32(s & allSeats)
	above := -(2 * uint32(seat.Set()))
	return all&above | all<<16
}

// String returns the members' numbers, such as "1 4 5", or "none".
func (s SeatSet) String() string {
	if s.Len() == 0 {
		return "none"
	}
	var numbers []string
	for seat := range s.All() {
		numbers = append(numbers, strconv.Itoa(int(seat)))
	}
	return strings.Join(numbers, " ")
}

// MarshalJSON writes the set as an array of seat numbers.
func (s SeatSet) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 2*s.Len()+len("[]")), '[')
	for seat := range s.All() {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(seat), 10)
	}
	return append(text, ']'), nil
}

// UnmarshalJSON reads an array of seat numbers.
func (s *SeatSet) UnmarshalJSON(data []byte) error {
	var numbers []int
	if err := json.Unmarshal(data, &numbers); err != nil {
		return err
	}
	var set SeatSet
	for _, n := range numbers {
		if n < 1 || n > MaxSeats {
			return fmt.Errorf("there is no seat %d", n)
		}
		set |= Seat(n).Set()
	}
	*s = set
	return nil
}

// Positions are where the button and the blinds fall in one hand. The button
// and the small blind may fall on an empty seat; no small blind is then posted.
type Positions struct {
	Button     Seat `json:"button"`
	SmallBlind Seat `json:"smallBlind"`
	BigBlind   Seat `json:"bigBlind"`
}

// Positions returns the positions of a first hand among these seats. Heads-up
// the button posts the small blind, so it moves on from an empty seat.
func (s SeatSet) Positions(button Seat) Positions {
	small := s.After(button)
	if s.Len() == 2 {
		if s.Has(button) {
			small = button
		}
		button = small
	}
	return Positions{Button: button, SmallBlind: small, BigBlind: s.After(small)}
}
