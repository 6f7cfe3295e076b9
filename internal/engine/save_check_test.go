package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/internal/stub"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// moments returns sound hands of three players with 500 each and chips of 5, by name.
func moments(t *testing.T) map[string]table.Hand {
	t.Helper()
	stacks, shuffler := table.Stacks{1: 500, 2: 500, 3: 500}, card.Seeded(1)
	hand, err := holdem.New(holdem.Setup{Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10, Chip: 5}, Stacks: stacks, Deck: shuffler.Deck()})
	require.NoError(t, err)
	stud, err := razz.New(razz.Setup{Stakes: table.Stakes{SmallBet: 10, Chip: 5}, Stacks: stacks, Deck: shuffler.Deck()})
	require.NoError(t, err)
	p := played{hand, t}
	all := map[string]table.Hand{"undealt": hand.Clone(), "undealt razz": stud.Clone(), "typed": seated(t, rules.Partouche(), 500, 500).deal("").pass().deal("As Ks Qs").Hand}
	require.NoError(t, stud.Deal())
	all["razz"], all["preflop"] = stud, p.deal("").Clone()
	void, wrong := hand.Clone(), hand.Clone()
	p.ruled(void.Report(table.Incident{Kind: table.FouledDeck}))
	p.ruled(wrong.Report(table.Incident{Kind: table.WrongBet, Amount: 15}))
	all["void"], all["wrong bet"] = void, wrong
	all["closed"] = p.pass().Clone()
	all["flop"] = p.deal("").Clone()
	all["river"] = p.pass().deal("").pass().deal("").Clone()
	all["showdown"] = p.pass().Clone()
	all["over"] = p.act(table.Action{Move: table.Muck}, table.Action{Move: table.Muck}).Clone()
	return all
}

// damage is one change to a sound hand, and what its refusal must say.
type damage struct {
	moment, want string
	change       func(*engine.State)
}

const tooMany = 2*table.MaxChips + 10

var setupDamage = []damage{
	{"preflop", "not a multiple", func(s *engine.State) { s.Start[1] = 501 }},
	{"preflop", "-10", func(s *engine.State) { s.Stakes.Ante = -10 }},
	{"preflop", "stakes are incomplete", func(s *engine.State) { s.Stakes.BigBet = 0 }},
	{"preflop", "had chips", func(s *engine.State) { s.DealtIn |= table.Seats(4) }},
	{"preflop", "-1 players", func(s *engine.State) { s.PlayersLeft = -1 }},
	{"preflop", "positions", func(s *engine.State) { s.Positions.Button = 0 }},
	{"preflop", "positions", func(s *engine.State) { s.Positions.SmallBlind = table.MaxSeats + 1 }},
	{"preflop", "positions", func(s *engine.State) { s.Positions.BigBlind = 4 }},
	{"razz", "positions", func(s *engine.State) { s.Positions.Button = 1 }},
	{"preflop", "-1 streets are dealt", func(s *engine.State) { s.Dealt = -1 }},
	{"preflop", "5 streets are dealt", func(s *engine.State) { s.Dealt = 5 }},
	{"showdown", "cannot wait", func(s *engine.State) { s.Waiting, s.Turn = table.WaitNothing, 0 }},
	{"over", "cannot wait", func(s *engine.State) { s.Turn = 1 }},
	{"closed", "cannot wait", func(s *engine.State) { s.Street = table.Flop }},
	{"closed", "cannot wait", func(s *engine.State) { s.Turn = 1 }},
	{"river", "cannot wait", func(s *engine.State) { s.Waiting, s.Turn = table.WaitCards, 0 }},
	{"preflop", "cannot wait", func(s *engine.State) { s.Street = table.Flop }},
	{"preflop", "cannot wait", func(s *engine.State) { s.Dealt = 0 }},
	{"preflop", "cannot wait", func(s *engine.State) { s.Turn = 4 }},
	{"showdown", "cannot wait", func(s *engine.State) { s.Street = table.River }},
	{"showdown", "cannot wait", func(s *engine.State) { s.Dealt = 3 }},
	{"showdown", "cannot wait", func(s *engine.State) { s.Turn = 4 }},
	{"preflop", "take part", func(s *engine.State) { s.Floor.Penalised = table.Seats(4) }},
	{"preflop", "no hand is live", func(s *engine.State) { s.Live = 0 }},
	{"undealt", "nobody leads", func(s *engine.State) { s.Leader = 4 }},
	{"razz", "nobody leads", func(s *engine.State) { s.Leader = 0 }},
}

