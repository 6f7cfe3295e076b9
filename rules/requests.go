package rules

import (
	"github.com/croupier/croupier/table"
)

func grantIf(granted bool, remedy table.Remedy, article table.Article) Verdict {
	if !granted {
		remedy = table.Deny
	}
	return verdict(remedy, article)
}

func byDirector(incident table.Incident) bool {
	return incident.By == table.NoSeat && !incident.Outsider
}

// CountOnRequest counts an all-in for any player in the hand (P12).
type CountOnRequest struct{}

// Name implements [Rule].
func (CountOnRequest) Name() string { return "count-on-request" }

// Articles implements [Rule].
func (CountOnRequest) Articles() []Article { return articles("P12") }

// Covers implements [IncidentRule].
func (CountOnRequest) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.CountAsked
}

// Judge implements [IncidentRule].
func (CountOnRequest) Judge(incident table.Incident, s Situation) Verdict {
	return grantIf(byDirector(incident) || s.Live.Has(incident.By), table.CountStack, "P12")
}

// CountOnTurn counts an all-in only for the player on turn who faces it (TDA60).
type CountOnTurn struct{}

// Name implements [Rule].
func (CountOnTurn) Name() string { return "count-on-turn" }

// Articles implements [Rule].
func (CountOnTurn) Articles() []Article { return articles("TDA60") }

// Covers implements [IncidentRule].
func (CountOnTurn) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.CountAsked
}

// Judge implements [IncidentRule].
func (CountOnTurn) Judge(incident table.Incident, s Situation) Verdict {
	return grantIf(byDirector(incident) || incident.By == s.Turn && s.Facing, table.CountStack, "TDA60")
}

func isSeeing(kind table.IncidentKind) bool {
	return kind == table.AskedToSee || kind == table.ShownToOne
}

// OwnerConsents shows a hand only if its owner agrees, and shows all a hand
// that its owner has shown to one (P30, P33).
type OwnerConsents struct{}

// Name implements [Rule].
func (OwnerConsents) Name() string { return "owner-consents" }

// Articles implements [Rule].
func (OwnerConsents) Articles() []Article { return articles("P30", "P33") }

// Covers implements [IncidentRule].
func (OwnerConsents) Covers(_ table.Game, kind table.IncidentKind) bool { return isSeeing(kind) }

// Judge implements [IncidentRule].
func (OwnerConsents) Judge(incident table.Incident, _ Situation) Verdict {
	if incident.Kind == table.ShownToOne {
		return verdict(table.ShowHand, "P33")
	}
	return grantIf(incident.Consent, table.ShowHand, "P30")
}

// CallerMaySee gives a caller who still has their cards the right to see the last
// aggressor's. Other requests by such a player go to the director (TDA18).
type CallerMaySee struct{}

// Name implements [Rule].
func (CallerMaySee) Name() string { return "caller-may-see" }

// Articles implements [Rule].
func (CallerMaySee) Articles() []Article { return articles("TDA18") }

// Covers implements [IncidentRule].
func (CallerMaySee) Covers(_ table.Game, kind table.IncidentKind) bool { return isSeeing(kind) }

// Judge implements [IncidentRule].
func (CallerMaySee) Judge(incident table.Incident, s Situation) Verdict {
	called := s.Aggressor == incident.Seat && incident.By != incident.Seat
	switch {
	case incident.Kind == table.ShownToOne:
		return verdict(table.PlayOn, "TDA18")
	case byDirector(incident):
		return verdict(table.ShowHand, "TDA18")
	case !s.Live.Has(incident.By):
		return verdict(table.Deny, "TDA18")
	case called || incident.Consent:
		return verdict(table.ShowHand, "TDA18")
	}
	return verdict(table.Deny, "TDA18").or(table.ShowHand)
}

// DiscardsDead kills a hand that is pushed away at the showdown (P30).
type DiscardsDead struct{}

// Name implements [Rule].
func (DiscardsDead) Name() string { return "discards-dead" }

// Articles implements [Rule].
func (DiscardsDead) Articles() []Article { return articles("P30") }

// Covers implements [IncidentRule].
func (DiscardsDead) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Discarded
}

// Judge implements [IncidentRule].
func (DiscardsDead) Judge(table.Incident, Situation) Verdict { return verdict(table.KillHand, "P30") }

// DiscardsLive keeps a hand that is pushed away at the showdown live, for as
// long as it can be identified (TDA14).
type DiscardsLive struct{}

// Name implements [Rule].
func (DiscardsLive) Name() string { return "discards-live" }

// Articles implements [Rule].
func (DiscardsLive) Articles() []Article { return articles("TDA14") }

// Covers implements [IncidentRule].
func (DiscardsLive) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Discarded
}

// Judge implements [IncidentRule].
func (DiscardsLive) Judge(table.Incident, Situation) Verdict { return verdict(table.PlayOn, "TDA14") }

// NoRabbitHunting shows no undealt card (TDA28).
type NoRabbitHunting struct{}

// Name implements [Rule].
func (NoRabbitHunting) Name() string { return "no-rabbit-hunting" }

// Articles implements [Rule].
func (NoRabbitHunting) Articles() []Article { return articles("TDA28") }

// Covers implements [IncidentRule].
func (NoRabbitHunting) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.RabbitHunt
}

// Judge implements [IncidentRule].
func (NoRabbitHunting) Judge(table.Incident, Situation) Verdict { return verdict(table.Deny, "TDA28") }

// HolderMaySee is [CallerMaySee], but a player who has pushed their cards away may not
// ask, even though their hand is still live (TDA18).
type HolderMaySee struct{ CallerMaySee }

// Name implements [Rule].
func (HolderMaySee) Name() string { return "holder-may-see" }

// Judge implements [IncidentRule].
func (r HolderMaySee) Judge(incident table.Incident, s Situation) Verdict {
	s.Live &^= s.Discarded &^ s.Shown
	return r.CallerMaySee.Judge(incident, s)
}

// PotLimitCount counts the pot on request in pot-limit only (TDA54, TDA-RP21).
type PotLimitCount struct{}

// Name implements [Rule].
func (PotLimitCount) Name() string { return "pot-limit-count" }

// Articles implements [Rule].
func (PotLimitCount) Articles() []Article { return articles("TDA-RP21", "TDA54") }

// Covers implements [IncidentRule].
func (PotLimitCount) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.PotAsked
}

// Judge implements [IncidentRule].
func (PotLimitCount) Judge(incident table.Incident, s Situation) Verdict {
	v := grantIf(byDirector(incident) || s.Stakes.Limit == table.PotLimit, table.CountPot, "TDA-RP21")
	v.Articles = append(v.Articles, "TDA54")
	return v
}
