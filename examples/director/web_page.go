package main

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

var (
	//go:embed static
	staticFiles embed.FS
	//go:embed pages
	pageFiles embed.FS

	templates = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Funcs(template.FuncMap{"countdown": countdown, "capitalise": lang.Capitalise}).ParseFS(pageFiles, "pages/*.html"))
	})
)

// page is what a template is given. Its methods read the evening, and change nothing.
type page struct {
	d       *director
	site    *site
	request *http.Request

	Name      string // of its template
	Theme     string // dark, light, or empty for the device's
	Position  string
	Version   string
	Clock     tournament.Clock
	Config    tournament.Config
	Reply     *reply // to the form that led here; never nil
	Throttled bool
}

// preference returns what the address asks for, or else what the browser last asked for.
func preference(r *http.Request, name string, choices ...string) string {
	value := r.URL.Query().Get(name)
	if cookie, err := r.Cookie(name); err == nil {
		value = cmp.Or(value, cookie.Value)
	}
	if !slices.Contains(choices, value) {
		return ""
	}
	return value
}

func (s *site) languageOf(r *http.Request) lang.Language {
	language := s.console.Language
	if name := preference(r, "lang", "en", "fr"); name != "" {
		_ = language.UnmarshalText([]byte(name)) // both are built in
	}
	return language
}

func (s *site) page(w http.ResponseWriter, r *http.Request, name string) *page {
	for _, choice := range []string{"lang", "theme"} {
		if value := r.URL.Query().Get(choice); value != "" {
			http.SetCookie(w, &http.Cookie{Name: choice, Value: url.QueryEscape(value), Path: "/", MaxAge: 365 * 24 * 60 * 60, SameSite: http.SameSiteLaxMode})
		}
	}
	e := s.evening.Load()
	opts := e.opts
	p := &page{d: s.directorFor(s.languageOf(r), e.event, &opts), site: s, request: r, Name: name, Theme: preference(r, "theme", "dark", "light"), Reply: new(reply)}
	// In this order, what a page shows is never older than what it claims.
	p.Position, p.Version = e.position(), e.version(p.d.clock())
	p.Clock, p.Config = p.d.clock(), e.event.Config()
	return p
}

func (p *page) render() ([]byte, error) {
	var text bytes.Buffer
	err := templates().ExecuteTemplate(&text, p.Name, p)
	return text.Bytes(), err
}

func (p *page) send(w http.ResponseWriter, status int) {
	text, err := p.render()
	sendHTML(w, status, text, err)
}

func sendHTML(w http.ResponseWriter, status int, text []byte, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(text) // the reader has gone
}

func (s *site) private(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		p := s.page(w, r, name)
		p.Reply = cmp.Or(s.replies.find(func(found *reply) bool { return fmt.Sprint(found.number) == p.Query("reply") }), p.Reply)
		p.send(w, http.StatusOK)
	}
}

func (s *site) public(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		text, err := s.cache.render(s.page(w, r, name))
		sendHTML(w, http.StatusOK, text, err)
	}
}

// pageCache draws each public page once for the whole room, and one at a time, so that a crowd takes one core at most.
type pageCache struct {
	mu      sync.Mutex
	version string
	pages   map[string][]byte
}

func (c *pageCache) render(p *page) ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p.Name == "display" || p.Query("q") != "" { // it shows the second, or is one reader's
		return p.render()
	}
	if c.version != p.Version {
		c.version, c.pages = p.Version, map[string][]byte{}
	}
	key := fmt.Sprint(p.Name, " ", p.Lang(), " ", p.Theme)
	if text, ok := c.pages[key]; ok {
		return text, nil
	}
	text, err := p.render()
	if err == nil {
		c.pages[key] = text
	}
	return text, err
}

// templateContext marks the messages of the templates in the catalogue.
const templateContext = "{web.page}"

// T translates a template's message, and puts args in the place of each %s.
func (p *page) T(message string, args ...any) string {
	return fmt.Sprintf(p.d.Sprint(lang.Phrase(templateContext+message)), args...)
}

func (p *page) Lang() string {
	code, _ := p.d.MarshalText() // a language in use has one
	return string(code)
}

func (p *page) Query(name string) string        { return p.request.URL.Query().Get(name) }
func (p *page) Chips(n table.Chips) string      { return p.d.chips(n) }
func (p *page) Money(n tournament.Money) string { return p.d.money(n) }
func (p *page) Place(n int) string              { return p.d.place(n) }
func (p *page) Game() string                    { return p.title(&p.Config) }
func (p *page) Running() bool                   { return isRunning(p.Clock) }
func (p *page) IsDirectors() bool               { return strings.HasPrefix(p.request.URL.Path, "/director") }

func (p *page) title(c *tournament.Config) string {
	var titles []string
	for _, game := range cmdline.Games(c) {
		titles = append(titles, game.TitleIn(p.d.Language))
	}
	return strings.Join(titles, " · ")
}

// Here is the page's own address, without the last reply.
func (p *page) Here() string {
	query := p.request.URL.Query()
	query.Del("reply")
	query.Del("key")
	return p.request.URL.Path + "?" + query.Encode()
}

// control is what a template needs to put a refusal beside a field, and to give back what was typed in it.
type control struct{ ID, Refusal, Typed string }

// Control describes the field of that id.
func (p *page) Control(id string) control {
	c := control{ID: id}
	if typed := p.Reply.form["w"]; p.Reply.Field == id {
		if c.Refusal = p.Reply.Refusal; len(typed) > 0 {
			c.Typed = typed[len(typed)-1]
		}
	}
	return c
}

// button is a form with nothing to fill in.
type button struct {
	*page
	Style, Label, Verb, Words string
}

// Button describes a button that gives one command.
func (p *page) Button(style, label, verb string, words ...any) button {
	return button{p, style, label, verb, fmt.Sprint(words...)}
}

// reports are the verbs that have a page of their own.
var reports = []string{"standings", "structure", "prizes", "account", "deal", "points", "league"}

// Report returns what one of the console's reports prints.
func (p *page) Report(name string) []block {
	v, err := words{lang.English}.verb(name)
	if err != nil || !slices.Contains(reports, name) {
		return nil
	}
	p.d.reply.Blocks = nil
	if err := v.run(p.d, ""); err != nil {
		p.d.print(lang.Capitalise(p.d.explain(err)) + ".")
	}
	return p.d.reply.Blocks
}

// command is a verb of the console, as a form.
type command struct{ Verb, Name, Arguments, Purpose string }

// Commands lists every verb that a page may give, so a new one needs no work here.
func (p *page) Commands() (groups [][]command) {
	for _, group := range verbs() {
		var commands []command
		for _, v := range group {
			if name := v.name(lang.English); !slices.Contains(consoleOnly, name) {
				shown, arguments, _ := strings.Cut(p.d.Sprint(v.usage), " ")
				commands = append(commands, command{name, shown, arguments, p.d.Sprint(v.purpose)})
			}
		}
		groups = append(groups, commands)
	}
	return groups
}

// PathValue returns a part of the page's address.
func (p *page) PathValue(name string) string { return p.request.PathValue(name) }
