package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
)

// reply is what the console would have printed, kept for a page to show.
type reply struct {
	Blocks []block
	Undo   int // the number of the command that was recorded, if any

	Refusal string
	Field   string     // the one at fault
	form    url.Values // as it was sent
	seen    int        // the journal's last record when the form's page was drawn
	number  int
}

// block is a line or a table.
type block struct {
	Line string
	Head []cell
	Rows [][]cell
}

type cell struct {
	Text  string
	Right bool
}

// Write takes the lines that a director prints.
func (r *reply) Write(p []byte) (int, error) {
	for line := range strings.Lines(string(p)) {
		if line = strings.TrimSpace(line); line != "" {
			r.Blocks = append(r.Blocks, block{Line: line})
		}
	}
	return len(p), nil
}

// addTable takes a table as [console.Table] does, and likewise leaves out the empty columns.
func (r *reply) addTable(alignment string, rows [][]string) {
	cells := make([][]cell, len(rows))
	for i, side := range alignment {
		if !slices.ContainsFunc(rows[1:], func(row []string) bool { return i < len(row) && row[i] != "" }) {
			continue
		}
		for n, row := range rows {
			cells[n] = append(cells[n], cell{Right: side == '>'})
			if i < len(row) {
				cells[n][len(cells[n])-1].Text = thousandsGap.ReplaceAllString(row[i], "$1\u00a0$2")
			}
		}
	}
	if len(cells[0]) > 0 {
		r.Blocks = append(r.Blocks, block{Head: cells[0], Rows: cells[1:]})
	}
}

// thousandsGap is a space inside a number, at which a line must not break.
var thousandsGap = regexp.MustCompile(`(\d) (\d\d)`)

// directorFor returns a director like the console's, who speaks a page's language and prints into a reply.
func (s *site) directorFor(language lang.Language, event *journal.Journal, opts *options) *director {
	r := new(reply)
	return &director{words: words{language}, opts: opts, event: event, now: s.console.now, reply: r, errs: r, console: console.Open(strings.NewReader(""), r)}
}

// replies keeps the latest, for the pages that their forms lead to.
type replies struct {
	mu     sync.Mutex
	count  int
	latest [64]*reply
}

func (rs *replies) add(r *reply) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.count++
	r.number, rs.latest[rs.count%len(rs.latest)] = rs.count, r
}

func (rs *replies) find(match func(*reply) bool) *reply {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.latest {
		if r != nil && match(r) {
			return r
		}
	}
	return nil
}

// fieldError is a refusal that belongs beside one field of a form.
type fieldError struct {
	field string
	error
}

// post returns the handler of a form, which acts in its turn and then sends the browser to a page with the reply.
func (s *site) post(act func(*director, url.Values) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := r.ParseForm(); err != nil {
			status := http.StatusBadRequest
			if errors.As(err, new(*http.MaxBytesError)) {
				status = http.StatusRequestEntityTooLarge
			}
			http.Error(w, s.languageOf(r).Sprintf("{web}The form is too large, or cannot be read."), status)
			return
		}
		answer := s.perform(s.languageOf(r), r.PostForm, act)
		to := r.PostForm.Get("from")
		if answer.Refusal == "" {
			to = cmp.Or(r.PostForm.Get("next"), to)
		}
		page, err := url.Parse(to)
		if err != nil || !directorPath.MatchString(page.Path) {
			page = &url.URL{Path: "/director"}
		}
		query := page.Query()
		query.Set("reply", strconv.Itoa(answer.number))
		http.Redirect(w, r, page.Path+"?"+query.Encode(), http.StatusSeeOther)
	}
}

var directorPath = regexp.MustCompile(`^/director(/[\w-]+)*$`)

