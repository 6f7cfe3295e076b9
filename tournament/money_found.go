package tournament

import "github.com/croupier/croupier/table"

// FoundChips deals with chips that turn up in nobody's recorded stack.
//
// With a Player, they are chips that were raced off. They are changed at par, between
// hands, and what does not make a whole chip leaves play unpaid (TDA24). With none, they
// have no owner and all leave play (TDA64). [Ledger.Found] has the change.
//
// A race needs counts that come to the chips in play, so raced-off chips are no longer in that
// total, and what they are changed for is added to it. Chips can be ownerless only at
// results-only tables, where they come out of [Ledger.Uncounted].
type FoundChips struct {
	Player PlayerID    `json:"player,omitzero"`
	Chips  table.Chips `json:"chips"`
}

func (c FoundChips) apply(t *Tournament) error {
	if err := t.checkUnderWay(); err != nil {
		return err
	}
	inPlay := t.ledger.InPlay()
	if most := min(inPlay-table.Chips(t.playersLeft()), table.MaxChips-inPlay+min(t.ledger.Uncounted, 0)-t.Chip); c.Chips < 1 || c.Chips > most {
		return refuse(BadAmount, "%d chips cannot have been found: want 1 to %d", c.Chips, most)
	}
	change, err := -c.Chips, t.checkResultsOnly()
	if c.Player != 0 {
		change, err = t.changeFound(c.Player, c.Chips)
	}
	if err != nil {
		return err
	}
	t.outcome.Change = change
	t.ledger.Found += change
	t.ledger.Uncounted += min(change, 0)
	return nil
}

// changeFound adds to a player's stack what the house gives for their raced-off chips, and returns it.
func (t *Tournament) changeFound(id PlayerID, found table.Chips) (table.Chips, error) {
	_, tbl, err := t.seatedBetweenHands(id)
	if err != nil {
		return 0, err
	}
	if tbl.Chip == t.config.Chip || found%t.config.Chip != 0 {
		return 0, refuse(BadChip, "no chips that come to %d have been raced off at table %d", found, tbl.id)
	}
	paid, err := tbl.house.ChangeFound(found, tbl.Chip)
	if err != nil {
		return 0, err
	}
	tbl.finalize()
	t.chairOf(id).Stack += paid
	t.touch(tbl)
	t.touchPlayer(id)
	return paid, nil
}
