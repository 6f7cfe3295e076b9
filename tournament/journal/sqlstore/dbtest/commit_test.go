package dbtest

import (
	"bytes"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/journal/sqlstore"
)

var errCut = errors.New("the connection was cut")

// network lies between the driver and a real PostgreSQL.
type network struct {
	// atCommit, if set, is given the server's socket and the next commit, once.
	// The driver then finds the connection cut, and the socket is left to atCommit.
	atCommit atomic.Pointer[func(server net.Conn, commit []byte)]
	down     atomic.Bool // refuses new connections
}

type socket struct {
	net.Conn
	network *network
	cut     atomic.Bool
}

func (s *socket) Write(data []byte) (int, error) {
	if bytes.HasSuffix(data, []byte("COMMIT\x00")) {
		if fault := s.network.atCommit.Swap(nil); fault != nil {
			s.cut.Store(true)
			(*fault)(s.Conn, bytes.Clone(data))
		}
	}
	if s.cut.Load() {
		return len(data), nil
	}
	return s.Conn.Write(data)
}

func (s *socket) Read(data []byte) (int, error) {
	if s.cut.Load() {
		return 0, errCut
	}
	return s.Conn.Read(data)
}

func (s *socket) Close() error {
	if s.cut.Load() {
		return nil
	}
	return s.Conn.Close()
}

func (n *network) store(t *testing.T, d database) *sqlstore.Store {
	t.Helper()
	config, err := pgx.ParseConfig(d.source)
	require.NoError(t, err)
	config.TLSConfig = nil
	config.DialFunc = func(ctx context.Context, kind, address string) (net.Conn, error) {
		if n.down.Load() {
			return nil, errCut
		}
		conn, err := new(net.Dialer).DialContext(ctx, kind, address)
		if err != nil {
			return nil, err
		}
		t.Cleanup(func() { _ = conn.Close() }) // it may be closed already
		return &socket{Conn: conn, network: n}, nil
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { _ = db.Close() }) // its sockets may be closed already
	return open(t, db, 2*time.Second)
}

// cutAtCommit returns a writer of the line "a", whose next commit meets fault.
func (n *network) cutAtCommit(t *testing.T, d database, fault func(server net.Conn, commit []byte)) journal.GroupStorage {
	t.Helper()
	storage := takeOver(t, n.store(t, d), "friday")
	require.NoError(t, storage.Append(1, []byte("a")))
	n.atCommit.Store(&fault)
	return storage
}

// loseCommit closes the socket before the server has the commit.
func loseCommit(server net.Conn, _ []byte) { _ = server.Close() }

// loseAnswer closes the socket once the server has committed. If that fails, the test does.
func loseAnswer(server net.Conn, commit []byte) {
	_, _ = server.Write(commit)
	_, _ = server.Read(make([]byte, 1))
	_ = server.Close()
}

// checkOutcome appends two lines, and checks that the result tells the truth about them.
func checkOutcome(t *testing.T, d database, storage journal.GroupStorage, stored bool) {
	t.Helper()
	err := storage.AppendGroup(2, group("b", "c"))
	want := []string{"a", "b", "c", "next"}
	if stored {
		require.NoError(t, err)
	} else {
		require.Error(t, err)
		require.Regexp(t, "the connection was cut|the commit was not confirmed", err.Error())
		require.NotErrorIs(t, err, sqlstore.ErrInDoubt)
		want = []string{"a", "next"}
	}
	require.NoError(t, storage.Append(len(want), []byte("next")))
	assert.Equal(t, want, linesOf(t, read(t, d.store(t), "friday")))
}

func TestAConnectionCutInMidCommit(t *testing.T) {
	for name, test := range map[string]struct {
		fault  func(net.Conn, []byte)
		stored bool
	}{
		"the commit is lost": {loseCommit, false},
		"the answer is lost": {loseAnswer, true},
		"the commit arrives after the writer has begun to ask": {func(server net.Conn, commit []byte) {
			time.AfterFunc(200*time.Millisecond, func() { loseAnswer(server, commit) })
		}, true},
		"the server never hears of the cut": {func(net.Conn, []byte) {}, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDatabase(t, "pgx")
			checkOutcome(t, d, new(network).cutAtCommit(t, d, test.fault), test.stored)
		})
	}
}

