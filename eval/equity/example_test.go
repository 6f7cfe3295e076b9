package equity_test

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval/equity"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ExampleHoldem_Compute() {
	hand := equity.Holdem{Players: []equity.Range{must(equity.ParseRange("AhKh")), must(equity.ParseRange("QsQd"))}}
	result := must(hand.Compute(context.Background(), equity.Options{}))
	s := result.Players[0]
	fmt.Printf("%d wins, %d losses, %d ties: %.2f%%, exact: %t\n", s.Wins, s.Losses, s.Ties, 100*s.Equity, result.Exact)
	// Output: 787966 wins, 917606 losses, 6732 ties: 46.21%, exact: true
}

// Several unknown opponents make too many deals to count, so they are sampled.
func ExampleAnyHand() {
	hand := equity.Holdem{Players: []equity.Range{must(equity.ParseRange("AA")), equity.AnyHand(), equity.AnyHand(), equity.AnyHand()}}
	result := must(hand.Compute(context.Background(), equity.Options{Seed: 1}))
	s := result.Players[0]
	fmt.Printf("%.0f%% ± %.1f, exact: %t\n", 100*s.Equity, 200*s.StdErr, result.Exact)
	// Output: 64% ± 0.1, exact: false
}

// With one card to come, a four, a five or a six beats a made eight.
func ExampleRazz_Compute() {
	hand := equity.Razz{Players: []card.Set{
		must(card.ParseSet("Ac 2c 3d 7h Ks Kd")),
		must(card.ParseSet("8c 6d 6h 3s 2d Ah 8d")),
	}}
	result := must(hand.Compute(context.Background(), equity.Options{}))
	fmt.Println(result.Players[0].Wins, "outs in", result.Deals)
	// Output: 10 outs in 39
}

func ExampleParseRange() {
	r := must(equity.ParseRange("QQ+, A5s-A3s, KhQh"))
	fmt.Println(r.Len(), "hands:", r)
	// Output: 31 hands: AA,A5s,A4s,A3s,KK,KhQh,QQ
}

// The first player has ace-king half as often as the cards would have it, and the
// second plays the best 15% of hands. Sampling stops once the error is small enough.
func ExampleOptions() {
	hand := equity.Holdem{Players: []equity.Range{must(equity.ParseRange("QQ+,AKs:0.5")), must(equity.ParseRange("15%"))}}
	result := must(hand.Compute(context.Background(), equity.Options{Method: equity.Sampled, StdErr: 0.0005}))
	s := result.Players[0]
	fmt.Printf("%.0f%% ± %.1f\n", 100*s.Equity, 200*s.StdErr)
	// Output: 74% ± 0.1
}

// Both hands win with an ace or a king. The hearts also win with any of the nine hearts left.
func ExampleHoldem_ByHand() {
	hand := equity.Holdem{
		Players: []equity.Range{must(equity.ParseRange("AhKh,AsKs")), must(equity.ParseRange("QsQd"))},
		Board:   must(card.ParseSet("2h 7h 9c 4d")),
	}
	for _, r := range must(hand.ByHand(context.Background(), 0, equity.Options{})) {
		fmt.Println(r.Hand, "wins", r.Players[0].Wins, "in", r.Deals)
	}
	// Output:
	// Ah Kh wins 15 in 44
	// As Ks wins 6 in 44
}
