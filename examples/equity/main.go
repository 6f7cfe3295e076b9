// Equity prints each player's chances in a hand of any game.
//
//	go run ./examples/equity AhKh QsQd
//	go run ./examples/equity QQ+,AKs random -board Js7h2c
//	go run ./examples/equity -game razz Ac2c7d 3d4h8s -dead 5s
//	go run ./examples/equity -game omaha-hi-lo As2s3hKh Ad2c4dQc
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/eval/equity"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

const usage lang.Phrase = `usage: equity PLAYER PLAYER... [flags]

In Hold'em and short deck a player is a hand (AhKh), a range (QQ+,AKs:0.5 or 15%) or "random".
In Omaha, stud and Razz a player is the cards known (Ac2c7d) or "random". Razz needs only ranks (A27).
`

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status: 2 for a bad command line, and 1 for a refused question.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	q, err := parse(args, stderr)
	if err != nil {
		return cmdline.Status(err)
	}
	lines, err := q.answer(ctx)
	if err == nil {
		_, err = fmt.Fprintln(stdout, strings.Join(lines, "\n"))
	}
	if err != nil {
		fmt.Fprintln(stderr, q.language.Sprintf("%s: %s", "equity", err))
		return 1
	}
	return 0
}

type question struct {
	language    *lang.Language
	game        table.Game
	tripsHigh   bool
	listsHands  bool
	byHand      int // the player whose hands are listed, from 1
	players     []string
	board, dead string
	options     equity.Options
	noSamples   bool // -samples 0, which the options would take for the default
}

// parse reads the command line, and says on stderr what is wrong with it.
func parse(args []string, stderr io.Writer) (*question, error) {
	flags, language := cmdline.New("equity", usage, stderr)
	q := &question{language: language, options: equity.Options{Samples: 1_000_000}}
	flags.Func("board", cmdline.Help("the `cards` on the board, such as Js7h2c"), addTo(&q.board))
	flags.Func("dead", cmdline.Help("`cards` that cannot come"), addTo(&q.dead))
	flags.Func("game", cmdline.Help("the `game`: holdem (the default), omaha, omaha-hi-lo, stud, stud-hi-lo, razz or short-deck"), q.setGame)
	flags.BoolVar(&q.tripsHigh, "trips-high", false, cmdline.Help("in short deck, three of a kind beats a straight"))
	cmdline.WholeVar(flags, &q.byHand, "by-hand", "list each hand in the range of this `player`, counted from 1")
	cmdline.Var(flags, &q.options.StdErr, "within", "sample until every ± is at most this many percentage `points`", parseMargin)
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
	q.listsHands, q.noSamples = cmdline.IsSet(flags, "by-hand"), q.options.Samples == 0
	if !cmdline.IsSet(flags, "samples") {
		q.options.Samples = 0 // the default depends on the other flags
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
	if err := q.game.UnmarshalText([]byte(strings.ReplaceAll(name, "'", ""))); err != nil {
		return err
	}
	if !slices.Contains(table.Games(), q.game) {
		return lang.Errorf("equity is worked out only for the games that have names")
	}
	return nil
}

// parseMargin turns a margin of two standard errors, in percentage points, into one standard error.
func parseMargin(text string) (float64, error) {
	points, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "%", "").Replace(text), 64)
	if err == nil && points >= 0.002 && points <= 100 {
		return points / 200, nil
	}
	return 0, lang.Errorf("want a number from 0.002 to 100")
}

func parseMethod(name string) (method equity.Method, err error) {
	if method.UnmarshalText([]byte(name)) != nil {
		err = lang.Errorf("want one of auto, exact, sampled")
	}
	return method, err
}

// answer returns the lines to print.
func (q *question) answer(ctx context.Context) ([]string, error) {
	switch {
	case q.noSamples:
		return nil, lang.Errorf("-samples must be at least 1")
	case q.tripsHigh && q.game != table.ShortDeck:
		return nil, lang.Errorf("-trips-high is for -game short-deck")
	}
	h, err := q.readHand()
	if err != nil {
		return nil, err
	}
	if !q.listsHands {
		result, err := h.Compute(ctx, q.options)
		if err != nil {
			return nil, err
		}
		return q.reportPlayers(result), nil
	}
	ranged, ok := h.(rangedHand)
	if !ok {
		return nil, lang.Errorf("-by-hand is for the games with ranges: holdem and short-deck")
	}
	results, err := ranged.ByHand(ctx, q.byHand-1, q.options)
	if err != nil {
		return nil, err
	}
	return q.reportHands(results), nil
}
