package rules

import (
	"github.com/croupier/croupier/table"
)

func isAbsence(kind table.IncidentKind) bool { return kind == table.Away || kind == table.Standing }

// Seated kills the hand of a player who is not in their chair when the deal ends (P17).
type Seated struct{}

// Name implements [Rule].
func (Seated) Name() string { return "seated" }

// Articles implements [Rule].
func (Seated) Articles() []Article { return articles("P17") }

// Covers implements [IncidentRule].
func (Seated) Covers(_ table.Game, kind table.IncidentKind) bool { return isAbsence(kind) }

// Judge implements [IncidentRule].
func (Seated) Judge(table.Incident, Situation) Verdict { return verdict(table.KillHand, "P17") }

// WithinReach kills the hand of a player who is out of reach of their chair when the deal ends (TDA30).
type WithinReach struct{}

// Name implements [Rule].
func (WithinReach) Name() string { return "within-reach" }

// Articles implements [Rule].
func (WithinReach) Articles() []Article { return articles("TDA30") }

// Covers implements [IncidentRule].
func (WithinReach) Covers(_ table.Game, kind table.IncidentKind) bool { return isAbsence(kind) }

// Judge implements [IncidentRule].
func (WithinReach) Judge(incident table.Incident, _ Situation) Verdict {
	if incident.Kind == table.Standing {
		return verdict(table.PlayOn, "TDA30")
	}
	return verdict(table.KillHand, "TDA30")
}

// SittingOutFolds is the rule of online rooms. A player who is away keeps their hand until
// the action reaches them, so they can win a walk, and is then folded even if a blind
// has put them all-in (C20).
type SittingOutFolds struct{}

// Name implements [Rule].
func (SittingOutFolds) Name() string { return "sitting-out-folds" }

// Articles implements [Rule].
func (SittingOutFolds) Articles() []Article { return articles("C20") }

// Covers implements [IncidentRule].
func (SittingOutFolds) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.Away }

// Judge implements [IncidentRule].
func (SittingOutFolds) Judge(table.Incident, Situation) Verdict {
	return verdict(table.FoldInTurn, "C20")
}
