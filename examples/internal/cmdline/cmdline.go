// Package cmdline reads command lines as people type them.
package cmdline

import (
	"errors"
	"flag"
	"regexp"
	"strconv"
	"strings"
)

// Parse reads flags wherever they stand, where package flag would stop at the
// first operand. It returns the operands.
func Parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return operands, err
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

// IsSet reports whether the command line gave the flag.
func IsSet(flags *flag.FlagSet, name string) (set bool) {
	flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
	return set
}

// Integer is the types that [Whole] reads.
type Integer interface{ ~int | ~int64 | ~uint64 }

var (
	wholeSyntax = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[,_ \x{a0}\x{202f}]\d{3})+)(?:[eE](\d\d?))?$`)
	nonDigits   = regexp.MustCompile(`\D`)
)

// Whole reads a number from zero up, such as "1500", "1,500", "1 500" or "1e6".
// Unlike package flag, it never takes one for octal.
func Whole[T Integer](text string) (T, error) {
	parts := wholeSyntax.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, errors.New("want a whole number from 0 up, such as 1500")
	}
	zeros, _ := strconv.Atoi(parts[2]) // 0 if there is no exponent
	n, err := strconv.ParseUint(nonDigits.ReplaceAllString(parts[1], "")+strings.Repeat("0", zeros), 10, 64)
	if err != nil || T(n) < 0 || uint64(T(n)) != n {
		return 0, errors.New("the number is too large")
	}
	return T(n), nil
}

// WholeVar defines a flag that [Whole] reads into p, whose value is the default.
func WholeVar[T Integer](flags *flag.FlagSet, p *T, name, usage string) {
	if *p != 0 {
		usage += " (default " + strconv.FormatUint(uint64(*p), 10) + ")"
	}
	flags.Func(name, usage, func(text string) (err error) {
		*p, err = Whole[T](text)
		return err
	})
}
