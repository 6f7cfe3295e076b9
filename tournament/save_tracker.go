package tournament

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/tournament/internal/patch"
)

// Parts is some or all of a tournament's state, as the JSON of "event", "payout",
// and such as "player 7", "table 2" and "round 3" (those who went out together). A
// part that is not there is nil. Parts hold every secret.
type Parts map[string]json.RawMessage

const eventPart, payoutPart, playerPart, roundPart, tablePart = "event", "payout", "player", "round", "table"

// Tracker follows the state of a tournament part by part, so that it can be
// stored and rebuilt with no rule being asked again. Package journal is built on
// it, and is what most programs want. Get one from [Track].
type Tracker struct {
	t *Tournament

	// The parts as they were at the last change.
	event   *eventState
	payout  *payout
	players map[int]*entrant
	rounds  map[int]*[]exit
	tables  map[int]*writtenTable
}

type writtenTable = savedEventTable[*engine.Saved]

// Change is what has happened to a tournament's state.
type Change struct {
	// Patch is a JSON merge patch (RFC 7386) to the object that has all the [Parts].
	Patch json.RawMessage

	after  *parts
	before []replaced
}

// replaced is a part as it was before a change. It is encoded only if it is asked for.
type replaced struct {
	name   string
	encode func() ([]byte, error)
}

var errNotTracked = errors.New("a Tracker comes from Track, with a Tournament from New or Restore")

// Track begins to follow t, which has one tracker at a time.
func Track(t *Tournament) *Tracker {
	if t == nil || t.schedule == nil {
		return new(Tracker)
	}
	tr := &Tracker{t: t, players: map[int]*entrant{}, rounds: map[int]*[]exit{}, tables: map[int]*writtenTable{}}
	t.mu.Lock()
	defer t.mu.Unlock()
	all := t.copyParts(t.allParts())
	tr.event, tr.payout, t.changed = &all.event, all.payout, new(partNumbers)
	for _, part := range all.players {
		tr.players[part.n] = part.value
	}
	for _, part := range all.rounds {
		tr.rounds[part.n] = part.value
	}
	for _, part := range all.tables {
		tr.tables[part.n] = written(part.value)
	}
	return tr
}

func written(tbl *eventTable) *writtenTable {
	if tbl == nil {
		return nil
	}
	return &writtenTable{tbl.tableProgress, tbl.save(tbl.Open, rules.Identity{Name: tbl.house.Name()})}
}

// Parts returns the whole state, as it was at the last [Tracker.Change].
func (tr *Tracker) Parts() (Parts, error) {
	if tr.t == nil {
		return nil, errNotTracked
	}
	event, err := json.Marshal(tr.event)
	all := Parts{eventPart: event}
	if tr.payout != nil && err == nil {
		all[payoutPart], err = json.Marshal(tr.payout)
	}
	return all, cmp.Or(err, encodeParts(all, playerPart, tr.players), encodeParts(all, roundPart, tr.rounds), encodeParts(all, tablePart, tr.tables))
}

func partName(kind string, n int) string { return kind + " " + strconv.Itoa(n) }

func encodeParts[T any](into Parts, kind string, values map[int]*T) (err error) {
	for n, value := range values {
		if into[partName(kind, n)], err = json.Marshal(value); err != nil {
			return err
		}
	}
	return nil
}

// Change returns what has happened since it was last called, or since [Track].
func (tr *Tracker) Change() (Change, error) {
	if tr.t == nil {
		return Change{}, errNotTracked
	}
	tr.t.mu.Lock()
	after := tr.t.copyParts(tr.t.changed)
	*tr.t.changed = partNumbers{}
	tr.t.mu.Unlock()

	d := new(differences)
	compare(d, eventPart, tr.event, &after.event)
	compare(d, payoutPart, tr.payout, after.payout)
	tr.event, tr.payout = &after.event, after.payout
	for _, part := range after.players {
		replace(d, playerPart, tr.players, part.n, part.value)
	}
	for _, part := range after.rounds {
		replace(d, roundPart, tr.rounds, part.n, part.value)
	}
	for _, part := range after.tables {
		replace(d, tablePart, tr.tables, part.n, written(part.value))
	}
	return Change{patch.Join(d.members), after, d.before}, d.err
}

