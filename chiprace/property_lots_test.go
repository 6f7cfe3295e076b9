package chiprace_test

// These properties are for a race that needs more than 52 cards, and so is drawn by lot.

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// A race is drawn by lot exactly when one deck has too few cards. Each card due is
// then one number, from 1, and a player wins only by their own numbers, each once.
func TestPropertyP27MoreThan52CardsAreDrawnByLot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, lotTable(t, houseOf(t, everyHouse, rules.CardPerOddChip{}, rules.NoRaceLimit{})))
		require.Equal(t, a.OddTotal > 52, a.ByLot)
		if !a.ByLot {
			return
		}
		var owners []table.Seat // of lot 1, lot 2, and so on
		for _, p := range a.Players {
			require.Empty(t, p.Cards)
			require.EqualValues(t, len(owners)+1, p.FirstLot)
			owners = append(owners, slices.Repeat([]table.Seat{p.Seat}, int(p.Odd))...)
			lots := append([]int64{p.Lot}, p.ExtraLots...)[:won(a, p)]
			for _, lot := range lots {
				require.Equal(t, p.Seat, owners[lot-1])
				owners[lot-1] = table.NoSeat
			}
		}
	})
}

// With no limit, a player whose numbers come out first wins every chip, at a table of any size.
func TestPropertyC16OnePlayerCanWinThemAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := chiprace.Setup{House: anyHouse(t, rules.CardPerOddChip{}, rules.NoRaceLimit{}), Old: 1, New: 30}
		players := rapid.IntRange(2, table.MaxSeats).Draw(t, "players")
		for n := range players {
			setup.Stacks[n+1], setup.Lots = 59, append(setup.Lots, int64(n+1))
		}
		a := run(t, setup)
		require.Equal(t, players, won(a, a.Players[0]))
	})
}

// At the table, numbered slips come out of a hat until the chips are won. A slip is
// passed over if it has been drawn before, or if its owner has won all they may.
func TestPropertyP27SlipsThatCannotWinArePassedOver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limited := rapid.Bool().Draw(t, "one chip each")
		setup := chiprace.Setup{Old: 1, New: 30, Stacks: table.Stacks{1: 59, 59, 59}, House: anyHouse(t, rules.CardPerOddChip{}, rules.NoRaceLimit{})}
		if limited {
			setup.House = with(t, setup.House, rules.OneChipEach{})
		}
		want := table.Stacks{1: 30, 30, 30}
		for want.Total() < 180 && len(setup.Lots) < 20 {
			slip := oneOf[int64](t, "slip", 1, 29, 30, 58, 59, 87)
			if owner := (slip + 28) / 29; !slices.Contains(setup.Lots, slip) && (!limited || want[owner] == 30) {
				want[owner] += 30
			}
			setup.Lots = append(setup.Lots, slip)
		}
		if want.Total() == 180 {
			require.Equal(t, want, run(t, setup).Stacks())
			setup.Lots = oneOf(t, "wrong", setup.Lots[:len(setup.Lots)-1], append(setup.Lots, 2), append([]int64{88}, setup.Lots...))
		}
		_, err := chiprace.Run(setup)
		require.ErrorAs(t, err, new(*table.SetupError), "too few slips, too many, or one that does not exist")
	})
}

// A race by lot is fair: every odd chip is as likely to win as any other. The numbers of lots lie on
// either side of what one and two cuts of a deck can tell apart, where an uneven draw would show.
func TestPropertyP27EveryLotHasTheSameChance(t *testing.T) {
	const races, groups = 1500, 52
	shuffler := card.Seeded(1)
	for _, lots := range []table.Chips{27, 53, 1803, 2704, 2705} {
		var wins, due [2][groups]float64 // of the lots grouped in runs, and grouped by their remainder
		tally := func(into *[2][groups]float64, lot int64, n float64) {
			into[0][(lot-1)*groups/int64(lots)] += n
			into[1][(lot-1)%groups] += n
		}
		for lot := range int64(lots) {
			tally(&due, lot+1, races/float64(lots))
		}
		for range races {
			// Seat 2 is all but sure of the first chip, so the second is drawn among seat 1's lots alone.
			const chip = 7_000_000
			a, err := chiprace.Run(chiprace.Setup{Old: 1, New: chip, Stacks: table.Stacks{1: chip + lots, 2*chip - 1}, Deck: shuffler.Deck()})
			require.NoError(t, err)
			tally(&wins, a.Players[0].Lot, 1)
		}
		for way := range wins {
			chiSquared := 0.0
			for group, want := range due[way] {
				if off := wins[way][group] - want; want > 0 {
					chiSquared += off * off / want
				}
				require.InDelta(t, want, wins[way][group], 4*math.Sqrt(want), "group %d of %d lots", group, lots)
			}
			require.Less(t, chiSquared, 100.0, "%d lots", lots) // a fair draw averages 51 at most
		}
	}
}

// A number that has won cannot win again, and one that has not still can, be it a player's last.
func TestPropertyC16NoLotWinsTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shuffler := card.Seeded(rapid.Uint64().Draw(t, "seed"))
		setup := chiprace.Setup{
			House: with(t, rules.TDA2024(), rules.NoRaceLimit{}), Old: 1, New: 7,
			Stacks: table.Stacks{1: 8, 13, 13, 13, 13, 13, 13, 13, 13, 13}, Deck: shuffler.Deck(),
		}
		a := run(t, setup)
		for _, p := range a.Players {
			setup.Lots = append(setup.Lots, append([]int64{p.Lot}, p.ExtraLots...)[:won(a, p)]...)
		}
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(setup.Lots))), a.Raced)
		require.Equal(t, a, run(t, setup))
	})
}
