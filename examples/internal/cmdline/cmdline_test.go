package cmdline

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFlagsStandAnywhere(t *testing.T) {
	flags := flag.NewFlagSet("test", flag.ContinueOnError)
	rounds, seed := 5, uint64(7)
	WholeVar(flags, &rounds, "rounds", "")
	WholeVar(flags, &seed, "seed", "")
	operands, err := Parse(flags, strings.Fields("a -rounds 1e3 b"))
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b"}, operands)
	assert.Equal(t, 1000, rounds)
	assert.Equal(t, uint64(7), seed)
	assert.True(t, IsSet(flags, "rounds"))
	assert.False(t, IsSet(flags, "seed"))
}

func TestWhole(t *testing.T) {
	for text, want := range map[string]int64{
		"0": 0, "010": 10, "1,500": 1500, "1 000 000": 1e6, "1\u202f500": 1500, "2_000": 2000, "25E3": 25_000,
		"9223372036854775807": 1<<63 - 1,
	} {
		got, err := Whole[int64](text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "-1", "1,5", "1.500", "0,500", "0x10", "1e"} {
		_, err := Whole[int64](text)
		require.ErrorContains(t, err, "want a whole number", text)
	}
	for _, text := range []string{"9223372036854775808", "1e99"} {
		_, err := Whole[int64](text)
		require.ErrorContains(t, err, "too large", text)
	}
}

func TestABadFlagIsNotBuriedUnderTheHelp(t *testing.T) {
	parse := func(args string) string {
		var out strings.Builder
		flags, _ := New("test", "", &out)
		WholeVar(flags, new(int), "bots", "the number of bots")
		_, err := Parse(flags, strings.Fields(args))
		require.Error(t, err)
		return out.String()
	}
	assert.Equal(t, "invalid value \"x\" for flag -bots: want a whole number from 0 up, such as 1500\n-help lists the flags.\n", parse("-bots x"))
	assert.Equal(t, "option inconnue : -zz\n-help donne la liste des options.\n", parse("-zz -lang fr"))
	assert.Contains(t, parse("-lang fr -help"), "-bots valeur\n")
}
