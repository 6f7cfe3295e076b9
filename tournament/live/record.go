package live

import (
	"cmp"
	"crypto/rand"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// The keys of a room's notes in a journal. They are stored, so they never change.
const (
	noteTurn     = "live.turn"     // the token that the player gave with this action
	noteNext     = "live.next"     // the token of the next decision
	noteBank     = "live.bank"     // the time bank left after this action
	noteTimeouts = "live.timeouts" // the timeouts in a row after this action
	noteShuffle  = "live.shuffle"  // the secret and the seeds of this hand's deck
	noteDown     = "live.down"     // this pause covers the time that the server was down
)

// recorder is what a journal has, and a plain tournament lacks.
type recorder interface {
	ApplyWithNote(time.Time, tournament.Command, journal.Note) (tournament.Outcome, error)
	HistoryFrom(int) iter.Seq[journal.Record]
}

func newToken() Token { return Token(rand.Text()[:16]) }

func (r *Room) record(at time.Time, command tournament.Command, note journal.Note) (tournament.Outcome, error) {
	if j, ok := r.event.(recorder); ok {
		return j.ApplyWithNote(at, command, note)
	}
	return r.event.Apply(at, command)
}

// apply gives a command, and adds to its note the token of any turn that it opens.
func (r *Room) apply(command tournament.Command, note journal.Note) (tournament.Outcome, error) {
	if note == nil {
		note = journal.Note{}
	}
	note[noteNext] = string(newToken())
	outcome, err := r.record(time.Now(), command, note)
	if err == nil {
		r.remember(command, note, outcome)
	}
	return outcome, err
}

// remember keeps what must survive a restart. It reads nothing but a record, so
// that a room which goes through the journal again comes to the same state.
func (r *Room) remember(command tournament.Command, note journal.Note, outcome tournament.Outcome) {
	if len(outcome.Events) > 0 && len(outcome.Tables) > 0 {
		d := r.dealer(outcome.Tables[0])
		if has[table.Started](outcome.Events) {
			d.seats, d.shuffle = outcome.Seated, note[noteShuffle]
		} else if len(outcome.Reinstated) > 0 { // a plain tournament does not say where they sat
			d.seats = outcome.Seated
		}
		// A ruling that does nothing more, such as a warning, leaves the turn as it is.
		if slices.ContainsFunc(outcome.Events, func(e table.Event) bool { return !is[table.Ruled](e) }) {
			d.token = Token(note[noteNext])
		}
	}
	switch command := command.(type) {
	case tournament.SetPresence:
		r.player(command.Player).timeouts = 0
	case tournament.Act:
		if id := outcome.Seated[command.Seat]; id != 0 {
			r.player(id).remember(command, note, outcome)
		}
	}
}

func (p *player) remember(act tournament.Act, note journal.Note, outcome tournament.Outcome) {
	if bank, err := time.ParseDuration(note[noteBank]); err == nil {
		p.bank = bank
	}
	if timeouts, err := strconv.Atoi(note[noteTimeouts]); err == nil {
		p.timeouts = timeouts
	}
	if token := Token(note[noteTurn]); token != "" && outcome.Ruling == nil { // a ruling takes the place of a late action
		acted := table.Acted{Seat: act.Seat, Action: act.Action}
		if i := slices.IndexFunc(outcome.Events, is[table.Acted]); i >= 0 {
			acted, _ = outcome.Events[i].(table.Acted)
		}
		p.answers = append(p.answers[max(len(p.answers)-answersKept+1, 0):], answer{Choice{token, act.Action}, acted})
	}
}

// lastCommand returns the time of the tournament's last command.
func (r *Room) lastCommand() time.Time { return r.event.Clock(time.Time{}).At }

// recordTime writes the clock down if no command has for so long. After a crash,
// a break then goes on from about where it was, and not from its start.
func (r *Room) recordTime(after time.Duration) {
	if now := time.Now(); now.Sub(r.lastCommand()) > after && running(r.event.Clock(now)) {
		_, _ = r.record(now, tournament.AdjustClock{}, nil) // failing that, the players gain some time
	}
}

// restart takes up the tournament as it was left.
func (r *Room) restart() error {
	if err := r.skipDowntime(r.readJournal()); err != nil {
		return err
	}
	r.dealer(0)
	for _, standing := range append(r.event.Standings(), r.event.WaitingList()...) {
		if p := r.player(standing.ID); standing.Spot.Table != 0 {
			p.sitAt(r.dealer(standing.Spot.Table))
			p.away = standing.Presence == tournament.Away
		}
	}
	r.clock = r.event.Clock(time.Now())
	for _, d := range r.dealers[1:] {
		d.restart()
	}
	r.announceClock(true)
	return nil
}

// readJournal reports whether the last restart died between its pause and its resume.
func (r *Room) readJournal() (leftPaused bool) {
	j, ok := r.event.(recorder)
	if !ok {
		return false
	}
	for record := range j.HistoryFrom(1) {
		switch events := record.Outcome.Events; {
		case record.Undoes != 0: // a turn may have come back, and must not take an action that was meant for it before
			for _, d := range r.dealers {
				d.token = ""
			}
		case !record.Undone:
			r.remember(record.Command, record.Note, record.Outcome)
			leftPaused = record.Note[noteDown] != ""
			if len(events) > 0 && len(record.Outcome.Tables) > 0 {
				d := r.dealer(record.Outcome.Tables[0])
				if has[table.Started](events) {
					d.told = nil
				}
				d.told = append(d.told, events...)
			}
		}
	}
	return leftPaused
}

// skipDowntime pauses the clock as of the last command, and resumes it now.
func (r *Room) skipDowntime(leftPaused bool) (err error) {
	last := r.lastCommand()
	if clock := r.event.Clock(last); clock.Started && !clock.Paused && !clock.Finished {
		_, err = r.record(last, tournament.Pause{}, journal.Note{noteDown: "true"})
		leftPaused = err == nil
	}
	if leftPaused {
		_, err = r.record(time.Now(), tournament.Resume{}, nil)
	}
	return err
}

func (d *dealer) restart() {
	status, err := d.room.event.Status(d.table)
	if err != nil {
		return // it has been broken
	}
	d.token = cmp.Or(d.token, newToken())
	if status.Waiting != table.WaitNothing || d.seats == [len(d.seats)]tournament.PlayerID{} {
		d.seats = status.Players
	}
	d.follow(tournament.Outcome{}, Event{})
}
