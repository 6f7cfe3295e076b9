package lang_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

func BenchmarkRefusal(b *testing.B) {
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100}, Stacks: table.Stacks{1: 1000, 2: 1000}, Positions: table.Positions{Button: 1},
	})
	require.NoError(b, err)
	require.NoError(b, hand.Deal())
	for name, action := range map[string]table.Action{"numbers": table.RaiseTo(150), "words": {Move: table.Show}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if hand.Act(1, action) == nil {
					b.Fatal("not refused")
				}
			}
		})
	}
}
