package tournament_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func lateTerms(house rules.House) tournament.Config {
	return tournament.Config{
		House: house, Levels: risingLevels(tournament.Level{Duration: time.Hour}), LateLevels: 2, Reentries: 1, Surrender: true,
		Rebuy: tournament.Purchase{Chips: 700, Price: 50},
	}
}

func TestTDA8AStackIsGivenUpToReenter(t *testing.T) {
	n := start(t, lateTerms(rules.TDA2024()), 3)
	short := n.at(1, n.status(1).Positions.SmallBlind)
	n.do(tournament.StartHand{Table: 1})
	n.refuses(tournament.HandInPlay, tournament.Reenter{Player: short})
	n.finish(1, folds)
	assert.EqualValues(t, 50, n.do(tournament.Reenter{Player: short}).Change)
	n.restore()
	assert.Equal(t, tournament.Ledger{Bought: 4000, Surrendered: 950, Pool: 400}, n.Ledger())
	assert.EqualValues(t, 1000, n.player(short).Stack)
	n.refuses(tournament.NotOffered, tournament.Reenter{Player: short})
}

func TestWSOP13AStackIsGivenUpOnlyAsRegistrationCloses(t *testing.T) {
	n := start(t, lateTerms(rules.WSOP2026()), 3)
	assert.EqualValues(t, "WSOP13", n.refuses(tournament.StillIn, tournament.Reenter{Player: 1}))
	n.wait(time.Hour)
	n.do(tournament.Reenter{Player: 1})
	n.wait(time.Hour)
	n.refuses(tournament.EntriesClosed, tournament.Reenter{Player: 2})
}

func TestTDA27ADeclaredRebuyBindsAndMissesNoHand(t *testing.T) {
	for players := 2; players <= 3; players++ {
		n := start(t, lateTerms(rules.TDA2024()), players)
		seats := n.status(1).Occupied
		won, lost := seats.First(), seats.After(seats.First())
		winner, loser := n.at(1, won), n.at(1, lost)
		n.do(tournament.StartHand{Table: 1, HandCards: tournament.HandCards{Typed: true}})
		n.do(tournament.DeclareRebuy{Player: winner})
		n.do(tournament.DeclareRebuy{Player: loser})
		n.refuses(tournament.RebuyDue, tournament.DeclareRebuy{Player: loser})
		assert.Nil(t, n.Proposal(n.now))
		n.wait(3 * time.Hour) // entries close
		n.duel(1, won, lost)
		n.restore()
		assert.EqualValues(t, "TDA27", n.refuses(tournament.RebuyDue, tournament.StartHand{Table: 1}))
		n.refuses(tournament.RebuyDue, tournament.Reenter{Player: loser})
		assert.Equal(t, []string{"rebuy"}, n.confirm(), "the winner has too many chips to rebuy")
		assert.EqualValues(t, 700, n.player(loser).Stack)
		assert.Equal(t, loser, n.do(tournament.StartHand{Table: 1}).Seated[lost])
	}
}

func TestTDA64FoundChipsAreChangedAtParOrLeavePlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		resultsOnly, fives := rapid.Bool().Draw(t, "results only"), table.Chips(rapid.IntRange(1, 20).Draw(t, "fives"))
		n := start(t, withEverything(tournament.Config{ResultsOnly: resultsOnly}), 4)
		found := tournament.FoundChips{Player: 1, Chips: 5 * fives}
		n.refuses(tournament.BadChip, found)
		n.do(tournament.SetLevel{Index: 1})
		n.confirm()
		stack, inPlay := n.player(1).Stack, n.Ledger().InPlay()
		change, want := n.do(found).Change, fives/5*25
		require.Equal(t, stack+want, n.player(1).Stack)
		require.Zero(t, n.Ledger().Uncounted, "counts that agreed at the race still do")
		if resultsOnly {
			change += n.do(tournament.FoundChips{Chips: 30}).Change
			want -= 30
		} else {
			n.refuses(tournament.NotResultsOnly, tournament.FoundChips{Chips: 30})
		}
		n.refuses(tournament.BadAmount, tournament.FoundChips{Player: 1, Chips: 2 * inPlay})
		n.restore()
		require.Equal(t, [3]table.Chips{want, want, inPlay + want}, [3]table.Chips{change, n.Ledger().Found, n.Ledger().InPlay()})
	})
}
