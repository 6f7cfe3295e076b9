package phh

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// watchRulings notes the rulings and the actions that they cause, and passes the events on.
func (r *replayer) watchRulings(sink table.Sink) table.Sink {
	return func(event table.Event) {
		switch e := event.(type) {
		case table.Ruled:
			r.ruling = e.Ruling.Number
		case table.Killed:
			r.killed |= e.Seat.Set()
		case table.Acted:
			if verbOf(e.Action.Move) != NoVerb {
				r.ruled = append(r.ruled, e)
			}
		}
		if sink != nil {
			sink(event)
		}
	}
}

// takeStep has the engine make a ruling again.
func (r *replayer) takeStep(s Step) error {
	r.out = 0 // cards may go back, and only the engine knows which
	var err error
	switch {
	case s.Incident == table.Away: // the hand was set up with the seat away
	case r.dealing():
		err = errors.New("it comes in the middle of a deal")
	case s.Incident != table.NoIncident:
		err = r.report(s)
	case s.Action.Move != table.Announce:
		decision := table.Decision{Seat: s.Seat, Outcome: s.Outcome, Reason: cmp.Or(s.Reason, "as the history records")}
		if s.Overrules {
			decision.Overrules = r.ruling
		}
		_, err = r.hand.Decide(decision)
	case !r.hand.View(table.NoSeat).Shown.Has(s.Seat): // another house may have turned the hand up
		err = r.hand.Act(s.Seat, s.Action)
	}
	if err != nil {
		return err
	}
	return r.advanceShowdown()
}

func (r *replayer) report(s Step) error {
	if want, kept := remedyFor(s.Incident, r.hand.Street()); !kept || want != s.Remedy {
		return fmt.Errorf("a history does not keep it as the answer to %v", s.Incident)
	}
	incident := table.Incident{Kind: s.Incident, Seat: s.Seat, Amount: s.Amount, Nth: s.Nth, Replacement: s.Replacement}
	incident.Seen = slices.DeleteFunc(card.List{s.Card}, func(c card.Card) bool { return !c.Known() })
	if s.Incident == table.FourCardFlop {
		incident.Seen, incident.Replacement = card.List{s.Replacement}, s.Card
	}
	_, err := r.hand.Report(incident)
	return err
}

// onlyStep returns the step that is wanted, if there is exactly one.
func (h *History) onlyStep(wanted func(Step) bool) (step Step, once bool) {
	i := slices.IndexFunc(h.Floor, wanted)
	if i < 0 || slices.ContainsFunc(h.Floor[i+1:], wanted) {
		return Step{}, false
	}
	return h.Floor[i], true
}

func (h *History) onlyRedraw() (redraw Step, once bool) {
	return h.onlyStep(func(s Step) bool { return s.Incident == table.FourCardFlop })
}

// firstUpcard is the index in a stud hand of the card that third street deals face up.
const firstUpcard = 2

func (h *History) onlyTurnedUp(seat table.Seat) (step Step, once bool) {
	step, once = h.onlyStep(func(s Step) bool { return s.Remedy == table.TurnCardUp && s.Seat == seat })
	return step, once && h.Game.HasUpcards() && step.Card.Known() && step.Nth >= 1 && step.Nth <= firstUpcard
}

// firstDealt returns seat's cards of third street as they lay before one was turned up.
func (h *History) firstDealt(seat table.Seat, cards card.List) card.List {
	if step, once := h.onlyTurnedUp(seat); once && slices.Index(cards, step.Card) == firstUpcard {
		cards = slices.Clone(cards)
		cards[step.Nth-1], cards[firstUpcard] = step.Card, cards[step.Nth-1]
	}
	return cards
}

// firstDrawn returns the card of the flop whose place c took, or else c.
func (h *History) firstDrawn(c card.Card) card.Card {
	if redraw, once := h.onlyRedraw(); once && c == redraw.Replacement {
		return redraw.Card
	}
	return c
}

// absences returns what becomes of each seat that is away when the deal ends.
func (h *History) absences() map[table.Seat]table.Outcome {
	var absences map[table.Seat]table.Outcome
	for _, s := range h.Floor {
		if s.Incident == table.Away {
			if absences == nil {
				absences = map[table.Seat]table.Outcome{}
			}
			absences[s.Seat] = s.Outcome
		}
	}
	return absences
}

// asRecorded is the rule that answers a step's incident as it was answered at
// the table, where the house or its director may have seen more than PHH keeps.
type asRecorded struct {
	absences map[table.Seat]table.Outcome
}

const recordedArticle = "PHH"

func (asRecorded) Name() string { return "as-recorded" }

func (asRecorded) Articles() []rules.Article {
	text := lang.Format("The history records this ruling.")
	return []rules.Article{{ID: recordedArticle, English: text.English, French: text.French}}
}

func (asRecorded) Covers(_ table.Game, kind table.IncidentKind) bool {
	_, kept := remedyFor(kind, table.NoStreet)
	return kept || kind == table.Away
}

func (r asRecorded) Judge(incident table.Incident, s rules.Situation) rules.Verdict {
	remedy, _ := remedyFor(incident.Kind, s.Street)
	outcome := table.Outcome{Remedy: remedy}
	if incident.Kind == table.Away {
		outcome = r.absences[incident.Seat]
	}
	return rules.Verdict{Outcome: outcome, Articles: []table.Article{recordedArticle}}
}

// remedyFor returns the one remedy for which a history keeps that incident.
func remedyFor(kind table.IncidentKind, street table.Street) (remedy table.Remedy, kept bool) {
	switch {
	case kind == table.WrongBet, kind == table.WrongBringIn:
		return table.LetStand, true
	case kind == table.CardExposed && street == table.Third:
		return table.TurnCardUp, true
	case kind == table.CardExposed:
		return table.ReplaceCard, true
	case kind == table.FourCardFlop:
		return table.RedrawFlop, true
	case kind == table.Premature:
		return table.SetAside, true
	}
	return table.PlayOn, kind == table.CardFlashed
}
