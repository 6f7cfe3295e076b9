package main

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

func (a *app) edge(ctx context.Context, args []string) error {
	var house ultimate.House
	flags := a.newFlags("edge", &house.Blind)
	sideBetFlags(flags, &house)
	meter := defaultMeter
	cmdline.WholeVar(flags, &meter, "meter", "the jackpot in `dh`, for the Progressive's return")
	if err := a.parseOnlyFlags(flags, args); err != nil {
		return err
	}
	a.checkOrder(house.Trips)
	solver, err := a.newSolver(house.Blind)
	if err != nil {
		return err
	}
	prizes := ultimate.DefaultProgressiveTable()
	progressive, err := prizes.Analyse(meter)
	if err != nil {
		return err
	}
	trips, err := house.Trips.HouseEdge(ctx)
	if err != nil {
		return err
	}
	game, err := solver.Analyse(ctx)
	if err != nil {
		return err
	}

	a.say("Ante, Blind and Play, with the Blind paying %v", house.Blind)
	a.printFigure("house edge", game.HouseEdge, a.Sprintf("%s of the ante", percent(game.HouseEdge)))
	a.printFigure("element of risk", game.ElementOfRisk, percent(game.ElementOfRisk))
	a.printFigure("average wager", game.AverageWager, a.Sprintf("%s antes", game.AverageWager.FloatString(6)))
	a.say("  %-19s %.6f antes", a.Sprintf("standard deviation"), game.StandardDeviation())

	fmt.Fprintln(a.out)
	a.say("Trips, paying %v", house.Trips)
	a.printFigure("house edge", trips, percent(trips))

	if house.Side != (ultimate.SideBet{}) {
		side, err := house.Side.HouseEdge(ctx)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.out, "\n%v\n", house.Side)
		a.printFigure("house edge", side, percent(side))
	}

	fmt.Fprintln(a.out)
	a.say("Progressive, for %d dh with the meter at %d dh", prizes.Stake, meter)
	kept := new(big.Rat).Sub(big.NewRat(1, 1), progressive.Return)
	a.printFigure("house edge", kept, percent(kept))
	a.printFigure("{edge}return", progressive.Return, percent(progressive.Return))
	a.printFigure("from fixed prizes", progressive.FixedReturn, percent(progressive.FixedReturn))
	a.printFigure("hit rate", progressive.HitRate, percent(progressive.HitRate))
	a.printFigure("break-even jackpot", progressive.BreakEven, progressive.BreakEven.FloatString(2)+" dh")

	a.printChart(&game.Chart)
	return nil
}

func (a *app) card(ctx context.Context, args []string) error {
	var blind ultimate.BlindTable
	if err := a.parseOnlyFlags(a.newFlags("card", &blind), args); err != nil {
		return err
	}
	solver, err := a.newSolver(blind)
	if err != nil {
		return err
	}
	strategy, err := solver.Card(ctx)
	if err != nil {
		return err
	}
	a.say("Strategy card, with the Blind paying %v", blind)
	a.printChart(&strategy.Chart)
	a.printLines("On the flop, take the first line that fits. The figure is how often it is the best play.", strategy.Flop)
	a.printLines("On the river:", strategy.River)
	return nil
}

func (a *app) printLines(title lang.Phrase, lines []ultimate.CardLine) {
	a.say("\n%s", title)
	width := max(12, len(a.Sprint(ultimate.Bet2x)))
	for _, line := range lines {
		right, _ := line.Right.Float64()
		// Rounded down, so that 100% means always.
		a.say("  %s %5.1f%%  %s", fmt.Sprintf("%-*s", width, a.Sprint(line.Action)), math.Floor(1000*right)/10, line.Holding)
	}
}

func (a *app) printFigure(name lang.Phrase, exact *big.Rat, rounded string) {
	a.say("  %-19s %s = %s", a.Sprint(name), exact.RatString(), rounded)
}

func (a *app) printChart(chart *[13][13]ultimate.StartingHand) {
	marks := map[ultimate.Action]string{ultimate.Bet4x: "4", ultimate.Bet3x: "3", ultimate.Check: "."}
	a.say("\n%s", lang.Phrase("Before the flop: the antes to bet, or a dot to check. Suited hands are above the diagonal."))
	width := len(a.Sprint(card.Ten))
	fmt.Fprintf(a.out, "  %*s", width, "")
	for column := range chart {
		fmt.Fprintf(a.out, " %*s", width, a.Sprint(card.Ace-card.Rank(column)))
	}
	for row, hands := range chart {
		fmt.Fprintf(a.out, "\n  %*s", width, a.Sprint(card.Ace-card.Rank(row)))
		for _, hand := range hands {
			fmt.Fprintf(a.out, " %*s", width, marks[hand.Best])
		}
	}
	fmt.Fprintln(a.out)
}
