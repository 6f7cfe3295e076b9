package floortest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func TestBuiltInHouses(t *testing.T) {
	for _, house := range rules.Houses() {
		t.Run(house.Name(), func(t *testing.T) {
			t.Parallel()
			floortest.Check(t, house)
		})
	}
}

// sample gives a rule its name and its one article.
type sample struct{}

func (sample) Name() string { return "sample" }
func (sample) Articles() []rules.Article {
	return []rules.Article{{ID: "X1", English: "A sample rule.", French: "Une règle d'exemple."}}
}

type mintsAChip struct{ sample }

func (mintsAChip) RaceChips(oddTotal, chip table.Chips) int { return int(oddTotal/chip) + 2 }

type paysTheOffender struct{ sample }

func (paysTheOffender) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind == table.Talked
}
func (paysTheOffender) Judge(table.Incident, rules.Situation) rules.Verdict {
	return rules.Verdict{Outcome: table.Outcome{Remedy: table.Fine, Amount: -1}, Articles: []table.Article{"X1"}}
}

type raisesByNothing struct{ sample }

func (raisesByNothing) MinRaise(b rules.Betting) table.Chips { return b.ToMatch }

// hearsOnlyRaises leaves the turn with whoever speaks, for ever.
type hearsOnlyRaises struct{ sample }

func (hearsOnlyRaises) Hear(rules.Declaration, rules.Betting) rules.Intent {
	return rules.Intent{Aim: rules.AimAnyRaise, Articles: []table.Article{"X1"}}
}

type keepsTheButton struct{ sample }

func (keepsTheButton) MoveButton(last table.Positions, occupied table.SeatSet) rules.Lineup {
	return rules.Lineup{Positions: occupied.Positions(last.Button), DealtIn: occupied}
}

type citesNothing struct{ paysTheOffender }

func (citesNothing) Judge(table.Incident, rules.Situation) rules.Verdict { return rules.Verdict{} }

type offersTheImpossible struct{ paysTheOffender }

// Covers takes several offences, since options are tried only in the sampled hands, and one kind may arise in none.
func (offersTheImpossible) Covers(_ table.Game, kind table.IncidentKind) bool {
	return kind >= table.Talked && kind <= table.LeftLiveHand
}

func (offersTheImpossible) Judge(table.Incident, rules.Situation) rules.Verdict {
	return rules.Verdict{Articles: []table.Article{"X1"}, Alternatives: []table.Outcome{{Remedy: table.RedrawFlop}}}
}

type panicsOnATie struct{ sample }

func (panicsOnATie) BreakTie(rules.StudHands) table.Seat { panic("a tie") }

type paysALoser struct{ sample }

func (paysALoser) NextOddChip(_ table.SeatSet, button table.Seat) table.Seat { return button }

func TestBrokenRulesAreCaught(t *testing.T) {
	for _, c := range []struct {
		rule     rules.Rule
		property floortest.Property
		lines    int // of the script, at most
	}{
		{mintsAChip{}, floortest.ChipsConserved, 1},
		{ignoresSuits{}, floortest.ChipsConserved, 1},
		{paysTheOffender{}, floortest.SoundRules, 3},
		{raisesByNothing{}, floortest.SoundRules, 3},
		{hastyDouble{}, floortest.LegalActions, 10},
		{hearsOnlyRaises{}, floortest.HandsEnd, 5},
		{keepsTheButton{}, floortest.BlindsMove, 3},
		{citesNothing{}, floortest.SoundRules, 3},
		{offersTheImpossible{}, floortest.SoundRulings, 4},
		{panicsOnATie{}, floortest.SoundRules, 16},
		{paysALoser{}, floortest.SoundRules, 24},
	} {
		t.Run(fmt.Sprintf("%T", c.rule), func(t *testing.T) {
			house, err := rules.Partouche().With(c.rule)
			require.NoError(t, err)
			var failure *floortest.PropertyError
			require.ErrorAs(t, floortest.Search(house, floortest.Options{}), &failure)
			t.Log(failure)
			assert.Equal(t, c.property, failure.Property)
			assert.LessOrEqual(t, strings.Count(failure.Script, "\n"), c.lines)

			again := floortest.RunScript(house, failure.Script)
			require.Error(t, again)
			if rerun := (*floortest.PropertyError)(nil); c.property != floortest.BlindsMove && c.property != floortest.ChipsConserved {
				require.ErrorAs(t, again, &rerun)
				assert.Equal(t, failure.Cause, rerun.Cause)
			}
		})
	}
}

type noBlinds struct{ sample }

func (noBlinds) Blinds(rules.Progress) table.Stakes { return table.Stakes{} }

// fatalities stands in for a test that is meant to fail.
type fatalities struct {
	testing.TB
	said string
}

func (f *fatalities) Fatal(args ...any)                 { f.said = fmt.Sprint(args...) }
func (f *fatalities) Fatalf(format string, args ...any) { f.said = fmt.Sprintf(format, args...) }

func TestCheckFailsTheTest(t *testing.T) {
	house, err := rules.Partouche().With(noBlinds{})
	require.NoError(t, err)
	test := &fatalities{TB: t}
	floortest.Check(test, house)
	assert.Contains(t, test.said, "the stakes need a big blind")
}

func TestSearchRefusesNegativeOptions(t *testing.T) {
	require.ErrorContains(t, floortest.Search(rules.House{}, floortest.Options{Hands: -1}), "negative")
	require.ErrorContains(t, floortest.Search(rules.House{}, floortest.Options{Sample: -1}), "negative")
}
