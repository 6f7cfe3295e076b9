package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func withRules(t require.TestingT, swaps ...rules.Rule) rules.House {
	house, err := rules.TDA2024().With(swaps...)
	require.NoError(t, err)
	return house
}

func TestTDARP9WSOP68TheSizeOfTheFinalTable(t *testing.T) {
	for house, want := range map[rules.House][]int{rules.TDA2024(): {5, 7, 7, 9, 9, 10}, rules.WSOP2026(): {5, 7, 8, 9, 10, 10}} {
		for i, final := range want {
			assert.Equal(t, final, register(t, tournament.Config{House: house, Seats: 5 + i}, 0).Config().FinalTable, "%v, %d seats", house, 5+i)
		}
	}
}

func TestWSOP67WSOP85SeatsAndButtonsAreRedrawnByTheSizeOfTheField(t *testing.T) {
	for field, want := range map[int][]int{50: nil, 51: {2}, 99: {2}, 100: {3, 2}} {
		n := start(t, tournament.Config{House: rules.WSOP2026(), ResultsOnly: true, Prizes: equalShares(1)}, field)
		for _, id := range n.Tables() {
			status := n.status(id)
			assert.Equal(t, slices.Max(slices.Collect(status.Occupied.All())), status.Positions.Button)
		}
		var redraws []int
		for id := tournament.PlayerID(field); id > 10; id-- {
			n.bust(id)
			proposals, tables := strings.Join(n.confirm(), " "), len(n.Tables())
			if strings.Contains(proposals, "redraw") {
				redraws = append(redraws, tables)
			}
			buttons := 0
			if strings.Contains(proposals, "break-table") && tables <= 3 {
				buttons = tables
			}
			require.Equal(t, buttons, strings.Count(proposals, "set-button"), "%d tables: %s", tables, proposals)
			require.Less(t, slices.Max(n.sizes())-slices.Min(n.sizes()), 2)
		}
		assert.Equal(t, want, redraws, field)
		assert.Equal(t, []int{10}, n.sizes())
	}
}

func TestWSOP67TablesWaitForARedraw(t *testing.T) {
	n := start(t, tournament.Config{House: rules.WSOP2026()}, 51)
	for n.confirm(); n.wait(0).PlayersLeft > 18; {
		n.confirm()
		n.remove(1, n.status(1).Occupied.First())
	}
	assert.EqualValues(t, "WSOP67", n.refuses(tournament.Halted, tournament.StartHand{Table: 2}))
}

func TestWSOP67ATableThreeShortHaltsWhereverItsBlindsAre(t *testing.T) {
	for house, halts := range map[rules.House]bool{rules.TDA2024(): false, rules.WSOP2026(): true} {
		n := start(t, tournament.Config{House: house}, 18)
		n.do(tournament.SetButton{Table: 1, Seat: 1})
		n.remove(1, 7, 8)
		require.NoError(t, n.Ready(n.now, 1))
		n.remove(1, 9)
		assert.Equal(t, halts, n.Ready(n.now, 1) != nil, house)
	}
}

func TestWSOP67AboveTwentyTablesTheNextByNumberGivesAPlayer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tables := rapid.IntRange(19, 22).Draw(t, "tables")
		short := rapid.IntRange(1, tables).Draw(t, "short table")
		n := start(t, tournament.Config{House: rules.WSOP2026(), Seats: 4}, 4*tables)
		n.remove(tournament.TableID(short), 1, 2)
		want := short%tables + 1
		if tables <= 20 {
			if want = tables; short == tables {
				want--
			}
		}
		require.EqualValues(t, want, n.player(n.Proposal(n.now).(tournament.Move).Player).Spot.Table)
	})
}

func TestWSOP67M5InStudAHighCardPicksWhoMoves(t *testing.T) {
	for house, want := range map[rules.House]int{rules.TDA2024(): 1, rules.WSOP2026(): 4} {
		var movers table.SeatSet
		for seed := range uint64(40) {
			n := start(t, tournament.Config{House: house, Game: table.Stud, Seats: 4, Shuffler: card.Seeded(seed)}, 8)
			n.remove(1, 1, 2)
			proposal := n.Proposal(n.now)
			require.Equal(t, proposal, n.Proposal(n.now), "asking again draws no new card")
			movers |= n.player(proposal.(tournament.Move).Player).Spot.Seat.Set()
		}
		assert.Equal(t, want, movers.Len(), house)
	}
}

func TestTDARP19AnyTableMayBreak(t *testing.T) {
	broken := map[tournament.Command]bool{}
	for seed := range uint64(30) {
		n := start(t, tournament.Config{House: withRules(t, rules.RandomTableBreaks{}), Seats: 3, Shuffler: card.Seeded(seed)}, 7)
		n.remove(1, n.status(1).Occupied.First())
		broken[n.Proposal(n.now)] = true
		n.confirm()
		require.Equal(t, []int{3, 3}, n.sizes())
	}
	assert.Len(t, broken, 3)
}

func TestP28ATableWithNoWitnessDoesNotHoldUpTheOthers(t *testing.T) {
	n := start(t, withEverything(tournament.Config{Seats: 3}), 6)
	for seat := range n.status(1).Occupied.All() {
		n.do(tournament.SetPresence{Player: n.at(1, seat), Presence: tournament.Away})
	}
	n.do(tournament.SetLevel{Index: 2})
	assert.Equal(t, []string{"race"}, n.confirm())
	require.NoError(t, n.Ready(n.now, 2))
	n.do(tournament.SetPresence{Player: n.at(1, 1)})
	assert.Equal(t, tournament.Race{Table: 1, Chip: 25}, n.Proposal(n.now))
}

func TestAFinalTableOfAnySizeFillsAndSplits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(2, 6).Draw(t, "seats")
		config := tournament.Config{Seats: seats, FinalTable: rapid.IntRange(seats, 10).Draw(t, "final"), ResultsOnly: true, LateLevels: 1}
		n := start(t, config, config.FinalTable+rapid.IntRange(0, 1).Draw(t, "more"))
		for step := range 8 {
			switch tables := n.Tables(); rapid.IntRange(0, 3).Draw(t, "step") {
			case 0:
				n.do(tournament.Register{Name: fmt.Sprint("Late ", step)})
			case 1:
				if n.wait(0).PlayersLeft > 2 {
					n.bust(n.Standings()[0].ID)
				}
			case 2:
				_, _ = n.Apply(n.now, tournament.BreakTable{Table: rapid.SampledFrom(tables).Draw(t, "table")})
			default:
				if n.confirm(); len(n.Tables()) > 1 {
					require.LessOrEqual(t, slices.Max(n.sizes()), seats)
				}
			}
			n.restore()
		}
	})
}
