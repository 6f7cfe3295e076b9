package main

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/tournament"
	planner "github.com/croupier/croupier/tournament/structure"
)

func (o *options) readPlayers() (names []string, notices []error, err error) {
	if o.players == "" {
		return nil, nil, nil
	}
	r := sheetReader{path: o.players}
	names, err = readFile(r.path, r.players)
	return names, r.notices, err
}

// readStructure reads the file of levels, for the game, the house and the smallest chip of terms.
func (o *options) readStructure(terms tournament.Config) (s structure, notices []error, err error) {
	r := sheetReader{path: o.structure}
	s, err = readFile(r.path, func(file io.Reader) (structure, error) { return r.structure(file, cmdline.Games(&terms), terms.Chip) })
	if setsItsOwnBlinds(terms.House) {
		for i := range s.levels {
			s.levels[i].Stakes, s.levels[i].StudStakes = table.Stakes{}, table.Stakes{}
		}
		r.notices = append(r.notices, lang.Errorf("the house %s sets the blinds itself, so those of %s are not used", terms.House.Name(), r.path))
	}
	return s, r.notices, err
}

// config returns the terms of a new evening, and the notices about them.
func (o *options) config() (config tournament.Config, notices []error, err error) {
	if config = o.terms; o.liveTies {
		config.House = withLiveTies(config.House)
	}
	var s structure
	switch {
	case o.wish.Length > 0:
		var plan planner.Plan
		plan, err = o.plan()
		s = structure{plan.Levels, plan.Chip}
	case o.structure != "":
		s, notices, err = o.readStructure(config)
	case !setsItsOwnBlinds(config.House):
		builtIn := strings.NewReader(builtInStructure(&config))
		if s, err = new(sheetReader).structure(builtIn, cmdline.Games(&config), config.Chip); err != nil {
			err = lang.Errorf("the built-in structure, %v", err)
		}
	default: // there is no clock
		s.levels, s.chip = make([]tournament.Level, 1), config.Chip
		if !cmdline.IsSet(o.flags, "late") {
			config.LateLevels = 0
		}
	}
	if err != nil {
		return config, nil, err
	}
	config.Levels, config.Chip = s.levels, s.chip
	_, err = tournament.New(config)
	if unplayable := (*table.SetupError)(nil); errors.As(err, &unplayable) {
		err = lang.Errorf("these flags cannot be played: %s", unplayable)
	}
	if err != nil {
		return config, nil, err
	}
	if config.Progressive && config.Entry.Bounty == 0 {
		notices = append(notices, lang.Errorf("-progressive does nothing without -bounty"))
	}
	if config.Rebuy.Chips == 0 && slices.ContainsFunc(config.Levels, func(l tournament.Level) bool { return l.RebuyPrice > 0 }) {
		notices = append(notices, lang.Errorf("the structure has rebuy prices, but there are no rebuys without -rebuy"))
	}
	if !arePercentages(config.Prizes.Shares) {
		notices = append(notices, lang.Errorf("the -prizes do not come to 100, so they are taken as proportions"))
	}
	return config, notices, nil
}

// withLiveTies returns the house in which those who bust in one round at different tables tie.
func withLiveTies(house rules.House) rules.House {
	if ties, _ := house.TiesAcrossTables(); !ties {
		house, _ = house.With(rules.TiedAcrossTables{}) // a built-in rule fits any house
	}
	return house
}

// arePercentages reports whether shares, in hundredths, come to 100, if there are any.
func arePercentages(shares []int64) bool {
	var total int64
	for _, share := range shares {
		total += share
	}
	return total == 0 || total == 100*100
}

// setsItsOwnBlinds reports whether a house has stakes to play where no level gives any.
func setsItsOwnBlinds(house rules.House) bool {
	stakes, err := house.Blinds(rules.Progress{})
	return err == nil && stakes.BigBlind > 0
}

// checkUnchanged refuses a flag that contradicts the journal, unless the director has since amended its term.
func (o *options) checkUnchanged(recorded tournament.Config, amended []string) error {
	if !recorded.ResultsOnly {
		return lang.Errorf("this journal is of a tournament that deals its own hands, not of a club night")
	}
	wanted := o.terms
	if o.structure != "" {
		s, _, err := o.readStructure(recorded)
		if err != nil {
			return err
		}
		wanted.Levels = s.levels
	}
	if o.wish.Length > 0 {
		again := options{wish: o.wish, terms: recorded}
		again.terms.Chip = 0
		plan, err := again.plan()
		if err != nil {
			return err
		}
		wanted.Levels = plan.Levels
	}
	for _, term := range []struct {
		flag string
		same bool
	}{
		{"house", sameHouse(recorded.House, wanted.House) || sameHouse(recorded.House, withLiveTies(wanted.House))},
		{"live-ties", o.liveTies == sameHouse(recorded.House, withLiveTies(recorded.House))},
		{"game", sameGames(&recorded, &wanted)},
		{"change", recorded.Mix.Hands == wanted.Mix.Hands && recorded.Mix.ByLevel == wanted.Mix.ByLevel},
		{"structure", slices.Equal(recorded.Levels, wanted.Levels)},
		{"hours", slices.Equal(recorded.Levels, wanted.Levels)},
		{"seats", recorded.Seats == cmp.Or(wanted.Seats, recorded.Seats)},
		{"stack", recorded.Entry.Chips == wanted.Entry.Chips},
		{"chip", recorded.Chip == wanted.Chip},
		{"buy-in", recorded.Entry.Price == wanted.Entry.Price},
		{"buy-in", wanted.Entry.Fee == 0 || recorded.Entry.Fee == wanted.Entry.Fee || cmdline.IsSet(o.flags, "fee")},
		{"fee", recorded.Entry.Fee == wanted.Entry.Fee},
		{"bounty", recorded.Entry.Bounty == wanted.Entry.Bounty},
		{"progressive", recorded.Progressive == wanted.Progressive},
		{"tables", recorded.Tables == wanted.Tables},
		{"by-entries", recorded.Prizes.ByEntries == wanted.Prizes.ByEntries},
		{"guarantee", recorded.Prizes.Guarantee == wanted.Prizes.Guarantee},
		{"added", recorded.Prizes.Added == wanted.Prizes.Added},
		{"fixed-prizes", slices.Equal(recorded.Prizes.Fixed, wanted.Prizes.Fixed)},
		{"min-prizes", slices.Equal(recorded.Prizes.AtLeast, wanted.Prizes.AtLeast)},
		{"bubble-prize", recorded.Prizes.Bubble == wanted.Prizes.Bubble},
		{"seat-prize", recorded.Prizes.Seat == wanted.Prizes.Seat},
		{"flight", recorded.Prizes.Flight == wanted.Prizes.Flight},
		{"rebuy", recorded.Rebuy == wanted.Rebuy},
		{"max-rebuys", recorded.Rebuys == wanted.Rebuys},
		{"add-on", recorded.AddOn == wanted.AddOn},
		{"late", recorded.LateLevels == wanted.LateLevels},
		{"reentries", recorded.Reentries == wanted.Reentries},
		{"surrender", recorded.Surrender == wanted.Surrender},
		{"prizes", slices.Equal(recorded.Prizes.Shares, wanted.Prizes.Shares)},
		{"round", recorded.Prizes.Unit == wanted.Prizes.Unit},
	} {
		if cmdline.IsSet(o.flags, term.flag) && !term.same && !slices.Contains(amended, term.flag) {
			return lang.Errorf("the journal was begun with another -%s: leave that flag out, or name a new journal", term.flag)
		}
	}
	return nil
}
