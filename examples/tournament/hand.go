package main

import (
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

func (r *room) playHand(at time.Time, n tournament.TableID) error {
	if err := r.apply(at, tournament.StartHand{Table: n}); err != nil {
		return err
	}
	return r.finishHand(at, n)
}

func (r *room) finishHand(at time.Time, n tournament.TableID) error {
	status, err := r.event.Status(n)
	for err == nil && status.Waiting != table.WaitNothing {
		var command tournament.Command
		if command, err = r.next(&status); err == nil {
			err = r.apply(at, command)
		}
		status.Waiting, status.Turn = r.step.Waiting, r.step.Turn
	}
	return err
}

// next returns what the dealer or the bot on turn does.
func (r *room) next(status *tournament.TableStatus) (tournament.Command, error) {
	n, seat := status.Table, status.Turn
	if status.Waiting == table.WaitCards {
		return tournament.Deal{Table: n}, nil
	}
	if err := r.event.FillView(&r.view, n, seat); err != nil {
		return nil, err
	}
	if irregular := r.irregularity(n, status.Players[seat], &r.view); irregular != nil {
		return irregular, nil
	}
	return tournament.Act{Table: n, Seat: seat, Action: r.bot(status.Players[seat]).Action(r.view)}, nil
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
