package tournament_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// audit is the event's books, kept apart from it from the outcomes alone.
type audit struct {
	*night
	chips table.Chips
}

func (a *audit) check(outcome tournament.Outcome) {
	a.chips += outcome.Change
	if len(outcome.Events) > 0 && outcome.Waiting != table.WaitNothing && outcome.Reinstated == nil && outcome.Ruling == nil {
		return // the hand's own tests cover its middle
	}
	a.checkChips()
	a.checkPlayers()
	if race := outcome.Race; race != nil {
		for _, p := range race.Players {
			require.Positive(a.t, p.After, "nobody is raced out")
			require.LessOrEqual(a.t, p.After, p.Before-p.Before%race.New+race.New, "nobody wins two chips")
		}
	}
}

func (a *audit) checkChips() {
	ledger := a.Ledger()
	total := ledger.Uncounted
	for _, id := range a.Tables() {
		status := a.status(id)
		if total += status.Stacks.Total(); status.Waiting != table.WaitNothing {
			total += a.view(id, table.NoSeat).Pot
		}
	}
	require.Equal(a.t, a.chips, ledger.InPlay())
	if len(a.Tables()) > 0 {
		require.Equal(a.t, a.chips, total, "the chips in play are the entries and the stated adjustments")
	}
}

func (a *audit) checkPlayers() {
	clock, standings, seated := a.Clock(a.now), a.Standings(), map[tournament.PlayerID]tournament.Spot{}
	for _, id := range a.Tables() {
		status := a.status(id)
		for seat := range status.Occupied.All() {
			require.Zero(a.t, seated[status.Players[seat]], "one seat each")
			seated[status.Players[seat]] = tournament.Spot{Table: id, Seat: seat}
		}
	}
	require.Len(a.t, standings, clock.Players)
	var prizes tournament.Money
	for i, p := range standings {
		prizes += p.Prize
		sound := p.Place == 0 && p.Spot == seated[p.ID] && (p.Spot.Table != 0 || clock.Tables == 0) && !clock.Finished
		if p.Place != 0 {
			sound = (p.Place == i+1 || p.Place == standings[i-1].Place) && (seated[p.ID].Table == 0 || clock.Finished)
		}
		if !sound {
			require.Failf(a.t, "a player has one seat or one place", "%+v, seated at %v", p, seated[p.ID])
		}
	}
	require.Len(a.t, a.Prizes(), clock.PaidPlaces)
	if clock.Finished {
		require.Equal(a.t, clock.Pool, prizes, "the prizes come to the pool")
	}
}

// checkBalance confirms every proposal on a copy whose tables are all between hands.
func (a *audit) checkBalance() {
	n := &night{a.Clone(), a.t, a.now}
	if clock := n.Clock(n.now); clock.HandForHand && !clock.Finished { // all-ins and seats would wait for other tables
		n.do(tournament.HandForHand{On: false})
	}
	for _, id := range n.Tables() {
		n.finish(id, likeBots)
	}
	if n.Clock(n.now).Finished {
		return
	}
	for _, p := range n.Standings() {
		if p.Presence == tournament.Away { // a race needs a witness
			n.do(tournament.SetPresence{Player: p.ID})
		}
	}
	if uncounted := n.Ledger().Uncounted; uncounted != 0 { // and counts that agree
		n.do(tournament.AddChips{Stacks: []tournament.Stack{{Chips: -uncounted}}})
	}
	n.confirm()
	if sizes, config := n.sizes(), n.Config(); len(sizes) > 1 {
		left := n.Clock(n.now).PlayersLeft
		require.Less(a.t, slices.Max(sizes)-slices.Min(sizes), 2, "%v", sizes)
		require.Greater(a.t, left, max(config.FinalTable, (len(sizes)-1)*config.Seats), "no table is spare")
	}
}

func TestChipsPlayersAndPrizesAreAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := anyNight(t)
		a := audit{w.night, w.Ledger().Bought}
		steps := 0
		w.run(t, func(_ tournament.Command, outcome tournament.Outcome) {
			a.check(outcome)
			if steps++; steps%30 == 0 {
				a.checkBalance()
			}
		})
		a.checkBalance()
		a.check(tournament.Outcome{})
	})
}

// The twin gets only the accepted commands, through their JSON, and is now and
// then replaced by a restored or cloned copy of itself.
func TestReplayRestoreAndRefusalChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := anyNight(t)
		twin := &night{w.Clone(), t, w.now}
		steps := 0
		w.run(t, func(command tournament.Command, outcome tournament.Outcome) {
			text, err := tournament.MarshalCommand(command)
			require.NoError(t, err)
			command, err = tournament.UnmarshalCommand(text)
			require.NoError(t, err)
			twin.now = w.now
			require.Equal(t, outcome, twin.do(command), "%s", text)
			switch steps++; steps % 30 {
			case 0:
				twin.Tournament = twin.Clone()
			case 15:
				twin.Tournament, err = tournament.Restore(w.Config().House, []byte(twin.saved()))
				require.NoError(t, err)
				require.Equal(t, w.Proposal(w.now), twin.Proposal(w.now))
			}
		})
		require.Equal(t, w.saved(), twin.saved())
	})
}

func TestEveryTournamentEndsTheSameWayTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config, players := anyTerms(t), rapid.IntRange(2, 30).Draw(t, "players")
		config.ResultsOnly = false
		first, second := start(t, config, players), start(t, config, players)
		first.playOut()
		second.playOut()
		require.Equal(t, first.saved(), second.saved())
		(&audit{first, first.Ledger().InPlay()}).check(tournament.Outcome{})
	})
}
