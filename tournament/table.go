package tournament

import (
	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Table is one table of up to ten seats that is a whole event by itself. Its
// players are known by their seats.
//
// Stacks and places follow a hand as soon as it is over. The director can
// still change that hand, and they change with it, until the next one begins,
// the chips are raced, the button is placed, or a player sits down or leaves.
//
// The zero Table is empty, plays no-limit Hold'em under the default house, and
// shuffles cryptographically. A Table is not safe for concurrent use. Copy one
// with [Table.Clone].
type Table struct {
	state tableState
	level table.Stakes
	tally tally
}

// tally is the results of a lone table.
type tally struct {
	Places       [table.MaxSeats + 1]int `json:"places"`                // indexed by seat
	Disqualified table.SeatSet           `json:"disqualified,omitzero"` // of those who are placed
	Eliminations int                     `json:"eliminations,omitzero"`
	HeadsUpHands int                     `json:"headsUpHands,omitzero"`
}

// NewTable returns an empty table that takes its decks and lots from shuffler.
func NewTable(shuffler card.Shuffler) *Table { return &Table{state: tableState{shuffler: shuffler}} }

// Clone returns an independent copy, with the same cards to come and no sink.
func (t *Table) Clone() *Table {
	clone := &Table{level: t.level, tally: t.tally}
	clone.state.copyFrom(&t.state)
	return clone
}

// CloneUnder is [Table.Clone] with another house to rule from here on, even in
// mid-hand: a way to ask what that house would have done.
func (t *Table) CloneUnder(house rules.House) (*Table, error) {
	clone := t.Clone()
	clone.state.house = house
	if t.state.hand != nil {
		if err := engine.MachineOf(clone.state.hand).Adopt(house); err != nil {
			return nil, err
		}
		clone.state.hand.Listen(clone.state.onEvent)
	}
	return clone, nil
}

// Listen sends the events of every hand, and the rulings between hands, to sink.
func (t *Table) Listen(sink table.Sink) { t.state.sink = sink }

// House returns the house whose rules apply.
func (t *Table) House() rules.House { return t.state.house }

// SetHouse changes the house, between hands.
func (t *Table) SetHouse(house rules.House) error {
	return t.betweenHands(func() { t.state.house, t.state.hand = house, nil })
}

// Stakes returns the stakes as posted, with the smallest chip. A hand's own
// are in its view: the house may set other blinds, and a misdeal keeps its own.
func (t *Table) Stakes() table.Stakes { return t.level }

// SetStakes posts the stakes and the smallest chip, from the next hand on
// (P18). Whether a hand can be played at them is checked when one starts.
func (t *Table) SetStakes(stakes table.Stakes) { t.level = stakes }

// Sit seats a new player, between hands.
func (t *Table) Sit(seat table.Seat, stack table.Chips) error {
	switch {
	case !seat.Valid():
		return emptySeat(seat)
	case t.Occupied().Has(seat):
		return refuse(SeatTaken, "seat %d is taken", seat)
	case stack < 1 || stack > table.MaxChips-t.Stacks().Total():
		return refuse(BadAmount, "a stack of %d is impossible: want 1 or more, and at most %d at the table", stack, table.MaxChips)
	}
	return t.betweenHands(func() {
		t.state.sit(seat, chair{Stack: stack})
		for other := range t.state.taken.All() {
			if t.tally.Places[other] == 1 { // they have not won after all
				t.tally.Places[other] = 0
			}
		}
		if t.state.taken.Len() > 2 {
			t.tally.HeadsUpHands = 0
		}
	})
}

// Leave takes a player and their chips away, between hands. It is no elimination.
func (t *Table) Leave(seat table.Seat) error {
	if !t.Occupied().Has(seat) {
		return emptySeat(seat)
	}
	return t.betweenHands(func() { t.state.stand(seat) })
}

// Presence says whether the player is in their chair.
func (t *Table) Presence(seat table.Seat) Presence { return t.chair(seat).Presence }

// SetPresence records where the player is, for the hands that start from now on.
func (t *Table) SetPresence(seat table.Seat, presence Presence) error {
	if !t.Occupied().Has(seat) {
		return emptySeat(seat)
	}
	if !presenceNames.Has(presence) {
		return refuse(BadCommand, "there is no %v", presence)
	}
	t.state.chairs[seat].Presence = presence
	return nil
}

// StartHand begins the next hand, or redeals a misdeal with the same button
// and stakes (P35). The forced bets are posted, and the hand waits for cards.
func (t *Table) StartHand(cards HandCards) error {
	results, err := t.results()
	if err != nil {
		return err
	}
	if err := t.state.start(t.progress(results), cards, nil, t.state.onEvent); err != nil {
		return err
	}
	t.tally = results
	return nil
}

// Hand returns the last hand begun, to be played through its own methods, or
// nil if there has been none in this house and game. It is good until the next
// one starts. Its Listen is [Table.Listen]: it replaces the table's sink, for
// this hand and all that follow.
func (t *Table) Hand() table.Hand {
	if t.state.hand == nil {
		return nil
	}
	return tableHand{t.state.hand, t}
}

// tableHand keeps the table informed of what is done to its hand.
type tableHand struct {
	table.Hand
	owner *Table
}

func (h tableHand) Listen(sink table.Sink)                        { h.owner.Listen(sink) }
func (h tableHand) Report(i table.Incident) (table.Ruling, error) { return h.owner.Report(i) }
func (h tableHand) Decide(d table.Decision) (table.Ruling, error) { return h.owner.Decide(d) }

// Playing reports whether a hand has begun and not yet ended.
func (t *Table) Playing() bool { return t.state.running() }

// Report has the house rule on an incident. An offence needs no hand: its fine
// then goes into the next pot (A5).
func (t *Table) Report(incident table.Incident) (table.Ruling, error) {
	results, err := t.results()
	if err != nil {
		return table.Ruling{}, err
	}
	return t.state.report(incident, t.progress(results), nil)
}

// Decide carries out the director's decision. A fine or a penalty needs no
// hand. Missed hands are served from the next one. A disqualified player's
// hand is killed, and their chips leave play when it ends (TDA71).
func (t *Table) Decide(decision table.Decision) (table.Ruling, error) {
	return t.state.decide(decision, t.level.Chip, nil)
}

// Race races off the smallest chip between hands, and makes chip the smallest
// (P24 to P28). The button stays where it is.
func (t *Table) Race(chip table.Chips, draw RaceCards) (chiprace.Account, error) {
	results, err := t.results()
	if err != nil {
		return chiprace.Account{}, err
	}
	account, err := t.state.race(max(t.level.Chip, 1), chip, draw, nil)
	if err == nil {
		t.tally, t.level.Chip = results, chip
	}
	return account, err
}

// Occupied returns the seats of the players who are still in.
func (t *Table) Occupied() table.SeatSet { return t.state.occupied() }

// Stacks returns everybody's chips behind, whether or not they are dealt in.
func (t *Table) Stacks() table.Stacks { return t.state.stacks() }

// Misses returns how many hands of a penalty the player has yet to serve.
func (t *Table) Misses(seat table.Seat) int { return t.chair(seat).Misses }

// Hands returns how many hands have been played to their end. Misdeals do not count.
func (t *Table) Hands() int { return t.state.handsPlayed() }

// Place returns where the last player to finish in that seat was placed, or 0.
// Players who tie share the better place (P23).
func (t *Table) Place(seat table.Seat) int {
	if !seat.Valid() {
		return 0
	}
	results, _ := t.results() // a faulty rule is reported when the next hand starts
	return results.Places[seat]
}

func (t *Table) chair(seat table.Seat) chair {
	if !seat.Valid() {
		return chair{}
	}
	return t.state.finalChair(seat)
}

// betweenHands makes the last hand final and then makes a change, unless one is being played.
func (t *Table) betweenHands(change func()) error {
	if t.Playing() {
		return refuse(HandInPlay, "a hand is being played")
	}
	results, err := t.results()
	if err != nil {
		return err
	}
	t.tally = results
	t.state.finalize()
	change()
	return nil
}

// results returns the tally as it will be once the last hand is final.
func (t *Table) results() (tally, error) {
	results := t.tally
	if t.state.played() && t.state.taken.Len() == 2 {
		results.HeadsUpHands++
	}
	var exits []exit
	for _, b := range t.state.busts() {
		exits = append(exits, exit{Player: PlayerID(b.Seat), Round: 1, Stack: b.Stack, Disqualified: b.Disqualified})
	}
	err := rankExits(t.state.house, exits, 0)
	for i, e := range exits {
		results.Places[e.Player] = placeOf(exits, i, t.state.taken.Len())
	}
	results.Disqualified = results.Disqualified&^t.state.out() | t.state.out()&t.state.disqualified()
	switch left := t.Occupied(); {
	case len(exits) > 0 && left.Len() == 1:
		results.Places[left.First()] = 1
		results.Disqualified &^= left
	case len(exits) > 0 && left == 0:
		results.yieldWin()
	}
	results.Eliminations += len(exits)
	return results, err
}

// yieldWin gives the win to the best finishers who were not disqualified.
func (r *tally) yieldWin() {
	best, winners := table.MaxSeats+1, table.SeatSet(0)
	for i, place := range r.Places {
		switch seat := table.Seat(i); {
		case place == 0 || r.Disqualified.Has(seat):
		case place < best:
			best, winners = place, seat.Set()
		case place == best:
			winners |= seat.Set()
		}
	}
	for seat := range r.Disqualified.All() {
		if r.Places[seat] < best {
			r.Places[seat] = min(r.Places[seat]+winners.Len(), table.MaxSeats)
		}
	}
	for seat := range winners.All() {
		r.Places[seat] = 1
	}
}

func (t *Table) progress(results tally) rules.Progress {
	return rules.Progress{
		Level: t.level, Eliminations: results.Eliminations, PlayersLeft: t.Occupied().Len(), HeadsUpHands: results.HeadsUpHands,
	}
}
