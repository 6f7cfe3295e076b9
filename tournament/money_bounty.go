package tournament

import (
	"slices"

	"github.com/croupier/croupier/internal/engine"
	"github.com/croupier/croupier/internal/pots"
	"github.com/croupier/croupier/table"
)

// bounty is a player's part in knockouts.
type bounty struct {
	// Head is the bounty on them. It stays as it was once By have shared it, so
	// that a knockout can be taken back.
	Head      Money      `json:"head,omitzero"`
	By        []PlayerID `json:"by,omitempty"` // who put them out
	Collected Money      `json:"collected,omitzero"`
	Knockouts int        `json:"knockouts,omitzero"`
}

// unclaimed returns the head, unless it has been paid.
func (b *bounty) unclaimed() Money {
	if len(b.By) > 0 {
		return 0
	}
	return b.Head
}

// Knockout says who put a player out, or corrects that, and the bounty follows.
// Dealt tables need none: they find the eliminators from the pots.
type Knockout struct {
	Player PlayerID `json:"player"`
	// By share the bounty equally, and odd cents go to the first. With nobody
	// named it is unclaimed, and goes to the tournament's winner.
	By []PlayerID `json:"by,omitempty"`
}

func (c Knockout) apply(t *Tournament) error {
	if _, err := t.eliminated(c.Player); err != nil {
		return err
	}
	if t.Bagged {
		return t.checkUnderWay()
	}
	if err := t.checkKnockout(c); err != nil {
		return err
	}
	t.finalizeExit(c.Player)
	t.setEliminators(c.Player, c.By)
	t.touchPlayer(c.Player)
	return nil
}

func (t *Tournament) checkKnockout(k Knockout) error {
	if len(k.By) >= table.MaxSeats {
		return refuse(BadCommand, "at most %d players share a knockout", table.MaxSeats-1)
	}
	round := t.entrants[k.Player-1].round
	for i, id := range k.By {
		e, err := t.entrant(id)
		switch {
		case err != nil:
			return err
		case slices.Contains(k.By[:i], id):
			return refuse(BadCommand, "%q is named twice", e.Name)
		case id == k.Player:
			return refuse(BadCommand, "%q cannot knock themselves out", e.Name)
		case e.round != 0 && (round == 0 || e.round < round):
			return refuse(AlreadyOut, "%q was out before %q", e.Name, t.entrants[k.Player-1].Name)
		}
	}
	return nil
}

// setEliminators takes a player's bounty back from whoever had it, and pays it to others or to nobody.
func (t *Tournament) setEliminators(id PlayerID, by []PlayerID) {
	e := &t.entrants[id-1]
	before := e.By
	if slices.Equal(before, by) {
		return
	}
	e.By = nil
	t.payBounty(before, e.Head, 0, -1)
	e.By = append(e.By, by...)
	t.payBounty(by, 0, e.Head, +1)
	t.markPlayer(id)
}

// payBounty gives eliminators who have had their shares of one head their shares of another instead.
func (t *Tournament) payBounty(by []PlayerID, had, head Money, knockouts int) {
	for i, id := range by {
		before, share, raise := nthShare(had, i, len(by)), nthShare(head, i, len(by)), Money(0)
		if t.config.Progressive {
			raise = share/2 - before/2
		}
		e := &t.entrants[id-1]
		oldHead := e.Head
		e.Head = max(e.Head+raise, 0) // a head that went with an earlier entry is repaid in cash
		e.Collected += share - before - (e.Head - oldHead)
		e.Knockouts += knockouts
		t.markPlayer(id)
		if e.Head != oldHead { // they may be out by now
			t.payBounty(e.By, oldHead, e.Head, 0)
		}
	}
}

// nthShare divides an amount among so many. What will not divide goes to the first, one each.
func nthShare(amount Money, nth, among int) Money {
	return (amount + Money(among-1-nth)) / Money(among)
}

// creditKnockouts gives each bust of a table's open hand to the winners of the
// pot that holds the player's last chip, leftwards from the button.
func (t *Tournament) creditKnockouts(tbl *eventTable) {
	for _, b := range tbl.AppliedBusts {
		var by []PlayerID
		if tbl.played() && tbl.inHand(b.Seat) && b.Forfeit == 0 {
			pot := lastPotOf(engine.MachineOf(tbl.hand), b.Seat)
			for seat := range ((pot.Winners | pot.Low.Winners) & tbl.hand.Stacks().Seats()).LeftOf(tbl.Positions.Button) {
				by = append(by, tbl.chairs[seat].Player)
			}
		}
		t.setEliminators(tbl.chairs[b.Seat].Player, by)
	}
}

// lastPotOf goes by what the seat paid, since a hand that was killed all-in is eligible for no pot.
func lastPotOf(hand *engine.Machine, seat table.Seat) (last pots.Pot) {
	for _, pot := range hand.Pots.All() {
		if capped := last.Eligible &^ pot.Eligible; capped != 0 && hand.Paid[seat] <= hand.Paid[capped.First()] {
			break
		}
		last = pot
	}
	return last
}
