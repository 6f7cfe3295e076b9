package journal_test

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// shortJournal returns a journal that reaches into a hand, and the state after each of its lines.
func shortJournal(t *testing.T) (content []byte, states []string) {
	t.Helper()
	var storage journal.Memory
	j := open(t, &storage, terms(table.Holdem, 1))
	for range 7 {
		states = append(states, state(t, j))
		play(t, j, 2, 1)
	}
	return text(&storage), append(states, state(t, j))
}

func lineAt(content []byte, offset int) int { return 1 + bytes.Count(content[:offset], []byte("\n")) }

func TestCutAtEveryByte(t *testing.T) {
	content, states := shortJournal(t)
	for size := range content {
		for zeros := range 1 + size%4/3 { // a loss of power can leave zeros after the cut
			disk := journal.NewDisk(slices.Concat(content[:size], make([]byte, zeros)))
			file := disk.File()
			j := open(t, file, terms(table.Holdem, 1))

			whole, torn := lineAt(content, size+1)-1, lineAt(content, size)
			if content[size] == '\n' || zeros == 0 && (size == 0 || content[size-1] == '\n') {
				torn = 0
			}
			require.Equal(t, torn, file.TornLine(), "cut at %d", size)
			require.Equal(t, states[max(whole-1, 0)], state(t, j), "cut at %d", size)

			play(t, j, 2, 1)
			shared := min(len(disk.Synced), len(content))
			require.Equal(t, content[:shared], disk.Synced[:shared], "cut at %d", size)
			require.Equal(t, max(whole, 1)+2, lineAt(disk.Synced, len(disk.Synced)))
		}
	}
}

func TestAFlippedByteIsReportedWithItsLine(t *testing.T) {
	content, _ := shortJournal(t)
	for at := range content {
		for _, flipped := range []byte{content[at] ^ 1, content[at] ^ 0x20, content[at] ^ 0x80, '\n'} {
			if flipped == content[at] {
				continue
			}
			damaged := slices.Clone(content)
			damaged[at] = flipped
			disk := journal.NewDisk(damaged)
			_, err := journal.Reopen(disk.File())
			var damage *journal.DamageError
			require.ErrorAs(t, err, &damage, "byte %d as %q", at, flipped)
			require.InDelta(t, lineAt(content, at), damage.Line, float64(bytes.Count([]byte{flipped}, []byte("\n"))))
			require.Equal(t, damaged, disk.Data)
		}
	}
}

func TestAWholeLastLineIsNeverTakenForTorn(t *testing.T) {
	content, _ := shortJournal(t)
	content = bytes.TrimSuffix(content, []byte("\n")) // as some editors leave it
	for at := bytes.LastIndexByte(content, '\n') + 1; at < len(content); at++ {
		damaged := slices.Clone(content)
		damaged[at] ^= 1
		_, err := journal.Reopen(journal.NewDisk(damaged).File())
		require.ErrorContains(t, err, "line 8 ", "byte %d", at)
	}
}

func TestLinesLostRepeatedOrSwapped(t *testing.T) {
	content, _ := shortJournal(t)
	lines := bytes.SplitAfter(content, []byte("\n"))
	for name, order := range map[string][]int{"lost": {0, 1, 3, 4}, "repeated": {0, 1, 1, 2}, "swapped": {0, 1, 3, 2}} {
		var damaged []byte
		for _, i := range order {
			damaged = append(damaged, lines[i]...)
		}
		damaged = append(damaged, `{"n":`...)
		disk := journal.NewDisk(damaged)
		_, err := journal.Reopen(disk.File())
		require.ErrorContains(t, err, "line 3 ", name)
		assert.Equal(t, damaged, disk.Data, "even the torn line stays")
	}
}

func TestAJournalSavedByAnEditorOpens(t *testing.T) {
	content, states := shortJournal(t)
	disk := journal.NewDisk(slices.Concat([]byte("\uFEFF"), bytes.ReplaceAll(content, []byte("\n"), []byte("\r\n\r\n")), []byte(" ")))
	file := disk.File()
	j := open(t, file, terms(table.Holdem, 1))
	assert.Zero(t, file.TornLine())
	assert.Equal(t, states[len(states)-1], state(t, j))
	play(t, j, 2, 1)
	assert.Equal(t, state(t, j), reopened(t, disk.File()))
}

func TestAFileOfAnotherKindIsLeftAlone(t *testing.T) {
	for _, content := range []string{"Name", "Name\nAda\n", "\nName", `{"format":"other"}`, "\x00N\x00a\x00\n"} {
		path := tempFile(t, []byte(content))
		_, err := journal.Open(openFile(t, path), terms(table.Holdem, 1))
		require.ErrorContains(t, err, "a file of another kind")
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, content, string(after))
	}
}