var chipDamage = []damage{
	{"void", "has not returned", func(s *engine.State) { s.Stacks[1] -= 5 }},
	{"void", "has not returned", func(s *engine.State) { s.Pot = 5 }},
	{"preflop", "not what was put in", func(s *engine.State) { s.Dead, s.Pot = -5, 10 }},
	{"preflop", "not what was put in", func(s *engine.State) { s.Dead, s.Pot = 1, 16 }},
	{"preflop", "not what was put in", func(s *engine.State) { s.Pot = 20 }},
	{"over", "seat 3 began", func(s *engine.State) { s.Stacks[3] = 0 }},
	{"preflop", "seat 1 began", func(s *engine.State) { s.Stacks[1] = 500 }},
	{"preflop", "seat 1 began", func(s *engine.State) { s.Round.Wagers[1] = 10 }},
	{"preflop", "seat 1 began", func(s *engine.State) { s.Round.Wagers[1] = 4 }},
	{"preflop", "there are 1495 chips", func(s *engine.State) { s.Stacks[1] -= 5 }},
	{"preflop", "have chips, not", func(s *engine.State) { s.Funded = table.Seats(1, 2) }},
	{"preflop", "betting level", func(s *engine.State) { s.Round.Increment = tooMany }},
	{"preflop", "betting level", func(s *engine.State) { s.Round.Full = 15 }},
	{"preflop", "betting level", func(s *engine.State) { s.Round.Full = 9 }},
	{"preflop", "betting level", func(s *engine.State) { s.Round.Before.Bets = -1 }},
	{"preflop", "betting level", func(s *engine.State) { s.Round.Aggressor = 4 }},
	{"preflop", "does not fit the stakes", func(s *engine.State) { s.Round.Bet = 5 }},
	{"preflop", "does not fit the stakes", func(s *engine.State) { s.Round.Increment = 5 }},
	{"preflop", "does not fit the stakes", func(s *engine.State) { s.Round.Before.ToMatch = 15 }},
	{"razz", "is a full raise", func(s *engine.State) { s.Round.ToMatch = 10 }},
	{"preflop", "cannot owe the bring-in", func(s *engine.State) { s.Round.BringIn = 3 }},
	{"razz", "cannot owe the bring-in", func(s *engine.State) { s.Round.BringIn = 4 }},
	{"preflop", "seat 2 has wagered", func(s *engine.State) { s.Round.ToMatch, s.Round.Full = 5, 5 }},
	{"preflop", "seat 1 has wagered", func(s *engine.State) { s.Round.Pending = table.Seats(2, 3) }},
	{"river", "the pots hold 30", func(s *engine.State) { s.Pots.AddDead(30, s.Live) }},
	{"showdown", "the pots hold 25", func(s *engine.State) { s.Pots.All()[0].Amount = 25 }},
	{"over", "the pots hold 25", func(s *engine.State) { s.Pots.All()[0].Amount = 25 }},
	{"showdown", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].Amount = -5 }},
	{"showdown", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].Amount = 31 }},
	{"showdown", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].Claims = 0 }},
	{"showdown", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].Eligible = table.Seats(1) }},
	{"showdown", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].Winners = table.Seats(4) }},
	{"over", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].OddChips = table.Seats(3) }},
	{"over", "pot 1 is", func(s *engine.State) { s.Pots.All()[0].Winners = 0 }},
	{"showdown", "pot 1 is", func(s *engine.State) {
		pot := &s.Pots.All()[0]
		pot.Amount, pot.Winners, pot.OddChips = 25, table.Seats(1, 2), table.Seats(3)
	}},
}

// moveCard takes the last card of one pile, and adds it to another.
func moveCard(from, to *stub.Pile) {
	held := from.Copy()
	*from = stub.Pile{}
	for _, c := range held[:len(held)-1] {
		from.Add(c)
	}
	to.Add(held[len(held)-1])
}

