package structure_test

import (
	"fmt"
	"log"
	"time"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/structure"
)

func ExamplePropose() {
	plan, err := structure.Propose(structure.Wish{
		Entries: 18, Stack: 10_000, Length: 4 * time.Hour,
		Set: []structure.Pile{{Value: 25, Count: 150}, {Value: 100, Count: 150}, {Value: 500, Count: 100}, {Value: 1000, Count: 150}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("each stack:", plan.Stack)
	clock := tournament.Clock{Players: 18, At: time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)}
	for i, start := range structure.Timetable(plan.Levels, clock)[:2] {
		fmt.Println(start.Format("15:04"), plan.Levels[i].Stakes.SmallBlind, plan.Levels[i].Stakes.BigBlind)
	}
	end, _ := structure.LikelyEnd(plan.Levels, clock, 18*10_000)
	fmt.Println("over by about", end.Format("15:04"))
	// Output:
	// each stack: [{25 8} {100 8} {500 4} {1000 7}]
	// 20:00 50 100
	// 20:20 75 150
	// over by about 00:00
}
