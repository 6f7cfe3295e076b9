package engine

import (
	"slices"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Report has the house rule on an incident.
func (m *Machine) Report(incident table.Incident) (table.Ruling, error) {
	return m.ruleAndAdvance(func() (table.Ruling, error) { return m.report(incident) })
}

func (m *Machine) report(incident table.Incident) (table.Ruling, error) {
	incident.Seen = append(card.List(nil), incident.Seen...) // an undo point keeps it
	if err := m.checkIncident(&incident); err != nil {
		return table.Ruling{}, err
	}
	if err := m.noteFacts(&incident); err != nil {
		return table.Ruling{}, err
	}
	exposes := incident.Kind == table.CardFlashed && m.Street < table.Showdown && !m.bettingOver()
	ruling, err := m.judge(incident)
	if err == nil && exposes {
		err = m.noteMinor(incident.Seat, table.ExposedCard)
	}
	return ruling, err
}

func (m *Machine) judge(incident table.Incident) (table.Ruling, error) {
	if m.record != nil {
		if err := m.takeOwedRaise(incident.Seat); err != nil {
			return table.Ruling{}, err
		}
		return m.issueRecordedIncident(incident)
	}
	situation := m.situation(incident)
	if incident.Kind == table.HandKilled && !m.Hands[incident.Seat].Known() {
		situation.Shown &^= incident.Seat.Set() // it was due to be turned up, but nobody saw it (P48)
	}
	return m.askHouse(incident, situation)
}

func (m *Machine) askHouse(incident table.Incident, situation rules.Situation) (table.Ruling, error) {
	verdict, err := m.House.Judge(incident, situation)
	if err != nil {
		return table.Ruling{}, err
	}
	prelude, err := m.House.Prelude(incident, situation)
	if err != nil {
		return table.Ruling{}, err
	}
	what, rule := subject{Seat: incident.Seat, Incident: incident}, m.House.IncidentRule(situation.Game, incident.Kind)
	for _, outcome := range prelude {
		if _, err := m.applyVerdict(subject{Seat: what.Seat}, rules.Verdict{Outcome: outcome, Articles: verdict.Articles[:1]}, rule); err != nil {
			return table.Ruling{}, err
		}
	}
	// A flop that is typed in can be redrawn only if the report names its cards.
	verdict.Alternatives = slices.DeleteFunc(slices.Clone(verdict.Alternatives), func(o table.Outcome) bool {
		return incident.Kind == table.FourCardFlop && o.Remedy == table.RedrawFlop && !m.canCarryOut(what, o)
	})
	return m.applyVerdict(what, verdict, rule)
}

func (m *Machine) canCarryOut(what subject, outcome table.Outcome) bool {
	trial := *m
	trial.sink = nil
	return trial.carryOut(what, &table.Ruling{Seat: what.Seat, Outcome: outcome}) == nil
}

// ruleOnAbsences makes the next ruling that is due on an absent player, and reports whether one was.
func (m *Machine) ruleOnAbsences() bool {
	f := &m.Floor
	seat := (f.Away | f.Standing).After(m.Turn - 1)
	if seat == table.NoSeat {
		return m.foldSittingOut()
	}
	incident := table.Incident{Kind: table.Standing, Seat: seat}
	if f.Away.Has(seat) {
		incident.Kind = table.Away
		f.Absent |= seat.Set()
	}
	penalised := f.Penalised.Has(seat)
	if f.MissedDeal.Has(seat) {
		incident.Kind = table.MissedDeal
	}
	f.forgetAbsence(seat)
	var err error
	if penalised { // a penalty is not an absence, so the house has no say
		kill := table.Ruling{Outcome: table.Outcome{Remedy: table.KillHand}, Articles: []table.Article{"TDA71"}}
		_, err = m.issue(subject{Seat: seat, Incident: incident}, kill)
	} else {
		_, err = m.judge(incident)
	}
	m.Note(err)
	return true
}

func (m *Machine) situation(incident table.Incident) rules.Situation {
	f, seat := &m.Floor, incident.Seat
	return rules.Situation{
		Game: m.variant.Game, Stakes: m.Stakes, Street: m.Street, Turn: m.Turn,
		Facing:  m.Waiting == table.WaitAction && m.Round.Wagers[m.Turn] < m.Round.ToMatch,
		DealtIn: m.DealtIn, Live: m.Live, AllIn: m.AllIn(), Shown: m.Shown, Acted: f.Acted | f.Held,
		Aggressor: m.Round.Aggressor, BettingOver: m.bettingOver(),
		Button: m.Positions.Button, DealOrder: m.dealOrder(seat), CardsDue: m.Hands[seat].Len(), Exposed: f.Exposed,
		Round: f.Round, OutOfTurn: f.behind(),
		Clock: f.Clock, Elapsed: f.Elapsed, WrongBet: f.WrongBet,
		Legal: m.legal, Discarded: f.Discarded, PlayersLeft: m.PlayersLeft,
		Repeats: f.Offences.count(seat, incident.Kind), CardsUp: m.public(seat).Len(), Uncalled: m.uncalledBet(seat),
		Owes: m.Waiting == table.WaitAction && m.Bettors().Has(seat) && m.Round.Wagers[seat] < m.Round.ToMatch,
	}
}

// dealOrder returns where seat comes in the deal, from 1, or 0 if it was not dealt in.
func (m *Machine) dealOrder(seat table.Seat) int {
	return slices.Index(slices.Collect(m.DealtIn.LeftOf(m.Positions.Button)), seat) + 1
}
