package rules_test

import (
	"iter"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/eval"
	"github.com/croupier/croupier/table"
)

// P31, TDA17: the last to bet or raise on the last street with betting shows first,
// or else the first to act on it who was not already all-in. The others follow clockwise.
func TestPropertyP31LastAggressorShowsFirst(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		d.do("rule no-forced-show")
		end := d.playToShowdown()
		if end.first == table.NoSeat {
			return // the blinds left nobody a turn
		}
		for _, seat := range clockwise(end.live, end.first-1) {
			d.expect("turn %d", seat)
			d.do("%d announces; %d show", seat, seat)
		}
	})
}

// P32, TDA16: once the betting is over with somebody all-in, all hands are turned
// up. In the Partouche-style book that holds only if at most one player has chips.
func TestPropertyP32AllInHandsAreTurnedUp(t *testing.T) {
	inHouses(t, everyBook, func(d *dealer) {
		end := d.playToShowdown()
		if withChips := end.live &^ end.allIn; end.allIn != 0 && (d.followsTDA() || withChips.Len() < 2) {
			d.expect("shown %v", end.live)
		} else {
			d.expect("shown none")
			d.accept("muck")
		}
	})
}

// ending is how a hand reached its showdown.
type ending struct {
	live, allIn table.SeatSet
	first       table.Seat // to act on the last street with betting, or to bet or raise last on it
}

// playToShowdown has short stacks call all-in before the flop, and the others play on.
func (d *dealer) playToShowdown() (end ending) {
	d.setBlinds()
	end.live = d.drawSeats(2, 5)
	var stacks table.Stacks
	for seat := range end.live.All() {
		if stacks[seat] = deepStack; seat != end.live.First() && d.sometimes("short", 2) {
			stacks[seat], end.allIn = d.bigBlind, end.allIn|seat.Set()
		}
	}
	d.do("stacks %s; button %d; deal", spellStacks(stacks, "-"), d.anyOf("button", end.live))
	for d.street() < table.Showdown {
		street := d.street()
		for end.first = d.turn(); d.street() == street; {
			if legal := d.legal(); street > table.Preflop && d.view().ToMatch < 4*d.bigBlind && d.sometimes("raise", 4) {
				d.do("%d raise %d", legal.Seat, legal.MinRaise)
				end.first = legal.Seat
			} else {
				d.do("%d %v", legal.Seat, legal.Passive().Move)
			}
		}
	}
	return end
}

// P34, TDA12: cards speak. The best hand wins, whatever anybody claims.
func TestPropertyP34CardsSpeak(t *testing.T) {
	inAnyOf(t, []string{"partouche", "tda2024"}, func(d *dealer) {
		d.claimAndShow(func(cards card.Set, _ eval.Category) eval.HighRank { return eval.High(cards) })
	})
}

// A6: a hand must be announced, and is worth the lower of what is announced and
// what is held. If understated, it counts as the best hand of that category that
// its cards make, or else as the weakest there is.
func TestPropertyA6HandIsWorthNoMoreThanAnnounced(t *testing.T) {
	inAnyOf(t, []string{"aemb"}, func(d *dealer) {
		d.claimAndShow(func(cards card.Set, claim eval.Category) eval.HighRank {
			if held := eval.High(cards); claim >= held.Category() {
				return held
			}
			worth := weakestOfCategory()[claim]
			for five := range fiveOf(cards.List(), 0) {
				if rank := eval.High(five); rank.Category() == claim {
					worth = max(worth, rank)
				}
			}
			return worth
		})
	})
}

// lowCards make every category, and the weakest hand of each.
const lowCards = "2c 2d 2h 2s 3c 3d 3h 3s 4c 4d 4h 5c 5d 5h 6c 6d 7c 7d Ac Ad"

var weakestOfCategory = sync.OnceValue(func() map[eval.Category]eval.HighRank {
	cards, _ := card.ParseList(lowCards)
	weakest := map[eval.Category]eval.HighRank{}
	for five := range fiveOf(cards, 0) {
		rank := eval.High(five)
		if old, found := weakest[rank.Category()]; !found || rank < old {
			weakest[rank.Category()] = rank
		}
	}
	return weakest
})

// fiveOf yields every way to bring chosen up to five cards.
func fiveOf(cards card.List, chosen card.Set) iter.Seq[card.Set] {
	return func(yield func(card.Set) bool) {
		if chosen.Len() == 5 {
			yield(chosen)
			return
		}
		for i, c := range cards {
			for five := range fiveOf(cards[i+1:], chosen|c.Set()) {
				if !yield(five) {
					return
				}
			}
		}
	}
}

var categoryWords = []string{"high-card", "pair", "two-pair", "trips", "straight", "flush", "full-house", "quads", "straight-flush"}

