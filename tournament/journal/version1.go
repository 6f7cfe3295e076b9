package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/internal/patch"
)

// version1 is the first records of a journal that was begun in version 1. They
// hold no state, so they are replayed, with the record outranking today's rules.
// The journal is then upgraded by adding a checkpoint, and no line is rewritten.
type version1 struct {
	records int
	// footprints are those of the records, which only a replay can tell. The
	// checkpoint keeps them, so that none is needed again.
	footprints func() []tournament.Footprint
}

// The checkpoint that ends version 1 has the footprints among its parts, in batches.
const footprintsPart, footprintsInBatch = "footprints", 1000

func (v *version1) addFootprints(state tournament.Parts) {
	for i, batch := range slices.Collect(slices.Chunk(v.footprints(), footprintsInBatch)) {
		state[fmt.Sprintf("%s %07d", footprintsPart, i)], _ = json.Marshal(batch) // numbers cannot fail
	}
}

// takeFootprints returns the rest of the checkpoint. They may be millions, so
// they are decoded only if they are needed.
func (v *version1) takeFootprints(checkpoint []byte) (rest []byte) {
	members, _ := patch.Split(nil, checkpoint) // if it cannot be split, it has no state, which is found later
	var batches [][]byte
	members = slices.DeleteFunc(members, func(m patch.Member) bool {
		isBatch := bytes.HasPrefix(m.Name[1:], []byte(footprintsPart))
		if isBatch {
			batches = append(batches, bytes.Clone(m.Value))
		}
		return isBatch
	})
	count := v.records
	v.footprints = sync.OnceValue(func() (all []tournament.Footprint) {
		for _, text := range batches {
			var batch []tournament.Footprint
			_ = json.Unmarshal(text, &batch) // with none, an undo still finds what depends on a command
			all = append(all, batch...)
		}
		return append(all, make([]tournament.Footprint, max(count-len(all), 0))...)
	})
	return patch.Join(members)
}

// houseOfTheDay returns house with the built-in rules that it has lost since the
// journal was begun, which know what version 1 never recorded.
func houseOfTheDay(house rules.House, begun rules.Identity) rules.House {
	then, today := house, house.Identity().Rules
	for _, name := range begun.Rules {
		if slices.Contains(today, name) {
			continue
		}
		if rule, err := rules.RuleByName(name); err == nil {
			if with, err := then.With(rule); err == nil {
				then = with.Named(house.Name())
			}
		}
	}
	return then
}

// effects is what version 1 kept of an outcome, and what an undo must leave as
// it was. It leaves out places, which follow from the other eliminations, and
// the events that follow from the rest.
type effects struct {
	Events     table.Events          `json:"events,omitempty"`
	Registered tournament.PlayerID   `json:"registered,omitzero"`
	Seatings   []tournament.Seating  `json:"seatings,omitempty"`
	Eliminated []tournament.PlayerID `json:"eliminated,omitempty"`
	Reinstated []tournament.PlayerID `json:"reinstated,omitempty"`
	Race       *chiprace.Account     `json:"race,omitempty"`
	Change     table.Chips           `json:"change,omitzero"`
}

func effectsOf(o *tournament.Outcome) effects {
	e := effects{Registered: o.Registered, Seatings: o.Seatings, Reinstated: o.Reinstated, Race: o.Race, Change: o.Change}
	for _, event := range o.Events {
		switch event.(type) {
		case table.Posted, table.Acted, table.Returned, table.Shown, table.Awarded:
		default:
			e.Events = append(e.Events, event)
		}
	}
	for _, elimination := range o.Eliminations {
		e.Eliminated = append(e.Eliminated, elimination.Player)
	}
	return e
}

// facts leaves out all but the cards, seats and stacks, which no correction changes.
func (e effects) facts() effects {
	var events table.Events
	var ended table.Event // the last, since a later ruling may end the hand again
	for _, event := range e.Events {
		switch event := event.(type) {
		case table.Started:
			events = append(events, table.Started{Stacks: event.Stacks})
		case table.Dealt:
			events = append(events, table.Dealt{Seat: event.Seat, Down: event.Down, Up: event.Up})
		case table.BoardDealt:
			events = append(events, table.BoardDealt{Cards: event.Cards})
		case table.Ended:
			ended = table.Ended{Stacks: event.Stacks}
		}
	}
	if ended != nil {
		events = append(events, ended)
	}
	e.Events, e.Race = events, nil
	return e
}

func (e effects) equal(other effects) bool {
	a, badA := json.Marshal(e)
	b, badB := json.Marshal(other)
	return cmp.Or(badA, badB) == nil && bytes.Equal(a, b)
}

// decodeWhole decodes a record of either version, with as much of its outcome as was kept.
func decodeWhole(r *record) (fields[tournament.Outcome], tournament.Command, error) {
	f, command, err := decode[tournament.Outcome](r)
	if err != nil || f.Effects == nil {
		return f, command, err
	}
	var e effects
	err = json.Unmarshal(f.Effects, &e)
	f.Outcome = tournament.Outcome{
		Events: e.Events, Registered: e.Registered, Seatings: e.Seatings, Reinstated: e.Reinstated, Race: e.Race, Change: e.Change,
	}
	for _, player := range e.Eliminated {
		f.Outcome.Eliminations = append(f.Outcome.Eliminations, tournament.Elimination{Player: player})
	}
	return f, command, err
}

// replayVersion1 gives a new tournament the commands that stand among the records, as they were recorded.
func replayVersion1(t *tournament.Tournament, records []record) ([]tournament.Footprint, error) {
	footprints := make([]tournament.Footprint, len(records))
	for i := range records {
		r := &records[i]
		f, command, err := decodeWhole(r)
		if err != nil {
			return nil, &DamageError{Line: r.line, Cause: err.Error()}
		}
		if !r.stands() {
			continue
		}
		outcome, err := tournament.Replay(t, f.At, command, f.Outcome)
		if err != nil {
			return nil, &DamageError{Line: r.line, Cause: fmt.Sprint("on replay it is refused: ", err)}
		}
		nothingToCompare := f.Effects == nil && len(outcome.Events) <= 1 && outcome.Players == nil // as for most actions
		if !nothingToCompare && !effectsOf(&outcome).facts().equal(effectsOf(&f.Outcome).facts()) {
			return nil, &DamageError{Line: r.line, Cause: "on replay it gives other cards, seats or stacks than those recorded"}
		}
		footprints[i] = outcome.Footprint
	}
	return footprints, nil
}
