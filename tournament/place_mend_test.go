package tournament_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestAMistakenBustIsMendedWithoutUndoingWhatFollowed(t *testing.T) {
	config := withBounty(true)
	config.Seats = 3
	c := startClub(t, config, 6)
	c.bust(1, 3) // meant for 2
	c.do(tournament.HandPlayed{Table: 1})
	c.bust(3, 4)
	c.bust(5, 4)
	c.do(tournament.FinalTable{})
	c.refuses(tournament.StillIn, tournament.Reinstate{Player: 2})
	assert.Equal(t, ids{1}, c.do(tournament.Reinstate{Player: 1}).Reinstated)
	c.bust(2, 6)
	c.refuses(tournament.BadCommand, tournament.SetPlace{Player: 2, Place: 3})
	c.do(tournament.SetPlace{Player: 2, Place: 6})

	assert.Equal(t, []int{0, 6, 5, 0, 4, 0}, c.placesOf(1, 2, 3, 4, 5, 6))
	assert.EqualValues(t, 6000, c.Ledger().InPlay())
	assert.Equal(t, prizes{1000, 0, 1000, 2000}, prizes{c.result(1).Head, c.result(3).Bounties, c.result(4).Bounties, c.result(4).Head})
}

func TestAPlaceThatIsSetOutlastsLaterBustsAndLeavesTiesWhole(t *testing.T) {
	c := startClub(t, tournament.Config{Seats: 3}, 9)
	c.do(tournament.Bust{Players: stacksOf(100, 100, 300)})
	c.bust(4)
	assert.Equal(t, []int{8, 8, 7, 6}, c.placesOf(1, 2, 3, 4))
	c.refuses(tournament.BadCommand, tournament.SetPlace{Player: 4, Place: 8})
	c.do(tournament.SetPlace{Player: 4, Place: 7})
	c.do(tournament.SetPlace{Player: 1, Place: 6})
	c.bust(5)
	assert.Equal(t, []int{6, 9, 7, 8, 5}, c.placesOf(1, 2, 3, 4, 5))
}

func TestAPlaceThatIsSetOutlastsTheRestOfItsRound(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3}, 9)
	short, deep := n.at(1, 2), n.at(1, 3)
	n.do(tournament.AddChips{Stacks: []tournament.Stack{{Player: short, Chips: -500}}})
	n.do(tournament.HandForHand{On: true})
	n.duel(1, 1, 2, 3)
	n.do(tournament.SetPlace{Player: deep, Place: 9})
	n.duel(2, 1, 2)
	assert.Equal(t, []int{9, 8}, n.placesOf(deep, short))
}

func TestTwoNamesAreSwapped(t *testing.T) {
	c := startClub(t, tournament.Config{}, 3)
	c.bust(1)
	c.refuses(tournament.BadCommand, tournament.SwapNames{A: 1, B: 1})
	c.do(tournament.SwapNames{A: 1, B: 2})
	id, _ := c.Find("player 2")
	assert.Equal(t, tournament.Player{ID: 1, Name: "Player 2", Place: 3}, c.player(id))
}

func TestANoShowIsRefundedAfterTheStart(t *testing.T) {
	c := startClub(t, withBounty(false), 4)
	c.do(tournament.Count{Stacks: stacksOf(1100, 900)})
	assert.EqualValues(t, -900, c.do(tournament.Withdraw{Player: 2}).Change)
	assert.Len(t, c.Standings(), 3)
	assert.Equal(t, tournament.Account{Paid: 18000, Refunds: 4500, Fees: 1500, Held: 12000}, c.Account())
	c.bust(3, 1)
	c.refuses(tournament.HasPlayed, tournament.Withdraw{Player: 1})
	c.refuses(tournament.AlreadyOut, tournament.Withdraw{Player: 3})
}

