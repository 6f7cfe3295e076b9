package main

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/phh"
)

func TestEveryGameIsPlayedToAWinnerAndReplays(t *testing.T) {
	for _, c := range []struct {
		game, house, opening string
		games                int
	}{
		{"omaha", "aemb", "Pot-limit Omaha under", 1},
		{"omaha-hi-lo", "partouche", "Omaha hi-lo under", 1},
		{"stud", "wsop2026", "Stud under", 1},
		{"stud-hi-lo", "tda2024", "Stud hi-lo under", 1},
		{"short-deck", "wsop2026", "No-limit Short Deck under", 1},
		{"horse", "partouche", "Razz, Stud, Stud hi-lo under", 5},
		{"short-deck, omaha:no-limit, razz", "aemb", "No-limit Omaha, Razz under", 3},
	} {
		t.Run(c.game, func(t *testing.T) {
			name := filepath.Join(t.TempDir(), "hands.phhs")
			out := output(t, "-game", c.game, "-house", c.house, "-players", "10", "-phh", name)
			assert.Contains(t, out, c.opening)
			assert.Contains(t, out, " wins, after ")
			games := map[string]bool{}
			for h, err := range phh.Read(name, bytes.NewReader(read(t, name))) {
				require.NoError(t, err)
				house, err := h.House()
				require.NoError(t, err)
				replayed, err := h.Replay(house, nil)
				require.NoError(t, err)
				require.Equal(t, phh.Match, replayed.Verdict, h.Location)
				games[h.Game.String()] = true
			}
			assert.Len(t, games, c.games)
		})
	}
}
