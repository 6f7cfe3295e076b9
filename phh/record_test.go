package phh_test

import (
	"cmp"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/phh"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

var deal = floortest.Step{Call: floortest.Deal}

func act(seat table.Seat, move table.Move, to table.Chips) floortest.Step {
	return floortest.Step{Call: floortest.Act, Seat: seat, Action: table.Action{Move: move, To: to}}
}

func report(incident table.Incident) floortest.Step {
	return floortest.Step{Call: floortest.Report, Incident: incident}
}

func decide(overrules int, outcome table.Outcome) floortest.Step {
	return floortest.Step{Call: floortest.Decide, Decision: table.Decision{Outcome: outcome, Overrules: overrules, Reason: "fairness"}}
}

// played is a hand among seats 1 to 3 with 100 each by default, blinds of 5 and 10 and the
// button on 3, or Razz at 10 and 20. Seat 1 is dealt the best hand, and seat 3 the worst.
type played struct {
	setup floortest.Setup
	steps []floortest.Step
}

func (p played) record(tb testing.TB) *phh.History {
	tb.Helper()
	setup := p.setup
	setup.Stacks = cmp.Or(setup.Stacks, table.Stacks{1: 100, 2: 100, 3: 100})
	setup.Stakes.SmallBlind, setup.Stakes.BigBlind = 5, 10
	setup.Deck = floortest.Deck(tb, "As Ks Qs Ah Kh Qh 4s 2c 7d 9h 5s 3c 6s Jd")
	if setup.Game == table.Razz {
		setup.Deck = floortest.Deck(tb, "As Ks 7c 2s 6h 8c 3s 9h Qc 2d 4s Th Jc 3d 5s Jh 4d 6s Qh 5d 7s Kh")
	}
	recorder := phh.NewRecorder(setup.House)
	hand, err := setup.Start(recorder.Record)
	require.NoError(tb, err)
	for _, step := range p.steps {
		_, err := step.Apply(hand)
		require.NoError(tb, err, step)
	}
	h, err := recorder.History()
	require.NoError(tb, err)
	return h
}

var (
	walk   = []floortest.Step{deal, act(3, table.Fold, 0), act(1, table.Fold, 0)}
	limped = []floortest.Step{deal, act(3, table.Fold, 0), act(1, table.Call, 0), act(2, table.Check, 0), deal}
	tda    = floortest.Setup{House: rules.TDA2024()}
	razz   = floortest.Setup{Game: table.Razz}
)

func then(first []floortest.Step, rest ...floortest.Step) []floortest.Step {
	return slices.Concat(first, rest)
}

// irregularHands have the key that each must write, and stacks worked out from the rulebook.
var irregularHands = map[string]struct {
	played
	key  string
	want table.Stacks
}{
	"chips of five": {
		played{floortest.Setup{Stakes: table.Stakes{Chip: 5}}, walk},
		"_chip = 5", table.Stacks{1: 95, 2: 105, 3: 100},
	},
	"pot-limit": {
		played{floortest.Setup{Stakes: table.Stakes{Limit: table.PotLimit, Chip: 5}}, walk},
		"variant = 'NT'\n_limit = 'pot-limit'", table.Stacks{1: 95, 2: 105, 3: 100},
	},
	"a dead button and small blind": {
		played{floortest.Setup{Positions: table.Positions{Button: 7, SmallBlind: 9, BigBlind: 1}}, []floortest.Step{deal, act(2, table.Raise, 20), act(3, table.Fold, 0), act(1, table.Fold, 0)}},
		"_forced = {small_blind = 5, big_blind = 10, button_seat = 7, small_blind_seat = 9, big_blind_seat = 1}", table.Stacks{1: 90, 2: 110, 3: 100},
	},
	"a fine carried over": {
		played{floortest.Setup{Posts: []table.Post{{Seat: 3, Kind: table.PostFine, Amount: 10}}}, walk},
		"posts = [{seat = 3, kind = 'fine', amount = 10}]", table.Stacks{1: 95, 2: 115, 3: 90},
	},
	"a fine": {
		played{floortest.Setup{House: rules.AEMB()}, then([]floortest.Step{report(table.Incident{Kind: table.Peeked, Seat: 3})}, walk...)},
		"seat = 3, remedy = 'fine', amount = 5, reason = 'A5'", table.Stacks{1: 95, 2: 110, 3: 95},
	},
	"an absent player": {
		played{floortest.Setup{Away: table.Seats(2)}, []floortest.Step{deal, act(3, table.Fold, 0)}},
		"seat = 2, incident = 'away', remedy = 'kill-hand'", table.Stacks{1: 110, 2: 90, 3: 100},
	},
	"an action ordered between two absences": {
		played{floortest.Setup{Away: table.Seats(1, 2, 3)}, []floortest.Step{deal, decide(2, table.Take(table.RaiseTo(20)))}},
		"seat = 1, incident = 'away', remedy = 'take-action', move = 'raise', to = 20", table.Stacks{1: 110, 2: 90, 3: 100},
	},
	"a forfeit": {
		played{steps: then(limped, floortest.Step{Call: floortest.Gesture, Seat: 2, Gesture: table.Says(table.WordRaise, 20)}, act(1, table.Raise, 50), act(2, table.Fold, 0))},
		"seat = 2, remedy = 'fold-and-forfeit', amount = 20", table.Stacks{1: 130, 2: 70, 3: 100},
	},
	"a killed hand": {
		played{steps: then(limped, act(1, table.Raise, 50), report(table.Incident{Kind: table.HandKilled, Seat: 1}))},
		"seat = 1, remedy = 'kill-hand', reason = 'P48'", table.Stacks{1: 40, 2: 160, 3: 100},
	},
	"a refund": {
		played{tda, then(limped, act(1, table.Raise, 50), report(table.Incident{Kind: table.HandKilled, Seat: 1}))},
		"seat = 1, remedy = 'kill-and-refund'", table.Stacks{1: 90, 2: 110, 3: 100},
	},
	"a wrong bet corrected": {
		played{tda, then(limped, report(table.Incident{Kind: table.WrongBet, Amount: 4}), act(2, table.Call, 0),
			report(table.Incident{Kind: table.WrongBetNoticed}), deal, act(1, table.Fold, 0))},
		"incident = 'wrong-bet', remedy = 'let-stand', amount = 4}, {after = 11, remedy = 'correct-bet'", table.Stacks{1: 80, 2: 120, 3: 100},
	},
	"an understated hand": {
		played{floortest.Setup{House: rules.AEMB()}, then(limped, act(1, table.Check, 0), act(2, table.Check, 0), deal, act(1, table.Check, 0),
			act(2, table.Check, 0), deal, act(1, table.Check, 0), act(2, table.Check, 0),
			floortest.Step{Call: floortest.Act, Seat: 1, Action: table.Action{Move: table.Announce, Category: eval.HighCard}}, act(1, table.Show, 0),
			floortest.Step{Call: floortest.Act, Seat: 2, Action: table.Action{Move: table.Announce, Category: eval.Pair}}, act(2, table.Show, 0))},
		"seat = 1, remedy = 'take-action', move = 'announce', category = 'high-card'", table.Stacks{1: 90, 2: 110, 3: 100},
	},
	"a misdeal": {
		played{steps: then(limped, report(table.Incident{Kind: table.FouledDeck}))},
		"remedy = 'void-hand'", table.Stacks{1: 100, 2: 100, 3: 100},
	},
	"a replaced card": {
		played{steps: []floortest.Step{deal, report(table.Incident{Kind: table.CardExposed, Seat: 1, Nth: 2}), act(3, table.Fold, 0), act(1, table.AllIn, 0), act(2, table.Call, 0), deal}},
		"remedy = 'replace-card', nth = 2, card = 'Ah', replacement = '4s'", table.Stacks{2: 200, 3: 100},
	},
	"the muck shuffled back in": {
		played{tda, then(limped, report(table.Incident{Kind: table.StubDropped, Mixed: true}), act(1, table.Fold, 0))},
		"remedy = 'reshuffle-with-muck'", table.Stacks{1: 90, 2: 110, 3: 100},
	},
	"an overruled ruling": {
		played{steps: []floortest.Step{deal, report(table.Incident{Kind: table.HandKilled, Seat: 2}), act(3, table.Fold, 0), decide(1, table.Outcome{}), act(3, table.Fold, 0), act(1, table.Fold, 0)}},
		`_overruled = ["Ruling 1: Seat 2's hand is dead.`, table.Stacks{1: 95, 2: 105, 3: 100},
	},
	"a pot awarded": {
		played{steps: then(limped, decide(0, table.Outcome{Remedy: table.AwardPot, Winners: table.Seats(2, 3)}))},
		"remedy = 'award-pot', winners = [2, 3], reason = 'fairness'", table.Stacks{1: 90, 2: 100, 3: 110},
	},
	"a wrong bring-in": {
		played{razz, []floortest.Step{deal, report(table.Incident{Kind: table.WrongBringIn, Seat: 1, Acted: true}), act(2, table.Raise, 10), act(3, table.Fold, 0), act(1, table.Fold, 0)}},
		"seat = 1, incident = 'wrong-bring-in', remedy = 'let-stand'", table.Stacks{1: 95, 2: 105, 3: 100},
	},
	"an odd chip that goes by a card seen": {
		played{razz, []floortest.Step{deal, report(table.Incident{Kind: table.CardFlashed, Seat: 2, Nth: 1}), act(3, table.BringIn, 0), act(1, table.Call, 0),
			act(2, table.Call, 0), decide(0, table.Outcome{Remedy: table.AwardPot, Winners: table.Seats(2, 3)})}},
		"incident = 'card-flashed', remedy = 'play-on', nth = 1, card = 'Ks'", table.Stacks{1: 95, 2: 103, 3: 102},
	},
	"a card turned up": {
		played{razz, []floortest.Step{deal, report(table.Incident{Kind: table.CardExposed, Seat: 2, Nth: 1}), act(2, table.BringIn, 0), act(3, table.Raise, 10), act(1, table.Fold, 0), act(2, table.Fold, 0)}},
		"remedy = 'turn-card-up', nth = 1, card = 'Ks'", table.Stacks{1: 100, 2: 95, 3: 105},
	},
}

func TestWhatPHHCannotSayHasAKey(t *testing.T) {
	for name, c := range irregularHands {
		t.Run(name, func(t *testing.T) {
			text := marshal(t, c.record(t))
			assert.Contains(t, text, c.key)
			h := readOne(t, text)
			house, err := h.House()
			require.NoError(t, err)
			replayed, err := h.Replay(house, nil)
			require.NoError(t, err)
			assert.Equal(t, c.want, replayed.Hand.Stacks())
			assert.Equal(t, phh.Match, replayed.Verdict)
		})
	}
}

// TestVersionOneStillReplays guards the underscore keys. The file is never written again.
func TestVersionOneStillReplays(t *testing.T) {
	text, err := os.ReadFile("testdata/v1.phhs")
	require.NoError(t, err)
	hands, errs := readAll(string(text))
	require.Empty(t, errs)
	for _, h := range hands {
		house, err := h.House()
		require.NoError(t, err)
		replayed, err := h.Replay(house, nil)
		require.NoError(t, err)
		assert.Equal(t, phh.Match, replayed.Verdict, h.Location)
	}
}

func TestARuledGestureIsPlainPHH(t *testing.T) {
	h := played{steps: []floortest.Step{deal, {Call: floortest.Gesture, Seat: 3, Gesture: table.Pushes(25)}}}.record(t)
	assert.Empty(t, h.Floor)
	assert.Empty(t, h.FinishingStacks)
	assert.Contains(t, marshal(t, h), "'# Ruling 1: Seat 3 calls 10, and takes back 15.")
	assert.Equal(t, phh.Action{Verb: phh.CheckOrCall, Player: 3}, h.Actions[len(h.Actions)-1])
}

// tripleTotal is a rule from outside the library.
type tripleTotal struct{ rules.DoubleTotal }

func (tripleTotal) Name() string                         { return "triple-total" }
func (tripleTotal) MinRaise(b rules.Betting) table.Chips { return 3 * b.ToMatch }

func TestSwappedRulesAreNamed(t *testing.T) {
	house, err := rules.AEMB().With(rules.RaiseCap{Raises: 3}, tripleTotal{})
	require.NoError(t, err)
	h := readOne(t, marshal(t, played{floortest.Setup{House: house.Named("ours")}, walk}.record(t)))
	assert.Equal(t, "aemb", h.HouseName)
	assert.Equal(t, []string{"triple-total", "raise-cap-3"}, h.Swaps)

	_, err = h.House()
	require.ErrorContains(t, err, "triple-total")
	again, err := h.House(tripleTotal{})
	require.NoError(t, err)
	assert.Equal(t, house.Rules(), again.Rules())
}

func TestARecorderWithNoHouseSaysSo(t *testing.T) {
	var recorder phh.Recorder
	recorder.Record(table.Started{Stakes: table.Stakes{BigBlind: 2, SmallBet: 2}, Stacks: table.Stacks{1: 9, 2: 9}})
	_, err := recorder.History()
	require.ErrorContains(t, err, "NewRecorder")
}

func TestARecorderHoldsOneHand(t *testing.T) {
	recorder := phh.NewRecorder(rules.Partouche())
	_, err := recorder.History()
	require.ErrorContains(t, err, "no hand")
	recorder.Record(table.Killed{Seat: 1})
	_, err = recorder.History()
	require.ErrorContains(t, err, "missed the start")

	started := table.Started{Stakes: table.Stakes{BigBlind: 2, SmallBet: 2}, Stacks: table.Stacks{1: 9, 2: 9}}
	for range 2 {
		recorder.Record(started)
		recorder.Record(table.Dealt{Street: table.Preflop, Seat: 1, Down: make(card.List, 2)})
		h, err := recorder.History()
		require.NoError(t, err)
		assert.Len(t, h.Actions, 1)
	}
}
func TestImpossibleEventsAreRefused(t *testing.T) {
	started := table.Started{Stakes: table.Stakes{BigBlind: 2, SmallBet: 2}, Stacks: table.Stacks{1: 9, 2: 9}}
	misplaced := started
	misplaced.Positions.BigBlind = 11
	cards := make(card.List, 2)
	for _, events := range [][]table.Event{
		{table.Started{}, table.Ended{}},
		{misplaced},
		{started, table.Posted{Post: table.Post{Seat: 11}}},
		{started, table.Dealt{Seat: 11, Down: cards}},
		{started, table.Dealt{Seat: 5, Down: cards}},
		{started, table.Dealt{}},
		{started, table.Acted{Seat: 200}},
		{started, table.Returned{Seat: 11}},
		{started, table.Shown{Seat: 11}},
		{started, table.Exposed{Seat: 11, Cards: cards}},
		{started, table.Redealt{Seat: 11}},
		{started, table.Ruled{Ruling: table.Ruling{Seat: 11}}},
	} {
		recorder := phh.NewRecorder(rules.Partouche())
		for _, event := range events {
			recorder.Record(event)
		}
		_, err := recorder.History()
		assert.Error(t, err, "%+v", events)
	}
}
