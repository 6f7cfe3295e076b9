package live_test

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/journal"
	"github.com/croupier/croupier/tournament/live"
)

// unruly is a client that drops, stalls, retries, and sends stale and foreign actions.
type unruly struct {
	t    *testing.T
	id   tournament.PlayerID
	room *atomic.Pointer[live.Room] // the server's latest
	luck *rand.Rand

	events  []live.Event
	sent    []live.Choice
	answers map[live.Token]table.Acted
}

func (u *unruly) run(ctx context.Context) {
	for last := int64(0); ctx.Err() == nil; <-time.After(time.Second) {
		events, err := u.room.Load().Feed(ctx, u.id, last)
		if err != nil {
			continue
		}
		for event := range events {
			assert.True(u.t, event.Number == last+1 || event.View != nil, "a gap with no view")
			last, u.events = event.Number, append(u.events, event)
			turn := event.Turn
			if event.View != nil {
				turn = event.View.Turn
			}
			if turn != nil {
				u.answer(*turn)
			}
			if roll := u.luck.IntN(300); roll == 0 {
				<-time.After(time.Minute)
			} else if roll < 20 {
				last *= int64(min(roll-1, 1)) // and now and then it forgets where it was
				break
			}
		}
	}
}

func (u *unruly) answer(turn live.Turn) {
	room := u.room.Load()
	switch roll := u.luck.IntN(20); {
	case roll == 0 && len(u.sent) > 0:
		u.send(u.sent[u.luck.IntN(len(u.sent))])
	case roll == 1:
		_ = room.SitIn(u.id)
	case roll == 2 && turn.Player != u.id:
		if _, err := room.Act(u.id, live.Choice{Turn: turn.Token, Action: allIn}); err == nil {
			u.t.Error("an action for another player is taken")
		}
	case roll == 3 && turn.Player != u.id:
		_ = room.Plan(u.id, live.Choice{Turn: turn.Token, Action: fold})
	}
	view, err := room.View(u.id)
	if turn.Player != u.id || err != nil || view.Hand == nil {
		return
	}
	u.events = append(u.events, live.Event{At: time.Now(), Table: view.Table, View: &view})
	<-time.After(time.Duration(u.luck.IntN(3)) * time.Second)
	choice := live.Choice{Turn: turn.Token, Action: bot.Bot(u.id).Action(*view.Hand)}
	u.sent = append(u.sent, choice)
	u.send(choice, choice, live.Choice{Turn: turn.Token, Action: turn.Legal.Passive()})
}

// send gives the choices all at once. It gives each again until the server has answered.
func (u *unruly) send(choices ...live.Choice) {
	var mu sync.Mutex
	var senders sync.WaitGroup
	for _, choice := range choices {
		senders.Go(func() {
			acted, err := u.room.Load().Act(u.id, choice)
			for tries := 0; tries < 100 && (errors.Is(err, live.ErrClosed) || errors.Is(err, journal.ErrNotRecorded)); tries++ {
				<-time.After(time.Second)
				acted, err = u.room.Load().Act(u.id, choice)
			}
			mu.Lock()
			defer mu.Unlock()
			if first, answered := u.answers[choice.Turn]; err == nil {
				assert.True(u.t, !answered || first == acted, "two answers for one turn")
				u.answers[choice.Turn] = acted
			}
		})
	}
	senders.Wait()
}

func TestUnrulyClientsLoseNoActionRepeatNoneAndSeeNoCard(t *testing.T) {
	const players = 14
	for name, config := range games(t) {
		config.Seats, config.Prizes = 4, tournament.PrizeTable{Shares: []int64{30, 25, 15, 10, 8, 7, 5}}
		options := live.Options{Limit: 5 * time.Second, Bank: 5 * time.Second, Rest: time.Second, Log: slog.New(slog.DiscardHandler)}
		t.Run(name, func(t *testing.T) {
			inRoom(t, players, config, options, func(r *rig) {
				var room atomic.Pointer[live.Room]
				room.Store(r.Room)
				ctx, cancel := context.WithCancel(r.t.Context())
				var clients []*unruly
				var running sync.WaitGroup
				for id := range tournament.PlayerID(players) {
					u := &unruly{t: r.t, id: id + 1, room: &room, luck: rand.New(rand.NewPCG(1, uint64(id))), answers: map[live.Token]table.Acted{}}
					clients = append(clients, u)
					running.Go(func() { u.run(ctx) })
				}
				r.start()
				for restarts := 0; restarts < 100 && !r.journal.Clock(time.Now()).Finished; restarts++ {
					<-time.After(90 * time.Second) // clients wake at this same instant
					r.crash()
					<-time.After(3 * time.Second)
					r.open()
					room.Store(r.Room)
				}
				cancel()
				running.Wait()
				require.True(r.t, r.journal.Clock(time.Now()).Finished)
				records := slices.Collect(r.journal.HistoryFrom(1))
				for _, u := range clients {
					u.auditActions(records)
					u.auditCards(records, config.Game)
				}
			})
		})
	}
}

// auditActions wants the journal to hold once each action that was answered, and no other of the client's.
func (u *unruly) auditActions(records []journal.Record) {
	recorded := map[live.Token]table.Acted{}
	for _, record := range records {
		act, _ := record.Command.(tournament.Act)
		if token := live.Token(record.Note["live.turn"]); token != "" && record.Outcome.Seated[act.Seat] == u.id {
			assert.NotContains(u.t, recorded, token)
			recorded[token] = played[table.Acted](live.Event{Play: record.Outcome.Events})[0]
		}
	}
	assert.Equal(u.t, recorded, u.answers)
}

var cardsInJSON = regexp.MustCompile(`"((?:(?:[2-9TJQKA][cdhs]|\?\?) ?)+)"`)

// auditCards looks for cards anywhere in the JSON of what the client was sent.
func (u *unruly) auditCards(records []journal.Record, game table.Game) {
	for _, event := range u.events {
		text, err := json.Marshal(event)
		require.NoError(u.t, err)
		var sent card.Set
		for _, match := range cardsInJSON.FindAllSubmatch(text, -1) {
			cards, err := card.ParseList(string(match[1]))
			require.NoError(u.t, err)
			sent |= cards.Set() & game.Description().Deck()
		}
		if sent != 0 {
			require.Zero(u.t, sent&^u.mayKnow(records, event), "player %d got %s", u.id, text)
		}
	}
}

// mayKnow returns the client's own cards and those face up, in the hand at the event's table and time.
func (u *unruly) mayKnow(records []journal.Record, event live.Event) (cards card.Set) {
	for _, record := range records {
		if record.At.After(event.At) || !slices.Contains(record.Outcome.Tables, event.Table) {
			continue
		}
		for _, play := range record.Outcome.Events {
			switch e := play.(type) {
			case table.Started:
				if record.At.Before(event.At) {
					cards = 0
				}
			case table.Dealt:
				if cards |= e.Up.Set(); record.Outcome.Seated[e.Seat] == u.id {
					cards |= e.Down.Set()
				}
			case table.BoardDealt:
				cards |= e.Cards.Set()
			case table.Shown:
				cards |= e.Cards.Set()
			}
		}
	}
	return cards
}
