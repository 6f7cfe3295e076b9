package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// room is the program, running with -listen, and a director's browser that has opened the link.
type room struct {
	*club
	url, key string
	client   *http.Client
	keyboard io.WriteCloser
	screen   *bufio.Scanner
	elapsed  atomic.Int64
	onClock  atomic.Pointer[func()] // called whenever the program reads the time
}

func newRoom(t *testing.T, commands string, flags ...string) *room {
	t.Helper()
	r := &room{club: newClub(t)}
	in, keyboard := io.Pipe()
	screen, out := io.Pipe()
	r.keyboard, r.screen = keyboard, bufio.NewScanner(screen)
	args := append([]string{"-journal", r.path("journal.jsonl"), "-seed", "987654321", "-listen", "0"}, flags...)
	go func() {
		run(args, in, out, out, func() time.Time {
			if do := r.onClock.Load(); do != nil {
				(*do)()
			}
			return r.now.Add(time.Duration(r.elapsed.Load()))
		})
		assert.NoError(t, out.Close())
	}()
	t.Cleanup(func() {
		go fmt.Fprintln(keyboard, "quit")
		_, _ = io.Copy(io.Discard, screen)
	})
	link := regexp.MustCompile(`(http://127.0.0.1:\d+)/director\?key=(\w+)`).FindStringSubmatch(r.until("key="))
	r.url, r.key = link[1], link[2]
	r.until("-listen 0.0.0.0")
	jar, _ := cookiejar.New(nil)
	r.client = &http.Client{Jar: jar}
	r.get("/director?key=" + r.key)
	r.types(commands)
	return r
}

// until reads the console up to a line that holds text, and returns all that it read.
func (r *room) until(text string) (read string) {
	for r.screen.Scan() {
		if read += r.screen.Text() + "\n"; strings.Contains(r.screen.Text(), text) {
			return read
		}
	}
	require.Fail(r, "the console ended", read)
	return read
}

// types gives commands at the console, and returns its answers.
func (r *room) types(commands string) string {
	go fmt.Fprint(r.keyboard, commands, "\nhelp quit\n")
	return r.until("quit: ")
}

func (r *room) send(client *http.Client, request *http.Request) (status int, body string) {
	response, err := client.Do(request)
	require.NoError(r, err)
	defer response.Body.Close() //nolint:errcheck // it is only read
	text, err := io.ReadAll(response.Body)
	require.NoError(r, err)
	return response.StatusCode, string(text)
}

func (r *room) request(path string, form url.Values) *http.Request {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(r.Context(), method, r.url+path, strings.NewReader(form.Encode()))
	require.NoError(r, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func (r *room) get(path string) string {
	r.Helper()
	status, body := r.send(r.client, r.request(path, nil))
	require.Equal(r, http.StatusOK, status, "%s: %s", path, body)
	require.NotContains(r, body, "%!")
	return body
}

var tags = regexp.MustCompile(`<[^>]*>`)

func textOf(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(page, " "))), " ")
}

func (r *room) text(path string) string { return textOf(r.get(path)) }

// form returns a command's form, as a page drawn now would send it.
func (r *room) form(verb, words string) url.Values {
	page, form := r.get("/director/more"), url.Values{"verb": {verb}, "w": {words}}
	for _, name := range []string{"seen", "proposal"} {
		form.Set(name, regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindStringSubmatch(page)[1])
	}
	return form
}

func (r *room) post(path string, form url.Values) string {
	status, body := r.send(r.client, r.request(path, form))
	require.Equal(r, http.StatusOK, status, body)
	return body
}

func (r *room) submit(form url.Values) string { return textOf(r.post("/director/do", form)) }
func (r *room) tap(verb, words string) string { return r.submit(r.form(verb, words)) }

// feed opens the feed, and returns a reader of its pulses.
func (r *room) feed() func() pulse {
	response, err := http.DefaultClient.Do(r.request("/feed", nil))
	require.NoError(r, err)
	r.Cleanup(func() { assert.NoError(r, response.Body.Close()) })
	require.Equal(r, http.StatusOK, response.StatusCode)
	lines := bufio.NewScanner(response.Body)
	return func() (p pulse) {
		require.True(r, lines.Scan())
		decoder := json.NewDecoder(strings.NewReader(strings.TrimPrefix(lines.Text(), "data: ")))
		decoder.DisallowUnknownFields()
		require.NoError(r, decoder.Decode(&p))
		lines.Scan()
		return p
	}
}

const fourPlayers = "add Ana\nadd Bo\nadd Cy\nadd Di\nstart"

var (
	publicPaths   = []string{"/", "/players", "/players/structure", "/players/prizes", "/players/rules", "/players/rules?q=string+bet", "/players/league"}
	directorPaths = []string{
		"/director", "/director/player/1", "/director/player/99", "/director/tables", "/director/floor", "/director/floor/talked", "/director/history",
		"/director/more", "/director/setup", "/director/show/standings", "/director/show/deal", "/director/show/league", "/director/show/account",
	}
)

