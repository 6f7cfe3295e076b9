package tournament_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func priced(price money, table tournament.PrizeTable) tournament.Config {
	return tournament.Config{Entry: tournament.Purchase{Chips: 1000, Price: price}, Prizes: table}
}

func TestPrizesWithStatedAmounts(t *testing.T) {
	usual := []int64{50, 30, 20}
	for name, c := range map[string]struct {
		table   tournament.PrizeTable
		pool    money
		players int
		want    prizes
	}{
		"a guarantee":               {tournament.PrizeTable{Shares: usual, Guarantee: 500}, 400, 10, prizes{250, 150, 100}},
		"added on top":              {tournament.PrizeTable{Shares: usual, Guarantee: 500, Added: 100}, 400, 10, prizes{300, 180, 120}},
		"a freeroll":                {tournament.PrizeTable{Added: 100}, 0, 10, prizes{50, 30, 20}},
		"first prize guaranteed":    {tournament.PrizeTable{Shares: usual, AtLeast: prizes{300}}, 400, 10, prizes{300, 120, 80}},
		"first prize fixed":         {tournament.PrizeTable{Shares: usual, Fixed: prizes{300}}, 400, 10, prizes{300, 60, 40}},
		"fourth fixed":              {tournament.PrizeTable{Fixed: prizes{0, 0, 0, 40}}, 440, 11, prizes{200, 120, 80, 40}},
		"all fixed":                 {tournament.PrizeTable{Fixed: prizes{100, 50}}, 400, 10, prizes{100, 50}},
		"the bubble":                {tournament.PrizeTable{Bubble: 40}, 440, 11, prizes{200, 120, 80, 40}},
		"no bubble if all are paid": {tournament.PrizeTable{Shares: usual, Bubble: 40}, 100, 3, prizes{50, 30, 20}},
		"never out of order":        {tournament.PrizeTable{Shares: usual, Bubble: 40}, 140, 4, prizes{50, 40, 30, 20}},
		"Q1":                        {tournament.PrizeTable{Seat: 550}, 47 * 50, 47, prizes{550, 550, 550, 550, 150}},
		"less than a seat":          {tournament.PrizeTable{Seat: 550}, 500, 10, prizes{500}},
		"more seats than players":   {tournament.PrizeTable{Seat: 100, Guarantee: 500}, 70, 2, prizes{250, 250}},
		"a flight":                  {tournament.PrizeTable{Flight: true}, 400, 10, nil},
	} {
		got, err := c.table.Prizes(c.pool, c.players)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, got, name)
	}
}

func TestImpossibleMoneyIsRefused(t *testing.T) {
	for cause, config := range map[string]tournament.Config{
		"cannot be negative":     {Prizes: tournament.PrizeTable{Guarantee: -1}},
		"come to more than":      {Prizes: tournament.PrizeTable{Guarantee: tournament.MaxMoney, Fixed: prizes{1}}},
		"a satellite pays seats": {Prizes: tournament.PrizeTable{Seat: 1, Shares: []int64{1}}},
		"place 3 has a larger":   {Prizes: tournament.PrizeTable{Fixed: prizes{10, 0, 20}}},
		"the fee and the bounty": {Entry: tournament.Purchase{Chips: 1, Fee: -1}},
		"a rebuy costs -1":       {Levels: []tournament.Level{{Stakes: blinds(5), RebuyPrice: -1}}},
		"the limit of tables":    {Tables: -1},
	} {
		_, err := tournament.New(terms(config))
		require.ErrorContains(t, err, cause)
	}
}

func TestG1TheHousePaysTheOverlay(t *testing.T) {
	config := priced(60, tournament.PrizeTable{Guarantee: 5000})
	config.Entry.Fee = 10
	n := register(t, config, 72)
	assert.Equal(t, tournament.Account{Paid: 4320 + 720, Overlay: 680, Fees: 720, Held: 5000}, n.Account())
	assert.EqualValues(t, 5000, n.wait(0).Pool)
	assert.EqualValues(t, 20, register(t, config, 83).Account().Overlay)
	assert.Zero(t, register(t, config, 84).Account().Overlay)
}

func TestTheAccountShowsWhatStatedPrizesCostOrLeave(t *testing.T) {
	config := priced(40, tournament.PrizeTable{Shares: []int64{50, 30, 20}, AtLeast: prizes{300}})
	config.Entry.Fee = 5
	c := startClub(t, config, 10)
	assert.Equal(t, tournament.Account{Paid: 450, Overlay: 100, Fees: 50, Held: 500}, c.Account())
	c.do(tournament.Amend{Prizes: &tournament.PrizeTable{Fixed: prizes{250, 100}, Added: 20}})
	assert.Equal(t, tournament.Account{Paid: 450, Added: 20, Fees: 50, Surplus: 70, Held: 350}, c.Account())
}

func TestPaidPlacesMayGoByEntries(t *testing.T) {
	for byEntries, want := range map[bool]prizes{false: {234, 126}, true: {180, 108, 72}} {
		config := priced(40, tournament.PrizeTable{ByEntries: byEntries})
		config.LateLevels, config.Reentries = 1, 1
		c := startClub(t, config, 7)
		for _, id := range (ids{1, 2}) {
			c.bust(id)
			c.do(tournament.Reenter{Player: id})
		}
		assert.Equal(t, want, c.Prizes())
		assert.Equal(t, [2]int{7, 9}, [2]int{c.wait(0).Players, c.wait(0).Entries})
	}
}

