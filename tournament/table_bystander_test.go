package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func TestBetweenHandsTheRecordedRulingStands(t *testing.T) {
	n := start(t, tournament.Config{Seats: 2}, 2)
	for i, command := range []tournament.Command{
		tournament.Report{Table: 1, Incident: table.Incident{Kind: table.Talked, Seat: 1}},
		tournament.Decide{Table: 1, Decision: table.Decision{Seat: 1, Reason: "test"}},
	} {
		recorded := table.Ruling{Number: i + 1, Seat: 1, Outcome: table.Outcome{Remedy: table.Fine, Amount: 9000}, NextHand: true, Articles: []table.Article{"P1"}}
		outcome, err := tournament.Replay(n.Tournament, n.now, command, tournament.Outcome{Events: table.Events{table.Ruled{Ruling: recorded}}})
		require.NoError(t, err)
		assert.Equal(t, &recorded, outcome.Ruling)
	}
}

type faultyBlinds struct{ rules.PostedLevels }

func (faultyBlinds) Blinds(rules.Progress) table.Stakes { panic("broken") }

type faultyCharter struct{ rules.PartoucheCharter }

func (faultyCharter) Charter() rules.Charter { panic("broken") }

func TestBetweenHandsAFaultyRuleIsNamed(t *testing.T) {
	under := func(rule rules.Rule) *tournament.Table {
		house, err := rules.Partouche().With(rule)
		require.NoError(t, err)
		return seatedTable(t, house, 500, 500)
	}
	var fault *rules.Error
	_, err := under(faultyBlinds{}).Report(table.Incident{Kind: table.Talked, Seat: 1})
	require.ErrorAs(t, err, &fault)
	_, err = under(faultyCharter{}).Decide(table.Decision{Seat: 1, Reason: "test"})
	require.ErrorAs(t, err, &fault)
}

func TestBetweenHandsAFineAtRazzGoesByTheBringIn(t *testing.T) {
	house, err := rules.Partouche().With(rules.ClubFines{})
	require.NoError(t, err)
	tb := seatedTable(t, house, 500, 500)
	require.NoError(t, tb.SetGame(table.Razz))
	tb.SetStakes(table.Stakes{SmallBet: 40})
	ruling, err := tb.Report(table.Incident{Kind: table.Peeked, Seat: 1})
	require.NoError(t, err)
	assert.Equal(t, table.Chips(20), ruling.Amount, "A5, R3")
}

func TestBetweenHandsRulingsAreNumberedAndAnnounced(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500)
	var events []table.Event
	tb.Listen(func(e table.Event) { events = append(events, e) })
	first := decide(t, tb, table.Decision{Seat: 1})
	second := decide(t, tb, table.Decision{Overrules: 1})
	assert.Equal(t, []table.Event{table.Ruled{Ruling: first}, table.Rewound{Ruling: 1}, table.Ruled{Ruling: second}}, events)
	assert.Equal(t, 2, second.Number)
	assert.Equal(t, first.Seat, second.Seat)
}

func TestBetweenHandsAnOverruledFineIsNoLongerOwed(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500)
	fine := table.Outcome{Remedy: table.Fine, Amount: 400}
	first := decide(t, tb, table.Decision{Seat: 1, Outcome: fine})
	assert.Equal(t, fine, decide(t, tb, table.Decision{Overrules: first.Number, Outcome: fine}).Outcome)
}

func TestADisqualifiedHandIsKilledForTheSameReason(t *testing.T) {
	tb := seatedTable(t, rules.Partouche(), 500, 500, 500)
	deal(t, tb, "")
	var reasons []string
	tb.Listen(func(e table.Event) {
		if ruled, ok := e.(table.Ruled); ok {
			reasons = append(reasons, ruled.Ruling.Reason)
		}
	})
	decide(t, tb, disqualification(1))
	assert.Equal(t, []string{"test", "test"}, reasons)
}
