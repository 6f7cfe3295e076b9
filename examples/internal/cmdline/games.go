package cmdline

import (
	"flag"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
)

// GamesVar defines -game and -change, which set an event's Game and Mix. A lone
// board game that is not no-limit becomes a mix of one, which holds its limit.
func GamesVar(flags *flag.FlagSet, c *tournament.Config) {
	help := Help("the `game`: holdem (the default), omaha, omaha-hi-lo, short-deck, stud, stud-hi-lo, razz, horse, or a list such as holdem:limit,razz")
	flags.Func("game", help, func(text string) error {
		mix, err := parseGames(text)
		if err != nil {
			return err
		}
		c.Game, c.Mix.Games, c.Mix.Limits = mix.Games[0], mix.Games, mix.Limits
		if len(mix.Games) == 1 && (c.Game.HasUpcards() || mix.Limits[0] == table.NoLimit) {
			c.Mix.Games, c.Mix.Limits = nil, nil
		}
		return nil
	})
	flags.Func("change", Help("`when` mixed games change: orbit (the default), level, or a number of hands"), func(text string) error {
		hands, _ := strconv.Atoi(text)
		c.Mix.Hands, c.Mix.ByLevel = hands, strings.EqualFold(text, "level")
		if hands <= 0 && !c.Mix.ByLevel && !strings.EqualFold(text, "orbit") {
			return lang.Errorf("want orbit, level or a number of hands")
		}
		return nil
	})
}

// Games returns the games of an event, in order.
func Games(c *tournament.Config) []table.Game {
	if len(c.Mix.Games) == 0 {
		return []table.Game{c.Game}
	}
	return c.Mix.Games
}

// FixedLimit reports whether all of an event's games are played in fixed limit.
func FixedLimit(c *tournament.Config) bool {
	if len(c.Mix.Limits) == 0 {
		return c.Game.HasUpcards()
	}
	return !slices.ContainsFunc(c.Mix.Limits, func(l table.Limit) bool { return l != table.FixedLimit })
}

func parseGames(text string) (mix tournament.Mix, err error) {
	if strings.EqualFold(strings.ReplaceAll(text, ".", ""), "horse") {
		return tournament.HORSE(), nil
	}
	separator := ","
	if strings.ContainsAny(text, "+/") { // a description may hold commas
		separator = "+"
	}
	for item := range strings.SplitSeq(text, separator) {
		game, limit, err := parseGame(strings.TrimSpace(item))
		if err != nil {
			return tournament.Mix{}, err
		}
		mix.Games, mix.Limits = append(mix.Games, game), append(mix.Limits, limit)
	}
	return mix, nil
}

// parseGame reads a game, and after a colon any other structure than its usual one.
func parseGame(text string) (game table.Game, limit table.Limit, err error) {
	name, structure, given := strings.Cut(strings.ToLower(text), ":")
	if err := game.UnmarshalText([]byte(name)); err != nil {
		return 0, 0, err
	}
	switch {
	case !given:
		limit = game.Description().Limit
	case structure == "limit":
		limit = table.FixedLimit
	case limit.UnmarshalText([]byte(structure)) != nil:
		return 0, 0, lang.Errorf("after the colon, want no-limit, pot-limit or limit, not %.40q", structure)
	}
	if game.HasUpcards() && limit != table.FixedLimit {
		return 0, 0, lang.Errorf("%v is played in fixed limit", game)
	}
	return game, limit, nil
}