func TestThePagesAndTheConsoleShareOneEvening(t *testing.T) {
	r := newRoom(t, fourPlayers)
	assert.Contains(t, r.tap("bust", "#2"), "[6] Done: bust Bo.")
	assert.Contains(t, r.types("clock"), "Players: 3 of 4")
	r.types("reenter bo")
	assert.Contains(t, r.text("/"), "Players 4 / 4 Average stack 12,500 250 big blinds Break in 80:00")
	assert.Contains(t, r.tap("undo", "7"), "Undone: [7] re-entry for Bo.")
	assert.Contains(t, r.text("/players"), "Bo 4th")
	assert.Contains(t, r.get("/director/results.csv"), "4,Bo,0")
}

func TestEveryVerbIsOnThePage(t *testing.T) {
	page := newRoom(t, "").get("/director/more")
	for _, group := range verbs() {
		for _, v := range group {
			name := v.name(0)
			assert.Equal(t, !slices.Contains(consoleOnly, name), strings.Contains(page, `name="verb" value="`+name+`"`), name)
		}
	}
}

func TestADoubleTapDoesNothingTwice(t *testing.T) {
	r := newRoom(t, fourPlayers)
	form := r.form("time", "+1")
	var taps sync.WaitGroup
	for range 8 {
		taps.Go(func() { assert.Contains(t, r.submit(form), "[6] Done: add 1:00 to the clock.") })
	}
	taps.Wait()
	assert.Contains(t, r.types("clock"), "21:00")
}

func TestAStalePageDoesNothingTwice(t *testing.T) {
	for _, c := range []struct{ verb, words, meanwhile string }{
		{"bust", "#1", "bust ana\nreenter ana"}, {"level", "", "level"}, {"rebuy", "#1", "rebuy ana"},
		{"bust", "#1", "bust ana by bo\nreenter ana"}, {"bust", "#1", "bust ana 300; bo 200\nreenter ana"}, {"count", "#1 500", "count ana 900"},
		{"undo", "", "undo"}, {"undo", "", "bust bo"}, {"hand", "1", "hand 1"}, {"bust", "#4", "undo\nundo\nadd Ed\nstart"},
	} {
		r := newRoom(t, fourPlayers, "-rebuy", "10000/10")
		form := r.form(c.verb, c.words)
		r.types(c.meanwhile)
		before := r.read("journal.jsonl")
		assert.Contains(t, r.submit(form), "The evening changed after this page was drawn", c)
		assert.Equal(t, before, r.read("journal.jsonl"), c)
	}
}

func TestTwoDirectorsWorkAtOnce(t *testing.T) {
	r := newRoom(t, fourPlayers)
	first, second := r.form("bust", "#1"), r.form("bust", "#2")
	assert.Contains(t, r.submit(first), "Done: bust Ana.")
	assert.Contains(t, r.submit(second), "Done: bust Bo.")
}

func TestOnlyTheProposalShownIsConfirmed(t *testing.T) {
	r := newRoom(t, "add A\nadd B\nadd C\nadd D\nadd E\nadd F\nadd G\nadd H\nstart", "-seats", "6")
	early := r.form("ok", "")
	r.types("bust #1\nbust #2\nbust #3")
	assert.Contains(t, r.submit(early), "The proposal has changed")
	r.elapsed.Store(int64(5 * time.Minute))
	assert.NotContains(t, r.text("/"), "Take your seats")
	assert.Contains(t, r.tap("ok", ""), "Done: draw the final table")
	assert.Regexp(t, `Take your seats .* H \d · \d`, r.text("/"))
}

func TestTheFeedFollowsTheJournalsClock(t *testing.T) {
	r := newRoom(t, fourPlayers)
	r.elapsed.Store(int64(25 * time.Minute))
	r.types("pause")
	next := r.feed()
	p := next()
	for p.Running || p.Level == 0 {
		p = next()
	}
	assert.Equal(t, pulse{Version: p.Version, Level: 1, Left: 15 * 60_000, ToBreak: 55 * 60_000}, p)
}

func TestCommandsGoOnBesideTwoHundredPhonesThatReadNothing(t *testing.T) {
	r := newRoom(t, fourPlayers)
	var phones []func() pulse
	for range 200 {
		phones = append(phones, r.feed())
	}
	for i := range 10 {
		require.Contains(t, r.tap("add", fmt.Sprint("Guest ", i)), "Done: register")
	}
	for _, next := range phones {
		for version := ""; !strings.HasPrefix(version, "0-15."); {
			version = next().Version
		}
	}
}

func TestSettingUpTheEvent(t *testing.T) {
	r := newRoom(t, "add Ana", "-fee", "3")
	before, form := r.read("journal.jsonl"), r.form("", "")
	form.Set("from", "/director/setup")
	for field, value := range map[string]string{"stack": "lots", "seats": "x", "house": "club.toml", "levels": "big blind,minutes\n100,soon"} {
		form.Set(field, value)
		assert.Contains(t, r.post("/director/setup", form), `id="`+field+`-error"`)
		form.Del(field)
	}
	assert.Equal(t, before, r.read("journal.jsonl"))

	for field, value := range map[string]string{"stack": "5000", "house": "tda2024", "buy-in": "30", "names": "Bo\r\n\r\nana\r\nCy", "levels": "Small blind\tBig blind\tMinutes\n10\t20\t12\n20\t40\t12"} {
		form.Set(field, value)
	}
	assert.Contains(t, r.post("/director/setup", form), "The event is set up.")
	assert.Contains(t, r.types("start\naccount"), "Level 1, 10/20, 12:00. Next: 20/40.\nPlayers: 3 of 3. Entries: 3. Average: 5,000. Prize pool: 90.")
	assert.Contains(t, r.text("/director/show/account"), "Fees 9")
	assert.Contains(t, r.text("/players/rules"), "tda2024")
	left, err := os.ReadDir(r.dir)
	require.NoError(t, err)
	assert.Len(t, left, 1)
	assert.Contains(t, r.post("/director/setup", r.form("", "")), "cannot be set up again")
}

func TestSettingUpAfterARestartKeepsTheSeatsAndTheLevels(t *testing.T) {
	const unusual = "Small blind,Big blind,BB ante,Minutes,Hands,Eliminations,Rebuy price\n10,20,,7.5,,,7.50\n20,40,40,,12,,\n30,60,60,,,2,\n0,100,,,,,"
	for game, file := range map[string]string{
		"holdem": "structure.csv", "horse": "structure-mixed.csv", "razz": "structure-razz.csv", "short-deck": "structure-short-deck.csv",
		"omaha": newClub(t).write("unusual.csv", unusual),
	} {
		earlier := newClub(t)
		_, errs, status := earlier.try("add Ana", "-game", game, "-seats", "5", "-structure", file)
		require.Zero(t, status, errs)
		r := newRoom(t, "", "-journal", earlier.path("journal"))
		before, page, form := r.types("structure"), r.get("/director/setup"), r.form("", "")
		form.Set("seats", regexp.MustCompile(`name="seats" value="(\d*)"`).FindStringSubmatch(page)[1])
		form.Set("levels", html.UnescapeString(regexp.MustCompile(`id="levels"[^>]*>([^<]*)`).FindStringSubmatch(page)[1]))
		assert.Equal(t, "5", form.Get("seats"), game)
		assert.Contains(t, textOf(r.post("/director/setup", form)), "The event is set up.", game)
		assert.Equal(t, before, r.types("structure"), game)
	}
}

// The clock is read before each registration, which shows what a crash at that moment would leave.
func TestTheJournalKeepsItsPlayersThroughoutASetUp(t *testing.T) {
	r := newRoom(t, "add Ana\nadd Bo")
	form := r.form("", "")
	form.Set("names", "Cy\nDi")
	var looks atomic.Int32
	look := func() {
		text, _ := os.ReadFile(r.path("journal.jsonl")) // a missing one has no players either
		assert.Regexp(t, `(?s)"Ana".*"Bo"`, string(text))
		looks.Add(1)
	}
	r.onClock.Store(&look)
	assert.Contains(t, r.post("/director/setup", form), "The event is set up.")
	r.onClock.Store(nil)
	assert.GreaterOrEqual(t, looks.Load(), int32(4))
	assert.Contains(t, r.types("add Ed\nclock"), "Players: 5 of 5")
}

func TestAPenaltyIsCountedDown(t *testing.T) {
	r := newRoom(t, fourPlayers)
	assert.Contains(t, r.tap("penalty", "#1; 1 round; talk"), "Ana Hands to miss: 4")
	assert.Contains(t, r.tap("hand", "1"), "Ana Hands to miss: 3")
	assert.Contains(t, r.types("history"), "Ana misses 1 round (talk)")
	assert.Contains(t, r.types("pénalité bo; avertissement; phone"), "Done: warn Bo (phone).")
	assert.Contains(t, r.tap("penalty", "#1; ages; talk"), "Want a penalty such as")
}

func TestThePlayersSeeTheLeagueWithoutItsMoney(t *testing.T) {
	r := newRoom(t, fourPlayers+"\nbust ana\nbust bo\nbust cy", "-points", "10/7/5")
	assert.Contains(t, r.text("/players/league"), "Rank Member Points Nights 1st Di 10 1 2nd Cy 7 1")
	assert.Contains(t, r.text("/director/show/league"), "Spent")
}

func TestTheTemplatesAndTheirFrenchAgree(t *testing.T) {
	matches := func(pattern, text string) map[string]bool {
		found := map[string]bool{}
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found[match[1]] = true
		}
		return found
	}
	names, err := fs.Glob(pageFiles, "pages/*")
	require.NoError(t, err)
	var source []byte
	for _, name := range names {
		text, err := pageFiles.ReadFile(name)
		require.NoError(t, err)
		source = append(source, text...)
	}
	french, err := os.ReadFile("../../table/lang/fr/examples/web.po")
	require.NoError(t, err)
	assert.Equal(t, matches(`\.T "([^"]*)"`, string(source)), matches(`msgctxt "web.page"\s+msgid "(.*)"`, string(french)))

	r := newRoom(t, fourPlayers)
	assert.Contains(t, r.text("/?lang=fr"), "Tapis moyen")
	assert.Contains(t, r.tap("pause", ""), "Reprendre")
}
