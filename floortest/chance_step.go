package floortest

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
)

// mood is how a table plays for one hand. No single mix of choices reaches
// both seventh street with eight players and a war of short all-ins.
type mood struct {
	folds, raises int // weights, against forty for a check or a call
	irregular     int // steps in a hundred that go to the floor
	wrong         int // steps in a hundred that are made without a look at what is legal
	bots          bool
}

func (c chance) mood(irregular bool) mood {
	m := pick(c,
		mood{folds: 8, raises: 16}, mood{folds: 4, raises: 4}, mood{folds: 1, raises: 2}, mood{folds: 4, raises: 48},
		mood{folds: 20, raises: 16}, mood{folds: 8, raises: 16, bots: true},
	)
	m.wrong = 4
	if irregular {
		m.irregular = pick(c, 10, 25, 50)
	}
	return m
}

// scene is what the next step is chosen from.
type scene struct {
	view    *table.View // the open one
	due     table.Due
	typed   bool
	rulings []table.Ruling
}

func (c chance) step(s *scene, m mood) Step {
	switch roll := 99 - c.below(100); {
	case roll < m.wrong:
		return c.wrongStep(s)
	case roll < m.wrong+m.irregular, s.view.Waiting == table.WaitNothing:
		return c.irregularStep(s)
	}
	return c.dueStep(s, m)
}

// dueStep supplies what the hand is waiting for.
func (c chance) dueStep(s *scene, m mood) Step {
	v := s.view
	switch {
	case v.Waiting == table.WaitCards && s.typed:
		return Step{Call: DealCards, Cards: c.cards(s)}
	case v.Waiting == table.WaitCards && c.oneIn(8):
		return Step{Call: DealCards}
	case v.Waiting == table.WaitCards:
		return Step{Call: Deal}
	case v.Waiting == table.WaitReveal:
		return Step{Call: Reveal, Seat: v.Turn, Revealed: c.revealed(v, v.Turn)}
	case m.bots:
		return Step{Call: Act, Seat: v.Turn, Action: bot.Bot(v.Turn).Action(*v)}
	}
	return Step{Call: Act, Seat: v.Turn, Action: c.action(v, m)}
}

func (c chance) irregularStep(s *scene) Step {
	v := s.view
	switch roll := c.below(10); {
	case roll < 5 && (v.Waiting == table.WaitAction || c.oneIn(5)):
		seat := v.Turn
		if seat == table.NoSeat || c.oneIn(3) {
			seat = pick(c, (v.Live &^ v.AllIn).After(v.Turn), c.seat(v.Live), c.player(v))
		}
		return Step{Call: Gesture, Seat: seat, Gesture: c.gesture(v, seat)}
	case roll < 8:
		return Step{Call: Report, Incident: c.incident(v, s.typed)}
	}
	return Step{Call: Decide, Decision: c.decision(v, s.rulings)}
}

// wrongStep is a strict call that may well be untimely, illegal or impossible.
func (c chance) wrongStep(s *scene) Step {
	v := s.view
	switch c.below(8) {
	case 0:
		return Step{Call: Deal}
	case 1:
		// A card that is face up already, which no hand may deal again.
		if seen := faceUp(v); seen != 0 && s.due.Board > 0 {
			board := card.List{c.take(&seen)}
			for free := unseen(v); len(board) < s.due.Board; {
				board = append(board, c.take(&free))
			}
			return Step{Call: DealCards, Cards: table.Cards{Board: board}}
		}
	case 2:
		return Step{Call: Act, Seat: table.Seat(c.below(table.MaxSeats + 2)), Action: v.Legal.Passive()}
	}
	return Step{Call: Act, Seat: v.Turn, Action: pick(c, borderActions(v)...)}
}

