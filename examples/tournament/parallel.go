package main

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// group returns the tables from n on that play their hands together. They are too few to
// take the field past the bubble, or down to where every exit is told, whoever goes out.
func (r *room) group(at time.Time, n tournament.TableID) []tournament.TableID {
	if r.parallel == nil {
		return nil
	}
	clock := r.event.Clock(at)
	spare := clock.PlayersLeft - detailedField
	if clock.PlayersLeft > clock.PaidPlaces {
		spare = min(spare, clock.PlayersLeft-clock.PaidPlaces-1)
	}
	size := spare / (r.seats - 1)
	if size < 2 || clock.HandForHand {
		return nil
	}
	tables := r.event.Tables()
	tables = tables[slices.Index(tables, n):]
	return tables[:min(size, len(tables))]
}

// playGroup plays a hand at each of the tables, on every core. A hand stops where something
// irregular is due, and is then finished command by command. The watchers see only those.
func (r *room) playGroup(at time.Time, tables []tournament.TableID) error {
	if err := r.show(step{event: r.event, at: at}); err != nil { // a level may have begun
		return err
	}
	stopped := make([]bool, tables[len(tables)-1]+1)
	choose := func(n tournament.TableID, player tournament.PlayerID, view *table.View) table.Action {
		if r.irregularity(n, player, view) != nil {
			stopped[n] = true
			return table.Action{}
		}
		return r.bot(player).Action(*view)
	}
	_, err := r.parallel.PlayHands(at, tables, func(batch *tournament.Batch) {
		var dealers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			dealers.Go(func() { batch.Play(choose) })
		}
		dealers.Wait()
	})
	for _, n := range tables {
		if err == nil && stopped[n] {
			err = r.finishHand(at, n)
		}
	}
	return err
}
