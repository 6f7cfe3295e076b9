package tournament_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestRegistration(t *testing.T) {
	n := register(t, tournament.Config{}, 1)
	n.refuses(tournament.TooFewPlayers, tournament.Start{})
	n.refuses(tournament.NameTaken, tournament.Register{Name: " PLAYER  1"})
	for _, name := range []string{" ", "\xff", strings.Repeat("x", 201)} {
		n.refuses(tournament.BadName, tournament.Register{Name: name})
	}
	assert.EqualValues(t, 2, n.do(tournament.Register{Name: "Élan"}).Registered)
	id, _ := n.Find("élan")
	assert.EqualValues(t, 2, id)

	n.do(tournament.DrawSeats{})
	n.do(tournament.Withdraw{Player: 2})
	assert.Equal(t, tournament.Ledger{Bought: 1000, Pool: 100}, n.Ledger())
	assert.Len(t, n.do(tournament.Register{Name: "Élan"}).Seatings, 1)
	n.do(tournament.Start{})
	n.refuses(tournament.EntriesClosed, tournament.Register{Name: "Latecomer"})
	assert.Len(t, n.Standings(), 2)
}

func TestANameCanBeCorrectedAtAnyTime(t *testing.T) {
	n := start(t, tournament.Config{ResultsOnly: true}, 2)
	n.refuses(tournament.NameTaken, tournament.Rename{Player: 1, Name: "player 2"})
	n.refuses(tournament.BadName, tournament.Rename{Player: 1})
	n.refuses(tournament.NoSuchPlayer, tournament.Rename{Player: 3, Name: "Ada"})
	n.do(tournament.Rename{Player: 1, Name: "ada"})
	n.bust(1)
	assert.Equal(t, []tournament.PlayerID{1}, n.do(tournament.Rename{Player: 1, Name: "Ada"}).Players)
	assert.Equal(t, tournament.Player{ID: 1, Name: "Ada", Place: 2}, n.player(1))
	id, _ := n.Find("ADA")
	assert.EqualValues(t, 1, id)
	n.do(tournament.Rename{Player: 2, Name: "Player 1"})
}

func TestLateEntryLastsThroughTheBreak(t *testing.T) {
	n := start(t, tournament.Config{Chip: 25, Levels: withABreak, LateLevels: 1, Entry: tournament.Purchase{Chips: 1050}}, 9)
	n.wait(29 * time.Minute)
	n.confirm()
	outcome := n.do(tournament.Register{Name: "Latecomer"})
	assert.EqualValues(t, 1100, n.player(outcome.Registered).Stack, "a full stack, in the chips that are left")
	assert.Equal(t, []int{9, 1}, n.sizes())
	n.confirm()
	assert.Equal(t, []int{5, 5}, n.sizes())
	assert.False(t, n.wait(time.Minute).EntriesOpen)
	n.refuses(tournament.EntriesClosed, tournament.Register{Name: "Too late"})
}

func TestEntriesMoveEarlierPlaces(t *testing.T) {
	n := start(t, tournament.Config{ResultsOnly: true, LateLevels: 1, Reentries: 1}, 6)
	n.refuses(tournament.StillIn, tournament.Reenter{Player: 1})
	n.bust(1)
	n.bust(2, 3)
	n.do(tournament.Register{Name: "Latecomer"})
	assert.Equal(t, [3]int{7, 5, 5}, [3]int{n.player(1).Place, n.player(2).Place, n.player(3).Place})

	n.do(tournament.Reenter{Player: 2})
	assert.Equal(t, [3]int{7, 0, 6}, [3]int{n.player(1).Place, n.player(2).Place, n.player(3).Place})
	assert.EqualValues(t, 800, n.Prizes().Total())
	n.bust(2)
	n.refuses(tournament.NotOffered, tournament.Reenter{Player: 2})
}

