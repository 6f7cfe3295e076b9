package chiprace_test

// Each test in this file states one promise of the rulebook about a chip race,
// and holds random tables to it. generators_test.go draws the houses and tables.

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Small chips are changed up at par. Afterwards no old chip is left, nobody has lost
// a whole new chip, and a player with no odd chips has exactly what they had.
func TestPropertyP24SmallChipsAreChangedUpAtPar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := anyTable(t, anyHouse(t))
		a := run(t, setup)
		require.Equal(t, setup.Stacks.Seats(), a.Stacks().Seats())
		for _, p := range a.Players {
			require.Equal(t, setup.Stacks[p.Seat], p.Before)
			require.Equal(t, oddValue(a, p), table.Chips(p.Odd)*a.Old)
			require.Zero(t, p.After%a.New, "an old chip is still in play")
			require.Less(t, p.Before-p.After, a.New)
			if p.Odd == 0 {
				require.Equal(t, chiprace.Player{Seat: p.Seat, Before: p.Before, After: p.Before}, p)
			}
		}
	})
}

// It makes no difference to the race how a stack is made up. Counted chip by
// chip, a player also buys as many new chips as their small ones pay for.
func TestPropertyP24CountedChipsRaceLikeTheirTotal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := smallTable(t, anyHouse(t))
		want := run(t, setup)
		setup.Counted = map[table.Seat][]chiprace.Pile{}
		for i, p := range want.Players {
			whole := int64(p.Before / setup.New)
			bought := rapid.Int64Range(0, whole).Draw(t, "bought")
			setup.Counted[p.Seat] = []chiprace.Pile{
				{Chip: setup.Old, Count: p.Odd + bought*int64(setup.New/setup.Old)},
				{Chip: setup.New, Count: whole - bought},
			}
			want.Players[i].ChangedUp = bought
		}
		require.Equal(t, want, run(t, setup))
	})
}

// A player gets one card for each odd chip. The cards come off the top of the
// deck from seat 1, each player's together.
func TestPropertyP24ACardForEachOddChipFromSeatOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := smallTable(t, houseOf(t, everyHouse, rules.CardPerOddChip{}))
		a, deck := run(t, setup), setup.Deck
		require.True(t, slices.IsSortedFunc(a.Players, func(p, q chiprace.Player) int { return int(p.Seat) - int(q.Seat) }))
		for _, p := range a.Players {
			if p.Rescued && p.Draws == 0 { // served first: see P27
				continue
			}
			require.Len(t, p.Cards, int(p.Odd))
			for _, c := range p.Cards {
				require.Equal(t, deck.Draw(), c)
			}
		}
	})
}

// New chips go to the best cards: ace high, then spades, hearts, diamonds and
// clubs. No loser holds a card that beats a winner's best.
func TestPropertyP24TheHighestCardsWin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		requireBestCardsWin(t, run(t, smallTable(t, houseOf(t, everyHouse, rules.HighCardRace{}))), highFirst)
	})
}

// The lowest cards win instead: ace low, then clubs, diamonds, hearts and spades.
func TestPropertyC15TheLowestCardsWin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		requireBestCardsWin(t, run(t, smallTable(t, anyHouse(t, rules.CardPerOddChip{}, rules.LowCardRace{}))), lowFirst)
	})
}

func requireBestCardsWin(t *rapid.T, a chiprace.Account, order ranking) {
	for _, winner := range a.Players {
		require.Equal(t, winner.Won, won(a, winner) > 0)
		if len(winner.Cards) == 0 {
			require.False(t, winner.Won, "seat %d wins with no card", winner.Seat)
			continue
		}
		require.Equal(t, slices.MinFunc(winner.Cards, order.compare), winner.Best())
		for _, loser := range a.Players {
			if winner.Won && !loser.Won && len(loser.Cards) > 0 {
				require.Negative(t, order.compare(winner.Best(), loser.Best()), "%v wins over %v", winner.Cards, loser.Cards)
			}
		}
	}
}

