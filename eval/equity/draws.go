package equity

import (
	"math/bits"

	"github.com/croupier/croupier/card"
)

const (
	suitCount = 4
	rankCount = 13
	laneBits  = 16

	clubs  card.Set = 1<<rankCount - 1
	deuces card.Set = 0x0001_0001_0001_0001
)

func suitCards(suit int) card.Set { return clubs << (laneBits * suit) }

// choose[n][k] is the number of ways to take k of a rank's n cards.
var choose = [suitCount + 1][suitCount + 1]uint64{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}

// A draw is some cards that stand for all the ways to draw the same ranks.
type draw struct {
	cards card.Set
	ways  uint64
}

// appendDraws lists the ways to draw n cards from pool, where suits do not matter.
func appendDraws(list []draw, pool card.Set, n int) []draw {
	return draw{ways: 1}.appendExtensions(list, pool, card.Two, n)
}

func (d draw) appendExtensions(list []draw, pool card.Set, from card.Rank, n int) []draw {
	if n == 0 {
		return append(list, d)
	}
	for r := from; r <= card.Ace; r++ {
		left := pool & (deuces << r)
		available, cards := left.Len(), d.cards
		for taken := 1; taken <= min(available, n); taken++ {
			cards, left = cards|left&-left, left&(left-1)
			more := draw{cards, d.ways * choose[available][taken]}
			if taken == n {
				list = append(list, more)
			} else {
				list = more.appendExtensions(list, pool, r+1, n-taken)
			}
		}
	}
	return list
}

// appendSubsets lists every way to add n cards of pool to cards.
func appendSubsets(list []draw, cards, pool card.Set, n int) []draw {
	if n == 0 {
		return append(list, draw{cards, 1})
	}
	for ; bits.OnesCount64(uint64(pool)) >= n; pool &= pool - 1 {
		list = appendSubsets(list, cards|pool&-pool, pool&(pool-1), n-1)
	}
	return list
}

// subsetsOf lists every set of n cards of pool.
func subsetsOf(pool card.Set, n int) []card.Set {
	draws := appendSubsets(make([]draw, 0, int(binomial(pool.Len(), n))), 0, pool, n)
	sets := make([]card.Set, len(draws))
	for i, d := range draws {
		sets[i] = d.cards
	}
	return sets
}

// binomial is the number of ways to choose k of n, for estimates.
func binomial(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways = ways * float64(n-i) / float64(i+1)
	}
	return ways
}

// mostDraws bounds the length of a list of draws of n cards.
func mostDraws(n int) float64 { return binomial(rankCount+n-1, n) }
