// Equity prints each player's chances in a hand of Hold'em or Razz.
//
//	go run ./examples/equity AhKh QsQd
//	go run ./examples/equity QQ+,AKs random -board Js7h2c
//	go run ./examples/equity -game razz Ac2c7d 3d4h8s -dead 5s
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/examples/internal/cmdline"
)

const usage = `usage: equity PLAYER PLAYER... [flags]

In Hold'em a player is a hand (AhKh), a range (QQ+,AKs) or "random".
In Razz a player is up to seven known cards (Ac2c7d), their ranks (A27) or "random".

`

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status: 2 for a bad command line, and 1 for a refused question.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	q, err := parse(args, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	result, err := q.compute(ctx)
	if err == nil {
		err = report(stdout, q, result)
	}
	if err != nil {
		fmt.Fprintln(stderr, "equity:", err)
		return 1
	}
	return 0
}

type question struct {
	razz        bool
	players     []string
	board, dead string
	options     equity.Options
}

// parse reads the command line, and says on stderr what is wrong with it.
func parse(args []string, stderr io.Writer) (*question, error) {
	q := &question{options: equity.Options{Samples: 1_000_000}}
	flags := flag.NewFlagSet("equity", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	flags.Func("board", "the `cards` on the board, such as Js7h2c", addTo(&q.board))
	flags.Func("dead", "`cards` that cannot come", addTo(&q.dead))
	flags.Func("game", "the `game`: holdem (the default) or razz", q.setGame)
	flags.TextVar(&q.options.Method, "method", equity.Auto, "the `method`: auto, exact or sampled")
	cmdline.WholeVar(flags, &q.options.Samples, "samples", "the `number` of deals to sample, where they are sampled")
	cmdline.WholeVar(flags, &q.options.Seed, "seed", "the `number` that chooses the deals sampled")

	operands, err := cmdline.Parse(flags, args)
	if err != nil {
		return nil, err
	}
	for _, operand := range operands {
		if word := strings.ToLower(operand); word != "v" && word != "vs" {
			q.players = append(q.players, strings.Join(strings.Fields(operand), " "))
		}
	}
	if len(q.players) == 0 {
		flags.Usage()
		return nil, errors.New("no players")
	}
	return q, nil
}

// addTo reads a flag that may be given more than once.
func addTo(cards *string) func(string) error {
	return func(text string) error {
		*cards = strings.Join(strings.Fields(*cards+" "+text), " ")
		return nil
	}
}

func (q *question) setGame(name string) error {
	switch strings.ToLower(name) {
	case "holdem", "hold'em":
		q.razz = false
	case "razz":
		q.razz = true
	default:
		return errors.New("want holdem or razz")
	}
	return nil
}

func (q *question) compute(ctx context.Context) (equity.Result, error) {
	if q.options.Samples == 0 {
		return equity.Result{}, errors.New("-samples must be at least 1")
	}
	if q.razz {
		hand, err := q.readRazz()
		if err != nil {
			return equity.Result{}, err
		}
		return hand.Compute(ctx, q.options)
	}
	hand, err := q.readHoldem()
	if err != nil {
		return equity.Result{}, err
	}
	return hand.Compute(ctx, q.options)
}

func report(out io.Writer, q *question, r equity.Result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if q.board != "" {
		fmt.Fprintln(table, "Board:", q.board)
	}
	if q.dead != "" {
		fmt.Fprintln(table, "Dead:", q.dead)
	}
	counted := func(n uint64) string { return fmt.Sprintf("%d (%.2f%%)", n, 100*float64(n)/float64(r.Deals)) }
	fmt.Fprintln(table, "Player\tEquity\tWins\tTies\tLosses")
	for i, s := range r.Players {
		share := fmt.Sprintf("%.2f%%", 100*s.Equity)
		if !r.Exact {
			share += fmt.Sprintf(" ± %.2g", 2*100*s.StdErr)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", q.players[i], share, counted(s.Wins), counted(s.Ties), counted(s.Losses))
	}
	if r.Exact {
		fmt.Fprintf(table, "Exact. Deals counted: %d.\n", r.Deals)
	} else {
		fmt.Fprintf(table, "Estimated with seed %d; ± is two standard errors. Deals sampled: %d.\n", q.options.Seed, r.Deals)
	}
	return table.Flush()
}
