package rules_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/croupier/croupier/table"
)

// P20, TDA32: over any arrivals and exits, the big blind goes to the next
// player round the table. Nobody skips it, and nobody pays it twice in a row.
func TestPropertyP20NobodySkipsOrRepeatsTheBigBlind(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			want := h.now
			want.BigBlind = clockwise(h.seated, h.last.BigBlind)[0]
			d.expectPositions(want)
			d.expect("wager %d %d", want.BigBlind, d.view().Stakes.BigBlind)
		}
	})
}

// P20, TDA32: the small blind falls where the big blind was, and is not posted
// if that seat is empty. The button falls where the small blind was, empty or not.
func TestPropertyP20SmallBlindAndButtonFollow(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			if h.dealtIn.Len() == 2 {
				continue // P22
			}
			d.expectPositions(table.Positions{Button: h.last.SmallBlind, SmallBlind: h.last.BigBlind, BigBlind: h.now.BigBlind})
			if stakes := d.view().Stakes; h.seated.Has(h.last.BigBlind) {
				d.expect("wager %d %d; pot %d", h.last.BigBlind, stakes.SmallBlind, stakes.SmallBlind+stakes.BigBlind)
			} else {
				d.expect("pot %d", stakes.BigBlind)
			}
		}
	})
}

// P19, TDA10: everybody plays at once, except those who sit between the button
// and the small blind. The big blind never waits, and if waiting would leave
// one player, nobody does.
func TestPropertyP19OnlyThoseBehindTheButtonWait(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			button, smallBlind := h.last.SmallBlind, h.last.BigBlind
			round := clockwise(allSeats, button)
			between := table.Seats(round[:slices.Index(round, smallBlind)]...)
			playing := h.seated&^between | h.now.BigBlind.Set()
			if playing.Len() == 1 {
				playing = h.seated
			}
			d.expect("live %v", playing)
		}
	})
}

// P22, TDA34: heads-up, whoever is not the big blind has the button and posts
// the small blind. They act first before the flop, and last after it.
func TestPropertyP22HeadsUpButtonPostsTheSmallBlind(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			if h.dealtIn.Len() > 2 {
				continue
			}
			big := h.now.BigBlind
			other := (h.dealtIn &^ big.Set()).First()
			d.expectPositions(table.Positions{Button: other, SmallBlind: other, BigBlind: big})
			d.expect("wager %d %d; turn %d", other, d.view().Stakes.SmallBlind, other)
			d.suppose(func() {
				d.callRound()
				d.expect("turn %d", big)
			})
		}
	})
}

// C2: action starts left of the big blind before the flop, and left of the
// button after it, even where the button is on an empty seat.
func TestPropertyC2ActionStartsFromTheButton(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		for h := range d.hands() {
			d.expect("turn %d", clockwise(h.dealtIn, h.now.BigBlind)[0])
			if d.sometimes("see the flop", 4) {
				d.callRound()
				d.expect("turn %d", clockwise(h.dealtIn, h.now.Button)[0])
			}
		}
	})
}

// P21, P28: the button moves only when play resumes, so a break changes
// nothing: not with a new level, a chip race, or players leaving and coming back.
func TestPropertyP21ABreakDoesNotMoveTheButton(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		seats := d.drawSeats(2, table.MaxSeats)
		d.do("blinds 10 20")
		d.sitDeep(seats)
		button := d.anyOf("button", seats)
		d.do("button %d; deal", button)
		d.expectPositions(firstPositions(seats, button))
		for _, chip := range []int{2, 10} {
			d.foldRound()
			absent := d.anyOf("absent", seats)
			d.do(oneOf(d, "break", "away %[1]d; back %[1]d", "race %[2]d", "blinds 20 40; standing %[1]d; race %[2]d; back %[1]d"), absent, chip)
			d.do("deal")
			button = clockwise(seats, button)[0]
			d.expectPositions(firstPositions(seats, button))
		}
	})
}

// A1, C2: the first button is drawn among the players, or put where the director
// says. The blinds are the next two players, and heads-up the button is one of them.
func TestPropertyA1FirstButtonSetsTheBlinds(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		seats := d.drawSeats(2, table.MaxSeats)
		d.setBlinds()
		d.sitDeep(seats)
		if d.sometimes("a hand first", 2) {
			d.do("deal")
			drawn := d.view().Positions.Button
			d.must(seats.Has(drawn), "the button was drawn for seat %d, which is empty", drawn)
			d.expectPositions(firstPositions(seats, drawn))
			d.foldRound()
		}
		button := d.anyOf("button", allSeats)
		d.do("button %d; deal", button)
		if seats.Len() == 2 && !seats.Has(button) {
			button = clockwise(seats, button)[0]
		}
		d.expectPositions(firstPositions(seats, button))
		d.expect("live %v", seats)
	})
}

// nextHand is a hand that has just been dealt, at a table that has played before.
type nextHand struct {
	last, now       table.Positions
	seated, dealtIn table.SeatSet
}

// hands plays on at a table where players come, go and bust, and stops after each deal but the first.
func (d *dealer) hands() iter.Seq[nextHand] {
	h := nextHand{seated: d.drawSeats(2, 6)}
	d.do("chip %d; blinds 10 20", oneOf(d, "chip", 1, 5))
	d.sitDeep(h.seated)
	d.do("button %d; deal", d.anyOf("button", h.seated))
	return func(yield func(nextHand) bool) {
		for range d.number("hands", 1, 6) {
			h.last = d.view().Positions
			h.seated &^= d.endHand()
			h.seated = d.comeAndGo(h.seated, h.last)
			d.do("deal")
			h.now, h.dealtIn = d.view().Positions, d.view().Live
			if !yield(h) {
				return
			}
		}
	}
}

// endHand has the director award the pot, and returns the seat of a player who busts, if any.
func (d *dealer) endHand() table.SeatSet {
	loser, live := d.turn(), d.view().Live
	winner := d.anyOf("winner", live&^loser.Set())
	if stacks := d.stacks(); d.sometimes("bust", 5) && stacks[loser] < stacks[winner] {
		d.do("%d all-in", loser)
		for d.turn() != winner {
			d.do("fold")
		}
		d.do("%d call; award %d because the cards say so", winner, winner)
		return loser.Set()
	}
	d.do("award %d because the others fold", winner)
	return 0
}

// comeAndGo fills and empties seats, mostly near the button and the blinds, and leaves two players or more.
func (d *dealer) comeAndGo(seated table.SeatSet, last table.Positions) table.SeatSet {
	near := slices.Concat([]table.Seat{last.BigBlind, last.SmallBlind}, clockwise(allSeats, last.SmallBlind))
	for changes := d.number("changes", 0, 4); changes > 0 || seated.Len() < 2; changes-- {
		seat := oneOf(d, "seat", near...)
		if changes <= 0 || d.sometimes("anywhere", 4) && seated != allSeats {
			seat = d.anyOf("empty seat", allSeats&^seated)
		}
		if seated.Has(seat) {
			d.do("leave %d", seat)
		} else {
			d.do("seat %d %d", seat, deepStack)
		}
		seated ^= seat.Set()
	}
	return seated
}

func (d *dealer) expectPositions(want table.Positions) {
	got, smallBlind := d.view(), "-"
	if got.Seat(want.SmallBlind).Seat != table.NoSeat {
		smallBlind = fmt.Sprint(want.SmallBlind)
	}
	d.expect("positions %d %s %d", want.Button, smallBlind, want.BigBlind)
	d.must(got.Positions == want, "the dead small blind is on seat %d, not %d", got.Positions.SmallBlind, want.SmallBlind)
}