// The dealer is told in advance what to deal. Typing in the cards or the lots
// that came out gives the very same race.
func TestPropertyP24ARaceAtTheTableIsTheSameRace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := oneOf(t, "table", anyTable, lotTable)(t, anyHouse(t))
		plan, err := chiprace.Plan(setup)
		require.NoError(t, err)
		drawn := run(t, setup)
		require.Equal(t, drawn.Raced, plan.Raced)

		for i, p := range drawn.Players {
			require.Equal(t, p.Draws, plan.Players[i].Draws)
			setup.Cards = append(setup.Cards, p.Cards...)
			if p.Lot != 0 {
				setup.Lots = append(append(setup.Lots, p.Lot), p.ExtraLots...)
			}
		}
		setup.Deck = card.Deck{}
		require.Equal(t, drawn, run(t, setup))
	})
}

// Nobody wins more than one chip, however many of the best cards they hold.
func TestPropertyP25NobodyWinsTwoChips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, houseOf(t, everyHouse, rules.OneChipEach{})))
		for _, p := range a.Players {
			require.Less(t, p.After-p.Before, a.New, "seat %d", p.Seat)
		}
	})
}

// With no limit, the chips go to the best cards of the whole table, whoever holds them.
func TestPropertyC16EachOfTheBestCardsWinsAChip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := smallTable(t, anyHouse(t, rules.CardPerOddChip{}, rules.HighCardRace{}, rules.NoRaceLimit{}))
		if rapid.Bool().Draw(t, "the best cards come first") {
			setup.Old, setup.New, setup.Stacks = 1, 6, table.Stacks{1: 11, 11, 11, 11, 11, 11, 11, 11, 11, 11}
			setup.Cards = slices.SortedFunc(card.All.Cards(), highFirst.compare)[:50]
		}
		a := run(t, setup)
		var dealt card.List
		for _, p := range a.Players {
			dealt = append(dealt, p.Cards...)
		}
		slices.SortFunc(dealt, highFirst.compare)
		for _, p := range a.Players {
			require.Equal(t, (p.Cards.Set() & dealt[:a.Raced].Set()).Len(), won(a, p), "seat %d", p.Seat)
		}
	})
}

// The table's odd chips are rounded up: the new chips cover them, and one fewer would not.
func TestPropertyP26TheOddTotalIsRoundedUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, houseOf(t, frenchHouses, rules.RaceUp{})))
		gain := table.Chips(a.Pool)*a.New - a.OddTotal
		require.GreaterOrEqual(t, gain, table.Chips(0))
		require.Less(t, gain, a.New)
	})
}

// The table's odd chips go to the nearest number of new ones, and exactly half goes up.
func TestPropertyTDA24TheOddTotalIsRoundedToTheNearest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, houseOf(t, "tda2024", rules.RaceHalfUp{})))
		gain := table.Chips(a.Pool)*a.New - a.OddTotal
		require.LessOrEqual(t, 2*gain, a.New, "the table gains more than half a chip")
		require.Less(t, -2*gain, a.New, "the table loses half a chip or more")
	})
}

// In every house the whole pool is handed out, and the chips in play move by just
// what the account says. Chips are added only for players who were given one outright.
func TestPropertyP26EveryChipIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := anyTable(t, anyHouse(t))
		a := run(t, setup)
		var odd table.Chips
		for _, p := range a.Players {
			odd += oddValue(a, p)
			require.False(t, p.Won && (p.Rescued || p.RoundedUp), "seat %d is served twice", p.Seat)
			require.Equal(t, max(won(a, p)-1, 0), p.Extra)
		}
		require.Equal(t, odd, a.OddTotal)
		require.Equal(t, a.Raced, sum(a, won))
		require.Equal(t, a.Pool+a.Added, sum(a, received))
		require.GreaterOrEqual(t, a.Added, 0)
		require.LessOrEqual(t, a.Added, sum(a, received)-sum(a, won))
		require.Equal(t, a.Stacks().Total()-setup.Stacks.Total(), a.Change)
	})
}

// In every house, nobody is raced out, and only a player who would be is rescued.
func TestPropertyP27NobodyIsRacedOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, anyHouse(t)))
		for _, p := range a.Players {
			require.Positive(t, p.After, "seat %d", p.Seat)
			if p.Rescued {
				require.Less(t, p.Before, a.New)
				require.Equal(t, a.New, p.After)
			}
		}
	})
}

