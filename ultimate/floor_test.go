package ultimate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

var lenient = ultimate.House{ExposedCardPlays: true, MiscountVoidsSeat: true}

func dealtRound(t *testing.T, house ultimate.House) *ultimate.Round {
	t.Helper()
	round := newRound(t, ultimate.Setup{House: house, Seats: ultimate.SeatBets{1: {Ante: 100}, 2: {Ante: 100}, 3: {Ante: 100}}})
	require.NoError(t, round.Deal())
	return round
}

func TestRulingsOnCards(t *testing.T) {
	for _, c := range []struct {
		incident           table.Incident
		byDefault, lenient string
	}{
		{table.Incident{Kind: table.CardExposed, Seat: 2}, "void-hand [U11 U10]", "play-on [U11]"},
		{table.Incident{Kind: table.CardDropped, Seat: 2}, "void-hand [U11 U10]", "play-on [U11]"},
		{table.Incident{Kind: table.CardExposed, Seat: ultimate.Bank}, "void-hand [U11 U10]", "void-hand [U11 U10]"},
		{table.Incident{Kind: table.CardFlashed, Seat: 2}, "play-on [U11]", "play-on [U11]"},
		{table.Incident{Kind: table.BurnExposed}, "play-on [U11]", "play-on [U11]"},
		{table.Incident{Kind: table.Premature}, "void-hand [U11 U10]", "void-hand [U11 U10]"},
		{table.Incident{Kind: table.Miscount, Seat: 1, Count: 3}, "void-hand [U12 U10]", "kill-and-refund [U12]"},
		{table.Incident{Kind: table.Miscount, Seat: ultimate.Bank, Count: 1}, "void-hand [U12 U10]", "void-hand [U12 U10]"},
		{table.Incident{Kind: table.FourCardFlop, Seat: 1}, "void-hand [U12 U10]", "void-hand [U12 U10]"},
		{table.Incident{Kind: table.FouledDeck}, "void-hand [U10]", "void-hand [U10]"},
	} {
		for house, want := range map[ultimate.House]string{{}: c.byDefault, lenient: c.lenient} {
			round := dealtRound(t, house)
			ruling, err := round.Report(c.incident)
			require.NoError(t, err)
			assert.Equal(t, want, fmt.Sprint(ruling.Remedy, ruling.Articles), c.incident)
			assert.Equal(t, ruling.Remedy == table.VoidHand, round.Street() == table.Misdeal)
			assert.Equal(t, len(ruling.Articles), strings.Count(ultimate.Explain(ruling, table.French), "\n"))
		}
	}
}

func TestRulingsOnThePlayBet(t *testing.T) {
	for _, c := range []struct {
		seat         table.Seat
		amount, play table.Chips
		want         string
	}{
		{2, 300, 300, "The Play bet of seat 2 stands at 300.\nU2:"},
		{2, 399, 300, "is 300: the player takes back 99.\nU13:"},
		{2, 900, 400, "is 400: the player takes back 500.\nU13:"},
		{2, 200, 300, "is 300: the player adds 100.\nU13:"},
		{3, 400, 400, "stands at 400.\nU14:"},
		{1, 400, 0, "Seat 1 may not bet now, and takes back 400.\nU14:"},
	} {
		round := dealtRound(t, ultimate.House{})
		require.NoError(t, round.Act(1, ultimate.Check))
		var events []ultimate.Event
		round.Listen(func(e ultimate.Event) { events = append(events, e) })
		ruling, err := round.PutOut(c.seat, c.amount)
		require.NoError(t, err)
		data, err := ultimate.MarshalEvent(events[0])
		require.NoError(t, err)
		event, err := ultimate.UnmarshalEvent(data)
		require.NoError(t, err)
		assert.Equal(t, ultimate.Ruled{Ruling: ruling}, event)
		assert.Contains(t, ultimate.Explain(ruling, table.English), c.want)
		assert.Equal(t, c.play, round.View(c.seat).Seat(c.seat).Play)
		assert.Equal(t, c.seat != 2, round.Turn() == 2)
	}
}

