package equity

// winnersPortable sets won[i] to the players whose rank in deal i is the greatest
// and is not 0. Who wins is unpredictable, so it is written to compile without branches.
func winnersPortable[R rank](won *[batchSize]columnSet, ranks [][batchSize]R, deals int) {
	// Four deals at a time share the cost of the loops over players. Places past
	// the last deal hold stale ranks, which do no harm.
	for i := 0; i < deals && i <= batchSize-4; i += 4 {
		bestA, bestB, bestC, bestD := R(1), R(1), R(1), R(1)
		for p := range ranks {
			r := (*[4]R)(ranks[p][i:])
			bestA, bestB, bestC, bestD = max(bestA, r[0]), max(bestB, r[1]), max(bestC, r[2]), max(bestD, r[3])
		}
		var a, b, c, d int
		for p := range ranks {
			r := (*[4]R)(ranks[len(ranks)-1-p][i:]) // the last player first, to end in the top bit
			a, b, c, d = 2*a+oneIf(r[0] == bestA), 2*b+oneIf(r[1] == bestB), 2*c+oneIf(r[2] == bestC), 2*d+oneIf(r[3] == bestD)
		}
		won[i], won[i+1], won[i+2], won[i+3] = columnSet(a), columnSet(b), columnSet(c), columnSet(d)
	}
}
