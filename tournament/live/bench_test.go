package live_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

var (
	benchPlayers = flag.Int("players", 10_000, "the field of BenchmarkLatency")
	benchRate    = flag.Int("rate", 2000, "its actions a second")
	benchTime    = flag.Duration("for", 20*time.Second, "how long it measures")
)

// BenchmarkLatency measures from the moment at which a player means to act until
// the last player at the table has read the event. Each player has a goroutine that
// reads their feed, and takes part in the shuffle. Run it with -benchtime 1x.
func BenchmarkLatency(b *testing.B) {
	room, tables := openOnFile(b)
	defer room.Close()
	start := time.Now().Add(3 * time.Second) // once every table is under way
	end := start.Add(*benchTime)
	load := &load{room: room, tables: make([]loadedTable, tables+1), pace: time.Duration(tables) * time.Second / time.Duration(*benchRate), end: end}
	var players sync.WaitGroup
	for id := range tournament.PlayerID(*benchPlayers) {
		players.Go(func() { load.play(b, id+1) })
	}
	_, err := room.Apply(tournament.Start{})
	require.NoError(b, err)
	<-time.After(time.Until(end) + 2*time.Second)
	room.Close()
	players.Wait()

	var latencies []time.Duration
	for i := range load.tables {
		for _, a := range load.tables[i].actions {
			if a.meant.After(start) {
				require.Positive(b, a.readers)
				latencies = append(latencies, a.lastRead.Sub(a.meant))
			}
		}
	}
	slices.Sort(latencies)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(latencies))/benchTime.Seconds(), "actions/s")
	b.ReportMetric(latencies[len(latencies)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(latencies[len(latencies)*99/100].Seconds()*1000, "p99-ms")
}

func openOnFile(b *testing.B) (room *live.Room, tables int) {
	b.Helper()
	file, err := journal.OpenFile(filepath.Join(b.TempDir(), "journal.jsonl"))
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, file.Close()) })
	event, err := journal.Open(file, terms(9))
	require.NoError(b, err)
	var entries sync.WaitGroup
	var failed atomic.Bool
	for i := range *benchPlayers { // side by side, so that they share syncs
		entries.Go(func() {
			_, err := event.Apply(time.Now(), tournament.Register{Name: time.Duration(i).String()})
			failed.CompareAndSwap(false, err != nil)
		})
	}
	entries.Wait()
	require.False(b, failed.Load())
	room, err = live.Open(event, live.Options{})
	require.NoError(b, err)
	return room, (*benchPlayers + 8) / 9
}

type load struct {
	room   *live.Room
	tables []loadedTable
	pace   time.Duration // between two actions at one table
	end    time.Time
}

type loadedTable struct {
	sync.Mutex
	due     time.Time
	actions []timedAction
}

type timedAction struct {
	meant, lastRead time.Time
	readers         int
}

func (l *load) play(b *testing.B, id tournament.PlayerID) {
	b.Helper()
	var checker live.Checker
	events, err := l.room.Feed(b.Context(), id, 0)
	if err != nil {
		b.Error(err)
		return
	}
	for event := range events {
		t := &l.tables[event.Table]
		if len(played[table.Acted](event)) > 0 {
			t.read(event.At)
		}
		if event.Commitment != nil { // checking the proof is the client's work, so it is left out
			seed, _ := checker.Observe(live.Event{Commitment: event.Commitment})
			_ = l.room.Seed(id, *seed)
		}
		turn := event.Turn
		if event.View != nil {
			turn = event.View.Turn
		}
		if turn != nil && turn.Player == id {
			l.schedule(b, t, *turn)
		}
	}
}

// read books an event to the last action that was meant before it happened.
func (t *loadedTable) read(happened time.Time) {
	now := time.Now()
	t.Lock()
	defer t.Unlock()
	for i := range slices.Backward(t.actions) {
		if a := &t.actions[i]; !a.meant.After(happened) {
			a.lastRead, a.readers = now, a.readers+1
			return
		}
	}
}

// schedule keeps each table to its pace, whatever the server's. Most hands are folded before the flop.
func (l *load) schedule(b *testing.B, t *loadedTable, turn live.Turn) {
	b.Helper()
	t.Lock()
	defer t.Unlock()
	if t.due = t.due.Add(l.pace); time.Until(t.due) < 0 {
		t.due = time.Now().Add(rand.N(l.pace))
	}
	if t.due.After(l.end) {
		return
	}
	t.actions = append(t.actions, timedAction{meant: t.due})
	action := turn.Legal.Passive()
	if action.Move == table.Call && rand.N(4) > 0 {
		action = fold
	}
	time.AfterFunc(time.Until(t.due), func() {
		_, err := l.room.Act(turn.Player, live.Choice{Turn: turn.Token, Action: action})
		assert.NoError(b, err)
	})
}
