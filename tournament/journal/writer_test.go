package journal_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// gated opens a club night on a disk whose every write and sync waits for its result to be sent.
func gated(t *testing.T) (*journal.Journal, *journal.Disk, chan error) {
	t.Helper()
	disk, results := journal.NewDisk(nil), make(chan error)
	j := open(t, disk.File(), clubNight)
	disk.Fault = func() error { return <-results }
	return j, disk, results
}

// register gives the commands from a goroutine each, and returns once all are waiting.
func register(j *journal.Journal, names ...string) (answers chan error) {
	answers = make(chan error, len(names))
	for _, name := range names {
		go func() {
			_, err := j.Apply(evening, tournament.Register{Name: name})
			answers <- err
		}()
	}
	synctest.Wait()
	return answers
}

func TestCommandsShareASyncAndAreUnseenUntilItIsDone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, disk, results := gated(t)
		var names []string
		for n := range 49 {
			names = append(names, fmt.Sprint("Player ", n))
		}
		first, rest := register(j, "Ada"), register(j, names...)
		twin := register(j, "Ada")
		results <- nil // the write
		synctest.Wait()
		assert.Empty(t, j.Standings())
		assert.Empty(t, j.History())
		assert.Empty(t, first)
		assert.Empty(t, twin, "even a refusal would tell of it")

		results <- nil // the sync
		require.NoError(t, <-first)
		assert.Len(t, j.Standings(), 1)
		results <- nil
		results <- nil
		for range names {
			require.NoError(t, <-rest)
		}
		require.ErrorContains(t, <-twin, "already registered")
		assert.Len(t, j.Standings(), 50)
		assert.Equal(t, state(t, j), reopened(t, journal.NewDisk(disk.Synced).File()))
	})
}

func TestAFailedWriteTakesBackAllThatWasQueuedBehindIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, disk, results := gated(t)
		first, behind := register(j, "Ada"), register(j, "Bo")
		twin := register(j, "Ada")
		results <- journal.ErrDisk
		close(results)
		require.ErrorIs(t, <-first, journal.ErrNotRecorded)
		require.ErrorIs(t, <-behind, journal.ErrNotRecorded)
		require.NoError(t, <-twin, "the name was free after all")
		assert.Len(t, j.Standings(), 1)
		assert.Equal(t, state(t, j), reopened(t, journal.NewDisk(disk.Synced).File()))
	})
}

// ownStorage is a user's storage that puts its own Append over one of ours.
type ownStorage struct {
	*journal.File
	appends int
}

func (s *ownStorage) Append(number int, line []byte) error {
	s.appends++
	return s.File.Append(number, line)
}

func TestTablesPlayFromTheirOwnGoroutines(t *testing.T) {
	own := &ownStorage{File: openFile(t, tempFile(t, nil))}
	for _, storage := range []journal.Storage{openFile(t, tempFile(t, nil)), own} {
		j := open(t, storage, deepStacks())
		play(t, j, 36, 37)
		var undoing sync.WaitGroup
		undoing.Go(func() {
			for range 5 {
				if _, err := j.Apply(evening, tournament.Rename{Player: 1, Name: "Ada"}); err != nil {
					t.Error(err)
				}
				for _, entry := range j.History() {
					if _, renames := entry.Command.(tournament.Rename); renames && !entry.Undone {
						assert.NoError(t, j.Undo(evening, entry.Number))
					}
				}
			}
		})
		playTables(t, j, 4, 20)
		undoing.Wait()
		assert.Equal(t, state(t, unrecorded(t, deepStacks(), j.History())), state(t, j))
		assert.Equal(t, state(t, j), reopened(t, storage))
	}
	assert.Equal(t, 1+37+4*20+2*5, own.appends, "every line goes through the user's Append")
}

// failingAt returns a disk that fails at its nth call, from 0, and the count of its calls.
func failingAt(content []byte, nth int, forGood bool) (*journal.Disk, *int) {
	disk, calls := journal.NewDisk(content), 0
	disk.Fault = func() error {
		if calls++; calls == nth+1 || forGood && calls > nth {
			return journal.ErrDisk
		}
		return nil
	}
	return disk, &calls
}

// Each write, sync and truncation fails in turn: once, or for good as when the
// process dies. The run has a torn line to cut, an upgrade, commands and an undo.
func TestAFaultAtEveryCallLosesNothingAcknowledged(t *testing.T) {
	const players, steps = 2, 6
	config := terms(table.Holdem, 1)
	model := open(t, new(journal.Memory), config)
	play(t, model, players, 3)
	step := func(j *journal.Journal, n int) (err error) {
		if n == steps-2 {
			return j.Undo(evening, 3+n)
		}
		_, err = j.Apply(evening, nextCommand(j, players, 0))
		return err
	}
	begun := []byte(inVersion1(t, config, model) + `{"n":4,"at":`)
	states := []string{state(t, model)}
	for n := range steps {
		require.NoError(t, step(model, n))
		states = append(states, state(t, model))
	}
	for failing, struck := 0, true; struck; failing++ {
		for _, forGood := range []bool{false, true} {
			disk, calls := failingAt(begun, failing, forGood)
			j, done := open(t, disk.File(), config), 0
			for ; done < steps; done++ {
				err := step(j, done)
				if errors.Is(err, journal.ErrNotRecorded) && !forGood {
					require.Equal(t, states[done], state(t, j))
					err = step(j, done)
				}
				if err != nil {
					require.ErrorIs(t, err, journal.ErrDisk)
					break
				}
			}
			require.Equal(t, states[done], state(t, j))
			for _, left := range [][]byte{disk.Data, disk.Synced} { // by a killed process, and by a loss of power
				got := reopened(t, journal.NewDisk(left).File())
				require.True(t, slices.Contains(states[done:min(done+2, steps+1)], got), "call %d, for good %v", failing, forGood)
			}
			struck = *calls > failing
		}
		require.True(t, struck || failing > 2*steps)
	}
}
