package pots_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/table"
)

func pot(amount table.Chips, eligible ...table.Seat) pots.Pot {
	return pots.Pot{Amount: amount, Eligible: table.Seats(eligible...), Claims: table.Seats(eligible...)}
}

func TestC8PotsAreCutAtLiveAllIns(t *testing.T) {
	three := table.Seats(1, 2, 3)
	for name, c := range map[string]struct {
		paid  table.Stacks
		dead  table.Chips
		allIn table.SeatSet
		want  []pots.Pot
	}{
		"nobody is all-in":           {table.Stacks{0, 100, 100, 100, 40}, 0, 0, []pots.Pot{pot(340, 1, 2, 3)}},
		"equal all-ins cut once":     {table.Stacks{0, 100, 100, 300, 300}, 0, table.Seats(1, 2), []pots.Pot{pot(400, 1, 2, 3), pot(400, 3)}},
		"each total cuts":            {table.Stacks{0, 50, 200, 200, 80}, 0, table.Seats(1, 2), []pots.Pot{pot(200, 1, 2, 3), pot(330, 2, 3)}},
		"a dead hand's excess":       {table.Stacks{0, 100, 100, 100, 500}, 0, table.Seats(1), []pots.Pot{pot(800, 1, 2, 3)}},
		"dead money is in the main":  {table.Stacks{0, 10, 100, 100}, 200, table.Seats(1), []pots.Pot{pot(230, 1, 2, 3), pot(180, 2, 3)}},
		"all-in on dead money alone": {table.Stacks{0, 0, 100, 100}, 30, table.Seats(1), []pots.Pot{pot(30, 1, 2, 3), pot(200, 2, 3)}},
		"no chips, no pot":           {table.Stacks{}, 0, 0, []pots.Pot{}},
	} {
		var p pots.Pots
		p.Cut(&c.paid, c.dead, three, c.allIn)
		assert.Equal(t, c.want, p.All(), name)
	}
}

func TestC8ALateFineGoesToTheMainPotOrMakesOne(t *testing.T) {
	var p pots.Pots
	p.AddDead(0, table.Seats(1, 2))
	assert.Empty(t, p.All())
	p.AddDead(20, table.Seats(1, 2))
	p.AddDead(10, table.Seats(1))
	assert.Equal(t, []pots.Pot{pot(30, 1, 2)}, p.All())
}

func TestC9TheLastClaimStays(t *testing.T) {
	var p pots.Pots
	p.Cut(&table.Stacks{0, 50, 200, 200}, 0, table.Seats(1, 2, 3), table.Seats(1))
	p.Withdraw(2)
	p.Withdraw(3)
	assert.Equal(t, table.Seats(1), p.All()[0].Claims)
	assert.Equal(t, table.Seats(3), p.All()[1].Claims)
}

func TestC9APotIsSplitInSmallestChips(t *testing.T) {
	p := pots.Pot{Amount: 275, Half: pots.Half{Winners: table.Seats(1, 2, 3), OddChips: table.Seats(1, 2)}}
	assert.Equal(t, 2, p.SpareChips(p.Amount, 25))
	assert.Equal(t, table.Chips(100), p.Share(1, p.Amount, 25))
	assert.Equal(t, table.Chips(75), p.Share(3, p.Amount, 25))

	assert.Equal(t, [2]table.Chips{275, 0}, p.Amounts(25))
	p.Low.Winners = table.Seats(4)
	assert.Equal(t, [2]table.Chips{150, 125}, p.Amounts(25), "H5")
}

func TestThereAreAtMostAsManyPotsAsSeats(t *testing.T) {
	read := func(p *pots.Pots, n int) error {
		text, err := json.Marshal(make([]pots.Pot, n))
		require.NoError(t, err)
		return json.Unmarshal(text, p)
	}
	var p pots.Pots
	require.NoError(t, read(&p, table.MaxSeats))
	require.EqualError(t, read(&p, table.MaxSeats+1), "there are 11 pots: want at most 10")
	assert.Len(t, p.All(), table.MaxSeats)
}
