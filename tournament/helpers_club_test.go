package tournament_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

type (
	money  = tournament.Money
	prizes = tournament.Prizes
	ids    = []tournament.PlayerID
)

// club is a night that is also kept in a journal. Each command is undone and
// given again, and the journal is reopened, with no change allowed.
type club struct {
	*night
	storage journal.Memory
	journal *journal.Journal
	config  tournament.Config
}

func openClub(t require.TestingT, config tournament.Config, players int) *club {
	c := &club{night: register(t, config, 0), config: terms(config)}
	var err error
	c.journal, err = journal.Open(&c.storage, c.config)
	require.NoError(t, err)
	for i := range players {
		c.record(tournament.Register{Name: fmt.Sprint("Player ", i+1)})
	}
	return c
}

// startClub starts an evening at results-only tables.
func startClub(t *testing.T, config tournament.Config, players int) *club {
	t.Helper()
	config.ResultsOnly = true
	c := openClub(t, config, players)
	c.record(tournament.Start{})
	return c
}

func (c *club) record(command tournament.Command) tournament.Outcome {
	_, err := c.journal.Apply(c.now, command)
	require.NoError(c.t, err, "%#v", command)
	return c.night.do(command)
}

func (c *club) requireJournalHolds(want string) {
	reopened, err := journal.Open(&c.storage, c.config)
	require.NoError(c.t, err)
	for _, j := range []*journal.Journal{c.journal, reopened} {
		saved, err := j.Save()
		require.NoError(c.t, err)
		require.Equal(c.t, want, string(saved))
	}
}

func (c *club) do(command tournament.Command) tournament.Outcome {
	before := c.saved()
	outcome := c.record(command)
	c.requireJournalHolds(c.saved())
	last, _ := c.journal.Last()
	require.NoError(c.t, c.journal.Undo(c.now, last.Number))
	c.requireJournalHolds(before)
	_, err := c.journal.Apply(c.now, command)
	require.NoError(c.t, err)
	restored, err := tournament.Restore(c.config.House, []byte(c.saved()))
	require.NoError(c.t, err)
	require.Equal(c.t, c.Results(), restored.Results())
	require.Equal(c.t, c.Account(), restored.Account())
	require.Equal(c.t, c.Account().In(), c.Account().Out())
	return outcome
}

// bust puts one player out, with their eliminators.
func (c *club) bust(id tournament.PlayerID, by ...tournament.PlayerID) {
	c.do(tournament.Bust{Players: []tournament.Stack{{Player: id}}, Knockouts: []tournament.Knockout{{Player: id, By: by}}})
}

// stacksOf gives the stacks to players 1, 2 and so on.
func stacksOf(chips ...table.Chips) (stacks []tournament.Stack) {
	for i, stack := range chips {
		stacks = append(stacks, tournament.Stack{Player: tournament.PlayerID(i + 1), Chips: stack})
	}
	return stacks
}

func (n *night) result(id tournament.PlayerID) tournament.Result {
	for _, r := range n.Results() {
		if r.ID == id {
			return r
		}
	}
	require.Failf(n.t, "no result", "player %d", id)
	return tournament.Result{}
}

func (n *night) placesOf(players ...tournament.PlayerID) (places []int) {
	for _, id := range players {
		places = append(places, n.player(id).Place)
	}
	return places
}

func (n *night) prizesOf(players ...tournament.PlayerID) (won prizes) {
	for _, id := range players {
		won = append(won, n.player(id).Prize)
	}
	return won
}

func byShares(shares ...int64) tournament.PrizeTable { return tournament.PrizeTable{Shares: shares} }

func pointerTo[T any](value T) *T { return &value }
