package rules

import (
	"cmp"

	"github.com/croupier/croupier/table"
)

// referPenalty warns the offender, and leaves the director the rest of the scale.
func referPenalty(articles ...table.Article) Verdict {
	v := verdict(table.Penalise, articles...)
	for _, penalty := range []table.Penalty{
		{Sanction: table.MissedHands, Count: 1},
		{Sanction: table.MissedRounds, Count: 1},
		{Sanction: table.Disqualification},
	} {
		v.Alternatives = append(v.Alternatives, table.Outcome{Remedy: table.Penalise, Penalty: penalty})
	}
	return v
}

// Penalties refers offences to the director, mostly with a warning as the default.
// No offence kills a hand (TDA31, TDA33, TDA59, TDA68, TDA71).
type Penalties struct{}

// Name implements [Rule].
func (Penalties) Name() string { return "penalties" }

// Articles implements [Rule].
func (Penalties) Articles() []Article {
	return articles("TDA71", "TDA1", "TDA31", "TDA33", "TDA59", "TDA68")
}

// Covers implements [IncidentRule].
func (Penalties) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind.Offence() && kind <= table.LeftLiveHand
}

// Judge implements [IncidentRule].
func (Penalties) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.Peeked:
		return verdict(table.PlayOn, "TDA1")
	case incident.Kind == table.ShowedHand && !s.running():
		return verdict(table.PlayOn, "TDA68")
	case incident.Kind == table.ShowedHand:
		return referPenalty("TDA68", "TDA71")
	case incident.Kind == table.LeftLiveHand:
		return referPenalty("TDA31", "TDA71")
	case incident.Kind == table.Conditional:
		return verdict(table.PlayOn, "TDA59").or(table.Penalise)
	case incident.Kind == table.DodgedBlind: // a warning is not enough
		v := referPenalty("TDA33", "TDA71")
		v.Outcome, v.Alternatives = v.Alternatives[0], v.Alternatives[1:]
		return v
	}
	return referPenalty("TDA71")
}

// ShowingKills kills a live hand that is shown or named on purpose, unless the
// director spares it. It refers table talk and mishandled chips to the director, and
// allows no rabbit hunting (P16, P45, P46, P47).
type ShowingKills struct{}

// Name implements [Rule].
func (ShowingKills) Name() string { return "showing-kills" }

// Articles implements [Rule].
func (ShowingKills) Articles() []Article { return articles("P45", "P16", "P46", "P47") }

// Covers implements [IncidentRule].
func (ShowingKills) Covers(_ table.Game, kind table.IncidentKind) bool {
	switch kind {
	case table.RabbitHunt, table.ShowedHand, table.Talked, table.Advised, table.PassedChips, table.HidChips:
		return true
	}
	return false
}

// Judge implements [IncidentRule].
func (ShowingKills) Judge(incident table.Incident, s Situation) Verdict {
	switch kind := incident.Kind; {
	case kind == table.RabbitHunt:
		return verdict(table.Deny, "P46")
	case kind == table.PassedChips, kind == table.HidChips:
		return referPenalty("P16")
	case kind != table.ShowedHand:
		return referPenalty("P47")
	case !s.running() || s.Shown.Has(incident.Seat):
		return verdict(table.PlayOn, "P45")
	case s.Live.Has(incident.Seat):
		return verdict(table.KillHand, "P45").or(table.PlayOn, table.Penalise)
	}
	return referPenalty("P47")
}

// ClubFines takes a big blind for talk or for showing cards, and a small blind
// for looking before posting. A game with no blinds uses the small bet and the
// bring-in (A4, A5).
type ClubFines struct{}

// Name implements [Rule].
func (ClubFines) Name() string { return "club-fines" }

// Articles implements [Rule].
func (ClubFines) Articles() []Article { return articles("A4", "A5") }

// Covers implements [IncidentRule].
func (ClubFines) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.ShowedHand || kind == table.Talked || kind == table.Peeked
}

// Judge implements [IncidentRule].
func (ClubFines) Judge(incident table.Incident, s Situation) Verdict {
	mayShow := s.Shown.Has(incident.Seat) || !s.running() && s.Live.Has(incident.Seat)
	switch {
	case incident.Kind == table.Peeked:
		return fine(cmp.Or(s.Stakes.SmallBlind, s.Stakes.BringIn), "A5")
	case incident.Kind == table.ShowedHand && mayShow:
		return verdict(table.PlayOn, "A4")
	}
	return fine(cmp.Or(s.Stakes.BigBlind, s.Stakes.SmallBet), "A4")
}

func fine(amount table.Chips, article table.Article) Verdict {
	v := verdict(table.Fine, article)
	v.Amount = amount
	return v
}