func TestImpossibleReportsChangeNothing(t *testing.T) {
	round := dealtRound(t, lenient)
	report := func(incident table.Incident) error { _, err := round.Report(incident); return err }
	putOut := func(seat table.Seat, amount table.Chips) error { _, err := round.PutOut(seat, amount); return err }
	require.NoError(t, report(table.Incident{Kind: table.Miscount, Seat: 3, Count: 1}))
	refused := refuser(t, round)
	refused(table.Impossible, "needs a seat", report(table.Incident{Kind: table.CardExposed}))
	refused(table.Impossible, "no player is in seat 200", report(table.Incident{Kind: table.CardExposed, Seat: 200}))
	refused(table.Impossible, "other than 2, not 2", report(table.Incident{Kind: table.Miscount, Seat: 1, Count: 2}))
	refused(table.Impossible, "no rule on this incident", report(table.Incident{Kind: table.RabbitHunt}))
	refused(table.Impossible, "the Play bet must be from 1", putOut(1, 0))
	refused(table.Impossible, "no player is in seat 8", putOut(ultimate.Bank, 5))
	refused(table.Untimely, "seat 3 is out of the round", putOut(3, 300))

	saved := save(t, round)
	for _, edit := range [][2]string{{`,"rulings":1`, ""}, {`"ante":100,`, `"ante":100,"void":true,`}} {
		_, err := ultimate.Restore(lenient, []byte(strings.ReplaceAll(saved, edit[0], edit[1])))
		require.ErrorContains(t, err, "cannot be void")
	}
	_, err := ultimate.Restore(ultimate.House{}, []byte(strings.Replace(saved, `,"exposedCardPlays":true,"miscountVoidsSeat":true`, "", 1)))
	require.ErrorContains(t, err, "cannot be void")
}

// Whatever the floor rules, chips are accounted for, and the round restores as it stood.
func TestARoundWithRulingsBalancesAndRestores(t *testing.T) {
	jackpot := newJackpot(t, ultimate.JackpotTerms{Reset: 1000, Contribution: 10})
	rapid.Check(t, func(t *rapid.T) {
		bets := ultimate.Bets{Ante: 10, Trips: 5, Progressive: true}
		setup := ultimate.Setup{House: lenient, Jackpot: jackpot, Seats: ultimate.SeatBets{1: bets, 2: bets, 3: bets}, Typed: true}
		shuffler := card.Seeded(rapid.Uint64().Draw(t, "seed"))
		deck, round := shuffler.Deck(), newRound(t, setup)
		var plays [4]table.Chips
		var void [4]bool
		for round.Waiting() != table.WaitNothing {
			seat := table.Seat(rapid.IntRange(1, 3).Draw(t, "seat"))
			switch step := rapid.IntRange(0, 9).Draw(t, "step"); {
			case step == 9 && !void[seat]:
				ruling, err := round.Report(table.Incident{Kind: table.Miscount, Seat: seat, Count: 3})
				require.NoError(t, err)
				void[seat] = ruling.Remedy == table.KillAndRefund
			case step >= 7 && !void[seat]:
				amount := table.Chips(rapid.IntRange(1, 60).Draw(t, "amount"))
				ruling, err := round.PutOut(seat, amount)
				require.NoError(t, err)
				plays[seat] += amount + ruling.Owed - ruling.Returned
				require.Equal(t, plays[seat], round.View(seat).Seat(seat).Play)
			case round.Waiting() == table.WaitAction:
				require.False(t, void[round.Turn()])
				require.NoError(t, round.Act(round.Turn(), round.Legal().Actions.List()[0]))
			case round.Waiting() == table.WaitReveal:
				require.NoError(t, round.Reveal(round.Turn(), deck.Draw(), deck.Draw()))
			default:
				require.NoError(t, round.DealCards(table.Cards{Board: card.List{deck.Draw(), deck.Draw(), deck.Draw()}[:round.Due().Board]}))
			}
			restored, err := ultimate.Restore(lenient, []byte(save(t, round)))
			require.NoError(t, err)
			require.Equal(t, round, restored)
		}
		result, err := round.Result()
		require.NoError(t, err)
		sum := result.BankNet + result.Jackpot.Meter - jackpot.Meter
		for _, seat := range result.Seats {
			sum += seat.Net
			for _, bet := range seat.Bets {
				require.True(t, !void[seat.Seat] || bet.Outcome == ultimate.Returned)
			}
		}
		require.Zero(t, sum)
	})
}
