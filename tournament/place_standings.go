package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/table"
)

// Player is a registered player as things stand.
type Player struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`

	// While they are in:
	Spot     Spot        `json:"spot,omitzero"`  // zero before the draw
	Stack    table.Chips `json:"stack,omitzero"` // behind; at a results-only table, as last counted
	Presence Presence    `json:"presence,omitzero"`
	Misses   int         `json:"misses,omitzero"` // hands of a penalty still to serve

	// Once they are out, or the tournament is over:
	Place        int   `json:"place,omitzero"` // those who tie share the better one
	Prize        Money `json:"prize,omitzero"`
	Disqualified bool  `json:"disqualified,omitzero"`

	Reentries int  `json:"reentries,omitzero"`
	Rebuys    int  `json:"rebuys,omitzero"`
	AddOn     bool `json:"addOn,omitzero"`
}

// Player returns one player.
func (t *Tournament) Player(id PlayerID) (Player, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, err := t.entrant(id)
	switch {
	case err != nil:
		return Player{}, err
	case e.round == 0:
		return t.playerStillIn(id), nil
	}
	round := t.finishers(t.exitsOf(e.round, e.round))
	return round[slices.IndexFunc(round, func(p Player) bool { return p.ID == id })], nil
}

// Find returns the player of that name, whatever the letter case and spacing.
func (t *Tournament) Find(name string) (PlayerID, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	id, ok := t.byName[nameKey(name)]
	return id, ok
}

// Standings returns every player: those still in, from the largest stack down,
// and then those who are out, by place.
func (t *Tournament) Standings() []Player {
	t.mu.Lock()
	defer t.mu.Unlock()
	return append(t.playersStillIn(), t.finishers(0, len(t.exits))...)
}

func (t *Tournament) describe(id PlayerID) Player {
	e := &t.entrants[id-1]
	return Player{ID: id, Name: e.Name, Reentries: e.Reentries, Rebuys: e.Rebuys, AddOn: e.AddOn}
}

func (t *Tournament) playerStillIn(id PlayerID) Player {
	p := t.describe(id)
	if !t.Drawn {
		p.Stack = t.config.Entry.Chips
		return p
	}
	p.Spot = t.entrants[id-1].Spot
	c := t.tableAt(p.Spot.Table).finalChair(p.Spot.Seat)
	p.Stack, p.Presence, p.Misses = t.tableAt(p.Spot.Table).stacks()[p.Spot.Seat], c.Presence, c.Misses
	if i := slices.IndexFunc(t.Agreed, func(s Share) bool { return s.Player == id }); i >= 0 {
		p.Spot, p.Place, p.Prize = Spot{}, i+1, t.Agreed[i].Amount
	} else if t.finished() {
		p.Spot, p.Place, p.Prize, p.Stack = Spot{}, 1, t.prizeList().For(1), t.ledger.InPlay()
	}
	return p
}

func (t *Tournament) playersStillIn() []Player {
	players := make([]Player, 0, t.field)
	for i, e := range t.entrants {
		if !e.Withdrawn && e.round == 0 {
			players = append(players, t.playerStillIn(PlayerID(i+1)))
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(b.Stack, a.Stack)) })
	return players
}

// finishers returns the players of exits[start:end], which are whole rounds, from the best place down.
func (t *Tournament) finishers(start, end int) []Player {
	players := make([]Player, 0, end-start)
	for best := end - 1; best >= start; {
		tied := 1
		for best-tied >= start && t.exits[best-tied].TiesNext {
			tied++
		}
		place, shared := t.field-best, Money(0)
		if place <= t.paidPlaces() {
			shared = t.prizeList().covered(place, tied).Total()
		}
		for nth := range tied {
			p := t.describe(t.exits[best-nth].Player)
			p.Place, p.Disqualified = place, t.exits[best-nth].Disqualified
			p.Prize = (shared + Money(tied-1-nth)) / Money(tied) // what will not divide goes to the first
			players = append(players, p)
		}
		best -= tied
	}
	return players
}
