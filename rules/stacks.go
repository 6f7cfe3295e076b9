package rules

import (
	"time"

	"github.com/croupier/croupier/table"
)

// SurrenderRule says when a player may give up their stack to re-enter, in an event that allows it.
type SurrenderRule interface {
	Rule
	// MaySurrender is told whether this is the last level of late entry, or the break after it.
	MaySurrender(closing bool) bool
}

// MaySurrender asks the house's [SurrenderRule].
func (h House) MaySurrender(closing bool) (bool, error) {
	return ask(h, TopicSurrender, func(r *hooks) bool { return r.surrender.MaySurrender(closing) })
}

// SurrenderAnyTime allows it for as long as entries are open (TDA8).
type SurrenderAnyTime struct{}

// Name implements [Rule].
func (SurrenderAnyTime) Name() string { return "surrender-any-time" }

// Articles implements [Rule].
func (SurrenderAnyTime) Articles() []Article { return eventArticles("TDA8") }

// MaySurrender implements [SurrenderRule].
func (SurrenderAnyTime) MaySurrender(bool) bool { return true }

// SurrenderAtClose allows it only as registration closes (WSOP13).
type SurrenderAtClose struct{}

// Name implements [Rule].
func (SurrenderAtClose) Name() string { return "surrender-at-close" }

// Articles implements [Rule].
func (SurrenderAtClose) Articles() []Article { return eventArticles("WSOP13") }

// MaySurrender implements [SurrenderRule].
func (SurrenderAtClose) MaySurrender(closing bool) bool { return closing }

// RebuyRule says what a player does by declaring a rebuy during a hand.
type RebuyRule interface {
	Rule
	// RebuyBinds reports whether they must make it before the next hand. Otherwise the declaration is refused.
	RebuyBinds() bool
}

// RebuyBinds asks the house's [RebuyRule].
func (h House) RebuyBinds() (bool, error) {
	return ask(h, TopicRebuy, func(r *hooks) bool { return r.rebuy.RebuyBinds() })
}

// BindingRebuy holds a player to a declared rebuy, and has the table wait for it (TDA27).
type BindingRebuy struct{}

// Name implements [Rule].
func (BindingRebuy) Name() string { return "binding-rebuy" }

// Articles implements [Rule].
func (BindingRebuy) Articles() []Article { return eventArticles("TDA27") }

// RebuyBinds implements [RebuyRule].
func (BindingRebuy) RebuyBinds() bool { return true }

// FoundChipsRule values chips that were raced off and turn up later.
type FoundChipsRule interface {
	Rule
	// ChangeFound returns what their owner gets: a multiple of chip, the smallest in play,
	// and no more than their value rounded up.
	ChangeFound(found, chip table.Chips) table.Chips
}

// ChangeFound asks the house's [FoundChipsRule].
func (h House) ChangeFound(found, chip table.Chips) (table.Chips, error) {
	answer, err := ask(h, TopicFoundChips, func(r *hooks) table.Chips { return r.foundChips.ChangeFound(found, chip) })
	if err == nil && (answer < 0 || answer > found.RoundUp(chip) || answer != answer.RoundUp(chip)) {
		return 0, faulty(h.Rule(TopicFoundChips), "gives %d for %d found, where the smallest chip is %d", answer, found, chip)
	}
	return answer, err
}

// ChangedAtPar changes them for whole chips, and pays nothing for the remainder (TDA24, TDA64).
type ChangedAtPar struct{}

// Name implements [Rule].
func (ChangedAtPar) Name() string { return "changed-at-par" }

// Articles implements [Rule].
func (ChangedAtPar) Articles() []Article { return eventArticles("TDA64") }

// ChangeFound implements [FoundChipsRule].
func (ChangedAtPar) ChangeFound(found, chip table.Chips) table.Chips {
	return found - found%max(chip, 1)
}

// Dispute is a challenge to a hand that is over. One about anything but the count of
// a pot is not asked once the next hand has begun, since the cards are gone.
type Dispute struct {
	// Substantial is set if the next hand has had substantial action.
	Substantial bool
	// InBreak is set if the pot was awarded during a break, and Since is then how long ago.
	InBreak bool
	Since   time.Duration
}

// DisputeRule limits the time in which a hand may be disputed.
type DisputeRule interface {
	Rule
	// MayDispute reports whether the challenge is in time.
	MayDispute(d Dispute) bool
}

// MayDispute asks the house's [DisputeRule].
func (h House) MayDispute(d Dispute) (bool, error) {
	return ask(h, TopicDispute, func(r *hooks) bool { return r.dispute.MayDispute(d) })
}

// DisputeLimits ends disputes at substantial action in the next hand, and in a break after one minute (TDA22).
type DisputeLimits struct{}

// Name implements [Rule].
func (DisputeLimits) Name() string { return "dispute-limits" }

// Articles implements [Rule].
func (DisputeLimits) Articles() []Article { return eventArticles("TDA22") }

// MayDispute implements [DisputeRule].
func (DisputeLimits) MayDispute(d Dispute) bool {
	return !d.Substantial && (!d.InBreak || d.Since <= time.Minute)
}
