package rules_test

import (
	"fmt"
	"testing"

	"github.com/croupier/croupier/table"
)

// P5, TDA56: only the first motion of a bet counts, and of a splash only the
// first chip. Under TDA the director may take a splash whole instead.
func TestPropertyP5OnlyTheFirstMotionCounts(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		seat, a, b, _ := d.dealToAGesture()
		extra := d.article("P5", "TDA56")
		d.expectAlike(seat, fmt.Sprintf("pushes %d then pushes %d", a, b), fmt.Sprint("pushes ", a), extra)
		d.expectAlike(seat, fmt.Sprintf("pushes %d %d then pushes %d then says all-in", a, a, b), fmt.Sprint("pushes 2x", a), extra)
		d.expectAlike(seat, fmt.Sprintf("says raise then pushes %d then pushes %d", a, b), fmt.Sprint("says raise and pushes ", a), extra)
		first, whole := d.outcomeOf(seat, fmt.Sprint("pushes ", a)), d.outcomeOf(seat, fmt.Sprint("pushes ", a, b))
		d.do("%d splashes %d %d", seat, a, b)
		d.expect("remedy %s; cites %s", first, extra)
		if d.followsTDA() && first != whole {
			d.expect("referral %s or %s", first, whole)
		} else {
			d.expect("referral none")
		}
	})
}

// P8, TDA40: words said before or with the chips set the action, however the
// chips then come. Words said afterwards count for nothing.
func TestPropertyP8WordsOutrankChips(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		seat, a, b, to := d.dealToAGesture()
		words := oneOf(d, "words", fmt.Sprint("says raise ", to), "says call", "says all-in", fmt.Sprint("says ", to))
		article := d.article("P8", "TDA40")
		d.expectAlike(seat, fmt.Sprintf("%s then pushes %d then splashes %d %d", words, a, b, a), words, article)
		d.expectAlike(seat, fmt.Sprintf("%s and pushes %d %d", words, a, b), words, article)
		d.expectAlike(seat, fmt.Sprintf("pushes %d %d then %s", a, b, words), fmt.Sprint("pushes ", a, b), article)
		d.expectAlike(seat, fmt.Sprintf("%s then says raise %d", words, 2*to), words, article)

		size := oneOf(d, "size", fmt.Sprint("says raise ", to), "says all-in", "says pot")
		d.expectAlike(seat, "says raise then "+size, size, article)
		d.expectAlike(seat, fmt.Sprint("says raise then says ", to), fmt.Sprint("says raise ", to), article)
		d.expectAlike(seat, "says raise then says call", "says raise", article)

		heard, chips := d.outcomeOf(seat, "says all-in"), d.outcomeOf(seat, fmt.Sprint("pushes ", a))
		if d.do("%d mumbles all-in and pushes %d", seat, a); d.followsTDA() {
			d.expect("referral %s or %s", heard, chips)
		}
	})
}

// dealToAGesture returns a deep player on turn, two chips to bet with, and a legal raise.
func (d *dealer) dealToAGesture() (seat table.Seat, a, b, raise table.Chips) {
	if d.dealDeep(2, 2); d.sometimes("on the flop", 2) {
		d.callRound()
	}
	a = oneOf(d, "first chip", d.bigBlind, d.bigBlind+d.chip, 3*d.bigBlind)
	return d.turn(), a, d.chips("second chip", 1, 50), 2*d.bigBlind + d.chips("more", 0, 50)
}

// outcomeOf returns the ruling that a gesture would get, as a script spells it.
func (d *dealer) outcomeOf(seat table.Seat, gesture string) string {
	d.accept("%d %s", seat, gesture)
	ruling := told[table.Ruled](d).Ruling
	switch action := ruling.Action; {
	case action.Move == table.NoMove:
		return ruling.Remedy.String()
	case action.To == 0:
		return action.Move.String()
	default:
		return fmt.Sprintf("%v %d", action.Move, action.To)
	}
}

func (d *dealer) expectAlike(seat table.Seat, gesture, plain, article string) {
	want := d.outcomeOf(seat, plain)
	d.suppose(func() {
		d.do("%d %s", seat, gesture)
		d.expect("remedy %s; cites %s", want, article)
	})
}

