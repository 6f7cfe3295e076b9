package tournament

import (
	"cmp"
	"time"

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

// mixPosition is where a table is in the mix.
type mixPosition struct {
	Index int `json:"index,omitzero"`
	// Until is the table's count of hands at which the game changes. It is zero
	// before the first hand, and if the game changes by level.
	Until int `json:"until,omitzero"`
}

// levelGame returns the index of the game that a level plays: the first, unless the game changes by level.
func (t *Tournament) levelGame(tm timer) int {
	if !t.config.Mix.ByLevel {
		return 0
	}
	return (t.schedule[t.schedule[tm.Index].playing].number - 1) % t.config.gameCount()
}

// nextInMix returns the position of the hand that a table is playing, or else of its next (M2).
func (t *Tournament) nextInMix(tbl *eventTable, tm timer) mixPosition {
	next := tbl.Mix
	if !t.config.mixed() {
		return next
	}
	switch _, redeal := tbl.lastPositions(); {
	case redeal || tbl.running():
		return next
	case t.config.Mix.ByLevel:
		return mixPosition{Index: t.levelGame(tm)}
	case tbl.handsPlayed() < next.Until:
		return next
	case next.Until > 0:
		next.Index = (next.Index + 1) % t.config.gameCount()
	}
	next.Until = tbl.handsPlayed() + cmp.Or(t.config.Mix.Hands, tbl.occupied().Len())
	return next
}

// gameOf returns the game of the hand that a table is playing, or else of its next.
func (t *Tournament) gameOf(tbl *eventTable, tm timer) table.Game {
	return t.config.gameAt(t.nextInMix(tbl, tm).Index)
}

// progressFor returns what the house needs to know to set the stakes of a table's next hand.
func (t *Tournament) progressFor(tbl *eventTable) rules.Progress {
	return t.progressAt(t.Timer, t.nextInMix(tbl, t.Timer).Index)
}

// beginInNextGame calls begin, which starts or counts a hand, with the table set to that hand's game.
func (t *Tournament) beginInNextGame(tbl *eventTable, begin func(rules.Progress) error) error {
	next, last, stakes := t.nextInMix(tbl, t.Timer), tbl.game, tbl.Stakes
	tbl.game = t.config.gameAt(next.Index)
	if t.config.ResultsOnly { // where no hand is started to set them
		tbl.Stakes = t.lineupStakes(tbl, next.Index)
	}
	if err := begin(t.progressAt(t.Timer, next.Index)); err != nil {
		tbl.game, tbl.Stakes = last, stakes
		return err
	}
	tbl.Mix = next
	return nil
}

// TableGame is what a table deals.
type TableGame struct {
	Game   table.Game   `json:"game"`
	Stakes table.Stakes `json:"stakes"` // as the house sets them, with the game's defaults filled in
	// HandsLeft counts the hands until the game changes, this one included. It
	// is zero unless the game changes by orbit or by hands.
	HandsLeft int `json:"handsLeft,omitzero"`
}

// Game returns the game of the hand that a table is playing, or else of one that starts at the caller's time.
func (t *Tournament) Game(at time.Time, n TableID) (TableGame, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tbl, err := t.find(n)
	if err != nil {
		return TableGame{}, err
	}
	tm := t.timerAt(at)
	next := t.nextInMix(tbl, tm)
	dealt := TableGame{t.config.gameAt(next.Index), tbl.Stakes, max(next.Until-tbl.handsPlayed(), 0)}
	progress := t.progressAt(tm, next.Index)
	if _, redeal := tbl.lastPositions(); !tbl.running() && (!redeal || tbl.Stakes.Chip != progress.Level.Chip) { // P35
		if dealt.Stakes, err = t.config.House.Blinds(progress); err != nil {
			return TableGame{}, err
		}
	}
	dealt.Stakes, err = dealt.Stakes.For(dealt.Game)
	return dealt, err
}
