package ultimate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

const (
	roundFormat   = "croupier-round"
	jackpotFormat = "croupier-jackpot"
	saveVersion   = 1

	maxSaveBytes = 1 << 16
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type savedJackpot struct {
	header
	Jackpot *Jackpot `json:"jackpot"`
}

type savedRound struct {
	header
	House   House        `json:"house"`
	Jackpot Jackpot      `json:"jackpot,omitzero"`
	Street  table.Street `json:"street"`
	Seats   []savedSeat  `json:"seats"`
	Bank    card.List    `json:"bank,omitempty"`
	Board   card.List    `json:"board,omitempty"`
	Typed   bool         `json:"typed,omitzero"`
	Deck    card.Deck    `json:"deck,omitzero"`
	Rulings uint32       `json:"rulings,omitzero"`
}

type savedSeat struct {
	Seat table.Seat `json:"seat"`
	Bets
	Cards   card.List `json:"cards,omitempty"`
	Actions []Action  `json:"actions,omitempty"`
	Void    bool      `json:"void,omitzero"`
}

// Save returns the whole state as JSON, for [Restore]. It holds every secret,
// the deck included.
func (r *Round) Save() ([]byte, error) {
	if r.seated == 0 {
		return nil, r.untimely(table.NoSeat)
	}
	saved := savedRound{
		header: header{roundFormat, saveVersion},
		House:  r.house, Jackpot: r.jackpot, Street: r.street,
		Bank: r.visible(Bank, true), Board: r.boardList(), Typed: r.typed, Deck: r.deck, Rulings: r.rulings,
	}
	for seat := range r.seated.All() {
		p := &r.players[seat]
		actions := slices.Repeat([]Action{Check}, int(p.checks))
		if p.final != NoAction {
			actions = append(actions, p.final)
		}
		saved.Seats = append(saved.Seats, savedSeat{seat, p.Bets, r.visible(seat, true), actions, p.void})
	}
	return json.Marshal(saved)
}

// Save returns the jackpot as JSON, for [RestoreJackpot]. It refuses what
// [Jackpot.Validate] does.
func (j Jackpot) Save() ([]byte, error) {
	if err := j.Validate(); err != nil {
		return nil, err
	}
	return json.Marshal(savedJackpot{header{jackpotFormat, saveVersion}, &j})
}

// RestoreJackpot reads what [Jackpot.Save] wrote, or returns a [*table.RestoreError].
func RestoreJackpot(data []byte) (Jackpot, error) {
	var saved savedJackpot
	err := decode(data, jackpotFormat, &saved)
	if err == nil && saved.Jackpot == nil {
		err = errors.New(`"jackpot" is missing`)
	}
	if err == nil {
		err = saved.Jackpot.Validate()
	}
	if err != nil {
		return Jackpot{}, &table.RestoreError{Cause: err.Error()}
	}
	return *saved.Jackpot, nil
}

// decode reads a saved value strictly, once its header shows it to be one.
func decode[T any](data []byte, format string, saved *T) error {
	if len(data) > maxSaveBytes {
		return fmt.Errorf("%d bytes is over the limit of %d", len(data), maxSaveBytes)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return errors.New("the data is UTF-16 or binary: want JSON in UTF-8")
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var h header
	if err := json.Unmarshal(data, &h); err != nil {
		return fmt.Errorf("the data is not a saved %s: %w", format, err)
	}
	if err := cmp.Or(differ("format", h.Format, format), differ("version", h.Version, saveVersion)); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(saved)
}

func differ[T comparable](name string, saved, want T) error {
	if saved != want {
		return fmt.Errorf("the saved %s is %.80q, not %q", name, fmt.Sprintf("%+v", saved), fmt.Sprintf("%+v", want))
	}
	return nil
}
