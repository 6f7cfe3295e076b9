package tournament_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func horse(change func(*tournament.Config)) tournament.Config {
	config := tournament.Config{Mix: tournament.HORSE(), Levels: []tournament.Level{
		{Stakes: table.Stakes{SmallBlind: 5, BigBlind: 10, Ante: 1, BringIn: 3}, Duration: time.Hour},
		{Break: true, Duration: time.Hour},
		{Stakes: blinds(10), StudStakes: table.Stakes{Ante: 4, BringIn: 6, SmallBet: 30}, Duration: time.Hour},
		{Stakes: blinds(15)},
	}}
	change(&config)
	return config
}

func passive(view table.View) table.Action { return view.Legal.Passive() }

func (n *night) restore() {
	restored, err := tournament.Restore(n.Config().House, []byte(n.saved()))
	require.NoError(n.t, err)
	n.Tournament = restored
}

// playHand plays or counts a hand in which nobody can go out.
func (n *night) playHand(id tournament.TableID) {
	if n.Config().ResultsOnly {
		n.do(tournament.HandPlayed{Table: id})
		return
	}
	want := n.status(id)
	n.do(tournament.StartHand{Table: id, Waive: true})
	view := n.view(id, table.NoSeat)
	require.Equal(n.t, want.Game, view.Game)
	require.Equal(n.t, want.Positions, view.Positions)
	n.finish(id, passive)
}

func TestM1M2EachTableCountsItsOwnOrbitsOrHands(t *testing.T) {
	order := []table.Game{table.Holdem, table.OmahaHiLo, table.Razz, table.Stud, table.StudHiLo}
	rapid.Check(t, func(t *rapid.T) {
		hands, resultsOnly := rapid.IntRange(0, 2).Draw(t, "hands"), rapid.Bool().Draw(t, "results only")
		n := start(t, horse(func(c *tournament.Config) {
			c.Mix.Hands, c.ResultsOnly, c.Seats, c.LateLevels = hands, resultsOnly, 4, 9
		}), 6)
		var queue [3][]table.Game // by table, the hands left of its game
		var begun [3]int
		for step := range 24 {
			id := tournament.TableID(rapid.IntRange(1, 2).Draw(t, "table"))
			if len(queue[id]) == 0 {
				queue[id] = slices.Repeat([]table.Game{order[begun[id]%5]}, cmp.Or(hands, n.status(id).Occupied.Len()))
				begun[id]++
			}
			dealt, err := n.Game(n.now, id)
			require.NoError(t, err)
			require.Equal(t, [3]any{queue[id][0], len(queue[id]), table.FixedLimit}, [3]any{dealt.Game, dealt.HandsLeft, dealt.Stakes.Limit})
			event := rapid.IntRange(0, 9).Draw(t, "event")
			if event == 0 && !resultsOnly {
				n.do(tournament.StartHand{Table: id})
				n.do(tournament.Decide{Table: id, Decision: table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "misdeal"}})
			}
			n.playHand(id)
			queue[id] = queue[id][1:]
			switch {
			case event == 1:
				n.restore()
			case event == 2:
				n.do(tournament.SetLevel{Index: 2}) // M3: the count goes on
			case event == 3 && n.wait(0).Players < 8:
				n.do(tournament.Register{Name: fmt.Sprint("Late ", step)})
			}
		}
	})
}

func TestM2M3EachLevelHasItsGameAndStakesForEachFamily(t *testing.T) {
	n := start(t, horse(func(c *tournament.Config) {
		c.Mix = tournament.Mix{Games: []table.Game{table.Omaha, table.Stud}, Limits: []table.Limit{table.PotLimit, table.FixedLimit}, ByLevel: true}
	}), 3)
	assert.Equal(t, [2]table.Chips{0, 1}, [2]table.Chips{n.wait(0).Stakes.Ante, n.wait(0).StudStakes.Ante})
	n.do(tournament.StartHand{Table: 1})
	n.wait(2 * time.Hour)
	first, err := n.Game(n.now, 1)
	require.NoError(t, err)
	assert.Equal(t, tournament.TableGame{Game: table.Omaha, Stakes: table.Stakes{Limit: table.PotLimit, SmallBlind: 5, BigBlind: 10, SmallBet: 10, BigBet: 20, Chip: 1}}, first)
	assert.EqualValues(t, 15, n.view(1, 0).Pot, "blinds, and no ante")
	n.finish(1, passive)

	n.do(tournament.StartHand{Table: 1})
	assert.Equal(t, table.Stakes{Limit: table.FixedLimit, Ante: 4, BringIn: 6, SmallBet: 30, BigBet: 60, Chip: 1}, n.view(1, 0).Stakes)
	assert.EqualValues(t, 12, n.view(1, 0).Pot, "antes, and no blinds")
	n.finish(1, passive)
	n.wait(time.Hour)
	third, err := n.Game(n.now, 1)
	require.NoError(t, err)
	assert.Equal(t, table.Omaha, third.Game)
}

