package main

import (
	"cmp"
	"context"
	"math"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

const (
	maxRounds = 1_000_000_000
	// z95 is the half-width of a 95% confidence interval, in standard errors.
	z95 = 1.959964
)

func (a *app) simulate(ctx context.Context, args []string) error {
	var blind ultimate.BlindTable
	flags := a.newFlags("simulate", &blind)
	rounds, seed := 100_000, uint64(1)
	cmdline.WholeVar(flags, &rounds, "rounds", "the `number` of rounds")
	cmdline.WholeVar(flags, &seed, "seed", "the `number` that fixes the shuffles")
	if err := a.parseOnlyFlags(flags, args); err != nil {
		return err
	}
	if rounds < 1 || rounds > maxRounds {
		return lang.Errorf("-rounds must be from 1 to %d, not %d", maxRounds, rounds)
	}
	solver, err := a.newSolver(blind)
	if err != nil {
		return err
	}
	game, err := solver.Analyse(ctx)
	if err != nil {
		return err
	}

	ante := wholeAnte(game)
	setup := ultimate.Setup{House: ultimate.House{Blind: blind}, Seats: ultimate.SeatBets{1: {Ante: ante}}}
	shuffler := card.Seeded(seed)
	var net float64
	for played := 1; played <= rounds; played++ {
		setup.Deck = shuffler.Deck()
		result, err := playOut(setup, func(round *ultimate.Round) error {
			best, err := solver.Best(ctx, round.View(round.Turn()).Spot())
			if err != nil {
				return err
			}
			return round.Act(round.Turn(), best)
		})
		if err != nil {
			return err
		}
		net += float64(result.Seat(1).Net)
		if played%20_000 == 0 || played == rounds {
			a.report("Playing", played, rounds)
		}
	}

	mean := net / float64(ante) / float64(rounds)
	margin := z95 * game.StandardDeviation() / math.Sqrt(float64(rounds))
	exact := new(big.Rat).Neg(game.HouseEdge)
	place := lang.Phrase("inside the interval")
	if value, _ := exact.Float64(); math.Abs(mean-value) > margin {
		place = "outside the interval"
	}
	a.say("Perfect play, in antes a round. Rounds: %d, seed: %d.", rounds, seed)
	a.say("  mean   %12.9f  95%% confidence interval %.9f to %.9f", mean, mean-margin, mean+margin)
	a.say("  exact  %12s  %s, %s", exact.FloatString(9), exact.RatString(), place)
	return nil
}

// wholeAnte returns the least ante on which no payment is rounded.
func wholeAnte(game *ultimate.Analysis) table.Chips {
	ante := int64(1)
	for _, count := range game.Distribution {
		ante *= new(big.Rat).Mul(count.Net, big.NewRat(ante, 1)).Denom().Int64()
	}
	return table.Chips(ante)
}

// playOut plays a round to its result, and calls decide whenever a seat is to act.
func playOut(setup ultimate.Setup, decide func(*ultimate.Round) error) (ultimate.Result, error) {
	round, err := ultimate.New(setup)
	if err != nil {
		return ultimate.Result{}, err
	}
	for err == nil && round.Waiting() != table.WaitNothing {
		if round.Waiting() == table.WaitCards {
			err = round.Deal()
		} else {
			err = decide(round)
		}
	}
	if err != nil {
		return ultimate.Result{}, cmp.Or(err, round.Misdeal())
	}
	return round.Result()
}
