//go:build !purego

package equity

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func findWinners[R rank](won *[batchSize]columnSet, ranks [][batchSize]R, deals int) {
	if !cpu.X86.HasAVX2 {
		winnersPortable(won, ranks, deals)
		return
	}
	// Assembly cannot be generic, and every kind of rank is a uint32.
	winnersAVX2(won[:deals], (*uint32)(unsafe.Pointer(&ranks[0][0])), len(ranks), batchSize)
}

// winnersAVX2 works on 16 deals at a time, of which batchSize is a multiple. One
// player's ranks start stride places after another's.
//
//go:noescape
func winnersAVX2(won []columnSet, ranks *uint32, players, stride int)
