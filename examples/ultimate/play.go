package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/console"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

// maxUndos is how many lines can be taken back.
const maxUndos = 100

const hintWords lang.Phrase = "{any of}hint|h|?"

// evening is one table's rounds, from the first deal until the input ends.
type evening struct {
	*app
	tableState
	keyboard *console.Console
	solver   *ultimate.Solver
	shuffler card.Shuffler
	history  []undoPoint // the latest last
}

// undoPoint is a line that was obeyed, and the table before it.
type undoPoint struct {
	line   string
	before tableState
}

// tableState is all that a line can change.
type tableState struct {
	setup ultimate.Setup
	round *ultimate.Round // nil between rounds
	net   [ultimate.MaxSeats + 1]table.Chips
}

func (a *app) play(ctx context.Context, args []string) error {
	e := evening{app: a, keyboard: console.Open(a.in, a.out)}
	bets := ultimate.Bets{Ante: defaultAnte}
	terms := ultimate.JackpotTerms{Reset: defaultMeter, Contribution: contribution}
	seats, seed := 1, uint64(0)
	flags := a.newFlags("play", &e.setup.House.Blind)
	sideBetFlags(flags, &e.setup.House)
	cmdline.WholeVar(flags, &seats, "seats", "the `number` of seats that you play")
	cmdline.WholeVar(flags, &bets.Ante, "ante", "the Ante, and the Blind, in `dh`")
	cmdline.WholeVar(flags, &bets.Trips, "trips-bet", "the Trips bet in `dh`")
	cmdline.WholeVar(flags, &bets.Side, "side-bet", "the stake on the bet of -side, in `dh`")
	cmdline.WholeVar(flags, &e.setup.House.Chip, "chip", "the smallest chip in `dh`, to which winnings round down")
	flags.BoolVar(&bets.Progressive, "progressive", false, cmdline.Help("bet the Progressive"))
	cmdline.WholeVar(flags, &terms.Reset, "meter", "the jackpot's opening value in `dh`")
	cmdline.WholeVar(flags, &seed, "seed", "the `number` that fixes the shuffles, which are otherwise cryptographic")
	flags.BoolVar(&e.setup.Typed, "typed", false, cmdline.Help("deal a real deck, and type its cards in as they are seen"))
	flags.BoolVar(&e.setup.House.ExposedCardPlays, "exposed-card-plays", false, cmdline.Help("a player's card that the dealer exposes plays, and does not void the round"))
	flags.BoolVar(&e.setup.House.MiscountVoidsSeat, "miscount-voids-seat", false, cmdline.Help("a player's wrong number of cards voids that seat, and not the round"))
	err := a.parseOnlyFlags(flags, args)
	if err != nil {
		return err
	}
	if seats < 1 || seats > ultimate.MaxSeats {
		return lang.Errorf("-seats must be from 1 to %d, not %d", ultimate.MaxSeats, seats)
	}
	if cmdline.IsSet(flags, "seed") {
		if e.setup.Typed {
			return lang.Errorf("-seed cannot shuffle the real deck of -typed")
		}
		e.shuffler = card.Seeded(seed)
	}
	a.checkOrder(e.setup.House.Trips)
	if e.solver, err = a.newSolver(e.setup.House.Blind); err != nil {
		return err
	}
	if e.setup.Jackpot, err = ultimate.NewJackpot(terms); err != nil {
		return err
	}
	for seat := range seats {
		e.setup.Seats[seat+1] = bets
	}
	if e.setup.Typed { // real players choose their bets first
		err = e.acceptBets(e.setup, table.NoSeat)
	} else {
		err = e.startRound()
	}
	for err == nil {
		if err = e.advance(); err == nil {
			err = e.readLine(ctx)
		}
	}
	return e.leave(err)
}

// leave voids any unfinished round, and returns why unless the input has ended.
func (e *evening) leave(why error) error {
	var err error
	if e.round != nil {
		err = e.round.Misdeal()
	}
	if !errors.Is(why, io.EOF) {
		return why
	}
	if e.setup.Typed {
		e.say("The players leave at %+d dh.", e.total())
	} else {
		e.say("You leave at %+d dh.", e.total())
	}
	return err
}

func (e *evening) total() (net table.Chips) {
	for _, seat := range e.net {
		net += seat
	}
	return net
}

func (e *evening) announce(event ultimate.Event) { e.narrate(ultimate.Conceal(event, table.NoSeat)) }

func (e *evening) startRound() (err error) {
	setup := e.setup
	setup.Sink = e.announce
	if !setup.Typed {
		setup.Deck = e.shuffler.Deck()
	}
	if e.round, err = ultimate.New(setup); err != nil || !setup.Typed {
		return err
	}
	return e.round.DealCards(table.Cards{}) // face down, to be named when they are seen
}

