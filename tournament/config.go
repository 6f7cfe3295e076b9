package tournament

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/croupier/croupier/card"
	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

// MaxPlayers is the largest field.
const MaxPlayers = 1_000_000

const (
	maxLevels    = 1000
	longestLevel = 1000 * time.Hour
)

// Config is the terms of a tournament. Only Entry.Chips and Levels are required.
type Config struct {
	House rules.House `json:"house,omitzero"` // zero is Partouche
	Game  table.Game  `json:"game"`
	// Mix, if it has games, makes a mixed event. Game is then the first of them.
	Mix Mix `json:"mix,omitzero"`

	// Seats is the size of a table: from 2 to the most that every game allows. Zero means 9, or that most if it is less.
	Seats int `json:"seats"`
	// FinalTable is the number of players at which the last tables merge. Zero leaves
	// it to the house, if the game can be dealt to so many: usually Seats, but one more at 6 or 8 (TDA-RP9).
	FinalTable int `json:"finalTable"`
	// Tables is the most that the room has, or zero for no limit. Entries beyond them wait: see [Admit].
	Tables int `json:"tables,omitzero"`
	// ResultsOnly is for players who deal for themselves. The director enters
	// [Bust] and [Count], and no hands.
	ResultsOnly bool `json:"resultsOnly,omitzero"`

	// Chip is the smallest chip at the start. Zero means 1.
	Chip table.Chips `json:"chip"`
	// Levels are played in order, and the last one lasts to the end.
	Levels []Level `json:"levels"`

	Entry Purchase `json:"entry"`
	Rebuy Purchase `json:"rebuy,omitzero"` // zero means that there is none
	AddOn Purchase `json:"addOn,omitzero"` // likewise; a player may have one
	// LateLevels is the number of levels, each with any break after it, during
	// which players may still enter, re-enter, rebuy and add on.
	LateLevels int `json:"lateLevels,omitzero"`
	Reentries  int `json:"reentries,omitzero"` // the most for one player
	Rebuys     int `json:"rebuys,omitzero"`    // the most for one player; zero means no limit
	// Surrender lets a player who is still in give up their stack to re-enter, when the house allows (TDA8).
	Surrender bool `json:"surrender,omitzero"`
	// Progressive pays half of each bounty in cash, and puts the rest on the eliminator's head.
	Progressive bool `json:"progressive,omitzero"`

	// Prizes divides the pool. The zero table pays by the size of the field.
	Prizes PrizeTable `json:"prizes,omitzero"`

	// Shuffler is the source of every seat draw and deck. Zero is cryptographic.
	Shuffler card.Shuffler `json:"-"`
}

// Purchase is chips for money.
type Purchase struct {
	Chips  table.Chips `json:"chips"`
	Price  Money       `json:"price,omitzero"`  // what goes into the prize pool
	Fee    Money       `json:"fee,omitzero"`    // what the house takes besides
	Bounty Money       `json:"bounty,omitzero"` // what goes on the buyer's head besides
}

// Level is a period of play, or a break. It ends with the first of its limits
// to be reached, and with none it lasts until the director moves on.
type Level struct {
	Stakes table.Stakes `json:"stakes,omitzero"` // its Chip is left zero: races change that
	// StudStakes, if set, are for the games with upcards. Otherwise a mix of both
	// families shares Stakes, and its Ante and BringIn are the stud games' alone (M3).
	StudStakes table.Stakes `json:"studStakes,omitzero"`
	Break      bool         `json:"break,omitzero"`

	Duration     time.Duration `json:"duration,omitzero"`
	Hands        int           `json:"hands,omitzero"` // by the first table to finish so many
	Eliminations int           `json:"eliminations,omitzero"`

	// Race is the smallest chip from this break or level on, or zero for no
	// change. A table must race before it plays again.
	Race table.Chips `json:"race,omitzero"`
	// RebuyPrice is that of Config.Rebuy from this break or level on, or zero for no change.
	RebuyPrice Money `json:"rebuyPrice,omitzero"`
}

func setupError(format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.SetupError{Cause: why.English, French: why.French, Others: why.Others}
}

// complete returns the terms with their defaults filled in, or refuses them.
func (c Config) complete() (Config, error) {
	if err := c.completeGames(); err != nil {
		return c, err
	}
	c.Chip = cmp.Or(c.Chip, 1)
	if c.Chip < 0 || c.Chip > table.MaxChips {
		return c, setupError("the smallest chip is %d: want 1 to %d", c.Chip, table.MaxChips)
	}
	if err := cmp.Or(c.completeSeats(), c.checkPurchases(), c.checkLevels()); err != nil {
		return c, err
	}
	if err := c.Prizes.validate(); err != nil {
		return c, setupError("the prize table: %v", err)
	}
	return c.clone(), nil
}

