package ultimate_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

func TestAdviceWithDeadCardsEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		// Smaller decks keep the earlier streets within reach of brute force.
		street := rapid.SampledFrom([]struct{ board, deck, dead int }{{5, 52, 14}, {3, 24, 6}, {0, 16, 4}}).Draw(rt, "street")
		all := anyCards(rt, street.deck)
		dead := rapid.IntRange(1, street.dead).Draw(rt, "dead")
		spot := ultimate.Spot{Hole: all[:2], Board: all[2 : 2+street.board], Dead: all[len(all)-dead:]}
		slow := &ultimate.SlowGame{Deck: all.Set() &^ spot.Dead.Set(), Blind: anyBlindTable.Draw(rt, "blind"), Scale: sixtieths}
		if rapid.Bool().Draw(rt, "progressive") {
			spot.Progressive, slow.Prize = smallPrizes, smallPrize
		}
		solver, err := ultimate.NewShortDeckSolver(slow.Blind, all.Set())
		require.NoError(rt, err)
		assertAdvice(t.Context(), rt, solver, slow, spot)
	})
}

func TestBadDeadCardsAreRefused(t *testing.T) {
	solver := newSolver(t, "500,50,10,3,3:2,1")
	for dead, cause := range map[string]string{"As": "As", "2c 2c": "2c", "??": "to be known", "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d": "at most 14"} {
		var list card.List
		for i := 0; i < len(dead); i += 3 {
			list = append(list, cards(t, dead[i:i+2])...)
		}
		_, err := solver.Advise(t.Context(), ultimate.Spot{Hole: cards(t, "As Kd"), Dead: list})
		require.ErrorContains(t, err, cause)
	}
}

// Every spot that the best play reaches on a short deck is asked for, up to the suits of the hole.
func TestTheCardCountsTheSpotsThatItIsRightIn(t *testing.T) {
	const deck = card.Set(0x0f80_0f80_0f80_0f80) // nines to kings
	solver, err := ultimate.NewShortDeckSolver(ultimate.BlindTable{}, deck)
	require.NoError(t, err)
	printed, err := solver.Card(t.Context())
	require.NoError(t, err)
	limit := -1
	for _, line := range printed.River {
		_, _ = fmt.Sscanf(line.Holding.English, "at most %d", &limit) // only one line has it
	}
	spots := map[string]map[ultimate.Action]int64{}
	var alike int64 // the holes that the one being played stands for
	ask := func(holding string, hole, flop, rest card.Set) ultimate.Action {
		best, err := solver.Best(t.Context(), ultimate.Spot{Hole: hole.List(), Board: append(flop.List(), rest.List()...)})
		require.NoError(t, err)
		if spots[holding] == nil {
			spots[holding] = map[ultimate.Action]int64{}
		}
		spots[holding][best] += alike
		return best
	}
	for _, class := range suits.Classes(deck, 2) {
		hole := class.Cards
		if alike = class.Size; ask("", hole, 0, 0) != ultimate.Check {
			continue
		}
		ultimate.Subsets(deck&^hole, 3, func(flop card.Set) {
			holding := ""
			if made := eval.High(hole | flop).Category(); made >= eval.TwoPair && made > eval.High(flop).Category() {
				holding = printed.Flop[0].Holding.English
			}
			if ask(holding, hole, flop, 0) == ultimate.Check {
				ultimate.Subsets(deck&^(hole|flop), 2, func(rest card.Set) { ask(riverHolding(deck, hole, flop|rest, limit), hole, flop, rest) })
			}
		})
	}
	require.NotEmpty(t, printed.River)
	for _, line := range append(printed.River, printed.Flop[0]) {
		var all int64
		for _, n := range spots[line.Holding.English] {
			all += n
		}
		right := spots[line.Holding.English][line.Action]
		assert.Equal(t, big.NewRat(right, all).RatString(), line.Right.RatString(), line.Holding.English)
		assert.GreaterOrEqual(t, 2*right, all)
	}
}

func riverHolding(deck, hole, board card.Set, limit int) string {
	hand, outs := eval.High(hole|board), 0
	if hand.Category() > eval.High(board).Category() {
		return "a better kind of hand than the board alone"
	}
	ultimate.Subsets(deck&^(hole|board), 1, func(c card.Set) {
		if eval.High(board|c) > hand {
			outs++
		}
	})
	if outs > limit {
		return "anything else"
	}
	return fmt.Sprintf("at most %d unseen cards would beat you, each alone with the board", limit)
}
