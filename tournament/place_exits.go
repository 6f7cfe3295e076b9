package tournament

import (
	"slices"
	"sort"
)

// reviseExits takes back some players' exits and then adds others, or changes nothing.
func (t *Tournament) reviseExits(gone []exit, back []PlayerID) error {
	var rounds []int
	for _, e := range gone {
		rounds = append(rounds, e.Round)
	}
	for _, id := range back {
		rounds = append(rounds, t.entrants[id-1].round)
	}
	start, end := t.exitsOf(slices.Min(rounds), slices.Max(rounds))
	exits := slices.DeleteFunc(slices.Clone(t.exits[start:end]), func(e exit) bool { return slices.Contains(back, e.Player) })
	exits = append(exits, gone...)
	if err := t.unlessReplayed(rankExits(t.config.House, exits, t.Bubble.Shared)); err != nil {
		return err
	}
	t.replay.reorder(exits)
	t.changed.addRounds(t.exits[start:end])
	t.changed.addRounds(exits)
	t.exits = slices.Replace(t.exits, start, end, exits...)
	t.Rounds = max(t.Rounds, slices.Max(rounds))
	t.announceExits(start, start+len(exits))
	for _, id := range back {
		if !slices.ContainsFunc(gone, func(e exit) bool { return e.Player == id }) {
			t.entrants[id-1].round = 0
			t.setEliminators(id, nil)
			t.touchPlayer(id)
			t.outcome.Reinstated = append(t.outcome.Reinstated, id)
		}
	}
	t.Eliminations += len(gone) - len(back)
	t.Timer.countOuts(t.schedule, len(gone)-len(back))
	return nil
}

// announceExits marks the players of exits[start:end] as out, and adds the new ones to the outcome.
func (t *Tournament) announceExits(start, end int) {
	place := 0
	for i := start; i < end; i++ {
		if i == start || !t.exits[i-1].TiesNext {
			place = placeOf(t.exits, i, t.field)
		}
		e := t.exits[i]
		if player := &t.entrants[e.Player-1]; player.round == 0 {
			player.round = e.Round
			t.touchPlayer(e.Player)
			t.outcome.Eliminations = append(t.outcome.Eliminations, Elimination{e.Player, player.Spot, place, e.Disqualified})
		}
	}
}

// exitsOf returns where the exits of the rounds from first to last begin and end.
func (t *Tournament) exitsOf(first, last int) (start, end int) {
	after := func(round int) int {
		return sort.Search(len(t.exits), func(i int) bool { return t.exits[i].Round > round })
	}
	return after(first - 1), after(last)
}

// exitOf returns the index of an eliminated player's exit.
func (t *Tournament) exitOf(id PlayerID) int {
	round := t.entrants[id-1].round
	start, end := t.exitsOf(round, round)
	return start + slices.IndexFunc(t.exits[start:end], func(e exit) bool { return e.Player == id })
}

// removeExit has a player give up their place.
func (t *Tournament) removeExit(id PlayerID) {
	i := t.exitOf(id)
	t.changed.addRounds(t.exits[i : i+1])
	t.exits = deleteExit(t.exits, i)
	t.entrants[id-1].round = 0
}

// deleteExit removes one exit in place, and keeps any tie among the others.
func deleteExit(exits []exit, i int) []exit {
	if i > 0 && !exits[i].TiesNext {
		exits[i-1].TiesNext = false
	}
	return slices.Delete(exits, i, i+1)
}

// finalizeExit makes the hand that put a player out final, so that it can no longer change.
func (t *Tournament) finalizeExit(id PlayerID) {
	spot := t.entrants[id-1].Spot
	if last := t.tableAt(spot.Table); last.chairs[spot.Seat].Player == id {
		last.finalize()
		t.touch(last)
	}
}
