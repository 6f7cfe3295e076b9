package live_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
	"github.com/croupier/croupier/tournament/live"
)

// checked is a checker that has seeded the first hand for player 1, and their feed since.
type checked struct {
	checker live.Checker
	feed    *tape
	from    int
}

func (r *rig) seedAndStart() *checked {
	const id = 1
	c := &checked{feed: r.listen(id)}
	require.NoError(r.t, r.Seed(id, c.checker.Pledge()))
	r.apply(tournament.Start{})
	for _, event := range c.feed.all() {
		if seed, _ := c.checker.Observe(event); seed != nil {
			require.NoError(r.t, r.Seed(id, *seed))
		}
		c.from++
	}
	pass(r.options.Rest)
	return c
}

// verdict checks the hand from a copy of its events, which has gone through JSON and then tamper.
func (c checked) verdict(t *testing.T, tamper func(*live.Event)) live.Verdict {
	t.Helper()
	text, err := json.Marshal(c.feed.all()[c.from:])
	require.NoError(t, err)
	var events []live.Event
	require.NoError(t, json.Unmarshal(text, &events))
	for _, event := range events {
		if event.Proof != nil {
			tamper(&event)
		}
		if _, verdict := c.checker.Observe(event); verdict != nil {
			return *verdict
		}
	}
	require.Fail(t, "no verdict")
	return live.Verdict{}
}

func untouched(*live.Event) {}

func TestAProofOpensTheCardsThatWereSeenAndNoOthers(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
		c := r.seedAndStart()
		spectator := r.record(r.Watch(r.t.Context(), 1, 0))
		r.checkDown(1, table.Turn)
		r.play(1, table.RaiseTo(100), fold, fold)
		view := r.view(1).Hand
		board := view.Board.Set()
		own := view.Seat(view.Viewer).Cards.Set()
		assert.Equal(r.t, live.Verdict{Checked: board | own, Seeded: true}, c.verdict(r.t, untouched))
		for feed, want := range map[*tape]card.Set{c.feed: board | own, spectator: board} {
			var opened card.Set
			for _, opening := range feed.last().Proof.Opened {
				opened |= opening.Card.Set()
			}
			assert.Equal(r.t, want, opened)
		}

		for name, tamper := range map[string]func(*live.Event){
			"another deck":        func(e *live.Event) { e.Proof.Sealed[0][0]++ },
			"a short deck":        func(e *live.Event) { e.Proof.Sealed = nil },
			"another seed":        func(e *live.Event) { e.Proof.Seeds[0][0]++ },
			"a seed left out":     func(e *live.Event) { e.Proof.Seeds[0] = live.Digest{} },
			"a seed added":        func(e *live.Event) { e.Proof.Seeds = append(e.Proof.Seeds, live.Digest{1}) },
			"another salt":        func(e *live.Event) { e.Proof.Opened[0].Salt[0]++ },
			"a card not opened":   func(e *live.Event) { e.Proof.Opened = e.Proof.Opened[1:] },
			"two cards exchanged": func(e *live.Event) { o := e.Proof.Opened; o[0].Card, o[1].Card = o[1].Card, o[0].Card },
		} {
			require.Error(r.t, c.verdict(r.t, tamper).Err, name)
		}
		assert.Equal(r.t, live.Verdict{Unchecked: board | own}, c.verdict(r.t, func(e *live.Event) { e.Proof = nil }))
	})
}

// This follows the steps of docs/live.md, and shares no code with the package.
func TestTheDeckIsTheOneThatTheManualDescribes(t *testing.T) {
	inRoom(t, 2, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
		c := r.seedAndStart()
		commitment := c.feed.all()[1].View.Commitment
		r.restartAfter(time.Minute) // the proof outlasts it
		feed := r.listen(1)
		r.play(1, allIn, call)
		proof := feed.handEnd().Proof

		var all []byte
		for _, sealed := range proof.Sealed {
			all = append(all, sealed[:]...)
		}
		require.EqualValues(r.t, sha256.Sum256(all), commitment.Deck)
		require.EqualValues(r.t, sha256.Sum256(proof.Seeds[0][:]), commitment.Pledges[0])
		key := sha256.Sum256(slices.Concat(commitment.Deck[:], proof.Seeds[0][:]))
		var keyed [][]byte
		for i := range byte(52) {
			hash := sha256.Sum256(append(key[:], i))
			keyed = append(keyed, append(hash[:], i))
		}
		slices.SortFunc(keyed, bytes.Compare)
		var top card.List
		for _, entry := range r.journal.History() {
			if start, ok := entry.Command.(tournament.StartHand); ok {
				top = start.Top
			}
		}
		require.Len(r.t, proof.Opened, 9)
		for _, o := range proof.Opened {
			place := keyed[slices.Index(top, o.Card)][32]
			assert.EqualValues(r.t, sha256.Sum256(append(o.Salt[:], o.Card.String()...)), proof.Sealed[place])
		}
	})
}

func TestAServerThatDealsOtherCardsIsCaught(t *testing.T) {
	// Heads-up, the first four cards are the players' and the river is the twelfth.
	for depth, seen := range []bool{true, true, true, true, false, true, true, true, false, true, false, true, false} {
		inRoom(t, 2, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
			r.meddle(func(c tournament.Command) (tournament.Command, error) {
				if start, ok := c.(tournament.StartHand); ok {
					start.Top[depth], start.Top[51] = start.Top[51], start.Top[depth]
				}
				return c, nil
			})
			c := r.seedAndStart()
			r.play(1, allIn, call)
			assert.Equal(r.t, seen, c.verdict(r.t, untouched).Err != nil, "depth %d", depth)
		})
	}
}

