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

func equalShares(places int) tournament.PrizeTable {
	shares := make([]int64, places)
	for i := range shares {
		shares[i] = 1
	}
	return tournament.PrizeTable{Shares: shares}
}

func TestTDARP8SharesTheLastPrizeAmongThoseWhoBustOnTheAnnouncedHand(t *testing.T) {
	n := start(t, tournament.Config{
		House: rules.TDA2024(), Seats: 4, Entry: tournament.Purchase{Chips: 1000, Price: 150}, Prizes: equalShares(50),
	}, 52)
	n.do(tournament.SetButton{Table: 1, Seat: 4})
	n.walk(1) // so that seat 1 has less than the others
	n.do(tournament.StartHand{Table: 1, HandCards: tournament.HandCards{Typed: true}})
	n.do(tournament.HandForHand{On: true})
	busted := []tournament.PlayerID{n.at(1, 1), n.at(2, 1), n.at(3, 1)}
	for id := range tournament.TableID(3) {
		n.duel(id+1, 2, 1)
	}
	for _, id := range busted {
		assert.Equal(t, 50, n.player(id).Place)
		assert.EqualValues(t, 52*150/50/3, n.player(id).Prize)
	}
}

func TestADoubleBustOnTheBubble(t *testing.T) {
	for house, want := range map[string][2]tournament.Money{"partouche": {0, 80}, "tda2024": {40, 40}} {
		rules, err := rules.HouseByName(house)
		require.NoError(t, err)
		n := start(t, tournament.Config{House: rules, Seats: 2, ResultsOnly: true, Prizes: tournament.PrizeTable{Shares: []int64{50, 30, 20}}}, 4)
		require.Equal(t, []string{"hand-for-hand"}, n.confirm())
		n.do(tournament.Bust{Players: []tournament.Stack{{Player: 1, Chips: 300}, {Player: 2, Chips: 500}}})
		assert.Equal(t, want, [2]tournament.Money{n.player(1).Prize, n.player(2).Prize}, house)
		assert.False(t, n.wait(0).HandForHand)
	}
}

func TestHandForHandKeepsTheTablesInStep(t *testing.T) {
	levels := risingLevels(tournament.Level{Duration: 5 * time.Minute})
	n := start(t, tournament.Config{House: rules.TDA2024(), Seats: 3, Levels: levels, Prizes: equalShares(5)}, 6)
	require.Equal(t, []string{"hand-for-hand"}, n.confirm())
	n.do(tournament.SetButton{Table: 1, Seat: 3})
	n.walk(1) // leaves 950 in seat 1
	n.refuses(tournament.WaitingForOthers, tournament.StartHand{Table: 1})
	assert.Equal(t, 5*time.Minute, n.wait(time.Hour).TimeLeft)
	n.do(tournament.SetButton{Table: 2, Seat: 3})
	n.walk(2)
	assert.Equal(t, 3*time.Minute, n.wait(time.Hour).TimeLeft, "two minutes a hand")

	deep, short := n.at(2, 3), n.at(1, 1)
	assert.Equal(t, 6, n.duel(2, 2, 3).Eliminations[0].Place)
	assert.True(t, n.wait(0).HandForHand, "until the round is over")
	n.duel(1, 2, 1)
	assert.Equal(t, [2]int{5, 6}, [2]int{n.player(deep).Place, n.player(short).Place}, "by their stacks, not by who went first")
	assert.False(t, n.wait(0).HandForHand)
}

func TestSeatsChangeOnlyBetweenRounds(t *testing.T) {
	for players, proposal := range map[int]string{10: "final-table", 19: "break-table"} {
		n := start(t, tournament.Config{Prizes: equalShares(players - 1)}, players)
		require.Equal(t, []string{"hand-for-hand"}, n.confirm())
		seats := n.status(1).Occupied
		n.duel(1, seats.First(), seats.After(seats.First()))
		for _, id := range n.Tables()[1:] {
			assert.Nil(t, n.Proposal(n.now), "table %d has yet to play", id)
			n.walk(id)
		}
		assert.Equal(t, []string{proposal}, n.confirm())
	}
}

func TestTheDirectorMayDeclineHandForHand(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, Prizes: equalShares(5)}, 6)
	n.do(tournament.HandForHand{On: false})
	assert.Nil(t, n.Proposal(n.now))
}

func TestVoidingAHandReinstatesItsLosers(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3}, 9)
	first, later := n.at(1, 2), n.at(2, 2)
	n.duel(1, 1, 2)
	n.duel(2, 1, 2)
	require.Equal(t, 8, n.player(later).Place)

	void := table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "a fouled deck"}
	assert.Equal(t, []tournament.PlayerID{first}, n.do(tournament.Decide{Table: 1, Decision: void}).Reinstated)
	assert.Equal(t, tournament.Spot{Table: 1, Seat: 2}, n.player(first).Spot)
	assert.EqualValues(t, 1000, n.player(first).Stack)
	assert.Equal(t, 9, n.player(later).Place)
	assert.Equal(t, 1, n.wait(0).Hands)
}

func TestADisqualificationTakesTheLowestPlaceStillOpen(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3}, 9)
	players := []tournament.PlayerID{n.at(1, 2), n.at(2, 2), n.at(1, 3), n.at(1, 1)}
	n.duel(1, 1, 2)
	n.duel(2, 1, 2)
	n.remove(1, 3, 1)
	for i, id := range players {
		assert.Equal(t, 9-i, n.player(id).Place)
	}
}

func TestADisqualificationOnTheBubbleIsNotPaidBeforeABust(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, Prizes: equalShares(5)}, 6)
	n.confirm()
	cheat, loser := n.at(1, 1), n.at(2, 2)
	n.remove(1, 1)
	n.duel(2, 1, 2)
	assert.Equal(t, [2]int{5, 6}, [2]int{n.player(loser).Place, n.player(cheat).Place})
}

func TestADisqualifiedWinnerGivesWay(t *testing.T) {
	for _, resultsOnly := range []bool{false, true} {
		n := start(t, tournament.Config{Seats: 2, ResultsOnly: resultsOnly}, 2)
		cheat, loser := n.at(1, 1), n.at(1, 2)
		if resultsOnly {
			n.bust(loser)
		} else {
			n.duel(1, 1, 2)
		}
		n.remove(1, 1)
		assert.Equal(t, [2]int{1, 2}, [2]int{n.player(loser).Place, n.player(cheat).Place})
		assert.EqualValues(t, 200, n.player(loser).Prize)
	}
}

// brokenPlacing is a rule with a bug.
type brokenPlacing struct{ rules.StartingStacks }

func (brokenPlacing) Name() string                      { return "broken-placing" }
func (brokenPlacing) ComparePlaces(_, _ rules.Bust) int { panic("oops") }

func TestAFaultyRuleIsNamedAndChangesNothing(t *testing.T) {
	house, err := rules.Partouche().With(brokenPlacing{})
	require.NoError(t, err)
	n := start(t, tournament.Config{House: house, Seats: 3}, 3)
	n.do(tournament.SetButton{Table: 1, Seat: 3})
	n.do(tournament.StartHand{Table: 1, HandCards: tournament.HandCards{Top: cards(acesInSeat3)}})
	n.do(tournament.Deal{Table: 1})
	for _, seat := range []table.Seat{3, 1, 2} {
		n.do(tournament.Act{Table: 1, Seat: seat, Action: table.Action{Move: table.AllIn}})
	}
	before := n.saved()
	_, err = n.Apply(n.now, tournament.Deal{Table: 1})
	require.ErrorContains(t, err, "broken-placing")
	assert.Equal(t, before, n.saved())
}
