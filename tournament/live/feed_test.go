package live_test

import (
	"context"
	"iter"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament/live"
)

func TestAFeedIsNumberedAndResumes(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		feed := r.listen(1)
		r.start()
		r.play(1, call, fold, fold)
		whole := feed.all()
		require.NotNil(r.t, whole[0].View)
		for i, event := range whole {
			assert.Equal(r.t, whole[0].Number+int64(i), event.Number)
			assert.Equal(r.t, whole[i+1:], append([]live.Event{}, r.record(r.Feed(r.t.Context(), 1, event.Number)).all()...))
		}
		last := feed.last().Number
		for _, unknown := range []int64{0, -1, 1, last + 1, 1<<63 - 1, -1 << 63} {
			fresh := r.record(r.Feed(r.t.Context(), 1, unknown)).last()
			assert.Equal(r.t, last, fresh.Number)
			assert.Equal(r.t, r.view(1), *fresh.View)
		}

		r.restartAfter(time.Second)
		r.play(1, call, fold, fold, call, fold, fold)
		fresh := r.record(r.Feed(r.t.Context(), 1, whole[1].Number)).all()[0]
		assert.NotNil(r.t, fresh.View, "a number from before the restart names no event")
		assert.Greater(r.t, fresh.Number, last)
	})
}

func TestASlowReaderDelaysNobodyAndCatchesUpWithAView(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		r.start()
		events, err := r.Feed(r.t.Context(), 1, 0)
		require.NoError(r.t, err)
		next, stop := iter.Pull(events)
		defer stop()
		next()
		prompt := r.listen(1)
		for range 50 {
			r.play(1, fold, fold)
		}
		event, _ := next()
		assert.Equal(r.t, prompt.last().Number, event.Number)
		assert.Equal(r.t, 50, event.View.Clock.Hands)
		r.play(1, call)
		event, _ = next()
		assert.Equal(r.t, prompt.last(), event)
	})
}

func TestAFeedEndsWithItsContextOrTheRoom(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{}, func(r *rig) {
		ctx, cancel := context.WithTimeout(r.t.Context(), time.Second)
		defer cancel()
		time.AfterFunc(time.Minute, r.Close)
		start := time.Now()
		for _, c := range []struct {
			ctx context.Context
			end time.Duration
		}{{ctx, time.Second}, {r.t.Context(), time.Minute}} {
			events, err := r.Feed(c.ctx, 1, 0)
			require.NoError(r.t, err)
			for event := range events {
				assert.NotNil(r.t, event.View)
			}
			assert.Equal(r.t, c.end, time.Since(start))
		}
	})
}

func TestTheBroadcastShowsEveryCardOnceTheDelayHasPassedAndTheHandIsOver(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{Delay: time.Minute, Limit: time.Hour}, func(r *rig) {
		r.start()
		air := r.record(r.Broadcast(r.t.Context(), 1, 0))
		hand, err := r.journal.Hand(1)
		require.NoError(r.t, err)
		pass(10 * time.Second)
		r.play(1, fold, fold)
		pass(50*time.Second - 1)
		assert.Empty(r.t, air.all())
		pass(1)
		assert.Len(r.t, air.all()[0].View.Players, 3)
		dealt := played[table.Dealt](air.all()...)
		require.Len(r.t, dealt, 3)
		for _, d := range dealt {
			assert.Equal(r.t, hand.OpenView().Seat(d.Seat).Cards, d.Down)
		}
		assert.Empty(r.t, played[table.Acted](air.all()...))

		pass(10 * time.Minute)
		assert.Len(r.t, played[table.Ended](air.all()...), 1)
		assert.Len(r.t, played[table.Dealt](air.all()...), 3, "the second hand is still being played")
		r.play(1, fold, fold)
		assert.Len(r.t, played[table.Dealt](air.all()...), 6)
		assert.Len(r.t, played[table.Dealt](r.record(r.Broadcast(r.t.Context(), 1, 0)).all()...), 3, "a newcomer starts at the latest hand")
	})
}
