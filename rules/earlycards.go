package rules

import (
	"github.com/croupier/croupier/table"
)

// ReplaceEarlyCards burns a board card that came too early and takes another
// from the stub. If a second flop card was seen, or somebody has acted on it,
// the card stands and the skipped player is folded (P40 to P44).
type ReplaceEarlyCards struct{}

// Name implements [Rule].
func (ReplaceEarlyCards) Name() string { return "replace-early-cards" }

// Articles implements [Rule].
func (ReplaceEarlyCards) Articles() []Article { return articles("P40", "P41", "P42", "P43", "P44") }

// Covers implements [IncidentRule].
func (ReplaceEarlyCards) Covers(game table.Game, kind table.IncidentKind) bool {
	return kind == table.Premature && game == table.Holdem
}

// Judge implements [IncidentRule].
func (ReplaceEarlyCards) Judge(incident table.Incident, s Situation) Verdict {
	acted := incident.Acted || incident.Substantial
	switch {
	case s.Street == table.Preflop && incident.Count > 1:
		return take(table.Fold, "P41")
	case s.Street == table.Preflop && acted:
		return take(table.Fold, "P44", "P41")
	case acted:
		return take(table.Fold, "P44")
	case incident.Mixed:
		return verdict(table.ReshuffleWithMuck, "P43")
	case s.Street == table.Preflop:
		return burnEarlyCard(3, "P40")
	case s.Street == table.Turn: // the river came early
		return burnEarlyCard(1, "P42")
	}
	return burnEarlyCard(3, "P42")
}

func burnEarlyCard(depth int, article table.Article) Verdict {
	v := verdict(table.BurnEarlyCard, article)
	v.Depth = depth
	return v
}

// ReshuffleEarlyCards shuffles early cards back into the stub, and deals the
// street again with no new burn. After substantial action the cards stand, and
// the director rules on the skipped player (TDA-RP5, TDA53).
type ReshuffleEarlyCards struct{}

// Name implements [Rule].
func (ReshuffleEarlyCards) Name() string { return "reshuffle-early-cards" }

// Articles implements [Rule].
func (ReshuffleEarlyCards) Articles() []Article { return articles("TDA-RP5", "TDA-RP4", "TDA53") }

// Covers implements [IncidentRule].
func (ReshuffleEarlyCards) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Premature
}

// Judge implements [IncidentRule].
func (ReshuffleEarlyCards) Judge(incident table.Incident, _ Situation) Verdict {
	switch {
	case incident.Substantial:
		return verdict(table.NoRaise, "TDA53").or(table.KillHand)
	case incident.Mixed:
		return verdict(table.ReshuffleWithMuck, "TDA-RP4", "TDA-RP5")
	}
	return verdict(table.Reshuffle, "TDA-RP5")
}

// IrregularFlops redraws a flop of four cards or with no burn, unless somebody
// has acted on it, and shuffles a dropped stub (TDA39, TDA-RP4).
type IrregularFlops struct{}

// Name implements [Rule].
func (IrregularFlops) Name() string { return "irregular-flops" }

// Articles implements [Rule].
func (IrregularFlops) Articles() []Article { return articles("TDA39", "TDA-RP4") }

// Covers implements [IncidentRule].
func (IrregularFlops) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.FourCardFlop || kind == table.UnburntFlop || kind == table.StubDropped
}

// Judge implements [IncidentRule].
func (IrregularFlops) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.StubDropped && incident.Mixed:
		return verdict(table.ReshuffleWithMuck, "TDA-RP4")
	case incident.Kind == table.StubDropped:
		return verdict(table.Reshuffle, "TDA-RP4")
	case s.Round.Actions > 0:
		return verdict(table.PlayOn, "TDA39")
	}
	return verdict(table.RedrawFlop, "TDA39")
}

// FourCardsRedrawn is [IrregularFlops], but redraws a flop of four cards until substantial
// action, and begins its betting again. After that the director decides (TDA39).
type FourCardsRedrawn struct{ IrregularFlops }

// Name implements [Rule].
func (FourCardsRedrawn) Name() string { return "four-cards-redrawn" }

// Articles implements [Rule].
func (r FourCardsRedrawn) Articles() []Article {
	return append(r.IrregularFlops.Articles(), articles("TDA36")...)
}

// Judge implements [IncidentRule].
func (r FourCardsRedrawn) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind != table.FourCardFlop || s.Round.Actions == 0:
		return r.IrregularFlops.Judge(incident, s)
	case s.Round.Substantial():
		return verdict(table.PlayOn, "TDA39", "TDA36").or(table.RedrawFlop)
	}
	return verdict(table.RedrawFlop, "TDA39")
}

// Prelude implements [PreludeRule].
func (FourCardsRedrawn) Prelude(incident table.Incident, s Situation) []table.Outcome {
	if incident.Kind == table.FourCardFlop && s.Round.Actions > 0 && !s.Round.Substantial() && !s.BettingOver {
		return []table.Outcome{{Remedy: table.RestartStreet}}
	}
	return nil
}
