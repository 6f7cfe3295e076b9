package holdem_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// playHand plays one whole six-player hand, shuffle and payout included, and
// returns how many betting actions it took. Each player min-raises 15% of the
// time, folds 20% when facing a bet, and otherwise checks or calls.
func playHand(house rules.House, shuffler *card.Shuffler, dice *rand.PCG) (actions int, err error) {
	var hand holdem.Hand
	err = hand.Reset(holdem.Setup{
		House:  house,
		Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100},
		Stacks: table.Stacks{1: 10_000, 2: 10_000, 3: 10_000, 4: 10_000, 5: 10_000, 6: 10_000},
		Deck:   shuffler.Deck(),
	})
	for err == nil && hand.Waiting() != table.WaitNothing {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
			continue
		}
		legal := hand.Legal()
		action := legal.Passive()
		if hand.Waiting() == table.WaitAction {
			actions++
			switch roll := dice.Uint64() % 100; {
			case roll < 15 && legal.Can(table.Raise):
				action = table.RaiseTo(legal.MinRaise)
			case roll >= 15 && roll < 35 && legal.Can(table.Call):
				action = table.Action{Move: table.Fold}
			}
		}
		err = hand.Act(legal.Seat, action)
	}
	return actions, err
}

func BenchmarkHand(b *testing.B) {
	for _, house := range []rules.House{rules.TDA2024(), rules.Partouche()} {
		b.Run(house.Name(), func(b *testing.B) {
			shuffler, dice, total := card.Seeded(1), rand.NewPCG(1, 2), 0
			b.ReportAllocs()
			for b.Loop() {
				actions, err := playHand(house, &shuffler, dice)
				if err != nil {
					b.Fatal(err)
				}
				total += actions
			}
			b.ReportMetric(float64(total)/float64(b.N), "actions/op")
		})
	}
}

func TestAWholeHandAllocatesNothing(t *testing.T) {
	for _, house := range []rules.House{rules.TDA2024(), rules.Partouche()} {
		shuffler, dice := card.Seeded(1), rand.NewPCG(1, 2)
		var failure error
		allocations := testing.AllocsPerRun(1, func() {
			for i := 0; i < 1000 && failure == nil; i++ {
				_, failure = playHand(house, &shuffler, dice)
			}
		})
		require.NoError(t, failure)
		assert.Zero(t, allocations, house.Name())
	}
}

func TestLookingAtTheCardsAndThePotAllocatesNothing(t *testing.T) {
	hand, err := holdem.New(holdem.Setup{
		Stakes: table.Stakes{SmallBlind: 1, BigBlind: 2}, Stacks: table.Stacks{1: 50, 2: 50}, Deck: card.Shuffled(),
	})
	for err == nil && hand.Street() != table.Flop {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(hand.Turn(), hand.Legal().Passive())
		}
	}
	require.NoError(t, err)
	var seen card.Set
	var pot table.Chips
	assert.Zero(t, testing.AllocsPerRun(1, func() { seen, pot = hand.Cards(1, 1)|hand.Cards(1, 2)|hand.Board(), hand.Pot() }))
	assert.Equal(t, 5, seen.Len(), "their own two and the flop")
	assert.EqualValues(t, 4, pot)
}
