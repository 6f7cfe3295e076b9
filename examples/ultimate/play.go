package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

const actionHelp lang.Phrase = `Type one of those words, or c, f, h or q for short.
"3" bets three antes, "bet 300" that amount, and "bet" the most allowed.`

// evening is one player's time at the table. It ends with io.EOF.
type evening struct {
	*app
	keyboard *console.Console
	solver   *ultimate.Solver
	shuffler card.Shuffler
	setup    ultimate.Setup
	seats    int
	net      table.Chips
}

func (a *app) play(ctx context.Context, args []string) error {
	e := evening{app: a, keyboard: console.Open(a.in, a.out), seats: 1}
	bets := ultimate.Bets{Ante: defaultAnte}
	terms := ultimate.JackpotTerms{Reset: defaultMeter, Contribution: contribution}
	var seed uint64
	flags := a.newFlags("play", &e.setup.House.Blind)
	tripsFlag(flags, &e.setup.House.Trips)
	cmdline.WholeVar(flags, &e.seats, "seats", "the `number` of seats that you play")
	cmdline.WholeVar(flags, &bets.Ante, "ante", "the Ante, and the Blind, in `dh`")
	cmdline.WholeVar(flags, &bets.Trips, "trips-bet", "the Trips bet in `dh`")
	flags.BoolVar(&bets.Progressive, "progressive", false, cmdline.Help("bet the Progressive"))
	cmdline.WholeVar(flags, &terms.Reset, "meter", "the jackpot's opening value in `dh`")
	cmdline.WholeVar(flags, &seed, "seed", "the `number` that fixes the shuffles, which are otherwise cryptographic")
	err := a.parseOnlyFlags(flags, args)
	if err != nil {
		return err
	}
	if e.seats < 1 || e.seats > ultimate.MaxSeats {
		return lang.Errorf("-seats must be from 1 to %d, not %d", ultimate.MaxSeats, e.seats)
	}
	if cmdline.IsSet(flags, "seed") {
		e.shuffler = card.Seeded(seed)
	}
	if e.solver, err = a.newSolver(e.setup.House.Blind); err != nil {
		return err
	}
	if e.setup.Jackpot, err = ultimate.NewJackpot(terms); err != nil {
		return err
	}
	if err = e.placeBets(bets); err != nil {
		return err
	}

	for err == nil {
		if err = e.playRound(ctx); err == nil {
			err = e.askForBets()
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	e.say("You leave at %+d dh.", e.net)
	return nil
}

// placeBets puts the same bets on every seat, if the table accepts them.
func (e *evening) placeBets(bets ultimate.Bets) error {
	setup := e.setup
	for seat := 1; seat <= e.seats; seat++ {
		setup.Seats[seat] = bets
	}
	_, err := ultimate.New(setup)
	if err == nil {
		e.setup = setup
	}
	return err
}

func (e *evening) playRound(ctx context.Context) error {
	setup := e.setup
	setup.Deck = e.shuffler.Deck()
	setup.Sink = func(event ultimate.Event) { e.narrate(ultimate.Conceal(event, table.NoSeat)) }
	result, err := playOut(setup, func(round *ultimate.Round) error { return e.askForAction(ctx, round) })
	if err != nil {
		return err
	}
	e.setup.Jackpot = result.Jackpot
	for _, seat := range result.Seats {
		e.net += seat.Net
	}
	return nil
}

// askForAction reads one line, and leaves the round as it was unless that is a legal action.
func (e *evening) askForAction(ctx context.Context, round *ultimate.Round) error {
	view := round.View(round.Turn())
	var choices []string
	for _, action := range view.Legal.Actions.List() {
		choices = append(choices, e.Sprint(action))
	}
	words, err := e.ask("Seat %d, with %v: %v, hint or quit", view.Turn, view.Seat(view.Turn).Cards, strings.Join(choices, ", "))
	if err != nil {
		return err
	}
	word := strings.Join(words, "")
	if sheet.Means(word, "{any of}hint|h|?") {
		return e.printAdvice(ctx, e.solver, view.Spot())
	}
	if action := readAction(word, view.Legal, view.Seat(view.Turn).Ante); action == ultimate.NoAction {
		e.say("%s", actionHelp)
	} else if err := round.Act(view.Turn, action); err != nil {
		e.say("Refused: %v.", err)
	}
	return nil
}

// readAction takes a number for antes, or for an amount if only that makes a legal bet.
func readAction(word string, legal ultimate.Legal, ante table.Chips) (action ultimate.Action) {
	switch {
	case sheet.Means(word, "{any of}check|c"):
		return ultimate.Check
	case sheet.Means(word, "{any of}fold|f"):
		return ultimate.Fold
	}
	size := word
	for _, verb := range sheet.Spellings("{any of}bet|raise") {
		size = strings.TrimPrefix(size, verb)
	}
	if word == "b" || size == "" && word != "" {
		return slices.Max(legal.Actions.List())
	}
	size = strings.TrimSuffix(strings.TrimSuffix(size, "antes"), "ante")
	if action.UnmarshalText([]byte("bet"+strings.TrimSuffix(size, "x")+"x")) == nil && legal.Can(action) {
		return action
	}
	for _, bet := range legal.Actions.List() {
		if amount := ante * table.Chips(bet.Antes()); amount > 0 && fmt.Sprint(amount) == strings.TrimSuffix(size, "dh") {
			return bet
		}
	}
	return action
}

// askForBets takes changes to the bets until the player is ready.
func (e *evening) askForBets() error {
	e.say("You stand at %+d dh.", e.net)
	for {
		words, err := e.ask(`Enter to deal, "ante N", "trips N", "progressive on", "progressive off" or quit`)
		if err != nil || len(words) == 0 || sheet.Means(words[0], "{any of}deal") {
			return err
		}
		bets, err := changeBets(e.setup.Seats[1], words[0], strings.Join(words[1:], " "))
		if err == nil {
			err = e.placeBets(bets)
		}
		if err != nil {
			e.say("Refused: %v.", err)
		} else {
			e.say("Next round: %s.", e.describeBets(bets))
		}
	}
}

func changeBets(bets ultimate.Bets, name, value string) (ultimate.Bets, error) {
	on, off := sheet.Means(value, "{any of}on"), sheet.Means(value, "{any of}off")
	if sheet.Means(name, "{any of}progressive") && (on || off) {
		bets.Progressive = on
		return bets, nil
	}
	if name == "trips" && off {
		value = "0"
	}
	stake := map[string]*table.Chips{"ante": &bets.Ante, "trips": &bets.Trips}[name]
	if stake == nil {
		return bets, lang.Errorf("%.40q is not one of those", strings.TrimSpace(name+" "+value))
	}
	amount, err := cmdline.Whole[table.Chips](strings.TrimSuffix(value, "dh"))
	if err != nil {
		return bets, lang.Errorf("%s needs an amount, not %.40q: %w", name, value, err)
	}
	*stake = amount
	return bets, nil
}

// ask returns the words of the next line in lower case, or io.EOF if the player leaves.
func (e *evening) ask(format string, args ...any) ([]string, error) {
	e.say(format, args...)
	line, err := e.keyboard.ReadLine("> ")
	if err != nil {
		return nil, err
	}
	words := strings.Fields(strings.ToLower(line))
	if len(words) > 0 && sheet.Means(words[0], "{any of}quit|q|exit") {
		return nil, io.EOF
	}
	return words, nil
}
