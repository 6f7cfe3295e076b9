package enum_test

import (
	"fmt"

	"github.com/croupier/croupier/table/enum"
)

func Example() {
	type speed uint8
	names := enum.New[speed]("speed", "slow", "turbo")

	var s speed
	fmt.Println(names.Unmarshal(&s, []byte("Turbo")), names.String(s))
	fmt.Println(names.Unmarshal(&s, []byte("hyper")))
	// Output:
	// <nil> turbo
	// unknown speed "hyper": want one of slow, turbo
}