func TestARebuyHasThePriceOfItsLevel(t *testing.T) {
	levels := risingLevels(tournament.Level{Duration: time.Minute})[:4]
	levels[1].RebuyPrice = 15
	c := startClub(t, tournament.Config{Levels: levels, LateLevels: 3, Rebuy: tournament.Purchase{Chips: 500, Price: 10, Fee: 1}}, 3)
	for _, price := range (prizes{10, 15, 15}) {
		pool := c.Ledger().Pool
		assert.Equal(t, price, c.wait(0).RebuyPrice)
		c.record(tournament.Rebuy{Player: 1})
		assert.Equal(t, pool+price, c.Ledger().Pool)
		c.wait(time.Minute)
	}
	c.requireJournalHolds(c.saved())
	assert.Equal(t, prizes{143, 140}, prizes{c.result(1).Spent, c.result(1).Staked})
}

func TestASatelliteStopsWhenAllHaveASeat(t *testing.T) {
	config := priced(35, tournament.PrizeTable{Seat: 100})
	config.LateLevels = 1
	late := startClub(t, config, 10)
	late.do(tournament.Register{Name: "Late"})
	late.do(tournament.Register{Name: "Later"})
	assert.Equal(t, prizes{100, 100, 100, 100, 20}, late.Prizes())

	c := startClub(t, config, 10)
	for id := tournament.PlayerID(10); id > 3; id-- {
		assert.False(t, c.wait(0).Finished)
		c.bust(id)
	}
	assert.True(t, c.wait(0).Finished)
	assert.Equal(t, []int{1, 1, 1, 4}, c.placesOf(1, 2, 3, 4))
	assert.Equal(t, prizes{100, 100, 100, 50}, c.prizesOf(1, 2, 3, 4))
	assert.Equal(t, [2]bool{true, false}, [2]bool{c.player(3).WonSeat, c.player(4).WonSeat})
}

func TestQ2ASharedSeatBecomesCash(t *testing.T) {
	for stack, want := range map[table.Chips]prizes{500: {350, 350}, 400: {550, 150}} {
		config := priced(50, tournament.PrizeTable{Seat: 550})
		config.ResultsOnly = true
		n := start(t, config, 47)
		for id := tournament.PlayerID(47); id > 5; id-- {
			n.bust(id)
		}
		n.confirm()
		n.do(tournament.Bust{Players: stacksOf(500, stack)})
		assert.True(t, n.wait(0).Finished)
		assert.Equal(t, want, n.prizesOf(1, 2))
		assert.Equal(t, want[0] == 550, n.player(1).WonSeat)
	}
}

func TestASatellitePlaysOutItsLastRound(t *testing.T) {
	config := priced(110, tournament.PrizeTable{Seat: 120})
	config.Seats = 3
	n := start(t, config, 6) // five seats, and 60 for sixth
	assert.Equal(t, []string{"hand-for-hand"}, n.confirm())
	n.duel(1, 1, 2)
	assert.False(t, n.wait(0).Finished, "table 2 has yet to play its hand")
	n.walk(2)
	assert.True(t, n.wait(0).Finished)
}

func TestQ3TheBestStackGoesForward(t *testing.T) {
	flight := func(other string, mine, theirs table.Chips) tournament.Qualify {
		config := tournament.Config{Entry: tournament.Purchase{Chips: (mine + theirs) / 4, Price: 100, Bounty: 10}, Prizes: tournament.PrizeTable{Flight: true}}
		c := startClub(t, config, 4)
		c.do(tournament.Rename{Player: 2, Name: other})
		c.bust(4, 1)
		c.bust(3)
		c.refuses(tournament.CountsDisagree, tournament.Bag{})
		c.do(tournament.Count{Stacks: stacksOf(mine, theirs)})
		_, err := c.Qualifiers()
		require.ErrorContains(t, err, "not been bagged")
		c.do(tournament.Bag{})
		c.refuses(tournament.Finished, tournament.Reinstate{Player: 3})
		assert.Equal(t, tournament.Account{Paid: 440, Bounties: 10, Forward: 430}, c.Account())
		qualify, err := c.Qualifiers()
		require.NoError(t, err)
		return qualify
	}
	first, second := flight("B", 42000, 18000), flight("C", 61000, 29000)
	day2 := openClub(t, tournament.Config{}, 0)
	day2.do(first)
	assert.EqualValues(t, 90000-42000, day2.do(second).Change)
	day2.refuses(tournament.BadCommand, second)
	day2.do(tournament.Start{})
	day2.refuses(tournament.AlreadyDrawn, tournament.Qualify{Players: first.Players})

	var stacks []table.Chips
	for _, p := range day2.Standings() {
		stacks = append(stacks, p.Stack)
	}
	assert.Equal(t, []table.Chips{61000, 29000, 18000}, stacks)
	assert.EqualValues(t, 108000, day2.Ledger().InPlay())
	assert.Equal(t, prizes{410, 246, 164}, day2.Prizes(), "eight played, and two bounties were unclaimed")
	assert.Equal(t, tournament.Account{Carried: 860, Bounties: 10, Held: 850}, day2.Account())
}

func TestAnEventStartsFromGivenStacks(t *testing.T) {
	c := openClub(t, tournament.Config{Chip: 5}, 1)
	c.refuses(tournament.BadChip, tournament.Register{Name: "Ana", Chips: 61001})
	c.refuses(tournament.BadAmount, tournament.Register{Name: "Ana", Chips: -5})
	c.do(tournament.Register{Name: "Ana", Chips: 61000})
	c.do(tournament.AddChips{Stacks: stacksOf(500)})
	c.do(tournament.Start{})
	assert.Equal(t, [2]table.Chips{1500, 61000}, [2]table.Chips{c.player(1).Stack, c.player(2).Stack})
}
