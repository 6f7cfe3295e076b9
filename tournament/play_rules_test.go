package tournament_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestWSOP126BustsTieAcrossTablesAndAreRankedAtOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := start(t, tournament.Config{House: rules.WSOP2026(), Seats: 4, ResultsOnly: true}, 12)
		n.do(tournament.HandForHand{On: true})
		n.wait(time.Hour)
		var bust tournament.Bust
		depth := map[tournament.PlayerID]int{} // how many different stacks at their table were larger
		for _, id := range n.Tables() {
			stacks := rapid.SliceOfN(rapid.IntRange(1, 3), 1, 3).Draw(t, "stacks")
			for i, stack := range stacks {
				player := n.at(id, table.Seat(i+1))
				bust.Players = append(bust.Players, tournament.Stack{Player: player, Chips: table.Chips(stack)})
				for larger := stack + 1; larger <= 3; larger++ {
					if slices.Contains(stacks, larger) {
						depth[player]++
					}
				}
			}
		}
		n.do(bust)
		for _, a := range bust.Players {
			place := 12 - len(bust.Players) + 1
			for _, b := range bust.Players {
				if depth[b.Player] < depth[a.Player] {
					place++
				}
			}
			require.Equal(t, place, n.player(a.Player).Place)
		}
	})
}

func TestWSOP126DealtTablesTieWhateverTheStacks(t *testing.T) {
	n := start(t, tournament.Config{House: rules.WSOP2026(), Seats: 3, Prizes: equalShares(5)}, 6)
	n.confirm()
	n.walk(1)
	n.walk(2)
	short, deep := n.at(1, 1), n.at(2, 3)
	require.Less(t, n.player(short).Stack, n.player(deep).Stack)
	n.duel(1, 2, 1)
	n.duel(2, 2, 3)
	assert.Equal(t, [2]int{5, 5}, [2]int{n.player(short).Place, n.player(deep).Place})
}

func TestTDARP8TheTieEndsWithTheAnnouncedHand(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*night)
		last int
	}{
		"at once":  {func(n *night) { n.wait(2 * time.Minute) }, 3},
		"a pause":  {func(n *night) { n.do(tournament.Pause{}); n.wait(time.Hour) }, 3},
		"later":    {func(n *night) { n.wait(10 * time.Minute) }, 4},
		"a level":  {func(n *night) { n.do(tournament.SetLevel{Index: 2}) }, 4},
		"cut time": {func(n *night) { n.do(tournament.AdjustClock{By: -time.Hour}) }, 4},
	} {
		n := start(t, tournament.Config{House: rules.TDA2024(), Seats: 2, ResultsOnly: true, Levels: risingLevels(tournament.Level{Duration: time.Hour})}, 4)
		n.do(tournament.HandForHand{On: true})
		c.then(n)
		n.restore()
		n.do(tournament.Bust{Players: []tournament.Stack{{Player: 1, Chips: 500}, {Player: 2, Chips: 300}}})
		assert.Equal(t, [2]int{3, c.last}, [2]int{n.player(1).Place, n.player(2).Place}, name)
	}
}

func TestTDARP8ACalledAllInStaysFaceDownWhileOthersPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := start(t, tournament.Config{House: rules.TDA2024(), Seats: 3, Shuffler: card.Seeded(rapid.Uint64().Draw(t, "seed"))}, 6)
		board := rapid.SampledFrom([]int{0, 3, 4, 5}).Draw(t, "board at the all-in")
		n.do(tournament.HandForHand{On: true})
		n.do(tournament.StartHand{Table: 1})
		n.do(tournament.StartHand{Table: 2})
		n.do(tournament.Deal{Table: 2})
		for !n.status(1).FaceDown {
			view := n.view(1, 0)
			switch {
			case view.Waiting == table.WaitCards:
				n.do(tournament.Deal{Table: 1})
			case len(view.Board) == board:
				n.do(tournament.Act{Table: 1, Seat: view.Turn, Action: table.Action{Move: table.AllIn}})
			default:
				n.do(tournament.Act{Table: 1, Seat: view.Turn, Action: view.Legal.Passive()})
			}
		}
		n.restore()
		view := n.view(1, 0)
		require.Zero(t, view.Shown)
		require.Len(t, view.Board, board)
		var next tournament.Command = tournament.Deal{Table: 1}
		if board == 5 {
			next = tournament.Act{Table: 1, Seat: view.Turn, Action: table.Action{Move: table.Muck}}
		}
		require.EqualValues(t, "TDA-RP8", n.refuses(tournament.WaitingForOthers, next))
		require.Nil(t, n.Proposal(n.now))
		n.finish(2, folds)
		require.Equal(t, tournament.TurnUp{Table: 1}, n.Proposal(n.now))
		n.do(rapid.SampledFrom([]tournament.Command{next, tournament.TurnUp{Table: 1}}).Draw(t, "command"))
		require.Equal(t, view.Live, n.view(1, 0).Shown)
		n.finish(1, passive)
		require.Len(t, n.view(1, 0).Board, 5)
	})
}

