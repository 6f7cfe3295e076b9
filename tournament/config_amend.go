package tournament

import (
	"cmp"
	"reflect"
	"slices"
)

// Amend changes the terms, before the start or as the event runs. What is nil stays as it is.
type Amend struct {
	Prizes *PrizeTable `json:"prizes,omitempty"`
	// Levels is the whole structure. Those that are over cannot change. The one
	// in force can, and keeps the time that it has run.
	Levels     []Level `json:"levels,omitempty"`
	LateLevels *int    `json:"lateLevels,omitempty"` // it may open entries again
	Tables     *int    `json:"tables,omitempty"`
}

// amendable is the terms that can change. A value is never changed once it is in force.
type amendable struct {
	Prizes     PrizeTable `json:"prizes,omitzero"`
	Levels     []Level    `json:"levels"`
	LateLevels int        `json:"lateLevels,omitzero"`
	Tables     int        `json:"tables,omitzero"`
}

func (c *Config) amendable() amendable { return amendable{c.Prizes, c.Levels, c.LateLevels, c.Tables} }

// with returns the terms as amended, or refuses them. Nil changes nothing.
func (c Config) with(terms *amendable) (Config, error) {
	if terms == nil {
		return c, nil
	}
	c.Prizes, c.Levels, c.LateLevels, c.Tables = terms.Prizes, terms.Levels, terms.LateLevels, terms.Tables
	return c.complete()
}

func (c Amend) apply(t *Tournament) error {
	switch {
	case c.Prizes == nil && len(c.Levels) == 0 && c.LateLevels == nil && c.Tables == nil:
		return refuse(BadCommand, "no change is named")
	case t.closed():
		return t.checkUnderWay()
	case c.Prizes != nil && t.Deal.Places > 0:
		return t.checkNoDeal()
	}
	now := t.config.amendable()
	terms := amendable{cmp.Or(c.Prizes, &now.Prizes).clone(), now.Levels, *cmp.Or(c.LateLevels, &now.LateLevels), *cmp.Or(c.Tables, &now.Tables)}
	if len(c.Levels) > 0 {
		terms.Levels = slices.Clone(c.Levels)
	}
	if over := t.Timer.Index; len(terms.Levels) <= over || !slices.Equal(terms.Levels[:over], now.Levels[:over]) {
		return refuse(BadCommand, "the levels that are over cannot change, and the one in force cannot go")
	}
	if err := t.amend(&terms); err != nil {
		return err
	}
	if t.Started && !t.finished() { // the level in force may now have had its time, or its eliminations
		t.Timer.run(t.schedule, 0, false)
		t.Timer.countOuts(t.schedule, 0)
	}
	return nil
}

// amend puts new terms in force, or changes nothing.
func (t *Tournament) amend(terms *amendable) error {
	config, err := t.begun.with(terms)
	if err != nil {
		return refuse(BadCommand, "%v", err)
	}
	if terms.Tables > 0 && t.playersLeft() > terms.Tables*config.Seats {
		return refuse(TooManyPlayers, "%d players do not fit at %d tables", t.playersLeft(), terms.Tables)
	}
	if t.ledger.Pool > MaxMoney-terms.Prizes.promised() {
		return tooMuch()
	}
	for _, level := range terms.Levels {
		if level.Race > t.Chip && level.Race%t.Chip != 0 {
			return refuse(BadChip, "chips of %d cannot be raced into chips of %d", t.Chip, level.Race)
		}
	}
	t.Amended = terms
	t.setTerms(config)
	return nil
}

// installTerms puts in force the terms of a state that is being installed.
func (t *Tournament) installTerms(terms *amendable) error {
	if terms == t.Amended {
		return nil
	}
	config, err := t.begun.with(terms)
	if err == nil {
		t.setTerms(config)
	}
	return err
}

func (t *Tournament) setTerms(config Config) {
	if !reflect.DeepEqual(config.Prizes, t.config.Prizes) {
		t.payout = payout{}
	}
	t.config, t.schedule = config, scheduleOf(config)
}
