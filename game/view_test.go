package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/table"
)

// reachable returns every card in the view's memory, beyond the ends of its lists too.
func reachable(v *table.View) card.Set {
	cards := v.Exposed | v.Board[:cap(v.Board)].Set()
	for _, s := range v.Seats[:cap(v.Seats)] {
		cards |= s.Up | s.Cards[:cap(s.Cards)].Set()
	}
	for _, pot := range v.Pots[:cap(v.Pots)] {
		for _, winner := range pot.Winners[:cap(pot.Winners)] {
			cards |= winner.Hand.Cards.Set()
		}
	}
	return cards
}

func TestAFilledViewKeepsNothingOfTheLast(t *testing.T) {
	shuffler, dice := card.Seeded(1), rand.New(rand.NewPCG(1, 2))
	var view table.View
	for _, g := range slices.Repeat(table.Games(), 4) {
		setup := game.Setup{Game: g, Stakes: table.Stakes{Ante: 1, BigBlind: 10}, Deck: shuffler.Deck()}
		for _, seat := range dice.Perm(table.MaxSeats)[:2+dice.IntN(6)] {
			setup.Stacks[seat+1] = 5 + table.Chips(dice.IntN(30))
		}
		hand, err := setup.Start(nil)
		for over := false; !over; {
			require.NoError(t, err)
			if dice.IntN(8) == 0 {
				view = hand.OpenView()
			}
			viewer := table.Seat(dice.IntN(table.MaxSeats + 1))
			hand.FillView(&view, viewer)
			require.Empty(t, cmp.Diff(hand.View(viewer), view, cmpopts.EquateEmpty()))
			known := hand.Board()
			for seat := range setup.Stacks.Seats().All() {
				known |= hand.Cards(viewer, seat)
			}
			require.Equal(t, known, reachable(&view))

			switch hand.Waiting() {
			case table.WaitNothing:
				over = true
			case table.WaitCards:
				err = hand.Deal()
			default:
				err = hand.Act(hand.Turn(), hand.Legal().Passive())
			}
		}
	}
	new(holdem.Hand).FillView(&view, 1)
	assert.Equal(t, table.View{Viewer: 1}, view)
}

func TestFillViewOverwritesListsOfAnySize(t *testing.T) {
	hand, err := fourHanded(table.Holdem).Start(nil)
	require.NoError(t, err)
	require.NoError(t, hand.Deal())
	view := table.View{Board: card.All.List(), Seats: make([]table.SeatView, 20)}
	for i := range view.Seats {
		view.Seats[i].Cards = slices.Clip(card.All.List()[:i])
	}
	hand.FillView(&view, 2)
	assert.Equal(t, hand.Cards(2, 2), reachable(&view))
}

func TestFillViewIgnoresANilView(t *testing.T) {
	hand, err := fourHanded(table.Holdem).Start(nil)
	require.NoError(t, err)
	assert.NotPanics(t, func() { hand.FillView(nil, 1) })
}

func TestFillViewAllocatesNothing(t *testing.T) {
	for _, g := range table.Games() {
		hand, err := fourHanded(g).Start(nil)
		require.NoError(t, err)
		require.NoError(t, hand.Deal())
		var view table.View
		assert.Zero(t, testing.AllocsPerRun(10, func() { hand.FillView(&view, 1) }), g)
	}
}

func TestAViewOfItsOwnTakesOneAllocation(t *testing.T) {
	for _, g := range table.Games() {
		hand, err := fourHanded(g).Start(nil)
		require.NoError(t, err)
		require.NoError(t, hand.Deal())
		assert.Equal(t, 1, int(testing.AllocsPerRun(10, func() { hand.View(1) })), g)
	}
}

func BenchmarkFillView(b *testing.B) {
	for _, g := range []table.Game{table.Holdem, table.Razz} {
		b.Run(g.String(), func(b *testing.B) {
			setup := fourHanded(g)
			setup.Stacks = table.Stacks{1: 500, 2: 500, 3: 500, 4: 500, 5: 500, 6: 500, 7: 500, 8: 500}
			hand, err := setup.Start(nil)
			require.NoError(b, err)
			require.NoError(b, hand.Deal())
			var view table.View
			for b.Loop() {
				hand.FillView(&view, 1)
			}
		})
	}
}
