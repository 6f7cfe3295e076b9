package rules

import (
	"fmt"

	"github.com/croupier/croupier/table"
)

// Choice is the turn of a player whom the betting allows to bet or raise.
type Choice struct {
	Betting
	Seat   table.Seat
	Street table.Street
	Stakes table.Stakes
	Stack  table.Chips // what the player has behind
	Paid   table.Chips // what they have put in during the hand, but for a big-blind ante, whole antes and fines
	Pot    table.Chips // every chip put in
	Acted  bool        // they have already acted on this street

	PlayersLeft int // in the whole event, and 0 outside one
}

// Restriction takes bets and raises away. The zero Restriction takes none.
type Restriction struct {
	NoRaise bool // no bet or raise at all
	NoAllIn bool // none with the player's last chip
	// Most is the greatest total for the street, unless it is zero. A bet or
	// raise to just that total is allowed even if it is short of a full one.
	Most table.Chips
}

// RestrictionRule forbids bets and raises that the betting would allow. A player
// may always fold, check or call, even with their last chip.
type RestrictionRule interface {
	Rule
	// Restrict says what the player may not do.
	Restrict(choice Choice) Restriction
}

// Restrict asks the house's [RestrictionRule].
func (h House) Restrict(choice Choice) (Restriction, error) {
	r, err := ask(h, TopicRestriction, func(r *hooks) Restriction { return r.restriction.Restrict(choice) })
	if r.Most < 0 {
		return Restriction{}, faulty(h.Rule(TopicRestriction), "allows a total of at most %d", r.Most)
	}
	return r, err
}

// Restricts reports whether the house has another [RestrictionRule] than [Unrestricted].
func (h House) Restricts() bool { return h.built != nil && h.built.restricts }

func (h *hooks) bindRestriction(rule Rule) bool {
	bound := bind(&h.restriction, rule)
	_, none := h.restriction.(Unrestricted)
	h.restricts = !none
	return bound
}

// Unrestricted forbids nothing.
type Unrestricted struct{}

// Name implements [Rule].
func (Unrestricted) Name() string { return "unrestricted" }

// Articles implements [Rule].
func (Unrestricted) Articles() []Article { return articles("C6") }

// Restrict implements [RestrictionRule].
func (Unrestricted) Restrict(Choice) Restriction { return Restriction{} }

// NoEarlyAllIn forbids betting or raising all-in while the big blind, or in a game
// without one the small bet, is at most UpTo: that of the first level, say (C18).
type NoEarlyAllIn struct {
	UpTo table.Chips
}

// Name implements [Rule].
func (r NoEarlyAllIn) Name() string { return fmt.Sprintf("no-early-all-in-%d", r.UpTo) }

// Articles implements [Rule].
func (NoEarlyAllIn) Articles() []Article {
	return ownArticle("C18", "Until the stakes have risen, nobody bets or raises all-in.")
}

// Restrict implements [RestrictionRule].
func (r NoEarlyAllIn) Restrict(c Choice) Restriction {
	return Restriction{NoAllIn: c.bigBlind() <= r.UpTo}
}

func (c Choice) bigBlind() table.Chips {
	if c.Street >= table.Third || c.Stakes.BigBlind == 0 {
		return c.Stakes.SmallBet
	}
	return c.Stakes.BigBlind
}

// PotCap lets nobody bet or raise beyond so many big blinds in one hand, or in a
// game without blinds so many small bets (C19).
type PotCap struct {
	BigBlinds int
}

// Name implements [Rule].
func (r PotCap) Name() string { return fmt.Sprintf("pot-cap-%d", r.BigBlinds) }

// Articles implements [Rule].
func (PotCap) Articles() []Article {
	return ownArticle("C19", "Once the players have put in the cap, the hand is checked down.")
}

// Restrict implements [RestrictionRule].
func (r PotCap) Restrict(c Choice) Restriction {
	unit := max(c.bigBlind(), 1)
	left := min(table.Chips(r.BigBlinds), table.MaxChips/unit+1)*unit - c.Paid
	return Restriction{NoRaise: left <= 0, Most: c.Wager + max(left, 0)}
}

func (r NoEarlyAllIn) builtin() Rule { return r }
func (r PotCap) builtin() Rule       { return r }

// parseRestriction returns the built-in restriction of that name, or nil.
func parseRestriction(name string) Rule {
	var allIn NoEarlyAllIn
	if _, err := fmt.Sscanf(name, "no-early-all-in-%d", &allIn.UpTo); err == nil && allIn.UpTo > 0 && allIn.Name() == name {
		return allIn
	}
	var potCap PotCap
	if _, err := fmt.Sscanf(name, "pot-cap-%d", &potCap.BigBlinds); err == nil && potCap.BigBlinds > 0 && potCap.Name() == name {
		return potCap
	}
	return nil
}
