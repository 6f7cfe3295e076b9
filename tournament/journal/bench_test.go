package journal_test

import (
	"fmt"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// BenchmarkReopen opens real files, and undoes their last command.
func BenchmarkReopen(b *testing.B) {
	for _, kind := range []struct {
		name  string
		write func(b *testing.B, commands int) []byte
	}{{"hands", hands}, {"results", results}} {
		for _, commands := range []int{10_000, 100_000, 1_000_000} {
			b.Run(fmt.Sprint(kind.name, "/", commands), func(b *testing.B) {
				content := kind.write(b, commands)
				path, size := tempFile(b, content), len(content)
				b.Run("open", func(b *testing.B) {
					for b.Loop() {
						file := openFile(b, path)
						_, err := journal.Reopen(file)
						require.NoError(b, err)
						require.NoError(b, file.Close())
					}
					b.ReportMetric(float64(size)/float64(commands), "bytes/command")
				})
				b.Run("undo", func(b *testing.B) { undoTheLast(b, path) })
			})
		}
	}
}

func undoTheLast(b *testing.B, path string) {
	b.Helper()
	j, err := journal.Reopen(openFile(b, path))
	require.NoError(b, err)
	for b.Loop() {
		last, _ := j.Last()
		require.NoError(b, j.Undo(last.At, last.Number))
		b.StopTimer()
		_, err = j.Apply(last.At, last.Command)
		require.NoError(b, err)
		b.StartTimer()
	}
}

// BenchmarkTables has each goroutine play a table of its own, into a real file.
// The slower disks add to the time that its sync takes.
func BenchmarkTables(b *testing.B) {
	for _, delay := range []time.Duration{0, 300 * time.Microsecond, 3 * time.Millisecond} {
		for _, tables := range []int{1, 50} {
			b.Run(fmt.Sprint("sync+", delay, "/", tables), func(b *testing.B) {
				var storage journal.Memory
				play(b, open(b, &storage, deepStacks()), 450, 451)
				file := openFile(b, tempFile(b, text(&storage)))
				j, syncs := open(b, file, deepStacks()), 0
				file.OnSync(func() {
					for start := time.Now(); time.Since(start) < delay; { // a sleep this short would overshoot
						runtime.Gosched()
					}
					syncs++
				})
				b.ResetTimer()
				playTables(b, j, tables, b.N/tables+1)
				commands := float64(tables * (b.N/tables + 1))
				b.ReportMetric(commands/b.Elapsed().Seconds(), "commands/s")
				b.ReportMetric(commands/float64(syncs), "commands/sync")
			})
		}
	}
}

// hands returns a journal of bots' hands, at 100 tables of nine.
func hands(b *testing.B, commands int) []byte {
	b.Helper()
	var storage journal.Memory
	j := open(b, &storage, deepStacks())
	play(b, j, 900, commands)
	require.False(b, j.Clock(evening).Finished)
	return text(&storage)
}

// results returns a journal of entries, counts and busts, in a field that grows with it.
func results(b *testing.B, commands int) []byte {
	b.Helper()
	var storage journal.Memory
	j, players := open(b, &storage, clubNight), commands/3+1
	for n := range players {
		give(b, j, tournament.Register{Name: strconv.Itoa(n)})
	}
	give(b, j, tournament.Start{})
	for id := tournament.PlayerID(1); int(id) < players; id++ {
		give(b, j, tournament.Count{Stacks: []tournament.Stack{{Player: id, Chips: 500}}})
		give(b, j, bust(id))
	}
	return text(&storage)
}
