package tournament

import (
	"strings"
	"unicode/utf8"
)

const longestName = 200

// PlayerID numbers the players of a tournament from 1, in order of registration.
type PlayerID int32

// entrant is a registered player. While they are in, their chips are in their chair.
type entrant struct {
	Name      string `json:"name"`
	Spot      Spot   `json:"spot,omitzero"` // where they sit, or last sat
	Withdrawn bool   `json:"withdrawn,omitzero"`
	Reentries int    `json:"reentries,omitzero"`
	Rebuys    int    `json:"rebuys,omitzero"`
	AddOn     bool   `json:"addOn,omitzero"`
	round     int    // the round of their exit, or 0 while they are in
}

// nameKey makes names equal that differ only in letter case or spacing.
func nameKey(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// checkName refuses a name that cannot be a player's, or is another's.
func (t *Tournament) checkName(player PlayerID, name string) error {
	if len(name) > longestName || !utf8.ValidString(name) {
		return refuse(BadName, "a name is at most %d bytes of UTF-8", longestName)
	}
	key := nameKey(name)
	if key == "" {
		return refuse(BadName, "a player needs a name")
	}
	if id, taken := t.byName[key]; taken && id != player {
		return refuse(NameTaken, "%q is already registered", t.entrants[id-1].Name)
	}
	return nil
}

func (t *Tournament) entrant(id PlayerID) (*entrant, error) {
	switch {
	case id < 1 || int(id) > len(t.entrants):
		return nil, refuse(NoSuchPlayer, "there is no player %d", id)
	case t.entrants[id-1].Withdrawn:
		return nil, refuse(NoSuchPlayer, "%q has withdrawn", t.entrants[id-1].Name)
	}
	return &t.entrants[id-1], nil
}

// seated returns a player who is still in, and their table.
func (t *Tournament) seated(id PlayerID) (*entrant, *eventTable, error) {
	e, err := t.entrant(id)
	switch {
	case err != nil:
		return nil, nil, err
	case e.round != 0:
		return nil, nil, refuse(AlreadyOut, "%q is out", e.Name)
	case !t.Drawn:
		return nil, nil, refuse(NotDrawn, "the seats have not been drawn")
	}
	return e, t.tableAt(e.Spot.Table), nil
}

// seatedBetweenHands is like seated, but refuses a player whose table is playing a hand.
func (t *Tournament) seatedBetweenHands(id PlayerID) (*entrant, *eventTable, error) {
	e, tbl, err := t.seated(id)
	if err == nil && tbl.running() {
		return nil, nil, refuse(HandInPlay, "%q is at table %d, which is playing a hand", e.Name, tbl.id)
	}
	return e, tbl, err
}

func (t *Tournament) entriesOpen(tm timer) bool {
	return !t.Started || t.Agreed == nil && t.schedule[tm.Index].number <= t.config.LateLevels
}

// Register enters a player, whose ID is [Outcome.Registered]. Once the seats
// have been drawn the player draws one at a shortest table, or at a new one if all are full.
type Register struct {
	Name string `json:"name"` // unique, whatever the letter case and spacing
}

func (c Register) apply(t *Tournament) error {
	id := PlayerID(len(t.entrants) + 1)
	if err := t.checkName(id, c.Name); err != nil {
		return err
	}
	if len(t.entrants) == MaxPlayers {
		return refuse(TooManyPlayers, "a tournament has at most %d players", MaxPlayers)
	}
	stack, err := t.sell(id, t.config.Entry)
	if err != nil {
		return err
	}
	t.entrants = append(t.entrants, entrant{Name: c.Name})
	t.byName[nameKey(c.Name)] = id
	t.field++
	t.outcome.Registered = id
	if t.Drawn {
		t.seatNewEntry(chair{Player: id, Stack: stack}, Spot{})
	}
	return nil
}

// Rename corrects a player's name, at any time. The old one is then free.
type Rename struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

func (c Rename) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	if err != nil {
		return err
	}
	if err := t.checkName(c.Player, c.Name); err != nil {
		return err
	}
	delete(t.byName, nameKey(e.Name))
	e.Name, t.byName[nameKey(c.Name)] = c.Name, c.Player
	t.touchPlayer(c.Player)
	return nil
}

// Withdraw cancels a player's entry before the start, and takes its price out of the pool.
type Withdraw struct {
	Player PlayerID `json:"player"`
}

func (c Withdraw) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	switch {
	case err != nil:
		return err
	case t.Started:
		return refuse(AlreadyStarted, "nobody can withdraw after the start")
	}
	stack := t.config.Entry.Chips
	if t.Drawn {
		stack = t.unseat(e.Spot).Stack
	}
	t.ledger.Bought -= stack
	t.ledger.Pool -= t.config.Entry.Price
	t.outcome.Change = -stack
	t.touchPlayer(c.Player)
	delete(t.byName, nameKey(e.Name))
	e.Withdrawn, e.Spot = true, Spot{}
	t.field--
	return nil
}
