// Package narrate tells the events of a hand in words, in any language that
// package lang holds.
//
// Start with [Narrator.Sink], which goes into a hand's setup and writes a line
// for each event. [Narrator.Tell] words one event.
package narrate

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// Narrator puts events into words. The zero Narrator speaks English, calls
// players by their seats, and explains rulings as the default house does.
//
// It tells whatever an event holds, so pass secrets through [table.Conceal] first.
type Narrator struct {
	Language table.Language
	House    rules.House
	Names    map[table.Seat]string    // a seat with no name goes by its number
	Amount   func(table.Chips) string // nil prints whole chips
}

// Sink returns a sink that writes a line to w for each event worth telling, as
// viewer may know it.
func (n Narrator) Sink(w io.Writer, viewer table.Seat) table.Sink {
	return func(event table.Event) {
		if line := n.Tell(table.Conceal(event, viewer)); line != "" {
			fmt.Fprintln(w, line)
		}
	}
}

// Tell returns the event as one line that is safe to print on a terminal. It is
// empty if there is nothing to tell, as for a deal of unseen cards.
func (n Narrator) Tell(event table.Event) string {
	say := n.Language
	switch e := event.(type) {
	case table.Started:
		return n.started(e)
	case table.Posted:
		return n.sentence(posts[e.Kind], e.Seat, n.chips(e.Amount), e.Amount < e.Due)
	case table.Dealt:
		return n.dealt(e)
	case table.BoardDealt:
		name := cmp.Or(boardNames[e.Street], "Community card")
		if e.Redraw {
			return say.Sprintf("%s, drawn again: %s.", name, e.Cards)
		}
		return say.Sprintf("%s: %s.", name, e.Cards)
	case table.Acted:
		return n.acted(e)
	case table.Returned:
		return say.Sprintf("%s takes back %s.", n.subject(e.Seat), n.chips(e.Amount))
	case table.Removed:
		return say.Sprintf("%s forfeits %s, which leave play.", n.subject(e.Seat), n.chips(e.Amount))
	case table.Shown:
		return say.Sprintf("%s shows %s.", n.subject(e.Seat), e.Cards)
	case table.Killed:
		return say.Sprintf("%s has a dead hand.", n.subject(e.Seat))
	case table.Exposed:
		if e.Seat == table.NoSeat {
			return say.Sprintf("Everybody sees %s.", e.Cards)
		}
		return say.Sprintf("%s has %s exposed.", n.subject(e.Seat), e.Cards)
	case table.Redealt:
		if e.Cards.Set() != 0 {
			return say.Sprintf("%s now holds %s.", n.subject(e.Seat), e.Cards)
		}
	case table.Reshuffled:
		if e.Muck != 0 {
			return say.Sprintf("The stub is shuffled with the muck.")
		}
		return say.Sprintf("The stub is shuffled.")
	case table.Ruled:
		return n.Ruling(e.Ruling)
	case table.Rewound:
		return say.Sprintf("Ruling %d is overruled, and play backs up to it.", e.Ruling)
	case table.Awarded:
		return n.awarded(e)
	case table.Ended:
		if e.Misdeal {
			return say.Sprintf("Misdeal: all chips go back. Stacks: %s.", n.stacks(e.Stacks))
		}
		return say.Sprintf("Stacks: %s.", n.stacks(e.Stacks))
	}
	return ""
}

// Ruling returns the house's explanation, under the ruling's number and the
// name of the player concerned.
func (n Narrator) Ruling(r table.Ruling) string {
	about := ""
	if name := n.Names[r.Seat]; name != "" {
		about = " (" + name + ")"
	}
	return Text(n.Language.Sprintf("Ruling %d%s: %s", r.Number, about, rules.Wording{Language: n.Language, Names: n.Names}.Explain(n.House, r)))
}

// Street returns the heading of a stud street after the first. No event has
// one, since each player's card is an event of its own.
func (n Narrator) Street(street table.Street) string { return n.Language.Sprint(studHeadings[street]) }

// Pot returns the sentence that tells the size of the pot.
func (n Narrator) Pot(amount table.Chips) string {
	return n.Language.Sprintf("The pot is %s.", n.chips(amount))
}

