package game_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestDescribedGamesKeepEveryProperty(t *testing.T) {
	for _, text := range described {
		t.Run(text, func(t *testing.T) {
			for seed, house := range rules.Houses() {
				require.NoError(t, floortest.Search(house, floortest.Options{Game: parse(t, text), Seed: uint64(seed), Hands: 100, Sample: 50}))
			}
		})
	}
}

func fourHanded(g table.Game) game.Setup {
	return game.Setup{Game: g, Stakes: table.Stakes{Ante: 1, BigBlind: 10}, Stacks: table.Stacks{1: 50, 2: 99, 3: 500, 4: 500}}
}

// callDown plays the hand to its end, with no bet and no fold.
func callDown(hand table.Hand) (err error) {
	for err == nil && hand.Waiting() != table.WaitNothing {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(hand.Turn(), hand.Legal().Passive())
		}
	}
	return err
}

func TestARunOfHandsAllocatesNothing(t *testing.T) {
	texts := append([]string{"holdem", "razz"}, described...)
	for i, text := range slices.Repeat(texts, 2) {
		setup, shuffler := fourHanded(parse(t, text)), card.Seeded(1)
		setup.Stakes.Limit = setup.Game.Description().Limit
		if i >= len(texts) {
			setup.House = everyOption(t)
		}
		hand, err := setup.Start(nil)
		require.NoError(t, err)
		allocations := testing.AllocsPerRun(100, func() {
			setup.Deck = shuffler.Deck()
			if hand, err = setup.StartIn(hand, nil); err == nil {
				err = callDown(hand)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
		assert.Zero(t, allocations, text)
	}
}

func TestStartInLeavesAnotherGameAlone(t *testing.T) {
	first, err := fourHanded(table.Holdem).Start(nil)
	require.NoError(t, err)
	second, err := fourHanded(parse(t, threeHoleCards)).StartIn(first, nil)
	require.NoError(t, err)
	assert.Equal(t, 2, first.Due().Down)
	assert.Equal(t, 3, second.Due().Down)
}

func TestRefusedSetups(t *testing.T) {
	crowded, smallBlind := fourHanded(parse(t, "holdem/players=3")), fourHanded(parse(t, fromTheSix))
	smallBlind.Positions = table.Positions{Button: 1, SmallBlind: 2, BigBlind: 3}
	for cause, setup := range map[string]game.Setup{
		"there is no game(70)":            fourHanded(70),
		"is for 2 to 3 players":           crowded,
		"the button posts the only blind": smallBlind,
	} {
		hand, err := setup.Start(nil)
		require.ErrorContains(t, err, cause)
		assert.Nil(t, hand)
	}
}

func TestASavedHandHoldsItsGame(t *testing.T) {
	for _, text := range described {
		hand, err := fourHanded(parse(t, text)).Start(nil)
		require.NoError(t, err)
		require.NoError(t, hand.Deal())
		saved, err := hand.Save()
		require.NoError(t, err)
		assert.Contains(t, string(saved), `"game":"`+text+`"`)

		restored, err := game.Restore(rules.House{}, saved)
		require.NoError(t, err)
		require.NoError(t, callDown(hand))
		require.NoError(t, callDown(restored))
		assert.Equal(t, hand.OpenView(), restored.OpenView())
	}
}

func TestRestoreHoldsTheStateToTheGame(t *testing.T) {
	for _, c := range []struct{ played, claimed, cause string }{
		{threeHoleCards, "holdem", "cannot hold 3 cards"},
		{"holdem", "holdem/lowest=6", "not in this game's deck"},
		{"holdem", "holdem/players=11", "2 to 10 players"},
		{"holdem/pays=high-low", "holdem", "pot 1 is impossible"},
	} {
		setup := fourHanded(parse(t, c.played))
		setup.Deck = floortest.Deck(t, "As Ks Qs Js 2s Kh Qh Jh 9c 3d 4d 8h")
		hand, err := setup.Start(nil)
		require.NoError(t, err)
		require.NoError(t, callDown(hand))
		saved, err := hand.Save()
		require.NoError(t, err)
		_, err = game.Restore(rules.House{}, bytes.Replace(saved, []byte(c.played), []byte(c.claimed), 1))
		require.ErrorContains(t, err, c.cause)
	}

	hand, err := fourHanded(parse(t, highStud)).Start(nil)
	require.NoError(t, err)
	saved, err := hand.Save()
	require.NoError(t, err)
	_, err = holdem.Restore(rules.House{}, saved)
	require.ErrorContains(t, err, "not holdem")
}
