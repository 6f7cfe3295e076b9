package tournament_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestTDA71ARecordFollowsAPlayerToAnotherTable(t *testing.T) {
	n := start(t, tournament.Config{House: rules.TDA2024(), Seats: 4, FinalTable: 4}, 6)
	seat := n.status(1).Occupied.First()
	player := n.at(1, seat)
	phones := func() table.Penalty {
		spot := n.player(player).Spot
		return n.do(tournament.Report{Table: spot.Table, Incident: table.Incident{Kind: table.Phoned, Seat: spot.Seat}}).Ruling.Penalty
	}
	assert.Equal(t, table.Penalty{Sanction: table.Warning}, phones())
	n.remove(1, n.status(1).Occupied.After(seat))
	n.remove(1, n.status(1).Occupied.After(seat))
	n.confirm()
	require.Equal(t, []int{4}, n.sizes())

	restored, err := tournament.Restore(rules.TDA2024(), []byte(n.saved()))
	require.NoError(t, err)
	n.Tournament = restored
	assert.Equal(t, table.Penalty{Sanction: table.MissedHands, Count: 1}, phones())
}

// Whatever is forfeited, excluded, voided or overruled, the ledger accounts for every chip, and the event can be restored.
func TestPropertyTDA63TheLedgerAccountsForForfeits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		house := rapid.SampledFrom([]rules.House{rules.TDA2024(), rules.WSOP2026()}).Draw(t, "house")
		n := start(t, tournament.Config{House: house, Seats: 5, FinalTable: 5}, 5)
		latest := 0
		for range rapid.IntRange(1, 40).Draw(t, "commands") {
			outcome, err := n.Apply(n.now, forfeitingCommand(t, n, latest))
			if faulty := (*rules.Error)(nil); errors.As(err, &faulty) {
				require.NoError(t, err)
			}
			if outcome.Ruling != nil {
				latest = outcome.Ruling.Number
			}

			total := n.status(1).Stacks.Total()
			if view, err := n.View(1, table.NoSeat); err == nil {
				total += view.Pot
			}
			require.Equal(t, n.Ledger().InPlay(), total)
			restored, err := tournament.Restore(house, []byte(n.saved()))
			require.NoError(t, err)
			n.Tournament = restored
		}
	})
}

func forfeitingCommand(t *rapid.T, n *night, latest int) tournament.Command {
	seat := table.Seat(rapid.IntRange(1, 5).Draw(t, "seat"))
	amount := rapid.SampledFrom([]table.Chips{1, 100, 990, 1000, 1500, 9000}).Draw(t, "amount")
	report := func(kind table.IncidentKind) tournament.Command {
		return tournament.Report{Table: 1, Incident: table.Incident{Kind: kind, Seat: seat, Amount: amount}}
	}
	decide := func(overrules int, outcome table.Outcome) tournament.Command {
		return tournament.Decide{Table: 1, Decision: table.Decision{Seat: seat, Outcome: outcome, Overrules: overrules, Reason: "test"}}
	}
	commands := []tournament.Command{
		report(table.HidChips), report(table.HidChips), report(table.DodgedBlind), report(table.FouledDeck), report(table.OldLevel),
		decide(0, table.Outcome{Remedy: table.ExcludeChips, Amount: amount}),
		decide(0, table.Outcome{Remedy: table.ForfeitChips, Amount: amount}),
		decide(0, table.Outcome{Remedy: table.AwardPot, Winners: seat.Set()}),
		decide(latest, table.Outcome{}), decide(max(latest-1, 1), table.Outcome{Remedy: table.KillHand}),
	}
	if rapid.Bool().Draw(t, "floor") {
		return rapid.SampledFrom(commands).Draw(t, "command")
	}
	if view, _ := n.View(1, table.NoSeat); view.Legal.Moves != 0 {
		action := rapid.SampledFrom([]table.Action{view.Legal.Passive(), {Move: table.AllIn}, {Move: table.Fold}}).Draw(t, "action")
		return tournament.Act{Table: 1, Seat: view.Turn, Action: action}
	}
	return tournament.StartHand{Table: 1}
}
