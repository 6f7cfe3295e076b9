package ultimate_test

import (
	"errors"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

func newRound(t require.TestingT, setup ultimate.Setup) *ultimate.Round {
	round, err := ultimate.New(setup)
	require.NoError(t, err)
	return round
}

func stacked(t require.TestingT, top card.List) card.Deck {
	shuffler := card.Seeded(1)
	deck := shuffler.Deck()
	require.NoError(t, deck.Stack(top...))
	return deck
}

func playPassively(round *ultimate.Round) (err error) {
	for err == nil && round.Waiting() != table.WaitNothing {
		if round.Waiting() == table.WaitCards {
			err = round.Deal()
		} else {
			err = round.Act(round.Turn(), round.Legal().Passive())
		}
	}
	return err
}

func save(t require.TestingT, round *ultimate.Round) string {
	data, err := round.Save()
	require.NoError(t, err)
	return string(data)
}

// refuser returns a check that a call is refused for a cause, and changes nothing.
func refuser(t *testing.T, round *ultimate.Round) func(table.Refusal, string, error) {
	t.Helper()
	before := save(t, round)
	return func(kind table.Refusal, cause string, err error) {
		t.Helper()
		var refused *table.RefusedError
		require.ErrorAs(t, err, &refused)
		require.ErrorContains(t, err, cause)
		assert.Equal(t, kind, refused.Kind)
		assert.JSONEq(t, before, save(t, round))
	}
}

func TestTranscriptOfARound(t *testing.T) {
	var events []string
	round := newRound(t, ultimate.Setup{
		Seats: ultimate.SeatBets{2: {Ante: 10}, 7: {Ante: 20}},
		Deck:  stacked(t, cards(t, "As 7c Kd  Ah 2d Qd  3c 9s 8h 4c  3d Jc 5h")),
		Sink: func(e ultimate.Event) {
			data, err := ultimate.MarshalEvent(ultimate.Conceal(e, 7))
			require.NoError(t, err)
			events = append(events, string(data))
		},
	})
	require.NoError(t, round.Deal())
	assert.Equal(t, []ultimate.Action{ultimate.Check, ultimate.Bet3x, ultimate.Bet4x}, round.Legal().Actions.List())
	require.NoError(t, round.Act(2, ultimate.Bet3x))
	require.NoError(t, round.Act(7, ultimate.Check))
	require.NoError(t, round.Deal())
	assert.Equal(t, []ultimate.Action{ultimate.Check, ultimate.Bet2x}, round.Legal().Actions.List())
	require.NoError(t, round.Act(7, ultimate.Check))
	require.NoError(t, round.Deal())
	assert.Equal(t, []ultimate.Action{ultimate.Fold, ultimate.Bet1x}, round.Legal().Actions.List())
	require.NoError(t, round.Act(7, ultimate.Fold))

	assert.Equal(t, []string{
		`{"type":"started","event":{"house":{"blind":"500,50,10,3,3:2,1","trips":"50,40,20,7,6,5,3","chip":1}}}`,
		`{"type":"posted","event":{"seat":2,"ante":10}}`,
		`{"type":"posted","event":{"seat":7,"ante":20}}`,
		`{"type":"dealt","event":{"seat":2,"down":"?? ??"}}`,
		`{"type":"dealt","event":{"seat":7,"down":"7c 2d"}}`,
		`{"type":"dealt","event":{"seat":8,"down":"?? ??"}}`,
		`{"type":"acted","event":{"street":"preflop","seat":2,"action":"bet3x","play":30}}`,
		`{"type":"acted","event":{"street":"preflop","seat":7,"action":"check"}}`,
		`{"type":"board-dealt","event":{"street":"flop","cards":"9s 8h 4c"}}`,
		`{"type":"acted","event":{"street":"flop","seat":7,"action":"check"}}`,
		`{"type":"board-dealt","event":{"street":"river","cards":"Jc 5h"}}`,
		`{"type":"acted","event":{"street":"river","seat":7,"action":"fold"}}`,
		`{"type":"shown","event":{"seat":8,"cards":"Kd Qd"}}`,
		`{"type":"shown","event":{"seat":2,"cards":"As Ah"}}`,
	}, events[:len(events)-1])
	assert.Contains(t, events[len(events)-1], `"bankNet":10`)
}

func TestBadSetupsAreRefused(t *testing.T) {
	one, short := ultimate.SeatBets{1: {Ante: 10}}, card.Shuffled()
	short.Draw()
	limits := ultimate.House{Chip: 5, AnteLimits: ultimate.Limits{Min: 10, Max: 100}, TripsLimits: ultimate.Limits{Max: 20}}
	worn := ultimate.Jackpot{Retained: table.MaxChips - 49}
	for want, setup := range map[string]ultimate.Setup{
		"needs a player":                   {},
		"no seat 0":                        {Seats: ultimate.SeatBets{{Ante: 10}}},
		"seat 3: side bets need an Ante":   {Seats: ultimate.SeatBets{1: {Ante: 10}, 3: {Trips: 5}}},
		"the Ante must be from 1":          {Seats: ultimate.SeatBets{1: {Ante: math.MaxInt64}}},
		"the Trips bet must be from 1":     {Seats: ultimate.SeatBets{1: {Ante: 10, Trips: -5}}},
		"too large":                        {Seats: ultimate.SeatBets{1: {Ante: 1, Trips: table.MaxChips}}},
		"needs a jackpot":                  {Seats: progressiveSeats(1)},
		"does not balance":                 {Seats: one, Jackpot: ultimate.Jackpot{Meter: 1}},
		"account could pass":               {Seats: progressiveSeats(1), Jackpot: worn},
		"under the table's minimum of 10":  {House: limits, Seats: ultimate.SeatBets{1: {Ante: 5}}},
		"over the table's maximum of 100":  {House: limits, Seats: ultimate.SeatBets{1: {Ante: 105}}},
		"over the table's maximum of 20":   {House: limits, Seats: ultimate.SeatBets{1: {Ante: 100, Trips: 25}}},
		"of 12 is not a multiple":          {House: limits, Seats: ultimate.SeatBets{1: {Ante: 12}}},
		"payout of 12 is not a multiple":   {House: ultimate.House{Chip: 5, MaxPayout: 12}, Seats: one},
		"the smallest chip must be":        {House: ultimate.House{Chip: -1}, Seats: one},
		"limits cannot run from 20 to 10":  {House: ultimate.House{AnteLimits: ultimate.Limits{Min: 20, Max: 10}}, Seats: one},
		"limits cannot run from -1 to 0":   {House: ultimate.House{TripsLimits: ultimate.Limits{Min: -1}}, Seats: one},
		"the Blind table, at royal flush":  {House: ultimate.House{Blind: ultimate.BlindTable{Flush: ultimate.Odds{Win: 3, Stake: 2}}}, Seats: one},
		"the deck has 51 cards":            {Seats: one, Deck: short},
		"cards are typed in takes no deck": {Seats: one, Deck: card.Shuffled(), Typed: true},
	} {
		_, err := ultimate.New(setup)
		var refused *table.SetupError
		require.ErrorAs(t, err, &refused, want)
		require.ErrorContains(t, err, want)
	}
}

func TestRefusedActions(t *testing.T) {
	round := newRound(t, ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}, 2: {Ante: 10}, 3: {Ante: 10}}})
	refuser(t, round)(table.Untimely, "waiting for the cards", round.Act(1, ultimate.Check))
	require.NoError(t, round.Deal())
	require.NoError(t, round.Act(1, ultimate.Bet4x))

	refused := refuser(t, round)
	refused(table.Untimely, "seat 1 has already made its Play bet, U2", round.Act(1, ultimate.Bet4x))
	refused(table.Untimely, "waiting for seat 2", round.Act(3, ultimate.Check))
	refused(table.Untimely, "waiting for seat 2", round.Deal())
	refused(table.Untimely, "waiting for seat 2", round.DealCards(table.Cards{}))
	refused(table.Impossible, "no player is in seat 8", round.Act(ultimate.Bank, ultimate.Check))
	for _, action := range []ultimate.Action{ultimate.NoAction, ultimate.Fold, ultimate.Bet1x, ultimate.Bet2x, 200} {
		refused(table.Illegal, "check or bet 3 or 4 antes before the flop", round.Act(2, action))
	}
	_, err := round.Result()
	refused(table.Untimely, "waiting for seat 2", err)

	require.NoError(t, playPassively(round))
	refused = refuser(t, round)
	refused(table.Untimely, "the round is over", round.Misdeal())
	refused(table.Untimely, "the round is over", round.Reveal(1))
	refused(table.Untimely, "the round is over", round.Act(1, ultimate.Check))
}

