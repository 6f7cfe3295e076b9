package main

import (
	"errors"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// event is a tournament, with a journal or without.
type event interface {
	Apply(at time.Time, command tournament.Command) (tournament.Outcome, error)
	Proposal(at time.Time) tournament.Command
	Ready(at time.Time, n tournament.TableID) error
	Clock(at time.Time) tournament.Clock
	Tables() []tournament.TableID
	Status(n tournament.TableID) (tournament.TableStatus, error)
	View(n tournament.TableID, viewer table.Seat) (table.View, error)
	FillView(view *table.View, n tournament.TableID, viewer table.Seat) error
	Player(id tournament.PlayerID) (tournament.Player, error)
	Standings() []tournament.Player
	Config() tournament.Config
}

// step is a command that has just been applied. One with no command is only the time.
type step struct {
	event   event
	at      time.Time
	command tournament.Command
	tournament.Outcome
}

func (s *step) name(id tournament.PlayerID) string {
	player, _ := s.event.Player(id) // an outcome names only players who exist
	return player.Name
}

// The evening is simulated in rounds of two minutes, in which each table plays
// a hand. The tables take their turns a moment apart, first the floor and then
// the deal, so the time of the last command says where a run had got to. That
// is all that resuming needs: the bots and the floor remember nothing.
const (
	roundTime = 2 * time.Minute
	moment    = time.Microsecond
)

var opening = time.Date(2000, time.January, 1, 20, 0, 0, 0, time.UTC)

// room plays a tournament, as its director, its dealers and its players.
type room struct {
	event    event
	parallel *tournament.Tournament // the event again, if its tables play side by side
	seed     uint64
	watchers []func(*step) error

	seats int
	step  step
	view  table.View
}

func (r *room) apply(at time.Time, command tournament.Command) error {
	outcome, err := r.event.Apply(at, command)
	if err != nil {
		return lang.Errorf("%s: %w", tournament.CommandName(command), err)
	}
	return r.show(step{r.event, at, command, outcome})
}

func (r *room) show(s step) error {
	r.step = s
	for _, watch := range r.watchers {
		if err := watch(&r.step); err != nil {
			return err
		}
	}
	return nil
}

// resume shows the watchers what the journal holds, and then plays on in it. They
// look at a copy, which follows the record even where today's rules would not.
func (r *room) resume(recorded *journal.Journal, retold *tournament.Tournament) error {
	for record := range recorded.HistoryFrom(1) {
		if record.Undone || record.Undoes != 0 {
			continue
		}
		outcome, err := tournament.Replay(retold, record.At, record.Command, record.Outcome)
		if err != nil {
			break // the story is cut short, but the journal itself needs no replay
		}
		if err := r.show(step{retold, record.At, record.Command, outcome}); err != nil {
			return err
		}
	}
	r.event = recorded
	return nil
}

func (r *room) run(players int) error {
	if err := r.open(players); err != nil {
		return err
	}
	r.seats = r.event.Config().Seats
	since := r.event.Clock(opening).At.Sub(opening)
	round, moments := opening.Add(since.Truncate(roundTime)), since%roundTime/moment
	last := tournament.TableID(moments / 2)
	var err error
	if moments%2 == 1 {
		err = r.finishHand(opening.Add(since), last)
	} else if last > 0 {
		last, err = r.takeTurn(round, last)
	}
	for ; err == nil && !r.event.Clock(opening).Finished; round, last = round.Add(roundTime), 0 {
		err = r.playRound(round, last)
	}
	return err
}

func (r *room) open(players int) error {
	clock := r.event.Clock(opening)
	if clock.Started {
		return nil
	}
	for i := clock.Players; i < players; i++ {
		if err := r.apply(opening, tournament.Register{Name: botName(i)}); err != nil {
			return err
		}
	}
	return r.apply(opening, tournament.Start{})
}

// playRound gives a turn to each table after the last that has had one.
func (r *room) playRound(round time.Time, last tournament.TableID) (err error) {
	for _, n := range r.event.Tables() {
		if n <= last {
			continue
		}
		if _, broken := r.event.Status(n); broken != nil {
			continue
		}
		if last, err = r.takeTurn(round, n); err != nil {
			return err
		}
	}
	return nil
}

// takeTurn confirms whatever the floor proposes. Then the table plays a hand if
// it may, and so do the others of its group, if any. It returns the last of them.
func (r *room) takeTurn(round time.Time, n tournament.TableID) (tournament.TableID, error) {
	at := floorTime(round, n)
	for proposal := r.event.Proposal(at); proposal != nil; proposal = r.event.Proposal(at) {
		if err := r.apply(at, proposal); err != nil {
			return 0, err
		}
	}
	var waits *tournament.RefusedError
	if errors.As(r.event.Ready(at.Add(moment), n), &waits) {
		return n, nil
	}
	if group := r.group(at, n); group != nil {
		last := group[len(group)-1]
		return last, r.playGroup(floorTime(round, last).Add(moment), group)
	}
	return n, r.playHand(at.Add(moment), n)
}

func floorTime(round time.Time, n tournament.TableID) time.Time {
	return round.Add(2 * time.Duration(n) * moment)
}