var cardAndFloorDamage = []damage{
	{"preflop", "twice", func(s *engine.State) { s.Hands[1].Add(s.Hands[2].Cards()[0]) }},
	{"preflop", "are missing", func(s *engine.State) { s.Stub.Draw() }},
	{"typed", "cannot be unknown", func(s *engine.State) { s.Stub.Unnamed++ }},
	{"typed", "cannot be unknown", func(s *engine.State) { s.Stub.Typed = false }},
	{"typed", "cannot be unknown", func(s *engine.State) {
		s.Board.Cards()[0], s.Hands[1].Cards()[0] = card.Unknown, s.Board.Cards()[0]
	}},
	{"typed", "cannot be unknown", func(s *engine.State) {
		for s.Stub.Len() > 0 {
			s.Stub.SetAside(s.Stub.Deck.Draw())
		}
		s.Stub.SetAside(s.Stub.Deck.Draw())
	}},
	{"undealt", "been burnt", func(s *engine.State) { s.Stub.Burns.Add(s.Stub.Draw()) }},
	{"preflop", "been burnt", func(s *engine.State) { s.Stub.Burnt = true }},
	{"flop", "the board has 4", func(s *engine.State) { s.Board.Add(s.Stub.Draw()) }},
	{"razz", "the board has 1", func(s *engine.State) { s.Board.Add(s.Stub.Draw()) }},
	{"river", "the board has 1", func(s *engine.State) {
		for range 4 {
			moveCard(&s.Board, &s.Hands[1])
		}
	}},
	{"preflop", "seat 1 cannot hold 3", func(s *engine.State) { s.Hands[1].Add(s.Stub.Draw()) }},
	{"preflop", "seat 1 cannot hold 1", func(s *engine.State) { moveCard(&s.Hands[1], &s.Stub.Burns) }},
	{"preflop", "seat 4 cannot hold 1", func(s *engine.State) { s.Hands[4].Add(s.Stub.Draw()) }},
	{"flop", "the stub has 3", func(s *engine.State) { spendStub(s, 3) }},
	{"preflop", "cannot be bound", func(s *engine.State) { s.Floor.Bindings[1].Forfeit = 5 }},
	{"preflop", "cannot be bound", func(s *engine.State) { s.Floor.Bound, s.Floor.Bindings[1].Forfeit = table.Seats(1), -5 }},
	{"preflop", "cannot be bound", func(s *engine.State) { s.Floor.Held, s.Floor.Bindings[1].ToMatch = table.Seats(1), -5 }},
	{"preflop", "is negative", func(s *engine.State) { s.Floor.Rulings = -1 }},
	{"preflop", "is negative", func(s *engine.State) { s.Floor.Clock = -1 }},
	{"preflop", "is negative", func(s *engine.State) { s.Floor.Elapsed = -1 }},
	{"preflop", "is negative", func(s *engine.State) { s.Floor.Round.Actions = -1 }},
	{"undealt", "wrong bet", func(s *engine.State) { s.Floor.WrongBet = rules.WrongBet{Made: 10, Right: 20} }},
	{"over", "wrong bet", func(s *engine.State) { s.Round.ToMatch, s.Floor.WrongBet = 10, rules.WrongBet{Made: 10, Right: 20} }},
	{"wrong bet", "wrong bet", func(s *engine.State) { s.Floor.WrongBet.Made = 25 }},
	{"wrong bet", "wrong bet", func(s *engine.State) { s.Floor.WrongBet.Right = 10 }},
	{"wrong bet", "wrong bet", func(s *engine.State) { s.Floor.WrongBet.Right = 21 }},
	{"wrong bet", "wrong bet", func(s *engine.State) { s.Floor.WrongBet.Right = tooMany }},
}

func spendStub(s *engine.State, left int) {
	for s.Stub.Len() > left {
		s.Stub.SetAside(s.Stub.Draw())
	}
}

// restoreChanged saves a copy of the hand with a change, and restores it.
func restoreChanged(t *testing.T, hand table.Hand, change func(*engine.Saved)) error {
	t.Helper()
	saved := engine.MachineOf(hand.Clone()).Saved(rules.Partouche().Identity())
	change(saved)
	data, err := json.Marshal(saved)
	require.NoError(t, err)
	_, err = restore(data)
	return err
}

