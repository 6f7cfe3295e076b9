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
	"fmt"
	"io"
	"os"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/game/narrate"
)

const exitMismatch = 1

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout)
	c := checker{out: out, stdin: stdin}
	files, err := c.parseFlags(args, stderr)
	if err != nil {
		return cmdline.Status(err)
	}
	for _, name := range files {
		c.checkFile(name)
	}
	// Scripts read this line, so it is the same in every language and for any count.
	fmt.Fprintf(out, "%d hands: %d match, %d differ, %d refused, %d unchecked\n",
		c.match+c.differ+c.refused+c.unchecked, c.match, c.differ, c.refused, c.unchecked)
	if err := out.Flush(); err != nil {
		fmt.Fprintln(stderr, "replay:", c.language.Sprint(err))
		return exitMismatch
	}
	if c.differ+c.refused > 0 {
		return exitMismatch
	}
	return 0
}

// parseFlags returns the files, among which the flags may come anywhere.
func (c *checker) parseFlags(args []string, stderr io.Writer) ([]string, error) {
	flags, language := cmdline.New("replay", "usage: replay [-house NAME] [-v] [-lang fr] FILE...", stderr)
	c.language = language
	flags.Func("house", cmdline.Help("replay under the built-in house or the .toml file of this `name` (default: each hand's own, else tda2024)"),
		func(name string) error {
			house, err := cmdline.House(name)
			c.house = &house
			return err
		})
	flags.BoolVar(&c.verbose, "v", false, cmdline.Help("tell each hand's story"))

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
func (c *checker) say(line string) { fmt.Fprintln(c.out, narrate.Text(line)) }
