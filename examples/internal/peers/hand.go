package main

import (
	"fmt"
	"math"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// The whole hand that every engine plays, shuffle and payout included. Each
// player makes the least raise, folds if facing a bet, or else checks or calls.
const (
	players              = 6
	stack                = 10_000
	smallBlind, bigBlind = 50, 100

	raiseChance, foldChance = 15, 20 // per cent
)

func percent(random *card.Shuffler) uint64 { return random.Uint64() % 100 }

// checkActions makes sure that an engine played hands of the usual length.
func checkActions(actions, hands int) error {
	const want, tolerance = 23.7, 1.5
	if got := float64(actions) / float64(hands); math.Abs(got-want) > tolerance {
		return fmt.Errorf("a hand took %.1f actions, not about %.1f", got, want)
	}
	return nil
}

func handContests() ([]contest, error) {
	theirs, err := riverboatJobs()
	return []contest{{handJob(rules.TDA2024()), theirs}, {handJob(rules.Partouche()), theirs}}, err
}

func handJob(house rules.House) *job {
	const hands = 5000
	random := card.Seeded(1)
	return &job{name: "hand." + house.Name(), units: hands, run: func() error {
		total := 0
		for range hands {
			actions, err := playHand(house, &random)
			if err != nil {
				return err
			}
			total += actions
		}
		return checkActions(total, hands)
	}}
}

func playHand(house rules.House, random *card.Shuffler) (actions int, err error) {
	var hand holdem.Hand
	err = hand.Reset(holdem.Setup{
		House:  house,
		Stakes: table.Stakes{SmallBlind: smallBlind, BigBlind: bigBlind},
		Stacks: table.Stacks{1: stack, 2: stack, 3: stack, 4: stack, 5: stack, 6: stack},
		Deck:   random.Deck(),
	})
	for err == nil {
		switch hand.Waiting() {
		case table.WaitNothing:
			return actions, nil
		case table.WaitCards:
			err = hand.Deal()
		case table.WaitAction:
			legal := hand.Legal()
			err = hand.Act(legal.Seat, choose(&legal, percent(random)))
			actions++
		default: // the showdown
			legal := hand.Legal()
			err = hand.Act(legal.Seat, legal.Passive())
		}
	}
	return 0, err
}

func choose(legal *table.Legal, roll uint64) table.Action {
	switch {
	case roll < raiseChance && legal.Can(table.Raise):
		return table.RaiseTo(legal.MinRaise)
	case roll >= raiseChance && roll < raiseChance+foldChance && legal.Can(table.Call):
		return table.Action{Move: table.Fold}
	}
	return legal.Passive()
}
