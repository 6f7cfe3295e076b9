package eval

import "github.com/croupier/croupier/card"

// HighBatch sets dst[i] to High(src[i]). Like copy, it does as many hands as
// both slices hold. From a few dozen hands up, it is faster than a loop where
// the CPU has SSE4.1, and several times faster with AVX2 or AVX-512.
func HighBatch(dst []HighRank, src []card.Set) { fastest.highBatch(dst, src) }

// LowBatch is [HighBatch] for [Low].
func LowBatch(dst []LowRank, src []card.Set) { fastest.lowBatch(dst, src) }

// A kernel is a way of ranking many hands at once. All give the same ranks.
type kernel uint8

const (
	portable kernel = iota
	sse             // with SSSE3 and SSE4.1
	avx2
	avx512
	avx512BITALG // with an instruction that counts bits
)

// Inlined into their callers, these loops run out of registers.

//go:noinline
func highPortable(dst []HighRank, src []card.Set) {
	for i := range min(len(dst), len(src)) {
		dst[i] = High(src[i])
	}
}

//go:noinline
func lowPortable(dst []LowRank, src []card.Set) {
	for i := range min(len(dst), len(src)) {
		dst[i] = Low(src[i])
	}
}