// A mixed event has the buttons and the moves of one that skips the stud games.
func TestM4M5StudGamesLeaveTheButtonAndBalancingAsTheyWere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, resultsOnly := rapid.Uint64().Draw(t, "seed"), rapid.Bool().Draw(t, "results only")
		config := horse(func(c *tournament.Config) {
			c.Mix.Hands, c.Seats, c.Shuffler, c.ResultsOnly = 1, 8, card.Seeded(seed), resultsOnly
		})
		mixed := start(t, config, 16)
		config.Mix = tournament.Mix{}
		plain := start(t, config, 16)
		for range 16 {
			id := tournament.TableID(rapid.IntRange(1, 2).Draw(t, "table"))
			if mixed.status(id).Game.HasBlinds() {
				require.Equal(t, plain.status(id).Positions, mixed.status(id).Positions)
				plain.playHand(id)
			}
			mixed.playHand(id)
			if seat := table.Seat(rapid.IntRange(1, 16).Draw(t, "leaves")); mixed.status(id).Occupied.Has(seat) && mixed.wait(0).PlayersLeft > 10 {
				mixed.remove(id, seat)
				plain.remove(id, seat)
			}
			require.Equal(t, plain.Proposal(plain.now), mixed.Proposal(mixed.now))
			mixed.confirm()
			plain.confirm()
		}
	})
}

func TestM6AMixWithStudSeatsEight(t *testing.T) {
	config := register(t, horse(func(*tournament.Config) {}), 0).Config()
	assert.Equal(t, [2]int{8, 8}, [2]int{config.Seats, config.FinalTable})
	config = register(t, tournament.Config{Mix: tournament.Mix{Games: []table.Game{table.Omaha, table.Holdem}}, Seats: 8}, 0).Config()
	assert.Equal(t, [2]any{table.Omaha, 9}, [2]any{config.Game, config.FinalTable})
}

func TestABadMixIsRefusedByName(t *testing.T) {
	for want, change := range map[string]func(*tournament.Config){
		"2 to 8 seats, not 9":   func(c *tournament.Config) { c.Seats = 9 },
		"8 to 8 seats, not 9":   func(c *tournament.Config) { c.FinalTable = 9 },
		"begins with holdem":    func(c *tournament.Config) { c.Game = table.Razz },
		"no game(99)":           func(c *tournament.Config) { c.Mix.Games[2] = 99 },
		"5 games and 1 limit":   func(c *tournament.Config) { c.Mix.Limits = c.Mix.Limits[:1] },
		"cannot last -1":        func(c *tournament.Config) { c.Mix.Hands = -1 },
		"not both":              func(c *tournament.Config) { c.Mix.Hands, c.Mix.ByLevel = 1, true },
		"has no games":          func(c *tournament.Config) { c.Mix = tournament.Mix{Hands: 3} },
		"level 2: the bring-in": func(c *tournament.Config) { c.Levels[2].StudStakes.BringIn = 40 },
		"a break has no stakes": func(c *tournament.Config) { c.Levels[1].StudStakes.Ante = 1 },
	} {
		_, err := tournament.New(terms(horse(change)))
		assert.ErrorContains(t, err, want)
	}
}

func TestD5TheNextPositionsFollowTheStakesOfTheNextGame(t *testing.T) {
	for _, resultsOnly := range []bool{false, true} {
		for _, small := range []table.Chips{0, 5} {
			n := start(t, horse(func(c *tournament.Config) {
				c.Mix, c.Seats, c.ResultsOnly = tournament.Mix{Games: []table.Game{table.ShortDeck, table.Stud}, Hands: 1}, 4, resultsOnly
				c.Levels = []tournament.Level{{Stakes: table.Stakes{SmallBlind: small, BigBlind: 10}, StudStakes: table.Stakes{SmallBet: 10}}}
			}), 4)
			n.do(tournament.SetButton{Table: 1, Seat: 1})
			want := map[table.Chips][]table.Positions{
				0: {{Button: 1, BigBlind: 1}, {}, {Button: 2, BigBlind: 2}},
				5: {{Button: 1, SmallBlind: 2, BigBlind: 3}, {}, {Button: 2, SmallBlind: 3, BigBlind: 4}},
			}
			for _, positions := range want[small] {
				assert.Equal(t, positions, n.status(1).Positions)
				n.playHand(1)
			}
		}
	}
}
