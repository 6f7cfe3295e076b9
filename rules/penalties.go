package rules

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// scale is a book's penalties, from the lightest.
type scale []table.Penalty

func rounds(n int) table.Penalty { return table.Penalty{Sanction: table.MissedRounds, Count: n} }

var (
	oneHand      = table.Penalty{Sanction: table.MissedHands, Count: 1}
	disqualified = table.Penalty{Sanction: table.Disqualification}

	tdaScale  = scale{{}, oneHand, rounds(1), rounds(2), disqualified}
	wsopScale = scale{{}, oneHand, rounds(1), rounds(2), rounds(3), rounds(4), disqualified}
)

// The steps of either scale at which a first offence may start.
const (
	fromWarning = iota
	fromOneHand
	fromOneRound
)

// refer climbs a step from least for each repeat, and leaves the director every other step from least up.
func (sc scale) refer(least, repeats int, articles ...table.Article) Verdict {
	v := verdict(table.Penalise, articles...)
	v.Penalty = sc[min(least+repeats, len(sc)-1)]
	for _, penalty := range sc[least:] {
		if penalty != v.Penalty {
			v.Alternatives = append(v.Alternatives, table.Outcome{Remedy: table.Penalise, Penalty: penalty})
		}
	}
	return v
}

// tdaOffences gives the article that each offence breaks, and where its penalties start.
var tdaOffences = map[table.IncidentKind]struct {
	article table.Article
	least   int
}{
	table.ShowedHand:     {"TDA68", fromWarning},
	table.Talked:         {"TDA67", fromWarning},
	table.Advised:        {"TDA67", fromWarning},
	table.Disclosed:      {"TDA67", fromWarning},
	table.HidChips:       {"TDA63", fromWarning},
	table.DodgedBlind:    {"TDA33", fromOneHand},
	table.LeftLiveHand:   {"TDA31", fromWarning},
	table.SoftPlayed:     {"TDA69", fromOneHand},
	table.Phoned:         {"TDA5", fromWarning},
	table.UsedDevice:     {"TDA5", fromWarning},
	table.UsedTool:       {"TDA5", fromWarning},
	table.Miscalled:      {"TDA12", fromWarning},
	table.Delayed:        {"TDA70", fromWarning},
	table.Touched:        {"TDA70", fromWarning},
	table.Abused:         {"TDA70", fromOneHand},
	table.Chattered:      {"TDA70", fromWarning},
	table.ThrewCardOff:   {"TDA71", fromWarning},
	table.ClubOffence:    {"TDA71", fromWarning},
	table.TokenChip:      {"TDA41", fromWarning},
	table.ActedOutOfTurn: {"TDA53", fromWarning},
	table.SaidPot:        {"TDA54", fromWarning},
	table.FoldedEarly:    {"TDA58", fromWarning},
	table.ExposedCard:    {"TDA68", fromWarning},
}

// judge rules on an offence as TDA 2024 does, with the penalties of this scale.
func (sc scale) judge(incident table.Incident, s Situation) Verdict {
	kind, offence := incident.Kind, tdaOffences[incident.Kind]
	switch {
	case kind == table.Peeked, kind == table.Conditional, kind == table.ShowedHand && !s.running():
		return Penalties{}.Judge(incident, s)
	case kind == table.BetFouledDeck:
		return verdict(table.PlayOn, "TDA35")
	case kind == table.MuckedUnshown:
		return verdict(table.PlayOn, "TDA17")
	case kind == table.PassedChips, kind == table.Colluded:
		v := verdict(table.Penalise, "TDA69", "TDA71")
		v.Penalty = disqualified
		return v
	case kind.Minor() && s.Repeats == 0:
		return verdict(table.PlayOn, offence.article)
	case kind.Minor(): // nobody has reported it, so only the director makes it cost a hand
		return sc.refer(fromWarning, 0, "TDA70", offence.article, "TDA71")
	}
	v := sc.refer(offence.least, s.Repeats, offence.article, "TDA71")
	if kind == table.SoftPlayed && incident.Amount > 0 {
		v.Alternatives = append(v.Alternatives, table.Outcome{Remedy: table.ForfeitChips, Amount: incident.Amount})
	}
	return v
}

