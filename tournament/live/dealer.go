package live

import (
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// dealer runs one table. It has no goroutine: an alarm calls step when something is due.
type dealer struct {
	room  *Room
	table tournament.TableID

	mu         sync.Mutex
	players    []*player // those seated, and those whom the last hand put out
	spectators feed
	broadcast  broadcast
	shuffler   card.Shuffler
	next       *shuffle // of the next hand

	alarm     alarm
	restUntil time.Time
	blocked   bool   // it would start a hand, and may not
	fault     string // why its last step failed

	// The hand being played, or else the last one.
	seats   [table.MaxSeats + 1]tournament.PlayerID
	shuffle string       // as its note has it
	told    table.Events // so far, with every card
	waiting table.Wait
	held    bool // its all-in is face down, until the floor turns it up (TDA-RP8)
	turns
}

// alarm calls a function later. The zero alarm is not set.
type alarm struct{ timer *time.Timer }

// set must always be given the same function.
func (a *alarm) set(wait time.Duration, ring func()) {
	if a.timer == nil {
		a.timer = time.AfterFunc(wait, ring)
	} else {
		a.timer.Reset(wait)
	}
}

func (a *alarm) stop() {
	if a.timer != nil {
		a.timer.Stop()
	}
}

func (d *dealer) wakeIn(wait time.Duration) {
	d.alarm.set(wait, func() {
		d.locked(func() {
			err := d.step()
			if d.room.report(&d.fault, err, "table", d.table); err != nil {
				d.wakeIn(patience)
			}
		})
	})
}

// step gives the command that is due, or sets the alarm for when one will be.
func (d *dealer) step() error {
	d.blocked = false
	for _, p := range d.players {
		if p.timeouts >= d.room.options.Timeouts {
			if err := d.setPresence(p, tournament.Away); reasonFor(err) == 0 {
				return err
			}
			p.timeouts = 0 // they have gone out since
		}
	}
	switch {
	case d.held:
		return nil
	case d.turn != nil:
		return d.stepTurn()
	case d.waiting == table.WaitNothing:
		return d.startHand()
	}
	// One street at a time, so that each is an event of its own.
	return d.apply(tournament.DealCards{Table: d.table}, nil, Event{})
}

func (d *dealer) startHand() error {
	r, now := d.room, time.Now()
	if now.Before(d.restUntil) {
		d.wakeIn(d.restUntil.Sub(now))
		return nil
	}
	err := r.event.Ready(now, d.table)
	reason := reasonFor(err)
	if reason == tournament.NoSuchTable {
		return nil
	}
	floorFirst := r.fault == "" && r.event.Proposal(now) != nil
	if floorFirst {
		r.callFloor()
	}
	if d.blocked = reason != 0 || floorFirst; d.blocked {
		d.wakeIn(patience)
		return nil
	}
	err = d.startShuffled()
	if d.blocked = reasonFor(err).Temporary(); d.blocked { // another table has just changed things
		d.wakeIn(patience)
		return nil
	}
	return err
}

// startShuffled starts a hand with the deck that has been committed to.
func (d *dealer) startShuffled() error {
	r := d.room
	due, err := r.event.Game(time.Now(), d.table)
	if err != nil {
		return err
	}
	if r.options.Delay > 0 {
		opening := d.viewEvent(nil)
		opening.View.Hand = nil
		d.delay(*opening)
	}
	used := due.Game.Description().Deck()
	start := tournament.StartHand{Table: d.table, HandCards: tournament.HandCards{Top: d.next.deck(used)}}
	if err := d.apply(start, journal.Note{noteShuffle: d.next.note()}, Event{}); err != nil {
		return err
	}
	// In a mix, a level that began just then can have brought a game with more cards than were shuffled.
	if unusedCards(d.told) != card.All&^used {
		misdeal := table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "the deck is another game's"}
		return d.apply(tournament.Decide{Table: d.table, Decision: misdeal}, nil, Event{})
	}
	return nil
}

