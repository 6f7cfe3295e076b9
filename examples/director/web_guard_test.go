package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABarePortMeansLoopback(t *testing.T) {
	for text, want := range map[string]string{"8080": "127.0.0.1:8080", ":8080": "127.0.0.1:8080", "0.0.0.0:80": "0.0.0.0:80", "[::1]:80": "[::1]:80", "": "", "room": "", "70000": ""} {
		got, err := parseListen(text)
		assert.Equal(t, want, got)
		assert.Equal(t, want == "", err != nil, text)
	}
}

func TestAPortInUseLeavesNoJournal(t *testing.T) {
	taken, c := httptest.NewServer(nil), newClub(t)
	defer taken.Close()
	assert.Contains(t, c.refuse("", "-listen", taken.Listener.Addr().String()), "choose another port")
	assert.NoFileExists(t, c.path("journal"))
}

func TestOnlyOurHostNamesAreAnswered(t *testing.T) {
	local, room := address{loopback: true, names: []string{"localhost"}}, address{names: []string{"localhost", "laptop"}}
	for host, want := range map[string][2]bool{
		"localhost:80": {true, true}, "127.0.0.1": {true, true}, "[::1]:80": {true, true}, "192.0.2.7:80": {false, true},
		"LAPTOP:80": {false, true}, "other.example": {}, "localhost.other.example:80": {}, "": {},
	} {
		assert.Equal(t, want, [2]bool{local.answersTo(host), room.answersTo(host)}, host)
	}
}

func TestARefusedRequestChangesNothing(t *testing.T) {
	r := newRoom(t, fourPlayers)
	before := r.read("journal.jsonl")
	try := func(client *http.Client, words string, change func(*http.Request)) int {
		request := r.request("/director/do", r.form("add", words))
		change(request)
		status, _ := r.send(client, request)
		return status
	}
	assert.Equal(t, http.StatusForbidden, try(http.DefaultClient, "Ed", func(*http.Request) {}))
	assert.Equal(t, http.StatusForbidden, try(r.client, "Ed", func(q *http.Request) { q.Header.Set("Origin", "http://other.example") }))
	assert.Equal(t, http.StatusForbidden, try(r.client, "Ed", func(q *http.Request) { q.Header.Set("Sec-Fetch-Site", "same-site") }))
	assert.Equal(t, http.StatusMisdirectedRequest, try(r.client, "Ed", func(q *http.Request) { q.Host = "other.example" }))
	assert.Equal(t, http.StatusRequestEntityTooLarge, try(r.client, strings.Repeat("x", mostBodyBytes), func(*http.Request) {}))
	for _, path := range append(directorPaths, "/director/results.csv") {
		status, body := r.send(http.DefaultClient, r.request(path, nil))
		assert.Equal(t, http.StatusForbidden, status, path)
		assert.NotContains(t, body, "Ana")
	}
	for _, path := range publicPaths {
		status, _ := r.send(r.client, r.request(path, r.form("add", "Ed")))
		assert.Equal(t, http.StatusMethodNotAllowed, status, path)
	}
	assert.Contains(t, r.text("/director/show/pause"), "There is no such page.")
	assert.Equal(t, before, r.read("journal.jsonl"))
}

func TestAPageNamesNoFile(t *testing.T) {
	r := newRoom(t, fourPlayers)
	for _, verb := range []string{"export", "exporter", "rulebook", "quit", "watch"} {
		assert.Contains(t, r.tap(verb, r.path("out.html")), "works only at the console")
	}
	r.write("flight.csv", "name,chips\nHidden,5000\n")
	r.write("a flight.csv", "name,chips\nHidden,5000\n")
	t.Chdir(r.dir)
	for _, c := range [][2]string{
		{"league", r.dir}, {"season", "."}, {"qualify", "flight.csv"}, {"qualify", "flight.csv pool 20"},
		{"change", "structure flight.csv"}, {"differences", "flight.csv"}, {"diff", "tda2024\u00a0" + r.path("flight.csv")},
	} {
		assert.Contains(t, r.tap(c[0], c[1]), "can be named only at the console", c)
	}
	assert.Contains(t, r.tap("qualify", "a flight.csv"), "neither a file, nor a name and its chips")
	assert.Contains(t, r.tap("differences", "tda2024"), "tda2024 (+)")
	assert.Contains(t, r.tap("add", "Jo /K"), "Done: register Jo /K.")
	assert.Contains(t, r.tap("penalty", "#1; 1 hand; said a: b"), "Done: ")
	form := r.form("clock", "")
	form.Set("next", "//other.example/")
	assert.Contains(t, r.submit(form), "Register a player")
}

func TestWrongKeysAreLimited(t *testing.T) {
	r := newRoom(t, "")
	try := func(key string) int {
		status, _ := r.send(r.client, r.request("/director?key="+key, nil))
		return status
	}
	for range mostWrongKeys {
		assert.Equal(t, http.StatusForbidden, try("wrong"))
	}
	assert.Equal(t, http.StatusTooManyRequests, try(r.key))
	r.get("/director") // whoever is in stays in
	r.elapsed.Store(int64(time.Minute))
	assert.Equal(t, http.StatusOK, try(r.key))
}

type fakeConn struct {
	net.Conn
	from   netip.Addr
	closed bool
}

func (c *fakeConn) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(c.from, 1))
}

func (c *fakeConn) Close() error {
	c.closed = true
	return nil
}

func TestConnectionsAreLimited(t *testing.T) {
	for from, most := range map[string]int{"192.0.2.7": mostConnectionsEach, "127.0.0.1": mostConnections} {
		var open connections
		admits := func() bool {
			conn := &fakeConn{from: netip.MustParseAddr(from)}
			if open.track(conn, http.StateNew); conn.closed {
				open.track(conn, http.StateClosed)
			}
			return !conn.closed
		}
		for range most {
			require.True(t, admits())
		}
		assert.False(t, admits())
		open.track(&fakeConn{from: netip.MustParseAddr(from)}, http.StateClosed)
		assert.True(t, admits())
	}
	var full feed
	full.open.Store(mostFeeds)
	assert.HTTPStatusCode(t, full.serve, http.MethodGet, "/feed", nil, http.StatusServiceUnavailable)
}

func TestNamesStayTextAndNoPageHoldsASecret(t *testing.T) {
	const name = `<img src=x>"'{{.}}`
	r := newRoom(t, "add "+name+"\nadd Bo\nadd Cy", "-points", "neau")
	address := r.request("/director", nil).URL
	secrets := []string{r.key, r.client.Jar.Cookies(address)[0].Value, "987654321"}
	for _, commands := range []string{"", "draw", "start\npenalty #1; 1 hand; " + name, "bust bo\nbust cy"} {
		r.types(commands)
		for _, path := range slices.Concat(publicPaths, directorPaths) {
			page := r.get(path)
			for _, secret := range append(secrets, "<img src=x") {
				assert.NotContains(t, page, secret, path)
			}
		}
		assert.Contains(t, r.text("/players"), name)
	}
}
