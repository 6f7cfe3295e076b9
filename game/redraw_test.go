package game_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func redrawn(t require.TestingT, hand table.Hand, viewer table.Seat, seed uint64) (table.Hand, string) {
	shuffler := card.Seeded(seed)
	fresh, err := game.Redraw(hand, viewer, &shuffler)
	require.NoError(t, err)
	saved, err := fresh.Save()
	require.NoError(t, err)
	return fresh, string(saved)
}

func TestARedrawnHandLooksTheSameIsSoundAndKeepsNothingUnseen(t *testing.T) {
	games := []table.Game{table.Holdem, table.Razz, parse(t, fromTheSix), parse(t, twoOfFourSplit), parse(t, shortDarkStud)}
	rapid.Check(t, func(t *rapid.T) {
		house := floortest.Houses().Draw(t, "house")
		setup := floortest.Setups(house, rapid.SampledFrom(games).Draw(t, "game")).Draw(t, "setup")
		viewer := table.Seat(rapid.IntRange(0, table.MaxSeats).Draw(t, "viewer"))
		hand, err := setup.Start(nil)
		require.NoError(t, err)
		for _, step := range floortest.Plays(setup, floortest.Irregular).Draw(t, "steps") {
			_, err := step.Apply(hand)
			require.NoError(t, err)
			open := hand.OpenView()
			fresh, saved := redrawn(t, hand, viewer, 1)
			require.Equal(t, open, hand.OpenView(), "the real hand is left alone")
			_, err = game.Restore(house, []byte(saved)) // which finds a card that is in two places, or in none
			require.NoError(t, err)
			if !setup.Typed { // or else the viewer's own unknown cards now have names
				require.Equal(t, hand.View(viewer), fresh.View(viewer))
				other, _ := redrawn(t, hand, viewer, 2)
				_, again := redrawn(t, other, viewer, 1)
				require.Equal(t, saved, again, "the unseen cards make a difference")
			}
			require.NoError(t, callDown(fresh))
		}
	})
}

// dealtFrom deals the first street from a deck with these cards on top, and makes a ruling that could be overruled.
func dealtFrom(t *testing.T, seed uint64, top string) table.Hand {
	t.Helper()
	cards, err := card.ParseList(top)
	require.NoError(t, err)
	setup, shuffler := fourHanded(table.Holdem), card.Seeded(seed)
	setup.Deck, setup.Positions = shuffler.Deck(), setup.Stacks.Seats().Positions(4)
	require.NoError(t, setup.Deck.Stack(cards...))
	hand, err := setup.Start(nil)
	require.NoError(t, err)
	require.NoError(t, hand.Deal())
	_, err = hand.Decide(table.Decision{Seat: 3, Outcome: table.Outcome{Remedy: table.KillHand}, Reason: "a test"})
	require.NoError(t, err)
	return hand
}

func TestHandsThatOneSeatCannotTellApartRedrawAlike(t *testing.T) {
	const aces = "As ?? ?? ?? Ah"
	one, other := dealtFrom(t, 1, aces), dealtFrom(t, 2, aces)
	require.NotEqual(t, one.OpenView(), other.OpenView())
	_, first := redrawn(t, one, 1, 7)
	_, second := redrawn(t, other, 1, 7)
	assert.Equal(t, first, second)
	_, err := game.Restore(rules.House{}, []byte(first))
	require.NoError(t, err)

	_, err = game.Redraw(nil, 1, nil)
	require.Error(t, err)
}

func TestARedrawGivesEveryUnseenCardTheSameChance(t *testing.T) {
	const draws = 25_000 // each of the 50 cards is due 1,000 times in two places, give or take 31
	hand, shuffler, counts := dealtFrom(t, 1, "As ?? ?? ?? Ah"), card.Seeded(1), map[card.Card]int{}
	for range draws {
		fresh, err := game.Redraw(hand, 1, &shuffler)
		require.NoError(t, err)
		for c := range fresh.Cards(2, 2).Cards() {
			counts[c]++
		}
	}
	assert.Len(t, counts, 50)
	for c, count := range counts {
		assert.InDelta(t, 1000, count, 4*31, c)
	}
}

// A bot estimates its chances by playing out many hands that it cannot tell from the real one.
func ExampleRedraw() {
	shuffler := card.Seeded(1)
	setup := game.Setup{Stakes: table.Stakes{SmallBlind: 1, BigBlind: 2}, Stacks: table.Stacks{1: 100, 2: 100}, Typed: true}
	hand, _ := setup.Start(nil)
	aces, _ := card.ParseList("As Ah")
	_ = hand.DealCards(table.Cards{Seats: map[table.Seat]card.List{1: aces}})

	wins := 0
	for range 5000 {
		guess, _ := game.Redraw(hand, 1, &shuffler)
		if callDown(guess) == nil && guess.Stacks()[1] > 100 {
			wins++
		}
	}
	fmt.Printf("aces win %d hands in 20\n", (wins+125)/250)
	// Output: aces win 17 hands in 20
}
