package ultimate_test

import (
	"encoding/json"
	"math/big"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/ultimate"
)

// game is a round in any house, and the real deck that is dealt if it is typed in.
type game struct {
	setup ultimate.Setup
	real  card.List
}

func chips(t *rapid.T, least, most int64) table.Chips {
	return table.Chips(rapid.Int64Range(least, most).Draw(t, "chips"))
}

func anyJackpot(t *rapid.T) ultimate.Jackpot {
	terms := ultimate.JackpotTerms{Reset: chips(t, 0, 30_000), Contribution: chips(t, 0, 50), FixedFromMeter: rapid.Bool().Draw(t, "fromMeter")}
	return grown(t, terms, terms.Reset+chips(t, 0, 50_000))
}

func anyGame(t *rapid.T, jackpot ultimate.Jackpot) game {
	chip := chips(t, 1, 25)
	g := game{real: anyCards(t, card.DeckSize), setup: ultimate.Setup{
		House: ultimate.House{
			Blind: anyBlindTable.Draw(t, "blind"), Chip: chip, MaxPayout: chip * chips(t, 0, 200),
			FoldKeepsProgressive: rapid.Bool().Draw(t, "keeps"),
		},
		Jackpot: jackpot,
		Typed:   rapid.Bool().Draw(t, "typed"),
	}}
	for _, seat := range rapid.SliceOfN(rapid.IntRange(1, ultimate.MaxSeats), 1, 12).Draw(t, "seats") {
		g.setup.Seats[seat] = ultimate.Bets{Ante: chip * chips(t, 1, 20), Trips: chip * chips(t, 0, 3), Progressive: rapid.Bool().Draw(t, "progressive")}
	}
	if !g.setup.Typed {
		g.setup.Deck = stacked(t, g.real)
	}
	return g
}

func (g game) hole(seat table.Seat) card.List { return g.real[3+2*seat:][:2] }

// anyStep returns a call that the round accepts, to be made on it or on a twin.
func (g game) anyStep(t *rapid.T, round *ultimate.Round) func(*ultimate.Round) error {
	switch due, turn := round.Due(), round.Turn(); {
	case rapid.IntRange(0, 40).Draw(t, "misdeal") == 23:
		return (*ultimate.Round).Misdeal
	case round.Waiting() == table.WaitAction:
		action := rapid.SampledFrom(round.Legal().Actions.List()).Draw(t, "action")
		return func(r *ultimate.Round) error { return r.Act(turn, action) }
	case round.Waiting() == table.WaitReveal:
		return func(r *ultimate.Round) error { return r.Reveal(turn, g.hole(turn)...) }
	case !g.setup.Typed && rapid.Bool().Draw(t, "automatic"):
		return (*ultimate.Round).Deal
	default:
		var named table.Cards
		if g.setup.Typed {
			named.Board = map[table.Street]card.List{table.Flop: g.real[:3], table.River: g.real[3:5]}[due.Street]
			named.Seats = map[table.Seat]card.List{}
			for seat := range due.Seats.All() {
				named.Seats[seat] = g.hole(seat)[:rapid.IntRange(0, 2).Draw(t, "seen")]
			}
		}
		return func(r *ultimate.Round) error { return r.DealCards(named) }
	}
}

func (g game) finish(t *rapid.T, round *ultimate.Round) ultimate.Result {
	for round.Waiting() != table.WaitNothing {
		require.NoError(t, g.anyStep(t, round)(round))
	}
	result, err := round.Result()
	require.NoError(t, err)
	return result
}

func TestMoneyIsConservedAndEveryUnitIsTraced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jackpot := anyJackpot(t)
		for range 8 {
			g := anyGame(t, jackpot)
			round := newRound(t, g.setup)
			result := g.finish(t, round)

			traced, progressive := jackpot, map[table.Seat]table.Chips{}
			for _, transfer := range result.Transfers {
				require.Positive(t, transfer.Amount)
				account := map[ultimate.TransferKind]struct {
					total           *table.Chips
					toMeter, toSeat table.Chips
				}{
					ultimate.Seeded: {&traced.Seeded, 1, 0}, ultimate.Contributed: {&traced.Contributed, 1, -1},
					ultimate.Retained: {&traced.Retained, 0, -1}, ultimate.PaidByMeter: {&traced.PaidByMeter, -1, 1},
					ultimate.PaidByBank: {&traced.PaidByBank, 0, 1},
				}[transfer.Kind]
				*account.total += transfer.Amount
				traced.Meter += account.toMeter * transfer.Amount
				progressive[transfer.Seat] += account.toSeat * transfer.Amount
				require.GreaterOrEqual(t, traced.Meter, table.Chips(0))
			}
			require.Equal(t, traced, result.Jackpot)
			require.NoError(t, result.Jackpot.Validate())
			require.Equal(t, result.Jackpot.Meter, round.View(table.NoSeat).Meter)

			total := result.BankNet + result.Jackpot.Meter - jackpot.Meter
			for _, seat := range result.Seats {
				total += seat.Net
				require.Equal(t, progressive[seat.Seat], seat.Bet(ultimate.Progressive).Net)
				checkSeat(t, g.setup.House, seat)
			}
			require.Zero(t, total)
			jackpot = result.Jackpot
		}
	})
}

func TestEventsSurviveJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t, anyJackpot(t))
		g.setup.Sink = func(event ultimate.Event) {
			data, err := ultimate.MarshalEvent(event)
			require.NoError(t, err)
			read, err := ultimate.UnmarshalEvent(data)
			require.NoError(t, err)
			require.Empty(t, cmp.Diff(event, read))
		}
		g.finish(t, newRound(t, g.setup))
	})
	for data, want := range map[string]string{
		`[`: "cannot read the event", `{"type":"raked"}`: `unknown event type "raked"`, `{"type":"shown","event":{"cards":"As As"}}`: "the shown event",
	} {
		_, err := ultimate.UnmarshalEvent([]byte(data))
		require.ErrorContains(t, err, want)
	}
}

func checkSeat(t *rapid.T, house ultimate.House, seat ultimate.SeatResult) {
	var net, won table.Chips
	for _, bet := range seat.Bets {
		net += bet.Net
		if bet.Bet != ultimate.Progressive {
			won += bet.Winnings
			require.Zero(t, bet.Net%house.Chip)
		}
	}
	require.Equal(t, net, seat.Net)
	if house.MaxPayout > 0 {
		require.LessOrEqual(t, won, house.MaxPayout)
	}
}

func TestAMisdealAtAnyStepReturnsEveryStake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t, anyJackpot(t))
		for round := newRound(t, g.setup); round.Waiting() != table.WaitNothing; {
			void := round.Clone()
			require.NoError(t, void.Misdeal())
			result := g.finish(t, void)
			require.True(t, result.Misdeal)
			require.Equal(t, g.setup.Jackpot, result.Jackpot)
			require.Zero(t, result.BankNet)
			for _, seat := range result.Seats {
				require.Equal(t, round.View(table.NoSeat).Seat(seat.Seat).Play, seat.Bet(ultimate.Play).Stake)
				for _, bet := range seat.Bets {
					require.Equal(t, ultimate.Settlement{Bet: bet.Bet, Stake: bet.Stake, Outcome: ultimate.Returned, Article: "U10"}, bet)
				}
			}
			require.NoError(t, g.anyStep(t, round)(round))
		}
	})
}

func TestSavingAndRestoringAtAnyStepChangesNothingThatFollows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t, anyJackpot(t))
		round := newRound(t, g.setup)
		twin := round.Clone()
		var events, twinEvents []ultimate.Event
		round.Listen(func(e ultimate.Event) { events = append(events, e) })
		for {
			var err error
			twin, err = ultimate.Restore(g.setup.House, []byte(save(t, twin)))
			require.NoError(t, err)
			require.Equal(t, round.Clone(), twin)
			if round.Waiting() == table.WaitNothing {
				break
			}
			twin.Listen(func(e ultimate.Event) { twinEvents = append(twinEvents, e) })
			step := g.anyStep(t, round)
			require.NoError(t, step(round))
			require.NoError(t, step(twin))
		}
		require.Empty(t, cmp.Diff(events, twinEvents))

		next := g.finish(t, twin).Jackpot
		data, err := next.Save()
		require.NoError(t, err)
		restored, err := ultimate.RestoreJackpot(data)
		require.NoError(t, err)
		require.Equal(t, next, restored)
	})
}

var cardName = regexp.MustCompile(`\b[2-9TJQKA][cdhs]\b`)

