// Replay plays hand histories through the engine again, and compares the stacks
// that it reaches with their finishing_stacks.
//
//	go run ./examples/replay [-house NAME] [-v] [-lang fr] FILE...
//
// A FILE is a .phh or .phhs file, or - for standard input. The last line counts
// the hands that match, differ, were refused, or give nothing to compare. The
// exit status is 1 if any differ or are refused, and 2 for a wrong command line.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/game/narrate"
)

const (
	exitMismatch = 1
	exitUsage    = 2
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout)
	c := checker{out: out, stdin: stdin}
	files, err := c.parseFlags(args, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		return exitUsage
	}
	for _, name := range files {
		c.checkFile(name)
	}
	fmt.Fprintln(out, c.tally)
	if err := out.Flush(); err != nil {
		fmt.Fprintln(stderr, "replay:", err)
		return exitMismatch
	}
	if c.differ+c.refused > 0 {
		return exitMismatch
	}
	return 0
}

// parseFlags returns the files, among which the flags may come anywhere.
func (c *checker) parseFlags(args []string, stderr io.Writer) ([]string, error) {
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: replay [-house NAME] [-v] [-lang fr] FILE...")
		flags.PrintDefaults()
	}
	flags.Func("house", "replay under the built-in house or the .toml file of this `name` (default: each hand's own, else tda2024)",
		func(name string) error {
			house, err := cmdline.House(name)
			c.house = &house
			return err
		})
	flags.BoolVar(&c.verbose, "v", false, "tell each hand's story")
	c.language = cmdline.Language(flags)

	files, err := cmdline.Parse(flags, args)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		flags.Usage()
		return nil, errors.New("no file")
	}
	return files, nil
}

// say prints one line, whatever a file has put into it.
func (c *checker) say(format string, args ...any) {
	fmt.Fprintln(c.out, narrate.Text(fmt.Sprintf(format, args...)))
}
