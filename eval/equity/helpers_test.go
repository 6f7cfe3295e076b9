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

func sets(t require.TestingT, texts ...string) (players []card.Set) {
	for _, text := range texts {
		players = append(players, cards(t, text))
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

// part returns the player's part of what the best rank wins.
func part(ranks []uint32, player int) float64 {
	best, winners := slices.Max(ranks), 0.0
	for _, r := range ranks {
		if r == best {
			winners++
		}
	}
	if ranks[player] != best {
		return 0
	}
	return 1 / winners
}

// showdown counts a deal. Only a hi-lo game has lows.
func (n *naive) showdown(highs, lows []uint32) {
	count := func(counter *uint64, happened bool) {
		if happened {
			*counter++
		}
	}
	n.Deals++
	for p := range highs {
		s, won := &n.Players[p], part(highs, p)
		if lows != nil {
			count(&s.HiLo.HighWins, won == 1)
			count(&s.HiLo.HighTies, won > 0 && won < 1)
			if slices.Max(lows) > 0 {
				low := part(lows, p)
				count(&s.HiLo.LowWins, low == 1)
				count(&s.HiLo.LowTies, low > 0 && low < 1)
				won = (won + low) / 2
			}
			count(&s.HiLo.ThreeQuarters, won == 0.75)
			count(&s.HiLo.Halves, won == 0.5)
			count(&s.HiLo.Quarters, won == 0.25)
		}
		count(&s.Wins, won == 1)
		count(&s.Ties, won > 0 && won < 1)
		count(&s.Losses, won == 0)
		s.Equity += won
	}
}

func (n *naive) finish() Result {
	for p := range n.Players {
		n.Players[p].Equity /= float64(n.Deals)
	}
	return n.Result
}

func naiveHoldem(h Holdem) Result { return naiveRanges(h, eval.High) }

func naiveRanges[R rank](h Holdem, rank func(card.Set) R) Result {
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
				ranks[p] = uint32(rank(hole | board))
			}
			n.showdown(ranks, nil)
		})
	}
	deal(nil, h.Board|h.Dead)
	return n.finish()
}

func naiveRazz(r Razz) Result {
	return naiveGame{hole: 7, high: func(hole, _ card.Set) uint32 { return uint32(eval.Low(hole)) }}.play(r.Players, 0, r.Dead)
}

// A naiveGame deals every unknown card of each hand, and of the board.
type naiveGame struct {
	hole, board int
	high, low   func(hole, board card.Set) uint32
}

func (g naiveGame) play(players []card.Set, shown, dead card.Set) Result {
	n := naive{Result{Exact: true, Players: make([]Share, len(players))}}
	var deal func(holes []card.Set, pool card.Set)
	deal = func(holes []card.Set, pool card.Set) {
		if p := len(holes); p < len(players) {
			subsets(players[p], pool, g.hole-players[p].Len(), func(hole card.Set) { deal(append(holes, hole), pool&^hole) })
			return
		}
		subsets(shown, pool, g.board-shown.Len(), func(board card.Set) {
			var highs, lows []uint32
			for _, hole := range holes {
				if highs = append(highs, g.high(hole, board)); g.low != nil {
					lows = append(lows, g.low(hole, board))
				}
			}
			n.showdown(highs, lows)
		})
	}
	pool := card.All &^ (shown | dead)
	for _, known := range players {
		pool &^= known
	}
	deal(nil, pool)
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
