package journal_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

func TestMain(m *testing.M) {
	if path := os.Getenv(victimVariable); path != "" {
		playUntilKilled(path)
	}
	seeded.Main(m)
}

var evening = time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)

// timeOf is when the tests give their nth command.
func timeOf(n int) time.Time { return evening.Add(time.Duration(n) * time.Second) }

// terms are those of a short event at tables of four, with a race at its break.
func terms(game table.Game, seed uint64) tournament.Config {
	level := func(small table.Chips) tournament.Level {
		stakes := table.Stakes{SmallBlind: small, BigBlind: 2 * small}
		if game.HasUpcards() {
			stakes = table.Stakes{Ante: small, SmallBet: 4 * small}
		}
		return tournament.Level{Stakes: stakes, Duration: 80 * time.Second}
	}
	return tournament.Config{
		Game: game, Seats: 4, Chip: 25, Entry: tournament.Purchase{Chips: 1500, Price: 20},
		Levels:   []tournament.Level{level(25), {Break: true, Duration: time.Minute, Race: 100}, level(100), level(300)},
		Shuffler: card.Seeded(seed),
	}
}

// nextCommand is what bots and an obliging director do as their nth command,
// or nil at the end. It depends on the state alone, so a resumed run goes on alike.
func nextCommand(j *journal.Journal, players, n int) tournament.Command {
	at := timeOf(n)
	clock := j.Clock(at)
	switch {
	case clock.Finished:
		return nil
	case clock.Players < players:
		return tournament.Register{Name: "Bot " + strconv.Itoa(clock.Players+1)}
	case !clock.Started:
		return tournament.Start{}
	}
	if proposal := j.Proposal(at); proposal != nil {
		return proposal
	}
	tables := j.Tables()
	for i := range tables {
		id := tables[(n+i)%len(tables)]
		status, _ := j.Status(id)
		switch {
		case status.Waiting == table.WaitCards:
			return tournament.Deal{Table: id}
		case status.Waiting != table.WaitNothing:
			const gestureOneIn = 4
			view, _ := j.View(id, status.Turn)
			bot := bot.Bot(status.Players[status.Turn])
			if gesture, ok := bot.Gesture(view, gestureOneIn); ok {
				return tournament.Gesture{Table: id, Seat: status.Turn, Gesture: gesture}
			}
			return tournament.Act{Table: id, Seat: status.Turn, Action: bot.Action(view)}
		case j.Ready(at, id) == nil:
			return tournament.StartHand{Table: id}
		}
	}
	return tournament.AdjustClock{By: -time.Hour} // ends the break
}

// play gives up to count more commands.
func play(t require.TestingT, j *journal.Journal, players, count int) {
	last, _ := j.Last()
	for n := last.Number + 1; n <= last.Number+count; n++ {
		command := nextCommand(j, players, n)
		if command == nil {
			return
		}
		_, err := j.Apply(timeOf(n), command)
		require.NoError(t, err, "command %d: %#v", n, command)
	}
}

// deepStacks are terms on which tables of nine play for ever.
func deepStacks() tournament.Config {
	config := terms(table.Holdem, 1)
	config.Seats, config.Entry.Chips, config.Levels = 9, 1e9, config.Levels[:1]
	return config
}

// passive is what a table does next if everybody checks or calls.
func passive(j *journal.Journal, id tournament.TableID) tournament.Command {
	switch view, _ := j.View(id, table.NoSeat); view.Waiting {
	case table.WaitNothing:
		return tournament.StartHand{Table: id}
	case table.WaitCards:
		return tournament.Deal{Table: id}
	default:
		return tournament.Act{Table: id, Seat: view.Turn, Action: view.Legal.Passive()}
	}
}

// playTables gives so many commands at each of the first tables, from a goroutine each.
func playTables(t assert.TestingT, j *journal.Journal, tables, commands int) {
	var playing sync.WaitGroup
	for _, id := range j.Tables()[:tables] {
		playing.Go(func() {
			for range commands {
				_, err := j.Apply(evening, passive(j, id))
				assert.NoError(t, err)
			}
		})
	}
	playing.Wait()
}

func open(t require.TestingT, storage journal.Storage, config tournament.Config) *journal.Journal {
	j, err := journal.Open(storage, config)
	require.NoError(t, err)
	return j
}

// state returns the whole state, secrets included.
func state(t require.TestingT, event interface{ Save() ([]byte, error) }) string {
	saved, err := event.Save()
	require.NoError(t, err)
	return string(saved)
}

func reopened(t require.TestingT, storage journal.Storage) string {
	j, err := journal.Reopen(storage)
	require.NoError(t, err)
	return state(t, j)
}

// text returns the lines as a file holds them.
func text(storage journal.Storage) (all []byte) {
	for line, err := range storage.Lines() {
		check(err)
		all = append(append(all, line...), '\n')
	}
	return all
}

func tempFile(tb testing.TB, content []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "journal.jsonl")
	require.NoError(tb, os.WriteFile(path, content, 0o600))
	return path
}

func openFile(tb testing.TB, path string) *journal.File {
	tb.Helper()
	file, err := journal.OpenFile(path)
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = file.Close() }) // some tests have closed it
	return file
}

// rounds returns how many times a test goes round: more if rapid is told to check more.
func rounds(usual int) int {
	checks, _ := strconv.Atoi(flag.Lookup("rapid.checks").Value.String())
	return max(usual*checks/100, usual)
}

// playRoughly tries so many more commands among nine players, with gestures,
// incidents, decisions, absences, re-entries and undos. Some are refused.
func playRoughly(j *journal.Journal, random *rand.Rand, count int) {
	last, _ := j.Last()
	for n := last.Number + 1; n <= last.Number+count; n++ {
		command := nextCommand(j, 9, n)
		if act, acts := command.(tournament.Act); acts {
			command = roughen(j, act, random)
		}
		if _, err := j.Apply(timeOf(n), command); err == nil && random.IntN(40) == 0 {
			last, _ := j.Last()
			_ = j.Undo(timeOf(n), last.Number-random.IntN(2))
		}
	}
}

func roughen(j *journal.Journal, act tournament.Act, random *rand.Rand) tournament.Command {
	view, _ := j.View(act.Table, act.Seat)
	seat, player, example := view.Seats[random.IntN(len(view.Seats))].Seat, tournament.PlayerID(1+random.IntN(9)), random.Int()
	switch random.IntN(24) {
	case 0, 1:
		return tournament.Gesture{Table: act.Table, Seat: seat, Gesture: floortest.Gestures(view, seat).Example(example)}
	case 2, 3:
		return tournament.Report{Table: act.Table, Incident: floortest.Incidents(view, false).Example(example)}
	case 4:
		return tournament.Decide{Table: act.Table, Decision: floortest.Decisions(view, []table.Ruling{{Number: 1, Seat: seat}}).Example(example)}
	case 5:
		return tournament.Reenter{Player: player}
	case 6:
		return tournament.SetPresence{Player: player, Presence: tournament.Presence(random.IntN(6) / 4 * random.IntN(3))}
	case 7, 8:
		act.Action = table.RaiseTo(view.Legal.MinRaise)
	case 9:
		act.Action = table.Action{Move: table.AllIn}
	}
	return act
}
