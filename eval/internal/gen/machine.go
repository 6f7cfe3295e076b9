package main

import (
	"encoding/binary"
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	// A vector is 16-bit lanes, in a register or in memory. No operation
	// changes its operands.
	vector = operand.Op
	// A condition is true or false in each lane.
	condition = operand.Op
)

// An instructionSet emits what AVX2 and AVX-512 do differently.
type instructionSet interface {
	// constant returns a vector with the contents of read-only memory.
	constant(source operand.Mem) vector
	// setUp emits what must run once, before all that was emitted so far.
	setUp()
	// interleave takes the even lanes of one vector and the odd lanes of another.
	interleave(even, odd vector) vector
	held(suits [4]vector) held

	and(a, b vector) vector
	or(a, b vector) vector
	without(a, b vector) vector // a &^ b

	greater(a, b vector) condition // signed
	both(a, b condition) condition
	choose(c condition, yes, no vector) vector
	keepIf(c condition, v vector) vector
	clearIf(c condition, v vector) vector
	// promote takes better where ranks has any, and v elsewhere. Where it is
	// taken, better must be the greater.
	promote(v, ranks, better vector) vector
}

// A machine emits the kernels' operations for one kind of CPU.
type machine struct {
	emitter
	instructionSet
	countsBits bool // it has VPOPCNTW
	registers  int  // the vector registers that a kernel may use
	// lower, unless it is nil, rewrites a finished function for an older CPU.
	lower func(*ir.Function)
}

// An emitter writes instructions and data for vectors of one width.
type emitter struct {
	*build.Context
	register func() reg.VecVirtual
	width    int // in bytes
	symbols  map[string]operand.Mem
}

// lanes is the number of hands in a vector.
func (e emitter) lanes() int { return e.width / 2 }

// emit runs an instruction into a new register. As in Go assembly, the
// operands come in the reverse of Intel's order.
func (e emitter) emit(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := e.register()
	instruction(append(operands, result)...)
	return result
}

// inRegister loads v if it is in memory, where only an instruction's first source may be.
func (e emitter) inRegister(v vector) vector {
	if operand.IsMem(v) {
		return e.emit(e.VMOVUPS, v)
	}
	return v
}

// data returns read-only memory that holds words, repeated to fill a register.
func (e emitter) data(name string, words ...uint16) operand.Mem {
	name = fmt.Sprintf("%s_%d", name, 8*e.width)
	if _, ok := e.symbols[name]; !ok {
		var bytes []byte
		for i := range e.lanes() {
			bytes = binary.LittleEndian.AppendUint16(bytes, words[i%len(words)])
		}
		e.symbols[name] = e.StaticGlobal(name)
		e.DataAttributes(attr.RODATA | attr.NOPTR)
		for i := 0; i < len(bytes); i += 8 {
			e.AppendDatum(operand.U64(binary.LittleEndian.Uint64(bytes[i:])))
		}
	}
	return e.symbols[name]
}

func (e emitter) repeated(n uint16) operand.Mem { return e.data(fmt.Sprintf("each_%04x", n), n) }
