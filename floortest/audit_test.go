package floortest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// TestMixtures also makes sure that random play gets everywhere: a property
// proves nothing about what is never generated.
func TestMixtures(t *testing.T) {
	t.Parallel()
	const houses, hands = 60, 300
	reached := map[string]bool{}
	c := seededChance(1)
	var a audit
	for range houses {
		house := c.house(true)
		for n := range hands {
			a.thorough = n == 0
			if b := a.playRandom(c, house, 0); b != nil {
				t.Fatal(a.shrink(b))
			}
			a.noteReach(reached)
		}
	}
	wanted := []string{"overruled", "referred", "side pot", "split pot", "misdeal", "community card"}
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		wanted = append(wanted, kind.String())
	}
	for remedy := range table.RedrawFlop + 1 {
		wanted = append(wanted, remedy.String())
	}
	for _, what := range wanted {
		assert.True(t, reached[what], "never reached with a deck: %s", what)
		assert.True(t, reached["typed "+what], "never reached with typed cards: %s", what)
	}
}

func (a *audit) noteReach(reached map[string]bool) {
	note := func(what string, did bool) {
		if did && a.setup.Typed {
			reached["typed "+what] = true
		} else if did {
			reached[what] = true
		}
	}
	for _, r := range a.rulings {
		note(r.Incident.String(), true)
		note(r.Remedy.String(), true)
		note("overruled", r.Overrules != 0)
		note("referred", len(r.Referral) > 0)
	}
	result, _ := a.hand.Result()
	note("side pot", len(result.Pots) > 2)
	note("split pot", len(result.Pots) > 0 && len(result.Pots[0].Winners) > 1)
	note("misdeal", result.Misdeal)
	note("community card", a.setup.Game == table.Razz && len(a.view.Board) > 0)
}

// The stub sizes and their outcomes are the worked cases of R8.
func TestSeventhStreetWithAShortStub(t *testing.T) {
	for _, c := range []struct {
		players, folds      int
		shuffled, community bool
	}{
		{8, 0, true, true},
		{8, 1, false, true},
		{8, 2, true, false},
		{8, 3, false, false},
		{7, 0, true, false},
	} {
		t.Run(fmt.Sprintf("%d players and %d folds", c.players, c.folds), func(t *testing.T) {
			for seed := range uint64(40) {
				setup := Setup{Game: table.Razz, Stakes: table.Stakes{Ante: 1, SmallBet: 10}}
				if setup.Typed = seed%2 == 1; !setup.Typed {
					setup.Deck = shuffled(seed)
				}
				for seat := range c.players {
					setup.Stacks[seat+1] = 500
				}
				a := audit{thorough: seed == 0}
				reshuffled := a.checkDown(t, setup, c.folds, seededChance(seed))

				dealt := a.view.Board.Set()
				for seat := range a.view.Live.All() {
					dealt |= a.view.Seat(seat).Cards.Set()
				}
				want := 7 * (c.players - c.folds)
				if c.community {
					want = 6*(c.players-c.folds) + 1
				}
				require.Equal(t, want, dealt.Len())
				require.Equal(t, c.shuffled, reshuffled)
				require.Equal(t, c.community, len(a.view.Board) == 1)
			}
		})
	}
}

// checkDown has so many players fold at once, and the others check, call and show.
func (a *audit) checkDown(t *testing.T, setup Setup, folds int, c chance) (reshuffled bool) {
	t.Helper()
	require.Nil(t, a.start(setup))
	for a.view.Waiting != table.WaitNothing {
		step := c.dueStep(a.scene(), mood{})
		if folds > 0 && a.view.Legal.Can(table.Fold) {
			step.Action = table.Action{Move: table.Fold}
			folds--
		}
		accepted, b := a.step(&step)
		require.Nil(t, b)
		require.True(t, accepted, step)
		for _, event := range a.events {
			if _, ok := event.(table.Reshuffled); ok {
				reshuffled = true
			}
		}
	}
	require.Nil(t, a.finish())
	return reshuffled
}

// No rule can move a chip or a card, so those faults are built into a hand.