// apply gives a command that concerns only this table, and tells of it in event.
func (d *dealer) apply(command tournament.Command, note journal.Note, event Event) error {
	outcome, err := d.room.apply(command, note)
	if err == nil {
		d.follow(outcome, event)
	}
	return err
}

// follow brings the dealer up to date with what a command did at the table, and tells the feeds.
func (d *dealer) follow(outcome tournament.Outcome, event Event) {
	r := d.room
	hand, err := r.event.View(d.table, table.NoSeat)
	d.waiting, event.Closed = hand.Waiting, reasonFor(err) == tournament.NoSuchTable
	d.wakeIn(0)
	if has[table.Started](outcome.Events) {
		d.players = slices.DeleteFunc(d.players, func(p *player) bool { return !slices.Contains(d.seats[:], p.id) })
		d.told, d.next = nil, nil
	}
	if d.held = false; hand.AllIn != 0 {
		status, _ := r.event.Status(d.table)
		d.held, event.Held = status.FaceDown, status.FaceDown
	}
	ended := has[table.Ended](outcome.Events)
	if outcome.NewLevel || len(outcome.Eliminations) > 0 || d.held || ended && r.clock.HandForHand {
		r.callFloor()
	}
	event.Play, event.Eliminations, event.Race = outcome.Events, outcome.Eliminations, outcome.Race
	if len(event.Play) == 0 || ended || has[table.Ruled](event.Play) {
		event.Players = d.roster()
	}
	if ended {
		d.endHand()
	}
	if event.Closed {
		d.players, d.next = nil, nil
	} else if d.next == nil {
		event.Commitment = d.commit()
	}
	lapsed := d.lapsePlans(event.Play, hand.Street)
	event.Turn = d.openTurn(hand)
	d.tell(event, lapsed)
}

func (d *dealer) endHand() {
	rest := d.room.options.Rest
	if !slices.ContainsFunc(d.players, func(p *player) bool { return !p.away }) {
		rest = max(rest, patience) // or an empty table would fill the journal
	}
	d.restUntil = time.Now().Add(rest)
}

// tell sends an event to the table's feeds, each with what its reader may know.
func (d *dealer) tell(event Event, lapsed []*player) {
	event.At, event.Table = time.Now(), d.table
	d.told = append(d.told, event.Play...)
	d.delay(event)
	var prove func(table.Seat) *Proof
	if has[table.Ended](event.Play) {
		prove = prover(d.shuffle, d.told)
	}
	seenFrom := func(seat table.Seat) *Event {
		seen := event
		seen.Play = conceal(event.Play, seat)
		if prove != nil {
			seen.Proof = prove(seat)
		}
		return &seen
	}
	public := seenFrom(table.NoSeat)
	private := prove != nil || has[table.Dealt](event.Play) || has[table.Redealt](event.Play)
	d.spectators.push(public)
	for _, p := range d.players {
		switch lapses := slices.Contains(lapsed, p); {
		case p.arriving:
		case private || lapses:
			own := seenFrom(d.seatOf(p))
			own.Lapsed = lapses
			p.feed.push(own)
		default:
			p.feed.push(public)
		}
	}
}

// seatOf returns the seat in which a player began the hand. Anybody else, or nil, has none.
func (d *dealer) seatOf(p *player) table.Seat {
	if p == nil {
		return table.NoSeat
	}
	return table.Seat(max(slices.Index(d.seats[:], p.id), 0))
}

func conceal(events table.Events, viewer table.Seat) table.Events {
	events = slices.Clone(events)
	for i, event := range events {
		events[i] = table.Conceal(event, viewer)
	}
	return events
}

func is[E table.Event](event table.Event) bool {
	_, ok := event.(E)
	return ok
}

func has[E table.Event](events table.Events) bool { return slices.ContainsFunc(events, is[E]) }
