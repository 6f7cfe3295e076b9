package main

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// The samples are the built-in structures too.
var (
	//go:embed structure.csv
	holdemStructure string
	//go:embed structure-razz.csv
	studStructure string
	//go:embed structure-mixed.csv
	mixedStructure string
	//go:embed structure-short-deck.csv
	shortDeckStructure string
)

func builtInStructure(c *tournament.Config) string {
	switch games := cmdline.Games(c); {
	case !slices.ContainsFunc(games, table.Game.HasBlinds):
		return studStructure
	case slices.ContainsFunc(games, table.Game.HasUpcards) || cmdline.FixedLimit(c):
		return mixedStructure
	case antesSuffice(games):
		return shortDeckStructure
	}
	return holdemStructure
}

// antesSuffice reports whether every game has a button blind, which is one ante by default (D5).
func antesSuffice(games []table.Game) bool {
	return !slices.ContainsFunc(games, func(g table.Game) bool { return g.Description().Opener != table.LeftOfButton })
}

// levelStakes reads a level's stakes. Where games of both families are played, it reads them for each (M3).
func (r *cellReader) levelStakes(games []table.Game) (stakes, stud table.Stakes) {
	board, upcards := slices.IndexFunc(games, table.Game.HasBlinds), slices.IndexFunc(games, table.Game.HasUpcards)
	switch {
	case board < 0:
		return r.stakes(games[0]), stud
	case antesSuffice(games):
		stakes = r.stakes(games[0])
	default:
		stakes = r.stakes(table.Holdem)
	}
	if upcards >= 0 {
		stud, stakes.SmallBet, stakes.BigBet = r.stakes(games[upcards]), 0, 0
		if r.header.Cell(studAnteColumn) == "" { // so the one ante is the stud games'
			stakes.Ante = 0
		}
	}
	if upcards >= 0 || r.header.Cell(studAnteColumn) != "" {
		stakes.BringIn = 0
	}
	return stakes, stud
}

// levelAmounts returns every amount that a level posts.
func levelAmounts(l *tournament.Level) []*table.Chips {
	return append(amounts(&l.Stakes), amounts(&l.StudStakes)...)
}

// withStud adds the stud games' stakes, if there are any, to the text of the board games'.
func (w words) withStud(text string, stud table.Stakes) string {
	if stud.SmallBet == 0 {
		return text
	}
	return w.Sprintf("%s; stud %s", text, w.stakes(stud))
}

// gameAt names what a table of a mixed event plays now. It is empty in any other event.
func (d *director) gameAt(n tournament.TableID) string {
	now, err := d.event.Game(d.now(), n)
	if err != nil || len(d.event.Config().Mix.Games) < 2 {
		return ""
	}
	text := ", " + narrate.Narrator{Language: d.Language}.Game(now.Game, now.Stakes.Limit)
	if now.HandsLeft > 0 {
		text += d.Sprintf(" for %d more {hand|hands}", now.HandsLeft)
	}
	return text
}

// levelGame names the game that all tables play, if it changes with the level.
func (d *director) levelGame() string {
	if tables := d.event.Tables(); len(tables) > 0 && d.event.Config().Mix.ByLevel {
		return strings.TrimPrefix(d.gameAt(tables[0])+", ", ", ")
	}
	return ""
}

func sameGames(a, b *tournament.Config) bool {
	return a.Game == b.Game && slices.Equal(a.Mix.Games, b.Mix.Games) && slices.Equal(a.Mix.Limits, b.Mix.Limits)
}
