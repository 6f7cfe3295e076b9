package rules

import (
	"github.com/croupier/croupier/table"
)

func isExposure(kind table.IncidentKind) bool {
	return kind == table.CardExposed || kind == table.CardDropped
}

func isSeenCard(kind table.IncidentKind) bool {
	return kind == table.CardFlashed || kind == table.BurnExposed
}

// NoTwoInARow replaces a card that the dealer exposes in Hold'em, but calls a
// misdeal for a second one, or for the first card of the first or last player.
// A card that a player turns over stays theirs, and a burn stays the burn (P29, P36, P37, P39).
type NoTwoInARow struct{}

// Name implements [Rule].
func (NoTwoInARow) Name() string { return "no-two-in-a-row" }

// Articles implements [Rule].
func (NoTwoInARow) Articles() []Article { return articles("P37", "P29", "P36", "P39", "TDA35") }

// Covers implements [IncidentRule].
func (NoTwoInARow) Covers(game table.Game, kind table.IncidentKind) bool {
	return isSeenCard(kind) || isExposure(kind) && game == table.Holdem
}

// Judge implements [IncidentRule].
func (NoTwoInARow) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.BurnExposed:
		return verdict(table.PlayOn, "P39")
	case incident.Kind == table.CardFlashed && s.running():
		return verdict(table.PlayOn, "P36")
	case incident.Kind == table.CardFlashed:
		return verdict(table.PlayOn, "P29")
	case !s.correctable():
		return verdict(table.PlayOn, "TDA35")
	case s.Exposed != 0, incident.Nth == 1 && (s.DealOrder == 1 || s.DealOrder == s.DealtIn.Len()):
		return verdict(table.VoidHand, "P37")
	}
	return verdict(table.ReplaceCard, "P37")
}

// FirstTwoCards replaces a card that the dealer exposes in Hold'em, but calls a
// misdeal for a second one, or for either of the first two off the deck (TDA35).
type FirstTwoCards struct{}

// Name implements [Rule].
func (FirstTwoCards) Name() string { return "first-two-cards" }

// Articles implements [Rule].
func (FirstTwoCards) Articles() []Article {
	return articles("TDA35", "TDA13", "TDA38", "TDA68", "RR-exposed-card")
}

// Covers implements [IncidentRule].
func (FirstTwoCards) Covers(game table.Game, kind table.IncidentKind) bool {
	return NoTwoInARow{}.Covers(game, kind)
}

// Judge implements [IncidentRule].
func (FirstTwoCards) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.BurnExposed:
		return verdict(table.PlayOn, "TDA38")
	case incident.Kind == table.CardFlashed && s.running():
		return verdict(table.PlayOn, "TDA68")
	case incident.Kind == table.CardFlashed:
		return verdict(table.PlayOn, "TDA13")
	case !s.correctable():
		return verdict(table.PlayOn, "TDA35")
	case s.Exposed != 0, incident.Nth == 1 && s.DealOrder <= 2:
		return verdict(table.VoidHand, "TDA35")
	}
	return verdict(table.ReplaceCard, "RR-exposed-card", "TDA35")
}

// TwoPlayersActed calls a misdeal for a wrong number of cards until two players
// have acted, and afterwards kills that hand alone (P38).
type TwoPlayersActed struct{}

// Name implements [Rule].
func (TwoPlayersActed) Name() string { return "two-players-acted" }

// Articles implements [Rule].
func (TwoPlayersActed) Articles() []Article { return articles("P38") }

// Covers implements [IncidentRule].
func (TwoPlayersActed) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Miscount
}

// Judge implements [IncidentRule].
func (TwoPlayersActed) Judge(incident table.Incident, s Situation) Verdict {
	if s.firstStreet() && s.Acted.Len() < 2 {
		return verdict(table.VoidHand, "P38")
	}
	return verdict(killIfLive(incident.Seat, s), "P38")
}

func killIfLive(seat table.Seat, s Situation) table.Remedy {
	if s.Live.Has(seat) {
		return table.KillHand
	}
	return table.PlayOn
}

// SubstantialAction calls a misdeal for a wrong number of cards until substantial
// action, and afterwards kills that hand alone. A button who has not acted is
// given the card that they lack (TDA35, TDA36, TDA37).
type SubstantialAction struct{}

// Name implements [Rule].
func (SubstantialAction) Name() string { return "substantial-action" }

// Articles implements [Rule].
func (SubstantialAction) Articles() []Article { return articles("TDA36", "TDA35", "TDA37") }

// Covers implements [IncidentRule].
func (SubstantialAction) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Miscount
}

// Judge implements [IncidentRule].
func (SubstantialAction) Judge(incident table.Incident, s Situation) Verdict {
	otherwise := verdict(killIfLive(incident.Seat, s), "TDA37", "TDA36")
	if s.correctable() {
		otherwise = verdict(table.VoidHand, "TDA35", "TDA36")
	}
	buttonOneShort := incident.Seat == s.Button && incident.Count == s.CardsDue-1
	if buttonOneShort && s.firstStreet() && (s.Live &^ s.Acted).Has(s.Button) {
		return verdict(table.GiveCard, "TDA37").or(otherwise.Remedy)
	}
	return otherwise
}

// SoundDeck calls a misdeal for boxed cards, a wrong seat or a foreign card
// until substantial action, and voids a hand from a fouled deck at any time (TDA35).
type SoundDeck struct{}

// Name implements [Rule].
func (SoundDeck) Name() string { return "sound-deck" }

// Articles implements [Rule].
func (SoundDeck) Articles() []Article { return articles("TDA35", "TDA36") }

// Covers implements [IncidentRule].
func (SoundDeck) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.BoxedCards || kind == table.WrongSeat || kind == table.ForeignCard || kind == table.FouledDeck
}

// Judge implements [IncidentRule].
func (SoundDeck) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.FouledDeck:
		return verdict(table.VoidHand, "TDA35")
	case !s.correctable():
		return verdict(table.PlayOn, "TDA35", "TDA36")
	case incident.Kind == table.BoxedCards && incident.Count < 2:
		return verdict(table.PlayOn, "TDA35")
	}
	return verdict(table.VoidHand, "TDA35")
}

// TabledCards is [FirstTwoCards], but a hand whose cards are all turned up at the showdown
// is tabled, and a player who turns up only some is asked for the rest (TDA13, TDA15).
type TabledCards struct{ FirstTwoCards }

// Name implements [Rule].
func (TabledCards) Name() string { return "tabled-cards" }

// Articles implements [Rule].
func (r TabledCards) Articles() []Article {
	return append(r.FirstTwoCards.Articles(), articles("TDA15", "TDA17")...)
}

// Judge implements [IncidentRule].
func (r TabledCards) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind != table.CardFlashed || s.Street != table.Showdown || !(s.Live &^ s.Shown).Has(incident.Seat):
		return r.FirstTwoCards.Judge(incident, s)
	case s.CardsUp == s.CardsDue:
		return verdict(table.ShowHand, "TDA13", "TDA17")
	}
	return verdict(table.PlayOn, "TDA15", "TDA13")
}
