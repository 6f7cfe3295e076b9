package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/reg"
)

// winners returns package equity's kernel, which finds the players with the best
// rank in each of many deals. Its caller promises at least one player, and room
// to round the deals up to a whole turn of the loop.
func winners() ([]byte, error) {
	const perVector, perTurn = 8, 16
	ctx := build.NewContext()
	ctx.Function("winnersAVX2")
	ctx.Attributes(attr.NOSPLIT)
	ctx.SignatureExpr("func(won []uint16, ranks *uint32, players, stride int)")
	won, left := ctx.Load(ctx.Param("won").Base(), ctx.GP64()), ctx.Load(ctx.Param("won").Len(), ctx.GP64())
	ranks := ctx.Load(ctx.Param("ranks"), ctx.GP64())
	stride, end := ctx.Load(ctx.Param("stride"), ctx.GP64()), ctx.Load(ctx.Param("players"), ctx.GP64())
	ctx.IMULQ(stride, end)
	ones, player := ctx.YMM(), ctx.GP64()
	ctx.VPCMPEQD(ones, ones, ones)
	ctx.VPSRLD(operand.U8(31), ones, ones)

	// eachPlayer goes from the last player to the first, two vectors of deals at a time.
	eachPlayer := func(label string, body func(half int, ranks operand.Mem)) {
		ctx.MOVQ(end, player)
		ctx.SUBQ(stride, player)
		ctx.Label(label)
		for half := range perTurn / perVector {
			body(half, operand.Mem{Base: ranks, Index: player, Scale: rankBytes, Disp: half * perVector * rankBytes})
		}
		ctx.SUBQ(stride, player)
		ctx.JGE(operand.LabelRef(label))
	}

	ctx.Label("loop")
	best, sets := [2]reg.VecVirtual{ctx.YMM(), ctx.YMM()}, [2]reg.VecVirtual{ctx.YMM(), ctx.YMM()}
	for half := range best {
		ctx.VMOVDQA(ones, best[half]) // so that a rank of 0 never wins
		ctx.VPXOR(ones, ones, sets[half])
	}
	eachPlayer("findBest", func(half int, ranks operand.Mem) { ctx.VPMAXUD(ranks, best[half], best[half]) })
	eachPlayer("compare", func(half int, ranks operand.Mem) {
		wins := ctx.YMM() // -1 or 0
		ctx.VPCMPEQD(ranks, best[half], wins)
		ctx.VPADDD(sets[half], sets[half], sets[half])
		ctx.VPSUBD(wins, sets[half], sets[half])
	})
	ctx.VPACKUSDW(sets[1], sets[0], sets[0])
	ctx.VPERMQ(operand.U8(0b11_01_10_00), sets[0], sets[0]) // packing mixes the halves of its vectors
	ctx.VMOVUPS(sets[0], operand.Mem{Base: won})
	ctx.ADDQ(operand.U8(perTurn*2), won)
	ctx.ADDQ(operand.U8(perTurn*rankBytes), ranks)
	ctx.SUBQ(operand.U8(perTurn), left)
	ctx.JG(operand.LabelRef("loop"))
	ctx.VZEROUPPER()
	ctx.RET()
	return compile(ctx, pass.Compile)
}