func TestTDARP8TablesThatAreAllInDoNotWaitForEachOther(t *testing.T) {
	n := start(t, tournament.Config{House: rules.TDA2024(), Seats: 2, Levels: []tournament.Level{{Stakes: blinds(1000)}}}, 4)
	n.do(tournament.HandForHand{On: true})
	for _, id := range n.Tables() {
		n.do(tournament.StartHand{Table: id})
		n.do(tournament.Deal{Table: id})
	}
	for _, id := range n.Tables() {
		n.do(tournament.DealCards{Table: id})
		assert.Equal(t, table.Seats(1, 2), n.view(id, 0).Shown)
	}
}

func TestTDARP8AnAllInFromTheBlindsGetsNoBoard(t *testing.T) {
	for house, board := range map[rules.House]int{rules.TDA2024(): 0, rules.Partouche(): 5} {
		n := start(t, tournament.Config{House: house, Seats: 2, Levels: []tournament.Level{{Stakes: blinds(1000)}}}, 4)
		n.do(tournament.HandForHand{On: true})
		n.do(tournament.StartHand{Table: 1})
		n.do(tournament.Deal{Table: 1})
		assert.Len(t, n.view(1, 0).Board, board, house)
	}
}

func TestP13TheCallersTimeRunsTheClock(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := start(t, tournament.Config{Seats: 3}, 3)
		n.do(tournament.StartHand{Table: 1})
		seat := n.do(tournament.Deal{Table: 1}).Turn
		n.wait(time.Hour)
		n.do(tournament.Report{Table: 1, Incident: table.Incident{Kind: table.ClockCalled}})
		n.wait(20 * time.Second)
		if rapid.Bool().Draw(t, "reported too") {
			n.do(tournament.Report{Table: 1, Incident: table.Incident{Kind: table.TimePassed, Elapsed: 20 * time.Second}})
		}
		seconds := rapid.SampledFrom([]time.Duration{21, 69, 70, 71, 600}).Draw(t, "seconds")
		n.wait((seconds - 20) * time.Second)
		n.restore()
		if rapid.Bool().Draw(t, "proposals") {
			n.confirm()
			require.Equal(t, seconds <= 70, n.view(1, 0).Live.Has(seat))
		}
		if n.status(1).Turn == seat {
			n.do(rapid.SampledFrom([]tournament.Command{
				tournament.Act{Table: 1, Seat: seat, Action: table.RaiseTo(40)},
				tournament.Gesture{Table: 1, Seat: seat, Gesture: table.Says(table.WordRaise, 40)},
			}).Draw(t, "raise"))
		}
		view := n.view(1, 0)
		require.Equal(t, [2]bool{seconds <= 70, seconds <= 70}, [2]bool{view.Live.Has(seat), view.ToMatch == 40})
		n.wait(time.Hour)
		require.Nil(t, n.Proposal(n.now), "the next player is not on the clock")
	})
}