// A player who has only odd chips is served first, from the pool, and draws no
// cards. Chips are added only once the pool has run out.
func TestPropertyP27TheLastChipIsServedFirstFromThePool(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, houseOf(t, frenchHouses, rules.CardPerOddChip{}, rules.RescueFromPool{})))
		atRisk := 0
		for _, p := range a.Players {
			if p.Before < a.New {
				atRisk++
				require.True(t, p.Rescued)
				require.Zero(t, p.Draws)
			} else {
				require.Equal(t, p.Odd, p.Draws)
			}
		}
		require.Equal(t, max(a.Pool, atRisk), sum(a, received))
	})
}

// A player who has only odd chips races like anybody else. If they lose, they
// get a chip that costs the others nothing.
func TestPropertyTDA24TheLastChipRacesAndIsReplacedOnTop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, houseOf(t, "tda2024", rules.CardPerOddChip{}, rules.RescueOnTop{})))
		require.Equal(t, a.Pool, sum(a, won))
		for _, p := range a.Players {
			require.Equal(t, p.Odd, p.Draws)
			require.Equal(t, p.Before < a.New && !p.Won, p.Rescued)
		}
	})
}

// A race needs a witness: it is refused exactly when every player is away.
func TestPropertyP28ARaceNeedsOnePlayerAtTheTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := smallTable(t, houseOf(t, frenchHouses, rules.RaceWitnessed{}))
		witnessed := run(t, setup)
		present := oneOf(t, "present", table.NoSeat, witnessed.Players[0].Seat, table.Seat(rapid.IntRange(1, table.MaxSeats).Draw(t, "seat")))
		setup.Away = table.Seats(1, 2, 3, 4, 5, 6, 7, 8, 9, 10) &^ present.Set()

		a, err := chiprace.Run(setup)
		if refused := (*table.RefusedError)(nil); errors.As(err, &refused) {
			require.Zero(t, setup.Stacks[present], "a player is there")
			require.Equal(t, table.Article("P28"), refused.Article)
			return
		}
		require.Positive(t, setup.Stacks[present], "nobody is there")
		require.Equal(t, witnessed, a, "those who are away race like the others")
	})
}

// No witness is needed, and being away changes nothing.
func TestPropertyTDA24ARaceNeedsNoWitness(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := smallTable(t, houseOf(t, "tda2024", rules.RaceUnwitnessed{}))
		witnessed := run(t, setup)
		setup.Away = setup.Stacks.Seats()
		require.Equal(t, witnessed, run(t, setup))
	})
}

// One odd chip earns as good a chance as many: a single card.
func TestPropertyC13EachPlayerDrawsOneCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, anyHouse(t, rules.CardPerPlayer{}, rules.RescueOnTop{})))
		for _, p := range a.Players {
			require.Len(t, p.Cards, int(min(p.Odd, 1)))
		}
	})
}

// In a colour-up no card is dealt, and every stack goes up to the next whole chip.
func TestPropertyC14EveryStackIsRoundedUpWithNoCards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, anyTable(t, anyHouse(t, rules.ColourUp{})))
		require.Zero(t, a.Draws())
		for _, p := range a.Players {
			require.GreaterOrEqual(t, p.After, p.Before)
			require.Less(t, p.After-p.Before, a.New)
			require.Equal(t, p.After > p.Before, p.RoundedUp)
			require.False(t, p.Won || p.Rescued)
		}
		if a.OddTotal > 0 {
			require.Equal(t, []table.Article{"C14"}, a.Articles)
		}
	})
}

// A race cites the articles that decided it: P27 only if somebody was rescued.
func TestPropertyP24ToP27ARaceCitesItsGrounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		house := oneOf(t, "house", rules.Houses()...)
		a := run(t, anyTable(t, house))
		want := []table.Article{"P24", "P25", "P26"}
		if slices.ContainsFunc(a.Players, func(p chiprace.Player) bool { return p.Rescued }) {
			want = append(want, "P27")
		}
		switch house {
		case rules.TDA2024():
			want = []table.Article{"TDA24"}
		case rules.WSOP2026():
			want = []table.Article{"WSOP77"}
		}
		require.Equal(t, want, a.Articles)
	})
}

// Where some players are rounded up, the articles on the draw are cited if anybody still draws.
func TestPropertyP24TheDrawIsCitedIfACardIsDealt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := run(t, smallTable(t, with(t, rules.Partouche(), halfRoundsUp{})))
		if a.Draws() > 0 {
			require.Subset(t, a.Articles, []table.Article{"X1", "P24", "P25", "P26"})
		}
	})
}
