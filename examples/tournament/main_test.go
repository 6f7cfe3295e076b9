package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// asProgram makes the test binary stand in for the program, so that a test can kill it.
const asProgram = "CROUPIER_RUN_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func output(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	require.Zero(t, run(args, &stdout, &stderr), "%v: %s", args, &stderr)
	return stdout.String()
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func TestTheDefaultEveningHasEverything(t *testing.T) {
	account := output(t)
	for _, told := range []string{"27 bots at 3 tables", "Break of", "race for", "to balance", "table breaks", "final table", "Floor!", " wins, "} {
		assert.Contains(t, account, told)
	}
	assert.Equal(t, 26, strings.Count(account, " is out in "))
	assert.Less(t, strings.Count(account, "\n"), 150)
	for line := range strings.Lines(account) {
		assert.LessOrEqual(t, utf8.RuneCountInString(line), lineWidth+1, line)
	}
	assert.Equal(t, account, output(t))
	assert.NotEqual(t, account, output(t, "-seed", "2"))
	assert.True(t, strings.HasSuffix(account, output(t, "-quiet")))
}

func TestTheAccountGivesEachPlayerTheirPlace(t *testing.T) {
	told := regexp.MustCompile(`(\w+)(?: is out in|, out in the same round, moves up to) (\d+)`)
	row := regexp.MustCompile(`(?m)^ +(\d+)  (\w+)`)
	corrected := false
	for seed := range 12 {
		account := output(t, "-seats", "2", "-house", "tda2024", "-seed", strconv.Itoa(seed))
		corrected = corrected || strings.Contains(account, "moves up to")
		places := map[string]string{}
		for _, match := range told.FindAllStringSubmatch(account, -1) {
			places[match[1]] = match[2]
		}
		for _, match := range row.FindAllStringSubmatch(account, -1)[1:] {
			assert.Equal(t, match[1], places[match[2]], "%s, with seed %d", match[2], seed)
		}
	}
	assert.True(t, corrected)
}

func TestALargeFieldIsSummedUp(t *testing.T) {
	account := output(t, "-players", "200")
	for _, told := range []string{"tables raced, adding", "tables broke", "players moved", "hand for hand", "is out in 45th"} {
		assert.Contains(t, account, told)
	}
	assert.NotContains(t, account, "is out in 50th")
}

func TestAParallelEveningIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, house := range []string{"partouche", "tda2024"} {
		args := []string{"-parallel", "-players", "250", "-seats", "6", "-house", house}
		want := output(t, args...)
		assert.NotEqual(t, want, output(t, args[1:]...), "no tables played side by side")
		assert.Equal(t, 44, strings.Count(want, " is out in "), "every exit of the last 45 is told")
		for _, cores := range []int{1, 2, 5} {
			runtime.GOMAXPROCS(cores)
			assert.Equal(t, want, output(t, args...), "%s on %d cores", house, cores)
		}
	}
}

func TestEveryFieldEndsWithThePoolPaid(t *testing.T) {
	row := regexp.MustCompile(`(?m)^ *\d+  \S+(?:  +([\d,]+))?$`)
	for _, house := range rules.Houses() {
		for _, game := range []string{"holdem", "razz"} {
			for _, players := range []int{2, 10, 100} {
				rows := row.FindAllStringSubmatch(output(t, "-house", house.Name(), "-game", game, "-players", strconv.Itoa(players)), -1)
				require.Len(t, rows, players)
				paid := 0
				for _, r := range rows {
					prize, _ := strconv.Atoi(strings.ReplaceAll(r[1], ",", ""))
					paid += prize
				}
				assert.Equal(t, players*entryPrice, paid)
			}
		}
	}
}

