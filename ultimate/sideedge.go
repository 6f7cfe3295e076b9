package ultimate

import (
	"cmp"
	"context"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate/internal/showdown"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// HouseEdge returns the player's exact mean loss for each unit bet on Trips.
// It is negative if the table favours the player.
func (t TripsTable) HouseEdge(ctx context.Context) (*big.Rat, error) {
	if err := cmp.Or(t.rows().validate("Trips"), checkContext(ctx)); err != nil {
		return nil, err
	}
	return t.rows().houseEdge(ctx, card.All, OnPlayer)
}

// HouseEdge returns the player's exact mean loss for each unit bet, however
// they play. It is negative if the table favours the player.
func (b SideBet) HouseEdge(ctx context.Context) (*big.Rat, error) {
	if err := cmp.Or(b.validate(), checkContext(ctx)); err != nil {
		return nil, err
	}
	return b.rows().houseEdge(ctx, card.All, b.On)
}

func (r rows) houseEdge(ctx context.Context, deck card.Set, on SideHand) (*big.Rat, error) {
	deals, err := countGrades(ctx, deck, on)
	if err != nil {
		return nil, err
	}
	var all int64
	loss := new(big.Rat)
	for g, n := range deals {
		all += n
		each := big.NewRat(1, 1)
		if odds, pays := r.odds(grade(g)); pays {
			each.Neg(odds.rat())
		}
		loss.Add(loss, each.Mul(each, big.NewRat(n, 1)))
	}
	return loss.Quo(loss, big.NewRat(all, 1)), nil
}

// unpaid is a grade that no table lists. It stands for a deal in which no hand counts.
const unpaid = grade(eval.HighCard)

// countGrades counts equally likely deals by the hand that a bet is paid on.
func countGrades(ctx context.Context, deck card.Set, on SideHand) (deals [grades]int64, err error) {
	classes := suits.Classes(deck, boardCards)
	if on == OnFlop { // a hole and a flop are any five cards
		for _, five := range classes {
			deals[gradeOf(eval.High(five.Cards))] += five.Size
		}
		return deals, nil
	}
	type state struct {
		field  showdown.Field
		counts [showdown.MaxGroups]showdown.Counts
		deals  [grades]int64
	}
	states, err := share(ctx, byShape(classes), func(int) {}, func(w *state, alike []suits.Class) {
		var boards int64
		for _, board := range alike {
			boards += board.Size
		}
		w.field.Deal(alike[0].Cards, deck&^alike[0].Cards)
		if on.beaten() {
			w.field.CountAll(&w.counts)
		}
		for group, hand := range w.field.Ranks() {
			holes := boards * w.field.Size(group)
			if !on.beaten() { // the bank's hands fall as the player's do
				w.deals[gradeOf(hand)] += holes
				continue
			}
			beaten := w.counts[group].Losses
			if on == OnBeaten { // each such deal has a twin with the two holes exchanged
				beaten *= 2
			}
			w.deals[gradeOf(hand)] += holes * beaten
			w.deals[unpaid] += holes * (w.counts[group].Total() - beaten)
		}
	})
	for _, w := range states {
		for g, n := range w.deals {
			deals[g] += n
		}
	}
	return deals, err
}