func TestTypedCardsAreNamedWhenTheyCount(t *testing.T) {
	round := newRound(t, ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}, 2: {Ante: 10}, 3: {Ante: 10, Trips: 5}}, Typed: true})
	holes := func(seat table.Seat, text string) table.Cards {
		return table.Cards{Seats: map[table.Seat]card.List{1: cards(t, "As ??"), seat: cards(t, text)}}
	}
	refused := refuser(t, round)
	refused(table.Impossible, "no deck", round.Deal())
	refused(table.Impossible, "As cannot be dealt twice, C11", round.DealCards(holes(ultimate.Bank, "As 2c")))
	refused(table.Impossible, "seat 5 gets no cards", round.DealCards(holes(5, "2c")))
	refused(table.Impossible, "gets 2 cards, not 3", round.DealCards(holes(2, "2c 3c 4c")))
	refused(table.Impossible, "is not a card", round.DealCards(table.Cards{Seats: map[table.Seat]card.List{1: {200}}}))
	refused(table.Impossible, "the board gets 0 cards", round.DealCards(table.Cards{Board: cards(t, "2c")}))
	refused(table.Untimely, "waiting for the cards", round.Reveal(1, cards(t, "2c")...))
	require.NoError(t, round.DealCards(holes(2, "")))

	for _, board := range []string{"Kd 9h 7s", "7c 7d"} {
		for round.Waiting() == table.WaitAction {
			require.NoError(t, round.Act(round.Turn(), ultimate.Check))
		}
		refuser(t, round)(table.Impossible, ", not 1", round.DealCards(table.Cards{Board: cards(t, board)[:1]}))
		refuser(t, round)(table.Impossible, "must be named", round.DealCards(table.Cards{Board: append(cards(t, board)[1:], card.Unknown)}))
		refuser(t, round)(table.Impossible, "As cannot be dealt twice", round.DealCards(table.Cards{Board: append(cards(t, board)[1:], cards(t, "As")...)}))
		require.NoError(t, round.DealCards(table.Cards{Board: cards(t, board)}))
	}
	for seat, action := range []ultimate.Action{ultimate.Bet1x, ultimate.Fold, ultimate.Fold} {
		require.NoError(t, round.Act(table.Seat(seat+1), action))
	}

	refused = refuser(t, round)
	refused(table.Impossible, "Kd cannot be dealt twice", round.Reveal(1, cards(t, "Kd")...))
	refused(table.Impossible, "no unknown card left to be 3c", round.Reveal(1, cards(t, "2c 3c")...))
	refused(table.Impossible, "has 2 cards, not 3", round.Reveal(1, cards(t, "As 2c ??")...))
	refused(table.Impossible, "no player is in seat 4", round.Reveal(4))
	for _, named := range []struct {
		seat  table.Seat
		cards string
	}{{ultimate.Bank, "Qc"}, {ultimate.Bank, "Jc"}, {1, "2c As"}, {3, "4c 3c"}} {
		require.Equal(t, table.WaitReveal, round.Waiting())
		require.Equal(t, named.seat, round.Turn())
		require.NoError(t, round.Reveal(named.seat, cards(t, named.cards)...))
	}
	result, err := round.Result()
	require.NoError(t, err)
	assert.Equal(t, []table.Chips{20, -20, -5}, []table.Chips{result.Seat(1).Net, result.Seat(2).Net, result.Seat(3).Net})
}

