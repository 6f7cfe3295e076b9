// Package cmdline reads command lines as people type them.
package cmdline

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table/lang"
)

// New returns a program's flags, starting with -lang. Its help is the synopsis
// and then the flags, in that language.
func New(name string, synopsis lang.Phrase, out io.Writer) (*flag.FlagSet, *lang.Language) {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	language := Language(flags)
	flags.SetOutput(out)
	flags.Usage = func() {
		fmt.Fprintln(flags.Output(), language.Sprint(synopsis))
		flags.VisitAll(func(f *flag.Flag) {
			value, help := flag.UnquoteUsage(&flag.Flag{Usage: language.Sprint(lang.Phrase(f.Usage)), Value: f.Value})
			if value != "" && !strings.Contains(f.Usage, "`") { // package flag would name its Go type
				value = language.Sprintf("{of a flag}value")
			}
			if !slices.Contains([]string{"", "0", "false"}, f.DefValue) {
				help = language.Sprintf("%s (default %s)", help, f.DefValue)
			}
			fmt.Fprintf(flags.Output(), "  -%s\n    \t%s\n", strings.TrimSpace(f.Name+" "+value), help)
		})
	}
	return flags, language
}

// Help marks a flag's help as a message of the catalogue, for [New] to translate.
func Help(help lang.Phrase) string { return string(help) }

// Parse reads flags wherever they stand, and returns the operands. It prints any
// error, or the help, in the language of -lang. Package flag can do neither.
func Parse(flags *flag.FlagSet, args []string) ([]string, error) {
	settings, operands, err := split(flags, args)
	// The language goes first, because an error is worded when it is made.
	others := slices.DeleteFunc(slices.Clone(settings), func(s setting) bool { return s.name == "lang" })
	for _, s := range append(slices.DeleteFunc(settings, func(s setting) bool { return s.name != "lang" }), others...) {
		if bad := flags.Set(s.name, s.value); bad != nil {
			err = cmp.Or(err, lang.Errorf("invalid value %.200q for flag -%s: %w", s.value, s.name, bad))
		}
	}
	if err == nil {
		return operands, nil
	}
	if errors.Is(err, flag.ErrHelp) {
		flags.Usage()
	} else {
		language := languageOf(flags)
		fmt.Fprintf(flags.Output(), "%s\n%s\n", narrate.Text(language.Sprint(err)), language.Sprintf("-help lists the flags."))
	}
	return nil, err
}

type setting struct{ name, value string }

// split sorts arguments into flags and operands. It reads past an error, in case -lang comes later.
func split(flags *flag.FlagSet, args []string) (settings []setting, operands []string, err error) {
	for i := 0; i < len(args); i++ {
		name, value, hasValue := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(args[i], "-"), "-"), "=")
		switch f, last := flags.Lookup(name), i == len(args)-1; {
		case args[i] == "--":
			operands, i = append(operands, args[i+1:min(i+2, len(args))]...), i+1
		case args[i] == "-" || !strings.HasPrefix(args[i], "-"):
			operands = append(operands, args[i])
		case f == nil && (name == "h" || name == "help"):
			err = cmp.Or(err, flag.ErrHelp)
		case f == nil:
			err = cmp.Or(err, lang.Errorf("flag provided but not defined: -%.60s", strings.Trim(strconv.Quote(name), `"`)))
		case hasValue:
			settings = append(settings, setting{name, value})
		case isSwitch(f):
			settings = append(settings, setting{name, "true"})
		case last:
			err = cmp.Or(err, lang.Errorf("flag needs an argument: -%s", name))
		default:
			settings, i = append(settings, setting{name, args[i+1]}), i+1
		}
	}
	return settings, operands, err
}

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

// Status returns the exit status for an error of the command line: 2, unless help was asked for.
func Status(err error) int {
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	return 2
}

// Var defines a flag that parse reads into p.
func Var[T any](flags *flag.FlagSet, p *T, name string, help lang.Phrase, parse func(string) (T, error)) {
	flags.Func(name, string(help), func(text string) (err error) {
		*p, err = parse(text)
		return err
	})
}

// IsSet reports whether the command line gave the flag.
func IsSet(flags *flag.FlagSet, name string) (set bool) {
	flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
	return set
}

type integer interface{ ~int | ~int64 | ~uint64 }

var (
	wholeSyntax = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[,_ \x{a0}\x{202f}]\d{3})+)(?:[eE](\d\d?))?$`)
	nonDigits   = regexp.MustCompile(`\D`)
)

// Whole reads a number from zero up, such as "1500", "1,500", "1 500" or "1e6".
// Unlike package flag, it never takes one for octal.
func Whole[T integer](text string) (T, error) {
	parts := wholeSyntax.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, lang.Errorf("want a whole number from 0 up, such as 1500")
	}
	zeros, _ := strconv.Atoi(parts[2]) // 0 if there is no exponent
	n, err := strconv.ParseUint(nonDigits.ReplaceAllString(parts[1], "")+strings.Repeat("0", zeros), 10, 64)
	if err != nil || T(n) < 0 || uint64(T(n)) != n {
		return 0, lang.Errorf("the number is too large")
	}
	return T(n), nil
}

// WholeVar defines a flag that [Whole] reads into p, whose value is the default.
func WholeVar[T integer](flags *flag.FlagSet, p *T, name string, help lang.Phrase) {
	Var(flags, p, name, help, Whole[T])
	flags.Lookup(name).DefValue = fmt.Sprint(*p)
}
