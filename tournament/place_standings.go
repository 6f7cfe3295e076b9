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
	Stack    table.Chips `json:"stack,omitzero"` // before any hand in play; at a results-only table, as last counted
	Presence Presence    `json:"presence,omitzero"`
	Misses   int         `json:"misses,omitzero"` // hands of a penalty still to serve

	// Once they are out, or the tournament is over:
	Place        int   `json:"place,omitzero"` // those who tie share the better one
	Prize        Money `json:"prize,omitzero"` // or, while they are in, what a deal has locked
	Disqualified bool  `json:"disqualified,omitzero"`
	Retired      bool  `json:"retired,omitzero"` // they went home
	WonSeat      bool  `json:"wonSeat,omitzero"` // in a satellite; a seat that is shared is paid in cash

	Reentries int  `json:"reentries,omitzero"`
	Rebuys    int  `json:"rebuys,omitzero"`
	AddOn     bool `json:"addOn,omitzero"`
}

// Player returns one player.
func (t *Tournament) Player(id PlayerID) (Player, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, err := t.registered(id)
	switch {
	case err != nil:
		return Player{}, err
	case e.Pending:
		return t.describe(id), nil
	case e.round != 0:
		return t.finisher(id), nil
	}
	if i := slices.IndexFunc(t.Agreed, func(s Share) bool { return s.Player == id }); i >= 0 {
		return t.partyToDeal(i), nil
	}
	return t.playerStillIn(id), nil
}

// Standings returns every player: those still in, from the largest stack down,
// and then those who are out, by place.
func (t *Tournament) Standings() []Player {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.standings()
}

func (t *Tournament) standings() []Player {
	return append(t.playersStillIn(), t.finishers(t.placed(), 0)...)
}

func (t *Tournament) describe(id PlayerID) Player {
	e := &t.entrants[id-1]
	return Player{ID: id, Name: e.Name, Prize: e.Locked, Reentries: e.Reentries, Rebuys: e.Rebuys, AddOn: e.AddOn}
}

func (t *Tournament) playerStillIn(id PlayerID) Player {
	p, e := t.describe(id), &t.entrants[id-1]
	if !t.Drawn {
		p.Stack = t.startingStack(e)
		return p
	}
	c := t.tableAt(e.Spot.Table).finalChair(e.Spot.Seat)
	p.Stack, p.Presence, p.Misses = c.Stack, c.Presence, c.Misses
	if !t.finished() {
		p.Spot = e.Spot
		return p
	}
	if t.playersLeft() == 1 {
		p.Stack = t.ledger.InPlay()
	}
	if !t.closed() {
		p.Place, p.Prize, p.WonSeat = 1, p.Prize+t.placePrizes().For(1), t.seatsToWin() > 0
	}
	return p
}

// partyToDeal returns the player of the i-th share of the deal that ended the event.
func (t *Tournament) partyToDeal(i int) Player {
	p := t.playerStillIn(t.Agreed[i].Player)
	p.Place, p.Prize = i+1, p.Prize+t.Agreed[i].Amount
	return p
}

func (t *Tournament) playersStillIn() []Player {
	players := make([]Player, 0, t.field)
	if t.Agreed != nil {
		for i := range t.Agreed {
			players = append(players, t.partyToDeal(i))
		}
		return players
	}
	for i := range t.entrants {
		if e := &t.entrants[i]; e.inField() && e.round == 0 {
			players = append(players, t.playerStillIn(PlayerID(i+1)))
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Stack, a.Stack) })
	return players
}

// placed returns the exits from the last place up. If the last players were all
// disqualified, the best finishers who were not take the win from them.
func (t *Tournament) placed() []exit {
	if !t.WinnerYields || t.playersLeft() > 0 {
		return t.exits
	}
	end := len(t.exits)
	for end > 0 && t.exits[end-1].Disqualified {
		end--
	}
	start := max(end-1, 0)
	for start > 0 && t.exits[start-1].TiesNext {
		start--
	}
	return slices.Concat(t.exits[:start], t.exits[end:], t.exits[start:end])
}

// finisher returns a player who is out.
func (t *Tournament) finisher(id PlayerID) Player {
	round := t.entrants[id-1].round
	start, end := t.exitsOf(round, round)
	if t.playersLeft() == 0 { // the order may not be that of the rounds
		start, end = 0, len(t.exits)
	}
	players := t.finishers(t.placed()[start:end], start)
	return players[slices.IndexFunc(players, func(p Player) bool { return p.ID == id })]
}

// finishers returns the players of some whole rounds, from the best place down. So many others are placed below them.
func (t *Tournament) finishers(exits []exit, below int) []Player {
	players, paid := make([]Player, 0, len(exits)), t.paidPlaces()
	var prizes Prizes
	if t.field-below-len(exits) < paid {
		prizes = t.placePrizes()
	}
	for best := len(exits) - 1; best >= 0; {
		tied := 1
		for best-tied >= 0 && exits[best-tied].TiesNext {
			tied++
		}
		place, shared := t.field-below-best, Money(0)
		if place <= len(prizes) {
			shared = prizes.covered(place, tied).Total()
		}
		for nth := range tied {
			out := exits[best-nth]
			p := t.describe(out.Player)
			p.Place, p.Disqualified, p.Retired = place, out.Disqualified, out.Retired
			p.Prize, p.WonSeat = p.Prize+nthShare(shared, nth, tied), place+tied-1 <= t.seatsToWin()
			players = append(players, p)
		}
		best -= tied
	}
	return players
}
