// Package narrate tells the events of a hand in plain English or French.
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
	say := n.phrases()
	switch e := event.(type) {
	case table.Started:
		return n.started(e)
	case table.Posted:
		return n.posted(e)
	case table.Dealt:
		return n.dealt(e)
	case table.BoardDealt:
		return fmt.Sprintf(choose(e.Redraw, say.redrawn, say.board), cmp.Or(say.streets[e.Street], say.community), n.Cards(e.Cards))
	case table.Acted:
		return n.acted(e)
	case table.Returned:
		return fmt.Sprintf(say.returned, n.subject(e.Seat), n.chips(e.Amount))
	case table.Shown:
		return fmt.Sprintf(say.shows, n.subject(e.Seat), n.Cards(e.Cards))
	case table.Killed:
		return fmt.Sprintf(say.killed, n.subject(e.Seat))
	case table.Exposed:
		return n.exposed(e)
	case table.Redealt:
		if e.Cards.Set() == 0 {
			return ""
		}
		return fmt.Sprintf(say.holds, n.subject(e.Seat), n.Cards(e.Cards))
	case table.Reshuffled:
		return choose(e.Muck == 0, say.reshuffled, say.reshuffledWithMuck)
	case table.Ruled:
		return n.Ruling(e.Ruling)
	case table.Rewound:
		return fmt.Sprintf(say.rewound, e.Ruling)
	case table.Awarded:
		return n.awarded(e)
	case table.Ended:
		return fmt.Sprintf(choose(e.Misdeal, say.misdeal, say.ended), n.stacks(e.Stacks))
	}
	return ""
}

// Ruling returns the house's explanation, under the ruling's number and the
// name of the player concerned.
func (n Narrator) Ruling(r table.Ruling) string {
	about := ""
	if name := n.Names[r.Seat]; name != "" {
		about = " (" + Text(name) + ")"
	}
	return fmt.Sprintf(n.phrases().ruled, r.Number, about, Text(n.House.Explain(r, n.Language)))
}

// Street returns the heading of a stud street after the first. No event has
// one, since each player's card is an event of its own.
func (n Narrator) Street(street table.Street) string { return n.phrases().studStreets[street] }

// Pot returns the sentence that tells the size of the pot.
func (n Narrator) Pot(amount table.Chips) string {
	return fmt.Sprintf(n.phrases().pot, n.chips(amount))
}

// Name returns the player's name, safe to print, or else "seat 3".
func (n Narrator) Name(seat table.Seat) string {
	if name := n.Names[seat]; name != "" {
		return Text(name)
	}
	return fmt.Sprintf(n.phrases().seat, seat)
}

// Cards returns the cards as the narrator's language prints them.
func (n Narrator) Cards(cards card.List) string {
	if n.Language == table.French {
		return cards.French()
	}
	return cards.String()
}

// subject is the name that opens a sentence.
func (n Narrator) subject(seat table.Seat) string {
	if n.Names[seat] != "" {
		return n.Name(seat)
	}
	return capitalise(n.Name(seat))
}

func (n Narrator) phrases() *phrasebook {
	if n.Language == table.French {
		return &french
	}
	return &english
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

func (n Narrator) started(e table.Started) string {
	say, stakes := n.phrases(), e.Stakes
	parts := []string{say.razz}
	if e.Game == table.Holdem {
		parts = []string{say.holdem[stakes.Limit], fmt.Sprintf(say.blinds, n.chips(stakes.SmallBlind), n.chips(stakes.BigBlind))}
	}
	if stakes.Limit == table.FixedLimit {
		parts = append(parts, fmt.Sprintf(say.bets, n.chips(stakes.SmallBet), n.chips(stakes.BigBet)))
	}
	switch button := e.Positions.Button; {
	case button.Valid() && e.Stacks[button] != 0:
		parts = append(parts, fmt.Sprintf(say.button, n.Name(button)))
	case button != table.NoSeat:
		parts = append(parts, fmt.Sprintf(say.deadButton, button))
	}
	return fmt.Sprintf(say.started, strings.Join(parts, ", "), n.stacks(e.Stacks))
}

func (n Narrator) posted(e table.Posted) string {
	say := n.phrases()
	phrase, known := say.posts[e.Kind]
	if !known {
		return ""
	}
	line := n.subject(e.Seat) + " " + fmt.Sprintf(phrase, n.chips(e.Amount))
	return line + choose(e.Amount < e.Due, say.allIn, "") + "."
}

func (n Narrator) dealt(e table.Dealt) string {
	say := n.phrases()
	var parts []string
	if e.Down.Set() != 0 {
		parts = append(parts, n.Cards(e.Down))
	}
	if len(e.Up) > 0 {
		parts = append(parts, fmt.Sprintf(say.faceUp, n.Cards(e.Up)))
	}
	if len(parts) == 0 {
		return ""
	}
	return fmt.Sprintf(say.dealt, n.subject(e.Seat), strings.Join(parts, say.and))
}

func (n Narrator) acted(e table.Acted) string {
	say := n.phrases()
	phrase := say.moves[e.Action.Move]
	switch {
	case !e.Opening || e.Action.Move != table.Raise:
	case e.Street != table.Third:
		phrase = say.opens
	case !e.AllIn: // which may fall short of completing
		phrase = say.completes
	}
	switch e.Action.Move {
	case table.Call, table.Raise, table.BringIn:
		phrase = fmt.Sprintf(phrase, n.chips(e.Action.To)) + choose(e.AllIn, say.allIn, "")
	case table.Announce:
		category := e.Action.Category
		phrase = fmt.Sprintf(phrase, choose(n.Language == table.French, category.French(), category.String()))
		if category == eval.NoCategory {
			phrase = say.announces
		}
	}
	if phrase == "" { // a show is told by the Shown event, which has the cards
		return ""
	}
	return n.subject(e.Seat) + " " + phrase + "."
}

func (n Narrator) exposed(e table.Exposed) string {
	if e.Seat == table.NoSeat {
		return fmt.Sprintf(n.phrases().stubExposed, n.Cards(e.Cards))
	}
	return fmt.Sprintf(n.phrases().exposed, n.subject(e.Seat), n.Cards(e.Cards))
}

func (n Narrator) awarded(e table.Awarded) string {
	say := n.phrases()
	var sentences []string
	for _, winner := range e.Winners {
		sentence := fmt.Sprintf(say.wins, n.subject(winner.Seat), n.chips(winner.Amount))
		if e.Number > 1 {
			sentence += fmt.Sprintf(say.sidePot, e.Number-1)
		}
		if hand := winner.Hand; len(hand.Cards) > 0 {
			sentence += fmt.Sprintf(say.with, choose(n.Language == table.French, hand.French, hand.English), n.Cards(hand.Cards))
		}
		sentences = append(sentences, sentence+".")
	}
	return strings.Join(sentences, " ")
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// capitalise is for the phrasebooks' own words, which begin with an ASCII letter.
func capitalise(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }
