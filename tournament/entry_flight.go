package tournament

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/croupier/croupier/table"
)

// Bag ends a flight. Those who are left keep their stacks, no prize is paid, and
// [Tournament.Qualifiers] takes them and the pool to the next day. At
// results-only tables the counts must come to the chips in play.
type Bag struct{}

func (Bag) apply(t *Tournament) error {
	if !t.Started || t.closed() || t.playersLeft() == 0 {
		return cmp.Or(t.checkUnderWay(), error(refuse(TooFewPlayers, "nobody is left to bag a stack")))
	}
	if err := cmp.Or(t.checkNoDeal(), t.checkAtRest()); err != nil {
		return err
	}
	if err := t.checkCounts(); err != nil && t.playersLeft() > 1 {
		return err
	}
	terms := t.config.amendable()
	terms.Prizes.Flight = true
	if err := t.amend(&terms); err != nil {
		return err
	}
	t.finalizeAll()
	t.Bagged = true
	return nil
}

// Qualifier is a player who has bagged a stack.
type Qualifier struct {
	Name  string      `json:"name"`
	Chips table.Chips `json:"chips"`
	Head  Money       `json:"head,omitzero"` // the bounty on them
}

// Qualify brings one flight's players and pool into this event, before the draw.
// They pay nothing here. Whoever has qualified already keeps only their larger
// stack, and collects the bounty on the other.
type Qualify struct {
	Players []Qualifier `json:"players"`
	Pool    Money       `json:"pool,omitzero"`
	// Field and Entries are the flight's, for the table of paid places. Zero means no more than Players.
	Field   int `json:"field,omitzero"`
	Entries int `json:"entries,omitzero"`
}

// carried is what flights have brought.
type carried struct {
	Pool      Money    `json:"pool,omitzero"`
	Heads     Money    `json:"heads,omitzero"`
	Others    int      `json:"others,omitzero"` // their players who are not in this field
	Reentries int      `json:"reentries,omitzero"`
	Flights   []uint32 `json:"flights,omitempty"` // a checksum of each, so that no pool is counted twice
}

// Qualifiers returns the command that brings a bagged flight into the next day's
// event. Bounties that nobody claimed go into its pool.
func (t *Tournament) Qualifiers() (Qualify, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.Bagged {
		return Qualify{}, refuse(StillIn, "the flight has not been bagged")
	}
	flight := Qualify{Pool: t.ledger.Pool + t.Takings.Bounties, Field: t.field + t.Carried.Others, Entries: t.entries()}
	for _, r := range t.results() {
		if flight.Pool -= r.Bounties + r.Head; r.Place == 0 {
			flight.Players = append(flight.Players, Qualifier{r.Name, r.Stack, r.Head})
		}
	}
	return flight, nil
}

func (c Qualify) apply(t *Tournament) error {
	if err := c.check(t); err != nil {
		return err
	}
	field := max(c.Field, len(c.Players))
	t.Carried.Others += field
	t.Carried.Reentries += max(c.Entries-field, 0)
	t.Carried.Flights = append(slices.Clip(t.Carried.Flights), c.checksum())
	t.Carried.Pool += c.Pool
	t.ledger.Pool += c.Pool
	for _, q := range c.Players {
		t.qualify(q)
	}
	return nil
}

func (c Qualify) checksum() uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, c)) }

func (c Qualify) check(t *Tournament) error {
	switch {
	case t.Drawn:
		return refuse(AlreadyDrawn, "the seats have already been drawn")
	case len(c.Players) == 0:
		return refuse(BadCommand, "no player is named")
	case len(c.Players) > MaxPlayers-len(t.entrants) || min(c.Field, c.Entries) < 0 || max(c.Field, c.Entries) > MaxPlayers-t.entries():
		return refuse(TooManyPlayers, "a tournament has at most %d players", MaxPlayers)
	case slices.Contains(t.Carried.Flights, c.checksum()):
		return refuse(BadCommand, "that flight has already been brought in")
	}
	newcomers, sum := map[string]bool{}, Purchase{Price: c.Pool}
	for _, q := range c.Players {
		id := t.named(q.Name)
		if id == 0 || !t.entrants[id-1].Qualified {
			id, newcomers[nameKey(q.Name)] = 0, true
		}
		if err := cmp.Or(t.checkName(id, q.Name, t.replay != nil), checkStack(q.Name, q.Chips, t.Chip)); err != nil {
			return err
		}
		sum.Chips, sum.Bounty = sum.Chips+q.Chips, sum.Bounty+q.Head
		if min(q.Head, c.Pool) < 0 || q.Head > MaxMoney {
			return refuse(BadAmount, "a pool or a bounty is 0 to %d", MaxMoney)
		}
		if err := t.checkLimits(sum); err != nil {
			return err
		}
	}
	return t.checkRoom(len(newcomers))
}

func (t *Tournament) qualify(q Qualifier) {
	id := t.named(q.Name)
	if id == 0 {
		id = t.addEntrant(entrant{Name: q.Name, Qualified: true})
		t.field++
		t.Carried.Others--
	}
	t.Carried.Heads += q.Head
	t.Takings.Bounties += q.Head
	e := &t.entrants[id-1]
	if q.Chips > e.Stack {
		t.adjustChips(q.Chips - e.Stack)
		e.Stack, e.Head, q.Head = q.Chips, q.Head, e.Head
	}
	e.Collected += q.Head
	t.touchPlayer(id)
}
