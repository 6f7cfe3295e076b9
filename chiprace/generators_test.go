package chiprace_test

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func oneOf[V any](t *rapid.T, label string, values ...V) V {
	return rapid.SampledFrom(values).Draw(t, label)
}

// halfRoundsUp is a user's rule under which some players race and others do not.
type halfRoundsUp struct{ ownRule }

func (halfRoundsUp) RaceCards(odd, perChip int64) int64 {
	if 2*odd >= perChip {
		return 0
	}
	return odd
}

// anyHouse draws a built-in house with any of the race rules swapped in, and then the given ones.
func anyHouse(t *rapid.T, given ...rules.Rule) rules.House {
	house := oneOf(t, "house", rules.Houses()...)
	for _, rule := range append(rapid.SliceOfN(rapid.SampledFrom([]rules.Rule{
		rules.RaceUp{}, rules.RaceHalfUp{}, rules.RescueFromPool{}, rules.RescueOnTop{}, rules.RaceWitnessed{}, rules.RaceUnwitnessed{},
		rules.CardPerPlayer{}, rules.ColourUp{}, rules.LowCardRace{}, rules.NoRaceLimit{}, halfRoundsUp{},
	}), 0, 4).Draw(t, "swaps"), given...) {
		house = with(t, house, rule)
	}
	return house
}

// houseOf draws one of the named built-in houses as it comes, or any house with the given rules.
func houseOf(t *rapid.T, names string, given ...rules.Rule) rules.House {
	if rapid.Bool().Draw(t, "mixed") {
		return anyHouse(t, given...)
	}
	house, err := rules.HouseByName(oneOf(t, "house", strings.Fields(names)...))
	require.NoError(t, err)
	return house
}

const (
	everyHouse   = "partouche aemb tda2024"
	frenchHouses = "partouche aemb"
)

// anyTable draws a table that is dealt with cards or drawn by lot.
func anyTable(t *rapid.T, house rules.House) chiprace.Setup {
	return tableOf(t, house, 2, 3, 4, 5, 10, 20, 53, 100, 1e12)
}

// smallTable draws a table that one deck always serves.
func smallTable(t *rapid.T, house rules.House) chiprace.Setup {
	return tableOf(t, house, 2, 3, 4, 5, 6)
}

// tableOf draws a table at which a new chip is worth one of these numbers of old ones. Its stacks lie near the
// boundaries: no odd chip, one, half a new chip, all but one, and nothing else besides.
func tableOf(t *rapid.T, house rules.House, ratios ...int64) chiprace.Setup {
	shuffler := card.Seeded(rapid.Uint64().Draw(t, "seed"))
	setup := chiprace.Setup{House: house, Old: oneOf[table.Chips](t, "old", 25, 1, 5), Deck: shuffler.Deck()}
	ratio := oneOf(t, "ratio", ratios...)
	setup.New = setup.Old * table.Chips(ratio)
	for _, seat := range rapid.SliceOfNDistinct(rapid.IntRange(1, table.MaxSeats), 1, table.MaxSeats, rapid.ID).Draw(t, "seats") {
		odd := oneOf(t, "odd", 1, ratio-1, 0, ratio/2, ratio/2-1, rapid.Int64Range(0, ratio-1).Draw(t, "any odd"))
		whole := oneOf[int64](t, "whole", 1, 0, 7)
		setup.Stacks[seat] = setup.Old * table.Chips(max(whole*ratio+odd, 1))
	}
	return setup
}

// lotTable draws a table with 51 to 54 odd chips, or many more.
func lotTable(t *rapid.T, house rules.House) chiprace.Setup {
	shuffler := card.Seeded(rapid.Uint64().Draw(t, "seed"))
	left := oneOf[table.Chips](t, "odd chips", 53, 52, 54, 51, 130)
	setup := chiprace.Setup{House: house, Old: 1, New: 30, Deck: shuffler.Deck()}
	for seat := 1; left > 0; seat++ {
		odd := min(left, oneOf[table.Chips](t, "odd", 29, 15, 20))
		if seat == 2 && rapid.Bool().Draw(t, "a single odd chip") {
			odd = 1
		}
		setup.Stacks[seat] = setup.New + odd
		left -= odd
	}
	return setup
}

func run(t *rapid.T, setup chiprace.Setup) chiprace.Account {
	account, err := chiprace.Run(setup)
	require.NoError(t, err)
	return account
}

// oddValue returns what is left of a stack once every whole new chip is set aside.
func oddValue(a chiprace.Account, p chiprace.Player) table.Chips { return p.Before % a.New }

// received returns how many new chips a player was given for their odd ones.
func received(a chiprace.Account, p chiprace.Player) int {
	return int((p.After - p.Before + oddValue(a, p)) / a.New)
}

// won returns how many of those the player won in the draw.
func won(a chiprace.Account, p chiprace.Player) int {
	if p.Rescued || p.RoundedUp {
		return received(a, p) - 1
	}
	return received(a, p)
}

func sum(a chiprace.Account, of func(chiprace.Account, chiprace.Player) int) int {
	total := 0
	for _, p := range a.Players {
		total += of(a, p)
	}
	return total
}

// ranking is an order of the cards, as a dealer would recite it: the ranks and the suits, best first.
type ranking struct{ ranks, suits string }

var (
	highFirst = ranking{"AKQJT98765432", "shdc"}
	lowFirst  = ranking{"A23456789TJQK", "cdhs"}
)

// compare is negative if a is the better card.
func (r ranking) compare(a, b card.Card) int {
	place := func(c card.Card) []int {
		return []int{strings.IndexByte(r.ranks, c.String()[0]), strings.IndexByte(r.suits, c.String()[1])}
	}
	return slices.Compare(place(a), place(b))
}
