package tournament_test

import (
	"fmt"
	"log"
	"runtime"
	"sync"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// Bots play to a winner on every core. The seed decides the result, however many cores there are.
func ExampleTournament_PlayHands() {
	t, err := tournament.New(tournament.Config{
		Entry:    tournament.Purchase{Chips: 1000},
		Levels:   []tournament.Level{{Stakes: table.Stakes{SmallBlind: 500, BigBlind: 1000}}},
		Shuffler: card.Seeded(1),
	})
	if err != nil {
		log.Fatal(err)
	}
	now := time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)
	apply := func(command tournament.Command) {
		if _, err := t.Apply(now, command); err != nil {
			log.Fatal(err)
		}
	}
	for i := range 100 {
		apply(tournament.Register{Name: fmt.Sprint("Bot ", i+1)})
	}
	apply(tournament.Start{})

	choose := func(_ tournament.TableID, player tournament.PlayerID, view *table.View) table.Action {
		return bot.Bot(player).Action(*view)
	}
	onEveryCore := func(batch *tournament.Batch) {
		var dealers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			dealers.Go(func() { batch.Play(choose) })
		}
		dealers.Wait()
	}
	for ; !t.Clock(now).Finished; now = now.Add(2 * time.Minute) {
		for p := t.Proposal(now); p != nil; p = t.Proposal(now) {
			apply(p)
		}
		if _, err := t.PlayHands(now, t.Tables(), onEveryCore); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("the winner has", t.Standings()[0].Stack)
	// Output: the winner has 100000
}

// A hand is played one command at a time, with no events made and one view filled again and again.
func ExampleTournament_Play() {
	t, err := tournament.New(tournament.Config{
		Entry:  tournament.Purchase{Chips: 1000},
		Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	now := time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)
	for _, command := range []tournament.Command{tournament.Register{Name: "Ann"}, tournament.Register{Name: "Bob"}, tournament.Start{}} {
		if _, err := t.Apply(now, command); err != nil {
			log.Fatal(err)
		}
	}

	var view table.View
	last, err := t.Play(now, tournament.StartHand{Table: 1})
	for err == nil && last.Waiting != table.WaitNothing {
		if last.Waiting == table.WaitCards {
			last, err = t.Play(now, tournament.Deal{Table: 1})
		} else if err = t.FillView(&view, 1, last.Turn); err == nil {
			last, err = t.Play(now, tournament.Act{Table: 1, Seat: last.Turn, Action: bot.Bot(last.Turn).Action(view)})
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("hands played:", t.Clock(now).Hands)
	// Output: hands played: 1
}
