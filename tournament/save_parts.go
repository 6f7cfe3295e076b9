package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

const maxPartNumber = math.MaxInt32

var errNoSuchPart = errors.New("a tournament has no such part")

// parts is a copy of some or all of a tournament's state.
type parts struct {
	event   eventState
	payout  *payout
	players []numbered[entrant]
	rounds  []numbered[[]exit]
	tables  []numbered[eventTable]
}

// eventState is the state that belongs to no one player or table.
type eventState struct {
	progress
	Ledger Ledger `json:"ledger"`
}

// numbered is a player, a table or a round of exits. Its value is nil if it is gone.
type numbered[T any] struct {
	n     int
	value *T
}

// partNumbers names some parts of a tournament, besides the event's own. A
// tournament that is not tracked has none to add to.
type partNumbers struct {
	Footprint
	rounds []int
}

func (p *partNumbers) add(f Footprint) {
	if p != nil {
		p.Tables, p.Players = append(p.Tables, f.Tables...), append(p.Players, f.Players...)
	}
}

func (p *partNumbers) addRounds(exits []exit) {
	if p != nil {
		for _, e := range exits {
			p.rounds = append(p.rounds, e.Round)
		}
	}
}

func (p *partNumbers) addParts(installed *parts) {
	if p == nil {
		return
	}
	for _, part := range installed.players {
		p.Players = append(p.Players, PlayerID(part.n))
	}
	for _, part := range installed.rounds {
		p.rounds = append(p.rounds, part.n)
	}
	for _, part := range installed.tables {
		p.Tables = append(p.Tables, TableID(part.n))
	}
}

func (t *Tournament) allParts() *partNumbers {
	all := new(partNumbers)
	for i := range t.entrants {
		all.Players = append(all.Players, PlayerID(i+1))
	}
	for _, tbl := range t.tables {
		all.Tables = append(all.Tables, tbl.id)
	}
	all.addRounds(t.exits)
	return all
}

func (t *Tournament) copyParts(which *partNumbers) *parts {
	p := &parts{event: eventState{t.progress, t.ledger}, payout: t.savedPayout()}
	for _, id := range inOrder(which.Players) {
		part := numbered[entrant]{n: int(id)}
		if part.n <= len(t.entrants) {
			e := t.entrants[id-1]
			part.value = &e
		}
		p.players = append(p.players, part)
	}
	for _, round := range inOrder(which.rounds) {
		part := numbered[[]exit]{n: round}
		if start, end := t.exitsOf(round, round); start < end {
			exits := slices.Clone(t.exits[start:end])
			part.value = &exits
		}
		p.rounds = append(p.rounds, part)
	}
	for _, n := range inOrder(which.Tables) {
		part := numbered[eventTable]{n: int(n)}
		if part.n <= len(t.tables) {
			part.value = &eventTable{tableProgress: t.tableAt(n).tableProgress}
			part.value.copyFrom(&t.tableAt(n).tableState)
		}
		p.tables = append(p.tables, part)
	}
	return p
}

// install puts copies of the parts in place of the tournament's own. It checks
// only what it must to get them there.
func (t *Tournament) install(p *parts) error {
	if err := t.installTerms(p.event.Amended); err != nil {
		return err
	}
	t.progress, t.ledger = p.event.progress, p.event.Ledger
	if p.payout != nil {
		t.payout = *p.payout
	}
	t.changed.addParts(p)
	players, badPlayers := lengthAfter(len(t.entrants), p.players)
	tables, badTables := lengthAfter(len(t.tables), p.tables)
	if badPlayers || badTables || players > MaxPlayers || tables > players {
		return fmt.Errorf("there cannot be %d players and %d tables, or some are missing", players, tables)
	}
	for _, round := range p.rounds {
		start, end := t.exitsOf(round.n, round.n)
		for _, e := range t.exits[start:end] {
			t.entrants[e.Player-1].round = 0
		}
	}
	t.installTables(p.tables, tables)
	if err := t.installPlayers(p.players, players); err != nil {
		return err
	}
	return t.installRounds(p.rounds)
}

// lengthAfter sorts the parts, and returns how long their list is once they are
// in it, and whether that leaves a gap.
func lengthAfter[T any](length int, list []numbered[T]) (after int, gap bool) {
	slices.SortFunc(list, byNumber)
	after = length
	highest := 0
	for _, part := range list {
		if part.value != nil {
			highest = part.n
		}
		if part.value != nil && part.n > length {
			after++
		} else if part.value == nil && part.n <= length {
			after--
		}
	}
	return after, highest > after || slices.ContainsFunc(list, func(p numbered[T]) bool { return p.value == nil && p.n <= after })
}

func byNumber[T any](a, b numbered[T]) int { return cmp.Compare(a.n, b.n) }

func (t *Tournament) installTables(tables []numbered[eventTable], length int) {
	for len(t.tables) < length {
		t.newTable()
	}
	for _, part := range tables {
		if part.n > len(t.tables) {
			continue
		}
		tbl := t.tables[part.n-1]
		if part.value == nil {
			tbl.tableState, tbl.Closed = tableState{}, true
		} else {
			tbl.copyFrom(&part.value.tableState)
			tbl.sink, tbl.tableProgress = t.collectEvent, part.value.tableProgress
		}
		t.room.reindex(tbl)
	}
	t.tables = t.tables[:length]
}

func (t *Tournament) installPlayers(players []numbered[entrant], length int) error {
	for _, part := range players {
		if part.n <= len(t.entrants) && !t.entrants[part.n-1].Withdrawn {
			t.byName.remove(t.entrants[part.n-1].Name, PlayerID(part.n))
			t.countEntrant(&t.entrants[part.n-1], -1)
		}
	}
	t.entrants = append(t.entrants, make([]entrant, max(length-len(t.entrants), 0))...)[:length]
	for _, part := range players {
		if part.value == nil {
			continue
		}
		id, e := PlayerID(part.n), &t.entrants[part.n-1]
		round := e.round
		if *e = *part.value; e.Withdrawn {
			continue
		}
		if err := t.checkName(id, e.Name, true); err != nil {
			return fmt.Errorf("player %d: %w", id, err)
		}
		e.round = round
		t.byName.add(e.Name, id)
		t.countEntrant(e, +1)
	}
	return nil
}

func (t *Tournament) countEntrant(e *entrant, sign int) {
	if e.inField() {
		t.field += sign
		t.reentries += sign * e.Reentries
	}
}

func (t *Tournament) installRounds(rounds []numbered[[]exit]) error {
	slices.SortFunc(rounds, byNumber)
	for _, part := range rounds {
		var exits []exit
		if part.value != nil {
			exits = *part.value
		}
		for _, out := range exits {
			e, err := t.entrant(out.Player)
			switch {
			case err != nil:
				return err
			case e.round != 0:
				return fmt.Errorf("%q has two places", e.Name)
			case out.Round != part.n:
				return fmt.Errorf("the place of %q is out of order", e.Name)
			}
			e.round = out.Round
		}
		start, end := t.exitsOf(part.n, part.n)
		t.exits = slices.Replace(t.exits, start, end, exits...)
	}
	return nil
}
