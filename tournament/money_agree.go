package tournament

import (
	"cmp"
	"slices"
)

// Share is the money that a deal gives one player.
type Share struct {
	Player PlayerID `json:"player"`
	Amount Money    `json:"amount"`
}

// Agree is a deal among all who are left, however many. It ends the tournament,
// unless something is kept to play for. [Tournament.Offer] works one out.
type Agree struct {
	// Shares name everybody who is left, in the order in which they are placed.
	// With Keep they come to exactly the prizes that are still to be won.
	Shares []Share `json:"shares"`
	// Keep is left for the winner. The shares are then locked, entries close, and
	// play goes on to decide the places. A later deal may divide it.
	Keep Money `json:"keep,omitzero"`
}

// lockedDeal is a deal after which play has gone on. Each player's share is in their entrant.
type lockedDeal struct {
	Places int   `json:"places"` // how many it has paid
	Kept   Money `json:"kept"`
}

func (c Agree) apply(t *Tournament) error {
	if err := t.checkCanAgree(c.Keep); err != nil {
		return err
	}
	if err := t.checkShares(c.Shares, c.Keep); err != nil {
		return err
	}
	t.finalizeAll()
	if c.Keep == 0 {
		t.Agreed = slices.Clone(c.Shares)
		return nil
	}
	t.Deal = lockedDeal{cmp.Or(t.Deal.Places, t.playersLeft()), c.Keep}
	for _, share := range c.Shares {
		t.entrants[share.Player-1].Locked += share.Amount
		t.touchPlayer(share.Player)
	}
	return nil
}

func (t *Tournament) finalizeAll() {
	for n := range t.open.All() {
		t.tableAt(n).finalize()
		t.touch(t.tableAt(n))
	}
}

// placePrizes returns what each place wins, besides any share that is locked.
func (t *Tournament) placePrizes() Prizes {
	prizes := t.prizeList()
	if t.Deal.Places > 0 && len(prizes) > 0 {
		prizes = slices.Clone(prizes)
		clear(prizes.covered(1, t.Deal.Places))
		prizes[0] = t.Deal.Kept
	}
	return prizes
}

// prizesLeft returns those that are still to be won.
func (t *Tournament) prizesLeft() Prizes { return t.placePrizes().covered(1, t.playersLeft()) }

func (t *Tournament) checkNoDeal() error {
	if t.Deal.Places > 0 {
		return refuse(DealMade, "that would change the deal that the last %d players made", t.Deal.Places)
	}
	return nil
}

// checkAtRest refuses to settle anything during a hand, or while somebody has yet to buy in.
func (t *Tournament) checkAtRest() error {
	switch {
	case t.playing.Len() > 0:
		return refuse(HandInPlay, "table %d is playing a hand", t.playing.First())
	case len(t.DeclaredRebuys) > 0:
		return t.checkNotDeclared(t.DeclaredRebuys[0])
	case len(t.Waiting) > 0:
		return t.stillWaiting(t.Waiting[0])
	}
	return nil
}

func (t *Tournament) checkCanAgree(keep Money) error {
	switch err := cmp.Or(t.checkUnderWay(), t.checkAtRest()); {
	case err != nil:
		return err
	case t.config.Prizes.Flight:
		return refuse(BadDeal, "a flight pays no prizes, so there is nothing to divide")
	case keep != 0 && t.config.Prizes.Seat > 0:
		return refuse(BadDeal, "a satellite has no one winner to keep anything for")
	case keep < 0 || keep > t.prizesLeft().Total():
		return refuse(BadDeal, "the deal keeps %d for the winner: want 0 to %d", keep, t.prizesLeft().Total())
	}
	return nil
}

func (t *Tournament) checkShares(shares []Share, keep Money) error {
	if len(shares) != t.playersLeft() {
		return refuse(BadDeal, "the deal names %d players, and %d are left", len(shares), t.playersLeft())
	}
	atStake, total := t.prizesLeft().Total(), keep
	var players []Stack
	for _, share := range shares {
		if share.Amount < 0 || share.Amount > atStake {
			return refuse(BadDeal, "the deal gives a share of %d: want 0 to %d", share.Amount, atStake)
		}
		players, total = append(players, Stack{Player: share.Player}), min(total+share.Amount, 100*MaxMoney)
	}
	if total != atStake {
		return refuse(BadDeal, "the deal comes to %d, and the prizes left to %d", total, atStake)
	}
	return t.checkStacks(players)
}

// ICMDeal returns the deal of [Tournament.Offer] for [ByICM], with nothing kept.
func (t *Tournament) ICMDeal() (Agree, error) {
	offer, err := t.Offer(ByICM, 0)
	return offer.Deal, err
}

// ChipCountDeal is [Tournament.ICMDeal] for [ByChipsUncapped], which can give the
// leader more than the first prize. [ByChips] does not.
func (t *Tournament) ChipCountDeal() (Agree, error) {
	offer, err := t.Offer(ByChipsUncapped, 0)
	return offer.Deal, err
}
