package rules

import (
	"cmp"

	"github.com/croupier/croupier/table"
)

// Progress is how far an event has come when a hand begins.
type Progress struct {
	Level        table.Stakes // what the posted structure says, with the smallest chip
	Eliminations int
	PlayersLeft  int
	HeadsUpHands int // completed since two players remained; misdeals do not count
}

// BlindsRule sets the stakes of each hand of an event.
type BlindsRule interface {
	Rule
	// Blinds returns the stakes. The house rounds them up to the smallest chip (C1).
	Blinds(p Progress) table.Stakes
}

// Blinds asks the house's [BlindsRule].
func (h House) Blinds(p Progress) (table.Stakes, error) {
	s, err := ask(h, TopicBlinds, func(r *hooks) table.Stakes { return r.blinds.Blinds(p) })
	if err != nil {
		return table.Stakes{}, err
	}
	s.Chip = p.Level.Chip
	highest := table.MaxChips - table.MaxChips%max(s.Chip, 1)
	for _, amount := range [...]*table.Chips{&s.SmallBlind, &s.BigBlind, &s.Ante, &s.BigBlindAnte, &s.SmallBet, &s.BigBet, &s.BringIn} {
		if *amount < 0 {
			return table.Stakes{}, faulty(h.Rule(TopicBlinds), "sets a stake of %d", *amount)
		}
		*amount = min(*amount, highest).RoundUp(s.Chip)
	}
	return s, nil
}

// PostedLevels plays each hand at the level in force when it begins (P18, TDA23).
type PostedLevels struct{}

// Name implements [Rule].
func (PostedLevels) Name() string { return "posted-levels" }

// Articles implements [Rule].
func (PostedLevels) Articles() []Article { return articles("P18") }

// Blinds implements [BlindsRule].
func (PostedLevels) Blinds(p Progress) table.Stakes { return p.Level }

// ClubBlinds starts at 10/20, adds 10/20 for each elimination, and heads-up
// doubles every ten hands (A1, A2, A3).
type ClubBlinds struct{}

// Name implements [Rule].
func (ClubBlinds) Name() string { return "club-blinds" }

// Articles implements [Rule].
func (ClubBlinds) Articles() []Article { return articles("A2", "A1", "A3", "P18") }

// Blinds implements [BlindsRule].
func (ClubBlinds) Blinds(p Progress) table.Stakes {
	const step, handsPerDoubling = 10, 10
	small := step * table.Chips(p.Eliminations+1)
	for n := p.HeadsUpHands / handsPerDoubling; n > 0 && small < table.MaxChips; n-- {
		small *= 2
	}
	p.Level.SmallBlind, p.Level.BigBlind = small, 2*small
	return p.Level
}

// Bust is a player who was eliminated, as they began their last hand.
type Bust struct {
	Stack table.Chips
}

// PlacingRule ranks players eliminated in the same hand.
type PlacingRule interface {
	Rule
	// ComparePlaces is positive if a finishes ahead of b, and zero if they tie.
	ComparePlaces(a, b Bust) int
}

// ComparePlaces asks the house's [PlacingRule].
func (h House) ComparePlaces(a, b Bust) (int, error) {
	return ask(h, TopicPlacing, func(r *hooks) int { return r.placing.ComparePlaces(a, b) })
}

// StartingStacks places the larger stack higher, and lets equal ones tie (P23).
type StartingStacks struct{}

// Name implements [Rule].
func (StartingStacks) Name() string { return "starting-stacks" }

// Articles implements [Rule].
func (StartingStacks) Articles() []Article { return articles("P23") }

// ComparePlaces implements [PlacingRule].
func (StartingStacks) ComparePlaces(a, b Bust) int { return cmp.Compare(a.Stack, b.Stack) }

// BubbleRule places those who bust on the hand during which hand-for-hand is announced.
type BubbleRule interface {
	Rule
	// SharesBubble reports whether they tie, whatever their stacks.
	SharesBubble() bool
}

// SharesBubble asks the house's [BubbleRule].
func (h House) SharesBubble() (bool, error) {
	return ask(h, TopicBubble, func(r *hooks) bool { return r.bubble.SharesBubble() })
}

// RankedBubble ranks those who bust as hand-for-hand is announced like any others (P23).
type RankedBubble struct{}

// Name implements [Rule].
func (RankedBubble) Name() string { return "ranked-bubble" }

// Articles implements [Rule].
func (RankedBubble) Articles() []Article { return articles("P23") }

// SharesBubble implements [BubbleRule].
func (RankedBubble) SharesBubble() bool { return false }

// SharedBubble has those who bust as hand-for-hand is announced share their places (TDA-RP8).
type SharedBubble struct{}

// Name implements [Rule].
func (SharedBubble) Name() string { return "shared-bubble" }

// Articles implements [Rule].
func (SharedBubble) Articles() []Article { return articles("TDA-RP8") }

// SharesBubble implements [BubbleRule].
func (SharedBubble) SharesBubble() bool { return true }

// BalancingRule limits where a player moved to balance tables may be seated.
type BalancingRule interface {
	Rule
	// MovesIntoSmallBlind reports whether the player may be put in the next hand's small blind.
	MovesIntoSmallBlind() bool
}

// MovesIntoSmallBlind asks the house's [BalancingRule].
func (h House) MovesIntoSmallBlind() (bool, error) {
	return ask(h, TopicBalancing, func(r *hooks) bool { return r.balancing.MovesIntoSmallBlind() })
}

// AnySeat has a moved player take whatever position they land in (P19).
type AnySeat struct{}

// Name implements [Rule].
func (AnySeat) Name() string { return "any-seat" }

// Articles implements [Rule].
func (AnySeat) Articles() []Article { return articles("P19") }

// MovesIntoSmallBlind implements [BalancingRule].
func (AnySeat) MovesIntoSmallBlind() bool { return true }

// SpareSmallBlind never moves a player into the small blind (TDA11).
type SpareSmallBlind struct{}

// Name implements [Rule].
func (SpareSmallBlind) Name() string { return "spare-small-blind" }

// Articles implements [Rule].
func (SpareSmallBlind) Articles() []Article { return articles("TDA11") }

// MovesIntoSmallBlind implements [BalancingRule].
func (SpareSmallBlind) MovesIntoSmallBlind() bool { return false }
