package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

type savedTableState[H any] struct {
	Chairs   map[table.Seat]chair `json:"chairs,omitempty"`
	Shuffler card.Shuffler        `json:"shuffler"`
	rotation
	Sanctions []sanction `json:"sanctions,omitempty"`
	Hand      H          `json:"hand,omitempty"`
}

func (ts *tableState) save(withHand bool, house rules.Identity) savedTableState[*engine.Saved] {
	saved := savedTableState[*engine.Saved]{Chairs: map[table.Seat]chair{}, Shuffler: ts.shuffler, rotation: ts.rotation, Sanctions: ts.sanctions}
	for seat := range ts.taken.All() {
		saved.Chairs[seat] = ts.chairs[seat]
	}
	if withHand {
		saved.Hand = engine.MachineOf(ts.hand).Saved(house)
	}
	return saved
}

type savedTable[H any] struct {
	header
	Game  table.Game   `json:"game"`
	Level table.Stakes `json:"level"`
	tally
	savedTableState[H]
}

// Save returns the whole state as JSON, for [RestoreTable]. It holds every
// secret: the cards in play, and what foretells every deck to come.
func (t *Table) Save() ([]byte, error) {
	house := t.House().Identity()
	state := t.state.save(t.state.hand != nil, house)
	return json.Marshal(savedTable[*engine.Saved]{header{tableFormat, savedVersion, house}, t.Game(), t.level, t.tally, state})
}

// RestoreTable returns the table that was saved, with no sink. It refuses what [Restore] does.
func RestoreTable(house rules.House, data []byte) (*Table, error) {
	var saved savedTable[json.RawMessage]
	if err := load(house, data, tableFormat, &saved); err != nil {
		return nil, err
	}
	t := &Table{state: tableState{house: house, game: saved.Game}, level: saved.Level, tally: saved.tally}
	if err := t.state.restore(&saved.savedTableState); err != nil {
		return nil, restoreError(err)
	}
	if slices.Min(saved.Places[:]) < 0 || slices.Max(saved.Places[:]) > table.MaxSeats || !validCounts(saved.Eliminations, saved.HeadsUpHands) {
		return nil, restoreError(errors.New("the places or the counts of the table are impossible"))
	}
	return t, nil
}

func (ts *tableState) restore(saved *savedTableState[json.RawMessage]) error {
	ts.shuffler, ts.rotation, ts.sanctions = saved.Shuffler, saved.rotation, saved.Sanctions
	for _, seat := range slices.Sorted(maps.Keys(saved.Chairs)) {
		c, least := saved.Chairs[seat], table.Chips(1)
		if ts.inHand(seat) { // forfeits come off it, and checkHand compares it with the hand
			least = -table.MaxChips
		}
		switch {
		case !seat.Valid():
			return fmt.Errorf("there is no seat %d", seat)
		case !within(c.Stack, least, table.MaxChips) || c.Offences != c.Offences.Moved(table.NoSeat, table.NoSeat) ||
			!within(c.Fine, 0, table.MaxChips) || !validCounts(c.Misses):
			return fmt.Errorf("seat %d has an impossible stack, fine or penalty", seat)
		}
		ts.chairs[seat], ts.taken = c, ts.taken|seat.Set()
	}
	for _, s := range ts.sanctions {
		if !ts.taken.Has(s.Seat) || !within(s.Fine, 0, table.MaxChips) || !within(s.Forfeit, 0, table.MaxChips) ||
			!validCounts(s.Misses, s.Ruling) || s.Offence != table.NoIncident && !s.Offence.Offence() {
			return fmt.Errorf("the sanction of seat %d is impossible", s.Seat)
		}
	}
	if err := ts.checkRotation(); err != nil {
		return err
	}
	if saved.Hand == nil && !ts.Open {
		return nil
	}
	hand, err := game.Restore(ts.house, saved.Hand)
	if refused := (*table.RestoreError)(nil); errors.As(err, &refused) {
		return fmt.Errorf("its hand: %s", refused.Cause)
	} else if err != nil {
		return fmt.Errorf("its hand: %w", err)
	}
	if !engine.Plays(hand, ts.game) {
		return fmt.Errorf("its hand: the hand is of %v, not %v", hand.OpenView().Game, ts.game)
	}
	ts.hand = hand
	hand.Listen(ts.onEvent)
	return ts.checkHand()
}

func (ts *tableState) checkRotation() error {
	switch {
	case !ts.validButton():
		return errors.New("the button or the blinds are in impossible seats")
	case !validCounts(ts.Hands, ts.Rulings, ts.Overrulable.Ruling):
		return errors.New("the count of hands or rulings is impossible")
	case ts.Overrulable != reference{} && !ts.taken.Has(ts.Overrulable.Seat):
		return errors.New("the latest ruling is about an empty seat")
	case ts.Redeal && (ts.Open || ts.DealtIn.Len() < 2 || ts.game.HasBlinds() && !ts.DealtIn.Has(ts.Positions.BigBlind)):
		return errors.New("there is no misdeal to deal again")
	}
	if ts.Redeal {
		_, err := ts.Stakes.For(ts.game)
		return err
	}
	return nil
}

// checkHand refuses an open hand that was not begun from the table's chairs.
func (ts *tableState) checkHand() error {
	if !ts.Open {
		if ts.hand.Waiting() != table.WaitNothing {
			return errors.New("a hand that was made final is still being played")
		}
		return nil
	}
	view := ts.hand.View(table.NoSeat)
	var seats table.SeatSet
	var before, now table.Chips
	for _, s := range view.Seats {
		seats, before, now = seats|s.Seat.Set(), before+ts.chairs[s.Seat].Stack, now+s.Stack
		if ts.taken.Has(s.Seat) && ts.startingStack(s.Seat) < 1 {
			return fmt.Errorf("seat %d has an impossible stack, fine or penalty", s.Seat)
		}
	}
	if ts.running() {
		now += view.Pot
	}
	stakes, err := ts.Stakes.For(ts.game)
	switch {
	case seats != ts.DealtIn || seats&^ts.taken != 0:
		return fmt.Errorf("the hand is among seats %v, but %v were dealt in and %v are taken", seats, ts.DealtIn, ts.taken)
	case before != now:
		return fmt.Errorf("the hand holds %d chips, and its players brought %d", now, before)
	case err != nil || view.Stakes != stakes || view.Positions != ts.Positions:
		return errors.New("the hand's stakes or positions are not the table's")
	}
	return nil
}
