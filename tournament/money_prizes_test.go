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

	"github.com/croupier/croupier/tournament"
)

func ExamplePrizeTable() {
	// Thirteen entries of 20, paid in notes of 5.
	prizes, err := tournament.PrizeTable{Shares: []int64{50, 30, 20}, Unit: 5}.Prizes(260, 13)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(prizes)
	// Output: [130 80 50]
}

func TestPrizeTables(t *testing.T) {
	type prizeTable = tournament.PrizeTable
	for name, c := range map[string]struct {
		table   prizeTable
		pool    tournament.Money
		entries int
		want    tournament.Prizes
	}{
		"winner takes all":        {prizeTable{}, 80, 4, tournament.Prizes{80}},
		"two paid":                {prizeTable{}, 100, 5, tournament.Prizes{65, 35}},
		"three paid":              {prizeTable{}, 400, 20, tournament.Prizes{200, 120, 80}},
		"an entry each, then 1/k": {prizeTable{}, 2100, 21, tournament.Prizes{100 + 816, 100 + 408, 100 + 272, 100 + 204}},
		"odd money to the winner": {prizeTable{Shares: []int64{1, 1}, Unit: 10}, 107, 9, tournament.Prizes{57, 50}},
		"more shares than field":  {prizeTable{Shares: []int64{50, 30, 20}}, 80, 2, tournament.Prizes{50, 30}},
		"a place rounds to zero":  {prizeTable{Shares: []int64{60, 35, 5}, Unit: 50}, 150, 9, tournament.Prizes{100, 50}},
		"pool under one unit":     {prizeTable{Unit: 50}, 30, 9, tournament.Prizes{30}},
		"no pool":                 {prizeTable{}, 0, 9, nil},
	} {
		prizes, err := c.table.Prizes(c.pool, c.entries)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, prizes, name)
	}
}

func TestPrizeTableRefusals(t *testing.T) {
	for cause, c := range map[string]struct {
		table   tournament.PrizeTable
		pool    tournament.Money
		entries int
	}{
		"share of place 2 is 0":      {tournament.PrizeTable{Shares: []int64{1, 0}}, 10, 2},
		"place 2 has a larger share": {tournament.PrizeTable{Shares: []int64{1, 2}}, 10, 2},
		"rounding unit":              {tournament.PrizeTable{Unit: -1}, 10, 2},
		"a prize pool is":            {pool: -1, entries: 2},
		"no player":                  {pool: 10},
		"players, not 1000001":       {pool: 10, entries: 1_000_001},
	} {
		_, err := c.table.Prizes(c.pool, c.entries)
		assert.ErrorContains(t, err, cause)
	}
}

func TestDefaultPrizesSuitAnyField(t *testing.T) {
	const buyIn = 2000
	for entries := 2; entries <= 100_000; entries += 1 + entries/3 {
		for _, field := range []int{entries, 100_000 / entries * 2} {
			prizes, err := tournament.PrizeTable{Unit: 100}.Prizes(buyIn*tournament.Money(field), field)
			require.NoError(t, err)
			assert.Equal(t, buyIn*tournament.Money(field), prizes.Total())
			assert.GreaterOrEqual(t, slices.Min(prizes), tournament.Money(buyIn*3/2), "smallest prize of %d", field)
			if field > 20 {
				assert.InDelta(t, 0.15*float64(field), len(prizes), 1)
			}
		}
	}
}

func TestPrizesPayThePoolExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shares := rapid.SliceOfN(rapid.Int64Min(1), 1, 30).Draw(t, "shares")
		slices.Sort(shares)
		slices.Reverse(shares)
		unit := rapid.SampledFrom([]tournament.Money{1, 5, 100, 500}).Draw(t, "unit")
		pool := tournament.Money(rapid.Int64Range(1, int64(tournament.MaxMoney)).Draw(t, "pool"))
		prizes, err := tournament.PrizeTable{Shares: shares, Unit: unit}.Prizes(pool, 30)
		require.NoError(t, err)
		require.Equal(t, pool, prizes.Total())

		sum := new(big.Rat)
		for _, share := range shares {
			sum.Add(sum, big.NewRat(share, 1))
		}
		for i, share := range shares {
			prize := prizes.For(i + 1)
			require.LessOrEqual(t, prizes.For(i+2), prize)
			if i == 0 {
				prize -= pool % unit
			}
			require.Zero(t, prize%unit)
			miss := big.NewRat(share, 1)
			miss.Quo(miss, sum).Mul(miss, big.NewRat(int64(pool), 1)).Sub(miss, big.NewRat(int64(prize), 1))
			require.Negative(t, miss.Abs(miss).Cmp(big.NewRat(int64(unit), 1)), "place %d is a unit or more from its share", i+1)
		}
	})
}

func TestTiedPlayersShareThePlacesThatTheyCover(t *testing.T) {
	prizesOfTied := func(left, tied int) (prizes []tournament.Money) {
		n := start(t, tournament.Config{ResultsOnly: true, Prizes: tournament.PrizeTable{Shares: []int64{50, 30, 20}}}, 10)
		var players []tournament.PlayerID
		for id := range tournament.PlayerID(10) {
			players = append(players, id+1)
		}
		n.bust(players[left:]...)
		n.bust(players[:tied]...)
		for _, id := range players[:tied] {
			prizes = append(prizes, n.player(id).Prize)
		}
		return prizes
	}
	assert.Equal(t, []tournament.Money{300}, prizesOfTied(2, 1))
	assert.Equal(t, []tournament.Money{250, 250}, prizesOfTied(3, 2))
	assert.Equal(t, []tournament.Money{67, 67, 66}, prizesOfTied(5, 3), "three on the bubble share the last prize")
	assert.Equal(t, []tournament.Money{0, 0}, prizesOfTied(5, 2))
}
