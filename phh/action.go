package phh

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/enum"
)

// Verb is what an [Action] does.
type Verb uint8

// The verbs, each with its notation.
const (
	NoVerb      Verb = iota // an empty action, or commentary alone
	DealHole                // d dh p1 AsKs
	DealBoard               // d db 2c7d9h
	BringIn                 // p1 pb
	Fold                    // p1 f
	CheckOrCall             // p1 cc
	Raise                   // p1 cbr 300
	Show                    // p1 sm AsKs, or with no Cards p1 sm -
	Muck                    // p1 sm
)

var verbNames = enum.New[Verb]("verb", "none", "deal-hole", "deal-board", "bring-in", "fold", "check-or-call", "raise", "show", "muck")

func (v Verb) String() string { return verbNames.String(v) }

func (v Verb) deals() bool { return v == DealHole || v == DealBoard }

var verbCodes = [...]string{
	DealHole: "dh", DealBoard: "db", BringIn: "pb", Fold: "f", CheckOrCall: "cc", Raise: "cbr", Show: "sm", Muck: "sm",
}

// Action is one entry of a history's actions.
type Action struct {
	Verb       Verb
	Player     int // from 1
	Cards      card.List
	To         table.Chips // the street's total after a Raise
	Commentary string
}

var errNotation = errors.New("want one of d dh pN CARDS, d db CARDS, pN pb, pN f, pN cc, pN cbr AMOUNT and pN sm [CARDS]")

// parseAction leaves the amount of a raise for the caller to scale.
func parseAction(text string) (a Action, to decimal, err error) {
	text, commentary, _ := strings.Cut(text, "#")
	a.Commentary = strings.TrimSpace(commentary)
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return a, to, nil
	}
	if len(words) == 1 {
		return a, to, errNotation
	}
	actor, rest := words[0], words[2:]
	a.Verb = Verb(max(slices.Index(verbCodes[:], words[1]), 0))
	if a.Verb == NoVerb || (actor == "d") != a.Verb.deals() {
		return a, to, errNotation
	}
	if a.Verb == DealHole && len(rest) > 0 {
		actor, rest = rest[0], rest[1:]
	}
	if a.Verb != DealBoard {
		if a.Player, err = parsePlayer(actor); err != nil {
			return a, to, err
		}
	}
	to, err = a.parseArgument(strings.Join(rest, " "))
	return a, to, err
}

func (a *Action) parseArgument(argument string) (to decimal, err error) {
	takesNone := a.Verb == BringIn || a.Verb == Fold || a.Verb == CheckOrCall
	switch {
	case a.Verb == Show && argument == "":
		a.Verb = Muck
	case a.Verb == Show && argument == "-":
	case takesNone != (argument == ""):
		err = errNotation
	case a.Verb == Raise:
		to, err = parseDecimal(argument)
	case argument != "":
		a.Cards, err = card.ParseList(argument)
	}
	return to, err
}

func parsePlayer(word string) (int, error) {
	digits, ok := strings.CutPrefix(word, "p")
	n, err := strconv.ParseUint(digits, 10, 8)
	if !ok || err != nil || n == 0 {
		return 0, fmt.Errorf("%.20q is not a player such as p1", word)
	}
	return int(n), nil
}

// notation returns the action as a file spells it.
func (a Action) notation(spell func(table.Chips) string) string {
	var text string
	switch a.Verb {
	case NoVerb:
	case DealHole:
		text = fmt.Sprintf("d dh p%d %s", a.Player, runTogether(a.Cards))
	case DealBoard:
		text = "d db " + runTogether(a.Cards)
	case Raise:
		text = fmt.Sprintf("p%d cbr %s", a.Player, spell(a.To))
	case Show:
		text = fmt.Sprintf("p%d sm %s", a.Player, runTogether(a.Cards))
	case BringIn, Fold, CheckOrCall, Muck:
		text = fmt.Sprintf("p%d %s", a.Player, verbCodes[a.Verb])
	}
	if a.Commentary != "" {
		text = strings.TrimSpace(text + " # " + a.Commentary)
	}
	return text
}

func runTogether(cards card.List) string {
	if len(cards) == 0 {
		return "-"
	}
	return strings.ReplaceAll(cards.String(), " ", "")
}
