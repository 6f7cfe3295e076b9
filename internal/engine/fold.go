package engine

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// folding describes seat as it gives its hand up.
func (m *Machine) folding(seat table.Seat, thrown bool) rules.Folding {
	betting, aggressor := m.Waiting == table.WaitAction, m.Round.Aggressor == seat
	answered := m.Live&^m.Round.Pending&^seat.Set() != 0
	called := m.Dealt > 0 && (!betting || answered || m.Dealt > 1 && m.Round.Wagers[seat] == 0)
	if m.Street == table.Showdown {
		return rules.Folding{CalledBet: aggressor && m.Shown == 0, PartlyShown: m.Floor.PartlyShown.Has(seat)}
	}
	return rules.Folding{Thrown: thrown, Unanswered: betting && aggressor, CalledAllIn: called && !m.Funded.Has(seat)}
}

// giveUp has the house rule on a fold or a muck, of which plain is the plain reading.
func (m *Machine) giveUp(what subject, thrown bool, plain rules.Verdict) (table.Ruling, error) {
	seat := what.Seat
	folding, offence := m.folding(seat, thrown), table.NoIncident
	verdict, err := m.House.JudgeFold(folding)
	if err != nil {
		return table.Ruling{}, err
	}
	if len(verdict.Articles) == 0 {
		verdict = plain
		if what.OutOfTurn || m.Waiting == table.WaitAction && m.Round.Wagers[seat] >= m.Round.ToMatch {
			offence = table.FoldedEarly
		}
	}
	if m.shouldShow(folding) {
		offence = table.MuckedUnshown
	}
	ruling, err := m.applyVerdict(what, verdict, m.House.Rule(rules.TopicFold))
	if err != nil {
		return table.Ruling{}, err
	}
	return ruling, m.noteMinor(seat, offence)
}

func (m *Machine) shouldShow(folding rules.Folding) bool {
	should, err := m.House.ShouldShow(folding)
	m.Note(err)
	return should
}

// muck takes a strict muck, which gets a ruling only if the house has something to say of it.
func (m *Machine) muck(seat table.Seat) {
	folding := m.folding(seat, false)
	if m.record != nil || folding == (rules.Folding{}) {
		m.play(seat, table.Action{Move: table.Muck})
		return
	}
	verdict, err := m.House.JudgeFold(folding)
	switch {
	case err != nil:
	case len(verdict.Articles) > 0:
		_, err = m.giveUp(subject{Seat: seat}, false, verdict)
	default:
		m.play(seat, table.Action{Move: table.Muck})
		if m.shouldShow(folding) {
			err = m.noteMinor(seat, table.MuckedUnshown)
		}
	}
	m.Note(err)
}

// foldSittingOut folds a player who is sitting out if the action has reached them, and reports whether it has.
func (m *Machine) foldSittingOut() bool {
	next := m.Next(m.Turn)
	seat := (m.Floor.SittingOut | next.Set()).After(m.Turn - 1)
	if !m.Floor.SittingOut.Has(seat) {
		return false
	}
	if top, excess := m.Uncalled(); next == table.NoSeat && top == seat { // the betting ended with the hand live (C7)
		m.GiveBack(seat, excess)
	}
	rule := m.House.IncidentRule(m.variant.Game, table.Away)
	fold := table.Ruling{Outcome: table.Take(table.Action{Move: table.Fold}), Articles: []table.Article{rule.Articles()[0].ID}}
	m.Floor.SittingOut &^= seat.Set()
	_, err := m.issue(subject{Seat: seat}, fold)
	m.Note(err)
	return true
}