// advance does what needs no typing: it deals from the program's own deck, and books a finished round.
func (e *evening) advance() error {
	if e.round != nil && e.round.Waiting() == table.WaitCards && !e.setup.Typed {
		if err := e.round.Deal(); err != nil {
			return err
		}
	}
	if e.round == nil || e.round.Waiting() != table.WaitNothing {
		return nil
	}
	result, err := e.round.Result()
	e.round, e.setup.Jackpot = nil, result.Jackpot
	for _, seat := range result.Seats {
		e.net[seat.Seat] += seat.Net
		if len(result.Seats) > 1 {
			e.say("Seat %d stands at %+d dh.", seat.Seat, e.net[seat.Seat])
		}
	}
	if e.setup.Typed { // the dealer is at the keyboard
		e.say("The players stand at %+d dh.", e.total())
	} else {
		e.say("You stand at %+d dh.", e.total())
	}
	return err
}

// prompt says what the table is waiting for.
func (e *evening) prompt() {
	switch round := e.round; {
	case round == nil:
		e.say(`Enter to deal, "ante N", "trips N", "progressive on", "progressive off", help or quit`)
	case round.Due().Street == table.Flop:
		e.say("Type the three cards of the flop.")
	case round.Due().Street == table.River:
		e.say("Type the turn and river.")
	case round.Turn() == ultimate.Bank:
		e.say("Type the bank's two cards.")
	case round.Waiting() == table.WaitReveal:
		e.say("Type the two cards of seat %d.", round.Turn())
	default:
		view := round.View(round.Turn())
		if hole := view.Seat(view.Turn).Cards; hole.Set() != 0 {
			e.say("Seat %d, with %v: %v, hint or quit", view.Turn, hole, e.nameActions(view.Legal))
		} else {
			e.say("Seat %d: %v, hint or quit", view.Turn, e.nameActions(view.Legal))
		}
	}
}

// readLine obeys one line, or says why not. It returns io.EOF when the table closes.
func (e *evening) readLine(ctx context.Context) error {
	e.prompt()
	line, err := e.keyboard.ReadLine("> ")
	words := strings.Fields(strings.ToLower(line))
	switch first, rest := cut(words); {
	case errors.Is(err, script.ErrLongLine), errors.Is(err, script.ErrNotText): // the next line can still be read
	case err != nil:
		return err
	case sheet.Means(first, "{any of}quit|q|exit"):
		return io.EOF
	case sheet.Means(first, "{any of}commands|help"):
		e.say("%s", commandHelp)
	case sheet.Means(first, hintWords):
		err = e.hint(ctx, strings.Join(rest, " "))
	case sheet.Means(first, "{any of}undo") && len(rest) == 0:
		err = e.undo()
	default:
		before := e.tableState
		if e.round != nil {
			before.round = e.round.Clone()
		}
		if err = e.obey(words); err == nil {
			e.history = append(e.history[max(0, len(e.history)+1-maxUndos):], undoPoint{strings.TrimSpace(line), before})
		}
	}
	if errors.Is(err, errNotUnderstood) {
		e.say("%s", actionHelp)
	} else if err != nil {
		e.say("Refused: %v.", err)
	}
	return ctx.Err()
}

func (e *evening) hint(ctx context.Context, dead string) (err error) {
	if e.round == nil || e.round.Waiting() != table.WaitAction {
		return lang.Errorf("no player has a choice to make")
	}
	spot := e.round.View(e.round.Turn()).Spot()
	if spot.Hole.Set().Len() < len(spot.Hole) {
		return lang.Errorf("type the two cards of seat %d first", e.round.Turn())
	}
	if spot.Dead, err = card.ParseList(dead); err != nil {
		return err
	}
	return e.printAdvice(ctx, e.solver, spot)
}

func (e *evening) undo() error {
	last := len(e.history) - 1
	switch {
	case !e.setup.Typed:
		return lang.Errorf("this needs a real deck: start with -typed")
	case last < 0:
		return lang.Errorf("there is no line to take back")
	}
	point := e.history[last]
	e.tableState, e.history = point.before, e.history[:last]
	if e.round != nil {
		e.round.Listen(e.announce)
	}
	if point.line == "" {
		e.say("The deal is taken back.")
	} else {
		e.say("The line %.40q is taken back.", point.line)
	}
	return nil
}

// cut returns the first word, if there is one, and the others.
func cut(words []string) (first string, rest []string) {
	if len(words) == 0 {
		return "", nil
	}
	return words[0], words[1:]
}
