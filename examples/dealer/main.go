// Dealer is a console for dealing poker at a real table, and a runner of table
// scripts. docs/script.md is its manual.
//
//	dealer            # type commands; "help" lists them
//	dealer FILE...    # run scripts: exit 0 if all holds, else 1
package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table/lang"
)

// The exit statuses.
const (
	allHeld = iota
	someFailed
	misused
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, errs io.Writer) int {
	flags, language := cmdline.New("dealer", "usage: dealer [flags] [FILE...]\n\nRuns the table scripts, or with none takes the same commands as they are typed.\n", errs)
	template := flags.Bool("template", false, cmdline.Help("print the file that a translator fills in, and exit"))
	seed := new(uint64)
	cmdline.Var(flags, seed, "seed", "shuffle repeatably from this `number`, which is unfit for real stakes (default: at random)", func(text string) (uint64, error) {
		if n, err := strconv.ParseUint(text, 0, 64); err == nil {
			return n, nil
		}
		return cmdline.Whole[uint64](text)
	})
	var house rules.House
	cmdline.HouseVar(flags, &house)
	resume := flags.String("resume", "", cmdline.Help("carry on from the script saved in this `file`"))
	files, err := cmdline.Parse(flags, args)
	if err != nil {
		return cmdline.Status(err)
	}
	seeded := cmdline.IsSet(flags, "seed")

	say := voice{out, *language, 0}
	switch {
	case *template:
		if err := lang.WriteTemplate(out); err != nil {
			fmt.Fprintln(errs, say.explain(err))
			return someFailed
		}
		return allHeld
	case len(files) > 0 && *resume != "":
		fmt.Fprintln(errs, say.text("dealer: -resume opens the console, and so takes no other file"))
		return misused
	case *resume != "" && cmdline.IsSet(flags, "house"):
		fmt.Fprintln(errs, say.text("dealer: -resume takes the house from its script, and so takes no -house"))
		return misused
	case len(files) > 0 && seeded:
		return runFiles(files, house, *seed, say)
	case len(files) > 0:
		return runFiles(files, house, uint64(rand.Uint32()), say) // a seed, so that a failure can be repeated
	}
	d := &dealer{voice: say, console: console.Open(in, out)}
	options := script.Options{House: house}
	if seeded {
		options.Shuffler = card.Seeded(*seed)
	}
	if err := d.open(options, *resume); err != nil {
		fmt.Fprintln(errs, console.Safe(say.explain(err)))
		return someFailed
	}
	return d.serve()
}
