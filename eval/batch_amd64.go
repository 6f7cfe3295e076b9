//go:build !purego

package eval

import (
	"golang.org/x/sys/cpu"

	"github.com/croupier/croupier/card"
)

var fastest = detect()

func detect() kernel {
	switch x := &cpu.X86; {
	case !x.HasSSSE3 || !x.HasSSE41:
		return portable
	case !x.HasAVX2:
		return sse
	case !x.HasAVX512F || !x.HasAVX512BW:
		return avx2
	case !x.HasAVX512BITALG:
		return avx512
	}
	return avx512BITALG
}

const (
	sseHands    = 8
	avx2Hands   = 16
	avx512Hands = 32
	// Assembly cannot be preempted, so a long batch goes in pieces.
	maxPiece = 1 << 16
)

// The calls below are direct, so that a caller's slices may stay on its stack.

func (k kernel) highBatch(dst []HighRank, src []card.Set) {
	for len(dst) > 0 && len(src) > 0 {
		n := min(len(dst), len(src), maxPiece)
		switch {
		case k >= avx512BITALG && n >= avx512Hands:
			highAVX512BITALG(dst, src[:n])
		case k >= avx512 && n >= avx512Hands:
			highAVX512(dst, src[:n])
		case k >= avx2 && n >= avx2Hands:
			highAVX2(dst, src[:n])
		case k >= sse && n >= sseHands:
			highSSE(dst, src[:n])
		default:
			highPortable(dst, src[:n])
		}
		dst, src = dst[n:], src[n:]
	}
}

func (k kernel) lowBatch(dst []LowRank, src []card.Set) {
	for len(dst) > 0 && len(src) > 0 {
		n := min(len(dst), len(src), maxPiece)
		switch {
		case k >= avx512BITALG && n >= avx512Hands:
			lowAVX512BITALG(dst, src[:n])
		case k >= avx512 && n >= avx512Hands:
			lowAVX512(dst, src[:n])
		case k >= avx2 && n >= avx2Hands:
			lowAVX2(dst, src[:n])
		case k >= sse && n >= sseHands:
			lowSSE(dst, src[:n])
		default:
			lowPortable(dst, src[:n])
		}
		dst, src = dst[n:], src[n:]
	}
}

// Each kernel needs a vector's worth of hands in src, and room for all in dst.

//go:noescape
func highAVX512BITALG(dst []HighRank, src []card.Set)

//go:noescape
func lowAVX512BITALG(dst []LowRank, src []card.Set)

//go:noescape
func highAVX512(dst []HighRank, src []card.Set)

//go:noescape
func lowAVX512(dst []LowRank, src []card.Set)

//go:noescape
func highAVX2(dst []HighRank, src []card.Set)

//go:noescape
func lowAVX2(dst []LowRank, src []card.Set)

//go:noescape
func highSSE(dst []HighRank, src []card.Set)

//go:noescape
func lowSSE(dst []LowRank, src []card.Set)