// claimAndShow has two players make claims at a showdown, and checks that the hand of greater worth wins.
func (d *dealer) claimAndShow(worth func(card.Set, eval.Category) eval.HighRank) {
	pack, _ := card.ParseList(lowCards)
	cards := rapid.Permutation(pack).Draw(d.t, "cards")
	board, holes := cards[:5], map[table.Seat]card.List{1: cards[5:7], 2: cards[7:9]}
	d.do("blinds 10 20; stacks 100 100; button 2; board %v; cards 1 %v; cards 2 %v; deal", board, holes[1], holes[2])
	if d.callTo(table.Showdown); d.house == "aemb" {
		d.refuse("1 show")
	} else {
		d.accept("1 show")
	}
	for held, claim := board.Set()|holes[1].Set(), eval.HighCard; claim <= eval.StraightFlush; claim++ {
		five, err := d.session.Table().House().Plays(held, claim) // a pot shows only which of two hands is better
		d.must(err == nil && eval.High(five) == worth(held, claim), "announced as %v, seat 1's hand counts as %v (%v)", claim, five, err)
	}
	for range 4 {
		d.suppose(func() {
			var ranks []eval.HighRank
			claim := d.number("claim", 0, len(categoryWords)-1)
			for _, seat := range []table.Seat{1, 2} {
				d.do("%[1]d announces %[2]s; %[1]d announces quads; %[1]d show", seat, categoryWords[claim]) // only the first counts
				ranks = append(ranks, worth(board.Set()|holes[seat].Set(), eval.HighCard+eval.Category(claim)))
				if d.sometimes("another claim", 3) {
					claim = d.number("claim", 0, len(categoryWords)-1)
				}
			}
			won := 20 * slices.Compare(ranks[:1], ranks[1:])
			d.expect("stacks %d %d", 100+won, 100-won)
		})
	}
}

// P30, P33, TDA18: a mucked hand is shown only if its owner agrees, or has shown
// it to somebody. Under TDA a caller who still has cards may see the last
// aggressor's, the director may see any, and showing one player binds to nothing.
func TestPropertyP30HandIsShownOnlyByRight(t *testing.T) {
	inAnyOf(t, everyBook, func(d *dealer) {
		order := d.dealDeep(4, 4)
		d.callTo(table.River)
		bettor, caller, other, folder := order[0], order[1], order[2], order[3]
		d.do("bet %d; call; call; fold", d.bigBlind)
		for _, request := range []struct {
			by, of         table.Seat
			consent        string
			partouche, tda string
		}{
			{caller, bettor, "", "denied", "remedy show-hand"},
			{caller, other, "", "denied", "referral deny or show-hand"},
			{caller, other, "consent", "remedy show-hand", "remedy show-hand"},
			{folder, bettor, "", "denied", "denied; referral none"},
		} {
			d.suppose(func() {
				d.do("asked-to-see %d by %d %s", request.of, request.by, request.consent)
				d.expect("%s", d.article(request.partouche, request.tda))
			})
		}
		d.suppose(func() {
			d.do("discarded %d", other)
			d.expect("remedy %s", d.article("kill-hand", "play-on")) // P30, TDA14
		})
		d.do("muck; muck; shown-to-one %d", caller)
		d.expect("remedy %s", d.article("show-hand", "play-on"))
		d.do("asked-to-see %d", bettor)
		d.expect("remedy %s", d.article("deny", "show-hand"))
		d.do("rabbit-hunt")
		d.expect("denied") // P46, TDA28
	})
}

// P45, P47, TDA68: showing a live hand kills it by default, but never under TDA.
// No other offence kills a hand or moves a chip, and the director sets the penalty.
func TestPropertyP45OnlyShowingKillsAHand(t *testing.T) {
	inAnyOf(t, []string{"partouche", "tda2024"}, func(d *dealer) {
		for s := range d.turns(noLimit) {
			d.suppose(func() {
				seat, stacks := oneOf(d, "offender", d.view().Seats...).Seat, d.stacks()
				kind := oneOf(d, "offence", "shows-hand", "shows-hand", "talk", "advice", "passes-chips", "hides-chips", "leaves-hand")
				if kind == "passes-chips" && s.tda {
					return // TDA69, which the library does not hold yet
				}
				if d.do("offence %d %s", seat, kind); kind == "shows-hand" && !s.tda && s.live.Has(seat) {
					d.expect("live %v; referral kill-hand or play-on or penalise warning", s.live&^seat.Set())
					return
				}
				d.expect("live %v", s.live)
				d.expect("referral penalise warning or penalise 1 hands or penalise 1 rounds or penalise disqualification")
				d.expectStacks(stacks)
			})
		}
	})
}