// P8, TDA43, TDA54, TDA55: words bind. An amount above the stack is all-in, "call"
// with nothing to call checks, and "check" facing a bet rules a raise out. "Pot" is
// the pot in pot-limit. Under TDA "raise" with too small an amount is still a raise.
func TestPropertyP8WordsBind(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		for s := range d.turns(potLimit, noLimit) {
			d.suppose(func() { d.tryWords(s) })
		}
	})
}

func (d *dealer) tryWords(s *turn) {
	switch words := oneOf(d, "words", "raise", "check", "pot", "call", "all-in", "too much"); {
	case words == "raise":
		to, _ := d.near(d.chip, s.reach, s.smallestRaise(), s.toMatch, s.reach)
		if d.do("%d says raise %d", s.seat, to); s.tda {
			d.expectRaise(s, to)
		} else {
			d.expectWorth(s, to)
		}
	case words == "check" && s.wager() < s.toMatch:
		d.do("%d says check", s.seat)
		d.expect("turn %d; raise none; call %d; cites TDA55", s.seat, min(s.toMatch, s.reach))
	case words == "check", words == "call":
		d.do("%d says %s", s.seat, words)
		d.expectCall(s)
	case words == "pot" && s.game == potLimit, words == "all-in":
		d.do("%d says %s", s.seat, words)
		d.expectRaise(s, s.reach)
	default:
		d.do("%d says %d", s.seat, s.reach+d.chip)
		d.expectRaise(s, s.reach)
	}
}

// P8, TDA43, TDA54: "raise" alone, or "pot" in no-limit, keeps the turn and binds
// the player to raise. Their first motion sets the size, at the smallest raise or more.
func TestPropertyP8RaiseAloneBindsToTheSmallestRaise(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		for s := range d.turns(noLimit) {
			if !s.mayRaise() {
				continue
			}
			word := oneOf(d, "word", "raise", "pot")
			to, _ := d.near(s.wager()+d.chip, s.reach, s.smallestRaise(), s.toMatch, s.reach)
			d.suppose(func() {
				if d.sometimes("in one gesture", 2) {
					d.do("%d says %s then pushes %d", s.seat, word, to-s.wager())
				} else {
					d.do("%d says %s", s.seat, word)
					d.expect("remedy must-raise; turn %d", s.seat)
					d.do("%d pushes %d", s.seat, to-s.wager())
				}
				d.expectRaise(s, to)
			})
		}
	})
}

// TDA57, in every house: "five" is the largest of 5, 50, 500… that the pot
// covers, and never less than the smallest bet.
func TestPropertyTDA57ShorthandIsTheLargestWithinThePot(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		digit := table.Chips(d.number("digit", 1, 9))
		pot, _ := d.near(41, deepStack, 100*digit, 10*digit, 1000*digit)
		d.do("blinds 10 20")
		d.sitDeep(table.Seats(1, 2))
		d.do("button 1; deal; fine 1 %d because it sets the pot; call; check; says %d shorthand", pot-40, digit)
		want := table.Chips(0)
		for _, reading := range []table.Chips{10 * digit, 100 * digit, 1000 * digit} {
			if want < 20 || reading <= pot {
				want = reading
			}
		}
		d.expect("wager 2 %d; cites TDA57", want)
	})
}

// P6, TDA58: saying "fold" or throwing the cards away kills the hand at once, even out of turn.
func TestPropertyP6FoldIsFinal(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		for s := range d.turns(noLimit, razzLimit) {
			d.suppose(func() {
				seat := d.anyOf("seat", s.live&^s.allIn)
				way, tda := oneOf(d, "way", "says fold", "throws cards"), "TDA58"
				if way == "throws cards" && seat == d.lastRaiser() {
					tda = "TDA15"
				}
				d.do("%d %s", seat, way)
				d.expect("live %v; cites %s", s.live&^seat.Set(), d.article("P6", tda))
			})
		}
	})
}

// lastRaiser returns who made the last bet or raise of this street, if anybody did.
func (d *dealer) lastRaiser() (raiser table.Seat) {
	for _, event := range d.told {
		switch e := event.(type) {
		case table.Started:
			raiser = table.NoSeat
		case table.Acted:
			if e.Action.Move == table.Raise && e.Street == d.street() {
				raiser = e.Seat
			}
		}
	}
	return raiser
}
