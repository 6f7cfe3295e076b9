package tournament

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

const (
	savedVersion = 1
	largestSave  = 1 << 30
)

// header opens everything that this package saves.
type header struct {
	Format  string         `json:"format"`
	Version int            `json:"version"`
	House   rules.Identity `json:"house"`
}

const (
	tournamentFormat = "croupier-tournament"
	tableFormat      = "croupier-table"
)

// The type H of a saved hand is [*engine.Saved] for writing. For reading it is
// the JSON itself, which the hand's game restores.
type savedTournament[H any] struct {
	header
	Config Config `json:"config"`
	eventState
	Payout  *payout              `json:"payout,omitempty"`
	Players []entrant            `json:"players,omitempty"`
	Exits   []exit               `json:"exits,omitempty"`
	Tables  []savedEventTable[H] `json:"tables,omitempty"`
}

type savedEventTable[H any] struct {
	tableProgress
	savedTableState[H]
}

// Save returns the whole state as JSON, for [Restore]. It holds every secret:
// the cards in play, and what foretells every deck and seat draw to come.
func (t *Tournament) Save() ([]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.schedule == nil {
		return nil, errors.New("a Tournament comes from New or Restore")
	}
	house := t.config.House.Identity()
	saved := savedTournament[*engine.Saved]{
		header: header{tournamentFormat, savedVersion, house},
		Config: t.begun, eventState: eventState{t.progress, t.ledger}, Payout: t.savedPayout(), Players: t.entrants, Exits: t.exits,
	}
	saved.Config.House = rules.House{} // the header names it, and Restore is given it
	for _, tbl := range t.tables {
		saved.Tables = append(saved.Tables, savedEventTable[*engine.Saved]{tbl.tableProgress, tbl.save(tbl.Open, house)})
	}
	return json.Marshal(saved)
}

// Restore returns the tournament that was saved, which goes on exactly as the
// original would. It returns a [*table.RestoreError] for state that is damaged,
// impossible, of another version, or from another house.
func Restore(house rules.House, data []byte) (*Tournament, error) {
	var saved savedTournament[json.RawMessage]
	if err := load(house, data, tournamentFormat, &saved); err != nil {
		return nil, err
	}
	saved.Config.House = house
	t, err := newEmpty(saved.Config)
	if err == nil {
		err = checkLevelKeys(data)
	}
	if err == nil {
		err = t.restoreSaved(&saved)
	}
	if err != nil {
		return nil, restoreError(err)
	}
	return t, nil
}

// load checks the header first, so that another format or version is named as such.
func load(house rules.House, data []byte, format string, into any) error {
	if len(data) > largestSave {
		return restoreError(fmt.Errorf("saved state is at most %d bytes", largestSave))
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff")) // as some editors add
	var h header
	switch err := json.Unmarshal(data, &h); {
	case err != nil:
		return restoreError(err)
	case h.Format != format:
		return restoreError(fmt.Errorf("the format is %.40q, not %q", h.Format, format))
	case h.Version != savedVersion:
		return restoreError(fmt.Errorf("the version is %d, and this release reads %d", h.Version, savedVersion))
	}
	if err := house.Succeeds(h.House); err != nil {
		return err
	}
	if err := unmarshalStrictly(data, into); err != nil {
		return restoreError(err)
	}
	return nil
}

func restoreError(err error) error { return &table.RestoreError{Cause: err.Error()} }

// Clone returns an independent copy, with the same cards and draws to come.
func (t *Tournament) Clone() *Tournament {
	t.mu.Lock()
	defer t.mu.Unlock()
	clone := &Tournament{
		config: t.config, begun: t.begun, schedule: t.schedule, shotClock: t.shotClock, progress: t.progress, ledger: t.ledger, payout: t.payout,
		entrants: slices.Clone(t.entrants), byName: t.byName.clone(), field: t.field, reentries: t.reentries, exits: slices.Clone(t.exits),
	}
	for _, original := range t.tables {
		tbl := clone.newTable()
		tbl.copyFrom(&original.tableState)
		tbl.sink, tbl.tableProgress = clone.collectEvent, original.tableProgress
		clone.reindex(tbl)
	}
	return clone
}
