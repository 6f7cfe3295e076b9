package main

import (
	"bytes"
	"errors"
	"regexp"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

var targets = []struct {
	name    string
	machine func(*build.Context, map[string]operand.Mem) machine
}{{"AVX2", newAVX2}, {"AVX512", newAVX512}, {"AVX512BITALG", newAVX512BITALG}}

// assembly returns both kernels for every target.
func assembly() ([]byte, error) {
	ctx, symbols := build.NewContext(), map[string]operand.Mem{}
	for _, target := range targets {
		function(ctx, "high"+target.name, target.machine(ctx, symbols), highKernel)
		function(ctx, "low"+target.name, target.machine(ctx, symbols), lowKernel)
	}
	return compile(ctx)
}

// compile gives the functions their registers, and prints them as Go assembly.
func compile(ctx *build.Context) ([]byte, error) {
	ctx.ConstraintExpr("!purego")
	file, err := ctx.Result()
	if err != nil {
		return nil, err
	}
	markBlendsWriteOnly(file)
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	text, err := printer.NewGoAsm(printer.Config{}).Print(file)
	if err != nil {
		return nil, err
	}
	// avo hands out all 32 registers, whatever the instruction set.
	if regexp.MustCompile(`\bY(1[6-9]|[23]\d)\b`).Match(text) {
		return nil, errors.New("an AVX2 kernel needs more than 16 registers")
	}
	_, body, _ := bytes.Cut(text, []byte("\n"))
	return append([]byte(header), body...), nil
}

// markBlendsWriteOnly corrects avo, which takes a masked blend to read its
// destination, and so keeps a register for each one around the whole loop.
func markBlendsWriteOnly(file *ir.File) {
	for _, f := range file.Functions() {
		for _, instruction := range f.Instructions() {
			if instruction.Opcode == "VPBLENDMW" {
				instruction.Inputs = instruction.Operands[:len(instruction.Operands)-1]
			}
		}
	}
}

// Sizes in bytes.
const (
	handBytes = 8
	rankBytes = 4
	cacheLine = 64
	// Without a prefetch this far ahead, hands that are not in the cache rank
	// a third slower. One beyond the last hand is harmless.
	lookAhead = 2048
)

// function emits the loop around a kernel. Its caller promises at least one
// vector of hands in src, and room for all of them in dst.
func function(ctx *build.Context, name string, m machine, k kernel) {
	ctx.Function(name)
	ctx.Attributes(attr.NOSPLIT)
	ctx.SignatureExpr("func(dst []uint32, src []uint64)")
	dst := ctx.Load(ctx.Param("dst").Base(), ctx.GP64())
	src := ctx.Load(ctx.Param("src").Base(), ctx.GP64())
	last := ctx.Load(ctx.Param("src").Len(), ctx.GP64())
	ctx.SUBQ(operand.U8(m.lanes()), last)
	i, next := ctx.GP64(), ctx.GP64()
	ctx.XORQ(i, i)
	ctx.JMP(operand.LabelRef("setUp"))

	begin := func(at reg.Register) draft {
		return k.begin(m, m.load(operand.Mem{Base: src, Index: at, Scale: handBytes}))
	}
	finish := func(d draft) {
		for half, v := range k.finish(m, d) {
			ctx.VMOVUPS(v, operand.Mem{Base: dst, Index: i, Scale: rankBytes, Disp: half * m.lanes() / 2 * rankBytes})
		}
	}

	ctx.Label("first")
	begun := begin(i)
	ctx.CMPQ(i, last)
	ctx.JEQ(operand.LabelRef("last"))

	ctx.Label("loop")
	ctx.Comment("The last vector overlaps the one before, so that no hand is left over.")
	ctx.LEAQ(operand.Mem{Base: i, Disp: m.lanes()}, next)
	ctx.CMPQ(next, last)
	ctx.CMOVQGT(last, next)
	for line := 0; line < m.lanes()*handBytes; line += cacheLine {
		ctx.PREFETCHT0(operand.Mem{Base: src, Index: next, Scale: handBytes, Disp: lookAhead + line})
	}
	following := begin(next)
	finish(begun)
	ctx.VMOVUPS(following.upper, begun.upper)
	ctx.VMOVUPS(following.ranks, begun.ranks)
	ctx.MOVQ(next, i)
	ctx.CMPQ(i, last)
	ctx.JNE(operand.LabelRef("loop"))

	ctx.Label("last")
	finish(begun)
	ctx.VZEROUPPER()
	ctx.RET()

	ctx.Label("setUp")
	m.setUp()
	ctx.JMP(operand.LabelRef("first"))
}