// borderActions returns every move, and raises on both sides of each bound.
func borderActions(v *table.View) []table.Action {
	var actions []table.Action
	for move := table.Fold; move <= table.Announce; move++ {
		actions = append(actions, table.Action{Move: move})
	}
	l, chip, me := v.Legal, v.Stakes.Chip, v.Seat(v.Turn)
	for _, to := range [...]table.Chips{
		l.MinRaise, l.MaxRaise, l.MinRaise - chip, l.MaxRaise + chip, l.MinRaise + 1, l.MinRaise + chip,
		v.ToMatch, me.Stack + me.Wager, table.MaxChips,
	} {
		actions = append(actions, table.RaiseTo(max(to, 0)))
	}
	return actions
}

// action picks a legal action, or the zero one if there is none.
func (c chance) action(v *table.View, m mood) table.Action {
	const passive = 40
	l := v.Legal
	roll := c.below(passive + m.folds + m.raises)
	switch {
	case v.Waiting == table.WaitShow:
		return c.showing(v, roll >= passive && roll < passive+2*m.folds)
	case roll < passive:
	case roll < passive+m.folds && l.Can(table.Fold):
		return table.Action{Move: table.Fold}
	case l.Can(table.AllIn) && c.oneIn(5):
		return table.Action{Move: table.AllIn}
	case l.Can(table.Raise):
		chip := v.Stakes.Chip
		return table.RaiseTo(v.Stakes.Nearest(pick(c, l.MinRaise, c.amount(l.MinRaise, min(2*l.MinRaise, l.MaxRaise), chip),
			l.MinRaise, c.amount(l.MinRaise, l.MaxRaise, chip), l.MaxRaise), l.RaiseRange))
	}
	return l.Passive()
}

func (c chance) showing(v *table.View, concede bool) table.Action {
	l := v.Legal
	switch {
	case concede && l.Can(table.Muck):
		return table.Action{Move: table.Muck}
	case l.Can(table.Show):
		return table.Action{Move: table.Show}
	case c.oneIn(3):
		return table.Action{Move: table.Announce, Category: eval.Category(c.below(int(eval.StraightFlush) + 1))}
	}
	return table.Action{Move: table.Announce, Category: v.Category(v.Turn)}
}

// cards types in the street that is due. Some down cards stay unknown.
func (c chance) cards(s *scene) table.Cards {
	var cards table.Cards
	free := unseen(s.view)
	cards.Board = slices.Collect(s.due.Seen.Cards())
	for len(cards.Board) < s.due.Board {
		cards.Board = append(cards.Board, c.take(&free))
	}
	for seat := range s.due.Seats.All() {
		list := make(card.List, s.due.Down+s.due.Up)
		hidden := s.due.Down
		if !c.oneIn(3) {
			hidden = 0
		}
		for i := hidden; i < len(list); i++ {
			list[i] = c.take(&free)
		}
		if cards.Seats == nil {
			cards.Seats = map[table.Seat]card.List{}
		}
		cards.Seats[seat] = list
	}
	return cards
}

// revealed names each of the seat's cards that is unknown.
func (c chance) revealed(v *table.View, seat table.Seat) card.List {
	var named card.List
	free := unseen(v)
	for _, held := range v.Seat(seat).Cards {
		if !held.Known() {
			named = append(named, c.take(&free))
		}
	}
	return slices.Clip(named)
}

// player picks a seat that was dealt in, or once in a while any other.
func (c chance) player(v *table.View) table.Seat {
	if len(v.Seats) == 0 || c.oneIn(25) {
		return table.Seat(c.below(table.MaxSeats + 2))
	}
	return v.Seats[c.below(len(v.Seats))].Seat
}

// unseen returns the cards that the view does not place anywhere.
func unseen(v *table.View) card.Set {
	free := v.Game.Description().Deck() &^ v.Board.Set() &^ v.Exposed
	for i := range v.Seats {
		free &^= v.Seats[i].Cards.Set()
	}
	return free
}

// faceUp returns the cards in play that everybody sees.
func faceUp(v *table.View) card.Set {
	up := v.Board.Set()
	for i := range v.Seats {
		if v.Live.Has(v.Seats[i].Seat) {
			up |= v.Seats[i].Up
		}
	}
	return up
}
