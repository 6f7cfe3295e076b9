//go:build !amd64 || purego

package equity

func findWinners[R rank](won *[batchSize]columnSet, ranks [][batchSize]R, deals int) {
	winnersPortable(won, ranks, deals)
}
