package engine

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// undoPoint is a ruling that stands, with the hand as it was just before it.
type undoPoint struct {
	Subject  subject         `json:"matter"`
	Outcome  table.Outcome   `json:"outcome"`
	Articles []table.Article `json:"articles"`
	Reason   string          `json:"reason,omitzero"`
	State    State           `json:"state"`
}

const undoPointsKept = 8

func (p *undoPoint) number() int { return p.State.Floor.Rulings + 1 }

func (m *Machine) remember(what subject, r *table.Ruling) {
	kept := m.undoPoints[max(len(m.undoPoints)-undoPointsKept+1, 0):]
	latest := &undoPoint{Subject: what, Outcome: r.Outcome, Articles: slices.Clone(r.Articles), Reason: r.Reason, State: m.State}
	m.undoPoints = append(slices.Clip(kept), latest)
}

// overrule makes way for a new remedy in place of a ruling. It returns what the
// new one answers, and the later rulings that backing play up has undone.
func (m *Machine) overrule(number int, remedy table.Remedy) (subject, []*undoPoint, error) {
	i := slices.IndexFunc(m.undoPoints, func(p *undoPoint) bool { return p.number() == number })
	if i < 0 {
		return subject{}, nil, Impossible(table.NoSeat, "ruling %d cannot be overruled: it is not among the last %d that stand", number, undoPointsKept)
	}
	then, since := m.undoPoints[i], m.undoPoints[i+1:]
	fitsAnyMoment := leavesPlayAlone(remedy) || remedy == table.Fine || remedy == table.ShowHand || remedy == table.ForfeitChips
	if leavesPlayAlone(then.Outcome.Remedy) && fitsAnyMoment {
		m.undoPoints = slices.Concat(m.undoPoints[:i], since)
		if offence := then.Subject.Incident.Kind; Recorded(offence, then.Outcome.Remedy) { // the new ruling may record it again
			m.Floor.Offences = m.Floor.Offences.without(then.Subject.Seat, offence)
		}
		return then.Subject.offence(), nil, nil
	}
	if j := slices.IndexFunc(since, (*undoPoint).movedCards); j >= 0 {
		return subject{}, nil, Impossible(table.NoSeat,
			"ruling %d cannot be overruled: ruling %d has since moved cards that were seen", number, since[j].number())
	}
	now := m.State
	m.State, m.undoPoints = then.State, m.undoPoints[:i:i]
	m.SetHouse(now.House)
	m.Floor.Rulings = now.Floor.Rulings
	m.legal = m.choices(m.Turn)
	Emit(m, table.Rewound{Ruling: number})
	if now.Dealt > m.Dealt || slices.ContainsFunc(since, (*undoPoint).cameEarly) {
		m.Reshuffle(0)
	}
	return then.Subject, since, nil
}

func leavesPlayAlone(remedy table.Remedy) bool {
	return remedy == table.PlayOn || remedy == table.Deny || remedy == table.Penalise || remedy == table.CountStack || remedy == table.CountPot
}

// movedCards reports a ruling that backing up cannot undo, since a player would get back a card that all have seen.
func (p *undoPoint) movedCards() bool {
	return p.Outcome.Remedy == table.ReplaceCard || p.Outcome.Remedy == table.TurnCardUp || p.Outcome.Remedy == table.RedrawFlop
}

func (p *undoPoint) cameEarly() bool { return p.Subject.Incident.Kind == table.Premature }

// outlastsPlay reports a ruling on a player's conduct or cards, which holds however the betting went.
func (p *undoPoint) outlastsPlay() bool {
	switch kind := p.Subject.Incident.Kind; p.Outcome.Remedy {
	case table.Penalise, table.Fine, table.ForfeitChips:
		return true
	case table.KillHand, table.KillAndRefund:
		return !p.Subject.Gesture && kind != table.Discarded && kind != table.Skipped && kind != table.Premature
	}
	return false
}

// repeatLasting makes again, under new numbers, those undone rulings that outlast the play.
func (m *Machine) repeatLasting(undone []*undoPoint) error {
	for _, p := range undone {
		if !p.outlastsPlay() {
			continue
		}
		// The turn moves on, but no round closes: these rulings were made before it did.
		if next := m.Next(m.Turn); m.lastHand() {
			m.Advance()
		} else if m.Waiting == table.WaitAction && next != table.NoSeat {
			m.passTurn(next)
		}
		kills := endsHand(p.Outcome)
		if kills && (m.over() || !m.Live.Has(p.Subject.Seat)) {
			continue
		}
		again := table.Ruling{Outcome: p.Outcome, Articles: slices.Clone(p.Articles), Reason: p.Reason}
		what := p.Subject.offence()
		if f := &m.Floor; isAbsence(p.Subject.Incident.Kind) && (f.Away | f.Standing).Has(what.Seat) { // or it would be ruled on twice
			what = p.Subject
			f.forgetAbsence(what.Seat)
		}
		if _, err := m.issue(what, again); err != nil {
			return err
		}
	}
	return nil
}
