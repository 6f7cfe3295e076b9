package tournament

import (
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
)

// Game returns the game that is played.
func (t *Table) Game() table.Game { return t.state.game }

// SetGame changes the game, between hands. The button is frozen through
// games that have none, and then moves on from the last hand that had one (M4).
func (t *Table) SetGame(game table.Game) error {
	if !game.Valid() {
		return refuse(BadCommand, "there is no %v", game)
	}
	return t.betweenHands(func() {
		if game != t.state.game {
			t.state.game, t.state.hand = game, nil
			t.state.Positions, t.state.Redeal = table.Positions{}, false
		}
	})
}

// progressFor returns what the house needs to know to set the stakes of a table's next hand.
func (t *Tournament) progressFor(*eventTable) rules.Progress { return t.progressAt(t.Timer) }
