package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

func (a *app) advise(ctx context.Context, args []string) error {
	var blind ultimate.BlindTable
	bet := ultimate.ProgressiveBet{Ante: defaultAnte, Meter: defaultMeter}
	flags := a.newFlags("advise HOLE [BOARD]", &blind)
	progressive := flags.Bool("progressive", false, cmdline.Help("count the Progressive prize that a fold would forfeit"))
	cmdline.WholeVar(flags, &bet.Ante, "ante", "with -progressive, the ante in `dh`")
	cmdline.WholeVar(flags, &bet.Meter, "meter", "with -progressive, the jackpot in `dh`")
	var dead card.List
	flags.Func("dead", cmdline.Help("`cards` seen in other hands, which cannot come"), func(text string) error {
		cards, err := card.ParseList(text)
		dead = append(dead, cards...)
		return err
	})
	operands, err := a.parse(flags, args)
	if err != nil {
		return err
	}
	if err := checkDeadAreQuoted(args); err != nil {
		return err
	}
	spot, err := readSpot(operands)
	if err != nil {
		return err
	}
	spot.Dead = dead
	if len(dead) > 0 && startingHand.MatchString(operands[0]) {
		return lang.Errorf(`with dead cards, %s needs its suits, as in "Th 3c"`, operands[0])
	}
	if *progressive {
		spot.Progressive = &bet
	} else if cmdline.IsSet(flags, "ante") || cmdline.IsSet(flags, "meter") {
		return lang.Errorf("-ante and -meter count only with -progressive")
	}
	solver, err := a.newSolver(blind)
	if err != nil {
		return err
	}
	return a.printAdvice(ctx, solver, spot)
}

// checkDeadAreQuoted refuses "-dead 7c 7d", whose second card would be taken for the hole's or the board's.
func checkDeadAreQuoted(args []string) error {
	for i, arg := range args {
		name, value, joined := strings.Cut(arg, "=")
		cards := args[i+1:]
		if joined {
			cards = append([]string{value}, cards...)
		}
		if (name == "-dead" || name == "--dead") && len(cards) > 1 && isCard(cards[0]) && isCard(cards[1]) {
			return lang.Errorf(`put the dead cards within quotes, as in -dead "7c 7d", and after the hole and the board`)
		}
	}
	return nil
}

func isCard(word string) bool {
	cards, err := card.ParseList(word)
	return err == nil && len(cards) == 1
}

// readSpot reads a hole and a board, their cards one by one as a shell passes
// them without quotes, or a starting hand.
func readSpot(operands []string) (ultimate.Spot, error) {
	if len(operands) == 0 {
		return ultimate.Spot{}, lang.Errorf(`advise needs a hole, and takes a board, as in: advise "Th 3c" "As Kd 8c 6h 2s"`)
	}
	if startingHand.MatchString(operands[0]) {
		return readStartingHand(operands)
	}
	cards, err := card.ParseList(strings.Join(operands, " "))
	if err != nil {
		return ultimate.Spot{}, err
	}
	hole := min(2, len(cards))
	if first, _ := card.ParseList(operands[0]); len(operands) > 1 && len(first) > hole {
		hole = len(first) // perhaps the board came first, which the solver will refuse
	}
	return ultimate.Spot{Hole: cards[:hole], Board: cards[hole:]}, nil
}

var startingHand = regexp.MustCompile(`^(?i)([2-9TJQKA]|10){2}[SO]?$`)

// readStartingHand reads a hole as charts name it, such as "AKs", "AKo" or "77".
func readStartingHand(operands []string) (ultimate.Spot, error) {
	const suitedOrNot = 4 * 4
	hands, err := equity.ParseRange(operands[0])
	switch {
	case err != nil:
		return ultimate.Spot{}, err
	case len(operands) > 1:
		return ultimate.Spot{}, lang.Errorf(`with a board, %s needs its suits, as in "Th 3c"`, operands[0])
	case hands.Len() == suitedOrNot:
		return ultimate.Spot{}, lang.Errorf("%s may be suited or not: write %[1]ss or %[1]so", operands[0])
	}
	return ultimate.Spot{Hole: hands.Hands()[0].List()}, nil
}

func (a *app) printAdvice(ctx context.Context, solver *ultimate.Solver, spot ultimate.Spot) error {
	advice, err := solver.Advise(ctx, spot)
	if err != nil {
		return err
	}
	width := len("check")
	for _, choice := range advice.Choices {
		width = max(width, len(a.Sprint(choice.Action)))
	}
	for _, choice := range advice.Choices {
		a.say("%s %14s antes  (%s)", fmt.Sprintf("%-*s", width, a.Sprint(choice.Action)), choice.Value.FloatString(9), choice.Value.RatString())
	}
	a.say("best: %v", a.Sprint(advice.Best))
	return nil
}
