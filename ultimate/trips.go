package ultimate

import (
	"cmp"
	"context"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// HouseEdge returns the player's exact mean loss for each unit bet on Trips.
// It is negative if the table favours the player.
func (t TripsTable) HouseEdge(ctx context.Context) (*big.Rat, error) {
	rows := t.rows()
	if err := cmp.Or(rows.validate("Trips"), checkContext(ctx)); err != nil {
		return nil, err
	}
	deals, err := countGrades(ctx)
	if err != nil {
		return nil, err
	}
	var all int64
	loss := new(big.Rat)
	for g, n := range deals {
		all += n
		each := big.NewRat(1, 1)
		if odds, pays := rows.odds(grade(g)); pays {
			each.Neg(odds.rat())
		}
		loss.Add(loss, each.Mul(each, big.NewRat(n, 1)))
	}
	return loss.Quo(loss, big.NewRat(all, 1)), nil
}

// countGrades counts the deals of a board and a hole that make each hand.
func countGrades(ctx context.Context) (deals [grades]int64, err error) {
	type state struct {
		field showdown.Field
		deals [grades]int64
	}
	shapes := byShape(suits.Classes(card.All, boardCards))
	states, err := share(ctx, shapes, func(int) {}, func(w *state, alike []suits.Class) {
		var boards int64
		for _, board := range alike {
			boards += board.Size
		}
		w.field.Deal(alike[0].Cards, card.All&^alike[0].Cards)
		for group, hand := range w.field.Ranks() {
			w.deals[gradeOf(hand)] += boards * w.field.Size(group)
		}
	})
	for _, w := range states {
		for g, n := range w.deals {
			deals[g] += n
		}
	}
	return deals, err
}
