package tournament

import (
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Tournament is an event of any number of tables, from registration to the last
// prize. Every change is a [Command], given to [Tournament.Apply].
//
// It is safe for concurrent use: each call is atomic, and only
// [Tournament.PlayHands] waits for a player, so that each table can have its own
// goroutine. Get one from [New] or [Restore].
type Tournament struct {
	mu sync.Mutex

	config    Config // as amended
	begun     Config
	schedule  []stage
	shotClock time.Duration // the house's, which is asked once
	faceDown  rules.House   // the house while all-ins are held, built on first use
	progress
	room

	entrants  []entrant // by PlayerID, from 1
	byName    nameIndex
	field     int // entrants who have had a seat, or will at the draw, and have not withdrawn
	reentries int
	exits     []exit // from the last place up

	ledger Ledger
	payout payout

	// These belong to the command being applied.
	outcome     Outcome
	events      table.Events // in a buffer that the next command reuses
	detail      detail
	timerBefore timer
	undo        undo
	replay      *replay // its recorded outcome, or nil in live play

	tableLists shortLists[TableID]
	eventLists shortLists[table.Event]
	changed    *partNumbers // nil unless the tournament is tracked
}

// progress is the state of the event as a whole.
type progress struct {
	Drawn   bool  `json:"drawn,omitzero"`
	Started bool  `json:"started,omitzero"`
	Timer   timer `json:"timer"`

	Lots  card.Shuffler `json:"lots"`  // for seats
	Decks card.Shuffler `json:"decks"` // split once for each table

	Chip table.Chips `json:"chip"` // the largest that any table has as its smallest

	Rounds       int    `json:"rounds,omitzero"` // rounds of exits: players who go out together share one
	Eliminations int    `json:"eliminations,omitzero"`
	HeadsUpHands int    `json:"headsUpHands,omitzero"`
	Hands        int    `json:"hands,omitzero"`
	Bubble       bubble `json:"bubble,omitzero"`

	DeclaredRebuys []PlayerID `json:"declaredRebuys,omitempty"` // not yet made
	Agreed         []Share    `json:"agreed,omitempty"`         // the deal that ended the event

	Amended *amendable `json:"amended,omitempty"` // nil while the terms are those that it began with
	Waiting []PlayerID `json:"waiting,omitempty"`
	Takings takings    `json:"takings,omitzero"`
	Carried carried    `json:"carried,omitzero"`
	Deal    lockedDeal `json:"deal,omitzero"`
	Bagged  bool       `json:"bagged,omitzero"`
	// WinnerYields is set when a disqualification leaves nobody. The first release
	// could then place a disqualified player first, and its records still do.
	WinnerYields bool `json:"winnerYields,omitzero"`
}

// New returns a tournament that is open for registration. It returns a
// [*table.SetupError] for terms that cannot be played.
func New(config Config) (*Tournament, error) {
	t, err := newEmpty(config)
	if err != nil {
		return nil, err
	}
	t.Lots, t.Decks, t.Chip = config.Shuffler.Split(), config.Shuffler.Split(), t.config.Chip
	return t, nil
}

func newEmpty(config Config) (*Tournament, error) {
	config, err := config.complete()
	if err != nil {
		return nil, err
	}
	config.Shuffler = card.Shuffler{} // a secret, which Config must not hand out
	shotClock, err := config.House.ShotClock()
	if err != nil {
		return nil, err
	}
	return &Tournament{config: config, begun: config, shotClock: shotClock, schedule: scheduleOf(config), byName: newNameIndex()}, nil
}

// Apply carries out a command at the caller's time, and says what it caused.
// The same commands at the same times always give the same tournament. A time
// before an earlier command's counts as that command's.
//
// A refused command changes nothing. Its error is a [*RefusedError], or the
// one that the hand, the race or a faulty rule gave.
func (t *Tournament) Apply(at time.Time, command Command) (Outcome, error) {
	return t.apply(at, command, nil)
}

func (t *Tournament) apply(at time.Time, command Command, record *replay) (outcome Outcome, err error) {
	if isNil(command) {
		return Outcome{}, refuse(BadCommand, "there is no command")
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.beginCommand(at, withEvents); err != nil {
		return Outcome{}, err
	}
	t.replay = record
	err = t.endCommand(&outcome, command.apply(t))
	return outcome, err
}

// detail says whether the outcome of a command is to have its events.
type detail bool

const withEvents, withoutEvents detail = true, false

// The years of a time that can be saved are 0 to lastYear.
const lastYear = 9999

// beginCommand moves the clock to the time of a command.
func (t *Tournament) beginCommand(at time.Time, wanted detail) error {
	if t.schedule == nil {
		return refuse(BadCommand, "a Tournament comes from New or Restore")
	}
	t.timerBefore, t.detail = t.Timer, wanted
	if at.Equal(t.Timer.Now) {
		return nil
	}
	if year := at.UTC().Year(); year < 0 || year > lastYear {
		return refuse(BadCommand, "the year is %d: want 0 to %d", year, lastYear)
	}
	t.Timer = t.timerAt(at)
	return nil
}

// endCommand hands over what a command caused. If it was refused, it puts the clock back instead.
func (t *Tournament) endCommand(outcome *Outcome, refusal error) error {
	if refusal == nil {
		t.advanceRound()
		t.advanceOrbit()
		if len(t.DeclaredRebuys) > 0 {
			t.dropDeclared(t.rebuyLapsed)
		}
		o := &t.outcome
		if len(o.Tables) > 1 || len(o.Players) > 1 {
			o.Tables, o.Players = inOrder(o.Tables), inOrder(o.Players)
		}
		if t.changed != nil {
			t.changed.add(o.Footprint)
		}
		if len(t.events) > 0 {
			o.Events = t.eventLists.copyOf(t.events...)
		}
		o.NewLevel = t.Timer.Stint != t.timerBefore.Stint
		*outcome = *o
	} else {
		t.Timer = t.timerBefore
	}
	t.outcome, t.events, t.replay = Outcome{}, t.events[:0], nil
	return refusal
}

func inOrder[ID TableID | PlayerID | int](ids []ID) []ID {
	if len(ids) < 2 {
		return ids
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// reindex brings the room up to date with a table that has changed.
func (t *Tournament) reindex(tbl *eventTable) {
	t.room.reindex(tbl)
	if t.changed != nil {
		t.changed.Tables = append(t.changed.Tables, tbl.id)
	}
}

// touch records that the command has changed a table.
func (t *Tournament) touch(tbl *eventTable) {
	t.reindex(tbl)
	t.outcome.Tables = append(t.outcome.Tables, tbl.id)
}

func (t *Tournament) touchPlayer(id PlayerID) { t.outcome.Players = append(t.outcome.Players, id) }

// markPlayer records a change that only follows from a command, so that the player is not in its footprint.
func (t *Tournament) markPlayer(id PlayerID) { t.changed.add(Footprint{Players: []PlayerID{id}}) }

// playersLeft returns the number of players who are still in.
func (t *Tournament) playersLeft() int { return t.field - len(t.exits) }

func (t *Tournament) finished() bool {
	return t.Started && (t.closed() || len(t.DeclaredRebuys)+len(t.Waiting) == 0 && (t.playersLeft() <= 1 || t.seatsWon()))
}

// closed reports whether the event was ended by agreement or by bagging, which no correction takes back.
func (t *Tournament) closed() bool { return t.Agreed != nil || t.Bagged }

// checkUnderWay refuses a command before the start, or after the end.
func (t *Tournament) checkUnderWay() error {
	switch {
	case !t.Started:
		return refuse(NotStarted, "the tournament has not started")
	case t.finished():
		return refuse(Finished, "the tournament is over")
	}
	return nil
}