func TestNoCardNeedsNamingWhenEverybodyFolds(t *testing.T) {
	result := oneSeat("", "", "Kd 9h 7s 5c 2d").play(t, ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}}}, ultimate.Fold)
	assert.Equal(t, table.Chips(20), result.BankNet)
	assert.Zero(t, result.BankHand)
}

func TestNamedCardsComeOutOfTheDeck(t *testing.T) {
	round := newRound(t, ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}}, Deck: stacked(t, cards(t, "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc"))})
	require.NoError(t, round.DealCards(table.Cards{Seats: map[table.Seat]card.List{ultimate.Bank: cards(t, "?? 2c")}}))
	require.NoError(t, round.Act(1, ultimate.Bet4x))
	require.NoError(t, round.Deal())
	view := round.OpenView()
	assert.Equal(t, "3c 5c", view.Seat(1).Cards.String())
	assert.Equal(t, "4c 2c", view.Bank.String())
	assert.Equal(t, "7c 8c 9c", view.Board[:3].String())
	assert.Equal(t, "Jc", view.Board[3].String())
}

func TestTheDefaultDeckIsShuffled(t *testing.T) {
	setup := ultimate.Setup{Seats: ultimate.SeatBets{1: {Ante: 10}}}
	first, second := save(t, newRound(t, setup)), save(t, newRound(t, setup))
	assert.NotEqual(t, first, second)
	assert.Contains(t, first, `"shuffler":"secure:`)
}

func TestTheZeroRoundRefusesEverything(t *testing.T) {
	var round ultimate.Round
	_, resultErr := round.Result()
	_, saveErr := round.Save()
	for _, err := range []error{round.Deal(), round.DealCards(table.Cards{}), round.Reveal(1), round.Misdeal(), resultErr, saveErr} {
		require.ErrorContains(t, err, "must come from New")
	}
	require.Error(t, round.Act(1, ultimate.Check))
	assert.Empty(t, round.View(1).Seats)
}

func TestPlayAllocatesNothing(t *testing.T) {
	setup := ultimate.Setup{Seats: progressiveSeats(7), Jackpot: newJackpot(t, ultimate.JackpotTerms{}), Deck: stacked(t, nil)}
	var round ultimate.Round
	var resetErr, playErr error
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		resetErr, playErr = round.Reset(setup), playPassively(&round)
	}))
	require.NoError(t, errors.Join(resetErr, playErr))

	before := save(t, &round)
	require.Error(t, round.Reset(ultimate.Setup{}))
	assert.JSONEq(t, before, save(t, &round))
}
