package cmdline

import (
	"flag"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Where package flag reads a command line to its end, Parse gives the same values.
func FuzzParse(f *testing.F) {
	f.Add("-n 1e3 --s=a=b -b -s -n -b=false")
	f.Fuzz(func(t *testing.T, line string) {
		type values struct {
			n int
			s string
			b bool
		}
		declare := func(v *values) *flag.FlagSet {
			flags := flag.NewFlagSet("test", flag.ContinueOnError)
			flags.SetOutput(io.Discard)
			WholeVar(flags, &v.n, "n", "")
			flags.StringVar(&v.s, "s", "", "")
			flags.BoolVar(&v.b, "b", false, "")
			return flags
		}
		var got, want values
		args, plain := strings.Split(line, " "), declare(&want)
		operands, err := Parse(declare(&got), slices.Clone(args))
		if plain.Parse(args) != nil {
			require.Error(t, err)
		} else if plain.NArg() == 0 {
			require.NoError(t, err)
			require.Empty(t, operands)
			require.Equal(t, want, got)
		}
	})
}
