package tournament

import (
	"time"

	"github.com/croupier/croupier/table"
)

// Clock is what a display shows.
type Clock struct {
	// At is the time asked for, or the last command's if that is later.
	At time.Time `json:"at"`

	Started     bool `json:"started"`
	Paused      bool `json:"paused"`
	HandForHand bool `json:"handForHand"`
	Finished    bool `json:"finished"`
	EntriesOpen bool `json:"entriesOpen"`
	// CountDue is set while a race is due, and no table has the counts that a [Race] needs.
	CountDue bool `json:"countDue,omitzero"`

	Index  int   `json:"index"`  // of Level in Config.Levels
	Number int   `json:"number"` // of the level, from 1; at a break, of the one before
	Level  Level `json:"level"`
	Next   Level `json:"next,omitzero"` // zero at the last level

	// Stakes are those of the next hand to start, as the house sets them. In a mix
	// of both families they are the board games', and StudStakes the others'.
	Stakes     table.Stakes `json:"stakes"`
	StudStakes table.Stakes `json:"studStakes,omitzero"`

	// Each is zero unless the level ends that way.
	TimeLeft         time.Duration `json:"timeLeft,omitzero"`
	EliminationsLeft int           `json:"eliminationsLeft,omitzero"`

	Players      int         `json:"players"`
	Entries      int         `json:"entries"`          // with re-entries, and those of any flights
	Waiting      int         `json:"waiting,omitzero"` // for a seat
	PlayersLeft  int         `json:"playersLeft"`
	Tables       int         `json:"tables"`
	Hands        int         `json:"hands"` // played to their end, at all tables
	AverageStack table.Chips `json:"averageStack"`
	Pool         Money       `json:"pool"` // with what the house adds
	RebuyPrice   Money       `json:"rebuyPrice,omitzero"`
	PaidPlaces   int         `json:"paidPlaces"`
}

// Clock returns the display at the caller's time.
func (t *Tournament) Clock(at time.Time) Clock {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.schedule == nil {
		return Clock{}
	}
	tm := t.timerAt(at)
	level := t.schedule[tm.Index]
	clock := Clock{
		At: tm.Now, Started: t.Started, Paused: tm.Paused, HandForHand: t.Bubble.On, Finished: t.finished(),
		EntriesOpen: t.entriesOpen(tm) && !t.finished(),
		CountDue:    t.ledger.Uncounted != 0 && !t.finished() && t.raceDue(t.chipAt(tm)) && t.proposeRace() == nil,
		Index:       tm.Index, Number: level.number, Level: level.Level, RebuyPrice: level.rebuyPrice,
		Players: t.field, Entries: t.entries(), Waiting: len(t.Waiting), PlayersLeft: t.playersLeft(), Tables: t.open.Len(), Hands: t.Hands,
		AverageStack: t.ledger.InPlay() / table.Chips(max(t.playersLeft(), 1)), Pool: t.prizePool(), PaidPlaces: t.paidPlaces(),
	}
	board, hasBoard := t.config.findGame(t.levelGame(tm), table.Game.HasBlinds)
	clock.Stakes, _ = t.config.House.Blinds(t.progressAt(tm, board)) // a faulty rule is reported when a hand starts
	if stud, hasStud := t.config.findGame(board, table.Game.HasUpcards); hasBoard && hasStud {
		clock.StudStakes, _ = t.config.House.Blinds(t.progressAt(tm, stud))
	}
	if tm.Index+1 < len(t.schedule) {
		clock.Next = t.schedule[tm.Index+1].Level
		if level.Duration > 0 {
			clock.TimeLeft = level.Duration - tm.Elapsed
		}
		if level.Eliminations > 0 {
			clock.EliminationsLeft = level.Eliminations - tm.Outs
		}
	}
	return clock
}
