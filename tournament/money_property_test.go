package tournament_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

var anyPrizeTable = []tournament.PrizeTable{
	{}, {ByEntries: true, Guarantee: 500, Added: 31, Unit: 5}, {Fixed: prizes{150, 40}}, {Fixed: prizes{0, 0, 0, 30}, Bubble: 11},
	{Shares: []int64{5, 3, 2}, AtLeast: prizes{200}}, {Seat: 101}, {Seat: 60, Guarantee: 300}, {Flight: true},
}

func anyFormat(t *rapid.T) tournament.Config {
	config := anyTerms(t)
	config.ResultsOnly, config.Progressive = rapid.Bool().Draw(t, "results only"), rapid.Bool().Draw(t, "progressive")
	config.Prizes, config.Tables = rapid.SampledFrom(anyPrizeTable).Draw(t, "prizes"), rapid.IntRange(0, 2).Draw(t, "tables")
	config.Entry.Fee, config.Entry.Bounty, config.Rebuy.Bounty, config.AddOn.Fee = 3, 1001, 17, 1
	config.Levels[1].RebuyPrice = 14
	return config
}

// mending picks one of the commands that mend an evening, or move its money.
func (w whim) mending() tournament.Command {
	player, other, chips := w.anyPlayer(), w.anyPlayer(), table.Chips(100*w.IntN(3))
	knockout := tournament.Knockout{Player: player, By: ids{other, w.anyPlayer()}[:w.IntN(3)]}
	bust := tournament.Bust{Players: []tournament.Stack{{Player: player}}, Knockouts: []tournament.Knockout{knockout}}
	levels, name := w.Config().Levels, fmt.Sprint("Player ", w.IntN(40))
	levels[w.IntN(len(levels))].Duration = time.Minute
	commands := []tournament.Command{
		bust, bust, knockout, tournament.Reinstate{Player: player, Chips: chips}, tournament.Retire{Player: player},
		tournament.Withdraw{Player: player}, tournament.SetPlace{Player: player, Place: int(other)}, tournament.SwapNames{A: player, B: other},
		tournament.AddChips{Stacks: []tournament.Stack{{Player: player, Chips: chips - 100}}},
		tournament.AddChips{Stacks: []tournament.Stack{{Chips: -w.Ledger().Uncounted}}},
		tournament.Amend{Prizes: &anyPrizeTable[w.IntN(len(anyPrizeTable))]}, tournament.Amend{Levels: levels},
		tournament.Amend{LateLevels: pointerTo(w.IntN(5)), Tables: pointerTo(w.IntN(4))},
		tournament.Register{Name: name, Chips: chips}, tournament.Admit{Player: player},
		tournament.Reenter{Player: player}, tournament.Rebuy{Player: player}, tournament.Reopen{Player: player, Rebuy: chips == 0},
		tournament.Qualify{Players: []tournament.Qualifier{{Name: name, Chips: chips, Head: 7}}, Pool: 90, Field: 3},
	}
	switch w.IntN(60) {
	case 1:
		return tournament.Bag{}
	case 2, 3, 4:
		offer, _ := w.Offer(tournament.DealMethod(1+w.IntN(3)), money(w.IntN(4))) // sampling ICM is too slow here
		return offer.Deal
	}
	return commands[w.IntN(len(commands))]
}

// till is the money that has crossed the desk, kept from the commands alone.
type till struct{ paid, fees, refunds, carried money }

func (c *till) take(n *night, command tournament.Command, outcome tournament.Outcome, before tournament.Clock) {
	var bought tournament.Purchase
	switch config := n.Config(); command := command.(type) {
	case tournament.Register, tournament.Reenter, tournament.Admit:
		if !outcome.Waitlisted {
			bought = config.Entry
		}
	case tournament.Reopen:
		if bought = config.Entry; command.Rebuy {
			c.take(n, tournament.Rebuy{}, outcome, before)
			return
		}
	case tournament.DeclareRebuy:
		if outcome.Change > 0 {
			c.take(n, tournament.Rebuy{}, outcome, before)
		}
	case tournament.Rebuy:
		if bought = config.Rebuy; before.Index > 0 {
			bought.Price = 14
		}
	case tournament.AddOn:
		bought = config.AddOn
	case tournament.Withdraw:
		if n.Clock(n.now).Players < before.Players {
			c.refunds, c.fees = c.refunds+33+3+1001, c.fees-3
		}
	case tournament.Qualify:
		c.carried += 90 + 7
	}
	c.paid, c.fees = c.paid+bought.Price+bought.Fee+bought.Bounty, c.fees+bought.Fee
}

func (c *till) check(n *night) {
	a, clock := n.Account(), n.Clock(n.now)
	accounted := till{a.Paid, a.Fees, a.Refunds, a.Carried}
	require.Equal(n.t, *c, accounted)
	require.Equal(n.t, a.In(), a.Out())
	require.GreaterOrEqual(n.t, slices.Min(prizes{a.Overlay, a.Prizes, a.Surplus, a.Forward, a.Held}), money(0))
	var spent, won, heads money
	for _, r := range n.Results() {
		spent, won, heads = spent+r.Spent, won+r.Won(), heads+r.Head
	}
	require.Equal(n.t, c.paid-c.refunds, spent)
	if flight, err := n.Qualifiers(); err == nil {
		require.Equal(n.t, c.paid+c.carried, c.fees+c.refunds+won+heads+flight.Pool, "what is not paid goes forward")
	} else if clock.Finished && !n.Config().Prizes.Flight {
		require.Equal(n.t, c.paid+c.carried+a.Added+a.Overlay, c.fees+c.refunds+won+a.Surplus, "every cent is paid")
	}
	if config := n.Config(); config.Tables > 0 {
		require.LessOrEqual(n.t, clock.PlayersLeft, config.Tables*config.Seats)
	}
}

func TestEveryCentAndEveryChipIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := openClub(t, anyFormat(t), 0)
		w, books, cash := newWhim(c.night, rapid.Uint64().Draw(t, "choices")), audit{night: c.night}, till{}
		players := rapid.IntRange(2, 14).Draw(t, "players")
		for step := range rapid.IntRange(50, 250).Draw(t, "steps") {
			before, command := w.wait(3*time.Second), w.command()
			if step < players {
				command = tournament.Register{Name: fmt.Sprint("Player ", step)}
			} else if w.IntN(2) == 0 {
				command = w.mending()
			}
			saved := c.saved()
			outcome, err := c.Apply(c.now, command)
			if err != nil {
				require.Equal(t, saved, c.saved(), "%#v", command)
				continue
			}
			t.Logf("%s %+v", tournament.CommandName(command), command)
			_, err = c.journal.Apply(c.now, command)
			require.NoError(t, err)
			if last, _ := c.journal.Last(); step%5 == 0 {
				require.NoError(t, c.journal.Undo(c.now, last.Number))
				undone, _ := c.journal.Save()
				require.Equal(t, saved, string(undone))
				_, err = c.journal.Apply(c.now, command)
				require.NoError(t, err)
			}
			cash.take(c.night, command, outcome, before)
			cash.check(c.night)
			books.chips += outcome.Change
			books.checkChips()
		}
		c.requireJournalHolds(c.saved())
	})
}