func TestCardsAfterAReshuffleAreNeitherOpenedNorChecked(t *testing.T) {
	inRoom(t, 3, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
		c := r.seedAndStart()
		r.play(1, fold)
		r.checkDown(1, table.Flop)
		r.apply(tournament.Report{Table: 1, Incident: table.Incident{Kind: table.StubDropped, Mixed: true}})
		r.checkDown(1, table.Over)
		verdict := c.verdict(r.t, untouched)
		require.NoError(r.t, verdict.Err)
		assert.Equal(r.t, r.view(1).Hand.Board[3:].Set(), verdict.Unchecked)
		assert.Len(r.t, c.feed.last().Proof.Opened, verdict.Checked.Len())
	})
}

func TestASeedMustBeTheOnePledgedAndOneThatIsMissingIsCounted(t *testing.T) {
	inRoom(t, 2, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
		require.NoError(r.t, r.Seed(2, new(live.Checker).Pledge()))
		c := r.seedAndStart()
		requireRefused(r.t, table.Impossible, r.Seed(2, live.Seed{Deck: r.view(2).Commitment.Deck, Value: live.Digest{1}}))
		r.play(1, fold)
		assert.Equal(r.t, 1, c.verdict(r.t, untouched).Missing)
		require.ErrorContains(r.t, json.Unmarshal([]byte(`{"next":"12"}`), new(live.Seed)), "64 hex digits")
	})
}

func TestAnIrregularHandRaisesNoFalseAlarm(t *testing.T) {
	for name, config := range games(t) {
		for _, incident := range []table.Incident{
			{Kind: table.CardExposed, Seat: 2, Nth: 1}, {Kind: table.CardFlashed, Seat: 2, Nth: 2}, {Kind: table.BurnExposed},
			{Kind: table.Premature, Count: 1}, {Kind: table.HandKilled, Seat: 2}, {Kind: table.FouledDeck},
		} {
			config.House, config.Seats = rules.Partouche(), 4
			inRoom(t, 4, config, live.Options{Rest: time.Second}, func(r *rig) {
				c := r.seedAndStart()
				r.apply(tournament.Report{Table: 1, Incident: incident})
				r.checkDown(1, table.Over)
				verdict := c.verdict(r.t, untouched)
				require.NoError(r.t, verdict.Err, "%s, %v", name, incident.Kind)
				assert.NotZero(r.t, verdict.Checked)
			})
		}
	}
}

// Or else a server could pass over a card that is in the game, and deal the next.
func TestAShortDecksUnusedCardsMustAllBeOpened(t *testing.T) {
	inRoom(t, 2, games(t)["short omaha"], live.Options{Rest: time.Second}, func(r *rig) {
		c := r.seedAndStart()
		r.play(1, fold)
		require.ErrorContains(r.t, c.verdict(r.t, func(e *live.Event) {
			e.Proof.Opened = slices.DeleteFunc(e.Proof.Opened, func(o live.Opening) bool { return o.Card.String() == "2c" })
		}).Err, "does not hold the cards of this game")
	})
}

func TestAHandIsVoidIfItsGameChangesAfterTheShuffle(t *testing.T) {
	config := terms(6)
	config.Mix = tournament.Mix{Games: []table.Game{games(t)["short omaha"].Game, table.Holdem}, ByLevel: true}
	config.Levels = slices.Repeat(config.Levels, 2)
	inRoom(t, 2, config, live.Options{Rest: time.Second}, func(r *rig) {
		inner := r.journal.Clone()
		r.meddleWith(inner, func(c tournament.Command) (_ tournament.Command, err error) {
			if _, starts := c.(tournament.StartHand); starts {
				_, err = inner.Apply(time.Now(), tournament.SetLevel{Index: 1})
			}
			return c, err
		})
		c := r.seedAndStart()
		assert.True(r.t, played[table.Ended](c.feed.handEnd())[0].Misdeal)
		assert.Empty(r.t, played[table.Dealt](c.feed.all()...))
		pass(time.Second)
		assert.Equal(r.t, table.Holdem, r.watch(1).Hand.Game)
		assert.NotNil(r.t, r.watch(1).Turn)
	})
}

func TestAFullStudTableRaisesNoFalseAlarm(t *testing.T) {
	for _, house := range rules.Houses() {
		for folds := range 3 {
			config := games(t)["razz"]
			config.House, config.Seats = house, 8
			inRoom(t, 8, config, live.Options{Rest: time.Second}, func(r *rig) {
				c := r.seedAndStart()
				r.play(1, r.turn(1).Legal.Passive())
				r.play(1, slices.Repeat([]table.Action{fold}, folds)...)
				r.checkDown(1, table.Over)
				verdict := c.verdict(r.t, untouched)
				require.NoError(r.t, verdict.Err, "%s, %d folds", house.Name(), folds)
				assert.NotZero(r.t, verdict.Checked)
			})
		}
	}
}

func TestARetriedSeedDoesNotPledgeTwice(t *testing.T) {
	inRoom(t, 2, terms(9), live.Options{Rest: time.Second}, func(r *rig) {
		r.apply(tournament.Start{})
		seed := live.Seed{Deck: r.view(1).Commitment.Deck, Next: live.Digest{1}}
		require.NoError(r.t, r.Seed(1, seed))
		pass(time.Second)
		assert.Equal(r.t, []live.Digest{seed.Next}, r.view(1).Commitment.Pledges)
		require.NoError(r.t, r.Seed(1, seed))
		r.play(1, fold)
		pass(time.Second)
		assert.Empty(r.t, r.view(1).Commitment.Pledges)
	})
}
