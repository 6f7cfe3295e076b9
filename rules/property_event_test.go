package rules_test

import (
	"testing"

	"github.com/croupier/croupier/table"
)

// P18, TDA23: a new level applies from the next hand, and not to the one being played.
func TestPropertyP18NewLevelAppliesFromTheNextHand(t *testing.T) {
	inAnyOf(t, []string{"partouche", "tda2024"}, func(d *dealer) {
		d.dealDeep(3, 4)
		small, big := d.smallBlind+d.chips("rise", 0, 5), d.bigBlind+d.chips("rise", 5, 10)
		d.do("blinds %d %d", small, big)
		d.expect("blinds %d %d; call %d", d.smallBlind, d.bigBlind, d.bigBlind)
		d.foldRound()
		want := d.stacks()
		d.do("deal")
		d.expect("blinds %d %d; call %d", small, big, big)
		positions := d.view().Positions
		want[positions.SmallBlind] -= small
		want[positions.BigBlind] -= big
		d.expectStacks(want)
	})
}

// A1, A2, A3: the club's blinds start at 10/20, and each elimination adds 10/20.
// Heads-up they double after every ten hands, not counting misdeals. They are
// rounded up to the smallest chip (C1).
func TestPropertyA2ClubBlindsFollowTheEliminations(t *testing.T) {
	inAnyOf(t, []string{"aemb"}, func(d *dealer) {
		d.setBlinds()
		seats := d.drawSeats(2, 5)
		d.sitDeep(seats)
		small := table.Chips(10)
		deal := func() {
			d.do("deal")
			d.expect("blinds %d %d", small.RoundUp(d.chip), (2 * small).RoundUp(d.chip))
		}
		for winner := seats.First(); seats.Len() > 2; {
			deal()
			out := d.anyOf("out", seats&^winner.Set()).Set()
			if seats.Len() > 3 {
				out |= d.anyOf("out too", seats&^winner.Set()).Set()
			}
			d.bust(out, winner)
			seats, small = seats&^out, small+10*table.Chips(out.Len())
		}
		for hand := range oneOf(d, "heads-up hands", 1, 11, 21, 31) {
			if hand > 0 && hand%10 == 0 {
				small *= 2
			}
			if deal(); d.sometimes("misdeal", 10) {
				d.do("fouled-deck")
				deal()
			}
			d.foldRound()
		}
	})
}

// P23: of the players who bust in one hand, the one who began it with more chips
// finishes higher. Equal stacks tie for the better place.
func TestPropertyP23LargerStackFinishesHigher(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.setBlinds()
		seats := d.drawSeats(3, 6)
		winner := d.anyOf("winner", seats)
		out := seats &^ winner.Set()
		var stacks table.Stacks
		for seat := range out.All() {
			stacks[seat] = 2*d.bigBlind + d.chips("more", 0, 2)
		}
		stacks[winner] = deepStack
		d.do("stacks %s; deal", spellStacks(stacks, "-"))
		d.bust(out, winner)
		for seat := range out.All() {
			ahead := 0
			for _, stack := range stacks {
				if stack > stacks[seat] {
					ahead++
				}
			}
			d.expect("place %d %d", seat, ahead+1)
		}
	})
}

// bust has these players lose all their chips to the winner, who covers them.
func (d *dealer) bust(out table.SeatSet, winner table.Seat) {
	for d.session.Hand().Waiting() == table.WaitAction && d.street() == table.Preflop {
		switch legal := d.legal(); {
		case !out.Has(legal.Seat) && legal.Seat != winner:
			d.do("%d fold", legal.Seat)
		case legal.Can(table.AllIn):
			d.do("%d all-in", legal.Seat)
		default:
			d.do("%d call", legal.Seat)
		}
	}
	d.do("award %d because the cards say so", winner)
}
