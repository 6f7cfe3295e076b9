package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const sseWidth = 16

// sse holds 8 hands in a vector, for CPUs without AVX2. Its kernels are those of
// avx2 at half the width, lowered to SSE4.1 once they have their registers.
type sse struct{ avx2 }

// Lowering needs two registers of its own. The blend's mask can only be X0, so
// the kernel's X0 moves to another.
var mask, scratch, inPlaceOfMask = reg.X0, reg.X15, reg.X14

func newSSE(ctx *build.Context, symbols map[string]operand.Mem) machine {
	e := emitter{ctx, ctx.XMM, sseWidth, symbols}
	return machine{emitter: e, instructionSet: sse{avx2{e}}, registers: 14, lower: lowerToSSE}
}

// interleave loads both vectors, since only a move may read memory that is not aligned.
func (m sse) interleave(even, odd vector) vector { return m.avx2.interleave(even, m.inRegister(odd)) }

func lowerToSSE(f *ir.Function) {
	var nodes []ir.Node
	for _, node := range f.Nodes {
		if instruction, ok := node.(*ir.Instruction); ok && strings.HasPrefix(instruction.Opcode, "V") {
			nodes = append(nodes, lowered(instruction)...)
		} else {
			nodes = append(nodes, node)
		}
	}
	f.Nodes, f.ISA = nodes, []string{"SSSE3", "SSE4.1"}
}

// sseNames holds the instructions whose SSE name in Go is not just the AVX one less its V.
var sseNames = map[string]string{"VPUNPCKLWD": "PUNPCKLWL", "VPUNPCKHWD": "PUNPCKHWL", "VPSUBD": "PSUBL"}

var commutative = []string{"PAND", "POR", "PADDW", "PMAXUW"}

// lowered returns SSE instructions that do what an AVX one does. Where AVX has a
// result of its own, SSE overwrites the last source.
func lowered(avx *ir.Instruction) (nodes []ir.Node) {
	emit := func(opcode string, operands ...operand.Op) {
		nodes = append(nodes, &ir.Instruction{Opcode: opcode, Operands: operands})
	}
	same := func(a, b operand.Op) bool { return a.Asm() == b.Asm() }
	opcode, operands := cmp.Or(sseNames[avx.Opcode], avx.Opcode[1:]), slices.Clone(avx.Operands)
	for i := range operands {
		if same(operands[i], mask) {
			operands[i] = inPlaceOfMask
		}
	}
	switch opcode {
	case "ZEROUPPER":
		return nil
	case "MOVUPS":
		emit(opcode, operands...)
		return nodes
	case "PBLENDVB":
		emit("MOVUPS", operands[0], mask)
		operands[0] = mask
	}

	n := len(operands)
	other, overwritten, result := operands[n-3], operands[n-2], operands[n-1]
	switch {
	case same(result, overwritten):
	case same(result, other) && slices.Contains(commutative, opcode):
		other = overwritten
	case same(result, other):
		emit("MOVUPS", other, scratch)
		other = scratch
		fallthrough
	default:
		emit("MOVUPS", overwritten, result)
	}
	emit(opcode, append(operands[:n-3], other, result)...)
	return nodes
}