func TestAPlayerGoesHomeWithNoBlame(t *testing.T) {
	c := startClub(t, tournament.Config{Prizes: byShares(50, 30, 20)}, 4)
	c.bust(4)
	c.refuses(tournament.HasPlayed, tournament.Withdraw{Player: 3})
	c.do(tournament.Retire{Player: 3})
	assert.Equal(t, tournament.Player{ID: 3, Name: "Player 3", Place: 3, Prize: 80, Retired: true}, c.player(3))
	assert.EqualValues(t, 3000, c.Ledger().InPlay())
	c.do(tournament.Reinstate{Player: 3})
	assert.EqualValues(t, 4000, c.Ledger().InPlay())
}

func TestNobodyCashesByGoingHomeOnTheBubble(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, Prizes: equalShares(5)}, 6)
	leaver, loser := n.at(1, 1), n.at(2, 2)
	n.do(tournament.AddChips{Stacks: []tournament.Stack{{Player: leaver, Chips: 500}}})
	n.confirm()
	n.do(tournament.Retire{Player: leaver})
	n.duel(2, 1, 2)
	assert.Equal(t, []int{6, 5}, n.placesOf(leaver, loser))

	c := startClub(t, tournament.Config{Seats: 3, Prizes: equalShares(5)}, 6)
	c.do(tournament.HandForHand{On: true})
	c.do(tournament.Retire{Player: 1})
	assert.False(t, c.wait(0).HandForHand, "the bubble has burst")
}

func TestBonusChipsAndACorrectionOfTheChipsInPlay(t *testing.T) {
	stack := tournament.Purchase{Chips: 10000, Price: 30}
	c := startClub(t, tournament.Config{Entry: stack, Rebuy: stack, LateLevels: 1}, 4)
	c.bust(4)
	c.do(tournament.Rebuy{Player: 4})
	c.do(tournament.AddChips{Stacks: stacksOf(2000, 2000, 2000)})
	c.do(tournament.Count{Stacks: stacksOf(22000, 12000, 12000)})
	assert.EqualValues(t, 14000, c.wait(0).AverageStack)
	c.offer(tournament.ByChips, 0)

	c.do(tournament.Count{Stacks: stacksOf(21500)})
	c.do(tournament.AddChips{Stacks: []tournament.Stack{{Chips: -500}}})
	assert.Equal(t, tournament.Ledger{Bought: 50000, Adjusted: 5500, Pool: 150}, c.Ledger())
	c.refuses(tournament.BadAmount, tournament.AddChips{Stacks: stacksOf(100, -12000)})
	c.refuses(tournament.BadAmount, tournament.AddChips{Stacks: stacksOf(table.MaxChips)})
}

func TestTheTermsAreAmendedAsTheEventRuns(t *testing.T) {
	c := startClub(t, tournament.Config{Levels: risingLevels(tournament.Level{Duration: 20 * time.Minute})[:3]}, 4)
	c.wait(35 * time.Minute)
	c.record(tournament.HandPlayed{Table: 1})
	c.refuses(tournament.EntriesClosed, tournament.Register{Name: "Late"})
	c.do(tournament.Amend{LateLevels: pointerTo(2), Prizes: pointerTo(byShares(3, 2))})
	c.do(tournament.Register{Name: "Late"})
	assert.Equal(t, prizes{300, 200}, c.Prizes())
	c.do(tournament.Amend{LateLevels: pointerTo(0)})
	assert.False(t, c.wait(0).EntriesOpen)

	levels := c.Config().Levels
	c.refuses(tournament.BadCommand, tournament.Amend{})
	c.refuses(tournament.BadCommand, tournament.Amend{Levels: levels[1:]})
	c.refuses(tournament.BadCommand, tournament.Amend{Levels: append(levels[:3:3], tournament.Level{Break: true})})
	levels[1].Duration, levels[2].Stakes = 10*time.Minute, blinds(500)
	assert.True(t, c.do(tournament.Amend{Levels: levels}).NewLevel)
	assert.EqualValues(t, 1000, c.wait(0).Stakes.BigBlind)
}

