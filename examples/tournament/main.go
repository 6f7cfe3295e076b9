// Command tournament plays a field of bots to a winner, and prints an account
// of the evening and the standings.
//
//	go run ./examples/tournament
//	go run ./examples/tournament -players 10000 -quiet
//	go run ./examples/tournament -players 1000000 -quiet -parallel
//	go run ./examples/tournament -game razz -house tda2024 -phh hands.phhs
//	go run ./examples/tournament -game horse -change level
//	go run ./examples/tournament -journal evening.jsonl
//
// The same flags always give the same output, on any number of cores. With -journal,
// a run that was stopped at any moment carries on when it is started again.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

type options struct {
	words
	players      int
	seats        int
	seed         uint64
	house        rules.House
	games        tournament.Config // its Game and Mix alone
	quiet        bool
	parallel     bool
	phh, journal string
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	opts, err := parseFlags(args, stderr)
	if err != nil {
		return cmdline.Status(err)
	}
	out := bufio.NewWriter(stdout)
	if err := cmp.Or(play(opts, out, stderr), out.Flush()); err != nil {
		fmt.Fprintln(stderr, narrate.Text(opts.Sprintf("%s: %s", "tournament", err)))
		return 1
	}
	return 0
}

// parseFlags says what is wrong with the arguments on stderr.
func parseFlags(args []string, stderr io.Writer) (options, error) {
	var o options
	flags, language := cmdline.New("tournament", "usage: tournament [flags]\n\nPlays a field of bots to a winner.\n", stderr)
	flags.IntVar(&o.players, "players", 27, cmdline.Help("the `number` of bots"))
	flags.IntVar(&o.seats, "seats", 0, cmdline.Help("the `number` of seats at a table (default 9, or 8 with stud or Razz)"))
	flags.Uint64Var(&o.seed, "seed", 1, cmdline.Help("the `number` that seeds the cards, the seats and the bots"))
	cmdline.HouseVar(flags, &o.house)
	cmdline.GamesVar(flags, &o.games)
	flags.BoolVar(&o.quiet, "quiet", false, cmdline.Help("print the standings only"))
	flags.BoolVar(&o.parallel, "parallel", false, cmdline.Help("play the tables side by side, on every core"))
	flags.StringVar(&o.phh, "phh", "", cmdline.Help("write every hand to this .phhs `file`"))
	flags.StringVar(&o.journal, "journal", "", cmdline.Help("record the run in this `file`, or carry on from it"))
	operands, err := cmdline.Parse(flags, args)
	o.Language = *language
	switch {
	case err != nil:
		return o, err
	case len(operands) > 0:
		err = lang.Errorf("unexpected argument %q: see -help", operands[0])
	case o.players < 2 || o.players > tournament.MaxPlayers:
		err = lang.Errorf("-players is from 2 to %d, not %d", tournament.MaxPlayers, o.players)
	case o.phh != "" && sameFile(o.phh, o.journal):
		err = lang.Errorf("-phh and -journal need different files")
	case o.parallel && (o.phh != "" || o.journal != ""):
		err = lang.Errorf("-parallel keeps no record of the hands, so it cannot go with -phh or -journal")
	default:
		return o, nil
	}
	fmt.Fprintln(stderr, o.Sprintf("%s: %s", "tournament", err))
	return o, err
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(first, second)
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

func play(opts options, out *bufio.Writer, stderr io.Writer) (err error) {
	config := terms(opts)
	t, err := tournament.New(config)
	if err != nil {
		return err
	}
	r := &room{event: t, seed: opts.seed}
	if opts.parallel {
		r.parallel = t
	}

	var recorded *journal.Journal
	if opts.journal != "" {
		file, openErr := openWhenFree(opts.journal)
		if openErr != nil {
			return openErr
		}
		defer func() { err = cmp.Or(err, file.Close()) }()
		if recorded, err = openJournal(file, config, opts, stderr); err != nil {
			return lang.Errorf("%s: %w", opts.journal, err)
		}
	}
	if opts.phh != "" {
		hands, createErr := createHistories(opts.phh, opts.house)
		if createErr != nil {
			return createErr
		}
		defer func() { err = cmp.Or(err, hands.close()) }()
		r.watchers = append(r.watchers, hands.watch)
	}
	meter := newMeter(opts.words, out, stderr)
	defer meter.clear()
	r.watchers = append(r.watchers, meter.watch)
	if !opts.quiet {
		r.watchers = append(r.watchers, newAccount(meter, opts).watch)
	}

	if recorded != nil {
		if err := r.resume(recorded, t); err != nil {
			return err
		}
	}
	if err := r.run(opts.players); err != nil {
		return err
	}
	opts.printStandings(meter, r.event.Standings())
	return nil
}

// openWhenFree waits a second for the journal: a run that was killed in the
// middle of a sync keeps its lock until the disk has answered.
func openWhenFree(path string) (*journal.File, error) {
	const tries, pause = 50, 20 * time.Millisecond
	for try := 1; ; try++ {
		file, err := journal.OpenFile(path)
		if try == tries || !errors.Is(err, journal.ErrLocked) {
			return file, err
		}
		time.Sleep(pause)
	}
}

func openJournal(file *journal.File, config tournament.Config, opts options, stderr io.Writer) (*journal.Journal, error) {
	j, err := journal.Open(file, config)
	if err != nil {
		return nil, cmdline.JournalError(err)
	}
	if line := file.TornLine(); line != 0 {
		fmt.Fprintln(stderr, opts.Sprintf("tournament: line %d of the journal was cut short, and is dropped", line))
	}
	clock := j.Clock(opening)
	if clock.Players > opts.players || clock.Started && clock.Players != opts.players {
		return nil, lang.Errorf("it records a tournament of %d players, not %d", clock.Players, opts.players)
	}
	if last, ok := j.Last(); ok {
		fmt.Fprintln(stderr, opts.Sprintf("tournament: carrying on from record %d of the journal", last.Number))
	}
	return j, nil
}
