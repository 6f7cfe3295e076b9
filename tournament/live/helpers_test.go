package live_test

import (
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

var (
	fold  = table.Action{Move: table.Fold}
	check = table.Action{Move: table.Check}
	call  = table.Action{Move: table.Call}
	allIn = table.Action{Move: table.AllIn}
)

func blinds(big table.Chips) table.Stakes { return table.Stakes{SmallBlind: big / 2, BigBlind: big} }

func terms(seats int) tournament.Config {
	return tournament.Config{
		House: rules.TDA2024(), Seats: seats, Entry: tournament.Purchase{Chips: 10_000, Price: 100},
		Levels: []tournament.Level{{Stakes: blinds(100)}}, Shuffler: card.Seeded(1),
	}
}

// disk is a storage whose lines can be copied while it is in use, and that can be made to fail.
type disk struct {
	mu sync.Mutex
	journal.Memory
	refuses func(line []byte) bool
}

func (d *disk) Append(number int, line []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.refuses != nil && d.refuses(line) {
		return fmt.Errorf("no room for line %d", number)
	}
	return d.Memory.Append(number, line)
}

func (d *disk) refuse(refuses func(line []byte) bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.refuses = refuses
}

// rig is a room over a journal. It lives in a synctest bubble, whose time passes only when all else waits.
type rig struct {
	*live.Room
	t       *testing.T
	config  tournament.Config
	options live.Options
	disk    *disk
	journal *journal.Journal
}

// inRoom runs a test on a room whose players are registered, and whose tournament has yet to start.
func inRoom(t *testing.T, players int, config tournament.Config, options live.Options, test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		options.Shuffler = card.Seeded(1)
		if options.Log == nil {
			options.Log = slog.New(slog.NewTextHandler(failing{t}, nil))
		}
		r := &rig{t: t, config: config, options: options, disk: new(disk)}
		r.open()
		defer func() { r.Close() }()
		register(t, r.Room, players)
		test(r)
	})
}

// failing fails a test that logs anything.
type failing struct{ t *testing.T }

func (f failing) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", line)
	return len(line), nil
}

func register(tb testing.TB, room *live.Room, players int) {
	tb.Helper()
	for i := range players {
		_, err := room.Apply(tournament.Register{Name: fmt.Sprint("Player ", i+1)})
		require.NoError(tb, err)
	}
}

func (r *rig) open() {
	var err error
	r.journal, err = journal.Open(r.disk, r.config)
	require.NoError(r.t, err)
	r.Room, err = live.Open(r.journal, r.options)
	require.NoError(r.t, err)
	r.options.Shuffler.Uint64() // so that a restart does not deal the same decks again
}

// crash stops the room, and lets nothing more reach its disk.
func (r *rig) crash() {
	r.disk.refuse(func([]byte) bool { return true })
	r.Close()
	r.disk.refuse(nil)
}

func (r *rig) restartAfter(down time.Duration) {
	synctest.Wait()
	r.crash()
	pass(down)
	r.open()
	synctest.Wait()
}

// pass moves the bubble's clock on, and lets the room do all that is then due.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func (r *rig) apply(commands ...tournament.Command) {
	r.t.Helper()
	for _, command := range commands {
		_, err := r.Apply(command)
		require.NoError(r.t, err)
	}
	synctest.Wait()
}

func (r *rig) start() {
	r.apply(tournament.Start{})
	pass(r.options.Rest)
}

func (r *rig) view(id tournament.PlayerID) live.View {
	r.t.Helper()
	synctest.Wait()
	view, err := r.View(id)
	require.NoError(r.t, err)
	return view
}

func (r *rig) watch(n tournament.TableID) live.View {
	r.t.Helper()
	synctest.Wait()
	events, err := r.Watch(r.t.Context(), n, 0)
	require.NoError(r.t, err)
	return *first(events).View
}

func first(events iter.Seq[live.Event]) live.Event {
	for event := range events {
		return event
	}
	return live.Event{}
}

func (r *rig) turn(n tournament.TableID) live.Turn {
	r.t.Helper()
	turn := r.watch(n).Turn
	require.NotNil(r.t, turn)
	return *turn
}

// play takes each action for whoever is on turn at a table.
func (r *rig) play(n tournament.TableID, actions ...table.Action) {
	r.t.Helper()
	for _, action := range actions {
		turn := r.turn(n)
		_, err := r.Act(turn.Player, live.Choice{Turn: turn.Token, Action: action})
		require.NoError(r.t, err)
	}
	synctest.Wait()
}

// checkDown plays passively until the table waits for no decision, or comes to that street.
func (r *rig) checkDown(n tournament.TableID, until table.Street) {
	for view := r.watch(n); view.Turn != nil && view.Hand.Street != until; view = r.watch(n) {
		r.play(n, view.Turn.Legal.Passive())
	}
}

// tape is the events of one feed.
type tape struct {
	mu     sync.Mutex
	events []live.Event
}

func (r *rig) record(events iter.Seq[live.Event], err error) *tape {
	require.NoError(r.t, err)
	t := new(tape)
	go func() {
		for event := range events {
			t.mu.Lock()
			t.events = append(t.events, event)
			t.mu.Unlock()
		}
	}()
	synctest.Wait()
	return t
}

func (r *rig) listen(id tournament.PlayerID) *tape { return r.record(r.Feed(r.t.Context(), id, 0)) }

func (t *tape) all() []live.Event {
	synctest.Wait()
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.events)
}

func (t *tape) last() live.Event { return t.all()[len(t.all())-1] }

// handEnd returns the first event that ends a hand.
func (t *tape) handEnd() live.Event {
	return t.all()[slices.IndexFunc(t.all(), func(e live.Event) bool { return len(played[table.Ended](e)) > 0 })]
}

func played[E table.Event](events ...live.Event) (found []E) {
	for _, event := range events {
		for _, play := range event.Play {
			if e, ok := play.(E); ok {
				found = append(found, e)
			}
		}
	}
	return found
}

// actions returns the actions in the journal.
func (r *rig) actions() (acts []tournament.Act) {
	synctest.Wait()
	for _, entry := range r.journal.History() {
		if act, ok := entry.Command.(tournament.Act); ok {
			acts = append(acts, act)
		}
	}
	return acts
}

func requireRefused(t *testing.T, kind table.Refusal, err error) {
	t.Helper()
	var refused *table.RefusedError
	require.ErrorAs(t, err, &refused)
	require.Equal(t, kind, refused.Kind, refused.Cause)
}

// games returns games of every kind, with stakes for each.
func games(t *testing.T) map[string]tournament.Config {
	t.Helper()
	short := table.Holdem.Description()
	short.Lowest, short.Players, short.Streets[0].Down, short.MustPlay = card.Six, 7, 4, 2
	shortOmaha, err := short.Game()
	require.NoError(t, err)
	configs := map[string]tournament.Config{}
	for name, game := range map[string]table.Game{"holdem": table.Holdem, "razz": table.Razz, "short omaha": shortOmaha} {
		config := terms(0)
		config.Game, config.Levels = game, nil
		for big := table.Chips(400); big < 100_000; big *= 2 {
			stakes := blinds(big)
			if game.HasUpcards() {
				stakes = table.Stakes{Ante: big / 4, BringIn: big / 2, SmallBet: big, BigBet: 2 * big}
			}
			config.Levels = append(config.Levels, tournament.Level{Stakes: stakes, Hands: 3})
		}
		configs[name] = config
	}
	return configs
}
