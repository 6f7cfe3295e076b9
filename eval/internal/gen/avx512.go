package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 holds 32 hands in a vector. A condition is a mask register, and
// constants stay in registers for the whole loop.
type avx512 struct {
	emitter
	oddLanes  reg.OpmaskVirtual
	residents []resident
}

// A resident is a register that setUp fills from memory.
type resident struct {
	source   operand.Mem
	register vector
}

// newAVX512 needs the F and BW extensions, which every AVX-512 CPU since Skylake has.
func newAVX512(ctx *build.Context, symbols map[string]operand.Mem) machine {
	e := emitter{ctx, ctx.ZMM, 64, symbols}
	return machine{emitter: e, instructionSet: &avx512{emitter: e, oddLanes: ctx.K()}, registers: 32}
}

// newAVX512BITALG also needs the extension that counts bits.
func newAVX512BITALG(ctx *build.Context, symbols map[string]operand.Mem) machine {
	m := newAVX512(ctx, symbols)
	m.countsBits = true
	return m
}

func (m *avx512) constant(source operand.Mem) vector {
	for _, r := range m.residents {
		if r.source == source {
			return r.register
		}
	}
	r := resident{source, m.register()}
	m.residents = append(m.residents, r)
	return r.register
}

func (m *avx512) setUp() {
	mask := m.GP32()
	m.MOVL(operand.U32(0xaaaaaaaa), mask)
	m.KMOVD(mask, m.oddLanes)
	for _, r := range m.residents {
		m.VMOVUPS(r.source, r.register)
	}
}

func (m *avx512) zero() vector { return m.constant(m.repeated(0)) }

func (m *avx512) interleave(even, odd vector) vector {
	return m.choose(m.oddLanes, odd, m.inRegister(even))
}

// ternary computes any function of three bits, given as a truth table.
func (m *avx512) ternary(truth operand.U8, a, b, c vector) vector {
	result := m.emit(m.VMOVDQA64, a)
	m.VPTERNLOGD(truth, c, b, result)
	return result
}

// held counts the first three suits, and then adds the fourth.
func (m *avx512) held(suits [4]vector) held {
	const a, b, c = 0b11110000, 0b11001100, 0b10101010 // the operands' own truth tables
	ofThree := func(truth operand.U8) vector { return m.ternary(truth, suits[0], suits[1], suits[2]) }
	once, twice, thrice, last := ofThree(a|b|c), ofThree(a&b|(a|b)&c), ofThree(a&b&c), suits[3]
	return held{
		once:   m.or(once, last),
		twice:  m.ternary(a|b&c, twice, once, last),
		thrice: m.ternary(a|b&c, thrice, twice, last),
		four:   m.and(thrice, last),
	}
}

func (m *avx512) and(a, b vector) vector     { return m.emit(m.VPANDD, b, a) }
func (m *avx512) or(a, b vector) vector      { return m.emit(m.VPORD, b, a) }
func (m *avx512) without(a, b vector) vector { return m.emit(m.VPANDND, a, b) }

func (m *avx512) greater(a, b vector) condition {
	result := m.K()
	m.VPCMPGTW(b, a, result)
	return result
}

func (m *avx512) both(a, b condition) condition {
	result := m.K()
	m.KANDD(b, a, result)
	return result
}

func (m *avx512) choose(c condition, yes, no vector) vector { return m.emit(m.VPBLENDMW, yes, no, c) }
func (m *avx512) keepIf(c condition, v vector) vector       { return m.choose(c, v, m.zero()) }
func (m *avx512) clearIf(c condition, v vector) vector      { return m.choose(c, m.zero(), v) }

func (m *avx512) promote(v, ranks, better vector) vector {
	return m.choose(m.greater(ranks, m.zero()), better, v)
}