// Name returns the player's name, safe to print, or else "seat 3".
func (n Narrator) Name(seat table.Seat) string {
	if name := n.Names[seat]; name != "" {
		return Text(name)
	}
	return n.Language.Sprintf("seat %d", seat)
}

// Cards returns the cards as the narrator's language prints them.
func (n Narrator) Cards(cards card.List) string { return n.Language.Sprint(cards) }

// subject is the name that opens a sentence.
func (n Narrator) subject(seat table.Seat) string {
	if n.Names[seat] != "" {
		return n.Name(seat)
	}
	return lang.Capitalise(n.Name(seat))
}

// sentence tells what a player does. It is empty if phrase is.
func (n Narrator) sentence(phrase lang.Phrase, seat table.Seat, object string, allIn bool) string {
	if phrase == "" {
		return ""
	}
	line := n.Language.Sprintf(string(phrase), n.subject(seat), object)
	if allIn {
		line = n.Language.Sprintf("%s and is all-in", line)
	}
	return line + "."
}

func (n Narrator) chips(amount table.Chips) string {
	if n.Amount != nil {
		return n.Amount(amount)
	}
	return strconv.FormatInt(int64(amount), 10)
}

func (n Narrator) stacks(stacks table.Stacks) string {
	var each []string
	for seat, stack := range stacks {
		if stack != 0 {
			each = append(each, fmt.Sprintf("%s (%s)", n.Name(table.Seat(seat)), n.chips(stack)))
		}
	}
	return strings.Join(each, ", ")
}

// Game returns the game's title, with the limit if it can be played in several.
func (n Narrator) Game(game table.Game, limit table.Limit) string {
	if format, known := limitNames[limit]; known && game.HasBlinds() {
		return n.Language.Sprintf(string(format), game.TitleIn(n.Language))
	}
	return game.TitleIn(n.Language)
}

func (n Narrator) started(e table.Started) string {
	say, stakes := n.Language, e.Stakes
	parts := []string{n.Game(e.Game, stakes.Limit)}
	if e.Game.Description().Opener == table.LeftOfButton && e.Positions.SmallBlind == table.NoSeat {
		parts = append(parts, say.Sprintf("button blind %s", n.chips(stakes.BigBlind)))
	} else if e.Game.HasBlinds() {
		parts = append(parts, say.Sprintf("blinds %s/%s", n.chips(stakes.SmallBlind), n.chips(stakes.BigBlind)))
	}
	if stakes.Limit == table.FixedLimit {
		parts = append(parts, say.Sprintf("bets %s/%s", n.chips(stakes.SmallBet), n.chips(stakes.BigBet)))
	}
	switch button := e.Positions.Button; {
	case button.Valid() && e.Stacks[button] != 0:
		parts = append(parts, say.Sprintf("%s has the button", n.Name(button)))
	case button != table.NoSeat:
		parts = append(parts, say.Sprintf("dead button on seat %d", button))
	}
	return say.Sprintf("%s. Stacks: %s.", strings.Join(parts, ", "), n.stacks(e.Stacks))
}

func (n Narrator) dealt(e table.Dealt) string {
	say, seen := n.Language, e.Down.Set() != 0
	cards := say.Sprintf("%s face up", e.Up)
	switch {
	case seen && len(e.Up) > 0:
		cards = say.Sprintf("%s and %s", e.Down, cards)
	case seen:
		cards = say.Sprint(e.Down)
	case len(e.Up) == 0:
		return ""
	}
	return say.Sprintf("%s is dealt %s.", n.subject(e.Seat), cards)
}

// acted is empty for a show, which the Shown event tells with the cards.
func (n Narrator) acted(e table.Acted) string {
	move := e.Action.Move
	phrase, opens := moves[move], e.Opening && move == table.Raise
	switch {
	case move == table.Announce && e.Action.Category == eval.NoCategory:
		phrase = "%s announces the hand"
	case move == table.Announce:
		return n.sentence("%s announces %s", e.Seat, n.Language.Sprint(e.Action.Category), false)
	case opens && e.Street != table.Third:
		phrase = "%s bets %s"
	case opens && !e.AllIn: // an all-in may fall short of completing
		phrase = "%s completes to %s"
	}
	wagers := move == table.Call || move == table.Raise || move == table.BringIn
	return n.sentence(phrase, e.Seat, n.chips(e.Action.To), wagers && e.AllIn)
}
