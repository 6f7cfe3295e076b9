package floortest_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// In a test, call CheckRule instead of SearchRule.
func ExampleSearchRule() {
	fmt.Println(floortest.SearchRule(rules.DoubleTotal{}, floortest.Options{}))
	fmt.Println(floortest.SearchRule(hastyDouble{}, floortest.Options{}))
	// Output:
	// <nil>
	// not true that a raise is to more than the bet, and to at least the smallest bet: facing {ToMatch:1 Wager:0 Increment:10 MinBet:10}, the smallest raise is to 2
}

func TestEveryBuiltInRuleKeepsTheLaws(t *testing.T) {
	for _, rule := range rules.Builtin() {
		assert.NoError(t, floortest.SearchRule(rule, floortest.Options{Hands: 200, Sample: 200}), rule.Name())
	}
}

// Each of these rules has one slip that its author might well make.
type (
	cheapAboveFifty   struct{ sample }
	needsMoreThanFull struct{ sample }
	reopensOnlyOnce   struct{ sample }
	completesAtHalf   struct{ sample }
	capsAtExactly     struct{ sample }
	takesTurns        struct {
		sample
		asked *int
	}
	countsTwice      struct{ sample }
	callIsACheck     struct{ sample }
	twoChipsRaise    struct{ sample }
	forfeitsDouble   struct{ sample }
	paysAHundred     struct{ sample }
	aggressorShows   struct{ sample }
	oneAllInShows    struct{ sample }
	lastFiveCards    struct{ sample }
	movingButton     struct{ sample }
	wrappingBlinds   struct{ sample }
	smallStackAhead  struct{ sample }
	roundsOddUp      struct{ sample }
	halvesTheCards   struct{ sample }
	ignoresSuits     struct{ sample }
	lateMisdeal      struct{ sample }
	offersTheDefault struct{ sample }
	outOnTheDot      struct{ rules.FoldingClock }
)

var citesSample = []table.Article{"X1"}

func (cheapAboveFifty) MinRaise(b rules.Betting) table.Chips {
	if b.ToMatch > 50 {
		return b.ToMatch + b.MinBet
	}
	return max(2*b.ToMatch, b.MinBet)
}
func (needsMoreThanFull) Reopens(b rules.Betting) bool { return b.ToMatch-b.Wager > b.Increment }
func (reopensOnlyOnce) Reopens(b rules.Betting) bool {
	return b.ToMatch-b.Wager >= b.Increment || b.ToMatch-b.Wager == b.Increment/2
}
func (completesAtHalf) Completes(to table.Chips, b rules.Betting) bool { return 2*to == 3*b.ToMatch }
func (capsAtExactly) Capped(r rules.Raising) bool                      { return r.Raises == 3 }
func (r takesTurns) SharesBubble() bool                                { *r.asked++; return *r.asked%2 == 0 }
func (countsTwice) Read(motions []table.Motion) rules.Reading {
	return rules.Reading{Says: motions[0].Says, Chips: append(motions[0].Chips, motions[len(motions)-1].Chips...)}
}
func (callIsACheck) Hear(rules.Declaration, rules.Betting) rules.Intent {
	return rules.Intent{Aim: rules.AimCheck, Articles: citesSample}
}
func (twoChipsRaise) Count(p rules.Push, _ rules.Betting) rules.Intent {
	if len(p.Added) > 1 {
		return rules.Intent{Aim: rules.AimRaise, Articles: citesSample}
	}
	return rules.Intent{Aim: rules.AimCall, Articles: citesSample}
}
func (forfeitsDouble) JudgeUndercall(u rules.Undercall, _ rules.Betting) rules.Verdict {
	return rules.Verdict{Outcome: table.Outcome{Remedy: table.FoldAndForfeit, Amount: 2 * u.To}, Articles: citesSample}
}
func (paysAHundred) Resume(rules.EarlyAction) rules.Verdict {
	return rules.Verdict{Outcome: table.Outcome{Remedy: table.NoRaise, Amount: 100}, Articles: citesSample}
}
func (aggressorShows) FirstToShow(s rules.Showdown) table.Seat { return s.Aggressor }
func (oneAllInShows) MustShow(s rules.Showdown) bool           { return s.AllIn.Len() == 1 }
func (lastFiveCards) MustAnnounce() bool                       { return false }
func (lastFiveCards) Plays(cards card.Set, _ eval.Category) card.Set {
	return cards.List()[2:].Set()
}
func (movingButton) MoveButton(last table.Positions, occupied table.SeatSet) rules.Lineup {
	return rules.Lineup{Positions: occupied.Positions(occupied.After(last.Button)), DealtIn: occupied}
}
func (wrappingBlinds) Blinds(p rules.Progress) table.Stakes {
	return table.Stakes{BigBlind: 1000 << (p.Eliminations % 8)}
}
func (smallStackAhead) ComparePlaces(a, b rules.Bust) int { return cmp.Compare(b.Stack, a.Stack) }
func (roundsOddUp) RaceChips(odd, chip table.Chips) int   { return int(odd/chip + odd%chip%2) }
func (halvesTheCards) RaceCards(odd, _ int64) int64       { return odd / 2 }
func (ignoresSuits) RaceScore(c card.Card) int            { return int(c.Rank()) }

