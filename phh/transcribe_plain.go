package phh

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// This file serves the readers of plain PHH, who ignore _forced and _floor.

// restateRulings repeats in plain PHH what the floor did, if that brings a plain
// reader to the hand's result: a fine or forfeit is an ante, and a dead hand folds in its turn.
func (s *transcriber) restateRulings() {
	if len(s.FinishingStacks) == 0 || len(s.killedAt) == 0 && s.fines.Total() == 0 {
		return
	}
	h := *s.History
	if s.fines.Total() > 0 {
		forced := h.forced()
		h.Forced, h.Antes, h.TrimAntes = &forced, slices.Clone(h.Antes), false
		for i := range h.Antes {
			h.Antes[i] += s.fines[h.listedSeat(i)]
		}
	}
	if h.foldDeadHands(s.house, s.killedAt) == nil && h.plain().matches(s.house) && h.matches(s.house) {
		*s.History = h
	}
}

func (h *History) plain() *History {
	plain := *h
	plain.Forced, plain.Floor = nil, nil
	return &plain
}

func (h *History) matches(house rules.House) bool {
	replayed, err := h.Replay(house, nil)
	return err == nil && replayed.Verdict == Match
}

// foldDeadHands plays the history as a plain reader would, and adds a fold or a
// muck wherever that reader would wait for a hand that has been killed.
func (h *History) foldDeadHands(house rules.House, killedAt map[table.Seat]int) error {
	house, err := house.With(rules.NoForcedShow{}) // or a dead hand might be turned up, and win
	if err != nil {
		return err
	}
	r, err := h.plain().newReplayer(house, nil)
	if err != nil {
		return err
	}
	h.Actions, h.Floor = nil, slices.Clone(h.Floor)
	var dead table.SeatSet
	step := 0
	for i, next := range append(slices.Clip(r.Actions), Action{}) {
		for ; step < len(h.Floor) && h.Floor[step].After == i; step++ {
			h.Floor[step].After = len(h.Actions)
		}
		for seat, at := range killedAt {
			if at == i {
				dead |= seat.Set()
			}
		}
		for a := r.giveUp(dead); a.Verb != NoVerb; a = r.giveUp(dead) {
			if err := r.take(a); err != nil {
				return err
			}
			h.Actions, dead = append(h.Actions, a), dead&^r.seatOf(a).Set()
		}
		if err := r.take(next); err != nil {
			return err
		}
		h.Actions = append(h.Actions, next)
	}
	h.Actions = h.Actions[:len(h.Actions)-1] // the empty one that stood for the end
	closing, err := r.outlast(dead)
	h.Actions = append(h.Actions, closing...)
	return err
}

// outlast ends a hand whose last live player faces only dead hands, which cannot
// fold before that player has acted. It returns the actions that it took.
func (r *replayer) outlast(dead table.SeatSet) (taken []Action, err error) {
	view := r.hand.View(table.NoSeat)
	if view.Waiting != table.WaitAction || view.Live&^dead != view.Turn.Set() {
		return nil, nil
	}
	a := Action{Verb: CheckOrCall, Player: slices.Index(r.seats[:], view.Turn), Commentary: "wins without acting"}
	if legal := r.hand.Legal(); legal.Can(table.Raise) && (legal.Can(table.BringIn) || dead&view.Live&r.acted != 0) {
		a.Verb, a.To = Raise, legal.MinRaise // a call would not give them another turn
	}
	for ; a.Verb != NoVerb && err == nil; a = r.giveUp(dead) {
		taken, err = append(taken, a), r.take(a)
	}
	return taken, err
}

// giveUp returns the fold or muck that one of the dead hands can make at this point, if any.
func (r *replayer) giveUp(dead table.SeatSet) Action {
	view := r.hand.View(table.NoSeat)
	seat, verb := (dead & view.Live &^ r.showdown.begun).First(), Muck
	switch {
	case view.Waiting == table.WaitAction && dead.Has(view.Turn):
		seat, verb = view.Turn, Fold
	case seat == table.NoSeat || view.Waiting == table.WaitNothing || r.dealing() || !bettingOver(view):
		return Action{}
	}
	return Action{Verb: verb, Player: slices.Index(r.seats[:], seat), Commentary: "the hand is dead"}
}

// restateFlop writes a flop that was drawn again as it was played. [History.firstDrawn] undoes it.
func (h *History) restateFlop() {
	redraw, once := h.onlyRedraw()
	if flop := slices.IndexFunc(h.Actions, func(a Action) bool { return a.Verb == DealBoard }); once && flop >= 0 {
		if i := slices.Index(h.Actions[flop].Cards, redraw.Card); i >= 0 {
			h.Actions[flop].Cards[i] = redraw.Replacement
		}
	}
}

// restateUpcards writes an exposed stud card that became the upcard as if it had
// been dealt so, since it decides who acts first. [History.firstDealt] undoes it.
func (h *History) restateUpcards() {
	for player := 1; player <= len(h.StartingStacks); player++ {
		step, once := h.onlyTurnedUp(h.SeatOf(player))
		deal := slices.IndexFunc(h.Actions, func(a Action) bool { return a.Verb == DealHole && a.Player == player })
		if !once || deal < 0 {
			continue
		}
		if cards := h.Actions[deal].Cards; cards[step.Nth-1] == step.Card || !cards[step.Nth-1].Known() && !slices.Contains(cards, step.Card) {
			cards[step.Nth-1], cards[firstUpcard] = cards[firstUpcard], step.Card
		}
	}
}

// nameLastHand writes the cards of a player who wins because all the others muck.
// Where the board alone makes no hand, PokerKit pays nobody without them.
func (s *transcriber) nameLastHand() {
	left, mucked := slices.Clone(s.Seats), false
	for _, a := range s.Actions {
		if a.Verb == Fold || a.Verb == Muck {
			left = slices.DeleteFunc(left, func(seat int) bool { return s.players[seat] == a.Player })
			mucked = a.Verb == Muck
		}
	}
	boardPlays := s.Game.HasBlinds() && s.Game.Description().MustPlay == 0
	if boardPlays || !mucked || len(left) != 1 || len(s.FinishingStacks) == 0 || s.tabled.Has(table.Seat(left[0])) {
		return
	}
	seat := table.Seat(left[0])
	if cards := s.cardsOf(seat); len(cards) > 0 && !slices.Contains(cards, card.Unknown) {
		s.Actions = append(s.Actions, Action{Verb: Show, Player: s.players[seat], Cards: cards, Commentary: "wins without showing"})
	}
}
