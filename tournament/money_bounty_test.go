package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

func withBounty(progressive bool) tournament.Config {
	return tournament.Config{Entry: tournament.Purchase{Chips: 1000, Price: 3000, Bounty: 1000, Fee: 500}, Progressive: progressive}
}

func TestK1AFixedBountyIsPaidWhole(t *testing.T) {
	c := startClub(t, withBounty(false), 12)
	assert.Equal(t, tournament.Account{Paid: 54000, Fees: 6000, Held: 36000 + 12000}, c.Account())
	for id := tournament.PlayerID(12); id > 5; id-- {
		c.bust(id, 2)
	}
	for id := tournament.PlayerID(5); id > 1; id-- {
		c.bust(id, 1)
	}
	winner := c.result(1)
	assert.Equal(t, tournament.Result{Player: winner.Player, Spent: 4500, Staked: 3000, Bounties: 5000, Knockouts: 4}, winner)
	assert.EqualValues(t, 18000+5000-4500, winner.Net())
	assert.Equal(t, tournament.Account{Paid: 54000, Fees: 6000, Prizes: 36000, Bounties: 12000}, c.Account())
}

// allIn deals seats 1, 2 and so on these stacks and cards, and has them all go all-in.
func allIn(t *testing.T, button table.Seat, stacks []table.Chips, hands ...string) *night {
	t.Helper()
	n := start(t, withBounty(false), len(stacks))
	dealt := map[table.Seat]card.List{}
	for i := range stacks {
		seat := table.Seat(i + 1)
		if !n.status(1).Occupied.Has(seat) {
			seats := n.status(1).Occupied &^ (seat.Set() - 1)
			n.do(tournament.Move{Player: n.at(1, seats.First()), To: tournament.Spot{Table: 1, Seat: seat}})
		}
		n.do(tournament.AddChips{Stacks: []tournament.Stack{{Player: n.at(1, seat), Chips: stacks[i] - 1000}}})
		dealt[seat] = cards(hands[i])
	}
	n.do(tournament.SetButton{Table: 1, Seat: button})
	n.do(tournament.StartHand{Table: 1, HandCards: tournament.HandCards{Typed: true}})
	for o := n.do(tournament.DealCards{Table: 1, Cards: table.Cards{Seats: dealt}}); o.Waiting == table.WaitAction; {
		legal := n.view(1, o.Turn).Legal
		action := legal.Passive()
		if legal.Can(table.Raise) {
			action = table.RaiseTo(legal.MaxRaise)
		}
		o = n.do(tournament.Act{Table: 1, Seat: o.Turn, Action: action})
	}
	return n
}

// runBoard deals the board, and returns who were in the first seats.
func (n *night) runBoard() (seated [table.MaxSeats + 1]tournament.PlayerID) {
	for _, street := range []string{"2c 7d 8c", "3d", "Th"} {
		seated = n.do(tournament.DealCards{Table: 1, Cards: table.Cards{Board: cards(street)}}).Seated
	}
	return seated
}

func TestK2TheBountyGoesWithTheLastChip(t *testing.T) {
	n := allIn(t, 1, []table.Chips{700, 1500, 4000}, "As Ah", "Qs Qh", "Ks Kh")
	seated := n.runBoard()
	a, c := seated[1], seated[3]
	assert.Equal(t, table.Stacks{1: 2100, 3: 2500 + 1600}, n.status(1).Stacks)
	assert.Equal(t, prizes{0, 1000}, prizes{n.result(a).Bounties, n.result(c).Bounties})

	n.do(tournament.Decide{Table: 1, Decision: table.Decision{Outcome: table.Outcome{Remedy: table.AwardPot, Winners: table.Seats(1)}, Reason: "misread"}})
	assert.Equal(t, prizes{1000, 0}, prizes{n.result(a).Bounties, n.result(c).Bounties}, "the bounty follows the director's award")
	n.do(tournament.Decide{Table: 1, Decision: table.Decision{Outcome: table.Outcome{Remedy: table.VoidHand}, Reason: "a fouled deck"}})
	for _, r := range n.Results() {
		assert.Equal(t, tournament.Result{Player: r.Player, Spent: 4500, Staked: 3000, Head: 1000}, r)
	}
}

