package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/game/narrate"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// detailedField is the largest field for which the account tells each exit and each move.
const detailedField = 45

// account tells the story of the evening.
type account struct {
	words
	out   io.Writer
	house rules.House
	games []table.Game

	*step
	clock   tournament.Clock
	levels  []tournament.Level
	index   int          // of the last level or break that was told
	stakes  table.Stakes // as last told
	cited   []table.Article
	tally   tally
	playing map[tournament.TableID]table.Game
	// thisRound are the exits told during hand-for-hand, whose places may yet change.
	thisRound []tournament.Elimination
}

func newAccount(out io.Writer, opts options) *account {
	return &account{
		words: opts.words, out: out, house: opts.house, games: cmdline.Games(&opts.games), index: -1,
		playing: map[tournament.TableID]table.Game{},
	}
}

func (a *account) watch(s *step) error {
	switch s.command.(type) {
	case tournament.Register:
		return nil
	case tournament.Act, tournament.Deal:
		if !s.NewLevel && s.Eliminations == nil && !slices.ContainsFunc(s.Events, isRuling) {
			return nil
		}
	}
	a.step, a.clock = s, s.event.Clock(s.at)
	if _, ok := s.command.(tournament.Start); ok {
		a.tellOpening()
	}
	a.tellLevels()
	a.tellRulings()
	if a.clock.PlayersLeft+len(a.Eliminations) > detailedField {
		a.tally.add(s)
	} else {
		a.tellTally()
		a.tellStakes()
		a.tellGame()
		a.tellEliminations()
		a.tellFloor()
	}
	a.tellBubble()
	a.tellWinner()
	return nil
}

// tell prints a paragraph under the time, and the table if there is one.
func (a *account) tell(n tournament.TableID, format string, args ...any) {
	where := ""
	if n != 0 {
		where = a.Sprintf("{margin}Table %d", n)
	}
	printWrapped(a.out, fmt.Sprintf("%s  %-8s ", a.at.Format("15:04"), where), a.Sprintf(format, args...))
}

// heading prints a line after a blank one.
func (a *account) heading(format string, args ...any) {
	fmt.Fprintln(a.out, "\n"+a.Sprintf(format, args...))
}

func (a *account) nameAt(n tournament.TableID, seat table.Seat) string {
	for _, out := range a.Eliminations {
		if out.From.Seat == seat {
			return a.name(out.Player)
		}
	}
	status, _ := a.event.Status(n)
	return a.name(status.Players[seat])
}

func (a *account) tellOpening() {
	config := a.event.Config()
	a.levels = config.Levels
	var titles []string
	for i, game := range a.games {
		limit := table.NoLimit
		if len(config.Mix.Limits) > 0 {
			limit = config.Mix.Limits[i]
		}
		titles = append(titles, narrate.Narrator{Language: a.Language}.Game(game, limit))
	}
	printWrapped(a.out, "", a.Sprintf("%s under the %s rules: %s {bot|bots} at %s {table|tables}, with %s chips each. The pool of %s pays %s {place|places}.",
		strings.Join(titles, ", "), a.house.Name(), a.count(a.clock.Players), a.count(a.clock.Tables), a.chips(config.Entry.Chips),
		console.Grouped(a.Language, a.clock.Pool), a.count(a.clock.PaidPlaces)))
}

// tellLevels tells the level that has begun, and any break that went by before it.
func (a *account) tellLevels() {
	for ; a.index < a.clock.Index; a.index++ {
		a.tellTally()
		switch level := a.levels[a.index+1]; {
		case level.Break && level.Race > 0:
			a.heading("Break of %d minutes, and a race for chips of %s", level.Duration/time.Minute, a.chips(level.Race))
		case level.Break:
			a.heading("Break of %d minutes", level.Duration/time.Minute)
		default:
			a.stakes = a.clock.Stakes
			a.heading("Level %d: %s. %s left, averaging %s", a.clock.Number, a.allStakes(),
				a.count(a.clock.PlayersLeft), a.chips(a.clock.AverageStack))
		}
	}
}

// tellStakes tells of a rise that the house makes within a level.
func (a *account) tellStakes() {
	if _, starts := a.command.(tournament.StartHand); starts && a.clock.Stakes != a.stakes {
		a.stakes = a.clock.Stakes
		a.tell(0, "Play goes up to %s.", a.allStakes())
	}
}

// allStakes words the stakes of each family of games that is played.
func (a *account) allStakes() string {
	board, stud := slices.IndexFunc(a.games, table.Game.HasBlinds), slices.IndexFunc(a.games, table.Game.HasUpcards)
	text := a.words.stakes(a.games[max(board, 0)], a.clock.Stakes)
	if board >= 0 && stud >= 0 {
		return a.Sprintf("%s; stud %s", text, a.words.stakes(a.games[stud], a.clock.StudStakes))
	}
	return text
}

// tellGame tells of a table that has changed its game.
func (a *account) tellGame() {
	for _, event := range a.Events {
		started, ok := event.(table.Started)
		start, _ := a.command.(tournament.StartHand)
		if !ok {
			continue
		}
		last, known := a.playing[start.Table]
		if a.playing[start.Table] = started.Game; known && last != started.Game {
			a.tell(start.Table, "The game changes to %s.", started.Game.TitleIn(a.Language))
		}
	}
}

func (a *account) tellBubble() {
	if _, ok := a.command.(tournament.HandForHand); ok {
		a.tell(0, "On the bubble: the tables play hand for hand.")
	}
	left, paid := a.clock.PlayersLeft, a.clock.PaidPlaces
	if left > 1 && left <= paid && left+len(a.Eliminations) > paid {
		a.tell(0, "The bubble bursts: the last %s are in the money.", a.count(left))
	}
}

func (a *account) tellWinner() {
	if a.clock.Finished {
		a.heading("%s wins, after %s {hand|hands} in all.\n", a.event.Standings()[0].Name, a.count(a.clock.Hands))
	}
}
