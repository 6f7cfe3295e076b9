package rules

import (
	"fmt"
	"time"
)

// TableTiesRule places players who go out at different tables in one round of hand-for-hand.
type TableTiesRule interface {
	Rule
	// TiesAcrossTables reports whether the best placed of each table tie, then the
	// second best of each, and so on. Otherwise the [PlacingRule] compares them all.
	TiesAcrossTables() bool
}

// TiesAcrossTables asks the house's [TableTiesRule].
func (h House) TiesAcrossTables() (bool, error) {
	return ask(h, TopicTableTies, func(r *hooks) bool { return r.tableTies.TiesAcrossTables() })
}

// StacksAcrossTables places them as if they had been at one table, as online rooms do.
type StacksAcrossTables struct{}

// Name implements [Rule].
func (StacksAcrossTables) Name() string { return "stacks-across-tables" }

// Articles implements [Rule].
func (StacksAcrossTables) Articles() []Article { return articles("TDA1") }

// TiesAcrossTables implements [TableTiesRule].
func (StacksAcrossTables) TiesAcrossTables() bool { return false }

// TiedAcrossTables has them tie, as live events do (WSOP126).
type TiedAcrossTables struct{}

// Name implements [Rule].
func (TiedAcrossTables) Name() string { return "tied-across-tables" }

// Articles implements [Rule].
func (TiedAcrossTables) Articles() []Article { return eventArticles("WSOP126") }

// TiesAcrossTables implements [TableTiesRule].
func (TiedAcrossTables) TiesAcrossTables() bool { return true }

// FaceDownRule says when a called all-in is turned up during hand-for-hand.
type FaceDownRule interface {
	Rule
	// HoldsAllIns reports whether it stays face down, with no more cards dealt, while other tables are betting.
	HoldsAllIns() bool
}

// HoldsAllIns asks the house's [FaceDownRule].
func (h House) HoldsAllIns() (bool, error) {
	return ask(h, TopicFaceDown, func(r *hooks) bool { return r.faceDown.HoldsAllIns() })
}

// AllInsTurnedUp turns the hands up as at any other time (P32).
type AllInsTurnedUp struct{}

// Name implements [Rule].
func (AllInsTurnedUp) Name() string { return "all-ins-turned-up" }

// Articles implements [Rule].
func (AllInsTurnedUp) Articles() []Article { return articles("P32") }

// HoldsAllIns implements [FaceDownRule].
func (AllInsTurnedUp) HoldsAllIns() bool { return false }

// AllInsHeld keeps them face down until the floor says so (TDA-RP8).
type AllInsHeld struct{}

// Name implements [Rule].
func (AllInsHeld) Name() string { return "all-ins-held" }

// Articles implements [Rule].
func (AllInsHeld) Articles() []Article { return eventArticles("TDA-RP8") }

// HoldsAllIns implements [FaceDownRule].
func (AllInsHeld) HoldsAllIns() bool { return true }

// ShotClockRule limits the time for every decision in a tournament.
type ShotClockRule interface {
	Rule
	// ShotClock returns the limit, or zero for none.
	ShotClock() time.Duration
}

// ShotClock asks the house's [ShotClockRule].
func (h House) ShotClock() (time.Duration, error) {
	answer, err := ask(h, TopicShotClock, func(r *hooks) time.Duration { return r.shotClock.ShotClock() })
	if err == nil && answer < 0 {
		return 0, faulty(h.Rule(TopicShotClock), "gives a time of %v", answer)
	}
	return answer, err
}

// NoShotClock leaves slow play to those who call the clock (TDA-RP19).
type NoShotClock struct{}

// Name implements [Rule].
func (NoShotClock) Name() string { return "no-shot-clock" }

// Articles implements [Rule].
func (NoShotClock) Articles() []Article { return eventArticles("TDA-RP19") }

// ShotClock implements [ShotClockRule].
func (NoShotClock) ShotClock() time.Duration { return 0 }

// ShotClock checks or folds a hand once a decision has taken longer than Limit (TDA-RP19).
type ShotClock struct {
	Limit time.Duration
}

// Name implements [Rule].
func (c ShotClock) Name() string { return fmt.Sprintf("shot-clock-%v", c.Limit) }

// Articles implements [Rule].
func (ShotClock) Articles() []Article { return eventArticles("TDA-RP19") }

// ShotClock implements [ShotClockRule].
func (c ShotClock) ShotClock() time.Duration { return c.Limit }

func (c ShotClock) builtin() Rule { return c }