func TestRestoreRefusesEachDamageByName(t *testing.T) {
	hands := moments(t)
	for _, group := range [][]damage{setupDamage, chipDamage, cardAndFloorDamage} {
		for i, d := range group {
			err := restoreChanged(t, hands[d.moment], func(s *engine.Saved) { d.change(s.State) })
			assert.ErrorContains(t, err, d.want, "row %d, at %s", i, d.moment)
		}
	}
}

func TestRestoreTakesWhatIsJustPossible(t *testing.T) {
	hands := moments(t)
	for name, hand := range hands {
		require.NoError(t, restoreChanged(t, hand, func(*engine.Saved) {}), name)
	}
	for _, d := range []damage{
		{"preflop", "a small blind on the last seat", func(s *engine.State) { s.Positions.SmallBlind = table.MaxSeats }},
		{"preflop", "the largest amount", func(s *engine.State) { s.Round.Increment = 2 * table.MaxChips }},
		{"flop", "just the cards that are needed", func(s *engine.State) { spendStub(s, 4) }},
		{"river", "no card left", func(s *engine.State) { spendStub(s, 0) }},
		{"void", "no card left for streets that never come", func(s *engine.State) { spendStub(s, 0) }},
		{"preflop", "a burn made early", func(s *engine.State) { s.Stub.Burn() }},
	} {
		assert.NoError(t, restoreChanged(t, hands[d.moment], func(s *engine.Saved) { d.change(s.State) }), d.want)
	}
}

func TestRestoreRefusesAnImpossibleUndoPoint(t *testing.T) {
	for i, c := range []struct {
		want   string
		change func(*engine.Saved)
	}{
		{"before ruling 1, -1 players", func(s *engine.Saved) { s.UndoPoints[0].State.PlayersLeft = -1 }},
		{"another hand", func(s *engine.Saved) { s.State.Start[1]++ }},
		{"another hand", func(s *engine.Saved) { s.State.Stakes.Ante++ }},
		{"another hand", func(s *engine.Saved) { s.State.Floor.Rulings = 0 }},
		{"what was ruled on", func(s *engine.Saved) { s.UndoPoints[0].Subject.Seat, s.UndoPoints[0].Subject.Incident.Seat = 4, 4 }},
		{"what was ruled on", func(s *engine.Saved) { s.UndoPoints[0].Subject.Seat = 2 }},
		{"what was ruled on", func(s *engine.Saved) { s.UndoPoints[0].Subject.PutOut = -1 }},
		{"the ruling is", func(s *engine.Saved) { s.UndoPoints[0].Outcome.Amount = -1 }},
		{"the ruling is", func(s *engine.Saved) { s.UndoPoints[0].Articles = nil }},
		{"the ruling is", func(s *engine.Saved) { s.UndoPoints[0].Subject.Seat, s.UndoPoints[0].Subject.Incident.Seat = 0, 0 }},
		{"is not all-in", func(s *engine.Saved) { s.UndoPoints[0].Subject.Incident.Kind = table.CountAsked }},
		{"hand is dead", func(s *engine.Saved) {
			s.UndoPoints[0].Subject.Incident.Kind, s.UndoPoints[0].State.Live = table.Away, table.Seats(2, 3)
		}},
	} {
		hand := seated(t, rules.Partouche(), 500, 500, 500).deal("")
		hand.ruled(hand.Report(table.Incident{Kind: table.Talked, Seat: 1}))
		assert.ErrorContains(t, restoreChanged(t, hand.Hand, c.change), c.want, "row %d", i)
	}
}

// Eight players run the stub short, and get a community card (R8).
func TestRestoreTakesRazzAtEveryStep(t *testing.T) {
	for _, players := range []table.Seat{2, 8} {
		setup := razz.Setup{Stakes: table.Stakes{SmallBet: 10}}
		for seat := range players {
			setup.Stacks[seat+1] = 500
		}
		hand, err := razz.New(setup)
		require.NoError(t, err)
		for hand.Waiting() != table.WaitNothing {
			if hand.Waiting() == table.WaitCards {
				require.NoError(t, hand.Deal())
			} else {
				require.NoError(t, hand.Act(hand.Turn(), hand.Legal().Passive()))
			}
			require.NoError(t, restoreChanged(t, hand, func(*engine.Saved) {}))
		}
	}
}