func TestATakeoverWhileACommitIsInDoubt(t *testing.T) {
	for name, test := range map[string]struct {
		fault  func(net.Conn, []byte)
		stored bool
	}{
		"the answer is lost":                   {loseAnswer, true},
		"the commit is lost":                   {loseCommit, false},
		"the writer freezes, holding the lock": {func(net.Conn, []byte) {}, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDatabase(t, "pgx")
			first := new(network).cutAtCommit(t, d, func(server net.Conn, commit []byte) {
				test.fault(server, commit)
				second := takeOver(t, d.store(t), "friday")
				// The same bytes, which the first writer must not take for its own.
				require.NoError(t, second.Append(len(linesOf(t, second))+1, []byte("b")))
			})
			err := first.Append(2, []byte("b"))
			assert.Equal(t, test.stored, err == nil, "%v", err)
			kept := linesOf(t, first)
			require.ErrorIs(t, first.Append(len(kept)+1, []byte("late")), journal.ErrChanged)
			assert.Equal(t, append(kept, "b"), linesOf(t, read(t, d.store(t), "friday")))
		})
	}
}

func TestAnOutageAfterACommit(t *testing.T) {
	outage := func(t *testing.T, d database, n *network, begun func()) journal.GroupStorage {
		t.Helper()
		return n.cutAtCommit(t, d, func(server net.Conn, commit []byte) {
			loseAnswer(server, commit)
			n.down.Store(true)
			begun()
		})
	}
	t.Run("a short one is waited out", func(t *testing.T) {
		d, n := newDatabase(t, "pgx"), new(network)
		checkOutcome(t, d, outage(t, d, n, func() { time.AfterFunc(200*time.Millisecond, func() { n.down.Store(false) }) }), true)
	})
	t.Run("a long one stops the writer", func(t *testing.T) {
		d, n := newDatabase(t, "pgx"), new(network)
		storage := outage(t, d, n, func() {})
		require.ErrorIs(t, storage.Append(2, []byte("b")), sqlstore.ErrInDoubt)
		n.down.Store(false)
		require.ErrorIs(t, storage.Append(2, []byte("other")), sqlstore.ErrInDoubt)
		require.ErrorIs(t, storage.Append(3, []byte("other")), sqlstore.ErrInDoubt)
		assert.Equal(t, []string{"a"}, linesOf(t, storage))
		assert.Equal(t, []string{"a", "b"}, linesOf(t, takeOver(t, d.store(t), "friday")))
	})
}

func TestAJournalPassesOnTheDoubt(t *testing.T) {
	d, n := newDatabase(t, "pgx"), new(network)
	j, err := journal.Open(takeOver(t, n.store(t, d), "friday"), terms())
	require.NoError(t, err)
	fault := func(server net.Conn, commit []byte) {
		loseAnswer(server, commit)
		n.down.Store(true)
	}
	n.atCommit.Store(&fault)
	_, err = step(j)
	require.ErrorIs(t, err, sqlstore.ErrInDoubt)
	assert.Empty(t, j.Standings())

	j, err = journal.Reopen(takeOver(t, d.store(t), "friday"))
	require.NoError(t, err)
	assert.Len(t, j.Standings(), 1)
}

// failing is a real driver, one of whose statements reports an error.
type failing struct {
	driver    driver.Driver
	source    string
	countdown int  // to that statement
	runs      bool // whether it takes effect all the same
	statement string
}

func (f *failing) Driver() driver.Driver { return f.driver }

func (f *failing) Connect(context.Context) (driver.Conn, error) {
	conn, err := f.driver.Open(f.source)
	return failingConn{conn, f}, err
}

type failingConn struct {
	driver.Conn
	*failing
}

func (c failingConn) ExecContext(ctx context.Context, statement string, args []driver.NamedValue) (driver.Result, error) {
	inner := c.Conn.(driver.ExecerContext)
	if c.countdown--; c.countdown != 0 {
		return inner.ExecContext(ctx, statement, args)
	}
	if c.statement = statement; c.runs {
		_, err := inner.ExecContext(ctx, statement, args)
		return nil, errors.Join(errCut, err)
	}
	return nil, errCut
}

func TestAFaultAtEveryStatementInTurn(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		t.Helper()
		plain := d.pool(t)
		statements := 5 // busy_timeout, BEGIN, UPDATE, INSERT, COMMIT
		if d.driver == "pgx" {
			statements--
		}
		for _, runs := range []bool{false, true} {
			for n := 1; n <= statements; n++ {
				f := &failing{driver: plain.Driver(), source: d.source, runs: runs}
				db := sql.OpenDB(f)
				storage := takeOver(t, open(t, db, patience), "friday")
				require.NoError(t, storage.Append(1, []byte("a")))
				f.countdown = n
				checkOutcome(t, d, storage, runs && n == statements)
				assert.Equal(t, n == statements, f.statement == "COMMIT")
				require.NoError(t, db.Close())
				execute(t, plain, `DELETE FROM croupier_journals; DELETE FROM croupier_lines`)
			}
		}
	})
}
