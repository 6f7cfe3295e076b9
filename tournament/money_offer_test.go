package tournament_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// lastPlayers have these stacks, and play for 500, 300 and 200.
func lastPlayers(t *testing.T, stacks ...table.Chips) *club {
	t.Helper()
	c := openClub(t, tournament.Config{ResultsOnly: true, LateLevels: 1, Prizes: tournament.PrizeTable{Fixed: prizes{50000, 30000, 20000}}}, len(stacks))
	for i, stack := range stacks {
		c.record(tournament.AddChips{Stacks: []tournament.Stack{{Player: tournament.PlayerID(i + 1), Chips: stack - 1000}}})
	}
	c.record(tournament.Start{})
	return c
}

func (n *night) offer(method tournament.DealMethod, keep money) (offer tournament.Offer, amounts prizes) {
	offer, err := n.Offer(method, keep)
	require.NoError(n.t, err)
	for _, share := range offer.Deal.Shares {
		amounts = append(amounts, share.Amount)
	}
	return offer, amounts
}

func TestE1AndE2WithAnAmountKept(t *testing.T) {
	c := lastPlayers(t, 50000, 30000, 20000)
	for method, want := range map[tournament.DealMethod]prizes{
		tournament.ByICM: {33393, 29750, 26857}, tournament.ByChips: {35000, 29000, 26000}, tournament.Evenly: {30000, 30000, 30000},
	} {
		offer, amounts := c.offer(method, 10000)
		assert.Equal(t, want, amounts)
		assert.Zero(t, offer.Margin)
	}
	_, err := c.Offer(tournament.ByICM, 20001)
	require.ErrorContains(t, err, "at most 20000 can be kept")

	offer, _ := c.offer(tournament.ByICM, 10000)
	c.refuses(tournament.BadDeal, tournament.Agree{Shares: offer.Deal.Shares, Keep: 9999})
	c.do(offer.Deal)
	assert.False(t, c.wait(0).Finished)
	c.refuses(tournament.EntriesClosed, tournament.Register{Name: "Late"})
	c.refuses(tournament.DealMade, tournament.Amend{Prizes: &tournament.PrizeTable{}})
	c.bust(1)
	c.bust(2)
	assert.Equal(t, []int{3, 2, 1}, c.placesOf(1, 2, 3))
	assert.Equal(t, prizes{33393, 29750, 36857}, c.prizesOf(1, 2, 3))
}

func TestALaterDealDividesWhatWasKept(t *testing.T) {
	c := lastPlayers(t, 50000, 30000, 20000)
	offer, _ := c.offer(tournament.Evenly, 10000)
	c.do(offer.Deal)
	c.bust(3)
	offer, _ = c.offer(tournament.Evenly, 0)
	c.do(offer.Deal)
	assert.True(t, c.wait(0).Finished)
	assert.Equal(t, prizes{35000, 35000, 30000}, c.prizesOf(1, 2, 3))
}

func TestAChipCountDealIsCappedAtFirstPrize(t *testing.T) {
	c := lastPlayers(t, 80000, 8000, 5000, 4000, 3000)
	_, amounts := c.offer(tournament.ByChips, 0)
	assert.Equal(t, prizes{50000, 20000, 12500, 10000, 7500}, amounts)
	_, amounts = c.offer(tournament.ByChipsUncapped, 0)
	assert.Equal(t, prizes{80000, 8000, 5000, 4000, 3000}, amounts)

	// With 200 kept the prizes are 300, 300 and 200, and the second stack is over the cap once the first is held to it.
	_, amounts = lastPlayers(t, 80000, 15000, 3000, 2000).offer(tournament.ByChips, 20000)
	assert.Equal(t, prizes{30000, 30000, 12000, 8000}, amounts)
}

// icmOfThree is each stack's expected prize, from every order of the first three places.
func icmOfThree(stacks []table.Chips, paid prizes) []float64 {
	var total float64
	for _, stack := range stacks {
		total += float64(stack)
	}
	equities := make([]float64, len(stacks))
	var place func(taken []int, odds, left float64)
	place = func(taken []int, odds, left float64) {
		for i, stack := range stacks {
			if len(taken) < len(paid) && !slices.Contains(taken, i) {
				next := odds * float64(stack) / left
				equities[i] += next * float64(paid[len(taken)])
				place(append(taken, i), next, left-float64(stack))
			}
		}
	}
	place(nil, 1, total)
	return equities
}

func TestAnAbandonedEventOfAnySizeIsSettled(t *testing.T) {
	stacks := []table.Chips{30000, 20000, 10000, 9000, 8000, 5000, 5000, 5000, 3000, 2500, 1500, 1000}
	c := lastPlayers(t, stacks...)
	_, amounts := c.offer(tournament.ByChips, 0)
	assert.Equal(t, prizes{30000, 20000, 10000, 9000, 8000, 5000, 5000, 5000, 3000, 2500, 1500, 1000}, amounts)

	offer, amounts := c.offer(tournament.ByICM, 0)
	assert.Positive(t, offer.Margin)
	assert.Less(t, offer.Margin, money(200))
	for i, exact := range icmOfThree(stacks, c.Prizes()) {
		assert.InDelta(t, exact, float64(amounts[i]), float64(offer.Margin))
	}
	assert.InDelta(t, float64(amounts[5]), float64(amounts[7]), 1, "equal stacks")
	c.do(offer.Deal)
	assert.Equal(t, amounts[11], c.player(12).Prize)
}
