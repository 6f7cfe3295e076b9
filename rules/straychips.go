package rules

import "github.com/croupier/croupier/table"

// ChipsBehindReferred takes chips that turn up behind a called all-in as part of it,
// unless the director rules that they were not (TDA62).
type ChipsBehindReferred struct{}

// Name implements [Rule].
func (ChipsBehindReferred) Name() string { return "chips-behind-referred" }

// Articles implements [Rule].
func (ChipsBehindReferred) Articles() []Article { return articles("TDA62") }

// Covers implements [IncidentRule].
func (ChipsBehindReferred) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.ChipsBehind
}

// Judge implements [IncidentRule].
func (ChipsBehindReferred) Judge(incident table.Incident, _ Situation) Verdict {
	v := verdict(table.PlayOn, "TDA62")
	v.Alternatives = []table.Outcome{{Remedy: table.ExcludeChips, Amount: incident.Amount}}
	return v
}

// TokensReferred takes a bounty chip or a clock token as a call, unless the director
// rules it an all-in (TDA-RP22).
type TokensReferred struct{}

// Name implements [Rule].
func (TokensReferred) Name() string { return "tokens-referred" }

// Articles implements [Rule].
func (TokensReferred) Articles() []Article { return articles("TDA-RP22") }

// Covers implements [IncidentRule].
func (TokensReferred) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.TokenPushed
}

// Judge implements [IncidentRule].
func (TokensReferred) Judge(_ table.Incident, s Situation) Verdict {
	v := Verdict{Outcome: table.Take(s.Legal.Passive()), Articles: []table.Article{"TDA-RP22"}}
	if most := table.Take(table.RaiseTo(s.Legal.MaxRaise)); s.Legal.Can(table.Raise) && most != v.Outcome {
		v.Alternatives = []table.Outcome{most}
	}
	return v
}
