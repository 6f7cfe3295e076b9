package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// avx2 holds 16 hands in a vector. A condition is a vector of 0 or -1, and
// with only 16 registers the constants stay in memory.
type avx2 struct{ emitter }

func newAVX2(ctx *build.Context, symbols map[string]operand.Mem) machine {
	e := emitter{ctx, ctx.YMM, 32, symbols}
	return machine{emitter: e, instructionSet: avx2{e}, registers: 16}
}

func (avx2) constant(source operand.Mem) vector { return source }
func (avx2) setUp()                             {}

// emit3 is emit for an instruction whose operands avo fixes at three.
func (m avx2) emit3(instruction func(b, a, result operand.Op), b, a vector) vector {
	result := m.register()
	instruction(b, m.inRegister(a), result)
	return result
}

func (m avx2) interleave(even, odd vector) vector {
	result := m.register()
	m.VPBLENDW(operand.U8(0b10101010), odd, m.inRegister(even), result)
	return result
}

// held sorts the four bits of each rank with a network of five exchanges.
func (m avx2) held(suits [4]vector) held {
	exchange := func(a, b vector) (either, both vector) { return m.or(a, b), m.and(a, b) }
	eitherFirst, bothFirst := exchange(suits[0], suits[1])
	eitherLast, bothLast := exchange(suits[2], suits[3])
	once, across := exchange(eitherFirst, eitherLast)
	within, four := exchange(bothFirst, bothLast)
	twice, thrice := exchange(across, within)
	return held{once, twice, thrice, four}
}

func (m avx2) and(a, b vector) vector     { return m.emit3(m.VPAND, b, a) }
func (m avx2) or(a, b vector) vector      { return m.emit3(m.VPOR, b, a) }
func (m avx2) without(a, b vector) vector { return m.emit3(m.VPANDN, a, b) }

func (m avx2) greater(a, b vector) condition { return m.emit(m.VPCMPGTW, b, m.inRegister(a)) }
func (m avx2) both(a, b condition) condition { return m.and(a, b) }

func (m avx2) choose(c condition, yes, no vector) vector {
	result := m.register()
	m.VPBLENDVB(c, yes, m.inRegister(no), result)
	return result
}

func (m avx2) keepIf(c condition, v vector) vector  { return m.and(c, v) }
func (m avx2) clearIf(c condition, v vector) vector { return m.without(v, c) }

// promote avoids a blend, which Intel's CPUs take in two or three steps.
func (m avx2) promote(v, ranks, better vector) vector {
	return m.emit(m.VPMAXUW, v, m.emit3(m.VPSIGNW, ranks, better))
}
