package live

import (
	"cmp"
	"errors"
	"log/slog"
	"math"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// ErrClosed is the answer of a [Room] that has been closed, or was never opened.
var ErrClosed = errors.New("the room is closed")

// Tournament is a [*tournament.Tournament] or a *journal.Journal. It may gain
// methods, so a wrapper should embed one of the two.
type Tournament interface {
	Apply(time.Time, tournament.Command) (tournament.Outcome, error)
	Clock(time.Time) tournament.Clock
	Config() tournament.Config
	Game(time.Time, tournament.TableID) (tournament.TableGame, error)
	Player(tournament.PlayerID) (tournament.Player, error)
	Proposal(time.Time) tournament.Command
	Ready(time.Time, tournament.TableID) error
	Standings() []tournament.Player
	Status(tournament.TableID) (tournament.TableStatus, error)
	View(tournament.TableID, table.Seat) (table.View, error)
	WaitingList() []tournament.Player
}

// Options set the pace of a [Room]. The zero Options are usable.
type Options struct {
	Limit    time.Duration // for each decision; zero means 30 seconds
	Bank     time.Duration // each player's extra time for the whole event, spent once the limit has passed
	Timeouts int           // so many in a row sit a player out; zero means 2
	Rest     time.Duration // between two hands

	// Delay is how far [Room.Broadcast] runs behind. Zero means that there is no broadcast.
	Delay time.Duration

	// Shuffler is the source of every deck, in place of the tournament's. Zero is cryptographic.
	Shuffler card.Shuffler
	// Log is told why a table cannot go on. Nil means [slog.Default].
	Log *slog.Logger
}

func (o Options) complete() (Options, error) {
	const longest = 1000 * time.Hour
	if min(o.Limit, o.Bank, o.Rest, o.Delay) < 0 || max(o.Limit, o.Bank, o.Rest, o.Delay) > longest || o.Timeouts < 0 {
		return o, refuse(table.Impossible, "a room's options cannot be negative, nor its times longer than %v", longest)
	}
	o.Limit, o.Timeouts, o.Log = cmp.Or(o.Limit, 30*time.Second), cmp.Or(o.Timeouts, 2), cmp.Or(o.Log, slog.Default())
	return o, nil
}

// Room is a tournament that runs by itself. It is safe for concurrent use. Get one from [Open].
//
// A refused call changes nothing, and its error wraps a [*table.RefusedError]. Any
// other error is the server's own, such as a full disk, and the call can be made again.
type Room struct {
	event   Tournament
	options Options
	opened  time.Time

	mostBank time.Duration // that one decision can use before the house's shot clock runs out

	wakeFloor chan struct{}
	closing   chan struct{}
	closeOnce sync.Once
	floor     sync.WaitGroup
	done      chan struct{}

	// Whatever concerns one table shares mu and takes that dealer's lock, so that
	// tables wait for the disk side by side. The floor and the director take mu whole.
	mu      sync.RWMutex
	players map[tournament.PlayerID]*player
	dealers []*dealer        // by table; the first holds the players who have none
	clock   tournament.Clock // as last announced
	fault   string           // why the floor's last proposal failed
	open    bool
}

// player is guarded by the lock of their dealer, who changes only under the room's whole lock.
type player struct {
	id     tournament.PlayerID
	dealer *dealer
	feed   feed

	bank     time.Duration
	timeouts int // in a row
	away     bool
	arriving bool // they are about to get a view of their new table
	plan     table.Action
	pledge   Digest
	answers  []answer // the latest last
}

// Open runs a tournament from wherever it stands, until [Room.Close]. Meanwhile,
// every command must go through the room. The time since the tournament's last
// command is not counted against its level.
func Open(event Tournament, options Options) (*Room, error) {
	options, err := options.complete()
	switch {
	case err != nil:
		return nil, err
	case isNil(event) || len(event.Config().Levels) == 0:
		return nil, refuse(table.Impossible, "a room needs a tournament")
	case event.Config().ResultsOnly:
		return nil, refuse(table.Impossible, "a room cannot run tables whose players deal for themselves")
	}
	shotClock, err := event.Config().House.ShotClock()
	if err != nil {
		return nil, err
	}
	mostBank := time.Duration(math.MaxInt64)
	if shotClock > 0 {
		options.Limit = min(options.Limit, shotClock)
		mostBank = shotClock - options.Limit
	}
	r := &Room{
		event: event, options: options, mostBank: mostBank, opened: time.Now(), players: map[tournament.PlayerID]*player{},
		wakeFloor: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}), open: true,
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.restart(); err != nil {
		return nil, err
	}
	r.floor.Go(r.runFloor)
	return r, nil
}

func isNil(event Tournament) bool {
	value := reflect.ValueOf(event)
	return event == nil || value.Kind() == reflect.Pointer && value.IsNil()
}

