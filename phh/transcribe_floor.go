package phh

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func (s *transcriber) addStep(step Step) {
	step.After = len(s.Actions)
	s.Floor = append(s.Floor, step)
}

func (s *transcriber) explain(r table.Ruling) string {
	return fmt.Sprintf("Ruling %d: %s", r.Number, s.house.Explain(r, table.English))
}

// isRemark reports whether r, which follows before, only says what an announced hand is worth (A6).
func (s *transcriber) isRemark(before []table.Event, r table.Ruling) bool {
	if len(before) < 2 || r.Remedy != table.PlayOn || !r.Cites(s.house.Cite(rules.TopicHandValue)) {
		return false
	}
	acted, _ := before[len(before)-2].(table.Acted)
	return acted.Action.Move == table.Show && acted.Seat == r.Seat
}

// ruled tells every ruling as commentary, and keeps as a step one that the actions do not account for.
func (s *transcriber) ruled(r table.Ruling, before, after []table.Event) {
	s.Actions = append(s.Actions, Action{Commentary: s.explain(r)})
	s.cardRemedy, s.exposed = r.Remedy, card.Unknown
	if exposed, ok := last(before).(table.Exposed); ok && exposed.Seat == r.Seat && len(exposed.Cards) == 1 {
		s.exposed = exposed.Cards[0]
	}
	step := Step{Seat: r.Seat, Reason: cmp.Or(r.Reason, citation(r)), Overrules: r.Overrules != 0 && r.Overrules == s.remark}
	if s.isRemark(before, r) {
		s.remark = r.Number
	} else if step.Overrules { // which may itself be overruled
		s.remark = 0
	}
	if r.Remedy != table.PlayOn { // which changes nothing, and so may come between two absences
		s.atDeal = s.atDeal && (isAbsence(r) || r.Incident == table.MissedDeal) && !s.absent.Has(r.Seat)
	}
	if s.atDeal && r.Remedy != table.PlayOn {
		s.absent |= r.Seat.Set()
		step.Incident = table.Away
	}
	s.orderedSeat = table.NoSeat
	if s.fillStep(&step, r, after) {
		s.orderedSeat = r.Seat
		s.addStep(step)
		s.keepUnnamed()
	}
}

// keepUnnamed leaves the unknown cards of shown hands as they are written, and
// has a later sm name them: named sooner, they would end the hand before the last step.
func (s *transcriber) keepUnnamed() {
	for seat := range s.tabled.All() {
		for i := range s.hands[seat] {
			if held := &s.hands[seat][i]; !held.card.Known() {
				held.places, s.shown[seat] = nil, 0
			}
		}
	}
}

func citation(r table.Ruling) string {
	cited := make([]string, len(r.Articles))
	for i, article := range r.Articles {
		cited[i] = string(article)
	}
	return strings.Join(cited, ", ")
}

// fillStep fills the step in, and reports whether a replay needs it. The remedies
// that change cards are kept when the cards are seen to change.
func (s *transcriber) fillStep(step *Step, r table.Ruling, after []table.Event) bool {
	step.Remedy = r.Remedy
	switch r.Remedy {
	case table.TakeAction:
		if step.Incident == table.Away { // it comes before the rulings on others who are absent
			step.Action = r.Action
			return true
		}
		step.Remedy = table.KillHand
		return (r.Action.Move == table.Fold || r.Action.Move == table.Muck) && endsInKill(after, r.Seat)
	case table.KillHand, table.KillAndRefund:
		if posted, ok := first(after).(table.Posted); ok && posted.Kind == table.PostForfeit {
			step.Remedy, step.Amount = table.FoldAndForfeit, s.wagers[r.Seat]+posted.Amount
		}
	case table.FoldAndForfeit, table.ForfeitChips, table.ExcludeChips:
		step.Amount = r.Amount
	case table.Fine:
		step.Amount = r.Amount
		return !r.NextHand
	case table.AwardPot:
		step.Pot, step.Winners = r.Pot, r.Winners
		if s.Game.HasUpcards() && r.Winners.Len() > 1 && !step.Overrules {
			s.addSeenCards(r.Winners)
		}
	case table.LetStand, table.SetAside:
		step.Incident, step.Reason = r.Incident, ""
		if acted, ok := first(after).(table.Acted); ok && r.Incident == table.WrongBet {
			step.Amount = acted.Action.To
		}
	case table.VoidHand, table.CorrectBet, table.ShowHand, table.ReshuffleWithMuck, table.RestartStreet:
	default:
		return false
	}
	return true
}

// addSeenCards keeps the down cards of these seats that everybody has seen: among
// hands that are not shown, the odd chip of a stud pot may go by them (R6).
func (s *transcriber) addSeenCards(seats table.SeatSet) {
	downCards := [...]int{1, 2, 7}
	for seat := range (seats &^ s.tabled).All() {
		for _, nth := range downCards {
			if hand := s.hands[seat]; nth <= len(hand) && s.seen.Has(hand[nth-1].card) {
				s.addStep(Step{Seat: seat, Incident: table.CardFlashed, Nth: nth, Card: hand[nth-1].card})
			}
		}
	}
}

func first(events []table.Event) table.Event {
	if len(events) == 0 {
		return nil
	}
	return events[0]
}

func last(events []table.Event) table.Event {
	if len(events) == 0 {
		return nil
	}
	return events[len(events)-1]
}

// endsInKill reports whether the fold that these events carry out was not an action in turn.
func endsInKill(events []table.Event, seat table.Seat) bool {
	if acted, ok := first(events).(table.Acted); ok && acted.Action.Move == table.BringIn {
		events = events[1:]
	}
	return first(events) == table.Event(table.Killed{Seat: seat})
}

// redealt writes a card that the last ruling replaced or turned up, or else cards that were named.
func (s *transcriber) redealt(e table.Redealt) {
	remedy, hand := s.cardRemedy, s.hands[e.Seat]
	s.cardRemedy = table.PlayOn
	nth := indexOfCard(hand, s.exposed)
	if remedy != table.ReplaceCard && remedy != table.TurnCardUp || nth < 0 {
		s.learn(e.Seat, e.Cards)
		return
	}
	step := Step{Seat: e.Seat, Incident: table.CardExposed, Outcome: table.Outcome{Remedy: remedy}, Nth: nth + 1, Card: s.exposed}
	if remedy == table.TurnCardUp && len(hand) > firstUpcard {
		hand[nth], hand[firstUpcard] = hand[firstUpcard], hand[nth]
	} else {
		if i := slices.IndexFunc(e.Cards, func(c card.Card) bool { return c.Known() && indexOfCard(hand, c) < 0 }); i >= 0 {
			step.Replacement = e.Cards[i]
		}
		s.replacements[len(s.Floor)] = &step.Replacement
		hand[nth] = heldCard{step.Replacement, []*card.Card{&step.Replacement}}
	}
	s.shown[e.Seat] = 0
	s.addStep(step)
	s.keepUnnamed()
}

// redrawn writes the card of the flop that was replaced, if one was.
func (s *transcriber) redrawn(flop card.List) {
	before, after := s.flop.Set(), flop.Set()
	if out, in := (before &^ after).List(), (after &^ before).List(); len(out) == 1 && len(in) == 1 {
		s.addStep(Step{Incident: table.FourCardFlop, Outcome: table.Outcome{Remedy: table.RedrawFlop}, Card: out[0], Replacement: in[0]})
	}
	s.flop = flop
}
