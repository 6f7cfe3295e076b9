package tournament_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

var withABreak = []tournament.Level{
	{Stakes: blinds(25), Duration: 20 * time.Minute},
	{Break: true, Duration: 10 * time.Minute, Race: 100},
	{Stakes: blinds(100), Duration: 20 * time.Minute},
	{Stakes: blinds(200), Duration: 20 * time.Minute},
}

func TestTheDisplay(t *testing.T) {
	n := register(t, tournament.Config{Chip: 25, Levels: withABreak}, 12)
	assert.Equal(t, 20*time.Minute, n.wait(time.Hour).TimeLeft, "the clock waits for the start")
	n.do(tournament.Start{})
	n.remove(1, n.status(1).Occupied.After(table.NoSeat))
	n.walk(2)
	assert.Equal(t, tournament.Clock{
		At: n.now.Add(5 * time.Minute), Started: true, Number: 1, Level: withABreak[0], Next: withABreak[1],
		Stakes: table.Stakes{SmallBlind: 25, BigBlind: 50, Chip: 25}, TimeLeft: 15 * time.Minute,
		Players: 12, Entries: 12, PlayersLeft: 11, Tables: 2, Hands: 1, AverageStack: 1000, Pool: 1200, PaidPlaces: 3,
	}, n.Clock(n.now.Add(5*time.Minute)))

	clock := n.wait(20 * time.Minute)
	assert.True(t, clock.Level.Break)
	assert.Equal(t, 1, clock.Number)
	assert.Equal(t, table.Stakes{SmallBlind: 100, BigBlind: 200, Chip: 100}, clock.Stakes)

	clock = n.wait(1000 * time.Hour)
	assert.Equal(t, [2]int{3, 3}, [2]int{clock.Index, clock.Number})
	assert.Zero(t, clock.TimeLeft, "the last level does not end")
}

func TestPauseAndAdjust(t *testing.T) {
	n := start(t, tournament.Config{Chip: 25, Levels: withABreak}, 4)
	n.wait(5 * time.Minute)
	n.do(tournament.Pause{})
	n.refuses(tournament.Paused, tournament.Pause{})
	n.refuses(tournament.Paused, tournament.StartHand{Table: 1})
	assert.Equal(t, 15*time.Minute, n.wait(time.Hour).TimeLeft)
	n.do(tournament.Resume{})
	n.refuses(tournament.NotPaused, tournament.Resume{})
	n.do(tournament.AdjustClock{By: 10 * time.Minute})
	assert.Equal(t, 24*time.Minute, n.wait(time.Minute).TimeLeft)

	assert.True(t, n.do(tournament.AdjustClock{By: -time.Hour}).NewLevel)
	assert.Equal(t, 10*time.Minute, n.wait(0).TimeLeft, "the break begins whole")
	assert.Equal(t, 10*time.Minute, n.wait(-time.Hour).TimeLeft, "time does not go back")
	n.do(tournament.SetLevel{Index: 3})
	n.refuses(tournament.Untimed, tournament.AdjustClock{By: time.Minute})
	n.refuses(tournament.BadCommand, tournament.SetLevel{Index: 4})
}

func TestABreakAndItsRace(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, Chip: 25, Levels: withABreak}, 6)
	n.do(tournament.SetButton{Table: 1, Seat: 3})
	n.walk(1) // leaves 975, 1025 and 1000
	n.do(tournament.StartHand{Table: 2})
	n.wait(21 * time.Minute)
	assert.EqualValues(t, 50, n.view(2, table.NoSeat).Stakes.BigBlind, "P18")
	n.refuses(tournament.OnBreak, tournament.StartHand{Table: 1})
	n.refuses(tournament.HandInPlay, tournament.Race{Table: 2})
	require.Equal(t, tournament.Race{Table: 1, Chip: 100}, n.Proposal(n.now))

	plan, err := n.PlanRace(n.now, tournament.Race{Table: 1})
	require.NoError(t, err)
	assert.EqualValues(t, 4, plan.Draws())
	n.do(tournament.Race{Table: 1, RaceCards: tournament.RaceCards{Cards: cards("2c 3c 4c As")}})
	assert.Equal(t, table.Stacks{1: 900, 2: 1100, 3: 1000}, n.status(1).Stacks)
	n.refuses(tournament.NoRaceDue, tournament.Race{Table: 1})

	n.finish(2, folds)
	n.wait(10 * time.Minute)
	n.refuses(tournament.RaceDue, tournament.StartHand{Table: 2})
	n.do(tournament.StartHand{Table: 1})
	assert.Equal(t, table.Positions{Button: 1, SmallBlind: 2, BigBlind: 3}, n.status(1).Positions, "P21, P28")
	assert.Equal(t, []string{"race"}, n.confirm())
}

