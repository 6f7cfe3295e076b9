// Director is a console for the person who runs a club night, where the players
// deal for themselves. docs/director.md is its manual.
//
//	director -journal friday.jsonl -players players.csv    # "help" lists the commands
//	director -journal friday.jsonl                         # carries on
//	director -journal friday.jsonl -listen 8080            # with web pages: docs/web.md
//	director -league season -points neau                   # the season's table
//	director -hours 4 -field 18 -chip-set 25:150,100:150,1000:200    # proposes a structure
package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament/journal"
)

// The exit statuses.
const (
	succeeded = iota
	failed
	misused
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, time.Now)) }

func run(args []string, in io.Reader, out, errs io.Writer, now func() time.Time) int {
	opts, err := parseOptions(args, errs)
	if err != nil {
		return cmdline.Status(err)
	}
	d := &director{words: opts.words, opts: opts, console: console.Open(in, out), errs: errs, now: now}
	switch {
	case opts.journal != "":
		err = d.runEvening(opts)
	case opts.season.folder != "":
		err = d.showSeason("")
	default:
		err = d.showPlan()
	}
	if err != nil {
		d.fail(err)
	}
	if d.failed {
		return failed
	}
	return succeeded
}

// runEvening begins the evening or carries on with it. It reads the
// spreadsheets first, so that a fault in them leaves no journal behind.
func (d *director) runEvening(opts *options) (err error) {
	names, playerNotices, err := opts.readPlayers()
	if err != nil {
		return err
	}
	// Flags that are left out may be in the journal, so bad terms are refused here only if there is none.
	config, termNotices, badTerms := opts.config()
	if _, missing := os.Stat(opts.journal); badTerms != nil && missing != nil {
		return badTerms
	}
	listener, err := opts.listener()
	if err != nil {
		return err
	}
	if listener != nil {
		defer listener.Close() //nolint:errcheck // the server may have closed it
	}
	file, err := journal.OpenFile(opts.journal)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()

	d.event, err = journal.Reopen(file)
	resumed := !errors.Is(err, journal.ErrEmpty)
	if !resumed {
		if badTerms != nil {
			return badTerms
		}
		d.event, err = journal.Open(file, config)
	}
	if err != nil {
		return lang.Errorf("%s, %s", opts.journal, d.explain(err))
	}
	if line := file.TornLine(); line > 0 {
		d.warn("Line %d of the journal was torn, and is dropped: its command was never confirmed. Check the history.", line)
	}
	if resumed {
		err = opts.checkUnchanged(d.event.Config(), amendedFlags(d.event.History()))
	} else {
		d.notify(termNotices)
	}
	if err != nil {
		return err
	}
	if err := d.registerNew(names, playerNotices, resumed); err != nil {
		return err
	}
	d.welcome(resumed)
	return d.serveAll(listener, &file)
}
