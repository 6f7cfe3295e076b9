package showdown_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate/internal/showdown"
)

func countOneByOne(hole, board card.Set) (c showdown.Counts) {
	player, unseen := eval.High(hole|board), (card.All &^ (hole | board)).List()
	for i, a := range unseen {
		for _, b := range unseen[:i] {
			bank := eval.High(board | a.Set() | b.Set())
			var unqualified int64
			if bank.Category() < eval.Pair {
				unqualified = 1
			}
			switch {
			case player > bank:
				c.Wins++
				c.WinsUnqualified += unqualified
			case player < bank:
				c.Losses++
				c.LossesUnqualified += unqualified
			default:
				c.Ties++
			}
		}
	}
	return c
}

func TestEveryHoleEqualsCountingOneByOne(t *testing.T) {
	var all showdown.Tally
	var one showdown.Field
	for _, text := range []string{
		"As Kd 8c 6h 2s", "Ah Kh 4h 7c 2d", "9d 8d 7d 2d 9c", "As Ks Qs Js Ts", "Kc 9c 7c 4c 2c", "3c 3d 3h 3s 2c", "Qc Qd Qh 5h 4h",
	} {
		board, err := card.ParseSet(text)
		require.NoError(t, err)
		all.Deal(board, card.All&^board)
		byKinds := map[int]showdown.Counts{}
		for group := range all.Ranks() {
			byKinds[all.Kinds(group)] = all.Counts[group]
		}
		unseen := (card.All &^ board).List()
		for i, a := range unseen {
			for _, b := range unseen[:i] {
				hole := card.SetOf(a, b)
				want := countOneByOne(hole, board)
				require.Equal(t, want, byKinds[showdown.Pair(hole, showdown.FlushSuit(board))], "%v on %v", hole, board)
				one.Deal(board, card.All&^(board|hole))
				require.Equal(t, want, one.Against(eval.High(hole|board)), "%v on %v", hole, board)
			}
		}
	}
}
