package rules_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/croupier/croupier/table"
)

// dealFlat seats three to six deep stacks from seat 1, with the button on the last, and deals.
func (d *dealer) dealFlat() (players int) {
	d.setBlinds()
	players = d.number("players", 3, 6)
	d.sitDeep(allSeats & (1<<(players+1) - 1))
	d.do("button %d; deal", players)
	return players
}

// TDA15: a raiser who throws the cards away gets back what nobody has called. One who says "fold" gets nothing.
func TestPropertyTDA15ThrownCardsReturnTheUncalledPart(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		players := d.dealFlat()
		raise := 2*d.bigBlind + d.chips("more", 0, 50)
		d.do("3 raise %d", raise)
		lost := d.bigBlind
		for range d.number("answers", 0, players-2) {
			if d.sometimes("call", 3) {
				d.do("call")
				lost = raise
			} else {
				d.do("fold")
			}
		}
		if d.sometimes("spoken", 3) {
			d.do("3 says fold")
			lost = raise
		} else {
			d.do("3 throws cards")
			d.expect("returned %d; referral", raise-lost)
		}
		d.must(d.stacks()[3] == deepStack-lost, "seat 3 has %d, and should have lost %d", d.stacks()[3], lost)
	})
}

// TDA13, TDA17: the players may table their hands in any order, and that changes no result.
func TestPropertyTDA17TheOrderOfShowingChangesNoResult(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.dealFlat()
		d.callTo(table.Showdown)
		var inOrder table.Stacks
		d.suppose(func() {
			d.do("checkdown")
			inOrder = d.stacks()
		})
		for hidden := d.view().Live; hidden != 0; {
			d.expect("turn %d", hidden.First())
			seat := d.anyOf("seat", hidden)
			if hidden &^= seat.Set(); d.sometimes("a card at a time", 2) {
				d.do("flashed %d 2; flashed %d 1", seat, seat)
			} else {
				d.do("%d show", seat)
			}
		}
		d.expectStacks(inOrder)
	})
}

// TDA39: until substantial action a flop of four cards is redrawn, and its betting begins again.
func TestPropertyTDA39FourCardsAreRedrawnUntilSubstantialAction(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.dealFlat()
		d.callRound()
		before, actions, bets := d.stacks(), d.number("actions", 0, 2), 0
		for range actions {
			if bets > 0 || d.sometimes("bet", 2) {
				bets++
				d.do("raise %d", d.legal().MinRaise)
			} else {
				d.do("check")
			}
		}
		d.do("four-card-flop")
		if actions == 2 && bets > 0 {
			d.expect("referral play-on or redraw-flop; turn 3")
			return
		}
		d.expect("remedy redraw-flop; turn 1; check")
		d.expectStacks(before)
	})
}

// TDA46: one chip that takes the place of a chip that covered the call counts for its value, under the 50% test.
func TestPropertyTDA46ASwappedChipCountsForItsValue(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		d.dealFlat()
		raise := 2*d.bigBlind + d.chips("more", 0, 20)
		step := raise - d.bigBlind
		d.do("3 raise %d", raise)
		for d.turn() != 2 {
			d.do("call")
		}
		chip, _ := d.near(raise, deepStack, raise+step/2, raise+step, 3*raise)
		want := max(chip, raise+step)
		if 2*(chip-raise) < step {
			want = raise
		}
		d.do("2 withdraws %d then pushes %d", raise, chip)
		d.must(d.stacks()[2] == deepStack-want, "seat 2 should be in for %d", want)
	})
}

// TDA49: whatever wrong count a caller was given and pushes, they owe the true one, and have no choice.
func TestPropertyTDA49TheTrueCountIsOwed(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		allIn, quoted := d.chips("all-in", 40, 400), d.chips("quoted", 21, 800)
		d.do("blinds 5 10; stacks 9000 9000 %d 9000; button 4; deal; 3 all-in", allIn)
		d.do("count-asked 3 by 4 amount %d; 4 pushes %d 1", quoted, quoted-1)
		d.expect("wager 4 %d; owed %d; returned %d; referral none", allIn, max(allIn-quoted, 0), max(quoted-allIn, 0))
	})
}

