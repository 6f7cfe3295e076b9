package rules_test

import (
	"testing"

	"github.com/croupier/croupier/table"
)

// P40, P42: a first flop card or a turn that is seen too early is burnt, and the third
// card of the stub takes its place; for a river, the next card. The skipped player acts.
func TestPropertyP40EarlyCardIsBurntAndReplaced(t *testing.T) {
	inAnyOf(t, partoucheBook, func(d *dealer) {
		deal, street := d.dealToEarlyCard()
		skipped := d.turn()
		d.do("premature")
		if d.expect("turn %d; live %v", skipped, deal.live); street == table.Preflop {
			d.expect("cites P40")
		} else {
			d.expect("cites P42")
		}
		d.callDown()
		fromStub := map[table.Street][]int{table.Preflop: {3, 4, 5, 7, 9}, table.Flop: {2, 3, 4, 9, 8}, table.Turn: {2, 3, 4, 6, 9}}
		d.expect("board %v", deal.board(fromStub[street]...))
	})
}

// P41, P44: if a second flop card was seen, or somebody has acted on the early
// card, the board stands and the skipped player is folded.
func TestPropertyP41EarlyCardsThatStandFoldTheSkippedPlayer(t *testing.T) {
	inAnyOf(t, partoucheBook, func(d *dealer) {
		deal, street := d.dealToEarlyCard()
		skipped, how, article := d.turn(), oneOf(d, "how", "acted", "substantial", "acted mixed"), "P44"
		if street == table.Preflop && d.sometimes("more cards", 2) {
			how, article = oneOf(d, "cards", "flop 2", "flop 3"), "P41"
		}
		d.do("premature %s", how)
		if d.expect("live %v; cites %s", deal.live&^skipped.Set(), article); deal.live.Len() > 2 {
			d.callDown()
			d.expect("board %v", deal.board(2, 3, 4, 6, 8))
		}
	})
}

// P43, TDA-RP4, TDA-RP5: under TDA early cards are shuffled back, even after one
// action, and the skipped player acts. After substantial action they stand, and that
// player may not raise. In any house a stub that is in the muck is shuffled with it.
func TestPropertyTDARP5EarlyCardsAreShuffledBack(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		deal, _ := d.dealToEarlyCard()
		skipped := d.turn()
		remedies := [][2]string{{"premature mixed", "reshuffle-with-muck"}, {"stub-dropped mixed", "reshuffle-with-muck"}, {"stub-dropped", "reshuffle"}}
		if d.followsTDA() {
			remedies = append(remedies, [][2]string{{"premature", "reshuffle"}, {"premature acted", "reshuffle"}, {"premature substantial", "no-raise"}}...)
		}
		for _, remedy := range remedies {
			d.suppose(func() {
				d.do("%s", remedy[0])
				d.expect("remedy %s; turn %d; live %v", remedy[1], skipped, deal.live)
				if remedy[1] == "no-raise" {
					d.expect("referral no-raise or kill-hand")
				}
			})
		}
	})
}

// TDA39, in every house: a flop of four cards or with no burn is redrawn from
// those cards. One with no burn stands after any action, even a check.
func TestPropertyTDA39IrregularFlopIsRedrawn(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		deal := d.dealKnown(noLimit)
		d.callRound()
		for i, fault := range []string{"unburnt-flop", "four-card-flop"} {
			d.suppose(func() {
				d.do("%s", fault)
				d.expect("remedy redraw-flop")
				d.must(d.view().Board.Set()&^deal.board(i+1, i+2, i+3, i+4).Set() == 0, "the flop is %v", d.view().Board)
			})
		}
		d.do("check; unburnt-flop")
		d.expect("remedy play-on; board %v", deal.board(2, 3, 4))
	})
}

// dealToEarlyCard plays to a street that has a card still to come.
func (d *dealer) dealToEarlyCard() (*earlyDeal, table.Street) {
	deal, street := d.dealKnown(noLimit), oneOf(d, "street", table.Preflop, table.Flop, table.Turn)
	d.callTo(street)
	return deal, street
}
