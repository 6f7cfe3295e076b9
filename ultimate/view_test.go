package ultimate_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

func TestASpotHasTheProgressiveOnlyIfAFoldWouldForfeitIt(t *testing.T) {
	setup := ultimate.Setup{
		Seats:   ultimate.SeatBets{1: {Ante: 100, Progressive: true}, 2: {Ante: 20, Progressive: true}, 3: {Ante: 10}},
		Jackpot: newJackpot(t, ultimate.JackpotTerms{Reset: 1000, Contribution: 10}),
	}
	round := newRound(t, setup)
	assert.Equal(t, &ultimate.ProgressiveBet{Table: ultimate.DefaultProgressiveTable(), Meter: 1020, Ante: 20}, round.View(2).Spot().Progressive)
	assert.Nil(t, round.View(3).Spot().Progressive)

	setup.House.FoldKeepsProgressive = true
	assert.Nil(t, newRound(t, setup).View(2).Spot().Progressive)
}

func TestAfterAFoldTheBankAloneIsShown(t *testing.T) {
	round := newRound(t, ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}}})
	for _, action := range []ultimate.Action{ultimate.Check, ultimate.Check, ultimate.Fold} {
		require.NoError(t, round.Deal())
		require.NoError(t, round.Act(1, action))
	}
	view := round.View(table.NoSeat)
	assert.Equal(t, ultimate.Bank.Set(), view.Shown)
	assert.Equal(t, 2, view.Bank.Set().Len())
	assert.Equal(t, ultimate.SeatView{Seat: 1, Bets: ultimate.Bets{Ante: 10}, Folded: true, Cards: make(card.List, 2)}, view.Seat(1))
}

func TestANamedCardIsAnnouncedOnce(t *testing.T) {
	round := newRound(t, ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}}, Typed: true})
	require.NoError(t, round.DealCards(table.Cards{}))
	var events []ultimate.Event
	round.Listen(func(e ultimate.Event) { events = append(events, e) })
	for range 2 {
		require.NoError(t, round.Reveal(1, cards(t, "As")...))
	}
	assert.Equal(t, []ultimate.Event{ultimate.Redealt{Seat: 1, Cards: cards(t, "As ??")}}, events)
}

func TestAnEventBehindAPointerIsConcealedToo(t *testing.T) {
	hole, unknown := card.List{card.New(card.Ace, card.Spades), card.New(card.King, card.Spades)}, make(card.List, 2)
	dealt := ultimate.Dealt{Seat: 1, Down: hole}
	assert.Equal(t, ultimate.Dealt{Seat: 1, Down: unknown}, ultimate.Conceal(&dealt, 2))
	assert.Equal(t, ultimate.Dealt{Seat: 1, Down: unknown}, ultimate.Conceal(struct{ ultimate.Dealt }{dealt}, 2))
	assert.Equal(t, ultimate.Redealt{Seat: 1, Cards: unknown}, ultimate.Conceal(&ultimate.Redealt{Seat: 1, Cards: hole}, 2))
	assert.Equal(t, ultimate.Dealt{Seat: 1, Down: hole}, ultimate.Conceal(&dealt, 1))
	assert.Nil(t, ultimate.Conceal((*ultimate.Dealt)(nil), 2))
}

// FuzzView checks that a view, once read from JSON, is written and read again unchanged.
func FuzzView(f *testing.F) {
	round := newRound(f, ultimate.Setup{House: ultimate.House{Side: ultimate.BadBeat()}, Seats: ultimate.SeatBets{1: {Ante: 100}}, Deck: stacked(f, nil)})
	require.NoError(f, round.Deal())
	seed, err := json.Marshal(round.View(1))
	require.NoError(f, err)
	f.Add(seed)
	f.Add([]byte(`{"legal":{"seat":1,"actions":["fold","bet1x","none"]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var view, again ultimate.View
		if json.Unmarshal(data, &view) != nil {
			return
		}
		written, err := json.Marshal(view)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(written, &again))
		rewritten, err := json.Marshal(again)
		require.NoError(t, err)
		require.JSONEq(t, string(written), string(rewritten))
	})
}