// TDA62: chips that were no part of an all-in win nothing, and do not save a loser.
func TestPropertyTDA62ExcludedChipsWinNothing(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		stack := d.chips("stack", 30, 400)
		hidden, wins := d.chips("hidden", 1, int(stack)-10), d.sometimes("wins", 2)
		bet := stack - hidden
		want, hands := table.Stacks{1: 1000 - stack, 2: 1000 + 2*stack}, "cards 2 As Ah; cards 3 Qd Qc"
		if wins { // the two callers also play for what the all-in did not cover
			want, hands = table.Stacks{1: 1000 - stack, 2: 1000 - stack + 2*hidden, 3: 3*bet + hidden}, "cards 3 As Ah; cards 2 Qd Qc"
		}
		d.do("blinds 5 10; stacks 1000 1000 %d; button 3; cards 1 4c 5d; %s; board 2c 7d 9h Ks Js; deal", stack, hands)
		d.do("3 all-in; 1 call")
		plays := []string{"2 call", "checkdown"}
		when := d.number("when", 0, len(plays))
		for _, play := range slices.Insert(plays, when, "chips-behind 3 "+strconv.Itoa(int(hidden))+"; overrule option 2 because unseen") {
			d.do("%s", play)
		}
		d.expectStacks(want)
	})
}

// TDA63: hidden chips leave the stack and go to nobody, whenever they are found.
func TestPropertyTDA63HiddenChipsLeavePlay(t *testing.T) {
	inAnyOf(t, tdaBook, func(d *dealer) {
		players := d.dealFlat()
		d.callTo(oneOf(d, "street", table.Preflop, table.Turn, table.Showdown))
		if d.sometimes("after the hand", 3) {
			d.callTo(table.Showdown)
			d.do("checkdown")
		}
		want, seat, hidden := d.stacks(), d.number("seat", 1, players), d.chips("hidden", 1, 500)
		want[seat] -= hidden
		d.do("offence %d hides-chips amount %d", seat, hidden)
		d.expectStacks(want)
		d.do("fouled-deck; deal")
		total := d.stacks().Total() + d.view().Pot
		d.must(total == table.Chips(players)*deepStack-hidden, "the table has %d", total)
	})
}

// TDA71, WSOP113: each repeat of one kind of offence by one player costs the next step, in a hand or between two.
func TestPropertyTDA71RepeatsEscalate(t *testing.T) {
	scales := map[string][]string{
		"tda2024":  {"warning", "1 hand", "1 round", "2 rounds", "disqualification"},
		"wsop2026": {"warning", "1 hand", "1 round", "2 rounds", "3 rounds", "4 rounds", "disqualification"},
	}
	inHouses(t, tdaBook, func(d *dealer) {
		d.dealFlat()
		type record struct {
			seat int
			kind string
		}
		scale, counts := scales[d.house], map[record]int{}
		for range d.number("offences", 1, 16) {
			next := record{oneOf(d, "seat", 1, 1, 1, 2), oneOf(d, "kind", "phone", "phone", "phone", "delay")}
			d.do("offence %d %s", next.seat, next.kind)
			d.expect("remedy penalise %s", scale[counts[next]])
			if counts[next]++; counts[next] == len(scale) {
				return
			}
			switch d.number("then", 1, 4) {
			case 1:
				d.foldRound()
				d.do("deal")
			case 2:
				d.foldRound()
				d.do("button 1") // which makes the hand final
				d.do("offence 3 peek; deal")
			}
		}
	})
}

// C20: a player who is sitting out is folded when the action reaches them, all-in or not, and so wins only a walk.
func TestPropertyC20SittingOutIsFoldedInTurn(t *testing.T) {
	inAnyOf(t, []string{"partouche", "tda2024", "wsop2026"}, func(d *dealer) {
		stack, called := d.chips("stack", 6, 14), false
		d.do("rule sitting-out-folds; blinds 5 10; stacks 500 %d 500 500; button 4; away 2; deal", stack)
		for range 3 {
			d.must(d.view().Live.Has(2), "seat 2 is folded before its turn")
			if d.sometimes("call", 3) {
				d.do("call")
				called = true
			} else {
				d.do("fold")
			}
		}
		d.must(d.view().Live.Has(2) != called, "seat 2 wins a walk, and nothing else")
	})
}