type mints struct{ table.Hand }

func (h mints) Stacks() table.Stacks {
	stacks := h.Hand.Stacks()
	if h.Street() == table.Over {
		stacks[stacks.Seats().After(table.NoSeat)]++
	}
	return stacks
}

type takesAnyRaise struct{ table.Hand }

func (h takesAnyRaise) Act(seat table.Seat, action table.Action) error {
	if action.Move == table.Raise {
		action.To = max(action.To, h.Legal().MinRaise)
	}
	return h.Hand.Act(seat, action)
}

type neverChecks struct{ table.Hand }

func (h neverChecks) Act(seat table.Seat, action table.Action) error {
	if seat == h.Turn() && action.Move == table.Check && h.Legal().Can(table.Check) {
		return nil
	}
	return h.Hand.Act(seat, action)
}

type foldsWhenRefusing struct{ table.Hand }

func (h foldsWhenRefusing) Act(seat table.Seat, action table.Action) error {
	err := h.Hand.Act(seat, action)
	if err != nil {
		_ = h.Hand.Act(seat, table.Action{Move: table.Fold})
	}
	return err
}

type showsAll struct{ table.Hand }

func (h showsAll) View(table.Seat) table.View { return h.OpenView() }

type showsCards struct{ table.Hand }

func (h showsCards) Cards(_, seat table.Seat) card.Set { return h.Hand.Cards(seat, seat) }

// hints gives no card away, only how many aces and court cards are out.
type hints struct{ table.Hand }

func (h hints) View(viewer table.Seat) table.View {
	view, all := h.Hand.View(viewer), h.OpenView()
	for c := range (card.All &^ unseen(&all)).Cards() {
		if c.Rank() >= card.Jack {
			view.Pot++
		}
	}
	return view
}

type savesTooLate struct{ table.Hand }

func (h savesTooLate) Save() ([]byte, error) {
	later := h.Clone()
	_ = later.Act(later.Turn(), later.Legal().Passive())
	return later.Save()
}

// tellsNothing keeps its sink from hearing of a fine.
type tellsNothing struct{ table.Hand }

func (h tellsNothing) Decide(decision table.Decision) (table.Ruling, error) {
	if _, err := h.Clone().Decide(decision); err == nil && decision.Remedy == table.Fine {
		h.Listen(nil)
	}
	return h.Hand.Decide(decision)
}

type panics struct{ table.Hand }

func (h panics) Report(table.Incident) (table.Ruling, error) { panic("no floor") }

func TestBrokenHandsAreCaught(t *testing.T) {
	for _, c := range []struct {
		tamper   tampering
		property Property
	}{
		{func(h table.Hand) table.Hand { return mints{h} }, ChipsConserved},
		{func(h table.Hand) table.Hand { return takesAnyRaise{h} }, LegalActions},
		{func(h table.Hand) table.Hand { return neverChecks{h} }, HandsEnd},
		{func(h table.Hand) table.Hand { return foldsWhenRefusing{h} }, CleanRefusals},
		{func(h table.Hand) table.Hand { return showsAll{h} }, SecretsKept},
		{func(h table.Hand) table.Hand { return showsCards{h} }, SecretsKept},
		{func(h table.Hand) table.Hand { return hints{h} }, SecretsKept},
		{func(h table.Hand) table.Hand { return savesTooLate{h} }, CopiesAgree},
		{func(h table.Hand) table.Hand { return tellsNothing{h} }, EventsComplete},
		{func(h table.Hand) table.Hand { return panics{h} }, NoPanic},
	} {
		t.Run(fmt.Sprintf("%T", c.tamper(nil)), func(t *testing.T) {
			a := audit{tamper: c.tamper}
			failure := a.search(rules.Partouche(), Options{Hands: 500, Sample: 50})
			require.NotNil(t, failure)
			t.Log(failure)
			var again *PropertyError
			require.ErrorAs(t, runner{tamper: c.tamper}.run(failure.Script), &again)
			assert.Equal(t, []Property{c.property, c.property}, []Property{failure.Property, again.Property})
		})
	}
}
