package tournament

import (
	"cmp"
	"time"

	"github.com/croupier/croupier/chiprace"
	"github.com/croupier/croupier/table"
)

// Race races off the smallest chips at a table that is between hands (P24 to
// P28). If the structure did not schedule it, every other table must follow,
// and the stakes are rounded up to the new chip (C1). At results-only tables
// the counts must come to the chips in play, unless there are several tables and
// this one's counts are all as fresh as a [Rebuy] needs them.
type Race struct {
	Table TableID     `json:"table"`
	Chip  table.Chips `json:"chip,omitzero"` // the smallest from now on; zero means the one that is due
	// Anyway goes by the last counts, whatever they come to: for a club that counts only odd chips.
	Anyway bool `json:"anyway,omitzero"`
	RaceCards
}

func (c Race) apply(t *Tournament) error {
	tbl, chip, err := t.checkRace(c, t.Timer)
	if err != nil {
		return err
	}
	if tbl.occupied() == 0 { // nothing to race for, and nobody to watch
		tbl.finalize()
	} else {
		account, err := tbl.race(tbl.Chip, chip, c.RaceCards, t.replay)
		if err != nil {
			return err
		}
		tbl.forgetResult()
		t.ledger.Raced += account.Change
		t.outcome.Race, t.outcome.Change = &account, account.Change
	}
	tbl.Chip, t.Chip = chip, chip
	t.touch(tbl)
	return nil
}

func (t *Tournament) checkRace(c Race, now timer) (*eventTable, table.Chips, error) {
	if err := t.checkUnderWay(); err != nil {
		return nil, 0, err
	}
	tbl, err := t.findIdle(c.Table)
	if err != nil {
		return nil, 0, err
	}
	due := t.chipAt(now)
	chip := cmp.Or(c.Chip, due)
	switch {
	case chip == tbl.Chip:
		return nil, 0, refuse(NoRaceDue, "the smallest chip at table %d is already %d", tbl.id, chip)
	case chip < due || chip%due != 0:
		return nil, 0, refuse(BadChip, "chips of %d cannot be raced into chips of %d", due, chip)
	case chip > (table.MaxChips-t.ledger.InPlay()+min(t.ledger.Uncounted, 0))/table.MaxSeats:
		return nil, 0, refuse(BadChip, "chips of %d could bring more than %d into play", chip, table.MaxChips)
	}
	if err := t.checkLaterRaces(chip); err != nil || c.Anyway || t.countedForRace(tbl) {
		return tbl, chip, err
	}
	return tbl, chip, t.unlessReplayed(t.checkCounts())
}

// countedForRace reports whether a table's counts can be trusted. Among several
// tables, the chips that are missing may be at another.
func (t *Tournament) countedForRace(tbl *eventTable) bool {
	if t.ledger.Uncounted == 0 {
		return true
	}
	for seat := range tbl.occupied().All() {
		if t.entrants[tbl.chairs[seat].Player-1].Counted != t.momentAt(tbl.id) {
			return false
		}
	}
	return t.open.Len() > 1
}

func (t *Tournament) checkLaterRaces(chip table.Chips) error {
	for _, later := range t.schedule {
		if later.chip > chip && later.chip%chip != 0 {
			return refuse(BadChip, "chips of %d could not be raced into the structure's chips of %d", chip, later.chip)
		}
	}
	return nil
}

// PlanRace returns a race's account before the draw, as [chiprace.Plan] does:
// a dealer needs it to deal the cards that they will type in.
func (t *Tournament) PlanRace(at time.Time, race Race) (chiprace.Account, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tbl, chip, err := t.checkRace(race, t.timerAt(at))
	if err != nil {
		return chiprace.Account{}, err
	}
	return chiprace.Plan(tbl.raceSetup(tbl.Chip, chip))
}