func TestAFullRoomKeepsAWaitingList(t *testing.T) {
	c := startClub(t, tournament.Config{Seats: 2, Tables: 2, LateLevels: 1, Reentries: 1}, 7)
	assert.Equal(t, []int{2, 2}, c.sizes())
	assert.EqualValues(t, 400, c.Ledger().Pool)
	assert.Nil(t, c.Proposal(c.now))
	c.refuses(tournament.TableFull, tournament.Admit{Player: 5})
	c.do(tournament.Withdraw{Player: 6})
	c.bust(1)
	assert.True(t, c.do(tournament.Reenter{Player: 1}).Waitlisted, "nobody jumps the queue")
	assert.Len(t, c.WaitingList(), 3)

	c.do(tournament.Amend{LateLevels: pointerTo(0)})
	require.Equal(t, tournament.Admit{Player: 5}, c.Proposal(c.now))
	c.do(tournament.Admit{Player: 5})
	c.refuses(tournament.TooManyPlayers, tournament.Amend{Tables: pointerTo(1)})
	c.do(tournament.Amend{Tables: pointerTo(3)})
	for _, id := range (ids{7, 1}) {
		require.Equal(t, tournament.Admit{Player: id}, c.Proposal(c.now))
		c.do(tournament.Admit{Player: id})
	}
	assert.Equal(t, []int{2, 2, 2}, c.sizes())
	assert.Equal(t, tournament.Account{Paid: 700, Held: 700}, c.Account())
}

func TestNoEntryTakesAWinAwayUnlessTheDirectorReopens(t *testing.T) {
	c := startClub(t, tournament.Config{LateLevels: 1, Reentries: 1, Rebuy: tournament.Purchase{Chips: 500}}, 2)
	c.bust(2)
	assert.False(t, c.wait(0).EntriesOpen)
	for _, entry := range []tournament.Command{tournament.Register{Name: "Cy"}, tournament.Reenter{Player: 2}, tournament.Rebuy{Player: 2}} {
		c.refuses(tournament.Finished, entry)
	}
	c.do(tournament.Reopen{Player: 2, Rebuy: true})
	assert.False(t, c.wait(0).Finished)
	assert.EqualValues(t, 500, c.player(2).Stack)
}

func TestARaceWaitsForTheCounts(t *testing.T) {
	levels := []tournament.Level{{Stakes: blinds(25)}, {Stakes: blinds(100), Race: 100}}
	c := startClub(t, tournament.Config{Chip: 25, Levels: levels}, 3)
	c.do(tournament.Count{Stacks: stacksOf(1025, 975)})
	c.bust(3)
	c.do(tournament.SetLevel{Index: 1})
	assert.True(t, c.wait(0).CountDue)
	assert.Nil(t, c.Proposal(c.now))
	c.refuses(tournament.CountsDisagree, tournament.Race{Table: 1})
	c.do(tournament.Count{Stacks: stacksOf(2025)})
	assert.Equal(t, []string{"race"}, c.confirm())
}

func TestEachTableRacesOnItsOwnCounts(t *testing.T) {
	levels := []tournament.Level{{Stakes: blinds(25)}, {Stakes: blinds(100), Race: 100}}
	c := startClub(t, tournament.Config{Chip: 25, Seats: 3, Levels: levels}, 6)
	c.bust(6)
	c.do(tournament.SetLevel{Index: 1})
	var count tournament.Count
	for _, p := range c.Standings() {
		if p.Spot.Table == 2 {
			count.Stacks = append(count.Stacks, tournament.Stack{Player: p.ID, Chips: 1025})
		}
	}
	c.do(tournament.Count{Stacks: count.Stacks[:1]})
	c.refuses(tournament.CountsDisagree, tournament.Race{Table: 2})
	c.do(count)
	assert.False(t, c.wait(0).CountDue)
	require.Equal(t, tournament.Race{Table: 2, Chip: 100}, c.Proposal(c.now))
	c.do(tournament.Race{Table: 2})

	assert.True(t, c.wait(0).CountDue)
	c.refuses(tournament.CountsDisagree, tournament.Race{Table: 1})
	c.do(tournament.Race{Table: 1, Anyway: true})
	assert.False(t, c.wait(0).CountDue)
}

