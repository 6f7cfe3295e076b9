package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

const asServer = "CROUPIER_TEST_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		main()
	}
	os.Exit(m.Run())
}

func runWith(args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	return run(args, &out, &errs), out.String(), errs.String()
}

func TestKilledAndStartedAgainItFinishesTheSameEvent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "evening.jsonl")
	args := []string{"-bots", "12", "-journal", path}
	server := exec.CommandContext(t.Context(), os.Args[0], args...)
	server.Env = append(os.Environ(), asServer+"=1")
	require.NoError(t, server.Start())
	var before []byte
	require.Eventually(t, func() bool {
		before, _ = os.ReadFile(path)
		return bytes.Count(before, []byte(`"type":"act"`)) >= 30
	}, time.Minute, 2*time.Millisecond)
	require.NoError(t, server.Process.Kill())
	require.Error(t, server.Wait())

	status, out, errs := runWith(args...)
	require.Zero(t, status, errs)
	assert.Regexp(t, `^listening on http://127\.0\.0\.1:\d+\n +1  Bot \d+ +\d+\n`, out)
	assert.Len(t, regexp.MustCompile(`(?m)^ +\d+  Bot`).FindAllString(out, -1), 12)
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, bytes.HasPrefix(after, before[:bytes.LastIndexByte(before, '\n')]))
	assert.NotContains(t, string(after), "live.timeouts")

	_, again, _ := runWith(args...)
	assert.Equal(t, strings.Split(out, "\n")[1:], strings.Split(again, "\n")[1:])
	for _, others := range [][]string{{"-bots", "11"}, {"-bots", "13"}, {"-bots", "11", "Ada"}} {
		status, _, errs = runWith(append(others, "-journal", path)...)
		assert.Equal(t, 1, status)
		assert.Equal(t, "server: the journal records an event with other players\n", errs)
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-bots 1": "at least two players", "-bots 1 -lang fr": "au moins deux joueurs", "-bots many": "whole number",
		"-listen 127.0.0.1": "missing port", "-journal .": "directory", "Ada ada": "Ada|ada",
	} {
		status, _, errs := runWith(strings.Fields(args)...)
		assert.NotZero(t, status, args)
		assert.Regexp(t, want, errs, args)
	}
}

func TestTheServerIsUnder250Lines(t *testing.T) {
	lines := 0
	for _, name := range []string{"main.go", "handler.go"} {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		lines += bytes.Count(text, []byte("\n"))
	}
	assert.Less(t, lines, 250)
}

func headsUp(t *testing.T) (*live.Room, []string) {
	t.Helper()
	event, err := journal.Open(new(journal.Memory), tournament.Config{
		Entry: tournament.Purchase{Chips: 1000}, Levels: []tournament.Level{{Stakes: table.Stakes{SmallBlind: 10, BigBlind: 20}}},
	})
	require.NoError(t, err)
	keys, err := enter(event, options{people: []string{"Ada", "Bo"}})
	require.NoError(t, err)
	room, err := live.Open(event, live.Options{})
	require.NoError(t, err)
	t.Cleanup(room.Close)
	return room, keys
}

func TestKeysAndLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, keys := headsUp(t)
		handler := newHandler(room, keys)
		send := func(key, line, body string) *httptest.ResponseRecorder {
			method, path, _ := strings.Cut(line, " ")
			request, response := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
			request.Header.Set("Authorization", "Bearer "+key)
			handler(response, request)
			return response
		}
		synctest.Wait()
		var view live.View
		require.NoError(t, json.Unmarshal(send(keys[0], "GET /view", "").Body.Bytes(), &view))
		own, other := keys[view.Turn.Player-1], keys[2-view.Turn.Player]
		call := fmt.Sprintf(`{"turn":%q,"action":{"move":"call"}}`, view.Turn.Token)
		for _, c := range []struct {
			key, line, body string
			status          int
			want            string
		}{
			{"", "GET /view", "", 401, ""},
			{own[1:], "POST /act", call, 401, ""},
			{other, "POST /act", call, 422, "another player's"},
			{own, "GET /act", call, 404, ""},
			{own, "POST /act", `{"seat":1}`, 400, "unknown field"},
			{own, "POST /act", strings.Repeat(" ", largestBody) + call, 400, "too large"},
			{other, "POST /plan", strings.Replace(call, "call", "fold", 1), 200, ""},
			{own, "POST /act", call, 200, `{"move":"call","to":20}`},
			{own, "POST /act", call, 200, `{"move":"call","to":20}`},
			{own, "POST /sit-out", "", 200, ""},
			{own, "POST /sit-in", "", 200, ""},
		} {
			response := send(c.key, c.line, c.body)
			assert.Equal(t, c.status, response.Code, c)
			assert.Contains(t, response.Body.String(), c.want)
		}

		<-time.After(time.Second)
		for range requestsASecond {
			require.Equal(t, http.StatusOK, send(own, "GET /view", "").Code)
		}
		assert.Equal(t, http.StatusTooManyRequests, send(own, "GET /view", "").Code)
		assert.Equal(t, http.StatusOK, send(other, "GET /view", "").Code)
		<-time.After(time.Second)
		room.Close()
		assert.Equal(t, http.StatusServiceUnavailable, send(own, "GET /view", "").Code)
	})
}

func TestAKeyHoldsOnlySoManyFeeds(t *testing.T) {
	room, keys := headsUp(t)
	server := httptest.NewServer(newHandler(room, keys))
	defer server.Close()
	defer room.Close()
	for n := range requestsAtOnce + 1 {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+"/feed", nil)
		require.NoError(t, err)
		request.Header.Set("Authorization", "Bearer "+keys[0])
		response, err := server.Client().Do(request)
		require.NoError(t, err)
		defer response.Body.Close() //nolint:errcheck // it is only read
		line, _ := bufio.NewReader(response.Body).ReadString('\n')
		assert.Equal(t, n < requestsAtOnce, strings.Contains(line, `"view":`))
		assert.Equal(t, n == requestsAtOnce, response.StatusCode == http.StatusTooManyRequests)
	}
}
