package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

const largestBody, requestsASecond, requestsAtOnce = 1024, 200, 8 // the last two for each key

// client is whoever holds one key, with their requests in one second, and those not yet answered.
type client struct {
	id                   tournament.PlayerID
	second, recent, open atomic.Int64
}

func newHandler(room *live.Room, keys []string) http.HandlerFunc {
	clients := map[[sha256.Size]byte]*client{} // by hash, so that the time of a look-up tells nothing of a key
	for i, key := range keys {
		clients[sha256.Sum256([]byte(key))] = &client{id: tournament.PlayerID(i + 1)}
	}
	return func(w http.ResponseWriter, r *http.Request) {
		c := clients[sha256.Sum256([]byte(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")))]
		if c == nil {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		if now := time.Now().Unix(); c.second.Swap(now) != now {
			c.recent.Store(0)
		}
		defer c.open.Add(-1)
		if c.open.Add(1) > requestsAtOnce || c.recent.Add(1) > requestsASecond {
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		answer, err := route(w, r, room, c.id)
		if refused := new(table.RefusedError); errors.As(err, &refused) {
			w.WriteHeader(http.StatusUnprocessableEntity)
			_ = json.NewEncoder(w).Encode(refused)
		} else if err != nil {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else if answer != nil {
			_ = json.NewEncoder(w).Encode(answer) // a client that has gone will ask again
		}
	}
}

func route(w http.ResponseWriter, r *http.Request, room *live.Room, id tournament.PlayerID) (answer any, err error) {
	var body struct {
		live.Choice
		live.Seed
	}
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestBody))
	if decoder.DisallowUnknownFields(); r.ContentLength != 0 {
		if err := decoder.Decode(&body); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return nil, nil
		}
	}
	switch r.Method + " " + r.URL.Path {
	case "GET /view":
		return room.View(id)
	case "POST /act":
		return room.Act(id, body.Choice)
	case "POST /plan":
		return nil, room.Plan(id, body.Choice)
	case "POST /seed":
		return nil, room.Seed(id, body.Seed)
	case "POST /sit-out":
		return nil, room.SitOut(id)
	case "POST /sit-in":
		return nil, room.SitIn(id)
	case "GET /feed":
		return nil, stream(w, r, room, id)
	}
	http.NotFound(w, r)
	return nil, nil
}

// stream writes one event on each line, until the client goes or stops reading.
func stream(w http.ResponseWriter, r *http.Request, room *live.Room, id tournament.PlayerID) error {
	after, _ := strconv.ParseInt(r.URL.Query().Get("after"), 10, 64) // anything else gets a fresh view
	events, err := room.Feed(r.Context(), id, after)
	if err != nil {
		return err
	}
	control := http.NewResponseController(w)
	_ = control.Flush() // the headers, since the next event may be long in coming
	for event := range events {
		if errors.Join(control.SetWriteDeadline(time.Now().Add(time.Minute)), json.NewEncoder(w).Encode(event), control.Flush()) != nil {
			break
		}
	}
	return nil
}
