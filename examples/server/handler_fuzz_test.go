package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/tournament/live"
)

// Whatever a player sends is carried out, or else is refused as their own fault and changes nothing that they see.
func FuzzRequests(f *testing.F) {
	paths := []string{"/act", "/plan", "/seed"}
	for i := range paths {
		f.Add(uint8(i), `{"turn":TURN,"action":{"move":"raise","to":40}}`)
	}
	f.Add(uint8(2), `{"next":"`+strings.Repeat("ab", 32)+`"}`)
	f.Fuzz(func(t *testing.T, which uint8, body string) {
		synctest.Test(t, func(t *testing.T) {
			room, keys := headsUp(t)
			send := func(key, method, path, body string) *httptest.ResponseRecorder {
				request, response := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
				request.Header.Set("Authorization", "Bearer "+key)
				synctest.Wait()
				newHandler(room, keys)(response, request)
				return response
			}
			var view live.View
			require.NoError(t, json.Unmarshal(send(keys[0], "GET", "/view", "").Body.Bytes(), &view))
			token, err := json.Marshal(view.Turn.Token)
			require.NoError(t, err)
			key := keys[int(which)/len(paths)%len(keys)]
			before := send(key, "GET", "/view", "").Body.String()
			answer := send(key, "POST", paths[int(which)%len(paths)], strings.ReplaceAll(body, "TURN", string(token)))
			if answer.Code != http.StatusOK {
				require.Contains(t, []int{http.StatusBadRequest, http.StatusUnprocessableEntity}, answer.Code)
				require.JSONEq(t, before, send(key, "GET", "/view", "").Body.String())
			}
		})
	})
}
