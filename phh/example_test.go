package phh_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func ExampleRead() {
	const file = `
[1]
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.25, 0.50]
min_bet = 0.50
starting_stacks = [50, 31.15]
actions = ['d dh p1 ????', 'd dh p2 AsKs', 'p2 cbr 1.50', 'p1 f']
finishing_stacks = [49.50, 31.65]

[2]
variant = 'FB'
`
	for history, err := range phh.Read("evening.phhs", strings.NewReader(file)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		house, err := history.House()
		if err != nil {
			log.Fatal(err)
		}
		replayed, err := history.Replay(house, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%v: %v, p2 has %s\n", history.Location, replayed.Verdict, history.FormatAmount(replayed.Stacks[1]))
	}
	// Output:
	// evening.phhs:2: hand 1: match, p2 has 31.65
	// evening.phhs:11: hand 2: the variant FB, badugi, is not supported: want NT, FT, NS, PO, FO/8, F7S, F7S/8 or FR
}

func ExampleHistory_Walk() {
	var history phh.History
	err := history.UnmarshalText([]byte(`
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 cbr 6', 'p1 cbr 20', 'p2 f']
`))
	if err != nil {
		log.Fatal(err)
	}
	_, err = history.Walk(rules.TDA2024(), nil, func(next phh.Action, hand table.Hand) {
		if view := hand.View(table.NoSeat); view.Waiting == table.WaitAction {
			fmt.Printf("p%d faces %d, with %d in the pot: %v\n", next.Player, view.ToMatch, view.Pot, next.Verb)
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// p2 faces 2, with 3 in the pot: raise
	// p1 faces 6, with 8 in the pot: raise
	// p2 faces 20, with 26 in the pot: fold
}

func ExampleRecorder() {
	house := rules.Partouche()
	recorder := phh.NewRecorder(house)
	recorder.Names = map[table.Seat]string{1: "North", 2: "South"}
	hand, err := holdem.New(holdem.Setup{
		House:  house,
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 5000, 2: 5000},
		Typed:  true,
		Sink:   recorder.Record,
	})
	if err != nil {
		log.Fatal(err)
	}
	aces := card.List{card.New(card.Ace, card.Spades), card.New(card.Ace, card.Hearts)}
	for _, err := range []error{
		hand.DealCards(table.Cards{Seats: map[table.Seat]card.List{2: aces}}),
		hand.Act(2, table.RaiseTo(300)),
		hand.Act(1, table.Action{Move: table.Fold}),
	} {
		if err != nil {
			log.Fatal(err)
		}
	}

	history, err := recorder.History()
	if err != nil {
		log.Fatal(err)
	}
	history.SetNumber("hand", 17)
	if err := phh.NewWriter(os.Stdout).Write(history); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [1]
	// variant = 'NT'
	// antes = [0, 0]
	// blinds_or_straddles = [50, 100]
	// min_bet = 100
	// starting_stacks = [5000, 5000]
	// actions = ['d dh p1 ????', 'd dh p2 AsAh', 'p2 cbr 300', 'p1 f']
	// hand = 17
	// seats = [1, 2]
	// players = ['North', 'South']
	// finishing_stacks = [4900, 5100]
	// _house = 'partouche'
}
