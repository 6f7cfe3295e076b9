package tournament

import (
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/table"
)

const longestName = 200

// entrant is a registered player. While they are in, their chips are in their chair.
type entrant struct {
	Name      string `json:"name"`
	Spot      Spot   `json:"spot,omitzero"` // where they sit, or last sat
	Withdrawn bool   `json:"withdrawn,omitzero"`
	Reentries int    `json:"reentries,omitzero"`
	Rebuys    int    `json:"rebuys,omitzero"`
	AddOn     bool   `json:"addOn,omitzero"`
	round     int    // of their exit, if they are out
}

// Ledger accounts for every chip and all the money.
type Ledger struct {
	Bought       table.Chips `json:"bought"`                // by entries, re-entries, rebuys and add-ons
	Raced        table.Chips `json:"raced,omitzero"`        // what the races have added, or below zero removed
	Disqualified table.Chips `json:"disqualified,omitzero"` // taken out of play

	// Uncounted is the chips in play that are in nobody's recorded stack, at
	// results-only tables. It is zero when all the counts are right, and below
	// zero if they come to too much.
	Uncounted table.Chips `json:"uncounted,omitzero"`

	Pool Money `json:"pool"` // the prize money
}

// InPlay returns the chips in play.
func (l Ledger) InPlay() table.Chips { return l.Bought + l.Raced - l.Disqualified }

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

// resting is seated, for a player whose table is between hands.
func (t *Tournament) resting(id PlayerID) (*entrant, *eventTable, error) {
	e, s, err := t.seated(id)
	if err == nil && s.running() {
		return nil, nil, refuse(HandInPlay, "%q is at table %d, which is playing a hand", e.Name, s.id)
	}
	return e, s, err
}

func (t *Tournament) entriesOpen(c timer) bool {
	return !t.Started || t.Agreed == nil && t.schedule[c.Index].number <= t.config.LateLevels
}

// sell books a purchase, and returns its chips rounded up to the smallest in
// play (C1). Nothing may be refused after it.
func (t *Tournament) sell(id PlayerID, p Purchase) (table.Chips, error) {
	chips := p.Chips
	if t.Started {
		chips = chips.RoundUp(t.chipAt(t.Timer))
	}
	switch {
	case !t.entriesOpen(t.Timer) && t.replay == nil:
		return 0, refuse(EntriesClosed, "entries, rebuys and add-ons have closed")
	case chips > table.MaxChips-max(t.ledger.Bought, t.ledger.InPlay()) || p.Price > MaxMoney-t.ledger.Pool:
		return 0, refuse(BadAmount, "the chips in play and the prize pool are each at most %d", table.MaxChips)
	}
	t.ledger.Bought += chips
	t.ledger.Pool += p.Price
	t.outcome.Change += chips
	t.touchPlayer(id)
	return chips, nil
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
		t.admit(chair{Player: id, Stack: stack}, Spot{})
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

// Reenter enters an eliminated player again. They give up their place, and draw a new seat.
type Reenter struct {
	Player PlayerID `json:"player"`
}

func (c Reenter) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	switch {
	case err != nil:
		return err
	case e.round == 0:
		return refuse(StillIn, "%q is still in", e.Name)
	case e.Reentries >= t.config.Reentries:
		return refuse(NotOffered, "%q cannot re-enter: a player may do so %d times", e.Name, t.config.Reentries)
	}
	if err := t.buyBack(c.Player, t.config.Entry, Spot{}); err != nil {
		return err
	}
	e.Reentries++
	return nil
}

// buyBack brings an eliminated player in again, in the seat that they wish if it is free.
func (t *Tournament) buyBack(id PlayerID, p Purchase, wish Spot) error {
	e := &t.entrants[id-1]
	if t.exits[t.exitOf(id)].Disqualified {
		return refuse(Disqualified, "%q has been disqualified", e.Name)
	}
	stack, err := t.sell(id, p)
	if err != nil {
		return err
	}
	if last := t.tableAt(e.Spot.Table); last.chairs[e.Spot.Seat].Player == id {
		last.settle() // the hand that put them out can no longer change
		t.touch(last)
	}
	t.removeExit(id)
	t.admit(chair{Player: id, Stack: stack}, wish)
	return nil
}

// Rebuy sells chips, between hands, to a player who has no more than an entry
// gives. If they are out they give up their place, and keep their seat if it is still
// free.
type Rebuy struct {
	Player PlayerID `json:"player"`
}

func (c Rebuy) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	switch {
	case err != nil:
		return err
	case t.config.Rebuy.Chips == 0:
		return refuse(NotOffered, "this tournament has no rebuys")
	case t.config.Rebuys > 0 && e.Rebuys >= t.config.Rebuys:
		return refuse(NotOffered, "%q cannot rebuy: a player may do so %d times", e.Name, t.config.Rebuys)
	case e.round != 0:
		err = t.buyBack(c.Player, t.config.Rebuy, e.Spot)
	case t.config.ResultsOnly: // their last count says nothing of what they have now
		err = t.topUp(c.Player, t.config.Rebuy, table.MaxChips)
	default:
		err = t.topUp(c.Player, t.config.Rebuy, t.config.Entry.Chips)
	}
	if err == nil {
		e.Rebuys++
	}
	return err
}

// AddOn sells a player their one add-on, between hands, whatever their stack.
type AddOn struct {
	Player PlayerID `json:"player"`
}

func (c AddOn) apply(t *Tournament) error {
	e, err := t.entrant(c.Player)
	switch {
	case err != nil:
		return err
	case t.config.AddOn.Chips == 0:
		return refuse(NotOffered, "this tournament has no add-on")
	case e.AddOn:
		return refuse(NotOffered, "%q has had their add-on", e.Name)
	}
	err = t.topUp(c.Player, t.config.AddOn, table.MaxChips)
	e.AddOn = err == nil
	return err
}

// topUp sells chips to a seated player who has at most ceiling.
func (t *Tournament) topUp(id PlayerID, p Purchase, ceiling table.Chips) error {
	if err := t.underWay(); err != nil {
		return err
	}
	e, s, err := t.resting(id)
	if err != nil {
		return err
	}
	if stack := s.stacks()[e.Spot.Seat]; stack > ceiling && t.replay == nil {
		return refuse(StackTooLarge, "%q has %d chips, and may rebuy only with %d or fewer", e.Name, stack, ceiling).naming(ceiling)
	}
	chips, err := t.sell(id, p)
	if err != nil {
		return err
	}
	s.settle()
	s.chairs[e.Spot.Seat].Stack += chips
	t.touch(s)
	return nil
}
