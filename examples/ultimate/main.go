// Ultimate plays Ultimate Texas Hold'em and works out its exact mathematics.
//
//	ultimate play
//	ultimate advise "Th 3c" "As Kd 8c 6h 2s"
//	ultimate edge -blind 500,50,10,3,3:2,1 -trips 50,40,20,7,6,5,3
//	ultimate card -blind 500,50,10,3,3:2,1
//	ultimate simulate -rounds 1000000 -seed 1
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

const usage lang.Phrase = `Usage:
  ultimate play                  play at a table, with hints on request
  ultimate advise HOLE [BOARD]   value each choice, as in: advise "Th 3c" "As Kd 8c 6h 2s"
  ultimate edge                  the house's exact edges, and the raising chart
  ultimate card                  a strategy card for the pay table
  ultimate simulate              play perfectly, and compare the mean with the exact figure

"ultimate COMMAND -h" lists a command's flags.`

// Sample amounts, in dirhams.
const (
	defaultAnte  table.Chips = 100
	defaultMeter table.Chips = 100_000
	contribution table.Chips = 10
)

// app is where a command reads and writes.
type app struct {
	*lang.Language // of -lang
	in             io.Reader
	out            io.Writer
	warnings       io.Writer // nil to drop them
	progress       io.Writer // nil unless somebody is watching
}

func main() {
	a := &app{in: os.Stdin, out: os.Stdout, warnings: os.Stderr}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		a.progress = os.Stderr
	}
	if err := a.run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, a.Sprintf("%s: %s", "ultimate", err))
		os.Exit(1)
	}
}

func (a *app) run(ctx context.Context, args []string) error {
	a.Language = new(lang.Language)
	if len(args) == 0 {
		return lang.Errorf("a command is needed\n\n%s", usage)
	}
	// A flag may stand before the command, as in "ultimate -lang fr play".
	if at := slices.IndexFunc(args, isCommand); at > 0 && strings.HasPrefix(args[0], "-") {
		args = slices.Concat(args[at:at+1], args[:at], args[at+1:])
	}
	var err error
	switch command, args := args[0], args[1:]; command {
	case "play":
		err = a.play(ctx, args)
	case "advise":
		err = a.advise(ctx, args)
	case "edge":
		err = a.edge(ctx, args)
	case "card":
		err = a.card(ctx, args)
	case "simulate":
		err = a.simulate(ctx, args)
	default:
		err = a.help(command, args)
	}
	if errors.Is(err, flag.ErrHelp) {
		return nil
	}
	return err
}

// help prints the usage if it was asked for, and otherwise returns it in an error. Both obey -lang.
func (a *app) help(first string, rest []string) error {
	var flags *flag.FlagSet
	flags, a.Language = cmdline.New(first, "Flags:", io.Discard)
	switch _, err := cmdline.Parse(flags, append([]string{first}, rest...)); {
	case first == "help", errors.Is(err, flag.ErrHelp):
		a.say("%s", usage)
		return nil
	case strings.HasPrefix(first, "-"):
		return lang.Errorf("a command is needed\n\n%s", usage)
	}
	return lang.Errorf("there is no command %.40q\n\n%s", first, usage)
}

func isCommand(word string) bool {
	return slices.Contains([]string{"play", "advise", "edge", "card", "simulate", "help"}, word)
}

// say prints a line.
func (a *app) say(format string, args ...any) { fmt.Fprintln(a.out, a.Sprintf(format, args...)) }

// newFlags returns a command's flags, starting with those that all share.
func (a *app) newFlags(command string, blind *ultimate.BlindTable) (flags *flag.FlagSet) {
	flags, a.Language = cmdline.New(command, "Flags:", io.Discard)
	flags.TextVar(blind, "blind", ultimate.DefaultBlindTable(), cmdline.Help("the Blind's `odds`, from the royal flush down to the straight"))
	return flags
}

func sideBetFlags(flags *flag.FlagSet, house *ultimate.House) {
	flags.TextVar(&house.Side, "side", ultimate.SideBet{}, cmdline.Help("a side `bet`: bad-beat, or NAME=HAND:ODDS, where HAND is player, bank, flop, beaten or player-beaten"))
	flags.TextVar(&house.Trips, "trips", ultimate.DefaultTripsTable(), cmdline.Help("the Trips `odds`, from the royal flush down to three of a kind"))
}

// parse reads flags wherever they stand, and returns the other arguments.
func (a *app) parse(flags *flag.FlagSet, args []string) ([]string, error) {
	operands, err := cmdline.Parse(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		a.say("Usage: ultimate %s [flags]", flags.Name())
		flags.SetOutput(a.out)
		flags.Usage()
	}
	return operands, err
}

func (a *app) parseOnlyFlags(flags *flag.FlagSet, args []string) error {
	operands, err := a.parse(flags, args)
	if err == nil && len(operands) > 0 {
		return lang.Errorf("%s takes only flags, not %.40q", flags.Name(), operands[0])
	}
	return err
}

func (a *app) newSolver(blind ultimate.BlindTable) (*ultimate.Solver, error) {
	a.checkOrder(blind)
	solver, err := ultimate.NewSolver(blind)
	if err == nil {
		solver.Progress = func(done, total int) { a.report("Solving", done, total) }
	}
	return solver, err
}

// checkOrder warns of a pay table that pays a hand more than a better one. A
// house may mean it, but it is more often typed from the bottom up, or with a comma in "2,500".
func (a *app) checkOrder(pays fmt.Stringer) {
	var above ultimate.Odds
	for text := range strings.SplitSeq(pays.String(), ",") {
		var odds ultimate.Odds
		if odds.UnmarshalText([]byte(text)) == nil && odds.Win*above.Stake > above.Win*odds.Stake && a.warnings != nil {
			fmt.Fprintln(a.warnings, a.Sprintf("Warning: in %s, a hand pays more than a better one. Odds run from the royal flush down, and thousands take no mark.", pays.String()))
			return
		}
		above = odds
	}
}

// report keeps a line of progress up to date, and wipes it at the end.
func (a *app) report(task lang.Phrase, done, total int) {
	work := a.Sprint(task)
	switch {
	case a.progress == nil:
	case done < total:
		fmt.Fprintf(a.progress, "\r%s %2.0f%%", work, 100*float64(done)/float64(total))
	default:
		fmt.Fprintf(a.progress, "\r%*s\r", len(work)+len(" 100%"), "")
	}
}

func percent(r *big.Rat) string { return new(big.Rat).Mul(r, big.NewRat(100, 1)).FloatString(5) + "%" }
