package rules

import (
	"github.com/croupier/croupier/table"
)

const seventhCard = 7

// ExposedBecomesUpcard makes a down card that the dealer exposes on the first
// deal the upcard, and replaces an exposed seventh card while betting remains (R7, TDA-RP10).
type ExposedBecomesUpcard struct{}

// Name implements [Rule].
func (ExposedBecomesUpcard) Name() string { return "exposed-becomes-upcard" }

// Articles implements [Rule].
func (ExposedBecomesUpcard) Articles() []Article { return articles("R7", "TDA-RP10", "TDA35") }

// Covers implements [IncidentRule].
func (ExposedBecomesUpcard) Covers(game table.Game, kind table.IncidentKind) bool {
	return isExposure(kind) && game == table.Razz
}

// Judge implements [IncidentRule].
func (ExposedBecomesUpcard) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Nth == seventhCard && !s.BettingOver && !s.Round.Substantial():
		return verdict(table.ReplaceCard, "TDA-RP10")
	case incident.Nth == seventhCard:
		return verdict(table.PlayOn, "TDA-RP10")
	case !s.correctable():
		return verdict(table.PlayOn, "TDA35")
	case s.Exposed.Has(incident.Seat): // the player would have no down card left to keep
		return verdict(table.VoidHand, "TDA35", "R7")
	}
	return verdict(table.TurnCardUp, "R7")
}

// ExposedIsMisdeal calls a misdeal for a down card exposed on the first deal,
// and lets a player keep an exposed seventh card (Robert's Rules for tournaments).
type ExposedIsMisdeal struct{}

// Name implements [Rule].
func (ExposedIsMisdeal) Name() string { return "exposed-is-misdeal" }

// Articles implements [Rule].
func (ExposedIsMisdeal) Articles() []Article { return articles("RR-down-card") }

// Covers implements [IncidentRule].
func (ExposedIsMisdeal) Covers(game table.Game, kind table.IncidentKind) bool {
	return ExposedBecomesUpcard{}.Covers(game, kind)
}

// Judge implements [IncidentRule].
func (ExposedIsMisdeal) Judge(_ table.Incident, s Situation) Verdict {
	if s.correctable() {
		return verdict(table.VoidHand, "RR-down-card")
	}
	return verdict(table.PlayOn, "RR-down-card")
}

// DownCardIsMisdeal calls a misdeal for a down card exposed on the first deal, and
// treats a seventh card as [ExposedBecomesUpcard] does (WSOP88).
type DownCardIsMisdeal struct{ ExposedBecomesUpcard }

// Name implements [Rule].
func (DownCardIsMisdeal) Name() string { return "down-card-is-misdeal" }

// Articles implements [Rule].
func (DownCardIsMisdeal) Articles() []Article { return articles("WSOP88", "TDA-RP10", "TDA35") }

// Judge implements [IncidentRule].
func (r DownCardIsMisdeal) Judge(incident table.Incident, s Situation) Verdict {
	if s.correctable() {
		return verdict(table.VoidHand, "WSOP88")
	}
	return r.ExposedBecomesUpcard.Judge(incident, s)
}

// SetAsideEarlyCards takes an early stud card out of play, with one for each
// other live hand. An early seventh card is kept, and the player who saw it may
// not raise on sixth street (Robert's Rules).
type SetAsideEarlyCards struct{}

// Name implements [Rule].
func (SetAsideEarlyCards) Name() string { return "set-aside-early-cards" }

// Articles implements [Rule].
func (SetAsideEarlyCards) Articles() []Article { return articles("RR-early-card") }

// Covers implements [IncidentRule].
func (SetAsideEarlyCards) Covers(game table.Game, kind table.IncidentKind) bool {
	return kind == table.Premature && game == table.Razz
}

// Judge implements [IncidentRule].
func (SetAsideEarlyCards) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Mixed:
		return verdict(table.ReshuffleWithMuck, "RR-early-card")
	case s.Street == table.Sixth:
		return verdict(table.NoRaise, "RR-early-card")
	}
	return verdict(table.SetAside, "RR-early-card")
}

// BringInCorrected puts a wrong bring-in right, until the next player has acted (Robert's Rules).
type BringInCorrected struct{}

// Name implements [Rule].
func (BringInCorrected) Name() string { return "bring-in-corrected" }

// Articles implements [Rule].
func (BringInCorrected) Articles() []Article { return articles("RR-bring-in") }

// Covers implements [IncidentRule].
func (BringInCorrected) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.WrongBringIn
}

// Judge implements [IncidentRule].
func (BringInCorrected) Judge(incident table.Incident, _ Situation) Verdict {
	if incident.Acted || incident.Substantial {
		return verdict(table.LetStand, "RR-bring-in")
	}
	return verdict(table.PlayOn, "RR-bring-in")
}

// UpcardsStayOut kills the hand of a player who picks their upcards up while facing a bet (TDA66).
type UpcardsStayOut struct{}

// Name implements [Rule].
func (UpcardsStayOut) Name() string { return "upcards-stay-out" }

// Articles implements [Rule].
func (UpcardsStayOut) Articles() []Article { return articles("TDA66") }

// Covers implements [IncidentRule].
func (UpcardsStayOut) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.PickedUpCards
}

// Judge implements [IncidentRule].
func (UpcardsStayOut) Judge(_ table.Incident, s Situation) Verdict {
	if s.Owes {
		return verdict(table.KillHand, "TDA66")
	}
	return verdict(table.PlayOn, "TDA66")
}