func TestAFailedWriteLeavesMemoryAndFileInStep(t *testing.T) {
	content, states := shortJournal(t)
	faults := map[string]journal.Disk{
		"sync":                    {BadSyncs: 1},
		"sync, twice":             {BadSyncs: 2},
		"full, and no truncation": {Room: len(content) + 9, BadTruncates: 1},
	}
	for room := range 40 {
		faults[fmt.Sprint("full after ", room)] = journal.Disk{Room: len(content) + room}
	}
	for name, fault := range faults {
		for _, change := range []func(*journal.Journal) error{
			func(j *journal.Journal) error { return j.Undo(evening, 7) },
			func(j *journal.Journal) error { _, err := j.Apply(timeOf(8), tournament.Pause{}); return err },
		} {
			disk := journal.NewDisk(content)
			j := open(t, disk.File(), terms(table.Holdem, 1))
			disk.Room, disk.BadSyncs, disk.BadTruncates = fault.Room, fault.BadSyncs, fault.BadTruncates

			err := change(j)
			require.ErrorIs(t, err, journal.ErrNotRecorded, name)
			require.ErrorIs(t, err, journal.ErrDisk, name)
			require.Equal(t, states[7], state(t, j), name)
			require.Equal(t, states[7], reopened(t, journal.NewDisk(disk.Data).File()), name)
			require.Equal(t, states[7], reopened(t, journal.NewDisk(disk.Synced).File()), name)

			disk.Room = 0
			require.NoError(t, change(j), name)
			require.NotEqual(t, states[7], state(t, j), name)
			require.Equal(t, state(t, j), reopened(t, journal.NewDisk(disk.Synced).File()), name)
		}
	}
}

func TestClosingRemovesARefusedCommandThatCouldNotBeCutOff(t *testing.T) {
	content, _ := shortJournal(t)
	disk := journal.NewDisk(content)
	file := disk.File()
	j := open(t, file, terms(table.Holdem, 1))
	disk.BadSyncs, disk.BadTruncates = 1, 1
	_, err := j.Apply(evening, tournament.Pause{})
	require.ErrorIs(t, err, journal.ErrNotRecorded)
	require.NoError(t, file.Close())
	assert.Equal(t, content, disk.Synced)
}

func TestASecondWriterIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.jsonl")
	first := openFile(t, path)
	_, err := journal.OpenFile(path)
	require.ErrorIs(t, err, journal.ErrLocked)
	require.NoError(t, first.Close())
	openFile(t, path)

	info, err := os.Stat(path)
	require.NoError(t, err)
	if runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}
}

func TestTwoJournalsCannotShareAStorage(t *testing.T) {
	for _, storage := range []journal.Storage{new(journal.Memory), journal.NewDisk(nil).File()} {
		first, second := open(t, storage, clubNight), open(t, storage, clubNight)
		give(t, first, tournament.Register{Name: "Ada"})
		_, err := second.Apply(evening, tournament.Register{Name: "Bo"})
		require.ErrorIs(t, err, journal.ErrChanged)
		assert.Empty(t, second.Standings())
		assert.Equal(t, state(t, first), reopened(t, storage))
	}
}

func TestNothingIsAcknowledgedOnceAnEditorHasBeenAtTheFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be replaced")
	}
	content, states := shortJournal(t)
	for name, edit := range map[string]func(path string) error{
		"deleted":   os.Remove,
		"replaced":  func(path string) error { return os.Rename(tempFile(t, content), path) },
		"cut":       func(path string) error { return os.Truncate(path, 10) },
		"rewritten": func(path string) error { return os.WriteFile(path, append([]byte("\uFEFF"), content...), 0o600) },
	} {
		path := tempFile(t, content)
		j := open(t, openFile(t, path), terms(table.Holdem, 1))
		require.NoError(t, edit(path))
		before, _ := os.ReadFile(path)
		_, err := j.Apply(timeOf(8), tournament.Pause{})
		require.ErrorIs(t, err, journal.ErrNotRecorded, name)
		require.ErrorIs(t, err, journal.ErrChanged, name)
		after, _ := os.ReadFile(path)
		assert.Equal(t, before, after, name)
		assert.Equal(t, states[7], state(t, j), name)
	}
}

func TestTheZeroFileIsRefused(t *testing.T) {
	for _, file := range []*journal.File{nil, {}} {
		_, err := journal.Open(file, clubNight)
		require.ErrorContains(t, err, "OpenFile")
		require.ErrorContains(t, file.Append(1, nil), "OpenFile")
		require.NoError(t, file.Close())
		assert.Zero(t, file.TornLine())
	}
}