func TestEveryHandReplaysToTheSameStacks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hands.phhs")
	for _, house := range rules.Houses() {
		for _, game := range []string{"holdem", "razz"} {
			account := output(t, "-house", house.Name(), "-game", game, "-phh", path)
			hands := 0
			for history, err := range phh.Read(path, bytes.NewReader(read(t, path))) {
				require.NoError(t, err)
				outcome, err := history.Replay(house, nil)
				require.NoError(t, err)
				require.Equal(t, phh.Match, outcome.Verdict, "%v", history.Location)
				hands++
			}
			assert.Contains(t, account, "after "+words{}.count(hands)+" hand")
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	dir := t.TempDir()
	recorded, other := filepath.Join(dir, "evening.jsonl"), filepath.Join(dir, "other")
	output(t, "-players", "2", "-journal", recorded)
	before := read(t, recorded)
	for cause, args := range map[string][]string{
		"-players is from 2":  {"-players", "1"},
		`unknown house "x"`:   {"-house", "x"},
		`unknown game "snap"`: {"-game", "snap"},
		"is a draw game":      {"-game", "holdem,badugi"},
		"in fixed limit":      {"-game", "stud:no-limit"},
		"want orbit":          {"-change", "often"},
		"2 to 8 seats":        {"-game", "razz", "-seats", "9"},
		`argument "27"`:       {"27"},
		"different files":     {"-phh", recorded, "-journal", recorded},
		"keeps no record":     {"-parallel", "-journal", recorded},
		other:                 {"-phh", filepath.Join(other, "hands.phhs")},
		"2 players, not 3":    {"-players", "3", "-journal", recorded},
		"evening.jsonl":       {"-players", "2", "-seed", "9", "-journal", recorded},
	} {
		var stdout, stderr bytes.Buffer
		assert.NotZero(t, run(args, &stdout, &stderr), cause)
		assert.Contains(t, stderr.String(), cause)
		assert.Empty(t, stdout.String())
	}
	assert.Equal(t, before, read(t, recorded))
}

// A journal that ends after any command is finished exactly as the unbroken run wrote it.
func TestARunResumesFromAnyCommand(t *testing.T) {
	type record struct {
		at      time.Time
		command tournament.Command
	}
	const players = 7
	finish := func(from []record) (all []record) {
		config := terms(options{seats: 2, seed: 3})
		config.Entry.Chips, config.Levels = 600, config.Levels[3:]
		event, err := tournament.New(config)
		require.NoError(t, err)
		r := room{event: event, watchers: []func(*step) error{func(s *step) error {
			all = append(all, record{s.at, s.command})
			return nil
		}}}
		for _, each := range from {
			require.NoError(t, r.apply(each.at, each.command))
		}
		r.step = step{}
		require.NoError(t, r.run(players))
		return all
	}
	unbroken := finish(nil)
	for n := range unbroken {
		require.Equal(t, unbroken, finish(unbroken[:n+1]), "after command %d", n+1)
	}
}

func TestAKilledRunResumes(t *testing.T) {
	dir := t.TempDir()
	recorded, hands := filepath.Join(dir, "evening.jsonl"), filepath.Join(dir, "hands.phhs")
	flags := []string{"-players", "6", "-seats", "3", "-phh", hands}
	want, wantHands := output(t, flags...), read(t, hands)

	program, err := os.Executable()
	require.NoError(t, err)
	flags = append(flags, "-journal", recorded)
	size := func() int64 {
		if info, err := os.Stat(recorded); err == nil {
			return info.Size()
		}
		return 0
	}
	killed := 0
	for range 8 {
		process := exec.Command(program, flags...)
		process.Env = append(os.Environ(), asProgram+"=1")
		target, ended := size()+4000, make(chan error, 1)
		require.NoError(t, process.Start())
		go func() { ended <- process.Wait() }()
		for size() < target && len(ended) == 0 {
			time.Sleep(100 * time.Microsecond)
		}
		if process.Process.Kill() == nil && <-ended != nil {
			killed++
		}
	}
	require.Positive(t, killed)
	assert.Equal(t, want, output(t, flags...))
	assert.Equal(t, string(wantHands), string(read(t, hands)))
	assert.Equal(t, want, output(t, flags...), "a finished run is only told again")
}

func TestARunWaitsALittleForADyingOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "evening.jsonl")
	synctest.Test(t, func(t *testing.T) {
		dying, err := journal.OpenFile(path)
		require.NoError(t, err)
		_, err = openWhenFree(path)
		require.ErrorIs(t, err, journal.ErrLocked)

		time.AfterFunc(time.Second/2, func() { assert.NoError(t, dying.Close()) })
		file, err := openWhenFree(path)
		require.NoError(t, err)
		require.NoError(t, file.Close())
	})
}

func TestTheMeterKeepsOffTheOutputsLines(t *testing.T) {
	var screen bytes.Buffer
	event, err := tournament.New(terms(options{}))
	require.NoError(t, err)
	m := &meter{out: bufio.NewWriter(&screen), terminal: &screen}
	require.NoError(t, m.watch(&step{event: event}))
	_, err = m.Write([]byte("Level 2\n"))
	require.NoError(t, err)
	require.NoError(t, m.out.Flush())
	const progress = "0 of 0 players left, after 0 hands"
	assert.Equal(t, progress+"\r"+strings.Repeat(" ", len(progress))+"\rLevel 2\n", screen.String())
}

func TestTheAccountInFrench(t *testing.T) {
	for _, game := range []string{"holdem", "razz"} {
		account := output(t, "-lang", "fr", "-game", game)
		assert.Equal(t, 26, len(regexp.MustCompile(`\pL finit \d+e[:, .]`).FindAllString(account, -1))-strings.Count(account, "remonte"))
		assert.NotRegexp(t, `\b(the|The|of|to|is|and|Level|Seat)\b|%!`, account)
	}
}

func TestATornLineIsToldOfEvenIfTheRunIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal")
	output(t, "-quiet", "-players", "3", "-journal", path)
	whole := read(t, path)
	require.NoError(t, os.WriteFile(path, whole[:len(whole)-10], 0o600))

	var stdout, stderr bytes.Buffer
	assert.Equal(t, 1, run([]string{"-players", "4", "-journal", path}, &stdout, &stderr))
	assert.Contains(t, stderr.String(), "was cut short")
	assert.Contains(t, stderr.String(), "3 players, not 4")
}
