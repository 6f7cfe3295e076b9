package tournament_test

import (
	"fmt"
	"log"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func ExamplePrizes_ICM() {
	prizes := tournament.Prizes{500, 300, 200}
	deal, err := prizes.ICM([]table.Chips{5000, 3000, 2000}, 5)
	if err != nil {
		log.Fatal(err)
	}
	for _, share := range deal {
		fmt.Println(share.Amount, "for", share.Exact.FloatString(2))
	}
	// Output:
	// 385 for 383.93
	// 325 for 327.50
	// 290 for 288.57
}

// icmByOrders walks every order of finish, which is the model's definition.
func icmByOrders(stacks []table.Chips, prizes tournament.Prizes, chance *big.Rat, equities []big.Rat) {
	var chips table.Chips
	for _, stack := range stacks {
		chips += stack
	}
	for i, stack := range stacks {
		if stack == 0 || len(prizes) == 0 {
			continue
		}
		next := new(big.Rat).Mul(chance, big.NewRat(int64(stack), int64(chips)))
		equities[i].Add(&equities[i], new(big.Rat).Mul(next, big.NewRat(int64(prizes[0]), 1)))
		others := slices.Clone(stacks)
		others[i] = 0
		icmByOrders(others, prizes[1:], next, equities)
	}
}

func TestICMIsExact(t *testing.T) {
	amounts := rapid.Map(rapid.Int64Range(1, 1e9), func(n int64) table.Chips { return table.Chips(n) })
	money := rapid.Map(amounts, func(n table.Chips) tournament.Money { return tournament.Money(n) })
	rapid.Check(t, func(t *rapid.T) {
		stacks := rapid.SliceOfN(amounts, 1, 5).Draw(t, "stacks")
		prizes := tournament.Prizes(rapid.SliceOfN(money, 0, 6).Draw(t, "prizes"))
		slices.Sort(prizes)
		slices.Reverse(prizes)
		deal, err := prizes.ICM(stacks, 1)
		require.NoError(t, err)

		want := make([]big.Rat, len(stacks))
		icmByOrders(stacks, prizes, big.NewRat(1, 1), want)
		var paid tournament.Money
		for i, share := range deal {
			require.Equal(t, want[i].String(), share.Exact.String())
			exact, _ := want[i].Float64()
			require.InDelta(t, exact, float64(share.Amount), 1)
			paid += share.Amount
		}
		require.Equal(t, prizes[:min(len(prizes), len(stacks))].Total(), paid)
	})
}

func TestICMOfAFullTableAddsUp(t *testing.T) {
	var stacks []table.Chips
	var prizes tournament.Prizes
	for i := range table.Chips(table.MaxSeats) {
		stacks, prizes = append(stacks, table.MaxChips/(i+1)), append(prizes, tournament.Money(1000-90*i))
	}
	deal, err := prizes.ICM(stacks, 1)
	require.NoError(t, err)
	sum := new(big.Rat)
	for i, share := range deal {
		sum.Add(sum, share.Exact)
		if i > 0 {
			assert.Negative(t, share.Exact.Cmp(deal[i-1].Exact), "fewer chips are worth less")
		}
	}
	assert.Equal(t, "5950", sum.RatString())
}

func TestChipCountDeal(t *testing.T) {
	amounts := func(prizes tournament.Prizes, unit tournament.Money, stacks ...table.Chips) (all []tournament.Money) {
		deal, err := prizes.ChipCount(stacks, unit)
		require.NoError(t, err)
		for _, share := range deal {
			all = append(all, share.Amount)
		}
		return all
	}
	assert.Equal(t, []tournament.Money{400, 320, 280}, amounts(tournament.Prizes{500, 300, 200, 100}, 1, 5000, 3000, 2000))
	assert.Equal(t, []tournament.Money{160, 240, 400}, amounts(tournament.Prizes{500, 300}, 1, 2000, 3000, 5000), "nothing is assured on the bubble")
	assert.Equal(t, []tournament.Money{30, 73}, amounts(tournament.Prizes{103}, 10, 1, 2))
}

func TestDealRefusals(t *testing.T) {
	for cause, c := range map[string]struct {
		prizes tournament.Prizes
		stacks []table.Chips
		unit   tournament.Money
	}{
		"players, not 0":             {},
		"players, not 11":            {stacks: make([]table.Chips, 11)},
		"stack 2 of the deal is 0":   {stacks: []table.Chips{1, 0}},
		"place 1 is -1":              {prizes: tournament.Prizes{-1}, stacks: []table.Chips{1}},
		"place 2 has a larger prize": {prizes: tournament.Prizes{1, 2}, stacks: []table.Chips{1, 1}},
		"rounding unit":              {stacks: []table.Chips{1}, unit: -5},
	} {
		_, err := c.prizes.ICM(c.stacks, c.unit)
		require.ErrorContains(t, err, cause)
		_, err = c.prizes.ChipCount(c.stacks, c.unit)
		require.ErrorContains(t, err, cause)
	}
}
