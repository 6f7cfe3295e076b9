// Command server runs a tournament over HTTP, and prints the standings at its end.
//
//	go run ./examples/server -bots 54 -journal evening.jsonl
//	go run ./examples/server -bots 5 Ada Bo
//
// The bots are HTTP clients like any other. Each person who is named gets a key.
// Started again with the same journal, it carries on. docs/wire.md lists the requests.
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

type options struct {
	lang.Language
	address, journal string
	bots             int
	people           []string
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	o := options{bots: 9}
	flags, language := cmdline.New("server", "usage: server [flags] [name ...]\n\nRuns a tournament over HTTP, for bots and for the people named.\n", stderr)
	cmdline.WholeVar(flags, &o.bots, "bots", "the `number` of bots")
	flags.StringVar(&o.address, "listen", "127.0.0.1:0", cmdline.Help("the `address` to listen on; port 0 is any that is free"))
	flags.StringVar(&o.journal, "journal", "", cmdline.Help("record the run in this `file`, or carry on from it"))
	people, err := cmdline.Parse(flags, args)
	if err != nil {
		return cmdline.Status(err)
	}
	o.Language, o.people = *language, people
	if err := serve(o, stdout); err != nil {
		fmt.Fprintln(stderr, narrate.Text(o.Sprintf("%s: %s", "server", err)))
		return 1
	}
	return 0
}

func serve(o options, out io.Writer) (err error) {
	if o.bots > 1000 || o.bots+len(o.people) < 2 {
		return lang.Errorf("the server takes at least two players, and at most 1000 bots")
	}
	var storage journal.Storage = new(journal.Memory)
	if o.journal != "" {
		file, openErr := journal.OpenFile(o.journal)
		if errors.Is(openErr, journal.ErrLocked) { // a server that was killed in mid-sync holds it a little longer
			time.Sleep(time.Second)
			file, openErr = journal.OpenFile(o.journal)
		}
		if openErr != nil {
			return openErr
		}
		defer func() { err = cmp.Or(err, file.Close()) }()
		storage = file
	}
	config := tournament.Config{House: rules.TDA2024(), Entry: tournament.Purchase{Chips: 5000, Price: 100}}
	for big := table.Chips(100); big < 10_000_000; big *= 2 {
		config.Levels = append(config.Levels, tournament.Level{Stakes: table.Stakes{SmallBlind: big / 2, BigBlind: big}, Hands: 10})
	}
	event, err := journal.Open(storage, config)
	if err != nil {
		return cmdline.JournalError(err)
	}
	keys, err := enter(event, o)
	if err != nil {
		return err
	}
	listener, err := cmdline.Listen(o.address)
	if err != nil {
		return err
	}
	room, err := live.Open(event, live.Options{Bank: time.Minute, Rest: time.Duration(min(len(o.people), 1)) * 3 * time.Second})
	if err != nil {
		return cmp.Or(err, listener.Close())
	}
	server := &http.Server{Handler: newHandler(room, keys), ReadTimeout: 10 * time.Second, WriteTimeout: time.Minute, MaxHeaderBytes: 4096}
	go server.Serve(listener) //nolint:errcheck // it returns once it is shut down
	url := "http://" + listener.Addr().String()
	fmt.Fprintln(out, o.Sprintf("listening on %s", url))
	for i, name := range o.people {
		fmt.Fprintln(out, o.Sprintf("the key of %s is %s", narrate.Text(name), keys[i]))
	}
	if err = playBots(url, keys[len(o.people):]); err == nil {
		<-room.Done()
		for _, p := range event.Standings() {
			fmt.Fprintf(out, "%4d  %-20s %6d\n", p.Place, narrate.Text(p.Name), p.Prize)
		}
	}
	room.Close() // which ends the feeds, so that the server need not wait for them
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = server.Shutdown(ctx) // the event is over, whoever is still connected
	return err
}

// enter registers whoever is missing, and starts the event. It returns the players'
// keys in order. They are noted in the journal, so that they outlast a restart.
func enter(event *journal.Journal, o options) (keys []string, err error) {
	for _, entry := range event.History() {
		if key := entry.Note["key"]; key != "" {
			keys = append(keys, key)
		}
	}
	names, started := o.people, event.Clock(time.Now()).Started
	for i := range o.bots {
		names = append(names, fmt.Sprint("Bot ", i+1))
	}
	for i, name := range names {
		id, _ := event.Find(name)
		if len(keys) > len(names) || (started || i < len(keys)) && (int(id) != i+1 || i >= len(keys)) {
			return nil, lang.Errorf("the journal records an event with other players")
		}
		if i == len(keys) {
			keys = append(keys, rand.Text())
			if _, err := event.ApplyWithNote(time.Now(), tournament.Register{Name: name}, journal.Note{"key": keys[i]}); err != nil {
				return nil, err
			}
		}
	}
	if !started {
		_, err = event.Apply(time.Now(), tournament.Start{})
	}
	return keys, err
}