func TestViewersSeeOnlyWhatTheyMay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t, anyJackpot(t))
		viewer := table.Seat(rapid.OneOf(rapid.IntRange(0, table.MaxSeats+1), rapid.Just(255)).Draw(t, "viewer"))
		round := newRound(t, g.setup)
		var events []ultimate.Event
		round.Listen(func(e ultimate.Event) { events = append(events, ultimate.Conceal(e, viewer)) })
		for round.Waiting() != table.WaitNothing {
			require.NoError(t, g.anyStep(t, round)(round))
			all := round.OpenView()
			allowed, over := all.Board.Set(), all.Street == table.Over
			if over {
				allowed |= all.Bank.Set()
			}
			for _, s := range all.Seats {
				sideBet := s.Trips > 0 || s.Progressive && g.setup.House.FoldKeepsProgressive
				if s.Seat == viewer || over && (!s.Folded || sideBet) {
					allowed |= s.Cards.Set()
				}
			}
			seen, err := json.Marshal([]any{round.View(viewer), events})
			require.NoError(t, err)
			for _, name := range cardName.FindAllString(string(seen), -1) {
				require.True(t, allowed.Has(cards(t, name)[0]), "%s in %s", name, seen)
			}
			require.Equal(t, all.Seat(viewer), round.View(viewer).Seat(viewer))
			events = nil
		}
	})
}

// The mean of what the round pays, over every hole of the bank's, is the solver's value.
func TestTheSolversPayoffsAreTheStateMachines(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		setup := ultimate.Setup{
			House:   ultimate.House{Blind: anyBlindTable.Draw(t, "blind"), FoldKeepsProgressive: rapid.Bool().Draw(t, "keeps")},
			Seats:   ultimate.SeatBets{1: {Ante: sixtieths, Progressive: rapid.Bool().Draw(t, "progressive")}},
			Jackpot: anyJackpot(t),
			Typed:   true,
		}
		seen, round := anyCards(t, 7), newRound(t, setup)
		for i, street := range []table.Cards{{Seats: map[table.Seat]card.List{1: seen[:2]}}, {Board: seen[2:5]}, {Board: seen[5:]}} {
			if i > 0 {
				require.NoError(t, round.Act(1, ultimate.Check))
			}
			require.NoError(t, round.DealCards(street))
		}
		advice := advise(outer, newSolver(outer, setup.House.Blind.String()), round.View(1).Spot())
		for _, choice := range advice.Choices {
			acted := round.Clone()
			require.NoError(t, acted.Act(1, choice.Action))
			require.Equal(t, choice.Value.RatString(), meanOverBanks(t, acted, card.All&^seen.Set()).RatString())
		}
	})
}

// meanOverBanks returns seat 1's mean net in antes, with the prize that a fold would forfeit.
func meanOverBanks(t *rapid.T, round *ultimate.Round, unseen card.Set) *big.Rat {
	view := round.View(1)
	if !view.Seat(1).Folded {
		require.Equal(t, table.WaitReveal, round.Waiting())
	} else {
		unseen = unseen.List()[:2].Set() // the bank's cards no longer count
	}
	var net table.Chips
	var banks int64
	ultimate.Subsets(unseen, 2, func(bank card.Set) {
		settled := round.Clone()
		var err error
		if settled.Waiting() == table.WaitReveal {
			err = settled.Reveal(ultimate.Bank, bank.List()...)
		}
		result, resultErr := settled.Result()
		if err != nil || resultErr != nil {
			t.Fatal(err, resultErr)
		}
		seat := result.Seat(1)
		net += seat.Net - seat.Bet(ultimate.Progressive).Net
		if !view.House.FoldKeepsProgressive {
			net += seat.Bet(ultimate.Progressive).Winnings
		}
		banks++
	})
	return big.NewRat(int64(net), banks*sixtieths)
}

// The solver is checked against the same brute force, for every size of bet.
func TestEveryBetPaysAsTheBruteForceGameDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seen := anyCards(t, 9)
		slow := &ultimate.SlowGame{Deck: seen.Set(), Blind: anyBlindTable.Draw(t, "blind"), Scale: sixtieths}
		setup := ultimate.Setup{House: ultimate.House{Blind: slow.Blind}, Seats: ultimate.SeatBets{1: {Ante: sixtieths}}}
		want := slow.Showdown(seen[:2].Set(), seen[4:7].Set(), seen[4:].Set())
		for action := ultimate.Bet1x; action <= ultimate.Bet4x; action++ {
			result := oneSeat(seen[:2].String(), seen[2:4].String(), seen[4:].String()).play(t, setup, action)
			require.Equal(t, table.Chips(want[action.Antes()].Net), result.Seat(1).Net)
		}
	})
}
