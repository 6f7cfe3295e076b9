package tournament

import (
	"cmp"
	"slices"

	"github.com/croupier/croupier/table"
)

// maxMixGames is far more games than any mix has.
const maxMixGames = 100

// Mix is the games of a mixed event, which each table plays in order and then
// repeats (M1). By default the game changes after an orbit: one hand for each
// player who was seated when that game began. Each table counts for itself, and
// misdeals do not count (M2).
type Mix struct {
	Games []table.Game `json:"games"`
	// Limits has the betting structure of each game. If it is empty, board games take the level's.
	Limits []table.Limit `json:"limits,omitempty"`

	// Hands, if set, is the number of hands of each game.
	Hands int `json:"hands,omitzero"`
	// ByLevel gives each level the next game, at every table. The last level keeps its game to the end.
	ByLevel bool `json:"byLevel,omitzero"`
}

// HORSE returns Hold'em, Omaha hi-lo, Razz, stud and stud hi-lo, all in fixed limit (M1).
func HORSE() Mix {
	games := []table.Game{table.Holdem, table.OmahaHiLo, table.Razz, table.Stud, table.StudHiLo}
	return Mix{Games: games, Limits: slices.Repeat([]table.Limit{table.FixedLimit}, len(games))}
}

func (m Mix) clone() Mix {
	m.Games, m.Limits = append([]table.Game(nil), m.Games...), append([]table.Limit(nil), m.Limits...)
	return m
}

func (c *Config) mixed() bool { return len(c.Mix.Games) > 0 }

// gameCount returns the number of games in the mix, which is 1 if there is none.
func (c *Config) gameCount() int { return max(len(c.Mix.Games), 1) }

// gameAt returns the game at an index of the mix.
func (c *Config) gameAt(index int) table.Game {
	if c.mixed() {
		return c.Mix.Games[index]
	}
	return c.Game
}

// findGame returns the index of the first game from index on that is wanted, going round the mix.
func (c *Config) findGame(index int, wanted func(table.Game) bool) (int, bool) {
	for i := range c.gameCount() {
		if i = (index + i) % c.gameCount(); wanted(c.gameAt(i)) {
			return i, true
		}
	}
	return index, false
}

// stakesAt returns what a level posts for the game at an index of the mix (M3).
func (c *Config) stakesAt(level *Level, index int) table.Stakes {
	stakes, played := level.Stakes, c.gameAt(index)
	if level.StudStakes != (table.Stakes{}) && played.HasUpcards() {
		return level.StudStakes
	}
	if !c.mixed() {
		return stakes
	}
	if len(c.Mix.Limits) > 0 {
		stakes.Limit = c.Mix.Limits[index]
	}
	if _, hasStud := c.findGame(0, table.Game.HasUpcards); hasStud && played.HasBlinds() && level.StudStakes == (table.Stakes{}) {
		stakes.BringIn = 0
		if played.Description().Opener != table.LeftOfButton { // where everybody antes (D5)
			stakes.Ante = 0
		}
	}
	return stakes
}

// completeGames checks the game or the mix, and makes the first of a mix the Game.
func (c *Config) completeGames() error {
	switch m := c.Mix; {
	case len(m.Games) > maxMixGames:
		return setupError("a mix has at most %d games, not %d", maxMixGames, len(m.Games))
	case len(m.Games) == 0 && (m.Hands != 0 || m.ByLevel):
		return setupError("the mix says when the game changes, but has no games")
	case len(m.Limits) != 0 && len(m.Limits) != len(m.Games):
		return setupError("the mix has %d {game|games} and %d {limit|limits}: want one limit for each game, or none", len(m.Games), len(m.Limits))
	case !validCounts(m.Hands):
		return setupError("a game of the mix cannot last %d hands", m.Hands)
	case m.Hands > 0 && m.ByLevel:
		return setupError("the game changes by hands or by level, but not both")
	case c.Game != table.Holdem && c.Game != c.gameAt(0):
		return setupError("the game is %v, but the mix begins with %v", c.Game, c.gameAt(0))
	}
	c.Game = c.gameAt(0)
	for i := range c.gameCount() {
		if !c.gameAt(i).Valid() {
			return setupError("there is no %v", c.gameAt(i))
		}
	}
	return nil
}

// tightestGame returns the game that can be dealt to the fewest players (M6).
func (c *Config) tightestGame() table.Game {
	if !c.mixed() {
		return c.Game
	}
	return slices.MinFunc(c.Mix.Games, func(a, b table.Game) int { return cmp.Compare(a.Description().Players, b.Description().Players) })
}
