package tournament

import "github.com/croupier/croupier/table"

// Report has the house rule on an incident, as [Table.Report] does.
type Report struct {
	Table    TableID        `json:"table"`
	Incident table.Incident `json:"incident"`
}

func (c Report) apply(t *Tournament) error {
	return t.callFloor(c.Table, func(tbl *eventTable) (table.Ruling, error) {
		return tbl.report(c.Incident, t.progressFor(tbl), t.replay)
	})
}

// callFloor makes a ruling at a table, and enters any chips that it forfeits in the ledger.
func (t *Tournament) callFloor(n TableID, rule func(*eventTable) (table.Ruling, error)) error {
	var before, after [table.MaxSeats + 1]chair
	var called *eventTable
	err := t.callTable(n, func(tbl *eventTable) error {
		called, before = tbl, tbl.chairs
		err := t.keepRuling(rule(tbl))
		after = tbl.chairs
		return err
	})
	if err != nil {
		if called != nil {
			called.chairs = before
		}
		return err
	}
	for seat := range before {
		forfeited := before[seat].Stack - after[seat].Stack
		t.ledger.Disqualified += forfeited
		t.outcome.Change -= forfeited
	}
	return nil
}

// Decide carries out the director's decision, as [Table.Decide] does. It is how
// to fine, penalise and disqualify, at results-only tables too.
type Decide struct {
	Table    TableID        `json:"table"`
	Decision table.Decision `json:"decision"`
}

func (c Decide) apply(t *Tournament) error {
	return t.callFloor(c.Table, func(tbl *eventTable) (table.Ruling, error) {
		return tbl.decide(c.Decision, t.chipAt(t.Timer), t.replay)
	})
}

// SetPresence records where a player is, for the hands and races from now on.
type SetPresence struct {
	Player   PlayerID `json:"player"`
	Presence Presence `json:"presence"`
}

func (c SetPresence) apply(t *Tournament) error {
	e, tbl, err := t.seated(c.Player)
	if err != nil {
		return err
	}
	if !presenceNames.Has(c.Presence) {
		return refuse(BadCommand, "there is no %v", c.Presence)
	}
	tbl.chairs[e.Spot.Seat].Presence = c.Presence
	t.touch(tbl)
	t.touchPlayer(c.Player)
	return nil
}