// Done is closed when the tournament first ends. The room stays open for its readers, and for the director.
func (r *Room) Done() <-chan struct{} { return r.done }

// Close stops play where it stands, and ends the feeds. Once it has returned, the
// tournament may be saved, or its journal closed.
func (r *Room) Close() {
	if r.event == nil {
		return
	}
	r.closeOnce.Do(func() {
		close(r.closing)
		r.floor.Wait()
		r.mu.Lock()
		defer r.mu.Unlock()
		r.open = false
		for _, d := range r.dealers {
			d.alarm.stop()
			d.broadcast.alarm.stop()
		}
		r.recordTime(0)
	})
}

// Apply gives a command of the director's, such as [tournament.Register] or
// [tournament.Start], and tells the feeds of it. The outcome holds every card.
func (r *Room) Apply(command tournament.Command) (tournament.Outcome, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.open {
		return tournament.Outcome{}, ErrClosed
	}
	defer r.callFloor()
	return r.applyToRoom(command)
}

// applyToRoom gives a command that may concern any table.
func (r *Room) applyToRoom(command tournament.Command) (tournament.Outcome, error) {
	outcome, err := r.apply(command, nil)
	if err != nil {
		return outcome, err
	}
	var arrivals []*player
	arrive := func(id tournament.PlayerID, n tournament.TableID) {
		if p := r.player(id); !p.arriving {
			p.arriving, arrivals = true, append(arrivals, p)
		}
		r.player(id).sitAt(r.dealer(n))
	}
	for _, seating := range outcome.Seatings {
		arrive(seating.Player, seating.To.Table)
	}
	for _, id := range outcome.Reinstated { // since a restart, the room has not had them at a table
		if back, _ := r.event.Player(id); back.Spot.Table != 0 {
			arrive(id, back.Spot.Table)
		}
	}
	tables := slices.Clone(outcome.Tables)
	for _, id := range outcome.Players {
		if n := r.player(id).dealer.table; n != 0 && !slices.Contains(tables, n) {
			tables = append(tables, n)
		}
	}
	for _, n := range tables {
		var part tournament.Outcome
		if slices.Equal(outcome.Tables, []tournament.TableID{n}) {
			part = outcome
		}
		r.dealer(n).follow(part, Event{})
	}
	for _, p := range arrivals {
		p.arriving = false
		p.feed.push(p.dealer.viewEvent(p))
	}
	r.announceClock(len(outcome.Tables)+len(outcome.Players) == 0)
	return outcome, nil
}

// player returns a player, whom it adds if they are new.
func (r *Room) player(id tournament.PlayerID) *player {
	if r.players[id] == nil {
		r.players[id] = &player{id: id, dealer: r.dealer(0), bank: r.options.Bank, feed: r.newFeed()}
	}
	return r.players[id]
}

// dealer returns a table's dealer, whom it adds if the table is new.
func (r *Room) dealer(n tournament.TableID) *dealer {
	for int(n) >= len(r.dealers) {
		r.dealers = append(r.dealers, &dealer{
			room: r, table: tournament.TableID(len(r.dealers)), shuffler: r.options.Shuffler.Split(),
			restUntil: time.Now().Add(r.options.Rest), spectators: r.newFeed(), broadcast: broadcast{feed: r.newFeed()},
		})
	}
	return r.dealers[n]
}

func (p *player) sitAt(d *dealer) {
	p.dealer.players = slices.DeleteFunc(p.dealer.players, func(other *player) bool { return other == p })
	p.dealer, d.players = d, append(d.players, p)
}

// withPlayer calls do with the player's table locked.
func (r *Room) withPlayer(id tournament.PlayerID, do func(*player, *dealer) error) error {
	r.mu.RLock()
	defer r.mu.RUnlock()
	p := r.players[id]
	switch {
	case !r.open:
		return ErrClosed
	case p == nil:
		return refuse(table.Impossible, "there is no player %d", id)
	}
	p.dealer.mu.Lock()
	defer p.dealer.mu.Unlock()
	return do(p, p.dealer)
}

// locked calls do with the table locked, unless the room is closed.
func (d *dealer) locked(do func()) {
	d.room.mu.RLock()
	defer d.room.mu.RUnlock()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.room.open {
		do()
	}
}

func refuse(kind table.Refusal, format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.RefusedError{Kind: kind, Cause: why.English, French: why.French, Others: why.Others}
}

// reasonFor returns why the tournament refused something, or zero for any other error.
func reasonFor(err error) tournament.Reason {
	if refused := new(tournament.RefusedError); errors.As(err, &refused) {
		return refused.Reason
	}
	return 0
}

func isRefusal(err error) bool {
	var refused *table.RefusedError
	return errors.As(err, &refused)
}
