package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestTheDrawOpensAsFewTablesAsWillDo(t *testing.T) {
	for _, c := range []struct {
		config  tournament.Config
		players int
		want    []int
	}{
		{tournament.Config{}, 9, []int{9}},
		{tournament.Config{}, 10, []int{5, 5}},
		{tournament.Config{}, 28, []int{7, 7, 7, 7}},
		{tournament.Config{Seats: 10}, 21, []int{7, 7, 7}},
		{tournament.Config{Seats: 6}, 7, []int{7}},
		{tournament.Config{Seats: 2}, 5, []int{2, 2, 1}},
		{tournament.Config{Game: table.Razz}, 9, []int{5, 4}},
	} {
		assert.ElementsMatch(t, c.want, start(t, c.config, c.players).sizes(), "%d players", c.players)
	}
}

func TestEverySeatIsAsLikelyAsAnother(t *testing.T) {
	const draws, seats = 3000, 6
	drawn := map[tournament.Spot]int{}
	for seed := range uint64(draws) {
		drawn[start(t, tournament.Config{Seats: 3, Shuffler: card.Seeded(seed)}, seats).player(1).Spot]++
	}
	require.Len(t, drawn, seats)
	for spot, times := range drawn {
		assert.InDelta(t, draws/seats, times, 82, "four standard deviations, at %v", spot)
	}
}

func TestALatePlayerDrawsEvenlyAmongTheShortestTables(t *testing.T) {
	const draws = 600
	atFirst := 0
	for seed := range uint64(draws) {
		n := start(t, tournament.Config{Seats: 3, LateLevels: 1, Shuffler: card.Seeded(seed)}, 15)
		n.remove(1, 1)
		n.remove(5, 1)
		if n.do(tournament.Register{Name: "Latecomer"}).Seatings[0].To.Table == 1 {
			atFirst++
		}
	}
	assert.InDelta(t, draws/2, atFirst, 49, "four standard deviations")
}

// lopsided has nine players at table 1, whose next big blind is seat 4, and
// table 2 without those seats, after a hand whose big blind was seat 3.
func lopsided(t *testing.T, house rules.House, empty ...table.Seat) *night {
	t.Helper()
	n := start(t, tournament.Config{House: house}, 18)
	for _, id := range n.Tables() {
		n.do(tournament.SetButton{Table: id, Seat: 1})
		n.walk(id)
	}
	n.remove(2, empty...)
	return n
}

func TestTDA11MovesTheNextBigBlindToTheWorstSeat(t *testing.T) {
	n := lopsided(t, rules.TDA2024(), 1, 6)
	move := tournament.Move{Player: n.at(1, 4), To: tournament.Spot{Table: 2, Seat: 6}}
	require.Equal(t, move, n.Proposal(n.now))
	assert.Equal(t, []int{9, 7}, n.sizes(), "a proposal moves nobody")

	outcome := n.do(move)
	assert.Equal(t, []tournament.Seating{{Player: move.Player, From: tournament.Spot{Table: 1, Seat: 4}, To: move.To}}, outcome.Seatings)
	assert.Equal(t, tournament.Footprint{Tables: []tournament.TableID{1, 2}, Players: []tournament.PlayerID{move.Player}}, outcome.Footprint)
	assert.Nil(t, n.Proposal(n.now))
}

func TestTDA11MovesAPlayerEvenIntoALoneBigBlind(t *testing.T) {
	n := lopsided(t, rules.TDA2024(), 3, 4)
	n.confirm()
	n.do(tournament.StartHand{Table: 2})
	view := n.view(2, table.NoSeat)
	assert.Equal(t, table.Positions{Button: 2, SmallBlind: 3, BigBlind: 4}, view.Positions)
	assert.EqualValues(t, 10, view.Pot)
}

func TestOnlyTDA11SparesTheSmallBlind(t *testing.T) {
	intoSmallBlind := func(n *night) tournament.Move {
		return tournament.Move{Player: n.at(1, 4), To: tournament.Spot{Table: 2, Seat: 3}}
	}
	n := lopsided(t, rules.TDA2024(), 3, 8)
	assert.EqualValues(t, "TDA11", n.refuses(tournament.SmallBlindSeat, intoSmallBlind(n)))

	n = lopsided(t, rules.Partouche(), 3, 8)
	n.do(intoSmallBlind(n))
	n.do(tournament.StartHand{Table: 2})
	assert.EqualValues(t, 5, n.view(2, table.NoSeat).Seat(3).Wager, "P19: they sit and post")
}

