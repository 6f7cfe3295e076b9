package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/table"
)

// openBook prepares to book the hand that a table has just begun.
func (t *Tournament) openBook(s *eventTable) {
	s.closeBook()
	s.Round, s.HeadsUp = t.Bubble.Round, t.left() == 2
	if s.LevelSerial != t.Timer.Stint {
		s.LevelSerial, s.LevelHands = t.Timer.Stint, 0
	}
}

// book brings the event up to date with a table's open hand and rulings, or
// changes nothing. What it booked earlier it takes back if that no longer holds.
func (t *Tournament) book(s *eventTable) error {
	if busts := s.busts(); !slices.Equal(busts, s.Booked) {
		if err := t.bookBusts(s, busts); err != nil {
			return err
		}
	}
	if played := s.played(); played != s.Counted {
		s.Counted = played
		t.bookHand(s, played)
	}
	return nil
}

// bookHand counts the table's last hand, or takes it off the count.
func (t *Tournament) bookHand(s *eventTable, played bool) {
	change := 1
	if !played {
		change = -1
	}
	t.Hands += change
	s.LevelHands += change
	if s.HeadsUp {
		t.HeadsUpHands = max(t.HeadsUpHands+change, 0)
	}
	if t.Bubble.On && s.Round == t.Bubble.Round {
		s.Due, t.Bubble.Played = !played, true
	}
	if limit := t.schedule[t.Timer.Index].Hands; s.LevelSerial == t.Timer.Stint && limit > 0 && s.LevelHands >= limit {
		t.Timer.next(t.schedule)
	}
}

func (t *Tournament) bookBusts(s *eventTable, busts []bust) error {
	var gone []exit
	var back []PlayerID
	var forfeited table.Chips
	for _, b := range s.Booked {
		back = append(back, s.chairs[b.Seat].Player)
		forfeited -= b.Forfeit
	}
	round := s.Round
	for _, b := range busts {
		e := exit{Player: s.chairs[b.Seat].Player, Round: t.roundFor(s, b), Stack: b.Stack, Disqualified: b.Disqualified}
		if !b.Disqualified {
			round = cmp.Or(round, e.Round)
		}
		gone = append(gone, e)
		forfeited += b.Forfeit
	}
	if err := t.reviseExits(gone, back); err != nil {
		return err
	}
	s.Round, s.Booked = round, busts
	if len(busts) > 0 {
		s.Vacated = busts[len(busts)-1].Seat
	}
	t.ledger.Disqualified += forfeited
	t.outcome.Change -= forfeited
	return nil
}

// roundFor returns the round of exits in which a table's bust belongs. Those of
// one hand share one, but a disqualification after the hand does not reach back.
func (t *Tournament) roundFor(s *eventTable, b bust) int {
	switch booked := t.entrants[s.chairs[b.Seat].Player-1].round; {
	case booked != 0:
		return booked
	case !b.Disqualified || t.playing.has(s.id):
		return cmp.Or(s.Round, t.roundNow())
	case t.finished() && len(t.exits) > 0: // the winner gives way to the runner-up
		return t.exits[len(t.exits)-1].Round
	default:
		return t.roundNow()
	}
}