func TestK2AShortStackIsKnockedOutByTheMainPot(t *testing.T) {
	n := allIn(t, 1, []table.Chips{500, 700, 1500, 4000}, "Js Jh", "As Ah", "Qs Qh", "Ks Kh")
	seated := n.runBoard()
	assert.Equal(t, [2]int{1, 1}, [2]int{n.result(seated[2]).Knockouts, n.result(seated[4]).Knockouts})
}

func TestK3OddCentsGoLeftwardsFromTheButton(t *testing.T) {
	n := allIn(t, 2, []table.Chips{1000, 1000, 1000, 900}, "As Kh", "Ah Kd", "Ad Ks", "Qs Jh")
	seated := n.runBoard()
	assert.Equal(t, prizes{333, 333, 334}, prizes{n.result(seated[1]).Bounties, n.result(seated[2]).Bounties, n.result(seated[3]).Bounties})
}

func TestK4AProgressiveBountyIsSharedAndThenHalved(t *testing.T) {
	c := openClub(t, tournament.Config{ResultsOnly: true, Progressive: true}, 0)
	c.do(tournament.Qualify{Players: []tournament.Qualifier{
		{Name: "A", Chips: 100, Head: 1000}, {Name: "B", Chips: 100, Head: 1500}, {Name: "C", Chips: 100, Head: 1875},
	}})
	c.do(tournament.Start{})
	c.bust(3, 1, 2)
	a, b := c.result(1), c.result(2)
	assert.Equal(t, prizes{469, 1469, 469, 1968}, prizes{a.Bounties, a.Head, b.Bounties, b.Head})
}

func TestK5TheWinnerCollectsTheirOwnHead(t *testing.T) {
	c := startClub(t, withBounty(true), 3)
	c.bust(2, 1)
	assert.Equal(t, prizes{500, 1500}, prizes{c.result(1).Bounties, c.result(1).Head})
	c.bust(1, 3)
	assert.Equal(t, prizes{500, 0, 2500}, prizes{c.result(1).Bounties, c.result(2).Bounties, c.result(3).Bounties})
}

func TestACorrectedKnockoutIsAsIfItHadBeenRight(t *testing.T) {
	right, wrong := startClub(t, withBounty(true), 6), startClub(t, withBounty(true), 6)
	right.bust(6, 1, 2)
	wrong.bust(6, 5)
	for _, c := range []*club{right, wrong} {
		c.bust(5, 4)
		c.bust(4, 3, 2)
	}
	wrong.refuses(tournament.AlreadyOut, tournament.Knockout{Player: 4, By: ids{5}})
	wrong.refuses(tournament.BadCommand, tournament.Knockout{Player: 4, By: ids{4}})
	wrong.refuses(tournament.BadCommand, tournament.Knockout{Player: 4, By: ids{1, 1}})
	wrong.refuses(tournament.StillIn, tournament.Knockout{Player: 1, By: ids{2}})
	wrong.refuses(tournament.BadCommand, tournament.Bust{Players: stacksOf(0), Knockouts: []tournament.Knockout{{Player: 2, By: ids{3}}}})
	wrong.do(tournament.Knockout{Player: 6, By: ids{1, 2}})
	assert.Equal(t, right.Results(), wrong.Results())
}

func TestAReentryFundsANewHeadAndAnUnclaimedOneGoesToTheWinner(t *testing.T) {
	config := withBounty(false)
	config.LateLevels, config.Reentries = 1, 1
	c := startClub(t, config, 3)
	c.bust(3, 2)
	c.do(tournament.Reenter{Player: 3})
	assert.EqualValues(t, 1000, c.result(3).Head)
	c.do(tournament.Retire{Player: 2})
	c.bust(3, 1)
	assert.Equal(t, prizes{3000, 1000, -9000}, prizes{c.result(1).Bounties, c.result(2).Bounties, c.result(3).Net()})
}
