package dbtest

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

const serverVariable = "CROUPIER_TEST_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(serverVariable) == "" {
		os.Exit(m.Run())
	}
	if err := serve(database{os.Args[1], os.Args[2]}); !errors.Is(err, journal.ErrChanged) {
		log.Fatal(err)
	}
}

// terms have stacks so deep that the bots play on for as long as a test needs.
func terms() tournament.Config {
	return tournament.Config{
		Game: table.Holdem, Seats: 9, Entry: tournament.Purchase{Chips: 1e9}, Shuffler: card.Seeded(1),
		Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}}},
	}
}

// step gives the next command, and returns its number. The command depends on
// the state alone, so a resumed run goes on as an unbroken one would.
func step(j *journal.Journal) (int, error) {
	last, _ := j.Last()
	at := time.Date(2026, time.March, 6, 20, 0, last.Number, 0, time.UTC)
	_, err := j.Apply(at, nextCommand(j, at))
	return last.Number + 1, err
}

func nextCommand(j *journal.Journal, at time.Time) tournament.Command {
	switch clock := j.Clock(at); {
	case clock.Players < 9:
		return tournament.Register{Name: fmt.Sprint("Bot ", clock.Players+1)}
	case !clock.Started:
		return tournament.Start{}
	}
	if proposal := j.Proposal(at); proposal != nil {
		return proposal
	}
	id := j.Tables()[0]
	status, _ := j.Status(id)
	switch status.Waiting {
	case table.WaitNothing:
		return tournament.StartHand{Table: id}
	case table.WaitCards:
		return tournament.Deal{Table: id}
	default:
		view, _ := j.View(id, status.Turn)
		return tournament.Act{Table: id, Seat: status.Turn, Action: bot.Bot(status.Players[status.Turn]).Action(view)}
	}
}

// serve takes the tournament over and plays it, printing each acknowledged number.
func serve(d database) error {
	db, err := sql.Open(d.driver, d.source)
	if err != nil {
		return err
	}
	store, err := sqlstore.Open(context.Background(), db, patience)
	if err != nil {
		return err
	}
	storage, err := store.TakeOver(context.Background(), "friday")
	if err != nil {
		return err
	}
	j, err := journal.Open(storage, terms())
	for err == nil {
		var number int
		if number, err = step(j); err == nil {
			fmt.Println(number)
		}
	}
	return err
}

// server is another process, running serve.
type server struct {
	*exec.Cmd
	output       *bufio.Scanner
	acknowledged []int
}

func startServer(t *testing.T, d database) *server {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], d.driver, d.source)
	cmd.Env, cmd.Stderr = append(os.Environ(), serverVariable+"=1"), os.Stderr
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	return &server{Cmd: cmd, output: bufio.NewScanner(output)}
}

// listen collects acknowledgements until it has count of them, or the output ends.
func (s *server) listen(t *testing.T, count int) {
	t.Helper()
	for len(s.acknowledged) != count && s.output.Scan() {
		number, err := strconv.Atoi(s.output.Text())
		require.NoError(t, err)
		s.acknowledged = append(s.acknowledged, number)
	}
	require.NotEmpty(t, s.acknowledged)
}

// wait returns the last number that the server acknowledged, and how it ended.
func (s *server) wait(t *testing.T) (int, error) {
	t.Helper()
	s.listen(t, -1)
	return s.acknowledged[len(s.acknowledged)-1], s.Wait()
}

func TestAJournalIsTakenOverKilledAndResumedByOtherProcesses(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		unbroken, err := journal.Open(new(journal.Memory), terms())
		require.NoError(t, err)
		for range 3 {
			first := startServer(t, d)
			first.listen(t, 20)
			second := startServer(t, d)
			last, err := first.wait(t)
			require.NoError(t, err, "it ends well only on ErrChanged")
			second.listen(t, 20)
			assert.Equal(t, last+1, second.acknowledged[0])

			require.NoError(t, second.Process.Kill())
			last, err = second.wait(t)
			require.Error(t, err)

			// A takeover, unlike a read, waits for a commit that is on its way.
			resumed, err := journal.Reopen(takeOver(t, d.store(t), "friday"))
			require.NoError(t, err)
			kept, _ := resumed.Last()
			assert.Contains(t, []int{last, last + 1}, kept.Number)
			for number := 0; number < kept.Number; {
				number, err = step(unbroken)
				require.NoError(t, err)
			}
			assert.Equal(t, state(t, unbroken), state(t, resumed))

			report, err := journal.Reopen(read(t, d.store(t), "friday"))
			require.NoError(t, err)
			_, err = step(report)
			require.ErrorIs(t, err, sqlstore.ErrReadOnly)
			assert.Equal(t, state(t, unbroken), state(t, report))
		}
	})
}

func state(t *testing.T, j *journal.Journal) string {
	t.Helper()
	saved, err := j.Save()
	require.NoError(t, err)
	return string(saved)
}
