package equity

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/floortest/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func cards(t require.TestingT, text string) card.Set {
	set, err := card.ParseSet(text)
	require.NoError(t, err)
	return set
}

func ranges(t require.TestingT, texts ...string) (players []Range) {
	for _, text := range texts {
		r, err := ParseRange(text)
		require.NoError(t, err)
		players = append(players, r)
	}
	return players
}

// naive plays out every deal, one at a time, with no weights and no symmetry.
type naive struct{ Result }

func subsets(chosen, pool card.Set, n int, visit func(card.Set)) {
	if n == 0 {
		visit(chosen)
		return
	}
	for pool != 0 {
		c := card.Set(1) << bits.TrailingZeros64(uint64(pool))
		pool &^= c
		subsets(chosen|c, pool, n-1, visit)
	}
}

func (n *naive) showdown(ranks []uint32) {
	n.Deals++
	best, winners := slices.Max(ranks), 0
	for _, r := range ranks {
		if r == best {
			winners++
		}
	}
	for p, r := range ranks {
		switch s := &n.Players[p]; {
		case r != best:
			s.Losses++
		case winners == 1:
			s.Wins++
			s.Equity++
		default:
			s.Ties++
			s.Equity += 1 / float64(winners)
		}
	}
}

func (n *naive) finish() Result {
	for p := range n.Players {
		n.Players[p].Equity /= float64(n.Deals)
	}
	return n.Result
}

func naiveHoldem(h Holdem) Result {
	n := naive{Result{Exact: true, Players: make([]Share, len(h.Players))}}
	ranks := make([]uint32, len(h.Players))
	var deal func(holes []card.Set, used card.Set)
	deal = func(holes []card.Set, used card.Set) {
		if len(holes) < len(h.Players) {
			for _, hand := range h.Players[len(holes)].Hands() {
				if hand&used == 0 {
					deal(append(holes, hand), used|hand)
				}
			}
			return
		}
		subsets(h.Board, card.All&^used, 5-h.Board.Len(), func(board card.Set) {
			for p, hole := range holes {
				ranks[p] = uint32(eval.High(hole | board))
			}
			n.showdown(ranks)
		})
	}
	deal(nil, h.Board|h.Dead)
	return n.finish()
}

func naiveRazz(r Razz) Result {
	n := naive{Result{Exact: true, Players: make([]Share, len(r.Players))}}
	ranks := make([]uint32, len(r.Players))
	var deal func(p int, pool card.Set)
	deal = func(p int, pool card.Set) {
		if p == len(r.Players) {
			n.showdown(ranks)
			return
		}
		subsets(r.Players[p], pool, 7-r.Players[p].Len(), func(hand card.Set) {
			ranks[p] = uint32(eval.Low(hand))
			deal(p+1, pool&^hand)
		})
	}
	pool := card.All &^ r.Dead
	for _, known := range r.Players {
		pool &^= known
	}
	deal(0, pool)
	return n.finish()
}

func requireSame(t require.TestingT, want, got Result) {
	require.Len(t, got.Players, len(want.Players))
	for p := range want.Players {
		require.InDelta(t, want.Players[p].Equity, got.Players[p].Equity, 1e-9)
		want.Players[p].Equity = got.Players[p].Equity
	}
	require.Equal(t, want, got)
}