func TestTDA11DHaltsAShortTableWhenTheBlindReachesAnEmptySeat(t *testing.T) {
	n := lopsided(t, rules.TDA2024(), 5, 6, 7, 8)
	n.remove(1, 9)
	require.Equal(t, []int{8, 5}, n.sizes())
	n.walk(2) // the big blind is seat 4
	n.refuses(tournament.Halted, tournament.StartHand{Table: 2})
	require.NoError(t, n.Ready(n.now, 1))

	_, err := n.Clone().Apply(n.now, tournament.StartHand{Table: 2, Waive: true})
	require.NoError(t, err)
	assert.Equal(t, []string{"move"}, n.confirm())
	assert.NoError(t, n.Ready(n.now, 2))
}

func TestNobodyIsMovedInMidHand(t *testing.T) {
	n := lopsided(t, rules.Partouche(), 1, 6)
	n.do(tournament.StartHand{Table: 1})
	n.do(tournament.StartHand{Table: 2})
	assert.Nil(t, n.Proposal(n.now))
	n.refuses(tournament.HandInPlay, tournament.Move{Player: n.at(1, 4), To: tournament.Spot{Table: 2}})

	n.finish(1, folds)
	assert.Equal(t, []string{"move"}, n.confirm())
	assert.False(t, n.view(2, 6).Live.Has(6), "they join the next hand")
	n.finish(2, folds)
	n.do(tournament.StartHand{Table: 2})
	assert.True(t, n.view(2, 6).Live.Has(6))
}

func TestAPenaltyFollowsAPlayerToHisNewTable(t *testing.T) {
	n := lopsided(t, rules.Partouche(), 1, 6)
	n.do(tournament.Decide{Table: 1, Decision: penalty(4, table.Penalty{Sanction: table.MissedHands, Count: 2})})
	n.confirm()
	n.walk(2)
	assert.Equal(t, 1, n.player(n.at(2, 6)).Misses)
}

func TestRazzIsBalancedBySeat(t *testing.T) {
	n := start(t, tournament.Config{Game: table.Razz}, 16)
	n.remove(2, 2, 7)
	assert.Equal(t, tournament.Move{Player: n.at(1, 7), To: tournament.Spot{Table: 2, Seat: 7}}, n.Proposal(n.now))
}

func TestTDA10BreaksTheHighestTableIntoAnyFreeSeat(t *testing.T) {
	firstSeats := map[tournament.Spot]bool{}
	for seed := range uint64(80) {
		n := start(t, tournament.Config{Seats: 4, Shuffler: card.Seeded(seed)}, 12)
		n.refuses(tournament.TooManyPlayers, tournament.BreakTable{Table: 3})
		n.remove(1, 1, 2)
		n.remove(2, 3, 4)
		require.Equal(t, tournament.BreakTable{Table: 3}, n.Proposal(n.now))
		player := n.at(3, 1)
		require.Len(t, n.do(tournament.BreakTable{Table: 3}).Seatings, 4)
		require.Equal(t, []int{4, 4}, n.sizes())
		n.refuses(tournament.NoSuchTable, tournament.StartHand{Table: 3})
		firstSeats[n.player(player).Spot] = true
	}
	assert.Len(t, firstSeats, 4)
}

func TestTDARP9MergesTheFinalTable(t *testing.T) {
	for seats, final := range map[int]int{9: 9, 8: 9, 7: 7, 6: 7} {
		n := start(t, tournament.Config{Seats: seats}, final+1)
		n.refuses(tournament.TooManyPlayers, tournament.FinalTable{})
		n.do(tournament.StartHand{Table: 2})
		n.remove(1, n.status(1).Occupied.After(table.NoSeat))
		assert.Nil(t, n.Proposal(n.now), "table 2 is still playing")
		n.refuses(tournament.Halted, tournament.StartHand{Table: 1})

		n.finish(2, folds)
		require.Equal(t, tournament.FinalTable{}, n.Proposal(n.now))
		assert.Len(t, n.do(tournament.FinalTable{}).Seatings, final, "everybody draws")
		assert.Equal(t, []int{final}, n.sizes())
		n.walk(1)
	}
}

func TestASpotSaysOnlyWhatItHas(t *testing.T) {
	assert.Equal(t, "nowhere", tournament.Spot{}.String())
	assert.Equal(t, "table 2", tournament.Spot{Table: 2}.String())
	assert.Equal(t, "table 2 seat 5", tournament.Spot{Table: 2, Seat: 5}.String())
}
