//go:build soak

package floortest

import (
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

var (
	soakHands  = flag.Int64("soak.hands", 100_000, "how many hands to play")
	soakSample = flag.Int64("soak.sample", 1000, "one hand in how many gets the costly checks")
	soakSeed   = flag.Uint64("soak.seed", 1, "the seed of the first batch")
)

const (
	batchSize    = 1000
	mostFailures = 5
)

// soak counts what its workers have played.
type soak struct {
	claimed, hands, razz, thorough, steps, rulings, failures atomic.Int64
}

func TestSoak(t *testing.T) {
	require.Positive(t, *soakHands)
	require.Positive(t, *soakSample)
	// The live heap is tiny, and would be collected hundreds of times a second.
	defer debug.SetGCPercent(debug.SetGCPercent(2000))

	var s soak
	var workers sync.WaitGroup
	began := time.Now()
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for s.failures.Load() < mostFailures {
				first := s.claimed.Add(batchSize) - batchSize
				if first >= *soakHands {
					return
				}
				if err := s.playBatch(first); err != nil {
					s.failures.Add(1)
					t.Error(err)
				}
			}
		})
	}
	workers.Wait()
	t.Logf("%d hands (%d of Razz, %d with the costly checks), %d steps and %d rulings in %v",
		s.hands.Load(), s.razz.Load(), s.thorough.Load(), s.steps.Load(), s.rulings.Load(), time.Since(began).Round(time.Second))
}

// playBatch plays the batch that starts at that hand. Its seed decides the
// house: the three built-in ones in turn, and then a fresh mixture.
func (s *soak) playBatch(first int64) error {
	seed := *soakSeed + uint64(first/batchSize)
	c := seededChance(seed)
	houses := append(rules.Houses(), c.house(true))
	house := houses[seed%uint64(len(houses))]

	var a audit
	for n := first; n < min(first+batchSize, *soakHands); n++ {
		if a.thorough = n%*soakSample == 0; a.thorough {
			s.thorough.Add(1)
		}
		if b := a.playRandom(c, house, 0); b != nil {
			return fmt.Errorf("hand %d of -soak.seed %d: %w", n-first+1, seed, a.shrink(b))
		}
		s.hands.Add(1)
		s.steps.Add(int64(len(a.steps)))
		s.rulings.Add(int64(len(a.rulings)))
		if a.setup.Game == table.Razz {
			s.razz.Add(1)
		}
	}
	return nil
}
