package main

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// How seldom a bot is careless with its chips, and the dealer with a card.
const (
	gestureOneIn  = 150
	exposureOneIn = 150
)

// playGroup plays a hand at each of the tables. All start, and all play until they
// are over or something irregular is due. Then those that stopped are finished.
func (r *room) playGroup(at time.Time, tables []tournament.TableID) error {
	if r.unrecorded != nil && len(tables) > 1 {
		return r.playSideBySide(at, tables)
	}
	if err := r.startHands(at, tables); err != nil {
		return err
	}
	return r.finishHands(at, tables)
}

// playSideBySide is playGroup on every core. The watchers see only the hands that stop.
func (r *room) playSideBySide(at time.Time, tables []tournament.TableID) error {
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
	_, err := r.unrecorded.PlayHands(at, tables, func(batch *tournament.Batch) {
		var dealers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			dealers.Go(func() { batch.Play(choose) })
		}
		dealers.Wait()
	})
	if err != nil {
		return err
	}
	return r.playOn(at, slices.DeleteFunc(slices.Clone(tables), func(n tournament.TableID) bool { return !stopped[n] }), toTheEnd)
}

func (r *room) startHands(at time.Time, tables []tournament.TableID) error {
	for _, n := range tables {
		if r.waits(at, n) {
			continue
		}
		if err := r.apply(at, tournament.StartHand{Table: n}); err != nil {
			return err
		}
	}
	return nil
}

func (r *room) waits(at time.Time, n tournament.TableID) bool {
	var refused *tournament.RefusedError
	return errors.As(r.event.Ready(at, n), &refused)
}

// resumeGroup carries on with a group that was cut short, and that ends at the table last.
func (r *room) resumeGroup(at time.Time, last tournament.TableID) error {
	tables := slices.DeleteFunc(r.event.Tables(), func(n tournament.TableID) bool { return n > last })
	for i, n := range slices.Backward(tables) {
		view, err := r.event.View(n, table.NoSeat)
		if err != nil || view.Waiting == table.WaitNothing {
			continue
		}
		if undealt := len(view.Seats[0].Cards) == 0; undealt { // so the later tables have yet to start
			if err := r.startHands(at, tables[i+1:]); err != nil {
				return err
			}
		}
		break
	}
	return r.finishHands(at, tables)
}

func (r *room) finishHands(at time.Time, tables []tournament.TableID) error {
	if err := r.playOn(at, tables, whileRegular); err != nil {
		return err
	}
	return r.playOn(at, tables, toTheEnd)
}

// extent is how far a hand is played.
type extent bool

const whileRegular, toTheEnd extent = false, true

// playOn gives the commands of each table's hand, one table after another.
func (r *room) playOn(at time.Time, tables []tournament.TableID, far extent) error {
	for _, n := range tables {
		status, err := r.event.Status(n)
		for err == nil && status.Waiting != table.WaitNothing {
			var command tournament.Command
			if command, err = r.next(&status, far); command == nil {
				break
			}
			err = r.apply(at, command)
			status.Waiting, status.Turn = r.step.Waiting, r.step.Turn
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// next returns what the dealer or the bot on turn does, or nil if that goes too far.
func (r *room) next(status *tournament.TableStatus, far extent) (tournament.Command, error) {
	n, seat := status.Table, status.Turn
	if status.Waiting == table.WaitCards {
		return tournament.Deal{Table: n}, nil
	}
	if err := r.event.FillView(&r.view, n, seat); err != nil {
		return nil, err
	}
	switch irregular := r.irregularity(n, status.Players[seat], &r.view); {
	case irregular == nil:
		return tournament.Act{Table: n, Seat: seat, Action: r.bot(status.Players[seat]).Action(r.view)}, nil
	case far == toTheEnd:
		return irregular, nil
	}
	return nil, nil
}

func (r *room) bot(player tournament.PlayerID) bot.Bot { return bot.Bot(r.seed<<20 + uint64(player)) }

// irregularity returns the dealer's slip or the careless gesture that comes at this turn, or nil.
func (r *room) irregularity(n tournament.TableID, player tournament.PlayerID, view *table.View) tournament.Command {
	if r.dealerSlipped(view) {
		return tournament.Report{Table: n, Incident: table.Incident{Kind: table.CardExposed, Seat: view.Turn, Nth: 2}}
	}
	if gesture, careless := r.bot(player).Gesture(*view, gestureOneIn); careless {
		return tournament.Gesture{Table: n, Seat: view.Turn, Gesture: gesture}
	}
	return nil
}

// dealerSlipped reports whether the first player to speak has had a card exposed.
func (r *room) dealerSlipped(view *table.View) bool {
	firstToSpeak := view.Street == table.Preflop && view.Live.Len() == len(view.Seats) &&
		view.Turn == view.Live.After(view.Positions.BigBlind) && view.ToMatch == view.Stakes.BigBlind
	if !firstToSpeak || view.Exposed != 0 {
		return false
	}
	me := view.Seat(view.Turn)
	luck := card.Seeded(r.seed + uint64(me.Cards.Set()) + uint64(me.Stack))
	return luck.Uint64()%exposureOneIn == 0
}
