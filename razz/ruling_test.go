package razz_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/table"
)

func TestR4OnlyAWholeBetOverTheBringInCompletes(t *testing.T) {
	completes := func(hand table.Hand) bool {
		ruling, err := hand.Gesture(hand.Turn(), table.Says(table.WordAllIn, 0))
		require.NoError(t, err)
		require.Equal(t, table.Raise, ruling.Action.Move)
		return ruling.Completes
	}
	hand := watch(t, 3)
	hand.playTo(table.Third)
	assert.True(t, completes(hand), "the first raise")
	assert.False(t, completes(hand), "the second")
	hand.playTo(table.Fourth)
	assert.False(t, completes(hand), "a later street's bet")

	short, err := razz.New(razz.Setup{Stakes: table.Stakes{SmallBet: 10}, Stacks: table.Stacks{1: 7, 2: 7}})
	require.NoError(t, err)
	require.NoError(t, short.Deal())
	assert.False(t, completes(short), "a short all-in")
}

func TestTDARP10ThePlayerNotAtRiskShowsTheSeventhCardFirst(t *testing.T) {
	for covers, stacks := range map[table.Seat]table.Stacks{1: {1: 100, 2: 7}, 2: {1: 7, 2: 100}} {
		var last []table.Seat
		hand, err := razz.New(razz.Setup{Stakes: table.Stakes{SmallBet: 10, Ante: 7}, Stacks: stacks, Sink: func(event table.Event) {
			if shown, ok := event.(table.Shown); ok && len(shown.Cards) == 7 {
				last = append(last, shown.Seat)
			}
		}})
		require.NoError(t, err)
		require.NoError(t, hand.Deal())
		assert.Equal(t, []table.Seat{covers, 3 - covers}, last)
	}
}
