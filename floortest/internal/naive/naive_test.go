package naive_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest/internal/naive"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func cards(text string) card.List {
	list, _ := card.ParseList(text) // a slip shows as a hand that is short of cards
	return list
}

func acts(seat table.Seat, move table.Move, to table.Chips) table.Event {
	return table.Acted{Seat: seat, Action: table.Action{Move: move, To: to}}
}

const deck = "As Kd Kc Ah Qd Qc 3d 2h 7s 9c 4d Jh 5d 3s"

// dealt is 5/10 with the button on seat 3, who is to act. Seat 1 has aces and 35 chips; the others tie.
var dealt = []table.Event{
	table.Started{
		Stakes:    table.Stakes{SmallBlind: 5, BigBlind: 10, SmallBet: 10, BigBlindAnte: 10, Chip: 5},
		Positions: table.Positions{Button: 3, SmallBlind: 1, BigBlind: 2},
		Stacks:    table.Stacks{1: 35, 2: 110, 3: 500},
	},
	table.Posted{Post: table.Post{Seat: 1, Kind: table.PostSmallBlind, Amount: 5}, Due: 5},
	table.Posted{Post: table.Post{Seat: 2, Kind: table.PostBigBlind, Amount: 10}, Due: 10},
	table.Posted{Post: table.Post{Seat: 2, Kind: table.PostBigBlindAnte, Amount: 10}, Due: 10},
	table.Dealt{Street: table.Preflop, Seat: 1, Down: cards("As Ah")},
	table.Dealt{Street: table.Preflop, Seat: 2, Down: cards("Kd Qd")},
	table.Dealt{Street: table.Preflop, Seat: 3, Down: cards("Kc Qc")},
}

var (
	allIn  = []table.Event{acts(3, table.Raise, 500), acts(1, table.Call, 35), acts(2, table.Call, 100)}
	called = append(allIn[:3:3], table.Returned{Seat: 3, Amount: 400})
	flop   = table.BoardDealt{Street: table.Flop, Cards: cards("2h 7s 9c")}
)

func record(events ...table.Event) (*naive.Hand, *naive.Discrepancy) {
	var hand naive.Hand
	hand.Reset(rules.Partouche(), 0, cards(deck))
	for _, event := range slices.Concat(dealt, events) {
		if d := hand.Record(event); d != nil {
			return &hand, d
		}
	}
	return &hand, nil
}

func TestSettle(t *testing.T) {
	runOut := append(slices.Clip(called), flop,
		table.BoardDealt{Street: table.Turn, Cards: cards("Jh")},
		table.BoardDealt{Street: table.River, Cards: cards("3s")},
		table.Shown{Seat: 1, Cards: cards("As Ah")},
	)
	shows2, shows3 := table.Shown{Seat: 2, Cards: cards("Kd Qd")}, table.Shown{Seat: 3, Cards: cards("Kc Qc")}
	// The main pot is 3 × 35 and the ante of 10; the side pot is 2 × 65.
	for name, c := range map[string]struct {
		showdown []table.Event
		want     table.Stacks
	}{
		"the side pot is split":              {[]table.Event{shows2, shows3}, table.Stacks{1: 115, 2: 65, 3: 65}},
		"the last claimant keeps it (C9)":    {[]table.Event{acts(3, table.Muck, 0), acts(2, table.Muck, 0)}, table.Stacks{1: 115, 2: 130}},
		"dead chips go to a live pot (C8)":   {[]table.Event{table.Killed{Seat: 2}, table.Killed{Seat: 3}}, table.Stacks{1: 245}},
		"the odd chip is left of the button": {[]table.Event{shows2, shows3, table.Killed{Seat: 1}}, table.Stacks{2: 125, 3: 120}},
	} {
		t.Run(name, func(t *testing.T) {
			hand, d := record(slices.Concat(runOut, c.showdown)...)
			require.Nil(t, d)
			won, err := hand.Settle()
			require.NoError(t, err)
			assert.Equal(t, c.want, won)
		})
	}

	hand, d := record(runOut...)
	require.Nil(t, d)
	assert.Equal(t, table.Chips(115), hand.MostWinnable(1))
	_, err := hand.Settle()
	require.ErrorContains(t, err, "seat 2 has not shown")
}

func TestDiscrepancies(t *testing.T) {
	then := func(events ...table.Event) []table.Event { return slices.Concat(called, events) }
	for _, c := range []struct {
		events  []table.Event
		subject naive.Subject
		cause   string
	}{
		{[]table.Event{acts(1, table.Fold, 0)}, naive.Betting, "seat 1 takes fold"},
		{[]table.Event{acts(3, table.Raise, 15)}, naive.Betting, "seat 3 takes raise 15"},
		{[]table.Event{acts(3, table.Raise, 22)}, naive.Chips, "(C1)"},
		{[]table.Event{flop}, naive.Betting, "seat 3 has yet to act"},
		{[]table.Event{table.Killed{Seat: 3}, table.Killed{Seat: 3}}, naive.Events, "not live"},
		{[]table.Event{table.Rewound{Ruling: 1}}, naive.Events, "does not stand"},
		{[]table.Event{table.Shown{Seat: 1, Cards: cards("As Ad")}}, naive.Cards, "and shows"},
		{[]table.Event{table.Ended{Stacks: table.Stacks{1: 645}}}, naive.Chips, "add up to"},
		{append(slices.Clip(allIn), flop), naive.Chips, "does not get back the 400"},
		{append(slices.Clip(allIn), table.Returned{Seat: 3, Amount: 405}), naive.Chips, "should take back 400"},
		{then(table.BoardDealt{Street: table.Flop, Cards: cards("2h 7s As")}), naive.Cards, "As is in two places"},
		{then(table.BoardDealt{Street: table.Flop, Cards: cards("3d 2h 7s")}), naive.Cards, "where the deck has 2h"},
		{then(table.Awarded{Number: 1, Pot: table.Pot{Amount: 245, Winners: []table.Winner{{Seat: 1, Amount: 250}}}}), naive.Chips, "pays 250"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			_, d := record(c.events...)
			require.NotNil(t, d)
			assert.Equal(t, c.subject, d.Subject)
			assert.Contains(t, d.Cause, c.cause)
		})
	}
}
