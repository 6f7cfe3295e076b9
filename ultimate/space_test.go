package ultimate

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/ultimate/internal/showdown"
)

func TestThePassesOverTheBoardsAllocateNothing(t *testing.T) {
	p, err := newPayoffs(DefaultBlindTable())
	require.NoError(t, err)
	s := &strategy{space: newSpace(card.All), payoffs: p, flopGains: new(flopTable[int64]), flopBets: new(flopTable[int32])}
	first, second, locks := new(solvingState), new(playingState), new([showdown.FlopKinds]sync.Mutex)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for _, boards := range s.families[:20] {
			for r := range first.rankings(s.space, boards, s.flopBets) {
				s.addToFlops(r, first.add(&p, r), locks)
				second.add(s, r)
			}
		}
	}))
}
