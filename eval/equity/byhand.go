package equity

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/croupier/croupier/card"
)

// HandResult is the result when a player holds one hand of their range.
type HandResult struct {
	Hand card.Set `json:"hand"`
	Result
}

func (q rangeQuestion) byHand(ctx context.Context, player int, o Options) ([]HandResult, error) {
	const samplesPerHand = 10_000
	whole, err := q.counter()
	if err != nil {
		return nil, err
	}
	if player < 0 || player >= len(q.Players) {
		return nil, errorf("there is no player %d", player+1)
	}
	// The whole question decides the method, or 1,326 quick counts could take minutes.
	switch exact, err := o.counts(ctx, whole); {
	case err != nil:
		return nil, err
	case exact:
		o.Method = Exact
	default:
		o.Method = Sampled
	}
	if o.StdErr == 0 {
		o.Samples = cmp.Or(o.Samples, samplesPerHand)
	}

	var results []HandResult
	q.Players = slices.Clone(q.Players)
	for _, hand := range whole.ranges[player].hands {
		if _, least := stabilizer(nil, whole.group, hand); !least {
			continue // another hand differs only by its suits, and stands for this one
		}
		q.Players[player] = Range{hands: []card.Set{hand}}
		c, err := q.counter()
		if err != nil {
			continue // the whole is valid, so this hand leaves another player none
		}
		r, err := compute(ctx, c.deal, c, o)
		if errors.Is(err, errNoDeal) || errors.Is(err, errRareDeal) {
			continue
		} else if err != nil {
			return nil, err
		}
		for _, renamed := range whole.group {
			results = append(results, HandResult{renamed.apply(hand), Result{r.Exact, r.Deals, slices.Clone(r.Players)}})
		}
	}
	if len(results) == 0 {
		return nil, errNoDeal
	}
	slices.SortFunc(results, func(a, b HandResult) int {
		return cmp.Or(cmp.Compare(b.Players[player].Equity, a.Players[player].Equity), cmp.Compare(b.Hand, a.Hand))
	})
	return slices.CompactFunc(results, func(a, b HandResult) bool { return a.Hand == b.Hand }), nil
}
