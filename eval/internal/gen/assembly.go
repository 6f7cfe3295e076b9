package main

import (
	"bytes"
	"fmt"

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
}{{"SSE", newSSE}, {"AVX2", newAVX2}, {"AVX512", newAVX512}, {"AVX512BITALG", newAVX512BITALG}}

// assembly returns both kernels for every target.
func assembly() ([]byte, error) {
	ctx, symbols := build.NewContext(), map[string]operand.Mem{}
	machines := map[string]machine{} // by function
	for _, target := range targets {
		emit := func(name string, k kernel) {
			machines[name] = target.machine(ctx, symbols)
			function(ctx, name, machines[name], k)
		}
		emit("high"+target.name, highKernel)
		emit("low"+target.name, lowKernel)
	}
	prepare := func(f *ir.Function) error {
		markBlendsWriteOnly(f)
		schedule(f, machines[f.Name].registers)
		return nil
	}
	complete := func(f *ir.Function) error { return machines[f.Name].complete(f) }
	return compile(ctx, pass.Concat(pass.FunctionPass(prepare), pass.Compile, pass.FunctionPass(complete)))
}

// compile runs the passes that give the functions their registers, and prints Go assembly.
func compile(ctx *build.Context, passes pass.Interface) ([]byte, error) {
	ctx.ConstraintExpr("!purego")
	file, err := ctx.Result()
	if err != nil {
		return nil, err
	}
	if err := passes.Execute(file); err != nil {
		return nil, err
	}
	text, err := printer.NewGoAsm(printer.Config{}).Print(file)
	if err != nil {
		return nil, err
	}
	_, body, _ := bytes.Cut(text, []byte("\n"))
	return append([]byte(header), body...), nil
}

// complete checks a function's registers, since avo hands out all 32 whatever the
// instruction set, and lowers it if need be.
func (m machine) complete(f *ir.Function) error {
	for _, instruction := range f.Instructions() {
		for _, r := range instruction.Registers() {
			if r.Kind() == reg.KindVector && int(reg.ToPhysical(r).PhysicalIndex()) >= m.registers {
				return fmt.Errorf("%s needs more than %d registers", f.Name, m.registers)
			}
		}
	}
	if m.lower != nil {
		m.lower(f)
	}
	return nil
}

// markBlendsWriteOnly corrects avo, which takes a masked blend to read its
// destination, and so keeps a register for each one around the whole loop.
func markBlendsWriteOnly(f *ir.Function) {
	for _, instruction := range f.Instructions() {
		if instruction.Opcode == "VPBLENDMW" {
			instruction.Inputs = instruction.Operands[:len(instruction.Operands)-1]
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
	i, ahead := ctx.GP64(), ctx.GP64()
	ctx.XORQ(i, i)
	ctx.JMP(operand.LabelRef("setUp"))

	// advance finds the vector that many past i. The last overlaps the one before, so
	// that no hand is left over, and stands in for those that would come after it.
	advance := func(to reg.Register, vectors int) {
		ctx.LEAQ(operand.Mem{Base: i, Disp: vectors * m.lanes()}, to)
		ctx.CMPQ(to, last)
		ctx.CMOVQGT(last, to)
	}
	begin := func() draft { return k.begin(m, m.load(operand.Mem{Base: src, Index: ahead, Scale: handBytes})) }
	finish := func(d draft) {
		for half, v := range k.finish(m, d) {
			ctx.VMOVUPS(v, operand.Mem{Base: dst, Index: i, Scale: rankBytes, Disp: half * m.lanes() / 2 * rankBytes})
		}
	}

	ctx.Label("first")
	advance(ahead, 0)
	refined := k.refine(m, begin())
	advance(ahead, 1)
	begun := begin()
	ctx.JMP(operand.LabelRef("more"))

	ctx.Label("loop")
	advance(ahead, 2)
	for line := 0; line < m.lanes()*handBytes; line += cacheLine {
		ctx.PREFETCHT0(operand.Mem{Base: src, Index: ahead, Scale: handBytes, Disp: lookAhead + line})
	}
	finish(refined)
	refined.set(m, k.refine(m, begun))
	begun.set(m, begin())
	advance(i, 1)
	ctx.Label("more")
	ctx.CMPQ(i, last)
	ctx.JNE(operand.LabelRef("loop"))

	finish(refined)
	ctx.VZEROUPPER()
	ctx.RET()

	ctx.Label("setUp")
	m.setUp()
	ctx.JMP(operand.LabelRef("first"))
}

// set copies a draft into the registers of d, for the next turn of the loop.
func (d draft) set(m machine, from draft) {
	m.VMOVUPS(from.upper, d.upper)
	m.VMOVUPS(from.ranks, d.ranks)
	if d.suited != nil {
		m.VMOVUPS(from.suited, d.suited)
	}
}