func TestStandingsInMidHandHaveTheStacksBeforeIt(t *testing.T) {
	n := start(t, tournament.Config{}, 3)
	n.do(tournament.StartHand{Table: 1})
	n.do(tournament.Act{Table: 1, Seat: n.do(tournament.Deal{Table: 1}).Turn, Action: table.Action{Move: table.AllIn}})
	for _, p := range n.Standings() {
		assert.EqualValues(t, 1000, p.Stack)
	}
}

func TestAFreshCountCanRefuseARebuy(t *testing.T) {
	c := startClub(t, tournament.Config{LateLevels: 1, Rebuy: tournament.Purchase{Chips: 1000}}, 3)
	c.do(tournament.Count{Stacks: stacksOf(2500, 200)})
	c.refuses(tournament.StackTooLarge, tournament.Rebuy{Player: 1})
	c.do(tournament.Rebuy{Player: 2})
	c.refuses(tournament.StackTooLarge, tournament.Rebuy{Player: 2})
	c.do(tournament.HandPlayed{Table: 1})
	c.do(tournament.Rebuy{Player: 1})
}

func TestTheWinGoesToTheBestPlayerWhoWasNotDisqualified(t *testing.T) {
	c := startClub(t, tournament.Config{}, 4)
	c.bust(4)
	c.bust(3)
	c.do(tournament.Decide{Table: 1, Decision: disqualification(c.player(2).Spot.Seat)})
	for seat := range c.status(1).Occupied.All() {
		assert.Equal(t, 2, c.do(tournament.Decide{Table: 1, Decision: disqualification(seat)}).Eliminations[0].Place)
	}
	assert.Equal(t, []int{2, 3, 1, 4}, c.placesOf(1, 2, 3, 4))
	assert.EqualValues(t, 400, c.player(3).Prize)
}

func TestADisqualifiedWinnerGivesWayAfterAVoidToo(t *testing.T) {
	n := start(t, tournament.Config{Seats: 2}, 2)
	cheat, loser := n.at(1, 1), n.at(1, 2)
	n.duel(1, 1, 2)
	void := n.do(tournament.Decide{Table: 1, Decision: table.Decision{Seat: 1, Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "test"}})
	decision := disqualification(1)
	decision.Overrules = void.Ruling.Number
	n.do(tournament.Decide{Table: 1, Decision: decision})
	assert.Equal(t, []int{1, 2}, n.placesOf(loser, cheat))
	assert.True(t, n.player(cheat).Disqualified)
}

func TestNamesThatLookAlikeAreOneName(t *testing.T) {
	n := register(t, tournament.Config{}, 1)
	n.do(tournament.Register{Name: "Zo\u00e9"})
	for _, name := range []string{"Zoe\u0301", "ZOE\u0301", "Zo\u200b\u00e9", "\u202eZo\u00e9 \u200b", "\uff3ao\u00e9"} {
		n.refuses(tournament.NameTaken, tournament.Register{Name: name})
		n.refuses(tournament.NameTaken, tournament.Rename{Player: 1, Name: name})
		id, _ := n.Find(name)
		assert.EqualValues(t, 2, id)
	}
	for _, name := range []string{"\x00", "\u200b", "\u202e", "\u3164", "\ufe0f", "\u0301", "\u200b \u200b"} {
		n.refuses(tournament.BadName, tournament.Register{Name: name})
	}
	n.do(tournament.Register{Name: "Zoe"})
}
