package script

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
)

const (
	aSeat     = "a seat"
	anAmount  = "an amount"
	aNumber   = "a whole number"
	aDuration = "a number of seconds"
	someCards = "cards, such as As Td 7c"
	theEnd    = "the end of the command"
)

var noneWord = word("none, -")

func isInteger(token string) bool {
	digits := strings.TrimPrefix(token, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// integer converts a token that is one, and refuses it outside 0 to most.
func (p *parser) integer(token string, most int64) int64 {
	n, err := strconv.ParseInt(token, 10, 64)
	if err != nil || n < 0 || n > most {
		p.refuse(refusedf("%.40s is not from 0 to %d", token, most))
		return 0
	}
	return n
}

func (p *parser) number() int {
	token := p.peek()
	if !isInteger(token) {
		p.want(aNumber)
		return 0
	}
	p.next()
	return int(p.integer(token, math.MaxInt32))
}

var thousands = regexp.MustCompile(`^\d{1,3}(,\d{3})+$`)

// amount reads an amount that stands alone, and so may have commas between its thousands.
func (p *parser) amount() table.Chips {
	if token := p.peek(); strings.Contains(token, ",") && thousands.MatchString(token) {
		p.next()
		return table.Chips(p.integer(strings.ReplaceAll(token, ",", ""), int64(table.MaxChips)))
	}
	return p.listedAmount()
}

// amountInWords reads as many words as make an amount, such as "deux mille", or else returns 0.
func (p *parser) amountInWords() (amount table.Chips) {
	const longest = 20
	var words []string
	for ahead := *p; !ahead.done() && len(words) < longest; {
		words = append(words, plain(ahead.next()))
		text := strings.Join(words, " ")
		if speech, err := table.ParseSpeech(text); err == nil && speech.Word == table.NoWord && strings.ContainsFunc(text, unicode.IsLetter) {
			amount, p.rest = speech.Amount, ahead.rest
		}
	}
	return amount
}

// listedAmount reads one amount of a list, in which "500,300" could be one or two.
func (p *parser) listedAmount() table.Chips {
	token := p.peek()
	switch {
	case isInteger(token):
		p.next()
		return table.Chips(p.integer(token, int64(table.MaxChips)))
	case strings.ContainsAny(token, ".,"):
		p.want("a whole amount in digits alone")
	default:
		p.want(anAmount)
	}
	return 0
}

// pair reads two amounts, which a slash may join as in "50/100".
func (p *parser) pair() (small, big table.Chips) {
	p.rest = strings.Replace(p.rest, "/", " ", 1)
	return p.amount(), p.amount()
}

func (p *parser) atSeat() bool {
	token := p.peek()
	return isInteger(token) || p.names.seat(token) != table.NoSeat
}

func (p *parser) seat() table.Seat {
	if !p.atSeat() {
		p.want(aSeat)
		return table.NoSeat
	}
	token := p.peek()
	p.next()
	if !isInteger(token) {
		return p.names.seat(token)
	}
	n, err := strconv.ParseUint(token, 10, 8)
	if err != nil || !table.Seat(n).Valid() {
		p.refuse(refusedf("there is no seat %.40s: they run from 1 to %d",
			token, table.MaxSeats))
		return table.NoSeat
	}
	return table.Seat(n)
}

func (p *parser) seatOrNone() table.Seat {
	if p.accept(noneWord) {
		return table.NoSeat
	}
	return p.seat()
}

func (p *parser) seats() table.SeatSet {
	if p.accept(noneWord) {
		return 0
	}
	seats := p.seat().Set()
	for p.atSeat() {
		seats |= p.seat().Set()
	}
	return seats
}

// duration reads seconds, or a time with its units such as "1m10s".
func (p *parser) duration() time.Duration {
	token := p.peek()
	if strings.Trim(token, "-.0123456789") == "" {
		token += "s"
	}
	d, err := time.ParseDuration(token)
	if err != nil {
		p.want(aDuration)
		return 0
	}
	p.next()
	if d < 0 {
		p.refuse(refusedf("time does not run backwards"))
	}
	return d
}

func spellDuration(d time.Duration) string {
	if d%time.Second == 0 {
		return strconv.FormatInt(int64(d/time.Second), 10)
	}
	return d.String()
}

func spellsCards(token string) bool {
	var syntax *card.SyntaxError
	cards, err := card.ParseList(token)
	return !errors.As(err, &syntax) && (err != nil || len(cards) > 0)
}

func (p *parser) atCards() bool { return spellsCards(p.peek()) }

// cards reads cards for as long as there are any, and one at least.
func (p *parser) cards() card.List {
	var tokens []string
	for p.atCards() {
		tokens = append(tokens, p.next())
	}
	if len(tokens) == 0 {
		p.want(someCards)
	}
	cards, err := card.ParseList(strings.Join(tokens, " "))
	if err != nil {
		p.refuse(err)
	}
	return cards
}

func (p *parser) cardsIfAny() card.List {
	if !p.atCards() {
		return nil
	}
	return p.cards()
}

// lastCards reads cards to the end of the command, or the word "none".
func (p *parser) lastCards() card.List {
	if p.accept(noneWord) {
		return nil
	}
	cards := p.cards()
	if !p.done() {
		p.want(someCards)
	}
	return cards
}

// reason reads the rest of the command as free text, which may be in double quotes.
func (p *parser) reason() string {
	text := p.rest
	if text == "" {
		p.want("the director's reason")
	}
	p.rest = ""
	if commandEnd(text+";") > len(text) {
		p.fail(malformedf("a double quote is not closed"))
	}
	if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return unquoted
	}
	return text
}

func (p *parser) card() card.Card {
	cards := p.cards()
	if len(cards) > 1 {
		p.fail(malformedf("expected one card, not %d", len(cards)))
	}
	if len(cards) == 0 {
		return card.Unknown
	}
	return cards[0]
}
