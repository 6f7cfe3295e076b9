package ultimate

import (
	"cmp"
	"context"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/ultimate/internal/suits"
)

// HouseEdge returns the player's exact mean loss for each unit bet on Trips.
// It is negative if the table favours the player.
func (t TripsTable) HouseEdge(ctx context.Context) (*big.Rat, error) {
	if err := cmp.Or(validateRows(tripsName, t.rows()), checkContext(ctx)); err != nil {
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
func countGrades(ctx context.Context, deck card.Set, on SideHand) ([grades]int64, error) {
	switch {
	case on.beaten():
		return countBeaten(ctx, newSpace(deck), on)
	case on == OnFlop:
		return countHands(deck, holeCards+flopCards), nil
	default: // the bank's hands fall as the player's do
		return countHands(deck, holeCards+boardCards), nil
	}
}

// countHands counts the sets of n cards by their hand.
func countHands(deck card.Set, n int) (hands [grades]int64) {
	for _, family := range suits.Families(deck, n) {
		plain := family.Size
		for flush := range suits.Flushes(family, 5) {
			hands[gradeOf(eval.High(flush.Cards))] += flush.Size
			plain -= flush.Size
		}
		hands[gradeOf(eval.High(family.Cards))] += plain
	}
	return hands
}

func countBeaten(ctx context.Context, sp *space, on SideHand) (deals [grades]int64, err error) {
	type state struct {
		family
		deals [grades]int64
	}
	states, err := share(ctx, sp.families, func(int) {}, func(w *state, boards suits.Class) {
		for r := range w.rankings(sp, boards, nil) {
			for i, g := range r.groups {
				beaten := r.Counts[i].Losses
				if on == OnBeaten { // each such deal has a twin with the two holes exchanged
					beaten *= 2
				}
				w.deals[g.grade] += g.all * beaten
				w.deals[unpaid] += g.all * (r.Counts[i].Total() - beaten)
			}
		}
	})
	for _, w := range states {
		for g, n := range w.deals {
			deals[g] += n
		}
	}
	return deals, err
}