func (c Config) clone() Config {
	c.Levels, c.Prizes = slices.Clone(c.Levels), c.Prizes.clone()
	c.Mix = c.Mix.clone()
	return c
}

func (c *Config) completeSeats() error {
	const usualSeats = 9
	most := int(c.tightestGame().Description().Players)
	c.Seats = cmp.Or(c.Seats, min(usualSeats, most))
	if c.Seats < 2 || c.Seats > most {
		return setupError("a table of %v has 2 to %d seats, not %d", c.tightestGame(), most, c.Seats)
	}
	if c.FinalTable == 0 {
		players, err := c.House.FinalTable(c.Seats)
		if err != nil {
			return err
		}
		c.FinalTable = min(players, most)
	}
	if c.FinalTable < c.Seats || c.FinalTable > most {
		return setupError("the final table has %d to %d seats, not %d", c.Seats, most, c.FinalTable)
	}
	return nil
}

func (c *Config) checkPurchases() error {
	if c.LateLevels < 0 || c.Reentries < 0 || c.Rebuys < 0 {
		return setupError("the late levels, re-entries and rebuys cannot be negative")
	}
	if c.Tables < 0 || c.Tables > MaxPlayers {
		return setupError("the limit of tables is %d: want 0 to %d", c.Tables, MaxPlayers)
	}
	for i, p := range [...]Purchase{c.Entry, c.Rebuy, c.AddOn} {
		name := [...]lang.Phrase{"an entry", "a rebuy", "an add-on"}[i]
		switch {
		case i > 0 && p == Purchase{}:
		case p.Chips < 1 || p.Chips > table.MaxChips:
			return setupError("%s gives %d chips: want 1 to %d", name, p.Chips, table.MaxChips)
		case p.Chips%c.Chip != 0:
			return setupError("%s gives %d chips, which is not a multiple of the smallest chip, %d (C1)", name, p.Chips, c.Chip)
		case p.Price < 0 || p.Price > MaxMoney:
			return setupError("%s costs %d: want 0 to %d", name, p.Price, MaxMoney)
		case !validMoney(p.Fee, p.Bounty):
			return setupError("the fee and the bounty of %s are each 0 to %d", name, MaxMoney)
		}
	}
	return nil
}

func (c *Config) checkLevels() error {
	if len(c.Levels) < 1 || len(c.Levels) > maxLevels {
		return setupError("a structure has 1 to %d levels and breaks, not %d", maxLevels, len(c.Levels))
	}
	if c.Levels[len(c.Levels)-1].Break {
		return setupError("the structure ends with a break")
	}
	chip, number := c.Chip, 0
	for _, level := range c.Levels {
		if !level.Break {
			number++
		}
		if err := c.checkLevel(level, chip); err != nil {
			return levelError(level, number, err)
		}
		chip = max(chip, level.Race)
	}
	return nil
}

// levelError says where in the structure a fault lies.
func levelError(level Level, number int, err error) error {
	var fault *table.SetupError
	if !errors.As(err, &fault) {
		return err
	}
	if level.Break {
		return setupError("the break after level %d: %v", number, fault)
	}
	return setupError("level %d: %v", number, fault)
}

func (c *Config) checkLevel(level Level, chip table.Chips) error {
	switch {
	case level.Duration < 0 || level.Duration > longestLevel:
		return setupError("it lasts %v: want at most %v", level.Duration, longestLevel)
	case level.Hands < 0 || level.Eliminations < 0:
		return setupError("its hands and eliminations cannot be negative")
	case !validMoney(level.RebuyPrice):
		return setupError("%s costs %d: want 0 to %d", lang.Phrase("a rebuy"), level.RebuyPrice, MaxMoney)
	case level.Race != 0 && (level.Race <= chip || level.Race > table.MaxChips || level.Race%chip != 0):
		return setupError("chips of %d cannot be raced into chips of %d", chip, level.Race)
	case level.Break && (level.Hands > 0 || level.Eliminations > 0 || cmp.Or(level.Stakes, level.StudStakes) != table.Stakes{}):
		return setupError("a break has no stakes, hands or eliminations")
	case level.Break:
		return nil
	}
	for i := range c.gameCount() {
		if err := c.checkStakes(c.stakesAt(&level, i), c.gameAt(i), max(chip, level.Race)); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) checkStakes(stakes table.Stakes, played table.Game, chip table.Chips) error {
	if stakes.Chip != 0 && stakes.Chip != chip {
		return setupError("its smallest chip is %d, but the races leave %d", stakes.Chip, chip)
	}
	stakes.Chip = chip
	_, err := stakes.For(played)
	if err != nil && stakes.BigBlind == 0 && stakes.SmallBet == 0 { // the house may set its own
		if own, fault := c.House.Blinds(rules.Progress{Level: stakes}); fault == nil {
			_, err = own.For(played)
		}
	}
	return err
}
