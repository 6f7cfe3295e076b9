// Equity prints each player's chances in a hand of Hold'em or Razz.
//
//	go run ./examples/equity AhKh QsQd
//	go run ./examples/equity QQ+,AKs random -board Js7h2c
//	go run ./examples/equity -game razz Ac2c7d 3d4h8s -dead 5s
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table/lang"
)

const usage lang.Phrase = `usage: equity PLAYER PLAYER... [flags]

In Hold'em a player is a hand (AhKh), a range (QQ+,AKs) or "random".
In Razz a player is up to seven known cards (Ac2c7d), their ranks (A27) or "random".
`

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status: 2 for a bad command line, and 1 for a refused question.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	q, err := parse(args, stderr)
	if err != nil {
		return cmdline.Status(err)
	}
	result, err := q.compute(ctx)
	if err == nil {
		err = report(stdout, q, result)
	}
	if err != nil {
		fmt.Fprintln(stderr, q.language.Sprintf("%s: %s", "equity", err))
		return 1
	}
	return 0
}

type question struct {
	language    *lang.Language
	razz        bool
	players     []string
	board, dead string
	options     equity.Options
}

// parse reads the command line, and says on stderr what is wrong with it.
func parse(args []string, stderr io.Writer) (*question, error) {
	flags, language := cmdline.New("equity", usage, stderr)
	q := &question{language: language, options: equity.Options{Samples: 1_000_000}}
	flags.Func("board", cmdline.Help("the `cards` on the board, such as Js7h2c"), addTo(&q.board))
	flags.Func("dead", cmdline.Help("`cards` that cannot come"), addTo(&q.dead))
	flags.Func("game", cmdline.Help("the `game`: holdem (the default) or razz"), q.setGame)
	cmdline.Var(flags, &q.options.Method, "method", "the `method`: auto (the default), exact or sampled", parseMethod)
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
		return lang.Errorf("want holdem or razz")
	}
	return nil
}

func parseMethod(name string) (method equity.Method, err error) {
	if method.UnmarshalText([]byte(name)) != nil {
		err = lang.Errorf("want one of auto, exact, sampled")
	}
	return method, err
}

func (q *question) compute(ctx context.Context) (equity.Result, error) {
	if q.options.Samples == 0 {
		return equity.Result{}, lang.Errorf("-samples must be at least 1")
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
	l := q.language
	var lines []string
	if q.board != "" {
		lines = append(lines, l.Sprintf("{equity}Board: %s", q.board))
	}
	if q.dead != "" {
		lines = append(lines, l.Sprintf("Dead: %s", q.dead))
	}
	counted := func(n uint64) string { return fmt.Sprintf("%d (%.2f%%)", n, 100*float64(n)/float64(r.Deals)) }
	rows := [][]string{console.Headings(*l, "{headings}Player|Equity|Wins|Ties|Losses")}
	for i, s := range r.Players {
		share := fmt.Sprintf("%.2f%%", 100*s.Equity)
		if !r.Exact {
			share += fmt.Sprintf(" ± %.2g", 2*100*s.StdErr)
		}
		rows = append(rows, []string{q.players[i], share, counted(s.Wins), counted(s.Ties), counted(s.Losses)})
	}
	method := l.Sprintf("Exact. Deals counted: %d.", r.Deals)
	if !r.Exact {
		method = l.Sprintf("Estimated with seed %d; ± is two standard errors. Deals sampled: %d.", q.options.Seed, r.Deals)
	}
	lines = append(lines, console.Table("<<<<<", rows)...)
	_, err := fmt.Fprintln(out, strings.Join(append(lines, method), "\n"))
	return err
}
