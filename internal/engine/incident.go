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
	return m.judge(incident)
}

func (m *Machine) judge(incident table.Incident) (table.Ruling, error) {
	if m.record != nil {
		if err := m.takeOwedRaise(incident.Seat); err != nil {
			return table.Ruling{}, err
		}
		return m.issueRecorded(subject{Seat: incident.Seat, Incident: incident})
	}
	situation := m.situation(incident.Seat)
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
	return m.applyVerdict(subject{Seat: incident.Seat, Incident: incident}, verdict, m.House.IncidentRule(situation.Game, incident.Kind))
}

func (m *Machine) ruleOnAbsence(seat table.Seat) {
	incident := table.Incident{Kind: table.Standing, Seat: seat}
	if m.Floor.Away.Has(seat) {
		incident.Kind = table.Away
	}
	penalised := m.Floor.Penalised.Has(seat)
	m.Floor.forgetAbsence(seat)
	var err error
	if penalised { // a penalty is not an absence, so the house has no say
		kill := table.Ruling{Outcome: table.Outcome{Remedy: table.KillHand}, Articles: []table.Article{"TDA71"}}
		_, err = m.issue(subject{Seat: seat, Incident: incident}, kill)
	} else {
		_, err = m.judge(incident)
	}
	m.Note(err)
}

func (m *Machine) situation(seat table.Seat) rules.Situation {
	f := &m.Floor
	return rules.Situation{
		Game: m.variant.Game, Stakes: m.Stakes, Street: m.Street, Turn: m.Turn,
		Facing:  m.Waiting == table.WaitAction && m.Round.Wagers[m.Turn] < m.Round.ToMatch,
		DealtIn: m.DealtIn, Live: m.Live, AllIn: m.AllIn(), Shown: m.Shown, Acted: f.Acted | f.Held,
		Aggressor: m.Round.Aggressor, BettingOver: m.bettingOver(),
		Button: m.Positions.Button, DealOrder: m.dealOrder(seat), CardsDue: m.Hands[seat].Len(), Exposed: f.Exposed,
		Round: f.Round, OutOfTurn: f.behind(),
		Clock: f.Clock, Elapsed: f.Elapsed, WrongBet: f.WrongBet,
	}
}

// dealOrder returns where seat comes in the deal, from 1, or 0 if it was not dealt in.
func (m *Machine) dealOrder(seat table.Seat) int {
	return slices.Index(slices.Collect(m.DealtIn.LeftOf(m.Positions.Button)), seat) + 1
}
