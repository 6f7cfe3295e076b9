package tournament

import (
	"slices"

	"github.com/croupier/croupier/table"
)

// Share is the money that a deal gives one player.
type Share struct {
	Player PlayerID `json:"player"`
	Amount Money    `json:"amount"`
}

// Agree ends the tournament with a deal among the last ten players or fewer.
// [Tournament.ICMDeal] and [Tournament.ChipCountDeal] work one out.
type Agree struct {
	// Shares name everybody who is left, in the order in which they are placed,
	// and come to exactly the prizes that are still to be won.
	Shares []Share `json:"shares"`
}

func (c Agree) apply(t *Tournament) error {
	if err := t.checkCanAgree(); err != nil {
		return err
	}
	if err := t.checkShares(c.Shares); err != nil {
		return err
	}
	for n := range t.open.All() {
		t.tableAt(n).finalize()
		t.touch(t.tableAt(n))
	}
	t.Agreed = slices.Clone(c.Shares)
	return nil
}

// checkCanAgree refuses a deal among too many players, or during a hand.
func (t *Tournament) checkCanAgree() error {
	switch err := t.checkUnderWay(); {
	case err != nil:
		return err
	case t.playersLeft() > table.MaxSeats:
		return refuse(TooManyPlayers, "a deal is among %d players at most, and %d are left", table.MaxSeats, t.playersLeft())
	case t.playing.Len() > 0:
		return refuse(HandInPlay, "table %d is playing a hand", t.playing.First())
	case len(t.DeclaredRebuys) > 0:
		return t.checkNotDeclared(t.DeclaredRebuys[0])
	}
	return nil
}

func (t *Tournament) checkShares(shares []Share) error {
	if len(shares) != t.playersLeft() {
		return refuse(BadDeal, "the deal names %d players, and %d are left", len(shares), t.playersLeft())
	}
	prizes := t.prizeList()
	atStake, total := prizes[:min(len(prizes), t.playersLeft())].Total(), Money(0)
	var players []Stack
	for _, share := range shares {
		if share.Amount < 0 || share.Amount > atStake {
			return refuse(BadDeal, "the deal gives a share of %d: want 0 to %d", share.Amount, atStake)
		}
		players, total = append(players, Stack{Player: share.Player}), total+share.Amount
	}
	if total != atStake {
		return refuse(BadDeal, "the deal comes to %d, and the prizes left to %d", total, atStake)
	}
	return t.checkStacks(players)
}

// ICMDeal returns the deal that [Prizes.ICM] gives the players left, from the
// largest stack down, in the prize table's unit. At results-only tables the
// counts must come to the chips in play.
func (t *Tournament) ICMDeal() (Agree, error) { return t.dealBy(Prizes.ICM) }

// ChipCountDeal is [Tournament.ICMDeal] for [Prizes.ChipCount].
func (t *Tournament) ChipCountDeal() (Agree, error) { return t.dealBy(Prizes.ChipCount) }

func (t *Tournament) dealBy(model func(Prizes, []table.Chips, Money) ([]Equity, error)) (Agree, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.checkCanAgree(); err != nil {
		return Agree{}, err
	}
	if t.ledger.Uncounted != 0 {
		return Agree{}, refuse(CountsDisagree, "the counts come to %d, and %d chips are in play", t.ledger.InPlay()-t.ledger.Uncounted, t.ledger.InPlay())
	}
	players := t.playersStillIn()
	stacks := make([]table.Chips, len(players))
	for i, p := range players {
		stacks[i] = p.Stack
	}
	shares, err := model(t.prizeList(), stacks, t.config.Prizes.Unit)
	var deal Agree
	for i, share := range shares {
		deal.Shares = append(deal.Shares, Share{players[i].ID, share.Amount})
	}
	return deal, err
}
