package main

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/mmcloughlin/avo/operand"
)

// The operations that every machine does alike.

func (m machine) each(n uint16) vector { return m.constant(m.repeated(n)) }

func (m machine) add(a, b vector) vector      { return m.emit(m.VPADDW, b, m.inRegister(a)) }
func (m machine) subtract(a, b vector) vector { return m.emit(m.VPSUBW, b, m.inRegister(a)) }
func (m machine) greatest(a, b vector) vector { return m.emit(m.VPMAXUW, b, m.inRegister(a)) }

// excess returns how far each byte of a is above that of b, or 0.
func (m machine) excess(a, b vector) vector { return m.emit(m.VPSUBUSB, b, m.inRegister(a)) }

func (m machine) shiftLeft(v vector, n uint8) vector {
	if n == 1 { // more ports can add than shift
		return m.add(v, v)
	}
	return m.emit(m.VPSLLW, operand.U8(n), v)
}

func (m machine) shiftRight(v vector, n uint8) vector { return m.emit(m.VPSRLW, operand.U8(n), v) }

func (m machine) exceeds(v vector, n uint16) condition { return m.greater(v, m.each(n)) }

func (m machine) lowest(v vector) vector     { return m.and(v, m.subtract(m.each(0), v)) }
func (m machine) dropLowest(v vector) vector { return m.and(v, m.subtract(v, m.each(1))) }

// lookUp replaces each byte of index by its entry in a table.
func (m machine) lookUp(name string, table [16]byte, index vector) vector {
	var words []uint16
	for word := range slices.Chunk(table[:], 2) {
		words = append(words, binary.LittleEndian.Uint16(word))
	}
	return m.emit(m.VPSHUFB, index, m.inRegister(m.constant(m.data(name, words...))))
}

// count returns the number of bits in each lane.
func (m machine) count(v vector) vector {
	if m.countsBits {
		return m.emit(m.VPOPCNTW, v)
	}
	var bitCounts [16]byte
	for i := range bitCounts {
		bitCounts[i] = byte(bits.OnesCount(uint(i)))
	}
	countNibbles := func(v vector) vector { return m.lookUp("bit_counts", bitCounts, m.and(v, m.each(0x0f0f))) }
	inBytes := m.add(countNibbles(v), countNibbles(m.shiftRight(v, 4)))
	return m.emit(m.VPMADDUBSW, m.each(0x0101), inBytes)
}

// hasThree reports the lanes that have three bits or more.
func (m machine) hasThree(v vector) condition {
	if m.countsBits {
		return m.exceeds(m.count(v), 2)
	}
	return m.exceeds(m.dropLowest(m.dropLowest(v)), 0)
}

// load reads a vector's worth of hands, which fill four registers, and returns
// their suits. Reading two bytes off moves a suit to the next lane for nothing,
// and stays within the hands.
func (m machine) load(hands operand.Mem) [4]vector {
	const suitBytes = 2
	// Clubs and hearts, then diamonds and spades, of two registers' hands in turn.
	pairUp := func(first operand.Mem) (vector, vector) {
		second := first.Offset(m.width)
		return m.interleave(first, second.Offset(-suitBytes)), m.interleave(first.Offset(suitBytes), second)
	}
	a, b := pairUp(hands)
	c, d := pairUp(hands.Offset(2 * m.width))
	const evens, odds = operand.U8(0b10_00_10_00), operand.U8(0b11_01_11_01)
	return [4]vector{
		m.emit(m.VSHUFPS, evens, c, a), m.emit(m.VSHUFPS, evens, d, b),
		m.emit(m.VSHUFPS, odds, c, a), m.emit(m.VSHUFPS, odds, d, b),
	}
}

// join pairs the halves of values, and undoes the order in which load left the hands.
func (m machine) join(upper, lower vector) [2]vector {
	low, high := m.emit(m.VPUNPCKLWD, upper, lower), m.emit(m.VPUNPCKHWD, upper, lower)
	if m.width == sseWidth {
		const order = operand.U8(0b11_01_10_00)
		return [2]vector{m.emit(m.VSHUFPS, order, low, low), m.emit(m.VSHUFPS, order, high, high)}
	}
	var places []uint16 // as 32-bit numbers: the even ones, then the odd
	for first := range 2 {
		for place := first; place < m.lanes()/2; place += 2 {
			places = append(places, uint16(place), 0)
		}
	}
	order := m.inRegister(m.constant(m.data("hand_order", places...)))
	return [2]vector{m.emit(m.VPERMD, low, order), m.emit(m.VPERMD, high, order)}
}

// negate negates the 32-bit values that join made.
func (m machine) negate(values [2]vector) [2]vector {
	zero := m.inRegister(m.each(0))
	return [2]vector{m.emit(m.VPSUBD, values[0], zero), m.emit(m.VPSUBD, values[1], zero)}
}
