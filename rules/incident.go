package rules

import (
	"fmt"
	"time"

	"github.com/croupier/croupier/table"
)

// Tally counts actions, to tell whether play has gone too far to undo.
type Tally struct {
	Actions   int `json:"actions,omitzero"`
	WithChips int `json:"withChips,omitzero"` // those that put chips in
}

// Substantial reports two actions of which one put chips in, or any three (TDA36).
func (t Tally) Substantial() bool { return t.Actions >= 3 || t.Actions == 2 && t.WithChips > 0 }

// Situation is the table at the moment of an incident. It holds no cards.
// Between hands only Game, Stakes, Repeats and a Street of [table.Over] need be set.
type Situation struct {
	Game   table.Game
	Stakes table.Stakes
	Street table.Street
	Turn   table.Seat
	Facing bool // the seat on turn has something to call

	DealtIn table.SeatSet
	Live    table.SeatSet
	AllIn   table.SeatSet
	Shown   table.SeatSet
	Acted   table.SeatSet // who have acted since the deal, if only by folding or out of turn

	// Aggressor made the last bet or raise of the last round of betting.
	Aggressor table.Seat
	// BettingOver is set once no more betting is possible in the hand.
	BettingOver bool

	Button    table.Seat
	DealOrder int           // where the incident's seat comes in the deal, from 1
	CardsDue  int           // how many cards that seat should hold
	Exposed   table.SeatSet // who have already had a card exposed by the dealer

	Round     Tally // actions in turn on this street
	OutOfTurn Tally // actions behind the seat on turn

	Clock    time.Duration // the time allowed, if a clock is running
	Elapsed  time.Duration // since it was called, this incident's time included
	WrongBet WrongBet

	Legal       table.Legal   // what the seat on turn may do
	Discarded   table.SeatSet // who have pushed their cards away at the showdown
	PlayersLeft int           // in the event, or 0 if that is not known

	// These describe the incident's seat.
	Repeats  int         // how often it has already committed this offence in the event
	CardsUp  int         // how many of its cards everybody sees
	Owes     bool        // it has chips, and something to call
	Uncalled table.Chips // the part of its bet or raise that nobody has matched
}

// WrongBet is a bet of an illegal size that went unnoticed, and can still be corrected.
type WrongBet struct {
	Made  table.Chips `json:"made,omitzero"` // zero if there is none
	Right table.Chips `json:"right,omitzero"`
	Since Tally       `json:"since,omitzero"`
}

// running reports whether the hand has yet to reach its showdown.
func (s Situation) running() bool { return s.Street < table.Showdown }

// actionPending reports whether anybody may yet have to bet.
func (s Situation) actionPending() bool { return s.running() && !s.BettingOver }

// firstStreet reports whether only the first deal has been made.
func (s Situation) firstStreet() bool { return s.Street == table.Preflop || s.Street == table.Third }

// correctable reports whether it is early enough for a misdeal under TDA35.
func (s Situation) correctable() bool { return s.firstStreet() && !s.Round.Substantial() }

// IncidentRule rules on some kinds of incident.
type IncidentRule interface {
	Rule
	// Covers reports whether the rule answers for that kind in that family of
	// games: [table.Holdem] stands for those with a board, and [table.Razz] for those
	// with upcards. It is asked when a house is built. A rule that says yes even to
	// kinds that do not exist is given only those up to [table.LeftLiveHand].
	Covers(game table.Game, kind table.IncidentKind) bool
	// Judge is asked only about what the rule covers, and what can have happened.
	// The remedy applies to the incident's Seat. For a kind that concerns the
	// seat on turn, such as the clock, the hand has filled that in.
	Judge(incident table.Incident, s Situation) Verdict
}

// Judge asks the [IncidentRule] that covers the incident.
func (h House) Judge(incident table.Incident, s Situation) (Verdict, error) {
	if incident.Kind == table.ClubOffence && incident.Article != "" {
		return h.judgeClubOffence(incident, s)
	}
	rule := h.IncidentRule(s.Game, incident.Kind)
	if rule == nil {
		return Verdict{}, fmt.Errorf("there is no incident %v in %v", incident.Kind, s.Game)
	}
	return h.askVerdict(rule, func() Verdict { return rule.Judge(incident, s) })
}

// PreludeRule is an [IncidentRule] that may order more than one thing, such as a fine
// as well as a penalty.
type PreludeRule interface {
	IncidentRule
	// Prelude returns what comes before the verdict. Each is a ruling of its own, on the same grounds.
	Prelude(incident table.Incident, s Situation) []table.Outcome
}

// Prelude asks the rule that covers the incident, if that is a [PreludeRule].
func (h House) Prelude(incident table.Incident, s Situation) ([]table.Outcome, error) {
	rule, ok := h.IncidentRule(s.Game, incident.Kind).(PreludeRule)
	if !ok {
		return nil, nil
	}
	checked, err := h.askVerdict(rule, func() Verdict {
		return Verdict{Articles: []table.Article{h.Cite(TopicCharter)}, Alternatives: rule.Prelude(incident, s)}
	})
	return checked.Alternatives, err
}

// IncidentRule returns the rule in force for that kind of incident, or nil if
// there is no such kind. game is the family: [table.Holdem] or [table.Razz].
func (h House) IncidentRule(game table.Game, kind table.IncidentKind) IncidentRule {
	if int(game) >= familyCount || !kind.Valid() {
		return nil
	}
	for _, article := range h.parts().club {
		if article.Covers(game, kind) {
			return article
		}
	}
	rule, _ := h.parts().holder(incidentPost(game, kind)).(IncidentRule)
	return rule
}
