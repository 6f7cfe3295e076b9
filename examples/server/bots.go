package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

// tries is how often a bot makes a request, or opens its feed to no avail, before it gives up.
const tries = 20

// playBots returns once every bot has seen the event end, or one has failed.
func playBots(url string, keys []string) (err error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	web := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: len(keys)}}
	defer web.CloseIdleConnections()
	results := make(chan error)
	for _, key := range keys {
		go func() { results <- (&botClient{web: web, url: url, key: key}).play(ctx) }()
	}
	for range keys {
		if result := <-results; result != nil && err == nil {
			err = result
			cancel()
		}
	}
	return err
}

// botClient knows the server only through HTTP, as a player's program would.
type botClient struct {
	web      *http.Client
	url, key string

	id       tournament.PlayerID
	last     int64 // the number of the last event
	checker  live.Checker
	finished bool
}

var errRefused = errors.New("refused")

func (b *botClient) play(ctx context.Context) error {
	for idle := 0; !b.finished; idle++ {
		if idle == tries {
			return lang.Errorf("a bot has lost its feed")
		}
		feed, err := b.request(ctx, http.MethodGet, fmt.Sprint("/feed?after=", b.last), nil)
		if err != nil {
			return err
		}
		for events := json.NewDecoder(feed); err == nil && !b.finished; idle = 0 {
			var event live.Event
			if events.Decode(&event) != nil {
				break // the connection has dropped, so it resumes
			}
			err = b.react(ctx, event)
		}
		if err = errors.Join(err, feed.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (b *botClient) react(ctx context.Context, event live.Event) error {
	b.last = event.Number
	turn, away := event.Turn, false
	if view := event.View; view != nil {
		b.id, b.finished, turn, away = view.Player.ID, view.Clock.Finished, view.Turn, view.Player.Presence == tournament.Away
	}
	for _, p := range event.Players {
		away = away || p.ID == b.id && p.Presence == tournament.Away
	}
	seed, verdict := b.checker.Observe(event)
	if verdict != nil && verdict.Err != nil {
		return verdict.Err
	}
	var err error
	if seed != nil {
		err = b.post(ctx, "/seed", seed)
	}
	if err == nil && away {
		err = b.post(ctx, "/sit-in", struct{}{})
	}
	if err == nil && turn != nil && turn.Player == b.id {
		err = b.act(ctx)
	}
	return err
}

func (b *botClient) act(ctx context.Context) error {
	body, err := b.request(ctx, http.MethodGet, "/view", nil)
	if err != nil {
		return err
	}
	var view live.View
	if err := errors.Join(json.NewDecoder(body).Decode(&view), body.Close()); err != nil || view.Turn == nil || view.Turn.Player != b.id {
		return err
	}
	return b.post(ctx, "/act", live.Choice{Turn: view.Turn.Token, Action: bot.Bot(b.id).Action(*view.Hand)})
}

// post ignores a refusal, which means that play has moved on.
func (b *botClient) post(ctx context.Context, path string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	body, err := b.request(ctx, http.MethodPost, path, text)
	if errors.Is(err, errRefused) {
		return nil
	} else if err != nil {
		return err
	}
	_, _ = io.Copy(io.Discard, body) // so that the connection serves again
	return body.Close()
}

// request tries again after any failure but a refusal. That is safe, since an action carries its turn's token.
func (b *botClient) request(ctx context.Context, method, path string, body []byte) (io.ReadCloser, error) {
	for try := 1; ; try++ {
		request, err := http.NewRequestWithContext(ctx, method, b.url+path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		request.Header.Set("Authorization", "Bearer "+b.key)
		response, err := b.web.Do(request)
		if err == nil {
			if response.StatusCode == http.StatusOK {
				return response.Body, nil
			}
			_ = response.Body.Close()
			if response.StatusCode == http.StatusUnprocessableEntity {
				return nil, errRefused
			}
			err = lang.Errorf("the server answers %s", response.Status)
		}
		if try == tries || ctx.Err() != nil {
			return nil, err
		}
		time.Sleep(time.Duration(try) * 20 * time.Millisecond)
	}
}
