package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// A table that plays Razz now and then, and is saved, has the same buttons as one that never does.
func TestM4TheButtonIsFrozenThroughGamesWithoutOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plain := tournament.NewTable(card.Seeded(1))
		plain.SetStakes(table.Stakes{SmallBlind: 5, BigBlind: 10})
		for seat := range table.Seats(1, 2, 4, 5, 7, 8).All() {
			require.NoError(t, plain.Sit(seat, 5000))
		}
		require.NoError(t, plain.SetButton(2))
		mixed := plain.Clone()
		play := func(at *tournament.Table, game table.Game) table.Positions {
			require.NoError(t, at.SetGame(game))
			require.NoError(t, at.StartHand(tournament.HandCards{}))
			for hand := at.Hand(); at.Playing(); {
				if hand.Waiting() == table.WaitCards {
					require.NoError(t, hand.Deal())
				} else {
					require.NoError(t, hand.Act(hand.Turn(), hand.Legal().Passive()))
				}
			}
			return at.Hand().View(table.NoSeat).Positions
		}
		for range 6 {
			for range rapid.IntRange(0, 2).Draw(t, "hands of Razz") {
				require.Zero(t, play(mixed, table.Razz))
			}
			saved, err := mixed.Save()
			require.NoError(t, err)
			mixed, err = tournament.RestoreTable(mixed.House(), saved)
			require.NoError(t, err)
			if seat := table.Seat(rapid.IntRange(1, 10).Draw(t, "leaves")); plain.Occupied().Has(seat) && plain.Occupied().Len() > 2 {
				require.NoError(t, plain.Leave(seat))
				require.NoError(t, mixed.Leave(seat))
			}
			require.Equal(t, play(plain, table.Holdem), play(mixed, table.Holdem))
		}
	})
}
