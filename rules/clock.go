package rules

import (
	"fmt"
	"time"

	"github.com/croupier/croupier/table"
)

const (
	partoucheClock = 70 * time.Second
	tdaClock       = 30 * time.Second
)

func isClock(kind table.IncidentKind) bool {
	return kind == table.ClockCalled || kind == table.TimePassed
}

// runClock starts the clock, or makes the move onExpiry once its time is up.
func runClock(incident table.Incident, s Situation, limit time.Duration, onExpiry table.Move, article table.Article) Verdict {
	switch {
	case incident.Kind == table.ClockCalled && incident.Absent:
		return verdict(table.Deny, article)
	case incident.Kind == table.ClockCalled && s.Clock == 0:
		v := verdict(table.StartClock, article)
		if v.Time = limit; byDirector(incident) && incident.Elapsed > 0 {
			v.Time = incident.Elapsed
		}
		return v
	case s.Clock > 0 && s.Elapsed > s.Clock:
		return take(onExpiry, article)
	}
	return verdict(table.PlayOn, article)
}

// FoldingClock lets a player at the table or the director call the clock, and
// folds the hand once Limit has been exceeded (P13).
type FoldingClock struct {
	Limit time.Duration
}

// Name implements [Rule].
func (c FoldingClock) Name() string { return fmt.Sprintf("folding-clock-%v", c.Limit) }

// Articles implements [Rule].
func (FoldingClock) Articles() []Article { return articles("P13") }

// Covers implements [IncidentRule].
func (FoldingClock) Covers(_ table.Game, kind table.IncidentKind) bool { return isClock(kind) }

// Judge implements [IncidentRule].
func (c FoldingClock) Judge(incident table.Incident, s Situation) Verdict {
	if incident.Kind == table.ClockCalled && incident.Outsider {
		return verdict(table.Deny, "P13")
	}
	return runClock(incident, s, c.Limit, table.Fold, "P13")
}

// CheckingClock lets any entrant at their seat call the clock. Once Limit has been exceeded
// the hand is folded if it faces a bet, and checked if not (TDA29).
type CheckingClock struct {
	Limit time.Duration
}

// Name implements [Rule].
func (c CheckingClock) Name() string { return fmt.Sprintf("checking-clock-%v", c.Limit) }

// Articles implements [Rule].
func (CheckingClock) Articles() []Article { return articles("TDA29") }

// Covers implements [IncidentRule].
func (CheckingClock) Covers(_ table.Game, kind table.IncidentKind) bool { return isClock(kind) }

// Judge implements [IncidentRule].
func (c CheckingClock) Judge(incident table.Incident, s Situation) Verdict {
	if s.Facing {
		return runClock(incident, s, c.Limit, table.Fold, "TDA29")
	}
	return runClock(incident, s, c.Limit, table.Check, "TDA29")
}

// KillingClock lets any entrant at their seat call the clock, and folds the hand as soon as
// Limit is reached, even with nothing to call (WSOP80).
type KillingClock struct {
	Limit time.Duration
}

// Name implements [Rule].
func (c KillingClock) Name() string { return fmt.Sprintf("killing-clock-%v", c.Limit) }

// Articles implements [Rule].
func (KillingClock) Articles() []Article { return articles("WSOP80", "WSOP82") }

// Covers implements [IncidentRule].
func (KillingClock) Covers(_ table.Game, kind table.IncidentKind) bool { return isClock(kind) }

// Judge implements [IncidentRule].
func (c KillingClock) Judge(incident table.Incident, s Situation) Verdict {
	switch {
	case incident.Kind == table.ClockCalled && incident.Absent:
		return verdict(table.Deny, "WSOP82", "WSOP80")
	case s.Clock > 0 && s.Elapsed == s.Clock:
		return take(table.Fold, "WSOP80")
	}
	return runClock(incident, s, c.Limit, table.Fold, "WSOP80")
}
