package main

import (
	"context"
	"crypto/rand"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/tournament/journal"
)

// site serves the console's evening as web pages. docs/web.md is its manual.
type site struct {
	console     *director
	file        **journal.File // the console's, which setting up the event replaces
	commandLine options        // as the program was started, with the journal's terms
	address     address
	gate        gate
	feed        feed
	cache       pageCache
	replies     replies

	// turn is held by whoever gives a command. The console holds it except while it waits for a line.
	turn   sync.Mutex
	setUps int        // how often the journal has been replaced
	form   url.Values // that last did so
	// evening is what pages are drawn from, so that readers never take the turn.
	evening atomic.Pointer[evening]
}

// evening is the journal and the options, as the last command left them.
type evening struct {
	event  *journal.Journal
	opts   options
	setUps int
	form   url.Values
}

// endTurn lets the next command go, and tells the open pages.
func (s *site) endTurn() {
	s.evening.Store(&evening{s.console.event, *s.console.opts, s.setUps, s.form})
	s.turn.Unlock()
	s.feed.wake()
}

// whileWaiting lets the pages give commands until wait returns.
func (d *director) whileWaiting(wait func()) {
	if d.site != nil {
		d.site.endTurn()
		defer d.site.turn.Lock()
	}
	wait()
}

// betweenCommands runs do when no page is giving a command. It is for use inside whileWaiting.
func (d *director) betweenCommands(do func()) {
	if d.site != nil {
		d.site.turn.Lock()
		defer d.site.turn.Unlock()
	}
	do()
}

// serveAll takes commands from the console, and from the pages if there is a listener.
func (d *director) serveAll(listener net.Listener, file **journal.File) error {
	if listener == nil {
		return d.serve()
	}
	s := &site{console: d, file: file, commandLine: d.startingOptions(), address: addressOf(listener, d.opts.listen)}
	s.gate.key, s.gate.session = rand.Text(), rand.Text()
	s.feed.woken = make(chan struct{}, 1)
	s.form = s.commandLine.formFor(d.event.Config())
	s.evening.Store(&evening{event: d.event, opts: *d.opts, form: s.form})
	s.publish()
	s.turn.Lock() // and never unlocked at the end, so that no page writes to a closed journal
	d.site = s

	server := &http.Server{
		Handler: s.routes(), ConnState: new(connections).track, MaxHeaderBytes: 16 << 10,
		ReadTimeout: 10 * time.Second, WriteTimeout: writeTimeout, IdleTimeout: 30 * time.Second,
	}
	defer server.Close() //nolint:errcheck // the program is ending
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go s.follow(ctx)
	broken := make(chan error, 1)
	go func() { broken <- server.Serve(listener) }()

	d.showAddresses()
	err := d.serve()
	if err != nil || d.done || d.console.Interactive() {
		return err
	}
	interrupted, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer release()
	d.say("{web}The input has ended, and the pages are still served. Ctrl-C stops them.")
	d.whileWaiting(func() {
		select {
		case <-interrupted.Done():
		case err = <-broken:
		}
	})
	return err
}

// startingOptions returns the options, with the terms of a journal that was begun on other flags.
func (d *director) startingOptions() options {
	o, recorded := *d.opts, d.event.Config()
	recorded.Levels, recorded.Shuffler = nil, o.terms.Shuffler
	// These follow from the game and the structure, unless a flag gave them.
	recorded.Chip, recorded.Seats, recorded.FinalTable = o.terms.Chip, o.terms.Seats, o.terms.FinalTable
	o.terms = recorded
	return o
}

// listener opens the address of -listen, or returns nil if there is none.
func (o *options) listener() (net.Listener, error) {
	if o.listen == "" {
		return nil, nil
	}
	return cmdline.Listen(o.listen)
}

func (d *director) showAddresses() {
	s := d.site
	link := s.address.url + "/director?key=" + s.gate.key
	d.say("{web}The room's display: %s", s.address.url+"/")
	d.say("{web}The players' page: %s", s.address.url+"/players")
	d.say("{web}The director's page, with its key (keep it to yourself): %s", link)
	printQR(d.console, link, d.console.Interactive())
	if s.address.loopback {
		d.say("{web}Only this computer can open these. For phones on the room's network: -listen 0.0.0.0:%s", s.address.port)
	} else {
		d.say("{web}Anybody on this network can see the display and the players' page. Nothing is encrypted.")
	}
}

func (s *site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /static/", http.FileServerFS(staticFiles))
	mux.HandleFunc("GET /feed", s.feed.serve)
	mux.HandleFunc("GET /{$}", s.public("display"))
	mux.HandleFunc("GET /players", s.public("seats"))
	for _, name := range []string{"structure", "prizes", "rules", "league"} {
		mux.HandleFunc("GET /players/"+name, s.public(name))
	}
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /director":              s.private("now"),
		"GET /director/player/{id}":  s.private("player"),
		"GET /director/tables":       s.private("tables"),
		"GET /director/floor":        s.private("floor"),
		"GET /director/floor/{case}": s.private("ruling"),
		"GET /director/history":      s.private("history"),
		"GET /director/more":         s.private("more"),
		"GET /director/show/{verb}":  s.private("report"),
		"GET /director/setup":        s.private("setup"),
		"GET /director/results.csv":  s.serveResults,
		"POST /director/do":          s.post(s.runVerb),
		"POST /director/setup":       s.post(s.setUp),
	} {
		mux.HandleFunc(pattern, s.withKey(handler))
	}
	return s.guard(mux)
}
