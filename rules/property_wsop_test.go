package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/floortest"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// A charter that renumbers changes no ruling, and leaves in it no number that the charter has one of its own for.
func TestPropertyRenumberingChangesOnlyTheArticles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := floortest.Setups(rules.TDA2024(), rapid.SampledFrom([]table.Game{table.Holdem, table.Razz}).Draw(t, "game")).Draw(t, "setup")
		steps := floortest.Plays(setup, floortest.Irregular).Draw(t, "steps")
		play := func() (events []table.Event, cited []table.Article) {
			hand, err := setup.Start(func(event table.Event) {
				if e, ok := event.(table.Ruled); ok {
					cited = append(cited, e.Ruling.Articles...)
					e.Ruling.Articles, e.Ruling.Fallback = nil, false
					event = e
				}
				events = append(events, event)
			})
			require.NoError(t, err)
			for _, step := range steps {
				_, err := step.Apply(hand)
				require.NoError(t, err)
			}
			return events, cited
		}
		want, _ := play()
		setup.House = swapIn(t, setup.House, rules.WSOPCharter{})
		got, cited := play()
		require.Equal(t, want, got)
		for _, article := range cited {
			require.Empty(t, rules.WSOPCharter{}.Renumber(article), article)
		}
	})
}

// WSOP80: the hand is dead from 30 seconds exactly, with a bet to call or none.
func TestPropertyWSOP80TheClockKillsAtThirty(t *testing.T) {
	inAnyOf(t, wsopBook, func(d *dealer) {
		d.dealFlat()
		d.callTo(oneOf(d, "street", table.Preflop, table.Flop))
		seat, first, second := d.turn(), d.number("first", 1, 29), d.number("off by", -1, 1)
		d.do("clock; wait %d; wait %d", first, 30-first+second)
		d.must(d.view().Live.Has(seat) == (second < 0), "seat %d took %d seconds", seat, 30+second)
	})
}

// WSOP86: dodging costs both blinds and the big-blind ante, into the pot, and a round.
func TestPropertyWSOP86DodgingCostsTheBlindsAndARound(t *testing.T) {
	inAnyOf(t, wsopBook, func(d *dealer) {
		ante := 25 * d.chips("ante", 0, 3)
		d.do("bb-ante %d", ante)
		players := d.dealFlat()
		forced := d.smallBlind + d.bigBlind + ante
		d.do("offence 3 dodges-blind")
		d.expect("misses 3 %d; pot %d; call %d", players, 2*forced, d.bigBlind)
		d.must(d.stacks()[3] == deepStack-forced, "seat 3 should pay %d", forced)
	})
}

// WSOP88, TDA35: whoever was away for a misdeal is dead in the WSOP's redeal, and in that hand alone.
func TestPropertyWSOP88TheAbsentMissTheRedeal(t *testing.T) {
	inHouses(t, tdaBook, func(d *dealer) {
		d.setBlinds()
		seats := d.drawSeats(4, 6)
		away := d.anyOf("away", seats)
		d.sitDeep(seats)
		d.do("away %d; deal; back %d", away, away)
		for range d.number("misdeals", 1, 2) {
			d.do("wrong-seat; deal")
			if d.house == "wsop2026" {
				d.expect("live %v; cites WSOP88", seats&^away.Set())
			} else {
				d.expect("live %v", seats)
			}
		}
		d.foldRound()
		d.do("deal")
		d.expect("live %v", seats)
	})
}

// WSOP92, WSOP95: last chips that are short of half a raise are a call. Under TDA45 they are all-in.
func TestPropertyWSOP95LastChipsGetNoException(t *testing.T) {
	inHouses(t, tdaBook, func(d *dealer) {
		bet := d.chips("bet", 10, 99)
		left, _ := d.near(bet+1, 3*bet, bet+bet/2, bet+2, 2*bet)
		d.do("blinds 5 10; stacks 1000 %d 1000; button 3; deal; call; call; check; 1 bet %d", 10+left, bet)
		d.do("2 pushes %d 1", left-1)
		if d.house == "wsop2026" && 2*(left-bet) < bet {
			left = bet
		}
		d.expect("wager 2 %d", left)
	})
}

// wsopNumbers is written from the two books, apart from the house's own list.
var wsopNumbers = map[string]string{
	"TDA1": "WSOP56", "TDA13": "WSOP71", "TDA15": "WSOP91", "TDA29": "WSOP80", "TDA30": "WSOP82", "TDA35": "WSOP88", "TDA37": "WSOP108",
	"TDA40": "WSOP90", "TDA41": "WSOP93", "TDA42": "WSOP94", "TDA43": "WSOP95", "TDA44": "WSOP97", "TDA45": "WSOP92",
	"TDA46": "WSOP98", "TDA47": "WSOP96", "TDA51": "WSOP93", "TDA53": "WSOP90", "TDA54": "WSOP102", "TDA55": "WSOP90",
	"TDA56": "WSOP103", "TDA57": "WSOP60", "TDA58": "WSOP84", "TDA65": "WSOP108", "TDA68": "WSOP117",
}