func TestTDARP19AShotClockFoldsOrChecksEachLateDecision(t *testing.T) {
	n := start(t, tournament.Config{House: withRules(t, rules.ShotClock{Limit: 30 * time.Second}), Seats: 3}, 3)
	n.do(tournament.SetButton{Table: 1, Seat: 3})
	n.do(tournament.StartHand{Table: 1})
	n.do(tournament.Deal{Table: 1})
	n.wait(31 * time.Second)
	assert.Equal(t, table.Fold, n.do(tournament.Act{Table: 1, Seat: 3, Action: table.RaiseTo(40)}).Ruling.Action.Move)
	n.wait(30 * time.Second)
	assert.Nil(t, n.do(tournament.Act{Table: 1, Seat: 1, Action: table.Action{Move: table.Call}}).Ruling)
	n.Tournament = n.Clone()
	n.wait(31 * time.Second)
	assert.Equal(t, table.Check, n.do(n.Proposal(n.now)).Ruling.Action.Move)
	n.wait(time.Hour)
	assert.Nil(t, n.Proposal(n.now), "the dealer is not timed")
}

func TestTDARP19OrbitForOrbit(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3}, 6)
	n.do(tournament.OrbitForOrbit{On: true})
	for range 2 {
		for range 3 {
			n.walk(1)
		}
		for range 3 {
			n.refuses(tournament.WaitingForOthers, tournament.StartHand{Table: 1})
			n.walk(2)
			n.restore()
		}
	}
	n.do(tournament.OrbitForOrbit{})
	for range 4 {
		n.walk(1)
	}
}

func TestTDARP19OrbitForOrbitHoldsNothingUpAtResultsOnlyTables(t *testing.T) {
	n := start(t, tournament.Config{Seats: 3, ResultsOnly: true}, 6)
	n.do(tournament.OrbitForOrbit{On: true})
	for range 4 {
		n.do(tournament.HandPlayed{Table: 1})
		n.restore()
	}
	n.do(tournament.HandForHand{On: true})
	n.refuses(tournament.AlreadyHandForHand, tournament.OrbitForOrbit{On: true})
}

func TestTDA22InABreakAHandIsDisputedForOneMinute(t *testing.T) {
	for _, inBreak := range []bool{false, true} {
		n := start(t, horse(func(c *tournament.Config) { c.Mix = tournament.Mix{} }), 3)
		n.do(tournament.StartHand{Table: 1})
		if inBreak {
			n.wait(time.Hour)
		}
		n.finish(1, folds)
		void := tournament.Decide{Table: 1, Decision: table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "misread"}}
		n.wait(time.Minute)
		(&night{n.Clone(), t, n.now}).do(void)
		n.wait(time.Second)
		n.restore()
		if !inBreak {
			n.do(void)
			continue
		}
		assert.EqualValues(t, "TDA22", n.refuses(tournament.TooLate, void))
		n.refuses(tournament.TooLate, tournament.CorrectPot{From: 1, To: 2, Chips: 5})
		n.remove(1, n.status(1).Occupied.First()) // a penalty is no dispute
	}
}

func TestTDA22AMiscountIsCorrectedUntilSubstantialAction(t *testing.T) {
	for calls := -1; calls <= 2; calls++ {
		n := start(t, tournament.Config{}, 4)
		correct := tournament.CorrectPot{From: 1, To: 2, Chips: 50}
		n.refuses(tournament.NoHand, correct)
		n.walk(1)
		want, positions := [2]table.Chips{n.player(1).Stack - 50, n.player(2).Stack + 50}, n.status(1).Positions
		n.refuses(tournament.BadAmount, tournament.CorrectPot{From: 1, To: 2, Chips: n.player(1).Stack})
		if calls >= 0 {
			n.do(tournament.StartHand{Table: 1})
			n.do(tournament.Deal{Table: 1})
		}
		for range calls {
			n.do(tournament.Act{Table: 1, Seat: n.status(1).Turn, Action: table.Action{Move: table.Call}})
		}
		if calls == 2 {
			n.refuses(tournament.TooLate, correct)
			continue
		}
		n.do(correct)
		n.restore()
		assert.Equal(t, want, [2]table.Chips{n.player(1).Stack, n.player(2).Stack})
		assert.Equal(t, positions, n.status(1).Positions)
	}
}
