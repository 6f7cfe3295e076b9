package dbtest

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// BenchmarkApply gives one journal commands from 1 goroutine and from 50.
func BenchmarkApply(b *testing.B) {
	for _, driver := range drivers {
		for _, goroutines := range []int{1, 50} {
			b.Run(fmt.Sprint(driver, "/", goroutines), func(b *testing.B) {
				j, err := journal.Open(takeOver(b, newDatabase(b, driver).store(b), "friday"), terms())
				require.NoError(b, err)
				var given atomic.Int64
				var callers sync.WaitGroup
				b.ResetTimer()
				for range goroutines {
					callers.Go(func() {
						for n := given.Add(1); n <= int64(b.N); n = given.Add(1) {
							_, err := j.Apply(time.Time{}.Add(time.Hour), tournament.Register{Name: fmt.Sprint("Player ", n)})
							assert.NoError(b, err)
						}
					})
				}
				callers.Wait()
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commands/s")
			})
		}
	}
}
