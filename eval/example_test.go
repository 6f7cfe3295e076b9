package eval_test

import (
	"fmt"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
)

func cards(text string) card.Set {
	set, err := card.ParseSet(text)
	if err != nil {
		panic(err)
	}
	return set
}

func ExampleHigh() {
	board := cards("Ah Qd Qh 7h 2c")
	aces, hearts := eval.High(board|cards("As Ac")), eval.High(board|cards("Kh 3h"))
	fmt.Println(aces)
	fmt.Println(hearts)
	fmt.Println(aces > hearts)
	// Output:
	// Full house, aces over queens
	// Flush, ace high
	// true
}

// The lower hand has the greater rank, so one comparison serves every game.
func ExampleLow() {
	eight, paired := eval.Low(cards("8c 6d 4h 2s Ac Kd Kh")), eval.Low(cards("Ad Ah 2c 2d 3c 3d 4c"))
	fmt.Println(eight)
	fmt.Println(paired)
	fmt.Println(eight > paired)
	// Output:
	// 8-6-4-2-A
	// Pair of aces (A-A-4-3-2)
	// true
}

func ExampleDescribeHigh() {
	d, err := eval.DescribeHigh(cards("Ac 2d 3h 4s 5c Kd Kh"))
	if err != nil {
		panic(err)
	}
	fmt.Printf("%v: %v\n%s\n%s\n", d.Category, d.Cards, d.English, d.French)
	// Output:
	// straight: 5c 4s 3h 2d Ac
	// Straight, five high
	// Quinte au cinq
}

func ExampleBestLow() {
	fmt.Println(eval.BestLow(cards("7c 7s 5d 4h 2c As Kd")))
	// Output: As 7s 5d 4h 2c <nil>
}

// Count the river cards that complete a draw.
func ExampleHighBatch() {
	held := cards("9h 8h 7h 6c 2h Kd")
	var hands []card.Set
	for river := range (card.All &^ held).Cards() {
		hands = append(hands, held|river.Set())
	}
	ranks := make([]eval.HighRank, len(hands))
	eval.HighBatch(ranks, hands)

	outs := 0
	for _, r := range ranks {
		if r.Category() >= eval.Straight {
			outs++
		}
	}
	fmt.Println(outs, "outs in", len(hands))
	// Output: 15 outs in 46
}

func ExampleOmahaHigh() {
	hole, _ := card.ParseSet("As Kd Qd Jc")
	board, _ := card.ParseSet("2s 5s 8s 9s Th")
	fmt.Println(eval.OmahaHigh(hole, board)) // one spade in the hand makes no flush
	fmt.Println(eval.Ranking{Goal: eval.HighHand, MustPlay: 2}.Describe(hole, board).Cards)
	// Output:
	// Straight, queen high
	// Qd Jc Th 9s 8s
}

func ExampleShortDeck() {
	hand, _ := card.ParseSet("As Ad Ac 6h 7h 8d 9c")
	fmt.Println(eval.ShortDeck(hand))
	fmt.Println(eval.ShortDeckTripsHigh(hand))
	// Output:
	// Straight, nine high
	// Three of a kind, aces
}