// differences gathers those of one part after another.
type differences struct {
	members []patch.Member
	before  []replaced
	err     error
}

func replace[T any](d *differences, kind string, last map[int]*T, n int, now *T) {
	compare(d, partName(kind, n), last[n], now)
	if last[n] = now; now == nil {
		delete(last, n)
	}
}

func compare[T any](d *differences, name string, before, now *T) {
	change, err := patch.Between(before, now)
	if d.err = cmp.Or(d.err, err); change == nil {
		return
	}
	d.members = append(d.members, patch.Member{Name: []byte(`"` + name + `"`), Value: change})
	d.before = append(d.before, replaced{name, func() ([]byte, error) {
		if before == nil {
			return nil, nil
		}
		return json.Marshal(before)
	}})
}

// Before returns the parts that changed, as they were. Putting them takes the change back.
func (c Change) Before() (before Parts, err error) {
	before = Parts{}
	for _, part := range c.before {
		if before[part.name], err = part.encode(); err != nil {
			return nil, err
		}
	}
	return before, nil
}

// CopyTo makes the same change to a clone of the tournament as it was before.
func (c Change) CopyTo(clone *Tournament) error {
	if c.after == nil || clone == nil || clone.schedule == nil {
		return errNotTracked
	}
	clone.mu.Lock()
	defer clone.mu.Unlock()
	return clone.install(c.after)
}

// Put puts parts in place of the tournament's own. If they do not add up to a
// possible state it returns a [*table.RestoreError], and the tournament must be thrown away.
func (tr *Tracker) Put(texts Parts) error {
	if tr.t == nil {
		return errNotTracked
	}
	tr.t.mu.Lock()
	defer tr.t.mu.Unlock()
	p, err := tr.t.decodeParts(texts)
	if err == nil {
		err = tr.t.restore(p)
	}
	if err != nil {
		return restoreError(err)
	}
	return nil
}

func (t *Tournament) decodeParts(texts Parts) (*parts, error) {
	p := &parts{event: eventState{t.progress, t.ledger}}
	d := new(strictDecoder)
	for name, text := range texts {
		kind, number, _ := strings.Cut(name, " ")
		n, err := strconv.Atoi(number)
		switch {
		case name == eventPart:
			p.event = eventState{}
			err = d.unmarshal(text, &p.event)
		case name == payoutPart:
			if p.payout, err = new(payout), nil; text != nil {
				err = d.unmarshal(text, p.payout)
			}
		case err != nil || n < 1 || n > maxPartNumber || strconv.Itoa(n) != number:
			err = errNoSuchPart
		case kind == playerPart:
			p.players, err = decodePart(d, p.players, n, text, func(e *entrant) (*entrant, error) { return e, nil })
		case kind == roundPart:
			p.rounds, err = decodePart(d, p.rounds, n, text, func(exits *[]exit) (*[]exit, error) { return exits, nil })
		case kind == tablePart:
			p.tables, err = decodePart(d, p.tables, n, text, t.restoreTable)
		default:
			err = errNoSuchPart
		}
		if err != nil {
			return nil, fmt.Errorf("%.40s: %w", name, err)
		}
	}
	return p, nil
}

func decodePart[T, J any](d *strictDecoder, list []numbered[T], n int, text []byte, restore func(*J) (*T, error)) ([]numbered[T], error) {
	part, saved := numbered[T]{n: n}, new(J)
	var err error
	if text != nil {
		if err = d.unmarshal(text, saved); err == nil {
			part.value, err = restore(saved)
		}
	}
	return append(list, part), err
}
