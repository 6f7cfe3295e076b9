package game_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// simulation plays one hand after another in the same memory.
type simulation struct {
	setup    game.Setup
	shuffler card.Shuffler
	dice     *rand.PCG
	hand     table.Hand
	view     *table.View // if there is one, it is filled at every turn
}

func simulate(g table.Game, house rules.House, stacks table.Stacks) *simulation {
	stakes := table.Stakes{Limit: g.Description().Limit, Ante: 10, SmallBlind: 50, BigBlind: 100}
	return &simulation{
		setup:    game.Setup{Game: g, House: house, Stakes: stakes, Stacks: stacks},
		shuffler: card.Seeded(1), dice: rand.NewPCG(1, 2),
	}
}

// playHand has each player min-raise 15% of the time, fold 20% when facing a bet, and otherwise check or call.
func (s *simulation) playHand() (err error) {
	s.setup.Deck = s.shuffler.Deck()
	s.hand, err = s.setup.StartIn(s.hand, nil)
	for err == nil && s.hand.Waiting() != table.WaitNothing {
		if s.hand.Waiting() == table.WaitCards {
			err = s.hand.Deal()
			continue
		}
		legal := s.hand.Legal()
		if s.view != nil {
			s.hand.FillView(s.view, legal.Seat)
		}
		action := legal.Passive()
		switch roll := s.dice.Uint64() % 100; {
		case roll < 15 && legal.Can(table.Raise):
			action = table.RaiseTo(legal.MinRaise)
		case roll >= 15 && roll < 35 && legal.Can(table.Call):
			action = table.Action{Move: table.Fold}
		}
		err = s.hand.Act(legal.Seat, action)
	}
	return err
}

func TestNoGameAllocatesToPlayOrToFillAView(t *testing.T) {
	for _, g := range table.Games() {
		for _, house := range []rules.House{rules.Partouche(), rules.TDA2024(), rules.WSOP2026()} {
			s := simulate(g, house, table.Stacks{1: 71, 2: 333, 3: 650, 4: 1200, 5: 10_000, 6: 10_000}) // for side pots and odd chips
			s.view = new(table.View)
			var err error
			allocations := testing.AllocsPerRun(5, func() { // several runs, since the runtime allocates once to cache a type assertion
				for i := 0; i < 300 && err == nil; i++ {
					err = s.playHand()
				}
			})
			require.NoError(t, err)
			assert.Zero(t, allocations, "%v under %v", g, house)
		}
	}
}

func BenchmarkHand(b *testing.B) {
	for _, g := range table.Games() {
		b.Run(g.String(), func(b *testing.B) {
			s := simulate(g, rules.TDA2024(), table.Stacks{1: 10_000, 2: 10_000, 3: 10_000, 4: 10_000, 5: 10_000, 6: 10_000})
			b.ReportAllocs()
			for b.Loop() {
				if err := s.playHand(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
