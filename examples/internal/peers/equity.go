package main

import (
	"context"
	"fmt"
	"math"

	hankin "github.com/paulhankin/poker/v2/poker"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval/equity"
)

// checkEquity makes sure that a library answered the question asked.
func checkEquity(got float64) error {
	const want = (787_966 + 6_732/2.0) / 1_712_304
	if math.Abs(got-want) > 1e-9 {
		return fmt.Errorf("AhKh has %v against QsQd, not %v", got, want)
	}
	return nil
}

func equityContests() ([]contest, error) {
	var (
		ours   equity.Holdem
		theirs [][2]hankin.Card
	)
	for _, hole := range [][2]card.Card{
		{card.New(card.Ace, card.Hearts), card.New(card.King, card.Hearts)},
		{card.New(card.Queen, card.Spades), card.New(card.Queen, card.Diamonds)},
	} {
		r, err := equity.NewRange(card.SetOf(hole[:]...))
		if err != nil {
			return nil, err
		}
		var converted [2]hankin.Card
		for i, c := range hole {
			if converted[i], err = toHankin(c); err != nil {
				return nil, err
			}
		}
		ours.Players, theirs = append(ours.Players, r), append(theirs, converted)
	}
	return []contest{{
		&job{name: "equity", units: 1, run: func() error {
			result, err := ours.Compute(context.Background(), equity.Options{})
			if err != nil {
				return err
			}
			return checkEquity(result.Players[0].Equity)
		}},
		[]*job{{name: "paulhankin.HoldemEquities", units: 1, run: func() error {
			result, err := hankin.HoldemEquities(theirs, nil)
			if err != nil {
				return err
			}
			return checkEquity(result[0].Equity)
		}}},
	}}, nil
}
