package tournament

import "slices"

const longestWaitingList = 10_000

// hasRoom reports whether the most tables allowed can seat so many more players.
func (t *Tournament) hasRoom(more int) bool {
	return t.config.Tables == 0 || t.playersLeft()+len(t.DeclaredRebuys)+more <= t.config.Tables*t.config.Seats
}

func (t *Tournament) checkRoom(more int) error {
	if t.hasRoom(more) {
		return nil
	}
	return refuse(TableFull, "the room has only %d seats", t.config.Tables*t.config.Seats)
}

// mustWait reports whether a new entry goes on the waiting list. Nobody jumps the queue.
func (t *Tournament) mustWait() bool { return len(t.Waiting) > 0 || !t.hasRoom(1) }

func (t *Tournament) checkCanWait() error {
	if len(t.Waiting) == longestWaitingList {
		return refuse(TooManyPlayers, "the waiting list holds at most %d players", longestWaitingList)
	}
	return nil
}

func (t *Tournament) joinWaitingList(id PlayerID) {
	t.Waiting = append(slices.Clip(t.Waiting), id)
	t.outcome.Waitlisted = true
	t.touchPlayer(id)
}

func (t *Tournament) isWaiting(id PlayerID) bool { return slices.Contains(t.Waiting, id) }

func (t *Tournament) leaveWaitingList(id PlayerID) {
	if t.isWaiting(id) {
		t.Waiting = without(t.Waiting, id)
	}
}

func (t *Tournament) stillWaiting(id PlayerID) error {
	return refuse(TableFull, "%q is on the waiting list", t.entrants[id-1].Name)
}

// Admit sells a player on the waiting list their entry, and seats them. They
// asked in time, so it does not matter if entries have closed since.
// [Tournament.Proposal] offers it for the first in line, as soon as a seat is free.
type Admit struct {
	Player PlayerID `json:"player"`
}

func (c Admit) apply(t *Tournament) error {
	e, err := t.registered(c.Player)
	switch {
	case err != nil:
		return err
	case !t.isWaiting(c.Player):
		return refuse(BadCommand, "%q is not on the waiting list", e.Name)
	case !t.hasRoom(1):
		return t.checkRoom(1)
	case e.Pending:
		return t.enter(c.Player)
	}
	return t.reenter(c.Player)
}

// WaitingList returns those who wait for a seat, the first in line first. They
// pay when they are admitted, and a new player is in the standings only from then on.
func (t *Tournament) WaitingList() []Player {
	t.mu.Lock()
	defer t.mu.Unlock()
	var players []Player
	for _, id := range t.Waiting {
		players = append(players, t.describe(id))
	}
	return players
}
