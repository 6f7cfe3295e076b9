package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/floortest/seeded"
	"github.com/croupier/croupier/game/bot"
	"github.com/croupier/croupier/table"
)

func TestMain(m *testing.M) { seeded.Main(m) }

// Irregular play brings the bot to turns that a ruling has narrowed, and to cards that nobody has named.
func TestEveryChoiceIsAccepted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var game table.Game
		text := rapid.SampledFrom([]string{"holdem", "razz", "holdem/streets=4d,3b,1b,1b/must-play=2", "razz/pays=high-low"}).Draw(t, "game")
		require.NoError(t, game.UnmarshalText([]byte(text)))
		setup := floortest.Setups(floortest.Houses().Draw(t, "house"), game).Draw(t, "setup")
		bot := bot.Bot(rapid.Uint64().Draw(t, "bot"))
		hand, err := setup.Start(nil)
		require.NoError(t, err)
		for _, step := range floortest.Plays(setup, floortest.Irregular).Draw(t, "steps") {
			if view := hand.View(hand.Turn()); view.Legal.Moves != 0 {
				action := bot.Action(view)
				require.NoError(t, hand.Clone().Act(view.Turn, action))
				require.Equal(t, action, bot.Action(hand.Clone().View(view.Turn)))
				if action.Move == table.Announce {
					require.Zero(t, action.Category, "a bot announces whatever it holds")
				}
				if gesture, ok := bot.Gesture(view, 1); ok {
					_, err = table.PreviewGesture(hand, view.Turn, gesture)
					require.NoError(t, err)
				}
			}
			_, err = step.Apply(hand)
			require.NoError(t, err)
		}
	})
}

func TestGoodCardsRaiseAndBadOnesFold(t *testing.T) {
	blinds := table.Stakes{SmallBlind: 50, BigBlind: 100}
	for _, c := range []struct {
		name   string
		game   table.Game
		stakes table.Stakes
		deck   string // seat 3 is on turn, after seat 2's bring-in if it is Razz
		want   table.Move
	}{
		{"aces", table.Holdem, blinds, "?? ?? As ?? ?? Ah", table.Raise},
		{"seven-deuce", table.Holdem, blinds, "?? ?? 7s ?? ?? 2h", table.Fold},
		{"a wheel draw", table.Razz, table.Stakes{Ante: 10, SmallBet: 100}, "?? ?? As ?? ?? 2h 9c Ks 3d", table.Raise},
		{"three queens", table.Razz, table.Stakes{Ante: 10, SmallBet: 100}, "?? ?? Qs ?? ?? Qh 9c Ks Qd", table.Fold},
	} {
		t.Run(c.name, func(t *testing.T) {
			setup := floortest.Setup{Game: c.game, Stakes: c.stakes, Stacks: table.Stacks{1: 9000, 2: 9000, 3: 9000}, Deck: floortest.Deck(t, c.deck)}
			hand, err := setup.Start(nil)
			require.NoError(t, err)
			require.NoError(t, hand.Deal())
			if c.game == table.Razz {
				require.NoError(t, hand.Act(2, table.Action{Move: table.BringIn}))
			}
			for bot := range bot.Bot(100) {
				require.Equal(t, c.want, bot.Action(hand.View(3)).Move, "bot %d", bot)
			}
		})
	}
}

func TestBotsMixTheirPlay(t *testing.T) {
	const hands = 500
	for _, game := range []table.Game{table.Holdem, table.Razz} {
		moves, showdowns := map[table.Move]int{}, 0
		shuffler := card.Seeded(1)
		for n := range hands {
			hand, err := sixHanded(game, shuffler.Deck()).Start(func(event table.Event) {
				if acted, ok := event.(table.Acted); ok {
					moves[acted.Action.Move]++
				}
			})
			require.NoError(t, err)
			require.NoError(t, floortest.Bot(n).Play(hand))
			if hand.View(table.NoSeat).Shown != 0 {
				showdowns++
			}
		}
		t.Log(game, moves, showdowns)
		for _, move := range []table.Move{table.Fold, table.Check, table.Call, table.Raise, table.Show, table.Muck} {
			assert.Greater(t, moves[move], hands/20, "%v in %v", move, game)
		}
		assert.InDelta(t, hands/2, showdowns, 0.4*hands, "showdowns in %v", game)
	}
}

func TestDeepStacksSeldomGoBust(t *testing.T) {
	for game, hands := range map[table.Game]int{table.Holdem: 2000, table.Omaha: 600, table.ShortDeck: 600} {
		busts, shuffler := 0, card.Seeded(1)
		for n := range hands {
			setup := sixHanded(game, shuffler.Deck())
			setup.Stakes = table.Stakes{Limit: game.Description().Limit, SmallBlind: 25, BigBlind: 50}
			hand, err := setup.Start(nil)
			require.NoError(t, err)
			require.NoError(t, floortest.Bot(n).Play(hand))
			busts += 6 - hand.Stacks().Seats().Len()
		}
		assert.Positive(t, busts, game)
		assert.Less(t, busts, hands/30, "%v at 100 big blinds", game)
	}
}

func sixHanded(game table.Game, deck card.Deck) floortest.Setup {
	setup := floortest.Setup{Game: game, Stakes: table.Stakes{SmallBlind: 50, BigBlind: 100}, Deck: deck}
	if game == table.Razz {
		setup.Stakes = table.Stakes{Ante: 10, SmallBet: 100}
	}
	setup.Stacks = table.Stacks{0, 5000, 5000, 5000, 5000, 5000, 5000}
	return setup
}

func BenchmarkAction(b *testing.B) {
	shuffler := card.Seeded(1)
	hand, err := sixHanded(table.Holdem, shuffler.Deck()).Start(nil)
	require.NoError(b, err)
	require.NoError(b, hand.Deal())
	view := hand.View(hand.Turn())
	b.ReportAllocs()
	for bot := bot.Bot(0); b.Loop(); bot++ {
		bot.Action(view)
	}
}

// A player who always calls is the baseline that any sensible play beats.
func TestBotsBeatACallerAtDescribedGames(t *testing.T) {
	const hands, caller = 400, 1
	for _, text := range []string{
		"omaha", "omaha-hi-lo", "stud", "stud-hi-lo", "short-deck/opener=left-of-blinds", "holdem/pays=low",
	} {
		setup := floortest.Setup{Stakes: table.Stakes{Limit: table.FixedLimit, BigBlind: 10, Ante: 1}, Stacks: table.Stacks{1: 999, 2: 999, 3: 999}}
		require.NoError(t, setup.Game.UnmarshalText([]byte(text)))
		shuffler, lost, moves := card.Seeded(1), table.Chips(0), map[table.Move]int{}
		for n := range hands {
			setup.Deck, setup.Positions = shuffler.Deck(), table.Positions{Button: table.Seat(n%3 + 1)}
			hand, err := setup.Start(nil)
			for err == nil && hand.Waiting() != table.WaitNothing {
				switch seat := hand.Turn(); seat {
				case table.NoSeat:
					err = hand.Deal()
				case caller:
					err = hand.Act(seat, hand.Legal().Passive())
				default:
					action := bot.Bot(n).Action(hand.View(seat))
					moves[action.Move]++
					err = hand.Act(seat, action)
				}
			}
			require.NoError(t, err)
			lost += 999 - hand.Stacks()[caller]
		}
		t.Log(text, lost, moves)
		assert.Greater(t, lost, table.Chips(2*hands), text)
		for _, move := range []table.Move{table.Fold, table.Check, table.Call, table.Raise} {
			assert.Greater(t, moves[move], hands/10, "%v in %s", move, text)
		}
	}
}
