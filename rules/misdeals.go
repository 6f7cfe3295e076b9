package rules

import "github.com/croupier/croupier/table"

// ForeignCardVoids voids a hand at any time for a card from another deck (WSOP88).
type ForeignCardVoids struct{}

// Name implements [Rule].
func (ForeignCardVoids) Name() string { return "foreign-card-voids" }

// Articles implements [Rule].
func (ForeignCardVoids) Articles() []Article { return articles("WSOP88") }

// Covers implements [IncidentRule].
func (ForeignCardVoids) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.ForeignCard
}

// Judge implements [IncidentRule].
func (ForeignCardVoids) Judge(table.Incident, Situation) Verdict {
	return verdict(table.VoidHand, "WSOP88")
}

// JokerIsForeign calls a misdeal for a joker until substantial action, and then ignores it (TDA35).
type JokerIsForeign struct{}

// Name implements [Rule].
func (JokerIsForeign) Name() string { return "joker-is-foreign" }

// Articles implements [Rule].
func (JokerIsForeign) Articles() []Article { return articles("TDA35", "TDA36") }

// Covers implements [IncidentRule].
func (JokerIsForeign) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.Joker }

// Judge implements [IncidentRule].
func (JokerIsForeign) Judge(incident table.Incident, s Situation) Verdict {
	return SoundDeck{}.Judge(incident, s)
}

// RedealForAll lets a player who was away for a misdeal play the redeal (TDA35).
type RedealForAll struct{}

// Name implements [Rule].
func (RedealForAll) Name() string { return "redeal-for-all" }

// Articles implements [Rule].
func (RedealForAll) Articles() []Article { return articles("TDA35") }

// Covers implements [IncidentRule].
func (RedealForAll) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.MissedDeal
}

// Judge implements [IncidentRule].
func (RedealForAll) Judge(table.Incident, Situation) Verdict {
	return verdict(table.PlayOn, "TDA35")
}

// AbsentMissRedeal kills, in the redeal, the hand of a player who was away for the misdeal (WSOP88).
type AbsentMissRedeal struct{ RedealForAll }

// Name implements [Rule].
func (AbsentMissRedeal) Name() string { return "absent-miss-redeal" }

// Articles implements [Rule].
func (AbsentMissRedeal) Articles() []Article { return articles("WSOP88") }

// Judge implements [IncidentRule].
func (AbsentMissRedeal) Judge(table.Incident, Situation) Verdict {
	return verdict(table.KillHand, "WSOP88")
}

// OneBurn lets a street stand that was dealt with no burn or with two, and never makes
// up for it. The director may void the hand instead (TDA38, TDA-RP14).
type OneBurn struct{}

// Name implements [Rule].
func (OneBurn) Name() string { return "one-burn" }

// Articles implements [Rule].
func (OneBurn) Articles() []Article { return articles("TDA38", "TDA-RP14") }

// Covers implements [IncidentRule].
func (OneBurn) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.BurnMissed || kind == table.BurnDoubled
}

// Judge implements [IncidentRule].
func (OneBurn) Judge(table.Incident, Situation) Verdict {
	return verdict(table.PlayOn, "TDA38", "TDA-RP14").or(table.VoidHand)
}

// OldLevelCorrected keeps a hand that was begun at the old level there after substantial
// action. Before it the hand is void, and its table deals it again at the new level (TDA23).
type OldLevelCorrected struct{}

// Name implements [Rule].
func (OldLevelCorrected) Name() string { return "old-level-corrected" }

// Articles implements [Rule].
func (OldLevelCorrected) Articles() []Article { return articles("TDA23", "TDA36") }

// Covers implements [IncidentRule].
func (OldLevelCorrected) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.OldLevel
}

// Judge implements [IncidentRule].
func (OldLevelCorrected) Judge(_ table.Incident, s Situation) Verdict {
	if s.correctable() {
		return verdict(table.VoidHand, "TDA23")
	}
	return verdict(table.PlayOn, "TDA23", "TDA36")
}