func (lateMisdeal) Covers(_ table.Game, kind table.IncidentKind) bool { return kind == table.WrongSeat }
func (lateMisdeal) Judge(_ table.Incident, s rules.Situation) rules.Verdict {
	if s.Round.Substantial() {
		return rules.Verdict{Outcome: table.Outcome{Remedy: table.VoidHand}, Articles: citesSample}
	}
	return rules.Verdict{Articles: citesSample}
}

func (offersTheDefault) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Talked
}
func (offersTheDefault) Judge(table.Incident, rules.Situation) rules.Verdict {
	return rules.Verdict{Alternatives: []table.Outcome{{Remedy: table.PlayOn}}, Articles: citesSample}
}

func (c outOnTheDot) Judge(incident table.Incident, s rules.Situation) rules.Verdict {
	if s.Elapsed == s.Clock {
		s.Elapsed++
	} else {
		s.Elapsed = 0
	}
	return c.FoldingClock.Judge(incident, s)
}

func TestAWrongRuleBreaksItsLawInASmallCase(t *testing.T) {
	for rule, want := range map[rules.Rule]string{
		cheapAboveFifty{}:           "the smallest raise does not fall as the bet rises: facing {ToMatch:47 Wager:0 Increment:10 MinBet:10} it is to 94, and facing 51 only to 61",
		needsMoreThanFull{}:         "re-open the betting: facing {ToMatch:10 Wager:0 Increment:10 MinBet:10}, the player may not raise",
		reopensOnlyOnce{}:           "a further all-in does not close the betting again",
		completesAtHalf{}:           "so is a larger one: facing {ToMatch:4 Wager:0 Increment:10 MinBet:10}, 6 is a raise and 7 a call",
		capsAtExactly{}:             "a capped round stays capped: it is capped at {Raises:3 Live:2 PlayersLeft:0}",
		countsTwice{}:               "only chips that were put out count: the chips [1] are read as [1 1]",
		callIsACheck{}:              "\"call\" is taken as a check",
		twoChipsRaise{}:             "the chips [1 1] are taken as a raise",
		forfeitsDouble{}:            "an undercall costs no more than the call",
		paysAHundred{}:              "with 0 committed, the player forfeits 100",
		aggressorShows{}:            "picks seat 0, which is not among seats 1 2",
		oneAllInShows{}:             "turned up with seats 1 all-in, and not with 1 2",
		lastFiveCards{}:             "a hand that is announced rightly counts in full",
		movingButton{}:              "never skips or repeats a player: with seats 1 2 occupied, it goes from seat 2 to seat 2",
		keepsTheButton{}:            "never skips or repeats a player",
		wrappingBlinds{}:            "do not fall as the event goes on",
		smallStackAhead{}:           "a larger stack never lower: 2 against 1",
		roundsOddUp{}:               "more odd chips never make fewer new ones: in chips of 4, ",
		mintsAChip{}:                "makes 2 chips of 4 out of 0",
		halvesTheCards{}:            "more odd chips never give a worse chance: 1 odd chips draw 0 cards and 2 draw 1",
		ignoresSuits{}:              "stacks [1] raced into chips of 4: rule \"sample\" ties As with Ah",
		lateMisdeal{}:               "more action never makes a misdeal of what was none: wrong-seat",
		offersTheDefault{}:          "it offers \"play goes on\" twice",
		paysTheOffender{}:           "gives an impossible outcome",
		takesTurns{asked: new(int)}: "the same question gets the same answer",
		outOnTheDot{rules.FoldingClock{Limit: time.Minute}}: "a clock of 1m0s has run out, and yet play goes on after 1m1s",
	} {
		var failure *floortest.PropertyError
		require.ErrorAs(t, floortest.SearchRule(rule, floortest.Options{Sample: 2000}), &failure, "%T", rule)
		assert.Contains(t, failure.Error(), want, "%T", rule)
	}
}

func TestCheckRuleFailsTheTestForARuleThatFitsNoHouse(t *testing.T) {
	test := &fatalities{TB: t}
	floortest.CheckRule(test, sample{})
	assert.Contains(t, test.said, "implements no hook")
	require.ErrorContains(t, floortest.SearchRule(nil, floortest.Options{}), "nil")
	require.ErrorContains(t, floortest.SearchRule(rules.RaceUp{}, floortest.Options{Hands: -1}), "negative")
}

func TestAScriptCanSwapInTheOptionsOfARace(t *testing.T) {
	require.NoError(t, floortest.RunScript(rules.Partouche(), `
		case C14
		chip 25; stacks 1075 1025 1000; rule colour-up; race 100
		expect stacks 1100 1100 1000; expect cites C14
		case C13 and C15
		chip 25; stacks 1075 1025 1000; rule card-per-player; rule low-card-race; race 100 Ks 2c
		expect stacks 1000 1100 1000`))
}