func TestRacesRoundAndRescueByHouse(t *testing.T) {
	for _, c := range []struct {
		name           string
		house          rules.House
		before, after  []table.Chips
		deck           string
		chipsAddedToIt table.Chips
	}{
		{"nine odd chips make three", rules.Partouche(), []table.Chips{1075, 1075, 1075}, []table.Chips{1100, 1100, 1100}, "", 75},
		{"nine odd chips make two", rules.TDA2024(), []table.Chips{1075, 1075, 1075}, []table.Chips{1100, 1100, 1000}, "As 2c 3c Ks 4c 5c 6c 7c 8c", -25},
		{"the rescue takes the only chip", rules.Partouche(), []table.Chips{25, 1075}, []table.Chips{100, 1000}, "As", 0},
		{"the rescue is on top", rules.TDA2024(), []table.Chips{25, 1075}, []table.Chips{100, 1100}, "2c As", 100},
	} {
		n := start(t, tournament.Config{House: c.house, Seats: len(c.before), Chip: 25, Levels: withABreak, ResultsOnly: true}, len(c.before))
		var count tournament.Count
		for i, stack := range c.before {
			count.Stacks = append(count.Stacks, tournament.Stack{Player: n.at(1, table.Seat(i+1)), Chips: stack})
		}
		n.do(count)
		n.do(tournament.AddChips{Stacks: []tournament.Stack{{Chips: -n.Ledger().Uncounted}}})
		outcome := n.do(tournament.Race{Table: 1, Chip: 100, RaceCards: tournament.RaceCards{Top: cards(c.deck)}})
		stacks := n.status(1).Stacks
		assert.Equal(t, c.after, stacks[1:len(c.after)+1], c.name)
		assert.Equal(t, c.chipsAddedToIt, outcome.Change, c.name)
		assert.Equal(t, c.chipsAddedToIt, n.Ledger().Raced, c.name)
	}
}

func TestAnUnscheduledRaceBindsEveryTable(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, Chip: 5, Levels: withABreak}, 5)
	n.refuses(tournament.BadChip, tournament.Race{Table: 1, Chip: 15})
	n.do(tournament.Race{Table: 1, Chip: 50})
	n.refuses(tournament.RaceDue, tournament.StartHand{Table: 2})
	assert.Equal(t, tournament.Race{Table: 2, Chip: 50}, n.Proposal(n.now))
	assert.Equal(t, table.Stakes{SmallBlind: 50, BigBlind: 50, Chip: 50}, n.wait(0).Stakes, "C1")
}

func TestLevelsByHands(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, Levels: risingLevels(tournament.Level{Hands: 2})}, 6)
	n.walk(1)
	n.walk(2)
	n.do(tournament.StartHand{Table: 1})
	n.do(tournament.Decide{Table: 1, Decision: table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "test"}})
	assert.Equal(t, 1, n.wait(time.Hour).Number, "a misdeal does not count")
	n.do(tournament.StartHand{Table: 2})
	n.walk(1)
	n.finish(2, folds)
	assert.Equal(t, 2, n.wait(0).Number, "table 2's hand belongs to the old level")
}

func TestLevelsByEliminations(t *testing.T) {
	n := start(t, tournament.Config{ResultsOnly: true, Levels: risingLevels(tournament.Level{Eliminations: 2})}, 9)
	n.bust(1)
	assert.Equal(t, 1, n.wait(0).EliminationsLeft)
	n.bust(2, 3, 4, 5)
	assert.Equal(t, [2]int{3, 1}, [2]int{n.wait(0).Number, n.wait(0).EliminationsLeft})
}

func TestClubBlindsCountEliminationsAtEveryTable(t *testing.T) {
	n := start(t, tournament.Config{House: rules.AEMB(), Seats: 3, Levels: []tournament.Level{{}}}, 6)
	n.duel(1, 1, 2)
	n.do(tournament.StartHand{Table: 2})
	assert.EqualValues(t, 40, n.view(2, table.NoSeat).Stakes.BigBlind, "A2")
}

func TestImpossibleTermsAreRefusedByName(t *testing.T) {
	level := func(l tournament.Level) []tournament.Level { return []tournament.Level{l, {Stakes: blinds(100)}} }
	for cause, config := range map[string]tournament.Config{
		"2 to 10 seats, not 11":              {Seats: 11},
		"razz has 2 to 8 seats":              {Game: table.Razz, Seats: 9},
		"final table has 9 to 10":            {FinalTable: 8},
		"an entry gives -1":                  {Entry: tournament.Purchase{Chips: -1}},
		"a rebuy gives 0":                    {Rebuy: tournament.Purchase{Price: 10}},
		"not a multiple of the smallest":     {Chip: 3},
		"cannot be negative":                 {Reentries: -1},
		"1 to 1000 levels":                   {Levels: []tournament.Level{}},
		"ends with a break":                  {Levels: []tournament.Level{{Break: true}}},
		"level 1: the stakes need":           {Levels: level(tournament.Level{})},
		"level 2: the small blind of 100":    {Levels: level(tournament.Level{Stakes: blinds(40), Race: 40})},
		"a break has no stakes":              {Levels: level(tournament.Level{Break: true, Hands: 3})},
		"cannot be raced into chips of 12":   {Chip: 5, Levels: level(tournament.Level{Break: true, Race: 12})},
		"the prize table: place 2 has a lar": {Prizes: tournament.PrizeTable{Shares: []int64{1, 2}}},
	} {
		_, err := tournament.New(terms(config))
		var refused *table.SetupError
		require.ErrorAs(t, err, &refused, cause)
		assert.ErrorContains(t, err, cause)
	}
}
