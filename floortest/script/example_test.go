package script_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/croupier/croupier/floortest/script"
)

func Example() {
	cases, err := script.Read("floor.txt", strings.NewReader(`case a short raise
blinds 50 100; stacks 5000 5000 5000; button 3; deal
3 pushes 100 25; expect cites P4; expect wager 3 125`))
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range cases {
		fmt.Println(c.Run(script.Options{}))
	}
	// Output: floor.txt:3: case a short raise: expect wager 3 125: found wager 3 100
}