// victimVariable makes the test binary play into the journal that it names.
const (
	victimVariable = "JOURNAL_TEST_VICTIM"
	victimPlayers  = 12
)

func victimTerms() tournament.Config {
	config := terms(table.Holdem, 1)
	config.Entry.Chips = table.MaxChips / 100
	return config
}

// playUntilKilled prints each command's number once it is acknowledged.
func playUntilKilled(path string) {
	file, err := journal.OpenFile(path)
	if err != nil {
		log.Fatal(err)
	}
	j, err := journal.Open(file, victimTerms())
	if err != nil {
		log.Fatal(err)
	}
	last, _ := j.Last()
	for n := last.Number + 1; n < math.MaxInt16; n++ {
		if _, err := j.Apply(timeOf(n), nextCommand(j, victimPlayers, n)); err != nil {
			log.Fatal(err)
		}
		fmt.Println(n)
	}
	log.Fatal("not killed")
}

// runAndKill returns the number of the last command that a victim acknowledged.
func runAndKill(t *testing.T, path string, delay time.Duration) int {
	t.Helper()
	victim := exec.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+path), os.Stderr
	output, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())

	numbers := bufio.NewScanner(output)
	began, last := numbers.Scan(), numbers.Text()
	_, locked := journal.OpenFile(path)
	time.Sleep(delay)
	require.NoError(t, victim.Process.Kill())
	for numbers.Scan() {
		last = numbers.Text()
	}
	require.Error(t, victim.Wait())
	require.True(t, began, "the victim acknowledged nothing")
	require.ErrorIs(t, locked, journal.ErrLocked)
	acknowledged, err := strconv.Atoi(last)
	require.NoError(t, err)
	return acknowledged
}

func TestAKilledProcessLosesNoAcknowledgedCommand(t *testing.T) {
	const runs, killsPerRun = 10, 10
	random := rand.New(rand.NewPCG(1, 2))
	for range runs {
		path := tempFile(t, nil)
		var unbroken journal.Memory
		want, played := open(t, &unbroken, victimTerms()), 0
		for range killsPerRun {
			acknowledged := runAndKill(t, path, time.Duration(random.Int64N(int64(time.Millisecond))))
			file := openFile(t, path)
			j := open(t, file, victimTerms())
			last, _ := j.Last()
			require.Contains(t, []int{acknowledged, acknowledged + 1}, last.Number)

			play(t, want, victimPlayers, last.Number-played)
			played = last.Number
			require.Equal(t, state(t, want), state(t, j))
			require.NoError(t, file.Close())
		}
	}
}

func TestZerosFromALossOfPowerAreATornLine(t *testing.T) {
	content, states := shortJournal(t)
	last := bytes.LastIndexByte(content[:len(content)-1], '\n') + 1
	zeroed := func(from, n int) []byte { return slices.Concat(content[:from], make([]byte, n), content[from+n:]) }
	grouped := slices.Concat(zeroed(last-60, 40)[:last], []byte(" "), content[last:]) // the last two lines were one write
	for _, c := range []struct {
		content []byte
		torn    int
	}{
		{slices.Concat(content, make([]byte, 100), []byte("\n")), 9},
		{zeroed(last, 40), 8}, {zeroed(last, 1), 8}, {zeroed(last+20, 40), 8}, {zeroed(len(content)-41, 40), 8},
		{grouped, 7}, {zeroed(last-1, 40), 8},
	} {
		disk := journal.NewDisk(c.content)
		file := disk.File()
		j := open(t, file, terms(table.Holdem, 1))
		require.Equal(t, c.torn, file.TornLine())
		require.Equal(t, states[c.torn-2], state(t, j))
		play(t, j, 2, 1)
		require.Equal(t, state(t, j), reopened(t, journal.NewDisk(disk.Synced).File()))
	}
	_, err := journal.Reopen(journal.NewDisk(zeroed(last-60, 40)).File())
	require.ErrorContains(t, err, "line 7 ", "a later write shows that this one had been synced")
}

func TestClosingUnlocksThoughAChildHoldsACopyOfTheFile(t *testing.T) {
	path := tempFile(t, nil)
	stop := make(chan struct{})
	var children sync.WaitGroup
	children.Go(func() {
		for {
			select {
			case <-stop:
				return
			default:
				_ = exec.Command(filepath.Dir(path)).Run() // it holds the copy until it fails to start
			}
		}
	})
	defer children.Wait()
	defer close(stop)
	for range 200 {
		file, err := journal.OpenFile(path)
		require.NoError(t, err)
		require.NoError(t, file.Close())
	}
}
