package tournament_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/croupier/croupier/tournament"
)

// fieldTerms are nine a table, 100 big blinds each, and blinds up by about a
// third every 20 hands a table.
var fieldTerms = tournament.Config{
	Entry:  tournament.Purchase{Chips: 10_000, Price: 100},
	Levels: risingLevels(tournament.Level{Hands: 20}),
}

// BenchmarkField plays bots from registration to the standings, a hand at each table in
// turn, with the floor's work in between. Both ways play the very same hands. Run it with -cpu 1.
func BenchmarkField(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("Apply/", players), func(b *testing.B) { benchmarkField(b, players, (*night).playOut) })
		b.Run(fmt.Sprint("Play/", players), func(b *testing.B) { benchmarkField(b, players, (*night).playOutQuietly) })
	}
}

// BenchmarkSideBySide has all the tables play each hand at once. Run it with -cpu 1,2.
func BenchmarkSideBySide(b *testing.B) {
	for _, players := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) { benchmarkField(b, players, (*night).playOutSideBySide) })
	}
}

func benchmarkField(b *testing.B, players int, playOut func(*night)) {
	b.Helper()
	var hands int
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		n := start(b, fieldTerms, players)
		playOut(n)
		n.Standings()
		hands += n.wait(0).Hands
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(hands)/float64(b.N), "hands/op")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(hands), "ns/hand")
	b.ReportMetric(float64(after.Mallocs-before.Mallocs)/float64(hands), "allocs/hand")
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkFieldMemory measures the live heap at its highest: with every table open and in a hand.
func BenchmarkFieldMemory(b *testing.B) {
	const players = 100_000
	for b.Loop() {
		before := liveBytes()
		n := start(b, fieldTerms, players)
		for _, id := range n.Tables() {
			n.do(tournament.StartHand{Table: id})
			n.do(tournament.Deal{Table: id})
		}
		b.ReportMetric((liveBytes()-before)/players, "live-B/player")
		runtime.KeepAlive(n)
	}
}