// EscalatingPenalties refers offences to the director. The default is a warning, and for
// each repeat the next of one hand, one round, two rounds and disqualification. Hidden
// chips leave play, collusion disqualifies, and a minor offence is referred only when it
// is repeated (TDA63, TDA69, TDA70, TDA71).
type EscalatingPenalties struct{}

// Name implements [Rule].
func (EscalatingPenalties) Name() string { return "escalating-penalties" }

// Articles implements [Rule].
func (EscalatingPenalties) Articles() []Article {
	return articles("TDA71", "TDA1", "TDA5", "TDA12", "TDA17", "TDA31", "TDA33", "TDA35", "TDA41", "TDA53", "TDA54", "TDA58", "TDA59", "TDA63", "TDA67", "TDA68", "TDA69", "TDA70")
}

// Covers implements [IncidentRule].
func (EscalatingPenalties) Covers(_ table.Game, kind table.IncidentKind) bool { return kind.Offence() }

// Judge implements [IncidentRule].
func (EscalatingPenalties) Judge(incident table.Incident, s Situation) Verdict {
	v := tdaScale.judge(incident, s)
	// The book sets no lengths, so one round stands for them all.
	v.Alternatives = slices.DeleteFunc(v.Alternatives, func(o table.Outcome) bool { return o.Penalty == rounds(2) })
	return v
}

// Prelude implements [PreludeRule].
func (EscalatingPenalties) Prelude(incident table.Incident, _ Situation) []table.Outcome {
	if incident.Kind == table.HidChips && incident.Amount > 0 {
		return []table.Outcome{{Remedy: table.ForfeitChips, Amount: incident.Amount}}
	}
	return nil
}

// StrictPenalties is [EscalatingPenalties] with up to four rounds, and with the offences
// that the WSOP always penalises or never does (WSOP72, WSOP83, WSOP86, WSOP113, WSOP116, WSOP117).
type StrictPenalties struct{ EscalatingPenalties }

// Name implements [Rule].
func (StrictPenalties) Name() string { return "strict-penalties" }

// Articles implements [Rule].
func (r StrictPenalties) Articles() []Article {
	return append(articles("WSOP113", "WSOP72", "WSOP83", "WSOP86", "WSOP88", "WSOP116", "WSOP117"), r.EscalatingPenalties.Articles()...)
}

// Judge implements [IncidentRule].
func (StrictPenalties) Judge(incident table.Incident, s Situation) Verdict {
	kind, inHand := incident.Kind, s.Live.Has(incident.Seat)
	always := func(article table.Article) Verdict {
		return wsopScale.refer(fromOneHand, s.Repeats, article, "WSOP113")
	}
	opponentDecides := s.actionPending() && s.Live&^s.AllIn&^incident.Seat.Set() != 0
	switch {
	case kind == table.Talked && (!opponentDecides || s.PlayersLeft == 2):
		return verdict(table.PlayOn, "WSOP116")
	case kind == table.LeftLiveHand && s.AllIn.Has(incident.Seat):
		return verdict(table.PlayOn, "WSOP83")
	case kind == table.LeftLiveHand && inHand && s.actionPending():
		return always("WSOP83")
	case kind == table.ExposedCard, kind == table.ShowedHand && s.actionPending():
		return always("WSOP117")
	case kind == table.MuckedUnshown:
		return always("WSOP72")
	case kind == table.Advised:
		v := always("WSOP113")
		v.Articles = append(v.Articles, "WSOP116")
		return v
	case kind == table.ThrewCardOff:
		return always("WSOP113")
	case kind == table.DodgedBlind:
		return wsopScale.refer(fromOneRound, s.Repeats, "WSOP86", "WSOP113")
	case kind == table.BetFouledDeck && incident.Amount > 0:
		return fine(incident.Amount, "WSOP88").or(table.PlayOn)
	}
	return wsopScale.judge(incident, s)
}

// Prelude implements [PreludeRule].
func (r StrictPenalties) Prelude(incident table.Incident, s Situation) []table.Outcome {
	if dodged := s.Stakes.SmallBlind + s.Stakes.BigBlind + s.Stakes.BigBlindAnte; incident.Kind == table.DodgedBlind && dodged > 0 {
		return []table.Outcome{{Remedy: table.Fine, Amount: min(dodged, table.MaxChips)}}
	}
	return r.EscalatingPenalties.Prelude(incident, s)
}
