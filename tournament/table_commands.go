package tournament

import "github.com/croupier/croupier/table"

// Report has the house rule on an incident, as [Table.Report] does.
type Report struct {
	Table    TableID        `json:"table"`
	Incident table.Incident `json:"incident"`
}

func (c Report) apply(t *Tournament) error {
	return t.callTable(c.Table, func(tbl *eventTable) error {
		return t.keepRuling(tbl.report(c.Incident, t.progressFor(tbl), t.replay))
	})
}

// Decide carries out the director's decision, as [Table.Decide] does. It is how
// to fine, penalise and disqualify, at results-only tables too.
type Decide struct {
	Table    TableID        `json:"table"`
	Decision table.Decision `json:"decision"`
}

func (c Decide) apply(t *Tournament) error {
	return t.callTable(c.Table, func(tbl *eventTable) error { return t.keepRuling(tbl.decide(c.Decision, t.chipAt(t.Timer), t.replay)) })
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
