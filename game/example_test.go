package game_test

import (
	"fmt"
	"log"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A new game, Hold'em with three hole cards, is checked by floortest and played in a tournament.
func Example() {
	threeCards := must(table.Description{
		Family:  table.Holdem,
		Streets: [5]table.StreetCards{{Down: 3}, {Board: 3}, {Board: 1}, {Board: 1}},
		Pays:    table.PaysHigh,
		Opener:  table.LeftOfBlinds,
		Players: 9,
		Limit:   table.NoLimit,
	}.Game())
	fmt.Println(threeCards)
	fmt.Println("broken properties:", floortest.Search(rules.TDA2024(), floortest.Options{Game: threeCards, Hands: 300}))

	event := must(tournament.New(tournament.Config{
		Game:     threeCards,
		Entry:    tournament.Purchase{Chips: 1000},
		Levels:   []tournament.Level{{Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100}}},
		Shuffler: card.Seeded(1),
	}))
	now := time.Now()
	for _, name := range []string{"North", "East", "South", "West"} {
		must(event.Apply(now, tournament.Register{Name: name}))
	}
	for last := must(event.Apply(now, tournament.Start{})); !event.Clock(now).Finished; {
		var next tournament.Command = tournament.StartHand{Table: 1}
		if last.Waiting == table.WaitCards {
			next = tournament.Deal{Table: 1}
		} else if last.Waiting != table.WaitNothing {
			view := must(event.View(1, last.Turn))
			next = tournament.Act{Table: 1, Seat: last.Turn, Action: bot.Bot(last.Turn).Action(view)}
		}
		last = must(event.Apply(now, next))
	}
	fmt.Println("the winner has", event.Standings()[0].Stack)
	// Output:
	// holdem/streets=3d,3b,1b,1b/players=9
	// broken properties: <nil>
	// the winner has 4000
}
