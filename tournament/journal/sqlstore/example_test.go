package sqlstore_test

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// To run this, import a driver too, such as _ "modernc.org/sqlite".
func Example() {
	ctx := context.Background()
	db, err := sql.Open("sqlite", "club.db")
	check(err)
	defer func() { check(db.Close()) }()
	store, err := sqlstore.Open(ctx, db, 10*time.Second)
	check(err)

	// The writer begins the tournament, or carries on with it.
	storage, err := store.TakeOver(ctx, "Friday")
	check(err)
	event, err := journal.Open(storage, tournament.Config{
		ResultsOnly: true,
		Entry:       tournament.Purchase{Chips: 1000},
		Levels:      []tournament.Level{{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}}},
	})
	check(err)
	_, err = event.Apply(time.Now(), tournament.Register{Name: "Ada"})
	check(err)

	// A report reads every tournament, and disturbs no writer.
	names, err := store.Names(ctx)
	check(err)
	for _, name := range names {
		storage, err := store.Read(ctx, name)
		check(err)
		event, err := journal.Reopen(storage)
		check(err)
		fmt.Println(name, "has", len(event.Standings()), "players")
	}
}
