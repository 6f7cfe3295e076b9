package lang_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A third language is one file. What it lacks is said in English.
func ExampleLoad() {
	file := must(os.ReadFile("testdata/es.po"))
	spanish := must(lang.Load(bytes.NewReader(file)))

	hand := must(holdem.New(holdem.Setup{
		Stakes:    table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks:    table.Stacks{1: 1000, 2: 1000},
		Positions: table.Positions{Button: 1},
	}))
	if err := hand.Deal(); err != nil {
		log.Fatal(err)
	}

	refusal := hand.Act(1, table.RaiseTo(150))
	fmt.Println(spanish.Sprint(refusal))

	ruling := must(hand.Gesture(1, table.Gesture{Motions: []table.Motion{{Says: table.Speech{Word: table.WordCall}}}}))
	fmt.Println(rules.Partouche().Explain(ruling, spanish))

	narrator := narrate.Narrator{Language: spanish}
	fmt.Println(narrator.Tell(table.Acted{Seat: 2, Action: table.Action{Move: table.Fold}}))
	fmt.Println(narrator.Tell(table.Reshuffled{}))
	// Output:
	// el asiento 1 debe subir al menos a 200 fichas (P3)
	// El asiento 1 iguala 100, y debe añadir 50. Vale lo que se dice, sean cuales sean las fichas (P8).
	// El asiento 2 se retira.
	// The stub is shuffled.
}
