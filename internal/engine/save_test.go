package engine_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/holdem"
	"github.com/croupier/croupier/razz"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// restore opens a hand of either game, saved under the default house.
func restore(saved []byte) (table.Hand, error) { return restoreUnder(rules.Partouche(), saved) }

func restoreUnder(house rules.House, saved []byte) (table.Hand, error) {
	if bytes.Contains(saved, []byte(`"razz"`)) {
		return razz.Restore(house, saved)
	}
	return holdem.Restore(house, saved)
}

// version1 returns a hand that format version 1 wrote. Every release must open it.
func version1(tb testing.TB, game string) []byte {
	tb.Helper()
	saved, err := os.ReadFile(filepath.Join("..", "..", "testdata", "saved", game+"-v1.json"))
	require.NoError(tb, err)
	return saved
}

// finish plays a hand out passively, and returns the first error.
func finish(hand table.Hand) (err error) {
	for err == nil && hand.Waiting() != table.WaitNothing {
		if hand.Waiting() == table.WaitCards {
			err = hand.Deal()
		} else {
			err = hand.Act(hand.Turn(), hand.Legal().Passive())
		}
	}
	return err
}

// Seat 4 has raised to 300 out of turn, and seat 3's single chip of 500 was ruled
// a call. Seat 1 holds aces, and nothing in the stub helps anybody.
func TestAVersion1HoldemHandGoesOn(t *testing.T) {
	hand, err := restore(version1(t, "holdem"))
	require.NoError(t, err)
	overruled := hand.Clone()

	require.NoError(t, finish(hand))
	assert.Equal(t, table.Stacks{1: 1900, 2: 700, 3: 700, 4: 700}, hand.Stacks())

	_, err = overruled.Decide(table.Decision{Overrules: 2, Outcome: table.Take(table.RaiseTo(500)), Reason: "they said raise"})
	require.NoError(t, err)
	require.NoError(t, overruled.Act(4, table.Action{Move: table.Fold}))
	assert.Equal(t, table.Chips(700), overruled.Stacks()[4], "the fold costs what was announced (P11)")
}

// Seat 2 has brought in for 5 at 10/20 with an ante of 1, and seat 1 will make a wheel.
func TestAVersion1RazzHandGoesOn(t *testing.T) {
	hand, err := restore(version1(t, "razz"))
	require.NoError(t, err)
	require.NoError(t, finish(hand))
	assert.Equal(t, table.Stacks{1: 506, 2: 494}, hand.Stacks())
}

func TestRestoreRefusesByName(t *testing.T) {
	saved := version1(t, "holdem")
	for _, c := range []struct{ from, to, want string }{
		{`"croupier-hand"`, `"other"`, `the format is "other"`},
		{`"version":1`, `"version":2`, "version is 2"},
		{`"partouche"`, `"ours"`, `saved under the house "ours"`},
		{`"dealt":1`, `"dealt":9`, "9 streets are dealt"},
		{`"dealt":1`, `"dealt":1,"extra":1`, `unknown field "extra"`},
		{`"street":"preflop"`, `"street":"flop"`, "cannot wait for action"},
		{`"turn":1`, `"turn":4`, "play would not have stopped"},
		{`"stacks":{"1":950`, `"stacks":{"1":940`, "there are 3990 chips"},
		{`"stacks":{"1":950`, `"stacks":{"1":960`, "seat 1 began with 1000"},
		{`"pot":550`, `"pot":551`, "the pot of 551"},
		{`"toMatch":300`, `"toMatch":400`, "seat 4 has wagered 300 against 400"},
		{`"live":[1,2,3,4]`, `"live":[1,2,3,4,5]`, "seats 5 take part"},
		{`"As Ah"`, `"As Ks"`, "the card Ks appears twice"},
		{`"As Ah"`, `"As"`, "the cards Ah are missing"},
		{`"As Ah"`, `"As Ah ??"`, "1 cards cannot be unknown"},
		{`"precedents":[`, `"precedents":[null,`, "an undo point is missing"},
	} {
		require.Contains(t, string(saved), c.from)
		_, err := restore(bytes.Replace(saved, []byte(c.from), []byte(c.to), 1))
		var refusal *table.RestoreError
		require.ErrorAs(t, err, &refusal, c.to)
		assert.Contains(t, refusal.Cause, c.want)
	}
	_, err := razz.Restore(rules.Partouche(), saved)
	require.ErrorContains(t, err, "the hand is of holdem, not razz")
	_, err = restore(make([]byte, 1<<20+1))
	require.ErrorContains(t, err, "at most 1048576 bytes")
}

// requirePlaysOn looks at the hand, rules on it and plays it out, with its chips intact.
func requirePlaysOn(t require.TestingT, hand table.Hand) {
	view, chips := hand.OpenView(), chipsOf(hand)
	branches := []table.Hand{hand}
	for kind := table.ClockCalled; kind.Valid(); kind++ {
		branch := hand.Clone()
		if _, err := branch.Report(table.Incident{Kind: kind, Seat: view.Live.First(), Nth: 1}); err == nil {
			branches = append(branches, branch)
		}
	}
	for number := 1; number <= 8; number++ {
		branch := hand.Clone()
		if _, err := branch.Decide(table.Decision{Overrules: number, Reason: "fuzz"}); err == nil {
			branches = append(branches, branch)
		}
	}
	for _, branch := range branches {
		_ = finish(branch) // a hand whose cards are typed in stops short
		require.Equal(t, chips, chipsOf(branch))
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(version1(f, "holdem"))
	f.Add(version1(f, "razz"))
	f.Fuzz(func(t *testing.T, saved []byte) {
		if hand, err := restore(saved); err == nil {
			requirePlaysOn(t, hand)
		}
	})
}