func TestRebuysAndAddOns(t *testing.T) {
	n := start(t, tournament.Config{
		Seats: 3, LateLevels: 1, Rebuys: 1, Reentries: 1,
		Rebuy: tournament.Purchase{Chips: 500, Price: 40}, AddOn: tournament.Purchase{Chips: 2000, Price: 60},
	}, 3)
	winner, loser, third := n.at(1, 1), n.at(1, 2), n.at(1, 3)
	n.do(tournament.SetButton{Table: 1, Seat: 3})
	n.duel(1, 1, 2)
	n.refuses(tournament.StackTooLarge, tournament.Rebuy{Player: winner})
	n.refuses(tournament.AlreadyOut, tournament.AddOn{Player: loser})
	n.do(tournament.Rebuy{Player: loser})
	n.refuses(tournament.NotOffered, tournament.Rebuy{Player: loser})
	n.do(tournament.Rebuy{Player: third})
	n.do(tournament.AddOn{Player: winner})
	n.refuses(tournament.NotOffered, tournament.AddOn{Player: winner})
	assert.Equal(t, table.Stacks{1: 4000, 2: 500, 3: 1500}, n.status(1).Stacks)
	assert.Equal(t, tournament.Ledger{Bought: 6000, Pool: 440}, n.Ledger())

	n.remove(1, 3)
	n.refuses(tournament.Disqualified, tournament.Reenter{Player: third})
	assert.EqualValues(t, 4500, n.Ledger().InPlay())
	n.do(tournament.StartHand{Table: 1})
	n.refuses(tournament.HandInPlay, tournament.AddOn{Player: loser})
}

func TestAResultsOnlyEvening(t *testing.T) {
	n := start(t, tournament.Config{ResultsOnly: true, Seats: 3, Prizes: tournament.PrizeTable{Shares: []int64{50, 30, 20}}}, 6)
	n.refuses(tournament.ResultsOnly, tournament.StartHand{Table: 1})
	n.do(tournament.SetButton{Table: 2, Seat: 1})
	n.do(tournament.HandPlayed{Table: 2})
	dueForTheBigBlind := n.at(2, 1)
	short, deep := n.at(1, 1), n.at(1, 2)
	outcome := n.do(tournament.Bust{Players: []tournament.Stack{{Player: deep, Chips: 900}, {Player: short, Chips: 200}}})
	assert.Equal(t, []tournament.Elimination{
		{Player: short, From: tournament.Spot{Table: 1, Seat: 1}, Place: 6},
		{Player: deep, From: tournament.Spot{Table: 1, Seat: 2}, Place: 5},
	}, outcome.Eliminations)
	n.refuses(tournament.AlreadyOut, tournament.Bust{Players: []tournament.Stack{{Player: short}}})
	move, _ := n.Proposal(n.now).(tournament.Move)
	assert.Equal(t, dueForTheBigBlind, move.Player)

	assert.EqualValues(t, 2000, n.Ledger().Uncounted)
	_, err := n.ICMDeal()
	require.ErrorContains(t, err, "the counts come to 4000, and 6000 chips are in play")
	leader := n.at(1, 3)
	n.refuses(tournament.BadAmount, tournament.Count{Stacks: []tournament.Stack{{Player: leader, Chips: 6001}}})
	n.do(tournament.Count{Stacks: []tournament.Stack{{Player: leader, Chips: 3000}}})
	assert.Zero(t, n.Ledger().Uncounted)

	n.bust(n.at(2, 1), n.at(2, 2), n.at(2, 3))
	assert.True(t, n.wait(0).Finished)
	standings := n.Standings()
	assert.Equal(t, tournament.Player{ID: leader, Name: standings[0].Name, Stack: 6000, Place: 1, Prize: 300}, standings[0])
	for _, tied := range standings[1:4] {
		assert.Equal(t, 2, tied.Place)
		assert.EqualValues(t, 100, tied.Prize, "a third of 180 and 120")
	}
}

func TestADealEndsTheTournament(t *testing.T) {
	n := start(t, tournament.Config{ResultsOnly: true, Prizes: tournament.PrizeTable{Shares: []int64{3, 1}}}, 4)
	n.bust(3, 4)
	n.do(tournament.Count{Stacks: []tournament.Stack{{Player: 1, Chips: 1000}, {Player: 2, Chips: 3000}}})
	// Each is sure of 100, and the other 200 go three to one.
	want := tournament.Agree{Shares: []tournament.Share{{Player: 2, Amount: 250}, {Player: 1, Amount: 150}}}
	for _, model := range []func() (tournament.Agree, error){n.ICMDeal, n.ChipCountDeal} {
		deal, err := model()
		require.NoError(t, err)
		assert.Equal(t, want, deal)
	}
	n.refuses(tournament.BadDeal, tournament.Agree{Shares: []tournament.Share{{Player: 2, Amount: 250}, {Player: 1, Amount: 151}}})
	n.do(want)
	assert.Equal(t, tournament.Player{ID: 1, Name: "Player 1", Stack: 1000, Place: 2, Prize: 150}, n.player(1))
	n.refuses(tournament.Finished, tournament.Pause{})
}
