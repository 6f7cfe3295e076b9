package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/table"
)

// noteHandStart notes the round and the level in which a table has just begun a hand.
func (t *Tournament) noteHandStart(tbl *eventTable) {
	tbl.forgetResult()
	tbl.AllIn, tbl.ButtonDue, tbl.handTimes = noAllIn, false, handTimes{}
	tbl.Round, tbl.HeadsUp = t.Bubble.Round, t.playersLeft() == 2
	if tbl.LevelSerial != t.Timer.Stint {
		tbl.LevelSerial, tbl.LevelHands = t.Timer.Stint, 0
	}
}

// applyResult updates the places and the count of hands from a table's open hand
// and rulings, or changes nothing. If the director has changed the hand, it takes
// back the earlier result.
func (t *Tournament) applyResult(tbl *eventTable) error {
	if busts := tbl.busts(); !slices.Equal(busts, tbl.AppliedBusts) {
		if err := t.applyBusts(tbl, busts); err != nil {
			return err
		}
	}
	t.creditKnockouts(tbl)
	if played := tbl.played(); played != tbl.Counted {
		tbl.Counted = played
		t.countHand(tbl, played)
	}
	return nil
}

// countHand counts the table's last hand, or takes it off the count.
func (t *Tournament) countHand(tbl *eventTable, played bool) {
	change := 1
	if !played {
		change = -1
	}
	t.Hands += change
	tbl.LevelHands += change
	if tbl.HeadsUp {
		t.HeadsUpHands = max(t.HeadsUpHands+change, 0)
	}
	if t.Bubble.On && tbl.Round == t.Bubble.Round {
		tbl.Due, t.Bubble.Played = !played, true
	}
	if t.Bubble.Orbits {
		tbl.Due = tbl.handsPlayed() < tbl.OrbitEnd
	}
	if limit := t.schedule[t.Timer.Index].Hands; tbl.LevelSerial == t.Timer.Stint && limit > 0 && tbl.LevelHands >= limit {
		t.Timer.next(t.schedule)
	}
}

// applyBusts replaces the eliminations that were applied from a table's open hand.
func (t *Tournament) applyBusts(tbl *eventTable, busts []bust) error {
	var gone []exit
	var back []PlayerID
	var forfeited table.Chips
	for _, b := range tbl.AppliedBusts {
		back = append(back, tbl.chairs[b.Seat].Player)
		forfeited -= b.Forfeit
	}
	round, lastHand := tbl.Round, len(back) == 0 && len(busts) == t.playersLeft() && t.replay == nil
	for _, b := range busts {
		e := exit{Player: tbl.chairs[b.Seat].Player, Round: t.roundFor(tbl, b, lastHand), Stack: b.Stack, Table: tbl.id, Disqualified: b.Disqualified}
		if !b.Disqualified {
			round = cmp.Or(round, e.Round)
		}
		gone = append(gone, e)
		forfeited += b.Forfeit
	}
	if err := t.reviseExits(gone, back); err != nil {
		return err
	}
	if t.WinnerYields = t.playersLeft() == 0 && t.replay == nil; t.WinnerYields {
		for i, e := range t.outcome.Eliminations {
			t.outcome.Eliminations[i].Place = t.finisher(e.Player).Place
		}
	}
	tbl.Round, tbl.AppliedBusts = round, busts
	if len(busts) > 0 {
		tbl.Vacated = busts[len(busts)-1].Seat
	}
	t.ledger.Disqualified += forfeited
	t.outcome.Change -= forfeited
	return nil
}

// roundFor returns the round of exits in which a table's bust belongs. All who go
// out in one hand share a round. A disqualification after the hand gets a later one,
// unless that hand leaves nobody.
func (t *Tournament) roundFor(tbl *eventTable, b bust, lastHand bool) int {
	switch applied := t.entrants[tbl.chairs[b.Seat].Player-1].round; {
	case applied != 0:
		return applied
	case !b.Disqualified || t.playing.Has(tbl.id) || lastHand && tbl.Round != 0:
		return cmp.Or(tbl.Round, t.roundNow())
	case t.finished() && len(t.exits) > 0 && (!t.exits[len(t.exits)-1].Disqualified || t.replay != nil):
		return t.exits[len(t.exits)-1].Round // a disqualified winner is placed behind the runner-up
	default:
		return t.roundNow()
	}
}
