package holdem_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// One loop plays a hand to its end. Here everybody checks or calls, and shows.
func Example() {
	deck := card.Shuffled()
	top, _ := card.ParseList("As Kh Ah Kd 2c 7d 8c Qs 3d Th 4s Ad")
	if err := deck.Stack(top...); err != nil {
		log.Fatal(err)
	}
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10},
		Stacks: table.Stacks{1: 500, 2: 500},
		Deck:   deck,
	})
	for err == nil && hand.Waiting() != table.WaitNothing {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(hand.Turn(), hand.Legal().Passive())
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	result, _ := hand.Result()
	winner := result.Pots[0].Winners[0]
	fmt.Printf("seat %d wins %d with %v\n", winner.Seat, winner.Amount, winner.Hand.Cards)
	// Output: seat 1 wins 20 with As Ah Ad Qs Th
}

// threeHanded deals a hand at 50/100 in which seat 3 is first to act.
func threeHanded(house rules.House) *holdem.Hand {
	hand, err := holdem.New(holdem.Setup{
		House:  house,
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 5000, 2: 5000, 3: 5000},
	})
	if err == nil {
		err = hand.Deal()
	}
	if err != nil {
		log.Fatal(err)
	}
	return hand
}

// A strict action is legal or refused.
func Example_strictAction() {
	hand := threeHanded(rules.Partouche())
	legal := hand.Legal()
	fmt.Println(legal.Moves, legal.Call, legal.MinRaise, legal.MaxRaise)
	fmt.Println(hand.Act(3, table.RaiseTo(150)))
	// Output:
	// [fold call raise all-in] 100 200 5000
	// seat 3 must raise to at least 200, P3
}

// A gesture gets a ruling, which the house can put into words.
func Example_gesture() {
	house := rules.Partouche()
	hand := threeHanded(house)
	stringBet := table.Pushes(100).Then(table.Pushes(500))
	ruling, err := hand.Gesture(3, stringBet)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruling.Action.Move, ruling.Returned, ruling.Articles)
	fmt.Println(house.Explain(ruling, table.English))
	fmt.Println(house.Explain(ruling, table.French))
	// Output:
	// call 500 [P5 P9]
	// Seat 3 calls 100, and takes back 500. Only the first motion counts, and of a splash only the first chip (P5, P9).
	// Le siège 3 suit à 100, et reprend 500. On ne retient que le premier mouvement, et d'une pluie de jetons que le premier (P5, P9).
}

// What the book leaves to the director comes back as a referral. Its default is
// applied at once, and the director overrules to take another option.
func Example_referral() {
	house := rules.Partouche()
	hand := threeHanded(house)
	ruling, err := hand.Report(table.Incident{Kind: table.ShowedHand, Seat: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, option := range ruling.Referral {
		fmt.Println("option:", rules.Describe(ruling.Seat, option, table.English))
	}
	fmt.Println("live:", hand.View(table.NoSeat).Live)

	ruling, err = hand.Decide(table.Decision{Overrules: ruling.Number, Outcome: ruling.Referral[2], Reason: "nobody saw it"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(house.Explain(ruling, table.English))
	fmt.Println("live:", hand.View(table.NoSeat).Live)
	// Output:
	// option: seat 1's hand is dead
	// option: play goes on
	// option: seat 1 gets a warning
	// live: 2 3
	// Seat 1 gets a warning. The director so decides: "nobody saw it" (P1).
	// live: 1 2 3
}

// At a real table the dealer types the cards in as they are seen.
func Example_typedCards() {
	cards := func(text string) card.List {
		list, err := card.ParseList(text)
		if err != nil {
			log.Fatal(err)
		}
		return list
	}
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10},
		Stacks: table.Stacks{1: 100, 2: 100},
		Typed:  true,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, err := range []error{
		hand.DealCards(table.Cards{}), // face down, and unknown
		hand.Act(2, table.Action{Move: table.AllIn}),
		hand.Act(1, table.Action{Move: table.Call}),
		hand.Reveal(1, cards("Qs Qh")...),
		hand.Reveal(2, cards("Ac Kc")...),
		hand.DealCards(table.Cards{Board: cards("2c 7c 9d")}),
		hand.DealCards(table.Cards{Board: cards("Qs")}),
		hand.DealCards(table.Cards{Board: cards("3h")}),
		hand.DealCards(table.Cards{Board: cards("Jc")}),
	} {
		if err != nil {
			fmt.Println("refused:", err)
		}
	}
	fmt.Println(hand.Stacks()[1], hand.Stacks()[2])
	// Output:
	// refused: the card Qs is already out, C11
	// 0 200
}

// A saved hand holds every secret, and goes on exactly where it stopped.
func ExampleRestore() {
	saved, err := threeHanded(rules.TDA2024()).Save()
	if err != nil {
		log.Fatal(err)
	}
	_, err = holdem.Restore(rules.Partouche(), saved)
	fmt.Println(err)
	hand, err := holdem.Restore(rules.TDA2024(), saved)
	fmt.Println(hand.Turn(), err)
	// Output:
	// cannot restore: saved under the house "tda2024", not "partouche"
	// 3 <nil>
}
