package rules

import (
	"github.com/croupier/croupier/table"
)

// NoRecourse returns nothing to a player whose unprotected hand is mucked (P48).
type NoRecourse struct{}

// Name implements [Rule].
func (NoRecourse) Name() string { return "no-recourse" }

// Articles implements [Rule].
func (NoRecourse) Articles() []Article { return articles("P48", "TDA13") }

// Covers implements [IncidentRule].
func (NoRecourse) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.HandKilled }

// Judge implements [IncidentRule].
func (NoRecourse) Judge(incident table.Incident, s Situation) Verdict {
	if s.Shown.Has(incident.Seat) {
		return verdict(table.PlayOn, "TDA13")
	}
	return verdict(table.KillHand, "P48")
}

// UncalledRefund returns the uncalled bet of a player whose unprotected hand is
// mucked. A tabled hand cannot be killed (TDA65, TDA13).
type UncalledRefund struct{}

// Name implements [Rule].
func (UncalledRefund) Name() string { return "uncalled-refund" }

// Articles implements [Rule].
func (UncalledRefund) Articles() []Article { return articles("TDA65", "TDA13") }

// Covers implements [IncidentRule].
func (UncalledRefund) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.HandKilled
}

// Judge implements [IncidentRule].
func (UncalledRefund) Judge(incident table.Incident, s Situation) Verdict {
	if s.Shown.Has(incident.Seat) {
		return verdict(table.PlayOn, "TDA13")
	}
	return verdict(table.KillAndRefund, "TDA65")
}

// IdentifiableLives is [UncalledRefund] and [DiscardsLive], but a hand that is mucked by
// the dealer or fouled stays live if it can be identified, and a discard that reaches
// the muck is dead (TDA14, TDA65).
type IdentifiableLives struct{}

// Name implements [Rule].
func (IdentifiableLives) Name() string { return "identifiable-lives" }

// Articles implements [Rule].
func (IdentifiableLives) Articles() []Article { return articles("TDA65", "TDA13", "TDA14") }

// Covers implements [IncidentRule].
func (IdentifiableLives) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.HandKilled || kind == table.HandFouled || kind == table.Discarded
}

// Judge implements [IncidentRule].
func (IdentifiableLives) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.Discarded && incident.Mixed:
		return verdict(table.KillHand, "TDA14")
	case incident.Kind == table.Discarded:
		return DiscardsLive{}.Judge(incident, s)
	case incident.Identifiable:
		return verdict(table.PlayOn, "TDA65")
	}
	return UncalledRefund{}.Judge(incident, s)
}

// RaiserRefunded rules on the hands that the WSOP kills: those that are mucked, fouled, short
// of a card or played with a joker. Each gets an uncalled raise back, and the director may
// revive a mucked one (WSOP91, WSOP108 to WSOP111).
type RaiserRefunded struct{}

// Name implements [Rule].
func (RaiserRefunded) Name() string { return "raiser-refunded" }

// Articles implements [Rule].
func (RaiserRefunded) Articles() []Article {
	return articles("WSOP91", "WSOP108", "WSOP109", "WSOP110", "WSOP111", "TDA13", "TDA14", "TDA35", "TDA36", "TDA37")
}

// Covers implements [IncidentRule].
func (RaiserRefunded) Covers(_ table.Game, kind table.IncidentKind) bool {
	return IdentifiableLives{}.Covers(table.Holdem, kind) || kind == table.Miscount || kind == table.Joker
}

// Judge implements [IncidentRule].
func (RaiserRefunded) Judge(incident table.Incident, s Situation) Verdict {
	v := wsopKill(incident, s)
	boundToRaise := s.Legal.Seat == incident.Seat && s.Legal.Passive().Move == table.Raise // which is made before the hand dies
	if v.Remedy == table.KillHand && (s.Uncalled > 0 || boundToRaise) {
		v.Remedy, v.Articles = table.KillAndRefund, append(v.Articles, "WSOP91")
		return v.or(table.KillHand)
	}
	return v
}

func wsopKill(incident table.Incident, s Situation) Verdict {
	switch kind, seat := incident.Kind, incident.Seat; {
	case kind == table.Miscount && s.CardsDue == seventhCard && incident.Count == seventhCard-1 && s.Live.Has(seat):
		return verdict(table.KillHand, "WSOP108").or(table.PlayOn)
	case kind == table.Miscount:
		return SubstantialAction{}.Judge(incident, s)
	case kind == table.Joker && (incident.Acted || s.Acted.Has(seat)):
		return verdict(table.KillHand, "WSOP108")
	case kind == table.Joker:
		return JokerIsForeign{}.Judge(incident, s)
	case s.Shown.Has(seat):
		return verdict(table.PlayOn, "TDA13")
	case kind == table.HandFouled:
		return verdict(table.KillHand, "WSOP111")
	case kind == table.Discarded && incident.Mixed:
		return verdict(table.KillHand, "WSOP108", "WSOP109").or(table.PlayOn)
	case kind == table.Discarded:
		return DiscardsLive{}.Judge(incident, s)
	case incident.Identifiable:
		return verdict(table.PlayOn, "WSOP110", "WSOP109").or(table.KillAndRefund)
	}
	return verdict(table.KillHand, "WSOP108", "WSOP109", "WSOP110").or(table.PlayOn)
}
