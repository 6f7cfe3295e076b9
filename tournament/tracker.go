package tournament

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/rules"
)

// Tracker is a tournament whose state can be followed piece by piece, and so be
// stored or copied with no rule being asked again. Package journal is built on
// it, and is what most programs want. Get one from [Track].
type Tracker struct {
	*Tournament
}

// Change is the parts of a tournament's state that have changed, as they now are.
// It holds every secret.
type Change struct {
	// Parts has the JSON of "event", and of such as "player 7", "table 2" and
	// "round 3" (those who went out together). A part that is gone is nil.
	Parts map[string]json.RawMessage

	decoded *parts // spares [Tracker.Put] reading the JSON
}

// changedParts names the parts of a tournament that have changed. The event's own always has.
type changedParts struct {
	Footprint
	rounds []int
}

// Track begins to follow t. At first, every part counts as changed.
func Track(t *Tournament) Tracker {
	if t == nil {
		return Tracker{}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.changed = new(changedParts)
	for i := range t.entrants {
		t.changed.Players = append(t.changed.Players, PlayerID(i+1))
	}
	for _, s := range t.tables {
		t.changed.Tables = append(t.changed.Tables, s.id)
	}
	t.changed.addRounds(t.exits)
	return Tracker{t}
}

func (c *changedParts) add(f Footprint) {
	if c != nil {
		c.Tables, c.Players = append(c.Tables, f.Tables...), append(c.Players, f.Players...)
	}
}

func (c *changedParts) addRounds(exits []exit) {
	if c != nil {
		for _, e := range exits {
			c.rounds = append(c.rounds, e.Round)
		}
	}
}

func (k Tracker) checkTracked() error {
	if k.Tournament == nil || k.changed == nil || k.schedule == nil {
		return refuse(BadCommand, "a Tournament comes from New or Restore")
	}
	return nil
}

// Change returns what has changed since it was last called.
func (k Tracker) Change() (Change, error) {
	if err := k.checkTracked(); err != nil {
		return Change{}, err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	p := k.copyParts(k.changed)
	*k.changed = changedParts{}
	texts := map[string]json.RawMessage{}
	var err error
	texts[eventPart], err = json.Marshal(p.event)
	house := rules.Identity{Name: k.config.House.Name()}
	for _, failed := range [...]error{
		err,
		encodeParts(texts, playerPart, p.players, func(e *entrant) *entrant { return e }),
		encodeParts(texts, roundPart, p.rounds, func(exits *[]exit) *[]exit { return exits }),
		encodeParts(texts, tablePart, p.tables, func(s *eventTable) savedEventTable[*engine.Saved] {
			return savedEventTable[*engine.Saved]{s.tableProgress, s.save(s.Open, house)}
		}),
	} {
		if failed != nil {
			return Change{}, failed
		}
	}
	return Change{texts, p}, nil
}

// Put makes a change that another tournament on the same terms went through.
// Parts that do not add up to a possible state give a [*table.RestoreError], and
// the tournament must then be thrown away.
func (k Tracker) Put(change Change) error {
	if err := k.checkTracked(); err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	var err error
	if p := change.decoded; p != nil {
		err = k.install(p)
	} else if p, err = k.decodeParts(change.Parts); err == nil {
		err = k.restore(p)
	}
	*k.changed = changedParts{}
	if err != nil {
		return restoreError(err)
	}
	return nil
}

const eventPart, playerPart, roundPart, tablePart = "event", "player", "round", "table"

func encodeParts[T, J any](into map[string]json.RawMessage, kind string, list []numbered[T], saved func(*T) J) (err error) {
	for _, part := range list {
		name := kind + " " + strconv.Itoa(part.n)
		if part.value == nil {
			into[name] = nil
		} else if into[name], err = json.Marshal(saved(part.value)); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tournament) decodeParts(texts map[string]json.RawMessage) (*parts, error) {
	p := &parts{event: eventState{t.progress, t.ledger}}
	for name, text := range texts {
		kind, number, _ := strings.Cut(name, " ")
		n, err := strconv.Atoi(number)
		switch {
		case name == eventPart:
			p.event = eventState{}
			err = unmarshalStrictly(text, &p.event)
		case err != nil || n < 1 || strconv.Itoa(n) != number:
			err = errNoSuchPart
		case kind == playerPart:
			p.players, err = decodePart(p.players, n, text, func(e *entrant) (*entrant, error) { return e, nil })
		case kind == roundPart:
			p.rounds, err = decodePart(p.rounds, n, text, func(exits *[]exit) (*[]exit, error) { return exits, nil })
		case kind == tablePart:
			p.tables, err = decodePart(p.tables, n, text, t.restoreTable)
		default:
			err = errNoSuchPart
		}
		if err != nil {
			return nil, fmt.Errorf("%.40s: %w", name, err)
		}
	}
	return p, nil
}

func decodePart[T, J any](list []numbered[T], n int, text []byte, restore func(*J) (*T, error)) ([]numbered[T], error) {
	part, saved := numbered[T]{n: n}, new(J)
	var err error
	if text != nil {
		if err = unmarshalStrictly(text, saved); err == nil {
			part.value, err = restore(saved)
		}
	}
	return append(list, part), err
}
