package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/examples/internal/sheet"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/ultimate"
)

const actionHelp lang.Phrase = `Type one of those words, or c, f, h or q for short. "help" lists every command.
"3" bets three antes, "bet 300" that amount, and "bet" the most allowed.`

const commandHelp lang.Phrase = `Between rounds, for every player, or after "seat N" for one:
  ante 200, trips 50, progressive on   change bets; an Ante seats a new player
  side 20                              stake on the bet of -side
  seat 3 off                           the player leaves
In a round, for the seat on turn, or after "seat N" or "bank":
  check, fold, bet, bet 300, 3         act
  As Kd                                with -typed, name the cards that are seen
  hint, hint 7c 7d                     value each choice, with those cards dead
To call the floor, after "seat N" or "bank" where it concerns a hand:
  exposed, flashed                     the dealer, or the player, let a card be seen
  holds 3                              the hand has a wrong number of cards
  burn exposed, board early, board miscounted, misdeal
With -typed, "undo" takes back the last line. The suits are s ♠, h ♥, d ♦ and c ♣.`

var errNotUnderstood = errors.New("not a command")

// obey carries out a line that changes the table. An error leaves it as it was.
func (e *evening) obey(words []string) error {
	seat, words, err := readSeat(words)
	first, _ := cut(words)
	switch {
	case err != nil:
		return err
	case e.round == nil && seat == table.NoSeat && (first == "" || sheet.Means(first, "{any of}deal")):
		return e.startRound()
	case e.round == nil:
		return e.placeBets(seat, words)
	case sheet.Means(strings.Join(words, ""), "{any of}misdeal") && seat == table.NoSeat:
		return e.round.Misdeal()
	}
	if incident := readIncident(seat, words); incident.Kind != table.NoIncident {
		_, err := e.round.Report(incident)
		return err
	}
	cards, err := card.ParseList(strings.Join(words, " "))
	switch {
	case err == nil && len(cards) > 0:
		return e.nameCards(seat, cards)
	case slices.ContainsFunc(words, isCard): // and another is mistyped
		return err
	case e.round.Waiting() == table.WaitAction || seat != table.NoSeat:
		return e.act(seat, strings.Join(words, ""))
	case err == nil:
		return lang.Errorf("no card was typed")
	}
	return err
}

// readSeat takes "seat 3" or "bank" off the front of a line.
func readSeat(words []string) (table.Seat, []string, error) {
	first, rest := cut(words)
	switch {
	case sheet.Means(first, "{any of}bank"):
		return ultimate.Bank, rest, nil
	case !sheet.Means(first, "{any of}seat|box"):
		return table.NoSeat, words, nil
	}
	number, rest := cut(rest)
	seat, err := strconv.Atoi(strings.TrimSuffix(number, ":"))
	if err != nil || seat < 1 || seat > ultimate.MaxSeats {
		return table.NoSeat, nil, lang.Errorf("a seat is from 1 to %d, not %.40q", ultimate.MaxSeats, number)
	}
	return table.Seat(seat), rest, nil
}

// incidentWords is how the dealer reports each incident but a miscount.
var incidentWords = map[table.IncidentKind]lang.Phrase{
	table.CardExposed:  "{any of}exposed|card exposed",
	table.CardDropped:  "{any of}dropped|card dropped",
	table.CardFlashed:  "{any of}flashed|card flashed",
	table.BurnExposed:  "{any of}burn exposed",
	table.Premature:    "{any of}board early|board exposed",
	table.FourCardFlop: "{any of}board miscounted",
}

// readIncident returns an incident of no kind if the words are none.
func readIncident(seat table.Seat, words []string) table.Incident {
	first, rest := cut(words)
	number, _ := cut(rest)
	if count, err := strconv.Atoi(number); err == nil && sheet.Means(first, "{any of}holds|has") {
		return table.Incident{Kind: table.Miscount, Seat: seat, Count: count}
	}
	for kind, spellings := range incidentWords {
		if sheet.Means(strings.Join(words, " "), spellings) {
			return table.Incident{Kind: kind, Seat: seat}
		}
	}
	return table.Incident{}
}

// nameCards gives cards to a seat, or with none to whatever the round waits for.
func (e *evening) nameCards(seat table.Seat, cards card.List) error {
	switch {
	case !e.setup.Typed:
		return lang.Errorf("this needs a real deck: start with -typed")
	case seat != table.NoSeat:
		return e.round.Reveal(seat, cards...)
	case e.round.Waiting() == table.WaitCards:
		return e.round.DealCards(table.Cards{Board: cards})
	}
	return e.round.Reveal(e.round.Turn(), cards...)
}

// act takes an action by its name. Chips that make no legal bet, and a bet out of turn, go to the floor.
func (e *evening) act(seat table.Seat, word string) error {
	seat = cmp.Or(seat, e.round.Turn())
	legal, ante := e.round.Legal(), e.round.View(seat).Seat(seat).Ante
	action := readAction(word, legal, ante)
	chips := ante * table.Chips(action.Antes())
	var err error
	switch {
	case action == ultimate.NoAction:
		if chips, err = cmdline.Whole[table.Chips](strings.TrimSuffix(trimBetVerb(word), "dh")); err != nil || chips < minPutOut(ante) {
			return errNotUnderstood
		}
	case seat == legal.Seat && !legal.Can(action):
		return lang.Errorf("seat %d may %v, not %v, U2", seat, lang.OneOf(legal.Actions.List()), action)
	case seat == legal.Seat || chips == 0:
		return e.round.Act(seat, action)
	}
	_, err = e.round.PutOut(seat, chips)
	return err
}

// minPutOut is the least number that is read as chips. A smaller one, such as
// 5 at an ante of 100, is a slip for a number of antes, and must not bind.
func minPutOut(ante table.Chips) table.Chips { return min(ante, 10) }

// readAction takes a number for antes, or for an amount if only that makes a legal bet.
func readAction(word string, legal ultimate.Legal, ante table.Chips) (action ultimate.Action) {
	switch {
	case sheet.Means(word, "{any of}check|c"):
		return ultimate.Check
	case sheet.Means(word, "{any of}fold|f"):
		return ultimate.Fold
	}
	size := trimBetVerb(word)
	if word == "b" || size == "" && word != "" {
		return slices.Max(append(legal.Actions.List(), ultimate.Bet1x))
	}
	for _, unit := range sheet.Spellings("{any of}antes|ante|x") {
		size = strings.TrimSuffix(size, unit)
	}
	if action.UnmarshalText([]byte("bet"+size+"x")) == nil && legal.Can(action) {
		return action
	}
	for _, bet := range legal.Actions.List() {
		if amount := ante * table.Chips(bet.Antes()); amount > 0 && fmt.Sprint(amount) == strings.TrimSuffix(trimBetVerb(word), "dh") {
			return bet
		}
	}
	return action
}

func trimBetVerb(word string) string {
	for _, verb := range sheet.Spellings("{any of}bet|raise") {
		word = strings.TrimPrefix(word, verb)
	}
	return word
}