func (s *site) perform(language lang.Language, form url.Values, act func(*director, url.Values) error) *reply {
	s.turn.Lock()
	defer s.endTurn()
	d := s.directorFor(language, s.console.event, s.console.opts)
	before := revision(d.event)
	// A double tap gets the first tap's reply.
	if first := s.replies.find(func(r *reply) bool { return r.Undo == before && before > 0 && reflect.DeepEqual(r.form, form) }); first != nil {
		return first
	}
	r := d.reply
	r.form = form
	var setUps int
	_, err := fmt.Sscanf(form.Get("seen"), "%d-%d", &setUps, &r.seen)
	if err != nil || setUps != s.setUps || r.seen < 0 || r.seen > before {
		err = stale()
	} else {
		err = act(d, form)
	}
	if last, _ := d.event.Last(); last.Number > before && setUps == s.setUps {
		r.Undo = last.Number
	}
	if err != nil {
		at := fieldError{form.Get("field"), err}
		errors.As(err, &at)
		r.Field, r.Refusal = at.field, lang.Capitalise(d.explain(at.error))+"."
	}
	s.replies.add(r)
	return r
}

func stale() error {
	return lang.Errorf("{web}the evening changed after this page was drawn, so nothing is done: look again, and repeat it if it is still needed")
}

// checkFresh refuses a page's command if one like it has been given since the page was drawn.
// Two directors can still bust, register or sell to different players at once.
func (d *director) checkFresh(command tournament.Command) error {
	if d.reply == nil {
		return nil
	}
	for record := range d.event.HistoryFrom(d.reply.seen + 1) {
		if alike(record.Command, command) || record.Undoes != 0 { // an undo can renumber the players
			return stale()
		}
	}
	return nil
}

// alike reports whether two commands may be two directors' accounts of one thing.
func alike(earlier, later tournament.Command) bool {
	if reflect.TypeOf(earlier) != reflect.TypeOf(later) {
		return false
	}
	switch c := earlier.(type) {
	case tournament.Bust: // one of them may give the stack, or who won the hand
		return sharePlayer(c.Players, later.(tournament.Bust).Players)
	case tournament.Count:
		return sharePlayer(c.Stacks, later.(tournament.Count).Stacks)
	case tournament.Register, tournament.Reenter, tournament.Rebuy, tournament.AddOn, tournament.HandPlayed:
		return reflect.DeepEqual(earlier, later)
	}
	return true
}

func sharePlayer(a, b []tournament.Stack) bool {
	return slices.ContainsFunc(a, func(x tournament.Stack) bool {
		return slices.ContainsFunc(b, func(y tournament.Stack) bool { return x.Player == y.Player })
	})
}

// consoleOnly are the verbs that need a terminal, or write files on the console's computer.
var consoleOnly = []string{"watch", "quit", "help", "export", "rulebook"}

// checkPath refuses a path that a page gave. Its key may have crossed the network in the clear, so it opens no file of its choice.
func (d *director) checkPath(path string) error {
	if d.reply != nil && path != "" {
		return lang.Errorf("{web}a file or a folder can be named only at the console")
	}
	return nil
}

// runVerb gives the console's command that a form names. Its words are the form's fields "w", in order.
func (s *site) runVerb(d *director, form url.Values) error {
	name, args := form.Get("verb"), strings.TrimSpace(strings.Join(form["w"], " "))
	v, err := words{lang.English}.verb(name)
	if err != nil {
		return err
	}
	switch name = v.name(lang.English); {
	case slices.Contains(consoleOnly, name):
		return lang.Errorf("{web}that command works only at the console")
	case name == "undo" && args == "" && d.reply.seen != revision(d.event):
		return stale()
	}
	if proposal := d.event.Proposal(d.now()); form.Get("proposal") == fingerprint(proposal) {
		d.proposed = proposal
	}
	return d.do(v.name(d.Language) + " " + args)
}

// fingerprint names a proposal, so that a page confirms only the one that it showed.
func fingerprint(proposal tournament.Command) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", proposal))
	return fmt.Sprintf("%x", sum[:8])
}

func (s *site) serveResults(w http.ResponseWriter, r *http.Request) {
	e := s.evening.Load()
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="results.csv"`)
	fmt.Fprint(w, sheet.Mark, resultsSheet(words{s.languageOf(r)}, e.event, e.opts.season))
}
